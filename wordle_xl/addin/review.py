"""The button Review."""

from wordle_xl.addin import panel, review_panel
from wordle_xl.analysis import review_text
from wordle_xl.workbook import puzzle
from wordle_xl.workbook.cells import Cells


def review_tiles(cells: Cells) -> None:
    settings, game = review_panel.game_on_tiles(cells)
    found = review_panel.show(cells, settings, game, puzzle.read(cells).number)
    panel.say(cells, review_text.summary(found)[0], "The sheet Review has each turn.")
