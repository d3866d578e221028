"""Exact totals of first guesses: a search for each bucket, on several cores, with a way to resume."""

import hashlib
import json
import time
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import astuple, dataclass
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from wordle_xl.game import buckets
from wordle_xl.game.marks import decode
from wordle_xl.notation.game import Game
from wordle_xl.solver.one_board.native import load_kernel
from wordle_xl.solver.one_board.problem import Problem
from wordle_xl.solver.one_board.root import RootSearch
from wordle_xl.solver.one_board.search import OutOfWork, TooLarge, searching
from wordle_xl.solver.one_board.workspace import LOSS, MAX_DEPTH, NO_LIMIT
from wordle_xl.support.errors import WordleError, whole_number
from wordle_xl.support.files import cache_folder, replacing
from wordle_xl.support.progress import Progress, silent
from wordle_xl.support.workers import Workers

BUCKETS_AT_ONCE = 10_000  # buckets handed to the workers at a time
SAVE_EVERY_SECONDS = 30
UNINTERRUPTED_WORK = 500_000_000  # Ctrl-C is not heard while the kernel runs


class OpenerTotal(NamedTuple):
    word: str
    total: int | None  # the sum of weight x guesses over the answers; None if some cannot be won in time
    mean: float | None
    seconds: float  # of processor time in all, without compiling


class Bucket(NamedTuple):
    opener: str
    marks: str


@dataclass
class _Subtotal:
    """An opener's buckets so far, in the order of their marks."""

    buckets: int = 0
    total: int | None = 0  # without the opener itself
    seconds: float = 0.0


def exact_totals(
    game: Game, openers: Sequence[str], *, jobs: int = 1, progress: Progress = silent
) -> list[OpenerTotal]:
    """The least total after each opener, over the likely and plausible answers of a game on one board.

    An interrupted call leaves its results in the cache folder, for the same call to go on from.
    """
    if len(game.unsolved) != 1:
        raise WordleError("Exact totals are for one board.")
    jobs = whole_number(jobs, "The number of jobs", 1)
    words = list(dict.fromkeys(game.words.read(word) for word in openers))
    load_kernel(progress)
    path = _checkpoint_path(game, words)
    subtotals = {word: _Subtotal() for word in words} | _read_checkpoint(path, words)
    marks = {word: _marks_of(game, word) for word in words}
    wanted = [Bucket(word, each) for word in words for each in marks[word][subtotals[word].buckets :]]
    steps, saved = sum(map(len, marks.values())), time.monotonic()
    try:
        with Workers(game, jobs) as workers:
            batches = (
                wanted[start : start + BUCKETS_AT_ONCE] for start in range(0, len(wanted), BUCKETS_AT_ONCE)
            )
            results = chain.from_iterable(workers.map(_search, batch) for batch in batches)
            for done, bucket in enumerate(wanted, steps - len(wanted)):
                progress("Proving openers", done, steps)
                subtotals[bucket.opener] = _added(subtotals[bucket.opener], *next(results))
                if time.monotonic() > saved + SAVE_EVERY_SECONDS:
                    _write_checkpoint(path, subtotals)
                    saved = time.monotonic()
    except KeyboardInterrupt:
        _write_checkpoint(path, subtotals)
        raise
    with suppress(OSError):
        path.unlink()
    progress("Proving openers", steps, steps)
    weight, unit = Problem(game).weight, Problem(game).common_factor
    return [
        OpenerTotal(word, None, None, subtotal.seconds)
        if subtotal.total is None
        else OpenerTotal(
            word, (weight + subtotal.total) // unit, 1 + subtotal.total / weight, subtotal.seconds
        )
        for word, subtotal in subtotals.items()
    ]


def least_total(game: Game) -> int | None:
    """The least sum of weight x guesses that wins in time from this position, or None if there is no such."""
    if game.won:
        return 0
    if game.turns_left <= 0:
        return None
    problem = Problem(game)
    with searching(problem) as search:
        try:
            search.allow(UNINTERRUPTED_WORK)
            cost = search.least_cost(LOSS)
        except OutOfWork:
            search.allow(NO_LIMIT)
            root = RootSearch(search)
            try:
                root.find_best(1, limit=LOSS)
            except OutOfWork:  # the work is unlimited, so it was the depth that ran out
                raise TooLarge(f"Games of over {MAX_DEPTH - 2} guesses are too long to search.") from None
            cost = root.least
    return cost * problem.unit if cost < LOSS else None


def _marks_of(game: Game, opener: str) -> list[str]:
    return [decode(code, game.words.length) for code in buckets.split(game.words, game.candidates, opener)]


def _added(subtotal: _Subtotal, total: int | None, seconds: float) -> _Subtotal:
    both = None if total is None or subtotal.total is None else subtotal.total + total
    return _Subtotal(subtotal.buckets + 1, both, subtotal.seconds + seconds)


def _search(game: Game, bucket: Bucket) -> tuple[int | None, float]:
    load_kernel()
    started = time.process_time()
    return least_total(Problem(game).play(*bucket).game), time.process_time() - started


def _checkpoint_path(game: Game, openers: Sequence[str]) -> Path:
    run = (game.words.fingerprint, game.mode, game.turns, game.rows, openers)
    return cache_folder() / f"openers-{hashlib.sha256(repr(run).encode()).hexdigest()[:16]}.json"


def _read_checkpoint(path: Path, openers: Iterable[str]) -> dict[str, _Subtotal]:
    """The subtotals of an interrupted run; none if there was none or its file is damaged."""
    try:
        stored = json.loads(path.read_text(encoding="utf-8"))
        rows = {word: stored[word] for word in openers}
        return {
            word: _Subtotal(int(n), None if t is None else int(t), float(s))
            for word, (n, t, s) in rows.items()
        }
    except (OSError, ValueError, LookupError, TypeError):
        return {}


def _write_checkpoint(path: Path, subtotals: dict[str, _Subtotal]) -> None:
    with suppress(OSError, WordleError):  # a run that cannot be resumed is still worth finishing
        path.parent.mkdir(parents=True, exist_ok=True)
        with replacing(path) as draft:
            draft.write_text(
                json.dumps({word: astuple(t) for word, t in subtotals.items()}), encoding="utf-8"
            )
