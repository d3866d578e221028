"""First guesses, ranked."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from wordle_xl.game import buckets
from wordle_xl.notation.game import Game
from wordle_xl.solver import facts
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
        scored = [word for word in words if word in found.expected]
        scored.sort(key=lambda word: (-found.wins.get(word, 0), found.expected[word]))
        unscored = _by_bits(turn.game, [word for word in words if word not in scored])
        gaps = [facts.Unscored(tuple(unscored), last=bool(scored))] if unscored else []
        return Ranking([*scored, *unscored], found.expected, facts=[*found.risks(scored), *gaps])
    pool = np.unique([turn.game.words.index(word) for word in words])
    found = strategy(replace(turn, guesses=pool, top=len(pool) + 1))  # a decision rule may bring in its own
    return replace(found, words=[word for word in dict.fromkeys([*found.words, *words]) if word in words])


def _by_bits(game: Game, words: list[str]) -> list[str]:
    """The words, those with the most bits first."""
    bits = {opener.word: opener.bits for opener in describe(game, Ranking(words))} if words else {}
    return sorted(words, key=lambda word: (-bits[word], word))


def describe(game: Game, ranking: Ranking) -> list[Opener]:
    """The scores of the ranking's words."""
    measures = (buckets.bits, buckets.worst, buckets.greens, buckets.yellows)
    scores = buckets.measure(game.words, game.candidates, ranking.words, *measures).T.tolist()
    return [
        Opener(word, bits, int(worst), greens, yellows, ranking.expected.get(word))
        for word, (bits, worst, greens, yellows) in zip(ranking.words, scores, strict=True)
    ]
