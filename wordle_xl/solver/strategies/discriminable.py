"""The sums of `p-fds`, which ask of each bucket whether one guess tells all its words apart."""

from collections.abc import Callable
from functools import cache

import numpy as np

from wordle_xl.game import buckets
from wordle_xl.game.buckets import Scores
from wordle_xl.game.marks import Codes, Indices
from wordle_xl.solver.turn import Turn

MOST_CELLS = 250_000_000  # candidates × legal guesses
BATCH = 500  # guesses scored between two tightenings of the limit
BLOCK = 512  # guesses tried on a bucket side by side
SLACK = 1e-6  # keeps rounding errors from dropping a guess that ties

BY_OWN_WORD, BY_OUTSIDE_WORD, NOT_AT_ALL = range(3)  # how a bucket can be told apart


class Unavailable(Exception):
    """The sums cannot be worked out here. The message says why."""


def costs(turn: Turn, exponent: float) -> Scores:
    """For each guess ±Σ n·m^X, least for the best. Beyond the top it is only a bound, worse than theirs."""
    game = turn.game
    words, candidates = game.words, game.candidates
    if len(candidates) * len(game.legal) > MOST_CELLS:
        raise Unavailable("There are too many words for p-fds.")
    terms = _terms(len(candidates), exponent)
    (plain,) = buckets.measure(
        words, candidates, game.legal, lambda split: split.total(lambda _: terms[NOT_AT_ALL, 1:])
    )
    testers = game.legal[np.argsort(plain, kind="stable")]  # a good guess tightens the limit early
    table = np.ascontiguousarray(np.hstack(list(buckets.tables(words, candidates, testers))))
    column = np.zeros(len(words.words), np.intp)
    column[testers] = np.arange(len(testers))
    wanted, found = np.sort(column[turn.guesses]), np.full(len(testers), np.inf)
    for start in [0, *range(turn.top, len(wanted), BATCH)]:
        batch = wanted[start : start + (BATCH if start else turn.top)]
        limit = np.partition(found, turn.top - 1)[turn.top - 1] if start else np.inf
        found[batch] = _kernel(table.dtype)(
            table, batch, column[candidates], terms, 3**words.length, limit + SLACK * abs(limit)
        )
        if len(candidates) > BATCH:
            turn.progress("Scoring guesses", start + len(batch), len(wanted))
    return found[column[turn.guesses]]


def _terms(most: int, exponent: float) -> Scores:
    """What a bucket adds to the cost, by [how it can be told apart, its size]."""
    sizes = np.arange(1.0, most + 1)
    counted_as = np.minimum(sizes, [np.maximum(3 - 2 / sizes, 1), np.full(most, 3), sizes])
    return np.pad(np.sign(exponent) * sizes * counted_as**exponent, ((0, 0), (1, 0)))


@cache
def _kernel(code_type: np.dtype[np.generic]) -> Callable[..., Scores]:
    """`_bounded_costs` as machine code."""
    try:
        import numba.extending

        for helper in _kind, _told_apart_by, _told_apart_in_block:
            numba.extending.register_jitable(helper)
        signature = f"float64[::1]({code_type}[:, ::1], intp[::1], intp[::1], float64[:, ::1], intp, float64)"
        try:
            compiled: Callable[..., Scores] = numba.njit(signature, cache=True)(_bounded_costs)
        except Exception:  # numba's cache is damaged, or has nowhere to go
            compiled = numba.njit(signature)(_bounded_costs)
    except Exception as error:  # a broken numba can raise anything
        raise Unavailable(f"p-fds needs numba, which failed ({type(error).__name__}).") from None
    return compiled


def _bounded_costs(
    table: Codes, guesses: Indices, own: Indices, terms: Scores, codes: int, limit: float
) -> Scores:
    """The cost of each guess, or a bound on it once that is above `limit`.

    `table` has a row per candidate; `guesses` and the candidates' `own` words are columns of it. A cost
    starts as if a word of its own told each bucket apart, and rises as the buckets are tried, largest first.
    """
    count = len(table)
    result = np.empty(len(guesses))
    sizes, marks = np.zeros(codes, np.intp), np.empty(count, table.dtype)
    used = np.empty(count, np.intp)
    for place, guess in enumerate(guesses):
        parts = 0
        for row in range(count):
            marks[row] = code = table[row, guess]
            used[parts] = code
            parts += sizes[code] == 0
            sizes[code] += 1
        cost = 0.0
        for code in used[:parts]:
            cost += terms[BY_OWN_WORD, sizes[code]]
        if cost <= limit:
            for code in used[np.argsort(-sizes[used[:parts]])]:
                size = sizes[code]
                if cost > limit or size < 3:
                    break
                kind = NOT_AT_ALL if size > codes else _kind(table, np.flatnonzero(marks == code), own)
                cost += terms[kind, size] - terms[BY_OWN_WORD, size]
        for code in used[:parts]:
            sizes[code] = 0
        result[place] = cost
    return result


def _kind(table: Codes, rows: Indices, own: Indices) -> int:
    """How the bucket of these rows can be told apart."""
    for row in rows:
        if _told_apart_by(table, rows, own[row]):
            return BY_OWN_WORD
    clashes = np.empty(BLOCK, np.uint8)
    for start in range(0, table.shape[1], BLOCK):
        if _told_apart_in_block(table, rows, start, clashes[: table.shape[1] - start]):
            return BY_OUTSIDE_WORD
    return NOT_AT_ALL


def _told_apart_by(table: Codes, rows: Indices, column: int) -> bool:
    for later in range(1, len(rows)):
        for earlier in range(later):
            if table[rows[earlier], column] == table[rows[later], column]:
                return False
    return True


def _told_apart_in_block(table: Codes, rows: Indices, start: int, clashes: Codes) -> bool:
    """The same for a block of columns from `start`, in loops that compile to vector instructions."""
    clashes[:] = 0
    for later in range(1, len(rows)):
        second = table[rows[later]][start:]
        for earlier in range(later):
            first = table[rows[earlier]][start:]
            for lane in range(len(clashes)):
                clashes[lane] |= first[lane] == second[lane]
        all_clash = np.uint8(1)
        for lane in range(len(clashes)):
            all_clash &= clashes[lane]
        if all_clash:
            return False
    return True
