"""Buttons. Each lies over cells named `Button_Macro_Sheet`, which hold its caption.

Calc loses buttons when it saves an .xlsm; from those cells its macros make them again.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from openpyxl import Workbook
from openpyxl.worksheet.worksheet import Worksheet

from wordle_xl.build import styles
from wordle_xl.build.drawing import define, locate, put
from wordle_xl.workbook.area import Area

PLAIN = styles.Style(size=11, fill=styles.EMPTY_TILE, align="center", framed=True)
MAIN = replace(PLAIN, bold=True, colour=styles.WHITE, fill=styles.DARK_GREEN)


class Button(NamedTuple):
    sheet: str
    area: Area
    caption: str
    macro: str


def draw_button(sheet: Worksheet, area: Area, caption: str, macro: str) -> None:
    put(sheet, area, caption, MAIN if macro == "Solve" else PLAIN)
    define(sheet, f"Button_{macro}_{sheet.title}", area)


def buttons(book: Workbook) -> Iterator[Button]:
    for name in book.defined_names:
        if name.startswith("Button_"):
            sheet, area = locate(book, name)
            yield Button(sheet.title, area, sheet[area.first.ref].value, name.split("_")[1])
