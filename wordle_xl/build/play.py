"""Draws what the live and the offline workbook share: `Play`, and the hidden sheet `Setup`.

None of it needs a macro. Tiles get their colour from conditional formats, so boards and turns that
are not in use are white on white and keep their entries.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from openpyxl import Workbook
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.worksheet import Worksheet

from wordle_xl.build import styles, tile_tables
from wordle_xl.build.drawing import (
    Formula,
    colour_when,
    define,
    paint,
    picklist,
    plain_sheet,
    put,
    restrict,
    select,
    set_height,
    set_widths,
)
from wordle_xl.build.layout import TILE, Layout
from wordle_xl.build.setup_sheet import add_to_setup, add_turns, draw_setup
from wordle_xl.game.variants import VARIANTS
from wordle_xl.support.errors import WordleError
from wordle_xl.support.wording import capitals
from wordle_xl.workbook import names
from wordle_xl.workbook.area import Area
from wordle_xl.workbook.cells import Block
from wordle_xl.workbook.names import BOARDS, MAX_TURNS

SETTING_WIDTHS = [54, 81]  # of Puzzles and HighContrast; a builder's own settings follow them


def draw_play(
    book: Workbook,
    layout: Layout,
    *,
    alphabet: Iterable[str],
    instructions: Sequence[str],
    puzzles: int = 1,
    turns: int | None = None,
    choices: Sequence[int] = names.PUZZLE_CHOICES,
) -> Worksheet:
    """The sheet `Play`, with `NextGuess`, `Status`, `Remaining_n` and `WordsLeft_n` left empty.

    `Setup` gets `FormatVersion`, `Alphabet`, `TurnLimit` (blank for the game's own), `Turns` and
    `LastRow`, the last row of the sheet whose tiles are in use.
    """
    if puzzles not in choices:
        offered = ", ".join(map(str, choices))
        raise WordleError(f"This workbook can show {offered} boards, not {puzzles}.")
    if turns is not None and not 1 <= turns <= MAX_TURNS:
        raise WordleError(f"A workbook has room for 1 to {MAX_TURNS} turns, not {turns}.")
    sheet = plain_sheet(book, names.PLAY)
    sheet.sheet_view.showRowColHeaders = False
    set_widths(sheet, layout.column_widths)
    _draw_top(sheet, layout, instructions)
    puzzles_cell, contrast_cell = layout.spans(layout.setting_row, SETTING_WIDTHS)
    draw_setting(sheet, puzzles_cell, "Puzzles", "Puzzles", puzzles)
    picklist(sheet, puzzles_cell, choices)
    draw_setting(sheet, contrast_cell, "High contrast", "HighContrast", "off")
    picklist(sheet, contrast_cell, ("off", "on"))
    _draw_letters(sheet, layout)
    for board in BOARDS:
        _draw_board(sheet, layout, board)
    _restrict_tiles(sheet, layout)
    letters = [capitals(letter) for letter in sorted(alphabet)]
    _stop_completion(sheet, layout, letters)
    _draw_setup(book, layout, letters, turns)
    select(sheet, layout.letters)
    return sheet


def draw_setting(sheet: Worksheet, area: Area, label: str, name: str, value: str | int) -> None:
    """A named cell for the user to change, under its label."""
    put(sheet, area.in_rows(area.top - 1), label, replace(styles.LABEL, align="center"))
    text = isinstance(value, str)
    style = replace(styles.CHOICE, number_format=styles.TEXT_FORMAT) if text else styles.CHOICE
    put(sheet, area, value, style, name=name)


def first_values(layout: Layout, puzzles: int, turns: int, letters: Block) -> dict[str, str | float]:
    """What the formulas drawn here show, given the table `Letters`: for viewers that calculate nothing."""
    typed = {(y, x): str(tile or "").upper() for y, row in enumerate(letters) for x, tile in enumerate(row)}
    heading = Area(layout.heading_row, layout.marks(1).left)
    return {
        "Turns": turns,
        "LastRow": layout.header_row + turns,
        f"{names.PLAY}!{heading.ref}": "Marks" if puzzles == 1 else "Board 1",
        **{
            f"{names.PLAY}!{Area(row, column).ref}": typed.get((row - view.top, column - view.left), "")
            for view in map(layout.view, BOARDS)
            for row, column in view.cells()
        },
    }


def _draw_top(sheet: Worksheet, layout: Layout, instructions: Sequence[str]) -> None:
    put(sheet, layout.span(layout.title_row, 2, 150), "Wordle XL", styles.TITLE)
    for row, line in zip(layout.instruction_rows, instructions, strict=True):
        put(sheet, layout.rest(row), line, styles.NOTE)
        set_height(sheet, row, 17)
    put(sheet, layout.next_guess, None, styles.NEXT_GUESS, name="NextGuess")
    orange = styles.HIGH_CONTRAST_PALETTE[2]
    colour_when(sheet, layout.next_guess, 'NextGuess=""', ink=styles.INK, fill=styles.PAPER)
    colour_when(sheet, layout.next_guess, tile_tables.HIGH_CONTRAST, ink=styles.INK, fill=orange)
    put(sheet, layout.status, None, styles.STATUS, name="Status")
    heights = {
        layout.title_row: 40,
        layout.label_row: 20,
        layout.setting_row: 24,
        layout.entry_row - 1: 5,
        layout.entry_row: 26,
        layout.entry_row + 1: 5,
        layout.status_row: 58,
        layout.heading_row: 26,
        layout.words_row: 96 if layout.live else 66,
    }
    for row, pixels in heights.items():
        set_height(sheet, row, pixels)
    sheet.row_dimensions[layout.entry_row].hidden = not layout.live


def _draw_letters(sheet: Worksheet, layout: Layout) -> None:
    letters = layout.letters
    put(sheet, letters.in_rows(layout.heading_row), "Guesses", styles.HEADING)
    label = replace(styles.NOTE, valign=_words_style(layout).valign)
    put(sheet, letters.in_rows(layout.words_row), "Words left", label)
    _draw_table(sheet, layout, letters, names.LETTERS_TABLE, styles.LETTER_TILE)
    define(sheet, names.LETTER_TILES, letters)
    tiles = _with_pattern(layout, letters)
    colour_when(sheet, tiles, "ROW()>LastRow", ink=styles.WHITE)
    colour_when(sheet, tiles, "Puzzles>1", ink=styles.INK, fill=styles.EMPTY_TILE)
    _colour_by_mark(sheet, tiles, _with_pattern(layout, layout.marks(1)))
    for row in range(letters.top, letters.bottom + 1):
        set_height(sheet, row, TILE)
    for row in (layout.pattern_row, layout.header_row):
        sheet.row_dimensions[row].hidden = True


def _draw_board(sheet: Worksheet, layout: Layout, board: int) -> None:
    marks, view = layout.marks(board), layout.view(board)
    heading = Area(layout.heading_row, marks.left, 1, 2)
    title = Formula('=IF(Puzzles=1,"Marks","Board 1")') if board == 1 else f"Board {board}"
    put(sheet, heading, title, styles.HEADING)
    put(sheet, layout.remaining(board), None, styles.REMAINING, name=names.remaining(board))
    put(sheet, layout.words_left(board), None, _words_style(layout), name=names.words_left(board))
    for area in (heading, layout.words_left(board)):
        colour_when(sheet, area, f"Puzzles<{board}", ink=styles.WHITE)
    solved = tile_tables.has_winning_row(marks, f"${marks.bottom}")
    colour_when(sheet, layout.remaining(board), f"OR(Puzzles<{board},{solved})", ink=styles.WHITE)

    _draw_table(sheet, layout, marks, names.marks_table(board), styles.MARK_TILE)
    define(sheet, names.mark_tiles(board), marks)
    tiles = _with_pattern(layout, marks)
    colour_when(sheet, tiles, f"OR(ROW()>LastRow,Puzzles<{board})", ink=styles.WHITE)
    solved_above = tile_tables.has_winning_row(marks.in_rows(layout.heading_row), str(layout.pattern_row - 1))
    colour_when(sheet, tiles, f'AND({tiles.first.ref}="",{solved_above})', ink=styles.INK, fill=styles.PAPER)
    _colour_by_mark(sheet, tiles, tiles)

    # With one board the letters themselves are coloured, so its view starts at two.
    define(sheet, names.view_tiles(board), view)
    unused = f"OR(ROW()>LastRow,Puzzles<{max(board, 2)})"
    for part in (view.in_rows(layout.pattern_row), view):
        for row, column in part.cells():
            # A plain reference would follow a tile that is cut or dragged.
            source = get_column_letter(layout.letters.left + column - view.left)
            letter = Formula(f"=UPPER(INDEX(${source}:${source},ROW()))")
            put(sheet, Area(row, column), letter, styles.VIEW_TILE)
    colour_when(sheet, _with_pattern(layout, view), unused, ink=styles.WHITE)
    colour_when(sheet, _with_pattern(layout, view), solved_above, ink=styles.PAPER, fill=styles.PAPER)
    _colour_by_mark(sheet, _with_pattern(layout, view), tiles, unmarked=styles.PAPER)


def _words_style(layout: Layout) -> styles.Style:
    return replace(styles.WORDS_LEFT, valign="top" if layout.live else "center")


def _draw_table(sheet: Worksheet, layout: Layout, body: Area, name: str, style: styles.Style) -> None:
    tile_tables.draw_table(sheet, body, name, style)
    paint(sheet, body.in_rows(layout.pattern_row), style)


def _with_pattern(layout: Layout, body: Area) -> Area:
    """The tiles together with the hidden rows above them."""
    return body.in_rows(layout.pattern_row, body.bottom - layout.pattern_row + 1)


def _colour_by_mark(sheet: Worksheet, tiles: Area, marks: Area, unmarked: str = styles.EMPTY_TILE) -> None:
    tile_tables.colour_by_mark(sheet, tiles, marks)
    colour_when(sheet, tiles, "ROW()<=LastRow", ink=styles.INK, fill=unmarked)


def _restrict_tiles(sheet: Worksheet, layout: Layout) -> None:
    def with_pattern_row(bodies: list[Area]) -> list[Area]:
        return bodies + [body.in_rows(layout.pattern_row) for body in bodies]

    tile_tables.restrict_to_letters(sheet, with_pattern_row([layout.letters]))
    tile_tables.restrict_to_marks(sheet, with_pattern_row([layout.marks(board) for board in BOARDS]))
    restrict(
        sheet,
        with_pattern_row([layout.view(board) for board in BOARDS]),
        DataValidation(type="textLength", operator="equal", formula1="0"),
        "These tiles only show the board. Type letters under Guesses, and marks to the left.",
    )


def _stop_completion(sheet: Worksheet, layout: Layout, letters: list[str]) -> None:
    tile_tables.stop_completion(sheet, layout.letters.in_rows(layout.decoy_row), letters)
    for board in BOARDS:
        tile_tables.stop_completion(sheet, layout.marks(board).in_rows(layout.decoy_row), "012")


def _draw_setup(book: Workbook, layout: Layout, letters: list[str], turns: int | None) -> None:
    draw_setup(book, letters)
    if not layout.live:  # the live workbook has a cell Game, and shows TurnLimit among its settings
        add_to_setup(book, "TurnLimit", turns)
    add_turns(book, VARIANTS.values() if layout.live else ())
