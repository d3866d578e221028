"""How guesses split candidates into buckets of equal marks, and the statistics of those buckets."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordle_xl.game.lexicon import Lexicon
from wordle_xl.game.marks import GREEN, YELLOW, Codes, Indices, Spellings
from wordle_xl.support.progress import Progress, silent

Scores = NDArray[np.float64]

TABLE_CELLS = 100_000_000  # marks held in memory at once
CHUNK_CELLS = 50_000  # buckets counted at once, few enough to stay in the processor's cache
DECIMALS = 9  # sums that differ only by the order of their terms must tie


@dataclass(frozen=True)
class Buckets:
    """The buckets of several guesses. Each array has a column per guess; unused slots hold 0."""

    codes: Codes  # by [candidate, guess]
    length: int
    weights: NDArray[np.int64] | None = None  # by candidate; None when all are equal

    @cached_property
    def sizes(self) -> Indices:
        """The number of candidates in each bucket, by [slot, guess]."""
        return self._count(None)

    @cached_property
    def masses(self) -> NDArray[Any]:
        """The weight of each bucket, by [slot, guess]."""
        if self.weights is None:
            return self.sizes
        return self._count(np.repeat(self.weights.astype(float), self.codes.shape[1]))

    def total(self, term: Callable[[Scores], Scores]) -> Scores:
        """For each guess, the sum of term(size) over its buckets."""
        terms = np.append(0.0, term(np.arange(1.0, len(self.codes) + 1)))
        sums: Scores = terms.take(self.sizes).sum(axis=0)
        return sums

    @cached_property
    def _slots(self) -> tuple[NDArray[np.integer[Any]], int]:
        """Each candidate's place in the flattened [slot, guess] array, and the number of slots."""
        count, width = self.codes.shape
        slots, columns = 3**self.length, np.arange(width)
        if 3 * count >= slots:
            narrow = np.min_scalar_type(slots * width).type  # far quicker to compute in than 64 bits
            return (self.codes * narrow(width) + columns.astype(narrow)).ravel(), slots
        cells = self.codes * np.intp(width) + columns
        # Few candidates leave most codes unused, so name each bucket after one of its members instead.
        member = np.empty(slots * width, np.uint16)
        member[cells] = np.arange(count, dtype=np.uint16)[:, None]
        return (member.take(cells) * np.intp(width) + columns).ravel(), count

    def _count(self, weights: Scores | None) -> NDArray[Any]:
        cells, slots = self._slots
        return np.bincount(cells, weights, slots * self.codes.shape[1]).reshape(slots, -1)


Measure = Callable[[Buckets], NDArray[Any]]
"""Gives one number per guess."""


def bits(buckets: Buckets) -> Scores:
    """The entropy of the marks, with each candidate as likely as its weight."""
    if buckets.weights is None:
        whole, spread = len(buckets.codes), buckets.total(lambda size: size * np.log2(size))
    else:
        masses = buckets.masses
        whole, spread = int(buckets.weights.sum()), (masses * np.log2(np.maximum(masses, 1))).sum(axis=0)
    entropy: Scores = np.abs(np.log2(whole) - spread / whole)
    return entropy


def worst(buckets: Buckets) -> Indices:
    """The size of the largest bucket."""
    largest: Indices = buckets.sizes.max(axis=0)
    return largest


def greens(buckets: Buckets) -> Scores:
    """The expected number of green tiles."""
    return _expected_tiles(buckets, GREEN)


def yellows(buckets: Buckets) -> Scores:
    """The expected number of yellow tiles."""
    return _expected_tiles(buckets, YELLOW)


def coloured(buckets: Buckets) -> Scores:
    """The expected number of green and yellow tiles."""
    return greens(buckets) + yellows(buckets)


def _expected_tiles(buckets: Buckets, colour: str) -> Scores:
    tiles = _tiles_by_code(buckets.length, colour).take(buckets.codes)
    mean: Scores = np.average(tiles, axis=0, weights=buckets.weights)
    return mean


@cache
def _tiles_by_code(length: int, colour: str) -> NDArray[np.uint8]:
    digits = np.arange(3**length) // 3 ** np.arange(length)[:, None] % 3
    counts: NDArray[np.uint8] = (digits == int(colour)).sum(axis=0, dtype=np.uint8)
    return counts


def measure(
    words: Lexicon,
    candidates: Indices,
    guesses: Indices | Sequence[str],
    *measures: Measure,
    progress: Progress = silent,
) -> Scores:
    """Each measure of each guess, by [measure, guess]. Guesses given as text need not be in the list."""
    weights = words.weights[candidates]
    unequal = weights if weights.min() < weights.max() else None
    width = max(16, CHUNK_CELLS // min(len(candidates), 3**words.length))
    chunks = (
        Buckets(table[:, start : start + width], words.length, unequal)
        for table in tables(words, candidates, guesses, progress)
        for start in range(0, table.shape[1], width)
    )
    return np.hstack([np.array([of(chunk) for of in measures], float) for chunk in chunks]).round(DECIMALS)


def tables(
    words: Lexicon, candidates: Indices, guesses: Indices | Sequence[str], progress: Progress = silent
) -> Iterator[Codes]:
    """The codes by [candidate, guess], in as many blocks of guesses as it takes to bound the memory."""
    if not isinstance(guesses, np.ndarray) or len(guesses) <= min(len(candidates) // 8, 100):
        spelled = words.spell(guesses) if isinstance(guesses, np.ndarray) else guesses
        yield np.column_stack([words.spellings.marks_of(guess, candidates) for guess in spelled])
    elif len(candidates) * len(words.words) <= TABLE_CELLS:
        table = words.spellings.table(words.spell(candidates))
        yield table if np.array_equal(guesses, np.arange(len(words.words))) else table.take(guesses, axis=1)
    else:
        answers, width = words.spell(candidates), TABLE_CELLS // len(candidates)
        for start in range(0, len(guesses), width):
            progress("Scoring guesses", start, len(guesses))
            yield Spellings(words.spell(guesses[start : start + width])).table(answers)
        progress("Scoring guesses", len(guesses), len(guesses))


def split(words: Lexicon, candidates: Indices, guess: str) -> dict[int, Indices]:
    """The buckets of one guess: the candidates that give each code, lowest code first."""
    codes = words.spellings.marks_of(guess, candidates)
    order = np.argsort(codes, kind="stable")
    found, starts = np.unique(codes[order], return_index=True)
    return dict(zip(found.tolist(), np.split(candidates[order], starts[1:]), strict=True))
