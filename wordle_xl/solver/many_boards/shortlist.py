"""A rough cost for every guess, one turn ahead, to pick the few that are worth a closer look."""

from collections import Counter
from dataclasses import replace
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from wordle_xl.game import buckets
from wordle_xl.notation.word_list import WordList
from wordle_xl.solver.turn import Turn
from wordle_xl.support.progress import Progress, silent

BIT = 0.4  # the guesses that a bit saves, times the root of the number of boards
NO_TURN_TO_SPARE = 10_000
RECURRING = range(8, 500)  # boards of these sizes are dear to score, and come up in game after game


def rough_costs(turn: Turn) -> buckets.Scores:
    """For each guess, the chance that it solves no board, less the worth of what it reveals on each."""
    words, boards = turn.game.words, turn.game.unsolved
    miss, bits = np.ones(len(words.words)), np.zeros(len(words.words))
    for board, copies in Counter(board.candidates.tobytes() for board in boards).items():
        candidates = np.frombuffer(board, np.intp)
        weights = words.weights[candidates]
        miss[candidates] *= (1 - weights / weights.sum()) ** copies
        if len(candidates) in RECURRING:
            bits += copies * _remembered_bits(words, board)
        elif len(candidates) > 1:
            bits += copies * _bits(words, board, turn.progress)
    if turn.game.turns_left == len(boards):  # a miss loses the game
        miss *= NO_TURN_TO_SPARE
    costs: buckets.Scores = (miss - BIT * bits / np.sqrt(len(boards)))[turn.guesses].round(6)
    return costs


def shortlist(turn: Turn, costs: buckets.Scores, count: int) -> list[str]:
    """The `count` cheapest guesses in order (of equals, the familiar), then the cheapest few candidates."""
    game = turn.game
    tiers, candidate = game.words.tiers[turn.guesses], turn.among(game.candidates)
    cheapest = replace(turn, top=count).ranked_by(costs, tiers).words
    few = min(max(1, count // 6), int(candidate.sum()))
    return list(dict.fromkeys([*cheapest, *replace(turn, top=few).ranked_by(~candidate, costs).words]))


def _bits(words: WordList, board: bytes, progress: Progress = silent) -> NDArray[np.float32]:
    candidates, guesses = np.frombuffer(board, np.intp), np.arange(len(words.words))
    return (
        buckets.measure(words, candidates, guesses, buckets.bits, progress=progress)
        .ravel()
        .astype(np.float32)
    )


_remembered_bits = lru_cache(500)(_bits)
