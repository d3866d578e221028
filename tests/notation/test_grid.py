import pytest

from wordle_xl import WordleError
from wordle_xl.game.rows import Row
from wordle_xl.notation.grid import Entries, read_grid

EMPTY = [None] * 5
CRANE = Row("crane", ("00120",))


def read(letters, *boards):
    return read_grid(letters, boards, length=5)


@pytest.mark.parametrize(
    "letters",
    [list("CRANE"), ["c ", "\u00a0R", "ａ", "n", "E"], ["crane"], ["Crane", *EMPTY[1:]], ["crane", *"LATE"]],
)
@pytest.mark.parametrize(
    "marks",
    [[0.0, 0, 1.0, "2", "0"], list("⬛⬛🟨🟩⬛"), [120.0], ["00120"], [120, *EMPTY[1:]], list("--yg-")],
)
def test_a_row_is_a_cell_per_letter_or_all_in_the_first(letters, marks):
    assert read([letters], [marks]) == Entries((CRANE,))


def test_false_is_a_word():
    assert read([[False]], [[0.0]]).rows == (Row("false", ("00000",)),)


def test_empty_rows_are_passed_over_but_keep_their_numbers():
    (row,) = read([EMPTY, [" "] * 5, list("crane"), EMPTY], [EMPTY, EMPTY, list("00120")]).rows
    assert (row, row.number) == (CRANE, 3)


def test_a_last_row_without_marks_is_pending():
    assert read([["crane"], ["moist"]], [["00120"], [None]]) == Entries((CRANE,), Row("moist", (None,)))


def test_solved_boards_need_no_marks_and_stray_ones_are_ignored():
    entries = read([["crane"], ["moist"]], [["22222"], [0, None, 7, None, None]], [["00000"], ["00000"]])
    assert entries.rows[1] == Row("moist", (None, "00000"))


@pytest.mark.parametrize(
    ("letters", "marks", "message"),
    [
        (["c", "r", None, "n", "e"], EMPTY, "Row 2: the guess has only 4 of its 5 letters"),
        (list("cr4ne"), EMPTY, "Row 2: '4' in 'cr4ne' is not a letter"),
        (["c", "ra", None, "n", "e"], EMPTY, "Row 2: a tile holds 'RA'"),
        (["c", "#REF!", "a", "n", "e"], EMPTY, "Row 2: the cell holds the error #REF!"),
        (list("crane"), [1, None, None, None, None], "Board 2, row 2: only 1 of the 5 tiles"),
        (list("crane"), [0, 0, 3, 0, 0], "Board 2, row 2: '3' is not a mark"),
        (list("crane"), ["#N/A", *EMPTY[1:]], "Board 2, row 2: the cell holds the error #N/A"),
        (EMPTY, [0] * 5, "Board 2, row 2: there are marks but no guess"),
    ],
)
def test_mistakes_name_the_board_and_row(letters, marks, message):
    with pytest.raises(WordleError, match=message):
        read([EMPTY, letters], [], [EMPTY, marks])
