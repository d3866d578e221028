"""The stored openers of the built-in lists, with the guesses that a game takes after each."""

import json
import math
from functools import cache
from pathlib import Path

import numpy as np

from wordle_xl.notation.game import Game

OPENERS_FILE = Path(__file__).parents[2] / "data" / "boards_openers.json"

OpenerTable = dict[str, dict[str, dict[str, float]]]
"""Expected guesses by the list's fingerprint, the number of boards and the opener, best first."""


@cache
def book() -> OpenerTable:
    stored: OpenerTable = json.loads(OPENERS_FILE.read_text(encoding="utf-8"))
    return stored


def stored_openers(game: Game) -> dict[str, float]:
    """Those for the nearest number of boards, their figures adjusted, if there is a turn to spare for one."""
    if game.rows or game.turns <= len(game.boards) or not (pages := book().get(game.words.fingerprint)):
        return {}
    boards, counts = len(game.boards), sorted(map(int, pages))
    nearest = pages[str(min(counts, key=lambda count: abs(math.log(count / boards))))]
    wastes = [min(pages[str(count)].values()) - count for count in counts]
    shift = boards + float(np.interp(np.log(boards), np.log(counts), wastes)) - min(nearest.values())
    return {word: expected + shift for word, expected in nearest.items()}
