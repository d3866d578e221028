"""Past answers in the live workbook, and the button that fetches them."""

from datetime import date

import pytest

from harness.live_player import new_player
from tests.analysis.daily_server import days_ago, serving, store_all_but_the_last, word_of
from wordle_xl import WordleError, WordList
from wordle_xl.addin import past as button
from wordle_xl.notation.dates import wordle_number
from wordle_xl.workbook import past_answers
from wordle_xl.workbook.cells import Cells


@pytest.fixture
def player(calc_book):
    return new_player(calc_book)


@pytest.fixture
def server(monkeypatch, tmp_path):
    with serving(monkeypatch, tmp_path) as server:
        store_all_but_the_last(5)
        monkeypatch.setattr(button, "DAYS_A_ROUND", 2)
        yield server


def entry(days):
    return f"{days_ago(days)} {word_of(days_ago(days)).upper()}"


def read(*column):
    return past_answers.read(Cells({"PastAnswers": [[value] for value in column]}.get), WordList.load())


def test_the_button_fetches_in_rounds_and_keeps_the_users_own_words(player, server):
    player["PastAnswers"] = "dolly"
    assert player.press("UpdatePast").startswith("Fetched 5 days;")
    assert player["FetchStatus"].endswith("None is missing up to yesterday.")
    assert server.asked == [days_ago(days) for days in range(1, 6)]
    lines = player.lines("PastAnswers")
    assert (lines[0], lines[-5:]) == ("DOLLY", [entry(days) for days in range(5, 0, -1)])


def test_a_refusal_is_shown_and_the_next_press_goes_on(player, server):
    server.replies[days_ago(4)] = 429
    player.press("UpdatePast")
    assert "HTTP 429" in player["FetchStatus"] and "Press again for the other 2" in player["FetchStatus"]
    assert player.lines("PastAnswers")[-3:] == [entry(3), entry(2), entry(1)]
    server.replies.clear()
    assert player.press("UpdatePast").startswith("Fetched 2 days;")


def test_only_the_answers_before_the_games_own_day_count(player):
    def less_likely():
        player.press()
        chances = {row[1]: row[3] for row in player.document.read("Candidates") if row[1]}
        return {word for word, chance in chances.items() if chance < chances["MIGHT"]}

    entries = [f"{days_ago(2)} FIGHT", f"{days_ago(1)} LIGHT", f"{days_ago(0)} NIGHT"]
    player.document.write("PastAnswers", [[text] for text in entries])
    player.set_row(1, "bight", "02222")
    assert less_likely() == {"FIGHT", "LIGHT"}
    player["Puzzle"] = f"{wordle_number(days_ago(1)):,}"
    assert less_likely() == {"FIGHT"}


@pytest.mark.parametrize(
    "text", ["2025-03-01 HOVER", "March 1, 2025: hover", "Wordle 1,351 Hover", "#1351 hover 2025/3/1"]
)
def test_a_past_answer_keeps_a_day_that_is_clear(text):
    assert read(text, "01/03/2025 moist", False) == [
        ("hover", date(2025, 3, 1)),
        ("moist", None),
        ("false", None),
    ]


def test_a_table_pasted_with_its_dates_in_the_column_is_not_passed_over():
    with pytest.raises(WordleError, match="Past answers has only dates or numbers"):
        read(45717.0, 45718.0)
