"""The one way from a spreadsheet program to a button's action."""

from collections.abc import Callable
from typing import NamedTuple

from wordle_xl.addin import actions, panel, past, review_panel, self_test
from wordle_xl.addin.autoplay import autoplay
from wordle_xl.addin.review import review_tiles
from wordle_xl.support.errors import WordleError
from wordle_xl.workbook import settings, tiles
from wordle_xl.workbook.cells import Block, Cells

ACTIONS: dict[str, Callable[[Cells], str | None]] = {
    "solve": actions.solve,
    "pick": actions.pick,
    "new_game": actions.new_game,
    "undo": actions.undo_new_game,
    "autoplay": autoplay,
    "review": review_tiles,
    "self_test": self_test.start,
    self_test.STEP: self_test.step,
    **past.ACTIONS,
}
INPUTS = (  # all that an action reads: Calc sends these
    *settings.NAMES,
    *tiles.NAMES,
    *("HighContrast", "QuickEntry", "Secrets", "Paste", "Suggested", "NextGuess", "Remaining_1"),
    *("LastSuggestion", "Picked", "UndoGame", "SelfTestState"),
)


class Outcome(NamedTuple):
    writes: dict[str, Block]
    next_action: str | None = None  # to be pressed once the writes are in the cells


def press(action: str, fetch: Callable[[str], Block | None]) -> Outcome:
    """What the action writes. If it fails, that is only a message, and the user's entries stay.

    Words after the action's name are further inputs, for Calc to send.
    """
    cells, action = Cells(fetch), action.partition(" ")[0]
    try:
        cells.check_format()
        next_action = ACTIONS[action](cells)
    except Exception as error:  # a traceback would reach no one, or end in a box over the sheet
        return Outcome(_complaint(action, error, Cells(fetch)))
    return Outcome(cells.writes, next_action)


def describe(error: Exception) -> str:
    """The error in words for a cell."""
    if isinstance(error, WordleError):
        return str(error)
    return f"wordle-xl failed ({type(error).__name__}: {error}). In a terminal, run: wordle-xl doctor"


def _complaint(action: str, error: Exception, cells: Cells) -> dict[str, Block]:
    if action == "solve":  # the advice that shows is for some other position
        panel.clear(cells)
    if action == "review":
        review_panel.show_error(cells, describe(error))
    panel.say(cells, describe(error))
    return cells.writes
