"""The panel on the left of `Play`: the suggestions and the words left, with the keyboard under them."""

from dataclasses import replace

from openpyxl.worksheet.worksheet import Worksheet

from wordle_xl.build import styles
from wordle_xl.build.drawing import define, put
from wordle_xl.build.offline.candidates import WORDS_JOINED, first_words, some_words
from wordle_xl.build.offline.display import Display
from wordle_xl.build.offline.layout import COACH_COLUMNS, FIRST_LINE_ROW, HALF_KEY, HEADING_ROW, PlayGrid
from wordle_xl.build.offline.suggestions import SUGGESTED_WORDS, Suggested, first_notes
from wordle_xl.build.offline.workings import add_formula, only_if, plural, text
from wordle_xl.build.saving import Shown
from wordle_xl.build.styles import Style
from wordle_xl.support.wording import counted
from wordle_xl.workbook.names import BOARDS

WORDS_HEADING_ROW = FIRST_LINE_ROW + SUGGESTED_WORDS
WORD_ROWS, TEXT_LINES = 4, 8  # the rows that list the words left, and the lines of text that they hold
KEYBOARD_ROW = WORDS_HEADING_ROW + 1 + WORD_ROWS
LETTER_WIDTH = 9  # pixels, for a capital in that list
AFTER_PAST = "after {}"
SUGGESTED_NAMES = ("SuggestedWords", "SuggestedNotes", "SuggestedLeaves", "SuggestedCanWin")

CELL = Style(fill=styles.PAPER, align="center", shrink=True)


def draw_suggested(display: Display, sheet: Worksheet, grid: PlayGrid, suggested: Suggested) -> None:
    """A row for each suggestion: the word, why it is there, and its figures."""
    start = display.start
    first_guesses = [start.guess] if len(start.words) == 1 else start.openers
    word = replace(CELL, size=12, bold=True, align="left", indent=1)
    note = replace(CELL, size=9, colour=styles.MUTED, align="left")
    table: list[tuple[str, int, Style, list[Shown]]] = [
        ("Suggestions", 6, word, [*first_guesses]),
        ("", 6, note, [*first_notes(start)]),
        ("leaves", 4, replace(CELL, number_format="#,##0.0"), []),
        ("can win", 4, CELL, []),
    ]
    left = 0
    for name, column, (heading, width, style, first) in zip(SUGGESTED_NAMES, suggested, table, strict=True):
        define(sheet, name, grid.coach(FIRST_LINE_ROW, SUGGESTED_WORDS, start=left, width=1))
        heading_style = replace(styles.NOTE, align="center") if left else styles.HEADING
        put(sheet, grid.coach(HEADING_ROW, start=left, width=width), heading or None, heading_style)
        for nth in range(SUGGESTED_WORDS):
            area = grid.coach(FIRST_LINE_ROW + nth, start=left, width=width)
            display.put(sheet, area, column.rows(nth, 1).whole, [*first, *[""] * SUGGESTED_WORDS][nth], style)
        left += width


def draw_words_left(display: Display, sheet: Worksheet, grid: PlayGrid) -> None:
    """As many of each board's words as there is room for, likeliest first."""
    start, half = display.start, COACH_COLUMNS // 2
    put(sheet, grid.coach(WORDS_HEADING_ROW, width=half - 3), "Words left", styles.HEADING)
    past = only_if("PastInUse=1", text(AFTER_PAST, plural("PastFound", "past answer")))
    first = AFTER_PAST.format(counted(start.past, "past answer")) if start.past else ""
    area = grid.coach(WORDS_HEADING_ROW, start=half - 3, width=half + 3)
    display.put(sheet, area, past, first, replace(styles.NOTE, align="right"))

    rooms = {boards: _room(grid.length, boards) for boards in BOARDS}
    add_formula(
        display.book, "WordsPerBoard", f"CHOOSE(MAX(1,BoardsInUse),{','.join(map(str, rooms.values()))})"
    )
    lines = [
        only_if(f"BoardsInUse>={max(2, n)}", f'"{n}:  "&{some_words(n, "WordsPerBoard")}&CHAR(10)')
        for n in BOARDS
    ]
    formula = f"IF(BoardsInUse=1,{some_words(1, 'WordsPerBoard')},{'&'.join(lines)})"
    first = first_words(start.words, rooms[start.boards])
    if start.boards > 1:
        first = "".join(f"{board}:  {first}\n" for board in range(1, start.boards + 1))
    display.put(
        sheet, grid.coach(WORDS_HEADING_ROW + 1, WORD_ROWS), formula, first, styles.WORDS_LEFT, "WordsInView"
    )


def _room(length: int, boards: int) -> int:
    """How many words of a board fit in its share of the lines, beside its number and "and 1234 more"."""
    word_width, line_width = LETTER_WIDTH * length + 7, COACH_COLUMNS * HALF_KEY - 6
    full_lines = TEXT_LINES // boards - 1
    return min(
        WORDS_JOINED, max(1, full_lines * (line_width // word_width) + (line_width - 105) // word_width)
    )
