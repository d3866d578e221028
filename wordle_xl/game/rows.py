"""A guess with its marks, as the game and as one board sees it."""

from dataclasses import dataclass, field
from typing import NamedTuple


@dataclass(frozen=True)
class Row:
    """A guess and its marks on each board: None where the board was solved before, or is unseen."""

    guess: str
    marks: tuple[str | None, ...]
    number: int = field(default=0, compare=False)  # where the user put it, counted from 1


class Clue(NamedTuple):
    """A row as one board sees it."""

    guess: str
    marks: str
    number: int


def is_win(marks: str | None) -> bool:
    return marks is not None and set(marks) == {"2"}


def place(row: int, board: int | None = None) -> str:
    """How messages name a place."""
    return f"Board {board}, row {row}" if board else f"Row {row}"
