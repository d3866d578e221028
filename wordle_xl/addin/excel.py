"""The way in from Excel: `press` for RunPython, and the worksheet functions for xlwings' UDF server."""

import sys
from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np
import xlwings

from wordle_xl.addin import functions
from wordle_xl.addin import press as buttons
from wordle_xl.workbook import tiles
from wordle_xl.workbook.cells import Block, Value, as_value

TYPED_IN = (*tiles.NAMES, "QuickEntry")


class Workbook:
    """Named blocks of an open workbook. Each access crosses to another process, so ranges are kept."""

    def __init__(self, book: xlwings.Book) -> None:
        self._book = book
        self._ranges: dict[str, xlwings.Range | None] = {}

    def fetch(self, name: str) -> Block | None:
        if (cells := self._range(name)) is None:
            return None
        on_mac = sys.platform == "darwin"
        rows = [list(map(as_value, row)) for row in cells.options(ndim=2, err_to_str=not on_mac).value]
        return _with_errors(rows, cells.api.string_value.get()) if on_mac else rows

    def write(self, name: str, rows: Block) -> None:
        """Replace all that the range holds. Clearing it first would fail on merged cells."""
        if (cells := self._range(name)) is None:
            return
        height, width = cells.shape
        padded = ([*row, *[None] * width][:width] for row in [*rows, *[[]] * height][:height])
        cells.value = [list(map(_as_typed, row)) for row in padded]

    def _range(self, name: str) -> xlwings.Range | None:
        if name not in self._ranges:
            try:
                self._ranges[name] = self._book.names[name].refers_to_range
            except Exception:  # a deleted name or range: COM and AppleScript each raise their own error
                self._ranges[name] = None
        return self._ranges[name]


def press(action: str) -> None:
    """Carry out a button's action in the workbook that called."""
    book = Workbook(xlwings.Book.caller())
    next_action: str | None = action
    while next_action:
        read = cache(book.fetch)
        writes, then = buttons.press(next_action, read)
        # A Mac lets the user go on typing meanwhile: start again rather than write over that.
        if any(book.fetch(name) != read(name) for name in TYPED_IN if name in writes):
            continue
        next_action = then
        # Status goes last: on a Mac, where VBA does not wait, it says "Working" until all is in place.
        for name in sorted(writes, key=lambda name: name == "Status"):
            book.write(name, writes[name])


def _with_errors(rows: Block, shown: object) -> Block:
    """The rows with each error as its text. On a Mac, xlwings' own `err_to_str` fails for blocks."""
    texts = iter(np.array(shown, object).flat)
    return [
        [
            text if value is None and str(text).startswith("#") else value
            for value, text in zip(row, texts, strict=False)
        ]
        for row in rows
    ]


def _as_typed(value: Value) -> Value:
    """Excel reads assigned text as if it were typed; an apostrophe in front keeps it text."""
    return f"'{value}" if isinstance(value, str) and not (len(value) == 1 and value.isalpha()) else value


def _as_udf(function: functions.Function) -> Callable[..., Any]:
    function.call.__annotations__ = {}  # xlwings would take each for the name of a converter
    udf = xlwings.func(function.call)
    for argument in function.arguments:
        udf = xlwings.arg(argument, ndim=2, err_to_str=True)(udf)
    return udf  # type: ignore[no-any-return]


# xlwings looks a function up by its name in this module.
globals().update({function.name: _as_udf(function) for function in functions.FUNCTIONS.values()})
