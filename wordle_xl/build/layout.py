"""The map of the sheet `Play`: the cells that a builder gives each name.

Only builders use the cells. Whatever reads a workbook goes by the names, so a user may move things.

From left to right: the table `Letters`, then for each board its table of marks and a view, in which
formulas repeat the letters in that board's colours. Every column is a tile or a gap, so anything
wider is a merged span, placed by pixels so that it fits any word length.
"""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate

from wordle_xl.workbook.area import Area
from wordle_xl.workbook.names import MAX_BOARDS, MAX_TURNS

# Sizes in pixels. Four boards of five letters are 1,300 wide, which a small laptop shows.
TILE = 27
MARGIN = 10
BOARD_GAP = 14
VIEW_GAP = 4
PAGE_WIDTH = 1000


@dataclass(frozen=True)
class Layout:
    """Where things are on `Play`, for words of one length."""

    length: int = 5
    live: bool = True

    title_row = 1
    instruction_rows = (2, 3, 4)
    label_row = 5
    setting_row = 6
    entry_row = 8  # the live workbook's QuickEntry; hidden in the offline one
    status_row = 10
    decoy_row = 60  # from here on, hidden letters keep Calc from completing what is typed into a tile

    @property
    def heading_row(self) -> int:
        return self.status_row + (1 if self.live else 2)

    @property
    def words_row(self) -> int:
        """The row of each board's words: above the tiles if no macro can hide the spare turns."""
        return self.letters.bottom + 2 if self.live else self.status_row + 1

    @property
    def pattern_row(self) -> int:
        """A hidden row of untouched tiles, from which pasted-over ones get their format back."""
        return self.heading_row + 1

    @property
    def header_row(self) -> int:
        """The hidden header row of the tables."""
        return self.pattern_row + 1

    @property
    def free_row(self) -> int:
        """The first row below all that the two workbooks share."""
        return max(self.letters.bottom, self.words_row) + 1

    @cached_property
    def column_widths(self) -> tuple[int, ...]:
        """Pixels, from column A on."""
        tiles = (TILE,) * self.length
        return (MARGIN, *tiles, *(BOARD_GAP, *tiles, VIEW_GAP, *tiles) * MAX_BOARDS)

    @property
    def letters(self) -> Area:
        """The body of the table `Letters`."""
        return Area(self.header_row + 1, 2, MAX_TURNS, self.length)

    def marks(self, board: int) -> Area:
        """The body of a board's table of marks."""
        return replace(self.letters, left=2 + (2 * board - 1) * (self.length + 1))

    def view(self, board: int) -> Area:
        """The letters in a board's colours."""
        return replace(self.letters, left=2 + 2 * board * (self.length + 1))

    def across(self, board: int, row: int) -> Area:
        """A row's cells from a board's first mark to the end of its view."""
        return Area(row, self.marks(board).left, 1, 2 * self.length + 1)

    def remaining(self, board: int) -> Area:
        """A board's count, beside its heading."""
        return Area(self.heading_row, self.marks(board).left + 2, 1, max(self.length - 2, 4))

    def words_left(self, board: int) -> Area:
        """The text that lists a board's words."""
        return self.across(board, self.words_row)

    @property
    def next_guess(self) -> Area:
        """The advice, above the letters."""
        return self.letters.in_rows(self.status_row)

    @property
    def status(self) -> Area:
        """The message beside the advice."""
        return self.rest(self.status_row, self.marks(1).left)

    def pixels(self, area: Area) -> int:
        """How wide an area is."""
        return sum(self.column_widths[area.left - 1 : area.right])

    def span(self, row: int, left: int, pixels: int) -> Area:
        """The fewest cells from column `left` on that are at least so wide."""
        reach = accumulate(self.column_widths[left - 1 :])
        width = next(count for count, total in enumerate(reach, 1) if total >= pixels)
        return Area(row, left, 1, width)

    def spans(self, row: int, widths: list[int], left: int = 2) -> list[Area]:
        """Spans side by side, each at least as wide as asked."""
        areas = []
        for pixels in widths:
            areas.append(self.span(row, left, pixels))
            left = areas[-1].right + 1
        return areas

    def rest(self, row: int, left: int = 2) -> Area:
        """The cells from column `left` to the edge of the page."""
        return Area(row, left, 1, self.span(row, 1, PAGE_WIDTH).right - left + 1)
