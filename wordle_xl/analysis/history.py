"""Finished games, and the statistics that a player keeps on them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from statistics import fmean

DAILY, PRACTICE, AUTOPLAY = KINDS = ("Daily", "Practice", "Autoplay")
ONE_DAY = timedelta(1)


@dataclass(frozen=True)
class GameRecord:
    day: date
    puzzle: int | None
    game: str  # as players call it, such as Wordle or Quordle Sequence
    kind: str  # one of KINDS
    won: bool
    guesses: int
    solver: int | None = None  # the guesses that the solver takes for the same answers
    skill: int | None = None
    luck: int | None = None
    answers: tuple[str | None, ...] = ()  # None for a board whose answer is not known
    words: tuple[str, ...] = ()  # those that were played


@dataclass(frozen=True)
class Statistics:
    played: int
    won: int
    current_streak: int
    longest_streak: int
    average: float | None  # guesses, over the games that were won
    solver_average: float | None  # over the same games
    skill: float | None
    luck: float | None
    distribution: dict[int, int]  # the games won in each number of guesses

    @property
    def win_rate(self) -> float:
        return self.won / self.played if self.played else 0.0


def by_game(records: Iterable[GameRecord]) -> dict[tuple[str, str], list[GameRecord]]:
    """The records of each game and kind, which never share statistics. The daily games come first."""
    groups: dict[tuple[str, str], list[GameRecord]] = {}
    for record in records:
        groups.setdefault((record.game, record.kind), []).append(record)
    return dict(sorted(groups.items(), key=lambda item: (KINDS.index(item[0][1]), -len(item[1]), item[0])))


def statistics(records: Sequence[GameRecord], today: date) -> Statistics:
    """The figures for these games, in any order.

    A streak is a run of days that each have a win. It is current until a day is lost or wholly missed.
    """
    wins = [record for record in records if record.won]
    streaks: dict[date, int] = {}
    for day in sorted({record.day for record in wins}):
        streaks[day] = streaks.get(day - ONE_DAY, 0) + 1
    last = max((record.day for record in records), default=today)
    return Statistics(
        played=len(records),
        won=len(wins),
        current_streak=streaks.get(last, 0) if last >= today - ONE_DAY else 0,
        longest_streak=max(streaks.values(), default=0),
        average=_mean(record.guesses for record in wins),
        solver_average=_mean(record.solver for record in wins),
        skill=_mean(record.skill for record in records),
        luck=_mean(record.luck for record in records),
        distribution=dict(sorted(Counter(record.guesses for record in wins).items())),
    )


def _mean(values: Iterable[int | None]) -> float | None:
    known = [value for value in values if value is not None]
    return fmean(known) if known else None
