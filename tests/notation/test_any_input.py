"""Whatever is typed, pasted or saved gives a game or our own error."""

from hypothesis import given, settings
from hypothesis import strategies as st

from wordle_xl import Game, WordleError, WordList, advise
from wordle_xl.notation.grid import read_grid
from wordle_xl.notation.text import read_entry, read_text

WORDS = WordList(["crane", "crank", "false", "moist", "sloth"])
PIECES = [
    *WORDS.words,
    *"012gy-.,=; \n\t⬛🟩\u20e3\ud800",
    "00000",
    "22222",
    "🟩" * 5,
    "\n\n",
    "Wordle 1 3/6",
    "#N/A",
]
TEXT = st.text() | st.lists(st.sampled_from(PIECES), max_size=16).map("".join)
CELL = st.one_of(
    st.none(),
    st.sampled_from(PIECES),
    TEXT,
    st.booleans(),
    st.integers(),
    st.floats(),
    st.datetimes(),
    st.binary(),
)
BLOCK = st.lists(st.lists(CELL, min_size=1, max_size=1) | st.lists(CELL, min_size=5, max_size=5), max_size=3)


def assert_game_or_our_error(make_game):
    try:
        game = make_game()
    except WordleError as error:
        assert str(error).isprintable() and str(error).endswith(".")
    else:
        assert game.won or advise(game, strategy="entropy").word in game.words


@settings(max_examples=600)
@given(TEXT | CELL)
def test_any_text(value):
    assert_game_or_our_error(lambda: Game(read_text(value, length=5).rows, words=WORDS))
    entry = {"length": 5, "solved": [False], "pending": "crane", "number": 1}
    assert_game_or_our_error(lambda: Game(read_entry(value, **entry), words=WORDS))


@settings(max_examples=200)
@given(BLOCK, st.lists(BLOCK, min_size=1, max_size=2))
def test_any_cells(letters, boards):
    assert_game_or_our_error(lambda: Game(read_grid(letters, boards, length=5).rows, words=WORDS))


@settings(max_examples=300)
@given(
    st.binary() | TEXT.map(lambda text: text.encode(errors="replace")) | st.binary().map(b"PK\3\4".__add__)
)
def test_any_word_file(tmp_path_factory, data):
    path = tmp_path_factory.getbasetemp() / "any.txt"
    path.write_bytes(data)
    assert_game_or_our_error(lambda: Game(words=path))
