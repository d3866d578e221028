from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordle_xl import WordleError, mark
from wordle_xl.game.marks import Spellings, decode, encode

SCORERS = {
    "plain": mark,
    "many answers": lambda guess, answer: decode(Spellings([answer]).marks_of(guess)[0], len(guess)),
    "many guesses": lambda guess, answer: decode(Spellings([guess]).table([answer])[0, 0], len(guess)),
}


@pytest.mark.parametrize("scorer", SCORERS)
@pytest.mark.parametrize(
    ("guess", "answer", "marks"),
    [
        ("trawl", "weary", "01210"),
        ("twist", "draft", "00002"),
        ("nanny", "glean", "11000"),
        ("queen", "quake", "22100"),
        ("geese", "those", "00022"),
        ("added", "dread", "11012"),
        ("error", "elder", "20002"),
        ("sease", "essay", "11110"),
        ("höhle", "hohle", "20222"),
        ("strawberry", "strawberry", "2222222222"),
    ],
)
def test_known_marks(scorer, guess, answer, marks):
    assert SCORERS[scorer](guess, answer) == marks


@given(st.integers(3, 10).flatmap(lambda n: st.lists(st.text("abñя", min_size=n, max_size=n), min_size=1)))
def test_vectorised_marks_equal_plain_ones(words):
    spellings = Spellings(words)
    plain = [[encode(mark(guess, answer)) for guess in words] for answer in words]
    assert spellings.table(words).tolist() == plain
    assert np.transpose([spellings.marks_of(guess) for guess in words]).tolist() == plain


def test_codes_sort_as_marks_read_from_the_left():
    every = ["".join(digits) for digits in product("012", repeat=5)]
    assert [decode(code, 5) for code in range(243)] == every
    assert [encode(marks) for marks in every] == list(range(243))


def test_mark_cleans_its_input():
    assert mark(" TRAWL", "Weary\n") == "01210"
    with pytest.raises(WordleError, match="4 letters, not 5"):
        mark("tram", "weary")
