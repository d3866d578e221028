"""Rows of a game kept as a table: a header that names the guesses and their marks, then a line per turn."""

import re

from wordle_xl.notation.typed import resembles_marks
from wordle_xl.notation.values import MARK_SYMBOLS, MOST_HEADING_LINES, is_word

GUESS_COLUMN = re.compile(r"(my )?(guess(es)?|words?)|wort|woord|mot|palabra|palavra|parola", re.IGNORECASE)
MARKS_COLUMN = re.compile(
    r"(marks?|results?|feedback|patterns?|colou?rs?|clues?|hints?|tiles?|response|board|puzzle(?=.*\d))"
    r"[ _]?\d*",
    re.IGNORECASE,
)


def typed_rows(text: str, length: int) -> tuple[str, list[str]]:
    """The rows under such a header as they would be typed, and what is left out; other text as it is."""
    lines = [line for line in text.splitlines() if line.strip(' \t,;:|"-')]
    for index, header in enumerate(lines[:MOST_HEADING_LINES]):
        if re.search(rf"[012byg._⬛⬜🟨🟩]{{{length}}}", header.lower()):
            break  # a row, so no header can follow
        if not GUESS_COLUMN.search(header):
            continue
        if re.search(r"[\t,;|]", header):
            from wordle_xl.notation.tables import split_cells

            names, *rows = split_cells(lines[index:])
        else:
            names, *rows = (line.split() for line in [re.sub(r" (?=\d)", "", header), *lines[index + 1 :]])
        guesses = [column for column, name in enumerate(names) if GUESS_COLUMN.fullmatch(name)]
        marks = _marks_columns(names, rows[0], length) if rows and len(guesses) == 1 else []
        if marks and any(_is_turn(row, guesses[0], marks[0]) for row in rows):
            if len(names) - 1 in marks:  # what spills past the header belongs to its last column
                marks += range(len(names), max(map(len, rows)))
            typed = [_typed(row, guesses[0], marks, length) for row in rows]
            others = [name for column, name in enumerate(names) if name and column not in guesses + marks]
            return "\n".join(typed), [*lines[:index], *others]
    return text, []


def _marks_columns(names: list[str], first_row: list[str], length: int) -> list[int]:
    """Those that are named as marks; or else, if this is no typed row, those that hold a row of marks."""
    if named := [column for column, name in enumerate(names) if MARKS_COLUMN.fullmatch(name)]:
        return named
    if len(names) != len(first_row) or any(set(name.lower()) <= MARK_SYMBOLS.keys() for name in names):
        return []
    marks = [column for column, cell in enumerate(first_row) if set(cell.lower()) <= MARK_SYMBOLS.keys()]
    return [column for column in marks if len(first_row[column]) == length]


def _is_turn(row: list[str], guess: int, marks: int) -> bool:
    """Whether it has a word and marks in these columns. GUESS and BOARD above a grid are mere guesses."""
    word, colours = ("".join(row[column : column + 1]).lower() for column in (guess, marks))
    return is_word(word) and not set(word) <= MARK_SYMBOLS.keys() and resembles_marks(colours)


def _typed(row: list[str], guess: int, marks: list[int], length: int) -> str:
    """One row. A spreadsheet saves the marks 00120 as 120, unless it has a cell for each tile."""
    groups = [row[column] for column in marks if column < len(row)]
    if [len(group) for group in groups] != [1] * length:
        groups = [group.zfill(length) if group.isdigit() else group for group in groups]
    return " ".join([*row[guess : guess + 1], *groups])
