"""Remarks on what was read and what was passed over, from wherever it happens to whoever shows them."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_made: ContextVar[list[str] | None] = ContextVar("remarks", default=None)


def remark(*sentences: str) -> None:
    """Say these to whoever is collecting remarks, if anyone is."""
    if (made := _made.get()) is not None:
        made.extend(sentence for sentence in sentences if sentence not in made)


@contextmanager
def collected_remarks() -> Iterator[list[str]]:
    """A list that gains each remark made inside, once."""
    made: list[str] = []
    token = _made.set(made)
    try:
        yield made
    finally:
        _made.reset(token)
