"""A workbook as the solver sees it: blocks of values, found by name.

Excel, Calc and saved files each supply one function that fetches a block. Writes are only collected,
so that an action which fails halfway changes nothing.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cache

from wordle_xl.support.errors import WordleError
from wordle_xl.workbook.names import FORMAT_VERSION

Value = str | float | bool | None  # an error cell is its text, such as '#N/A'
Block = list[list[Value]]


def as_value(found: object) -> Value:
    """What a library read from a cell, with empty text as None and a date as text."""
    if found is None or isinstance(found, float | int):
        return found
    return str(found) or None


class Cells:
    def __init__(self, fetch: Callable[[str], Block | None]) -> None:
        self._fetch = cache(fetch)
        self.writes: dict[str, Block] = {}  # each replaces all that its range holds

    def __contains__(self, name: str) -> bool:
        return name in self.writes or self._fetch(name) is not None

    def __getitem__(self, name: str) -> Value:
        """The first cell's value; None if it is empty or the workbook has no such name."""
        rows = self.block(name) if name in self else []
        return rows[0][0] if rows else None

    def __setitem__(self, name: str, value: Value) -> None:
        self.write(name, [[value]])

    def block(self, name: str) -> Block:
        found = self.writes[name] if name in self.writes else self._fetch(name)
        if found is None:
            raise WordleError(
                f"The cells named {name} are missing from this workbook. "
                "Undo their deletion, or make a new one with: wordle-xl build"
            )
        return found

    def column(self, name: str) -> list[Value]:
        """The values down the first column; none if the workbook has no such name."""
        return [row[0] for row in self.block(name)] if name in self else []

    def write(self, name: str, rows: Iterable[Sequence[Value]]) -> None:
        self.writes[name] = [list(row) for row in rows]

    def write_column(self, name: str, values: Iterable[Value]) -> None:
        self.write(name, ([value] for value in values))

    def write_row(self, name: str, row: int, values: Sequence[Value]) -> None:
        """Replace one row of a range, counted from 0, and leave the others alone."""
        self.write(f"{name}@{row + 1}", [values])

    @property
    def is_format_1(self) -> bool:
        """Whether the workbook is of the first format, whose sheets and macros know less."""
        return self["FormatVersion"] == 1

    def check_format(self) -> None:
        """Refuse a workbook that is not ours, or that a later version made."""
        version = self["FormatVersion"]
        if not isinstance(version, float | int):
            raise WordleError("This is not a wordle-xl workbook: it has no cell named FormatVersion.")
        if version > FORMAT_VERSION:
            raise WordleError(
                f"This workbook has format {version:g}, but this wordle-xl reads only up to "
                f"format {FORMAT_VERSION}. Upgrade wordle-xl."
            )
