"""The word lists that ship with wordle-xl, all drawn from data/words.tsv."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordle_xl.game.tiers import Tier

BUILT_IN = ("nyt", "classic", "original", "all")
UNLISTED_SIZE = 100


class _Columns(NamedTuple):
    word: tuple[str, ...]
    tier: tuple[str, ...]
    original: tuple[str, ...]
    size: tuple[str, ...]


def accepted_words() -> tuple[str, ...]:
    """Every word that the game accepts, in alphabetical order."""
    return _data().word


def weights_and_tiers(name: str) -> tuple[NDArray[np.int64], NDArray[np.uint8]]:
    """Those of each accepted word in a built-in list."""
    tiers = _numbers(_data().tier, {tier.name.lower(): tier.value for tier in Tier}).astype(np.uint8)
    if name == "nyt":
        plausible = np.where(scowl_sizes(accepted_words()) <= 50, 200, 50)
        return np.select([tiers == Tier.LIKELY, tiers == Tier.PLAUSIBLE], [1000, plausible], 1), tiers
    if name == "original":
        weights = _numbers(_data().original, {"0": 0, "1": 1})
    else:
        weights = ((tiers == Tier.LIKELY) | (name == "all")).astype(np.int64)
    return weights, np.where(weights, Tier.LIKELY, Tier.GUESS).astype(np.uint8)


def answers(name: str) -> tuple[dict[str, int], dict[str, Tier]]:
    """The weight and the tier of each answer of a built-in list."""
    weights, tiers = weights_and_tiers(name)
    rows = zip(accepted_words(), weights.tolist(), tiers.tolist(), strict=True)
    kept = [(word, weight, Tier(tier)) for word, weight, tier in rows if weight]
    return {word: weight for word, weight, _ in kept}, {word: tier for word, _, tier in kept}


def scowl_sizes(words: Sequence[str]) -> NDArray[np.int64]:
    """The size of the smallest SCOWL dictionary that has each word."""
    if words is accepted_words():
        return _accepted_sizes()
    sizes = dict(zip(accepted_words(), _accepted_sizes().tolist(), strict=True))
    return np.array([sizes.get(word, UNLISTED_SIZE) for word in words], np.int64)


@cache
def _accepted_sizes() -> NDArray[np.int64]:
    return _numbers(_data().size, {str(size): size for size in range(UNLISTED_SIZE + 1)})


@cache
def _data() -> _Columns:
    cells = tuple((Path(__file__).parents[1] / "data" / "words.tsv").read_text(encoding="utf-8").split())
    width = len(_Columns._fields)
    return _Columns(*(cells[width + column :: width] for column in range(width)))


def _numbers(column: Sequence[str], meanings: dict[str, int]) -> NDArray[np.int64]:
    return np.fromiter(map(meanings.__getitem__, column), np.int64, len(column))
