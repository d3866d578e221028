"""Answers differ between boards."""

import math
from collections import Counter

import pytest
from hypothesis import given, settings

from tests.solver.many_boards import plain
from wordle_xl import Game, WordList, advise
from wordle_xl.analysis import autoplay
from wordle_xl.solver.facts import RepeatedAnswer
from wordle_xl.solver.policy import Policy

OIST = WordList(["foist", "joist", "moist", "hoist"])
NEAR = "02222"


@settings(max_examples=40)
@given(plain.positions())
def test_chances_equal_counting_every_scenario(game):
    weight = dict(zip(game.words.words, game.words.weights.tolist(), strict=True))
    masses, whole = Counter(), 0
    for answers in plain.scenarios(plain.boards_of(game)):
        whole += (mass := math.prod(map(weight.get, answers)))
        masses.update(dict.fromkeys([*answers, *enumerate(answers)], mass))
    advice = advise(game, strategy="entropy", consider=weight)
    assert [each.chance for each in advice.considered] == pytest.approx([masses[w] / whole for w in weight])
    for number, board in enumerate(advice.boards):
        assert board.chances == pytest.approx([masses[number, word] / whole for word in board.candidates])


@pytest.mark.parametrize("strategy", ["best", "entropy", "tiles"])
def test_two_boards_with_the_same_two_words_have_one_each(strategy):
    advice = advise(Game([("hoist", [NEAR] * 2), ("moist", [NEAR] * 2)], words=OIST), strategy=strategy)
    assert advice.suggestions[0].chance == 1 and advice.boards[0].chances == (0.5, 0.5)
    assert RepeatedAnswer() not in advice.facts
    if strategy == "best":
        assert advice.suggestions[0].expected == 2 and advice.proven
        assert "answers differ" in advice.notes[-1]


@pytest.mark.parametrize(
    ("guesses", "boards", "proven"), [(["hoist", "joist", "foist"], 2, True), (["hoist", "joist"], 3, False)]
)
def test_marks_that_only_a_repeat_explains_are_solved_with_a_note(guesses, boards, proven):
    game = Game([(guess, [NEAR] * boards) for guess in guesses], words=OIST)
    advice = advise(game)
    assert advice.word in ("foist", "moist") and advice.proven == proven
    assert "need two boards to have the same answer" in advice.notes[0]
    end = autoplay.play(["moist"] * boards, game, Policy())
    assert end.turns_used == 4 and RepeatedAnswer() in advise(end).facts


def test_a_rare_word_can_explain_two_boards_with_one_likely_word():
    game = Game([("moist", [NEAR] * 2), ("hoist", [NEAR] * 2), ("joist", [NEAR] * 2)])
    advice = advise(game)
    assert (advice.word, advice.boards[0].count) == ("foist", 1) and advice.boards[0].rare
    assert RepeatedAnswer() not in advice.facts
