"""The fitted value and the openers are what the solver's own games give."""

import numpy as np
import pytest

from scripts.boards import opener_search, training
from scripts.boards.fitting import fit
from wordle_xl import Game, WordList, advise
from wordle_xl.solver.many_boards import stored_openers, value


def test_a_fresh_fit_to_a_few_games_agrees_with_the_stored_one():
    moves = list(training.moves({2: 25, 4: 25, 8: 5}, value.fitted(), seed=7))
    stored, fresh = (
        np.array([value.waste(before, coefficients).mean() for before, _ in moves])
        for coefficients in (value.fitted(), fit(moves))
    )
    assert stored.std() > 0.4
    assert abs(np.mean(stored - fresh)) < 0.05 and np.std(stored - fresh) < 0.1


@pytest.mark.parametrize("name", ["nyt", "classic", "original"])
def test_the_default_opener_is_the_best_stored(name):
    for boards in (2, 3, 32):
        stored = stored_openers.stored_openers(Game(words=name, boards=boards))
        assert advise(Game(words=name, boards=boards), top=1).word == min(stored, key=stored.get)
        assert boards + 1.5 < min(stored.values()) < boards + 4.5


def test_a_changed_list_has_no_stored_openers():
    assert not stored_openers.stored_openers(
        Game(words=WordList.load("classic").adjusted(past=["crane"]), boards=4)
    )


def test_a_sample_of_the_opener_search_agrees_with_the_stored_figures(monkeypatch):
    start = Game(words="classic", boards=4)
    stored = stored_openers.stored_openers(start)
    assert set(stored) < set(opener_search.contenders(start.words))
    monkeypatch.setattr(opener_search, "STAGES", 1)
    for opener, expected in opener_search.compare(start, [*stored][:2], 25).items():
        assert expected == pytest.approx(stored[opener], abs=0.05)
