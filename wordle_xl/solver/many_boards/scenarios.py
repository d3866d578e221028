"""What a guess leads to, in many scenarios at once.

A scenario is an answer for each board. After the guess, each board that is down to one word is played, which
reveals more on the others, until the game is won or stalls. A set of candidates is a row of bits, cut into
lanes of one machine word each.
"""

import math
from collections.abc import Sequence
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordle_xl.game import buckets
from wordle_xl.game.marks import Codes, Indices
from wordle_xl.notation.game import Game

Lanes = NDArray[np.unsignedinteger[Any]]
Counts = NDArray[np.uint16]


class Scenarios(NamedTuple):
    """Equally likely cases, by [board, scenario]. A board's candidates are numbered from the likeliest."""

    answers: Indices
    rivals: Indices  # how many of the likeliest candidates are in play
    complete: bool = False  # whether these are all the cases there are


class Stalls(NamedTuple):
    """The words left on each board once none is down to one, by [board, stall]; 1 on a solved board."""

    left: Counts
    unresolved: Counts  # those that would be left after the answers of all the other boards
    neighbours: Counts  # those that differ from the answer in one place at most


class Playouts(NamedTuple):
    """What some guesses lead to."""

    wasted: NDArray[np.bool_]  # by [guess, scenario]: whether the guess solves no board
    stalled: Indices  # the places in that array, flattened, where the game then stalls
    stalls: Stalls


def draw(weights: Sequence[NDArray[np.int64]], count: int, random: np.random.Generator) -> Scenarios:
    """Every scenario if `count` covers them, or else a Latin hypercube of that many.

    A weighted board is a mixture of boards with equally likely words: draw a level below the answer's weight,
    and keep the words that are at least that heavy.
    """
    sizes = [len(board) for board in weights]
    if math.prod(sizes) <= count and all(board[0] == board[-1] for board in weights):
        answers = np.indices(sizes).reshape(len(sizes), -1)
        return Scenarios(answers, np.broadcast_to(np.array(sizes)[:, None], answers.shape), complete=True)
    chosen, rivals = [], []
    for board in weights:
        ends = np.cumsum(board)
        points = (random.permutation(count) + random.random(count)) * (ends[-1] / count)
        chosen.append(np.searchsorted(ends[:-1], points, side="right"))
        rivals.append(np.searchsorted(-board, points - ends[chosen[-1]], side="right"))
    return Scenarios(np.array(chosen), np.array(rivals))


