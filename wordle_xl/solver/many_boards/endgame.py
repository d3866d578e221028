"""Exact search of small positions: the least chance of losing, and then the fewest guesses on average.

A board is a set of merged candidates, held in the bits of an int.
"""

import itertools
import math
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache, cached_property
from typing import NamedTuple

import numpy as np

from wordle_xl.game.marks import Codes, Indices
from wordle_xl.notation.game import Game
from wordle_xl.solver.many_boards.lookahead import Prospect

MOST_ON_A_BOARD = 12
MOST_SCENARIOS = 500  # with MOST_ON_A_BOARD, few enough that a way to split the boards fits an int64
OUTCOMES_BY_EFFORT = {"quick": 10_000, "deep": 600_000}  # outcomes of guesses looked at
WASTE_DECIMALS = 9

Boards = tuple[int, ...]


class OverBudget(Exception):
    """The search was given up."""


class Outlook(NamedTuple):
    loss: float
    waste: float  # guesses to come that solve no board

    def beats(self, other: "Outlook") -> bool:
        if math.isclose(self.loss, other.loss):
            return self.waste < other.waste - 10.0**-WASTE_DECIMALS
        return self.loss < other.loss


class Partition(NamedTuple):
    bit: int  # its own, if it is a candidate
    buckets: tuple[int, ...]


WORST = Outlook(2, math.inf)


def within_reach(game: Game) -> bool:
    sizes = [len(board.candidates) for board in game.unsolved]
    return max(sizes) <= MOST_ON_A_BOARD and math.prod(sizes) <= MOST_SCENARIOS


class Endgame:
    """Branch and bound. After the first guess it may play the candidates and the `probes`."""

    def __init__(self, game: Game, probes: Indices) -> None:
        self.game, self.probes, self.budget = game, probes, 0
        self.words = game.words.spell(game.candidates)
        self.weights = game.words.weights[game.candidates].tolist()
        places = (np.searchsorted(game.candidates, board.candidates).tolist() for board in game.unsolved)
        self.boards = tuple(sorted(sum(1 << place for place in board) for board in places))
        self.value, self.mass, self.guess = cache(self._value), cache(self._mass), cache(self._guess)

    def best(self, favourites: Iterable[str], budget: int) -> tuple[dict[str, Prospect], bool]:
        """The best guess found, if any, and whether the search finished. Ties go to the `favourites`."""
        self.budget, found = budget, {}
        try:
            for word, value in self._improvements(self.boards, self.game.turns_left, favourites):
                found = {word: self._prospect(value)}
        except OverBudget:
            return found, False
        return found, True

    def prospects(self, guesses: Iterable[str], budget: int) -> dict[str, Prospect]:
        """Those of as many of the guesses as the budget allows."""
        self.budget, found = budget, {}
        with suppress(OverBudget):
            for word in guesses:
                found[word] = self._prospect(self._after(word, self.boards, self.game.turns_left, WORST))
        return found

    def _prospect(self, value: Outlook) -> Prospect:
        entries = sum(1 - self._miss(1 << place, self.boards) for place in range(len(self.words)))
        return Prospect(
            1 if math.isclose(value.loss, 1) else value.loss, round(entries + value.waste, WASTE_DECIMALS)
        )

    def _value(self, boards: Boards, turns: int) -> Outlook:
        if not boards:
            return Outlook(float(turns < 0), 0)
        for board in boards:
            if board.bit_count() == 1:  # it must be played some time, and sooner reveals more
                return self._after(self.words[board.bit_length() - 1], boards, turns, WORST)
        *_, (_, best) = self._improvements(boards, turns, ())
        return best

    def _improvements(
        self, boards: Boards, turns: int, favourites: Iterable[str]
    ) -> Iterator[tuple[str, Outlook]]:
        """Ever better guesses, ending with the best."""
        places = sorted(_places(boards), key=lambda place: self._miss(1 << place, boards))
        best = WORST
        for word in itertools.chain(favourites, (self.words[place] for place in places)):
            if (value := self._after(word, boards, turns, best)).beats(best):
                yield word, (best := value)
        floor, probes = _floor(1, boards, turns), self._useful_probes(boards)
        while floor.beats(best) and (word := next(probes, "")):
            if (value := self._after(word, boards, turns, best)).beats(best):
                yield word, (best := value)

    def _after(self, word: str, boards: Boards, turns: int, rival: Outlook) -> Outlook:
        """The value of playing `word`; or WORST, as soon as it is sure not to beat `rival`."""
        guess = self.guess(word)
        miss = self._miss(guess.bit, boards)
        least_loss, waste = _floor(miss, boards, turns)
        if not Outlook(least_loss, waste).beats(rival):
            return WORST
        loss = 0.0
        # The largest buckets come first: they settle the matter soonest.
        splits = [
            sorted(filter(None, (board & bucket for bucket in guess.buckets)), key=int.bit_count)[::-1]
            for board in boards
        ]
        whole = math.prod(map(self.mass, boards))
        for outcome in itertools.product(*splits):
            self.budget -= 1
            if self.budget < 0:
                raise OverBudget
            rest = self.value(tuple(sorted(board for board in outcome if board != guess.bit)), turns - 1)
            if any(rest):
                chance = math.prod(map(self.mass, outcome)) / whole
                loss, waste = loss + chance * rest.loss, waste + chance * rest.waste
                if not Outlook(max(loss, least_loss), waste).beats(rival):
                    return WORST
        return Outlook(loss, waste)

    def _useful_probes(self, boards: Boards) -> Iterator[str]:
        """A probe for each way of splitting the boards, those that make most buckets first."""
        ways, parts = np.zeros(len(self.probes), np.int64), np.zeros(len(self.probes), np.int64)
        for board in boards:
            codes = self._table[_places([board])]
            for count in range(1, len(codes)):
                same = codes[:count] == codes[count]
                last = (same * np.arange(1, count + 1, dtype=np.uint8)[:, None]).max(axis=0)
                ways, parts = ways * (count + 1) + last, parts + (last == 0)
        self.budget -= len(self.probes) // 100
        first = np.unique(ways, return_index=True)[1]
        for place in first[np.lexsort((first, -parts[first]))].tolist():
            if parts[place]:
                self.budget -= 3
                yield self.game.words.words[self.probes[place]]

    @cached_property
    def _table(self) -> Codes:
        return self.game.words.spellings.table(self.words).take(self.probes, axis=1)

    def _guess(self, word: str) -> Partition:
        found: dict[int, int] = {}
        for place, code in enumerate(self.game.words.spellings.marks_of(word, self.game.candidates).tolist()):
            found[code] = found.get(code, 0) | 1 << place
        return Partition(found.get(3 ** len(word) - 1, 0), tuple(found.values()))

    def _miss(self, bit: int, boards: Boards) -> float:
        """The chance that the candidate with this bit solves no board."""
        return math.prod(1 - self.mass(bit) / self.mass(board) for board in boards if board & bit)

    def _mass(self, board: int) -> int:
        return sum(self.weights[place] for place in _places([board]))


def _places(boards: Iterable[int]) -> list[int]:
    """The candidates that are on any of these boards."""
    merged = 0
    for board in boards:
        merged |= board
    return [place for place in range(merged.bit_length()) if merged >> place & 1]


def _floor(miss: float, boards: Boards, turns: int) -> Outlook:
    """The best that a guess with this chance of solving no board could possibly be worth."""
    taken = needed = 0
    for board in boards:  # boards with no word in common each need a guess of their own
        if not board & taken:
            taken, needed = taken | board, needed + 1
    return Outlook(1 if turns < needed else miss if turns == needed else 0, miss)
