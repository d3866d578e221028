"""The word lists that ship with wordle-xl, all drawn from data/words.tsv."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from wordle_xl.game.tiers import Tier

BUILT_IN = ("nyt", "classic", "original", "all")
UNLISTED_SIZE = 100


class _Columns(NamedTuple):
    word: list[str]
    tier: list[str]
    original: list[str]
    size: list[str]


@cache
def _data() -> _Columns:
    cells = (Path(__file__).parents[1] / "data" / "words.tsv").read_text(encoding="utf-8").split()
    width = len(_Columns._fields)
    return _Columns(*(cells[width + column :: width] for column in range(width)))


def answers(name: str) -> tuple[dict[str, int], dict[str, Tier]]:
    """The answers of a built-in list with their weights, and the tiers of those that are not likely."""
    match name:
        case "all":
            return dict.fromkeys(_data().word, 1), {}
        case "classic":
            return {word: 1 for word, tier, _, _ in zip(*_data(), strict=True) if tier == "likely"}, {}
        case "original":
            return {word: 1 for word, _, original, _ in zip(*_data(), strict=True) if original == "1"}, {}
        case _:
            named = {tier.name.lower(): tier for tier in Tier}
            tiers = {word: named[tier] for word, tier, _, _ in zip(*_data(), strict=True)}
            return {
                word: _nyt_weight(tier, size) for word, tier, _, size in zip(*_data(), strict=True)
            }, tiers


def scowl_sizes(words: Iterable[str]) -> list[int]:
    """The size of the smallest SCOWL dictionary that has each word."""
    sizes = dict(zip(_data().word, _data().size, strict=True))
    return [int(sizes.get(word, UNLISTED_SIZE)) for word in words]


def _nyt_weight(tier: str, size: str) -> int:
    if tier == "plausible":
        return 200 if int(size) <= 50 else 50
    return 1000 if tier == "likely" else 1
