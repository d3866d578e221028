"""The one way from a spreadsheet program to a button's action."""

from collections.abc import Callable
from importlib import import_module
from typing import NamedTuple

from wordle_xl.addin import actions, coach, panel, self_test
from wordle_xl.addin.autoplay import autoplay
from wordle_xl.addin.practice import practice
from wordle_xl.workbook import review_names, settings, sheet_settings, undo
from wordle_xl.workbook.cells import Block, Cells
from wordle_xl.workbook.names import LAST_RECORDED

Action = Callable[[Cells], str | None]


def _on_demand(module: str, function: str) -> Action:
    """An action whose module is imported only when it is pressed, so that Solve does not wait for that."""

    def action(cells: Cells) -> str | None:
        found: Action = getattr(import_module(f"wordle_xl.addin.{module}"), function)
        return found(cells)

    return action


ACTIONS: dict[str, Action] = {
    "solve": actions.solve,
    "pick": actions.pick,
    "refresh": actions.refresh,
    "hint": actions.hint,
    "fix_tile": actions.fix_tile,
    "undo_turn": actions.undo_turn,
    "new_game": actions.new_game,
    "undo": actions.previous_game,
    "practice": practice,
    "autoplay": autoplay,
    "review": _on_demand("review", "review_tiles"),
    "record": _on_demand("history", "record"),
    "withdraw": _on_demand("history", "withdraw"),
    "update_past": _on_demand("past", "fetch_first"),
    "fetch_more": _on_demand("past", "fetch_more"),
    "self_test": self_test.start,
    self_test.STEP: self_test.step,
}
INPUTS = tuple(  # all that an action reads: Calc sends these
    dict.fromkeys(
        [
            *(*settings.NAMES, *sheet_settings.NAMES, *undo.GAME_NAMES),
            *("QuickEntry", "Paste", "Suggested", "NextGuess", "Remaining_1"),
            *("Picked", "UndoGame", "SelfTestState", LAST_RECORDED),
        ]
    )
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


def _complaint(action: str, error: Exception, cells: Cells) -> dict[str, Block]:
    if action in ("solve", "refresh"):  # the advice that shows is for some other position
        panel.clear(cells)
    coach.complain(cells, error)
    if action == "review":
        for name in review_names.ALL:
            cells[name] = None
    if action in ("review", "record"):
        cells[review_names.SUMMARY] = cells["Status"]
    return cells.writes
