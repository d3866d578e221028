"""How likely a word is to be the answer."""

from enum import IntEnum


class Tier(IntEnum):
    LIKELY = 0
    PLAUSIBLE = 1
    RARE = 2
    GUESS = 3  # never the answer
