"""How likely each word is to be the answer, given the past answers or the kind of game."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordle_xl.game.tiers import Tier

Numbers = NDArray[np.int64]
Tiers = NDArray[np.uint8]

SIZES = (20, 35, 50)  # the SCOWL sizes at which a word counts as a step less common
PAST_DISCOUNT = 10  # on a list other than nyt, a past answer is this many times less likely


class WeightRule(NamedTuple):
    """Weights for nyt: by tier, and within it for SCOWL sizes up to 20, 35 and 50, and for larger ones."""

    likely: tuple[int, int, int, int]
    plausible: tuple[int, int, int, int] | None  # None makes these words rare

    def applied(self, weights: Numbers, tiers: Tiers, sizes: Numbers) -> tuple[Numbers, Tiers]:
        """The new weights and tiers. Rare words and mere guesses keep theirs."""
        step = np.searchsorted(SIZES, sizes)
        plausible = tiers == Tier.PLAUSIBLE
        weights = np.where(tiers == Tier.LIKELY, np.take(self.likely, step), weights)
        if self.plausible:
            return np.where(plausible, np.take(self.plausible, step), weights), tiers
        return np.where(plausible, DEMOTED, weights), np.where(plausible, np.uint8(Tier.RARE), tiers)


DEMOTED = 10  # the weight of a plausible word that a rule makes rare; other rare words have 1
UNUSED = WeightRule(likely=(1600, 1200, 600, 400), plausible=(120, 120, 80, 40))
REPEATED = 40  # the weight of a past answer beside those of UNUSED
EXTREME = WeightRule(likely=(1000, 1000, 1000, 1000), plausible=(250, 250, 250, 50))
CHILL = WeightRule(likely=(1000, 1000, 500, 250), plausible=None)


def after_daily_answers(weights: Numbers, tiers: Tiers, sizes: Numbers, past: NDArray[np.bool_]) -> Numbers:
    """The weights of nyt once these words have been the answer. Every word keeps its tier."""
    return np.where(past & (weights > 0), REPEATED, UNUSED.applied(weights, tiers, sizes)[0])


def after_answers(weights: Numbers, past: NDArray[np.bool_]) -> Numbers:
    """The weights of any other list once these words have been the answer."""
    return np.where(past, weights, weights * PAST_DISCOUNT)
