"""The map of the offline workbook's `Play`.

    title          new game      settings
    next guess     status, and what to do next           <- these rows stay in view
    suggestions    heading       board headings
    words left     a line        board 1  board 2  ...
    keyboard       per turn

No macro can hide or resize anything here, so one arrangement serves every number of boards.
"""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate

from wordle_xl.build.pages import MARGIN
from wordle_xl.workbook.area import Area
from wordle_xl.workbook.names import MAX_BOARDS, MAX_TURNS

# Sizes in pixels. Four boards of five letters end within SCREEN_WIDTH, and 13 turns within 600.
SCREEN_WIDTH = 1300
TILE_SIZE = 34
HALF_KEY = 16  # the coach's columns: a key takes two, so that the keyboard's rows can be staggered
COACH_COLUMNS = 20
TURN_NUMBER_WIDTH = 26
LINE_WIDTH = 214
GAP = 10

LABEL_ROW, SETTING_ROW, STATUS_ROW, STEP_ROW, HEADING_ROW, FIRST_LINE_ROW = 1, 2, 4, 5, 6, 7
HEADER_HEIGHTS = (16, 26, 6, 34, 24, 32)
STATE_OFFSET = 30  # rows from a cell down to the hidden one that decides its colour


@dataclass(frozen=True)
class PlayGrid:
    """Where things are, for words of one length."""

    length: int

    turn_numbers = Area(FIRST_LINE_ROW, 2 + COACH_COLUMNS, MAX_TURNS)
    lines = Area(FIRST_LINE_ROW, 3 + COACH_COLUMNS, MAX_TURNS)

    @cached_property
    def column_widths(self) -> tuple[int, ...]:
        """Pixels, from column A on."""
        board = (GAP, *[TILE_SIZE] * self.length)
        return (MARGIN, *[HALF_KEY] * COACH_COLUMNS, TURN_NUMBER_WIDTH, LINE_WIDTH, *board * MAX_BOARDS)

    def board(self, number: int) -> Area:
        """The tiles of a board, counted from 1."""
        left = self.lines.left + 2 + (number - 1) * (self.length + 1)
        return Area(FIRST_LINE_ROW, left, MAX_TURNS, self.length)

    def coach(self, row: int, height: int = 1, start: int = 0, width: int = COACH_COLUMNS) -> Area:
        """Cells of the panel on the left; `start` counts its columns from 0."""
        return Area(row, 2 + start, height, width)

    def above_lines(self, row: int, height: int = 1) -> Area:
        """Cells over the lines. They start a column earlier, or their text would complete what is typed."""
        return Area(row, self.turn_numbers.left, height, 2)

    def banner(self, row: int) -> Area:
        """The cells from beside the coach to the last column that a small screen shows."""
        last = sum(edge <= SCREEN_WIDTH for edge in accumulate(self.column_widths))
        return replace(self.above_lines(row), width=last - self.turn_numbers.left + 1)

    def setting(self, place: int) -> Area:
        """The cell of a setting, counted from 0: three tiles wide, over the boards."""
        tiles = [column for column, width in enumerate(self.column_widths, 1) if width == TILE_SIZE]
        first, _, last = tiles[3 * place : 3 * place + 3]
        return Area(SETTING_ROW, first, 1, last - first + 1)


def states_of(area: Area) -> Area:
    """The hidden cells that say how these are coloured: a conditional format sees only its own sheet."""
    return replace(area, top=area.top + STATE_OFFSET)
