"""Rows of a game kept as a table: a header that names the guesses and their marks, then a line per turn."""

import re

from wordle_xl.notation.tables import MOST_HEADING_LINES, split_cells

GUESS_COLUMN = re.compile(r"(my )?(guess(es)?|words?)", re.IGNORECASE)
MARKS_COLUMN = re.compile(
    r"(marks?|results?|feedback|patterns?|colou?rs?|clues?|hints?|tiles|response|board|puzzle(?=.*\d))"
    r"[ _]?\d*",
    re.IGNORECASE,
)


def typed_rows(text: str, length: int) -> tuple[str, list[str]]:
    """The rows under such a header as they would be typed, and what is left out; other text as it is."""
    lines = [line for line in text.splitlines() if line.strip(' \t,;|"-')]
    for index, header in enumerate(lines[:MOST_HEADING_LINES]):
        if re.search(r"[\t,;|]", header):
            names, *rows = split_cells(lines[index:])
        else:
            names, *rows = (line.split() for line in [re.sub(r" (?=\d)", "", header), *lines[index + 1 :]])
        guesses = [column for column, name in enumerate(names) if GUESS_COLUMN.fullmatch(name)]
        marks = [column for column, name in enumerate(names) if MARKS_COLUMN.fullmatch(name)]
        if rows and len(guesses) == 1 and marks:
            kept = guesses + marks
            if len(names) - 1 in kept:  # what spills past the header belongs to its last column
                kept += range(len(names), max(map(len, rows)))
            typed = (
                " ".join(_cell(row[column], length) for column in kept if column < len(row)) for row in rows
            )
            others = [name for column, name in enumerate(names) if name and column not in kept]
            return "\n".join(typed), [*lines[:index], *others]
        if re.search(rf"[012byg⬛⬜🟨🟩]{{{length}}}", header, re.IGNORECASE):
            break  # a row, so no header can follow
    return text, []


def _cell(text: str, length: int) -> str:
    """A spreadsheet saves the marks 00120 as 120."""
    return text.zfill(length) if text.isdigit() else text
