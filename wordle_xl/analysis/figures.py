"""What a benchmark's games add up to."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordle_xl.analysis.bench import Answers, Run
from wordle_xl.analysis.schedule import Schedule
from wordle_xl.game.tiers import Tier

HARDEST = 10


@dataclass(frozen=True)
class Tally:
    games: int
    total: int  # guesses; a lost game counts all that it took
    mean: float
    lost: int


@dataclass(frozen=True)
class HardGame:
    answers: Answers
    guesses: tuple[str, ...]


@dataclass(frozen=True)
class Figures:
    """One run, as `bench --json` gives it."""

    strategy: str
    opener: str
    games: int
    total: int
    mean: float
    lost: int
    error: float  # the standard error of the mean
    win_rate: float
    within_three: float  # the share of games won within `quick_turns`
    worst: int
    histogram: dict[int, int]  # games by their number of guesses
    hardest: list[HardGame]
    weighted_mean: float | None  # where every answer of a list with unequal weights was played
    tiers: dict[str, Tally]  # where one board's answers come from several tiers
    composite: float = 1.0
    rank: int = 1


def quick_turns(schedule: Schedule) -> int:
    """Three, and one more for each further board."""
    return len(schedule.start.boards) + 2


def summarise(runs: Sequence[Run], schedule: Schedule) -> list[Figures]:
    """The figures of each run, with its place among the others."""
    return ranked([_figures(run, schedule) for run in runs])


def ranked(runs: Sequence[Figures]) -> list[Figures]:
    """The runs with their composite: mean, win rate and share within three, each from worst 0 to best 1."""
    merits = np.array([(-run.mean, run.win_rate, run.within_three) for run in runs])
    behind, spread = merits.max(axis=0) - merits, np.ptp(merits, axis=0)
    composites = (1 - behind / np.where(spread, spread, 1)).mean(axis=1).round(9)
    return [
        replace(run, composite=float(composite), rank=1 + int((composites > composite).sum()))
        for run, composite in zip(runs, composites, strict=True)
    ]


def log_entries(run: Run) -> Iterator[dict[str, Any]]:
    """Each game of the run, as a line of `bench --log`."""
    for answers, moves in run.games:
        guesses, marks, remaining = zip(*moves, strict=True)
        played = {"answers": answers, "guesses": guesses, "marks": marks, "remaining": remaining}
        yield {"strategy": run.policy.strategy, "opener": run.opener, **played}


def _figures(run: Run, schedule: Schedule) -> Figures:
    start = schedule.start
    lengths = np.array([len(moves) for _, moves in run.games])
    firsts = [start.words.index(answers[0]) for answers, _ in run.games]
    weights, tiers = start.words.weights[firsts], start.words.tiers[firsts]
    weighted = schedule.complete and np.ptp(weights) > 0
    tiered = len(start.boards) == 1 and np.ptp(tiers) > 0
    hardest = (run.games[index] for index in np.argsort(-lengths, kind="stable")[:HARDEST])
    return Figures(
        run.policy.strategy,
        run.opener,
        **vars(_tally(lengths, start.turns)),
        error=float(lengths.std(ddof=1) / np.sqrt(len(lengths))) if len(lengths) > 1 else 0.0,
        win_rate=float(np.mean(lengths <= start.turns)),
        within_three=float(np.mean(lengths <= min(quick_turns(schedule), start.turns))),
        worst=int(lengths.max()),
        histogram=dict(sorted(Counter(lengths.tolist()).items())),
        hardest=[HardGame(answers, tuple(move.guess for move in moves)) for answers, moves in hardest],
        weighted_mean=float(np.average(lengths, weights=weights)) if weighted else None,
        tiers={
            tier.name.lower(): _tally(lengths[tiers == tier], start.turns)
            for tier in Tier
            if tiered and tier in tiers
        },
    )


def _tally(lengths: NDArray[np.int64], turns: int) -> Tally:
    return Tally(len(lengths), int(lengths.sum()), float(lengths.mean()), int((lengths > turns).sum()))
