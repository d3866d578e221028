"""One board as the search sees it, and what the search has to say of it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordle_xl.game import buckets
from wordle_xl.game.marks import Indices, decode
from wordle_xl.game.rows import is_win
from wordle_xl.notation.game import Game
from wordle_xl.notation.word_list import WordList
from wordle_xl.solver.one_board.workspace import LOSS, MAX_WEIGHT


class Score(NamedTuple):
    """How a way of playing does, in the word list's weights. Less is better, and losses come first."""

    lost: int  # the weight of the answers that are found too late
    guesses: int  # the sum of weight x guesses, with a lost game played to its end


@dataclass(frozen=True)
class SearchResult:
    words: list[str]  # best first
    # Each score is reached by some way of playing on, and is the least unless work ran out.
    scores: dict[str, Score]
    proven: bool  # that no guess does better than the first

    def followed_by(self, other: "SearchResult") -> "SearchResult":
        """This result, with the other's words after its own."""
        words = list(dict.fromkeys([*self.words, *other.words]))
        return SearchResult(words, other.scores | self.scores, self.proven)


@dataclass(frozen=True, eq=False)
class Problem:
    """A game with one unsolved board. Once no turn is left, it is played on without a limit."""

    game: Game
    candidates_only: bool = False  # whether no other word may be guessed, now or later

    @property
    def words(self) -> WordList:
        return self.game.words

    @cached_property
    def candidates(self) -> Indices:
        """Heaviest first."""
        return self.words.likeliest_first(self.game.candidates)

    @property
    def guesses(self) -> Indices:
        """Ascending."""
        return self.game.candidates if self.candidates_only else self.game.legal

    @property
    def mode(self) -> str:
        return "strict" if self.candidates_only else self.game.mode

    @cached_property
    def weights(self) -> NDArray[np.int64]:
        return self.words.weights[self.candidates]

    @cached_property
    def weight(self) -> int:
        return int(self.weights.sum())

    @cached_property
    def common_factor(self) -> int:
        """What totals are divided by when they are shown, so that equal weights count as 1."""
        return int(np.gcd.reduce(self.weights))

    @cached_property
    def unit(self) -> int:
        """The weight that counts as 1 in the kernel: a common divisor, unless the sum is too large."""
        return self.common_factor * -(-self.weight // self.common_factor // (MAX_WEIGHT // 2))

    @property
    def rounded(self) -> bool:
        """Whether the kernel's weights are out of proportion by that."""
        return bool((self.weights % self.unit).any())

    def score(self, cost: int) -> Score:
        """What a cost from the kernel stands for."""
        return Score(cost // LOSS * self.unit, cost % LOSS * self.unit)

    def chance(self, score: Score) -> float:
        """The chance that play with this score wins in time."""
        return max(0.0, 1 - score.lost / self.weight) if self.game.turns_left > 0 else 0.0

    def after(self, guess: str) -> Iterator[tuple[str, "Problem"]]:
        """Each of the marks that `guess` may get without winning, and the position that they leave."""
        for code in buckets.split(self.words, self.game.candidates, guess):
            marks = decode(code, self.words.length)
            if not is_win(marks):
                yield marks, self.play(guess, marks)

    def play(self, guess: str, marks: str) -> "Problem":
        return Problem(self.game.play(guess, *[marks] * len(self.game.boards)), self.candidates_only)
