"""How likely each word is to be the answer, given the past answers or the kind of game."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordle_xl.game.tiers import Tier

Numbers = NDArray[np.int64]
Tiers = NDArray[np.uint8]

SIZES = (10, 20, 35, 50)  # of SCOWL; each ends a class of ever less common words, and a fifth has the rest
COMMONNESS = (20, 14, 10, 6, 3)  # how often a word of each class is chosen as the daily answer
UNUSED_LIKELY, UNUSED_PLAUSIBLE, REPEATED = 100, 10, 3  # the same by kind of word; the two multiply
PAST_DISCOUNT = 10  # on a list other than nyt, a past answer is this many times less likely


def after_daily_answers(weights: Numbers, tiers: Tiers, sizes: Numbers, past: NDArray[np.bool_]) -> Numbers:
    """The weights of nyt once these words have been the answer. Unused rare words keep theirs."""
    kinds = [past & (weights > 0), tiers == Tier.LIKELY, tiers == Tier.PLAUSIBLE]
    commonness = _by_size(COMMONNESS, sizes)
    return np.select(
        kinds, [commonness * kind for kind in (REPEATED, UNUSED_LIKELY, UNUSED_PLAUSIBLE)], weights
    )


def after_answers(weights: Numbers, past: NDArray[np.bool_]) -> Numbers:
    """The weights of any other list once these words have been the answer."""
    return np.where(past, weights, weights * PAST_DISCOUNT)


class WeightRule(NamedTuple):
    """A variant's weights for nyt: those of its likely and its plausible words, in each class of `SIZES`."""

    likely: tuple[int, ...]
    plausible: tuple[int, ...]
    plausible_becomes: Tier = Tier.PLAUSIBLE

    def applied(self, weights: Numbers, tiers: Tiers, sizes: Numbers) -> tuple[Numbers, Tiers]:
        """The new weights and tiers. Rare words keep theirs."""
        likely, plausible = tiers == Tier.LIKELY, tiers == Tier.PLAUSIBLE
        by_tier = [_by_size(self.likely, sizes), _by_size(self.plausible, sizes)]
        new_tiers = np.where(plausible, np.uint8(self.plausible_becomes), tiers)
        return np.select([likely, plausible], by_tier, weights), new_tiers


EXTREME = WeightRule(likely=(1000, 1000, 1000, 1000, 1000), plausible=(220, 220, 220, 220, 70))
CHILL = WeightRule(
    likely=(1000, 1000, 500, 250, 250), plausible=(20, 20, 20, 20, 5), plausible_becomes=Tier.RARE
)


def _by_size(values: tuple[int, ...], sizes: Numbers) -> Numbers:
    """For each word, the value of its class."""
    return np.array(values, np.int64)[np.searchsorted(SIZES, sizes)]
