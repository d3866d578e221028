from datetime import date, timedelta

import pytest

from wordle_xl.analysis.history import DAILY, PRACTICE, GameRecord, by_game, statistics

TODAY = date(2025, 3, 10)


def games(days):
    """A game for each character, the last being today's: its guesses, X for a loss, or - for none."""
    return [
        GameRecord(TODAY - timedelta(back), None, "Wordle", DAILY, day != "X", int(day.replace("X", "6")))
        for back, day in enumerate(reversed(days))
        if day != "-"
    ]


@pytest.mark.parametrize(
    ("days", "current", "longest"),
    [("", 0, 0), ("344X43", 2, 3), ("344-4", 1, 3), ("344-", 3, 3), ("344--", 0, 3), ("344X", 0, 3)],
)
def test_a_streak_ends_with_a_loss_or_a_day_that_is_wholly_missed(days, current, longest):
    found = statistics(games(days), TODAY)
    assert (found.current_streak, found.longest_streak) == (current, longest)


def test_only_wins_count_for_the_average_and_the_distribution():
    found = statistics(games("34X4"), TODAY)
    assert (found.played, found.win_rate, found.distribution) == (4, 0.75, {3: 1, 4: 2})
    assert found.average == pytest.approx(11 / 3) and found.skill is None


def test_games_and_kinds_never_share_statistics():
    others = [GameRecord(TODAY, None, *key, True, 7) for key in [("Wordle", PRACTICE), ("Quordle", DAILY)]]
    sizes = [(*key, len(group)) for key, group in by_game([*others, *games("34")]).items()]
    assert sizes == [("Wordle", DAILY, 2), ("Quordle", DAILY, 1), ("Wordle", PRACTICE, 1)]
