"""The registry of strategies, which the command line, the picklist and the docs all read.

A name is one from REGISTRY, or a family and its exponent (`p:-1.5`). Rules may follow: `tiles+commonest:10`.
"""

import math
import re
from functools import partial
from typing import NamedTuple

from wordle_xl.notation.values import clean_text
from wordle_xl.solver.strategies import greedy, letters, powers, rules
from wordle_xl.solver.turn import Ranking, Strategy, Turn
from wordle_xl.support.errors import WordleError, one_of, whole_number
from wordle_xl.support.wording import listed, quoted


class Listing(NamedTuple):
    strategy: Strategy
    summary: str


def _best(turn: Turn) -> Ranking:
    """The search takes a while to load, and the other strategies should not wait for it."""
    from wordle_xl.solver.strategies.best import best

    return best(turn)


REGISTRY = {
    "best": Listing(_best, "The fewest guesses on average, while still winning in time"),
    "entropy": Listing(greedy.entropy, "The most information, in bits"),
    "minimax": Listing(greedy.minimax, "The smallest largest bucket"),
    "expected-size": Listing(partial(powers.power_sum, 1), "The fewest words left on average"),
    "most-parts": Listing(partial(powers.power_sum, -1), "The most buckets"),
    "p:-0.5": Listing(partial(powers.power_sum, -0.5), "The greatest sum of the buckets' square roots"),
    "p-fds:-0.5": Listing(
        partial(powers.discriminable_sum, -0.5), "As p:-0.5, favouring buckets that one guess tells apart"
    ),
    "frequency": Listing(letters.frequency, "The letters that the most candidates have"),
    "vowels": Listing(letters.vowels, "Common and distinct letters, with a bonus for vowels early on"),
    "tiles": Listing(letters.tiles, "The most coloured tiles, with greens counted twice"),
    "explore": Listing(letters.explore, "Three random candidates, then as frequency"),
}
FAMILIES = {"p": powers.power_sum, "p-fds": powers.discriminable_sum}
RULES = {"candidates": rules.only_candidates, "commonest": rules.commonest}
RULE_START = re.compile(r"(?<!:)\+(?![\d.])")  # any + but the sign of a number


def summaries() -> dict[str, str]:
    """Each name that a picklist should offer, with a line on what it plays."""
    return {name: entry.summary for name, entry in REGISTRY.items()}


def names() -> list[str]:
    return list(summaries())


def find(name: str) -> Strategy:
    """The strategy of this name, under the rules that the name adds."""
    plain, *added = RULE_START.split("".join(clean_text(name).split()))
    strategy = REGISTRY[plain].strategy if plain in REGISTRY else _of_family(plain, name)
    for text in added:
        rule, _, most = text.partition(":")
        overrule = RULES[one_of(rule, RULES, "rule")]
        strategy = partial(overrule, strategy, whole_number(most, f"N in +{rule}:N", 0))
    return strategy


def _of_family(text: str, name: str) -> Strategy:
    family, _, value = text.partition(":")
    if family not in FAMILIES:
        choices = [*(known for known in REGISTRY if ":" not in known), *(f"{known}:X" for known in FAMILIES)]
        raise WordleError(f"Unknown strategy {quoted(name)}: choose {listed(choices, 'or')}.")
    try:
        exponent = float(value.replace(",", ".").replace("∞", "inf"))
    except ValueError:
        exponent = math.nan
    limits = ", or inf or -inf" if family == "p" else ""
    if not (0 < abs(exponent) <= powers.STEEPEST or (limits and math.isinf(exponent))):
        allowed = f"a number from -{powers.STEEPEST} to {powers.STEEPEST} other than 0{limits}"
        raise WordleError(f"X in {family}:X must be {allowed}, not {quoted(value)}.")
    return partial(FAMILIES[family], exponent)
