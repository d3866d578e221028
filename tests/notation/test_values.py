import pytest

from wordle_xl import WordleError
from wordle_xl.notation.values import read_marks, read_word
from wordle_xl.support.wording import capitals


@pytest.mark.parametrize(
    ("typed", "word"),
    [
        ("CrAnE", "crane"),
        (" crane\u00a0", "crane"),
        ("c r a n e", "crane"),
        ("\ufeffcra\u200bne\t", "crane"),
        ("ＣＲＡＮＥ", "crane"),
        (False, "false"),
        ("HO\u0308HLE", "höhle"),
        ("ΛΟΓΟΣ", "λογοσ"),
        ("λογος", "λογοσ"),
        ("किताब", "किताब"),
    ],
)
def test_words(typed, word):
    assert read_word(typed, 5) == word
    assert read_word(capitals(word)) == word


@pytest.mark.parametrize(
    "typed",
    [
        "00120",
        120,
        120.0,
        " 0 0 1 2 0\u00a0",
        "００１２０",
        "BBYGB",
        "xxygx",
        "RRYGR",
        "..yg.",
        "__YG_",
        "--yg-",
        "—yg–",
        "⬛⬛🟨🟩⬛",
        "⬜\ufe0f⬜\ufe0f🟨🟩⬜\ufe0f",
        "⬛⬛🟦🟧⬛",
        ":black_large_square::white_large_square::yellow_square::green_square::black_large_square:",
        ":black_large_square: :black_large_square: :large_yellow_square: :large_green_square: ⬛",
    ],
)
def test_marks(typed):
    assert read_marks(typed, 5) == "00120"


def test_zero_and_an_ellipsis():
    assert read_marks(0.0, 5) == "00000"
    assert read_marks("…gy", 5) == "00021"


@pytest.mark.parametrize(
    ("read", "typed", "message"),
    [
        (read_word, "cr4ne", "'4' in 'cr4ne' is not a letter"),
        (read_word, "=1+1", "'=' in '=1\\+1' is not a letter"),
        (read_word, "#N/A", "the error #N/A"),
        (read_marks, "#DIV/0!", "the error #DIV/0!"),
        (read_marks, "120", "3 marks, not 5"),
        (read_marks, 1.5, "'1.5' is not a mark"),
        (read_marks, -120, "'-120' is not a mark"),
        (read_marks, True, "is not a mark"),
    ],
)
def test_refusals(read, typed, message):
    with pytest.raises(WordleError, match=message):
        read(typed, 5)


def test_capitals_keep_a_letter_a_tile():
    assert capitals("grüße") == "GRÜßE"
