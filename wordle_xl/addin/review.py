"""The button Review."""

from wordle_xl.addin import panel
from wordle_xl.analysis.review import review
from wordle_xl.notation.values import clean_text
from wordle_xl.workbook.cells import Cells
from wordle_xl.workbook.settings import read_settings
from wordle_xl.workbook.tiles import Tiles


def review_tiles(cells: Cells) -> None:
    settings = read_settings(cells)
    game, policy = settings.game(Tiles(cells, settings).read().rows), settings.policy
    found = review(game, effort=policy.effort, seed=policy.seed)
    cells["ReviewSummary"] = summary = " ".join(found.summary)
    cells.write("ReviewTurns", found.table()[1])
    cells.write_column("ReviewShare", found.share(high_contrast=clean_text(cells["HighContrast"]) == "on"))
    panel.say(cells, summary, "The sheet Review has each turn.")
