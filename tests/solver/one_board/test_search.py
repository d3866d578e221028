from unittest.mock import patch

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from tests.solver.one_board.plain import games, plain_scores, trap_games, useful_guesses
from wordle_xl import Game, WordList
from wordle_xl.solver.one_board import search as module
from wordle_xl.solver.one_board.problem import Problem
from wordle_xl.solver.one_board.search import OutOfWork, TooLarge, searching
from wordle_xl.solver.one_board.workspace import NO_LIMIT


def dominance(on):
    return patch.object(module, "DOMINANCE_FROM", 0 if on else 10**6)


@settings(max_examples=300)
@given(games() | trap_games(), st.booleans())
def test_every_cost_is_that_of_brute_force(game, drop_dominated):
    assume(truth := plain_scores(game, useful_guesses(game)))
    problem = Problem(game)
    with dominance(drop_dominated), searching(problem) as search:
        assert problem.score(search.least_cost()) == min(truth.values())
        assert {word: problem.score(search.cost(game.words.index(word))) for word in truth} == truth


@settings(max_examples=12)
@given(games(most_answers=9, most_guesses=200))
def test_guesses_that_fill_several_blocks_give_the_least_cost_of_brute_force(game):
    problem = Problem(game)
    with dominance(True), searching(problem) as search:
        least = problem.score(search.least_cost())
    assert least == min(plain_scores(game, game.words.spell(game.legal)).values())


@given(games(most_answers=30), st.booleans(), st.integers(-2, 2))
def test_a_limit_gives_the_cost_below_it_and_a_true_bound_otherwise(game, drop_dominated, margin):
    with dominance(drop_dominated), searching(Problem(game)) as search:
        least = search.least_cost()
        costs = [search.cost(guess) for guess in game.legal]
        assert all(search.bounds() <= costs)
    with dominance(drop_dominated), searching(Problem(game)) as search:
        assert min(least, least + margin) <= search.least_cost(least + margin) <= least
        assert search.least_cost() == least


@pytest.mark.parametrize("mode", ["normal", "hard"])
@pytest.mark.parametrize("words", ["classic", "nyt"])
def test_dominance_on_a_real_list_drops_many_guesses_and_changes_no_cost(words, mode):
    problem = Problem(Game([("tarse", "00000")], words=words, mode=mode))
    with searching(problem) as search:
        least, kept = search.least_cost(), len(set(search.dominators))
    with dominance(False), searching(problem) as search:
        assert search.least_cost() == least
    assert kept < 11_000


def test_a_search_that_ran_out_of_work_can_go_on():
    problem = Problem(Game([("tarse", "00101")], words="classic"))
    with searching(problem) as search:
        for work in range(1, 3_000_000, 300_000):
            search.allow(work)
            with pytest.raises(OutOfWork):
                search.least_cost()
        search.allow(NO_LIMIT)
        assert search.least_cost() == 327


@given(games(most_answers=30))
def test_a_narrow_search_never_understates_a_cost_nor_misleads_a_full_one(game):
    with searching(Problem(game)) as search:
        least = search.least_cost()
    with searching(Problem(game)) as search:
        assert all(search.cost(guess, breadth=1) >= least for guess in game.legal)
        assert search.least_cost() == least


def test_two_searches_can_be_open_at_once():
    first, second = (Problem(Game([("tarse", marks)], words="classic")) for marks in ("00101", "00000"))
    with searching(first) as one, searching(second) as other:
        assert (one.least_cost(), other.least_cost()) == (327, 630)


def test_marks_too_varied_for_a_byte_are_refused():
    random = np.random.default_rng(0)
    words = WordList({"".join(random.choice(list("abcdefghijkl"), 10)) for _ in range(400)})
    with pytest.raises(TooLarge, match="too many to search"), searching(Problem(Game(words=words))):
        pass
