import pytest

from wordle_xl import Game, WordleError, WordList, mark
from wordle_xl.analysis.review import review
from wordle_xl.notation.text import read_text
from wordle_xl.solver import strategies

ATCH = WordList([first + "atch" for first in "bhlmp"], guesses=["blimp", "plumb", "fuzzy"])


def played(guesses, *answers, words=ATCH, **options):
    rows = [(guess, [mark(guess, answer) for answer in answers]) for guess in guesses.split()]
    return Game(rows, words=words, **options)


def test_cost_skill_and_luck_worked_out_by_hand():
    # BLIMP always wins in 2. BATCH wins at once or else needs BLIMP: (1 + 4 × 3) / 5.
    first, second, third = review(played("batch blimp match", "match")).turns
    assert (first.before, first.after, first.best, first.skill, first.luck) == (5, 4, "blimp", 40, 40)
    assert first.cost == pytest.approx(0.6)
    assert (second.after, second.cost, second.skill, second.luck) == (1, 0, 100, 50)
    assert (third.after, third.skill, third.luck) == (0, 100, None)


@pytest.mark.parametrize("guess", ["blimp", "plumb"])
def test_equally_good_guesses_score_the_same(guess):
    (turn,) = review(played(guess, "match")).turns
    assert (turn.best, turn.cost, turn.skill) == (guess, 0, 100)


def test_a_wasted_turn_costs_one_guess():
    (turn,) = review(played("fuzzy", "match")).turns
    assert (turn.cost, turn.skill, turn.luck) == (1, 0, None)


def test_a_guess_that_risks_the_game_is_not_as_good_as_a_safe_one():
    result = review(
        played("batch", "batch", words=WordList(["batch", "hatch", "latch"], guesses=["blimp"]), turns=2)
    )
    (turn,) = result.turns
    assert (turn.best, turn.cost, turn.skill, turn.risk) == ("blimp", 0, 67, pytest.approx(1 / 3))
    assert "BATCH added 33.3% to the chance of running out of turns." in result.summary


def test_without_a_search_skill_compares_bits(monkeypatch):
    monkeypatch.setitem(strategies.REGISTRY, "best", strategies.REGISTRY["entropy"])
    result = review(played("batch", "match"))
    assert (result.turns[0].cost, result.skill) == (None, 31)  # 0.722 of 2.322 bits
    assert any("compares your guess's bits" in line for line in result.summary)


@pytest.mark.parametrize(
    ("guesses", "options", "result", "title"),
    [
        ("batch match", {}, "Solved in 2 guesses.", "Wordle 2/6"),
        ("batch match", {"mode": "hard"}, "Solved in 2 guesses.", "Wordle 2/6*"),
        ("batch", {}, "Unfinished after 1 guess.", "Wordle"),
        ("batch hatch", {"turns": 2}, "Lost after 2 turns.", "Wordle X/2"),
        ("batch match", {"turns": 1}, "Lost after 1 turn, and solved in 2 guesses.", "Wordle X/1"),
    ],
)
def test_results(guesses, options, result, title):
    found = review(played(guesses, "match", **options))
    assert found.summary[0].startswith(result) and found.share()[0] == title


def test_the_share_grid():
    result = review(played("blimp match", "match"))
    assert result.share() == ("Wordle 2/6", "", "⬜⬜⬜🟨⬜", "🟩🟩🟩🟩🟩")
    assert result.share(high_contrast=True)[2:] == ("⬜⬜⬜🟦⬜", "🟧🟧🟧🟧🟧")


def test_several_boards_and_their_grid_reads_back():
    guesses = "batch blimp latch patch match"
    game = played(guesses, "batch", "match", "latch", "patch")
    result = review(game)
    assert [(turn.before, turn.after) for turn in result.turns] == [(20, 12), (12, 3), (3, 2), (2, 1), (1, 0)]
    assert [turn.skill for turn in result.turns[2:]] == [100] * 3
    assert read_text("\n".join([*result.share(), guesses]), length=5).rows == game.rows


def test_words_from_outside_the_list():
    result = review(played("climb watch", "watch", words=WordList(["hatch", "patch"])))
    assert result.turns[-1].after == 0
    assert "Row 2: WATCH is not in the word list; its marks still count." in result.summary


def test_nothing_to_review():
    with pytest.raises(WordleError, match="nothing to review"):
        review(Game(words=ATCH))