class MarksTable:
    """The unsolved boards with their marks against some guesses, and samples of scenarios to try those in."""

    def __init__(self, game: Game, guesses: Sequence[str], counts: Sequence[int], seed: int = 0) -> None:
        words, random = game.words, np.random.default_rng(seed)
        self.words = words
        self.boards = [words.likeliest_first(board.candidates) for board in game.unsolved]
        self.samples = [draw([words.weights[b] for b in self.boards], count, random) for count in counts]
        drawn = np.unique(np.hstack([self.answers(sample) for sample in self.samples]))
        known = np.array([words.index(guess) for guess in guesses if guess in words], np.intp)
        listed = np.union1d(drawn, known)
        unlisted = [guess for guess in guesses if guess not in words]
        tables = [*buckets.tables(words, game.candidates, listed)]
        tables += buckets.tables(words, game.candidates, unlisted) if unlisted else []
        self.codes = np.ascontiguousarray(np.hstack(tables).T)  # by [guess, merged candidate]
        self.listed = listed
        self.rows = {guess: row for row, guess in enumerate([*words.spell(listed), *unlisted])}
        self.lane = np.min_scalar_type(2 ** min(64, max(map(len, self.boards))) - 1)
        width = 8 * self.lane.itemsize
        padded = [np.resize(board, -(-len(board) // width) * width) for board in self.boards]
        self.places = [np.searchsorted(game.candidates, board) for board in padded]
        ends = np.cumsum([len(board) // width for board in padded]).tolist()
        self.spans = [slice(start, end) for start, end in zip([0, *ends], ends, strict=False)]

    def answers(self, scenarios: Scenarios) -> Indices:
        """The answers as words of the list, by [board, scenario]."""
        return np.array([board[at] for board, at in zip(self.boards, scenarios.answers, strict=True)])

    def marks(self, board: int, guesses: Indices) -> Codes:
        """Codes by [guess, candidate], padded to whole lanes."""
        return self.codes.take(guesses, axis=0).take(self.places[board], axis=1)

    def pack(self, chosen: NDArray[np.bool_]) -> Lanes:
        """Flags by [..., candidate] as bits by [lane, ...]."""
        return np.moveaxis(np.packbits(chosen).view(self.lane).reshape(*chosen.shape[:-1], -1), -1, 0)

    def count(self, alive: Lanes, board: int) -> Counts:
        counts: Counts = np.bitwise_count(alive[self.spans[board]]).sum(axis=0, dtype=np.uint16)
        return counts

    def counts(self, alive: Lanes) -> Counts:
        """The number of bits set, by [board, ...]."""
        return np.array([self.count(alive, board) for board in range(len(self.boards))])


class Trial:
    """One sample of scenarios, ready to try guesses in."""

    def __init__(self, table: MarksTable, scenarios: Scenarios) -> None:
        self.table, self.scenarios = table, scenarios
        self.answers = np.searchsorted(table.listed, table.answers(scenarios))  # as rows of codes
        boards, count = self.answers.shape
        shape = (table.spans[-1].stop, count)
        self.start = np.empty(shape, table.lane)
        self.neighbours = np.empty(shape, table.lane)
        self.revealed = np.empty((boards, *shape), table.lane)  # what is left after each board's answer
        used, played = np.unique(self.answers, return_inverse=True)
        played = played.reshape(self.answers.shape)
        close = _nearly_green(table.words.length)
        for board, span in enumerate(table.spans):
            marks = table.marks(board, used)
            seen = marks[played, scenarios.answers[board]]
            revealed = table.pack(marks.take(played, axis=0) == seen[..., None])
            self.revealed[:, span] = revealed.swapaxes(0, 1)
            self.start[span] = table.pack(np.arange(marks.shape[1]) < scenarios.rivals[board][:, None])
            own, places = np.unique(played[board], return_inverse=True)
            self.neighbours[span] = table.pack(close.take(marks[own])).take(places, axis=1)

    @cached_property
    def entries(self) -> Indices:
        """By scenario, the guesses that it takes to enter the answers: one word may solve two boards."""
        repeats: Indices = (np.diff(np.sort(self.answers, axis=0), axis=0) == 0).sum(axis=0)
        return len(self.answers) - repeats

    def now(self) -> Stalls:
        """The position as it is, by [board, scenario]."""
        return self._describe(self.start, np.arange(self.start.shape[1]))

    def after(self, guesses: Sequence[str]) -> Playouts:
        """What each guess leads to in each scenario."""
        table = self.table
        rows = np.array([table.rows[guess] for guess in guesses])
        alive = np.empty((len(self.start), len(guesses), self.start.shape[1]), table.lane)
        for board, span in enumerate(table.spans):
            marks = table.marks(board, rows)
            answers, places = np.unique(self.scenarios.answers[board], return_inverse=True)
            alive[span] = table.pack(marks[:, None] == marks[:, answers, None]).take(places, axis=2)
        alive &= self.start[:, None]
        wasted = (self.answers[:, None] != rows[:, None]).all(axis=0)
        alive = self._play_known(alive.reshape(len(alive), -1))
        stalled = np.flatnonzero(np.bitwise_count(alive).sum(axis=0, dtype=np.uint32) > len(table.boards))
        stalls = self._describe(alive.take(stalled, axis=1), stalled % self.start.shape[1])
        return Playouts(wasted, stalled, stalls)

    def _play_known(self, alive: Lanes) -> Lanes:
        """What is left once each board that comes down to one word has been played."""
        table, count = self.table, self.start.shape[1]
        known = table.counts(alive) == 1
        busy = np.flatnonzero(known.any(axis=0) & ~known.all(axis=0))
        while len(busy):
            part, scenarios = alive.take(busy, axis=1), busy % count
            played = np.empty((len(table.boards), len(busy)), bool)
            for board, revealed in enumerate(self.revealed):
                played[board] = table.count(part, board) == 1
                part &= revealed.take(scenarios, axis=1) | (played[board].astype(part.dtype) - 1)
            alive[:, busy] = part
            known = table.counts(part) == 1
            busy = busy[(known > played).any(axis=0) & ~known.all(axis=0)]
        return alive

    @cached_property
    def _unresolved(self) -> Lanes:
        """What the answers of all the other boards leave on each board."""
        others = self.revealed.copy()
        for board, span in enumerate(self.table.spans):
            others[board, span] = self.start[span]
        lanes: Lanes = np.bitwise_and.reduce(others)
        return lanes

    def _describe(self, alive: Lanes, scenarios: Indices) -> Stalls:
        unresolved, neighbours = (
            alive & lanes.take(scenarios, axis=1) for lanes in (self._unresolved, self.neighbours)
        )
        return Stalls(*map(self.table.counts, (alive, unresolved, neighbours)))


def _nearly_green(length: int) -> NDArray[np.bool_]:
    """For each code, whether it is all green but for one grey at most."""
    close = np.zeros(3**length, bool)
    close[[-1, *(-1 - 2 * 3**place for place in range(length))]] = True
    return close
