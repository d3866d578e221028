from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.solver.many_boards import plain
from wordle_xl import Game, WordList, advise
from wordle_xl.analysis import autoplay, schedule
from wordle_xl.solver.many_boards.rivals import HiddenBoards, Rivals
from wordle_xl.solver.policy import Policy

SEQUENCE = Game(words="classic", boards=4, variant="sequence")


def after(answers, *guesses, start=SEQUENCE):
    for guess in guesses:
        start = autoplay.reply(start, guess, answers)
    return start


@given(st.lists(st.tuples(st.integers(0, 3), st.integers(0, 2), st.integers(0, 1)), min_size=1, max_size=20))
def test_rivals_are_the_earlier_words_with_the_same_label_and_marks(words):
    table = np.array(words)
    rivals = Rivals.of(np.arange(len(words)), table[:, 0])
    found = dict(zip(rivals.words.tolist(), rivals.left(table[:, 1:].astype(np.uint8)).tolist(), strict=True))
    for at, word in enumerate(words):
        alike = [other for other in words[:at] if other[0] == word[0]]
        assert found.get(at, [0, 0]) == [sum(other[g] == word[g] for other in alike) for g in (1, 2)]


def test_misses_on_the_next_board_equal_a_plain_count():
    game = after(["crane", "moist", "pluck", "fjord"], "tarse", "colin", "dumpy")
    assert game.words.spell(game.candidates) == ["crane"]  # so it is sure to be played before that board
    hidden, answers = (
        HiddenBoards(game.words, ["tarse", "colin", "dumpy"], game.candidates, 3, 1),
        game.words.spell(game.words.common),
    )
    for guess in ("moult", "zzzzz"):
        sizes = Counter(
            tuple(plain.mark(g, word) for g in ("tarse", "colin", "dumpy", "crane", guess))
            for word in answers
        )
        on_next, on_all, _ = hidden.misses([guess])[:, 0]
        assert on_next == pytest.approx(1 - len(sizes) / len(answers), abs=1e-4)
        assert on_next < on_all < 3 * on_next
    rough = hidden.rough_misses(2000)[game.words.index("moult")]
    assert rough == pytest.approx(hidden.misses(["moult"])[1, 0], abs=0.05)


@pytest.mark.parametrize("guesses", [("tarse",), ("tarse", "hatch"), ("tarse", "hatch", "moist")])
def test_the_choice_never_depends_on_a_hidden_board(guesses):
    """Not even on one that an earlier guess has solved, nor on whether its marks are there at all."""
    hidden = [("pluck", "fjord"), ("moist", "mummy"), ("river", "moist")]
    games = [after(["hatch", "wound", *rest], *guesses) for rest in hidden]
    games.append(SEQUENCE.restarted((row.guess, row.marks[: 4 - games[0].hidden]) for row in games[0].rows))
    assert len({game.rows for game in games}) == 4
    first, *others = (advise(game, consider=["moist"]) for game in games)
    assert all(advice == first for advice in others)
    assert {Policy().choose(game) for game in games} == {first.word}


def test_a_guess_informs_the_hidden_boards_too():
    answers = ["stare", "moist", "pluck", "fjord", "wound", "river", "gauze", "mummy"]
    rows = ("sware", "scare", "spare")
    alone = advise(after(answers[:1], *rows, start=Game(words="classic", turns=20)), top=1)
    game = after(answers, *rows, start=SEQUENCE.restarted(boards=8, turns=20))
    advice = advise(game, consider=[alone.word])
    assert len(set(advice.word) - set("".join(rows))) >= 4
    assert advice.considered[0].expected >= advice.suggestions[0].expected


def test_the_estimate_falls_by_one_after_a_guess_that_is_sure_to_name_the_answer():
    games = [[answer, "wound", "river", "gauze"] for answer in ("genre", "rinse", "snore")]
    before = advise(after(games[0], "carne"), consider=["spilt"]).considered[0].expected
    known = [advise(after(answers, "carne", "spilt")).suggestions[0].expected for answers in games]
    assert 1 + np.mean(known) == pytest.approx(before, abs=0.08)


def test_with_no_turn_to_spare_only_a_candidate_can_win():
    game = after(["hatch", "wound", "river", "gauze"], "tarse", "colin", start=SEQUENCE.restarted(turns=6))
    ranking = Policy().rank(game, top=1, consider=["dumpy"])
    assert game.words.index(ranking.words[0]) in game.candidates
    assert ranking.wins["dumpy"] < 0.01 and ranking.wins[ranking.words[0]] > 0.03


@pytest.mark.parametrize(("boards", "mode"), [(2, "strict"), (4, "hard"), (8, "normal"), (32, "normal")])
def test_whole_games_are_won_in_time(boards, mode):
    start = Game(boards=boards, mode=mode, variant="sequence")
    (answers,) = schedule.seeded(start, 1, seed=5).games
    game = autoplay.play(answers, start, Policy())
    assert game.turns_left >= 0 and not game.warnings()


@pytest.mark.parametrize("answers", [["aab"], ["aab", "abc", "cba"], [f"{c}at" for c in "bcfhmprsv"]])
def test_tiny_lists_and_repeated_answers(answers):
    start = Game(words=WordList(answers), boards=3, variant="sequence")
    assert advise(start, consider=["zzz"]).suggestions[0].expected >= 1
    assert autoplay.play([answers[-1], answers[0], answers[-1]], start, Policy()).turns_used <= len(answers)
