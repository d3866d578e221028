"""First guesses, ranked."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from wordle_xl.game import buckets
from wordle_xl.notation.game import Game
from wordle_xl.solver.turn import Ranking, Strategy, Turn

TILE_COUNTS = {"greens": buckets.greens, "yellows": buckets.yellows, "both": buckets.coloured}


@dataclass(frozen=True)
class Opener:
    word: str
    bits: float
    worst: int
    greens: float  # expected
    yellows: float
    expected: float | None  # guesses to finish, where the strategy knows


def by_tiles(colour: str, turn: Turn) -> Ranking:
    """The guesses with the most expected tiles of this colour; ties go to the most bits."""
    bits, tiles = turn.measure(buckets.bits, TILE_COUNTS[colour])
    return turn.ranked_by(-tiles, -bits)


def rank_words(words: Sequence[str], strategy: Strategy, turn: Turn) -> Ranking:
    """These legal words in the strategy's order."""
    # A strategy that looks ahead must have every guess for its later turns, so it is asked to consider them.
    found = strategy(replace(turn, top=1, consider=tuple(words)))
    if found.expected:
        order = sorted(words, key=lambda word: (-found.wins.get(word, 0), found.expected.get(word, math.inf)))
        return Ranking(order, found.expected, facts=found.risks(order))
    pool = np.unique([turn.game.words.index(word) for word in words])
    found = strategy(replace(turn, guesses=pool, top=len(pool) + 1))  # a decision rule may bring in its own
    return replace(found, words=[word for word in dict.fromkeys([*found.words, *words]) if word in words])


def describe(game: Game, ranking: Ranking) -> list[Opener]:
    """The scores of the ranking's words."""
    measures = (buckets.bits, buckets.worst, buckets.greens, buckets.yellows)
    scores = buckets.measure(game.words, game.candidates, ranking.words, *measures).T.tolist()
    return [
        Opener(word, bits, int(worst), greens, yellows, ranking.expected.get(word))
        for word, (bits, worst, greens, yellows) in zip(ranking.words, scores, strict=True)
    ]
