"""How long jobs report on themselves."""

from collections.abc import Callable

Progress = Callable[[str, int, int], None]
"""Called with the job's name, the steps done and the steps in all."""


def silent(job: str, done: int, total: int) -> None:
    """The Progress for when nobody is watching."""
