"""The sheet Review."""

from openpyxl import Workbook

from wordle_xl.analysis.review import LEGEND
from wordle_xl.build import styles
from wordle_xl.build.drawing import define, put, set_height
from wordle_xl.build.pages import HEAD_ROW, draw_columns, titled_sheet
from wordle_xl.workbook.area import Area
from wordle_xl.workbook.names import MAX_TURNS

SHARE_ROWS = 60


def draw_review(book: Workbook) -> None:
    widths = [130, 80, 80, 130, 80, 80, 80, 20, 260]
    sheet = titled_sheet(book, "Review", "\n".join(LEGEND), widths)
    summary = Area(HEAD_ROW, 2, 1, 7)
    put(sheet, summary, "Press Review on the sheet Play.", styles.STATUS, name="ReviewSummary")
    set_height(sheet, HEAD_ROW, 100)
    set_height(sheet, HEAD_ROW + 1, 8)
    heads = {"Guess": "General", "Before": "#,##0", "After": "#,##0", "Best": "General", "Cost": "0.000"}
    turns = draw_columns(sheet, Area(HEAD_ROW + 2, 2), heads | {"Skill": "0", "Luck": "0"}, MAX_TURNS)
    define(sheet, "ReviewTurns", turns)
    share = Area(turns.top, 1 + len(widths), SHARE_ROWS)
    put(sheet, share.at(-1, 0), "To share, copy the cells below", styles.COLUMN_HEAD)
    define(sheet, "ReviewShare", share)  # a cell per line: one cell of many lines is copied with quotes
