"""A position: the rows played so far, and what they leave on each board."""

import copy
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import NDArray

from wordle_xl.game import mistakes
from wordle_xl.game.lexicon import Lexicon
from wordle_xl.game.marks import GREEN, GREY, Indices, encode, marks_for
from wordle_xl.game.rows import Clue, Row, is_win, place
from wordle_xl.game.tiers import Tier
from wordle_xl.game.variants import Variant
from wordle_xl.support.errors import WordleError, at
from wordle_xl.support.wording import capitals

MODES = ("normal", "hard", "strict")
MOST_BOARDS = 32
MOST_TURNS = 100


@dataclass(frozen=True, eq=False)
class Board:
    """What the marks so far say of one secret word."""

    clues: tuple[Clue, ...]
    candidates: Indices  # the likely and plausible words that fit; the rare ones if there are none
    rare: Indices  # the rare words that fit, while they are not the candidates

    @property
    def solved(self) -> bool:
        return bool(self.clues) and is_win(self.clues[-1].marks)

    def after(self, clue: Clue, words: Lexicon) -> "Board":
        candidates, rare = (
            group[words.spellings.marks_of(clue.guess, group) == encode(clue.marks)] if len(group) else group
            for group in (self.candidates, self.rare)
        )
        clues = (*self.clues, clue)
        return Board(clues, candidates, rare) if len(candidates) else Board(clues, rare, candidates)


class Position:
    """An immutable position, made of clean rows. Marks that no word fits raise WordleError.

    A lost game may be played on.
    """

    def __init__(
        self, rows: Iterable[Row], words: Lexicon, boards: int, mode: str, turns: int, variant: Variant
    ) -> None:
        variant.check_boards(boards)
        self.words, self.mode, self.turns, self.variant = words, mode, turns, variant
        self.rows: tuple[Row, ...] = ()
        self.boards = (Board((), words.common, np.flatnonzero(words.tiers == Tier.RARE)),) * boards
        for row in rows:
            self._add(row)
        self._check()

    def after(self, row: Row) -> Self:
        """The position once this row has been played."""
        position = copy.copy(self)
        vars(position).pop("legal", None)
        vars(position).pop("candidates", None)
        position._add(row)
        position._check()
        return position

    @property
    def shown(self) -> list[bool]:
        """For each board, whether the player can see it."""
        return self.variant.shown([board.solved for board in self.boards])

    @property
    def unsolved(self) -> list[Board]:
        return [board for board in self.boards if not board.solved]

    @property
    def turns_used(self) -> int:
        return max(len(board.clues) for board in self.boards)

    @property
    def turns_left(self) -> int:
        return self.turns - self.turns_used

    @property
    def won(self) -> bool:
        """Whether every board is solved, in time or not."""
        return not self.unsolved

    @cached_property
    def candidates(self) -> Indices:
        """The merged list: each word that is a candidate on some unsolved board."""
        lists = [board.candidates for board in self.unsolved]
        if len(lists) == 1:
            return lists[0]
        return np.flatnonzero(np.bincount(np.concatenate([np.empty(0, np.intp), *lists])))

    @cached_property
    def legal(self) -> Indices:
        """The guesses that the mode allows, on at least one unsolved board."""
        if self.mode == "normal" or self.won:
            return np.arange(len(self.words.words))
        return np.flatnonzero(np.any([self._legal_on(board) for board in self.unsolved], axis=0))

    def allows(self, guess: str) -> bool:
        """Whether the mode allows this guess, be it in the list or not."""
        return self._allows(guess, [board.clues for board in self.unsolved])

    def warnings(self) -> list[str]:
        """What is odd about the position, though it can be solved."""
        found = []
        for turn, row in enumerate(self.rows[: self.turns_used]):
            name = f"Row {row.number}: {capitals(row.guess)}"
            if row.guess not in self.words:
                found.append(f"{name} is not in the word list; its marks still count.")
            if not self._allows(row.guess, [b.clues[:turn] for b in self.boards if len(b.clues) > turn]):
                found.append(f"{name} is not allowed in {self.mode} mode; its marks still count.")
        for number, board in enumerate(self.boards, start=1):
            if not board.solved and self.words.tiers[board.candidates[0]] == Tier.RARE:
                found.append(mistakes.only_rare_words_fit(number, board.clues, self.words))
        return found

    def __repr__(self) -> str:
        rows = [(row.guess, row.marks) for row in self.rows]
        return f"Game({rows}, words={self.words.name!r}, boards={len(self.boards)}, mode={self.mode!r})"

    @property
    def _next_number(self) -> int:
        return self.rows[-1].number + 1 if self.rows else 1

    def _add(self, row: Row) -> None:
        number, boards = row.number or self._next_number, list(self.boards)
        for index, (board, marks) in enumerate(zip(self.boards, row.marks, strict=True)):
            if marks and not board.solved:
                with at(place(number, index + 1)):
                    mistakes.check_possible(row.guess, marks)
                boards[index] = board.after(Clue(row.guess, marks, number), self.words)
        self.rows, self.boards = (*self.rows, Row(row.guess, row.marks, number)), tuple(boards)

    def _check(self) -> None:
        for number, board in enumerate(self.boards, start=1):
            if len(board.candidates):
                continue
            # A board may be won by a word that the list lacks, as long as its own marks agree.
            last = board.clues[-1].guess
            if not board.solved or any(marks_for(clue.guess, last) != clue.marks for clue in board.clues):
                raise WordleError(mistakes.no_word_fits(number, board.clues, self.words))

    def _legal_on(self, board: Board) -> NDArray[np.bool_]:
        spellings = self.words.spellings
        legal = np.ones(len(self.words.words), bool)
        for clue in board.clues:
            if self.mode == "strict":
                legal &= spellings.marks_of(clue.guess) == encode(clue.marks)
                continue
            for at_place, letter in _greens(clue):
                legal &= spellings.letters[at_place] == ord(letter)
            for letter, count in _revealed(clue).items():
                legal &= (spellings.letters == ord(letter)).sum(axis=0, dtype=np.uint8) >= count
        return legal

    def _allows(self, guess: str, boards: list[tuple[Clue, ...]]) -> bool:
        def obeys(clue: Clue) -> bool:
            if self.mode == "strict":
                return marks_for(clue.guess, guess) == clue.marks
            return all(guess[at] == letter for at, letter in _greens(clue)) and _revealed(clue) <= Counter(
                guess
            )

        return self.mode == "normal" or any(all(map(obeys, clues)) for clues in boards)


def _greens(clue: Clue) -> list[tuple[int, str]]:
    return [(at, letter) for at, letter in enumerate(clue.guess) if clue.marks[at] == GREEN]


def _revealed(clue: Clue) -> Counter[str]:
    return Counter(letter for letter, digit in zip(clue.guess, clue.marks, strict=True) if digit != GREY)
