"""Draws what the live and the offline workbook share: `Play`, and the hidden sheet `Setup`.

None of it needs a macro. Tiles get their colour from conditional formats, so boards and turns that
are not in use are white on white and keep their entries.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from openpyxl import Workbook
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.table import Table, TableColumn
from openpyxl.worksheet.worksheet import Worksheet

from wordle_xl.build import styles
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
    write,
)
from wordle_xl.build.layout import TILE, Layout
from wordle_xl.build.setup_sheet import SETUP, add_to_setup
from wordle_xl.game.variants import SPARE_TURNS, VARIANTS
from wordle_xl.support.errors import WordleError
from wordle_xl.support.wording import capitals
from wordle_xl.workbook import names
from wordle_xl.workbook.area import Area
from wordle_xl.workbook.cells import Block
from wordle_xl.workbook.names import BOARDS, MAX_TURNS

SETTING_WIDTHS = [54, 81]  # of Puzzles and HighContrast; a builder's own settings follow them
_HIGH_CONTRAST = 'HighContrast="on"'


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
    colour_when(sheet, layout.next_guess, _HIGH_CONTRAST, ink=styles.INK, fill=orange)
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
    solved = _has_winning_row(marks, f"${marks.bottom}")
    colour_when(sheet, layout.remaining(board), f"OR(Puzzles<{board},{solved})", ink=styles.WHITE)

    _draw_table(sheet, layout, marks, names.marks_table(board), styles.MARK_TILE)
    define(sheet, names.mark_tiles(board), marks)
    tiles = _with_pattern(layout, marks)
    colour_when(sheet, tiles, f"OR(ROW()>LastRow,Puzzles<{board})", ink=styles.WHITE)
    solved_above = _has_winning_row(marks.in_rows(layout.heading_row), str(layout.pattern_row - 1))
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


def _has_winning_row(marks: Area, last_row: str) -> str:
    """A condition: some row of these columns, from the area's top to `last_row`, is all green."""
    columns = map(get_column_letter, range(marks.left, marks.right + 1))
    return f"COUNTIFS({','.join(f'${column}${marks.top}:${column}{last_row},2' for column in columns)})>0"


def _words_style(layout: Layout) -> styles.Style:
    return replace(styles.WORDS_LEFT, valign="top" if layout.live else "center")


def _draw_table(sheet: Worksheet, layout: Layout, body: Area, name: str, style: styles.Style) -> None:
    # Excel completes typing from the cells above, so no heading may start like a letter or a mark.
    heads = [f"_{place}" for place in range(1, body.width + 1)]
    for column, head in enumerate(heads, body.left):
        write(sheet, layout.header_row, column, head)
    paint(sheet, body, style)
    paint(sheet, body.in_rows(layout.pattern_row), style)
    table = Table(displayName=name, ref=body.in_rows(layout.header_row, body.height + 1).ref)
    table.tableColumns = [TableColumn(id=place, name=head) for place, head in enumerate(heads, 1)]
    sheet.add_table(table)


def _with_pattern(layout: Layout, body: Area) -> Area:
    """The tiles together with the hidden rows above them."""
    return body.in_rows(layout.pattern_row, body.bottom - layout.pattern_row + 1)


def _colour_by_mark(sheet: Worksheet, tiles: Area, marks: Area, unmarked: str = styles.EMPTY_TILE) -> None:
    """Colour each tile by its mark. The marks' own digits show in high contrast only."""
    for mark, (usual, strong) in enumerate(zip(styles.PALETTE, styles.HIGH_CONTRAST_PALETTE, strict=True)):
        marked = f'{marks.first.ref}&""="{mark}"'  # an empty cell equals 0, but not "0"
        ink = styles.INK if mark else styles.WHITE
        colour_when(sheet, tiles, f"AND({marked},{_HIGH_CONTRAST})", ink=ink, fill=strong)
        colour_when(sheet, tiles, marked, ink=usual if tiles == marks else styles.WHITE, fill=usual)
    colour_when(sheet, tiles, "ROW()<=LastRow", ink=styles.INK, fill=unmarked)


def _restrict_tiles(sheet: Worksheet, layout: Layout) -> None:
    def with_pattern_row(bodies: list[Area]) -> list[Area]:
        return bodies + [body.in_rows(layout.pattern_row) for body in bodies]

    # A list that comes from cells ignores case; one written into the rule would not.
    restrict(
        sheet,
        with_pattern_row([layout.letters]),
        DataValidation(type="list", formula1="Alphabet"),
        "Type one letter in each tile.",
    )
    restrict(
        sheet,
        with_pattern_row([layout.marks(board) for board in BOARDS]),
        DataValidation(type="whole", operator="between", formula1="0", formula2="2"),
        "Type 0 for grey, 1 for yellow or 2 for green.",
    )
    restrict(
        sheet,
        with_pattern_row([layout.view(board) for board in BOARDS]),
        DataValidation(type="textLength", operator="equal", formula1="0"),
        "These tiles only show the board. Type letters under Guesses, and marks to the left.",
    )


def _stop_completion(sheet: Worksheet, layout: Layout, letters: list[str]) -> None:
    """Hide each letter and mark in its tiles' columns.

    Calc completes a typed G to "Guesses" from anywhere in the column, unless G is there by itself too.
    """
    for tiles, entries in [
        (layout.letters, letters),
        *((layout.marks(board), list("012")) for board in BOARDS),
    ]:
        for row, column in tiles.in_rows(layout.decoy_row, len(entries)).cells():
            write(sheet, row, column, entries[row - layout.decoy_row])
            sheet.row_dimensions[row].hidden = True


def _draw_setup(book: Workbook, layout: Layout, letters: list[str], turns: int | None) -> None:
    sheet = plain_sheet(book, SETUP)
    sheet.sheet_state = "hidden"
    set_widths(sheet, [140, 300, 40])
    for row, letter in enumerate(letters, 1):
        write(sheet, row, 3, letter)
    define(sheet, "Alphabet", Area(1, 3, len(letters)))
    add_to_setup(book, "FormatVersion", names.FORMAT_VERSION)
    usual = f"N(Puzzles)+{SPARE_TURNS}"
    if layout.live:  # it has a cell Game, and shows TurnLimit among its settings
        for variant in VARIANTS.values():
            by_boards = ",".join(str(variant.turns(boards)) for boards in BOARDS)
            usual = f'IF(Game="{variant.label}",CHOOSE(MAX(1,N(Puzzles)),{by_boards}),{usual})'
    else:
        add_to_setup(book, "TurnLimit", turns)
    add_to_setup(book, "Turns", Formula(f"=IF(N(TurnLimit)>0,TurnLimit,{usual})"))
    # Rows that a user has inserted among the tiles show on top of the turns.
    tiles = names.LETTER_TILES
    last_row = f"=ROW(INDEX({tiles},1,1))-1+Turns+MAX(0,ROWS({tiles})-{MAX_TURNS})"
    add_to_setup(book, "LastRow", Formula(last_row))
