"""The public face: its names, and the examples in its docstrings."""

import doctest
import inspect

import pytest

import wordle_xl
from wordle_xl import Game, WordList

DOCUMENTED = [
    *(getattr(wordle_xl, name) for name in wordle_xl.__all__ if name != "WordleError"),
    *(Game.play, Game.fill, WordList.load, WordList.adjusted),
]


@pytest.mark.parametrize("thing", DOCUMENTED, ids=lambda thing: thing.__qualname__)
def test_the_docstring_explains_each_argument_and_its_example_runs(thing):
    text = inspect.getdoc(thing)
    arguments = inspect.signature(thing).parameters.keys() - {"self", "facts"}  # facts are internal
    assert [name for name in arguments if f"{name}:" not in text] == []
    example = doctest.DocTestParser().get_doctest(text, dict(vars(wordle_xl)), thing.__name__, None, 0)
    assert example.examples and doctest.DocTestRunner().run(example).failed == 0


def test_the_released_keywords_remain():
    policy = {"strategy", "opener", "effort", "seed", "candidates_from", "commonest_from"}
    game = {"words", "guesses", "fold_accents", "boards", "turns", "mode"}
    assert policy | {"top", "consider", "progress"} <= inspect.signature(wordle_xl.advise).parameters.keys()
    assert policy | game <= inspect.signature(wordle_xl.build_workbook).parameters.keys()
