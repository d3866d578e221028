from collections import Counter
from math import log2
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.solver.one_board.plain import games, plain_scores, useful_guesses
from wordle_xl import Game, WordList, advise, mark
from wordle_xl.solver.one_board import search
from wordle_xl.solver.one_board.budget import WORK
from wordle_xl.solver.one_board.problem import Problem
from wordle_xl.solver.one_board.ranking import rank_guesses, score_guess

QUICK = WORK["quick"]


def after(guess, marks, **options):
    return Problem(Game([(guess, marks)], **{"words": "classic", **options}))


@settings(max_examples=120)
@given(games(), st.integers(1, 8), st.sampled_from([0, 1000]))
def test_the_top_guesses_are_those_of_brute_force(game, top, narrow_from):
    truth = plain_scores(game, useful_guesses(game) or game.words.spell(game.candidates))
    with patch.object(search, "NARROW_FROM", narrow_from):
        verdict = rank_guesses(Problem(game), QUICK, top)
        assert verdict.words[0] == rank_guesses(Problem(game), QUICK).words[0]
    assert verdict.proven
    assert verdict.scores == {word: truth[word] for word in verdict.words if word in truth}
    if len(game.candidates) > 2:
        assert list(verdict.scores.values()) == sorted(truth.values())[:top]
    else:
        assert verdict.scores[verdict.words[0]] == min(truth.values())


@given(games())
def test_any_word_is_scored_as_by_brute_force(game):
    truth = plain_scores(game, [*game.words.words[:4], "z" * game.words.length])
    assert {word: score_guess(Problem(game), word, QUICK) for word in truth} == truth


@given(games(most_answers=30), st.integers(0, 100_000))
def test_any_budget_gives_a_legal_guess_and_only_true_claims(game, work):
    position = Problem(game)
    verdict, full = rank_guesses(position, work, 3), rank_guesses(position, QUICK, 100)
    assert verdict.words[0] == rank_guesses(position, work).words[0]
    assert all(game.allows(word) for word in verdict.words)
    assert all(score >= full.scores[word] for word, score in verdict.scores.items())
    if verdict.proven:
        assert verdict.scores[verdict.words[0]] == min(full.scores.values())


@pytest.mark.parametrize("work", [0, 300_000, 3_000_000, 10_000_000])
def test_unproven_advice_is_no_worse_than_the_greedy_choice(work):
    position = after("adieu", "10000")
    verdict = rank_guesses(position, work)
    greedy = advise(position.game, strategy="entropy").word
    assert not verdict.proven
    assert score_guess(position, verdict.words[0], QUICK) <= score_guess(position, greedy, QUICK)


def test_a_verdict_does_not_depend_on_what_was_asked_before():
    position = after("adieu", "10000")
    first = rank_guesses(position, 20_000_000, 5)
    rank_guesses(position, QUICK, 5)
    assert rank_guesses(position, 20_000_000, 5) == first


def test_of_equally_good_guesses_the_one_that_splits_the_rare_words_is_played():
    game = Game([("tarse", "01000"), ("colin", "01001")])
    verdict = rank_guesses(Problem(game), QUICK, 15)
    tied = [word for word in verdict.words if verdict.scores[word] == verdict.scores[verdict.words[0]]]
    fitting = game.words.spell(game.candidates) + game.words.spell(game.boards[0].rare)
    bits_left = [sum(n * log2(n) for n in Counter(mark(word, a) for a in fitting).values()) for word in tied]
    assert bits_left[0] == min(bits_left) < max(bits_left)


def test_weights_too_heavy_for_the_kernel_are_rounded():
    classic = Game([("tarse", "00000")], words="classic")
    answers = classic.words.spell(classic.candidates)
    words = WordList(answers, weights=range(999_000, 999_000 + len(answers)), guesses=classic.words.words)
    position = Problem(Game(words=words))
    verdict = rank_guesses(position, QUICK)
    assert position.rounded
    assert verdict.scores["godly"].guesses / position.weight == pytest.approx(630 / 226, abs=1e-3)


def test_a_long_search_reports_its_progress_to_the_end():
    reports = []
    with patch("wordle_xl.solver.one_board.budget.REPORT_EVERY", 10_000_000):
        rank_guesses(after("adieu", "10000"), QUICK, progress=lambda *report: reports.append(report))
    assert len(reports) > 2
    assert reports == sorted(reports)
    assert reports[-1] == ("Searching", 100, 100)
