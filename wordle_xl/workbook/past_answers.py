"""The words that users keep on the sheet Words. A past answer may have its day in front: 2021-06-19 CIGAR."""

import re
from collections.abc import Iterable, Iterator

from wordle_xl.analysis import past
from wordle_xl.notation import dates
from wordle_xl.notation.past_files import PastAnswer
from wordle_xl.notation.values import clean_text
from wordle_xl.notation.word_files import WORD_COLUMN
from wordle_xl.notation.word_list import WordList
from wordle_xl.support.errors import at
from wordle_xl.support.wording import capitals
from wordle_xl.workbook import puzzle
from wordle_xl.workbook.cells import Cells, Value

PAST_ANSWERS = "PastAnswers"
FETCH_STATUS, FETCHED = "FetchStatus", "DaysFetched"  # what the button says, and its count between rounds
NAMES = (PAST_ANSWERS, *puzzle.NAMES)

MONTH = rf"({'|'.join(dates.MONTHS)})[a-z]*\.?"
DAY = r"\d\d?(st|nd|rd|th|\.)?"
SPELLED_DATE = re.compile(rf"\b({MONTH} {DAY}|{DAY} {MONTH}),? \d{{4}}\b:?")
WORD = re.compile(r"(?<![^\s,;])[^\s,;\d]+(?![^\s,;])")
ISO_DATE = re.compile(r"\b\d{4}-\d\d-\d\d\b")


def words_in(column: list[Value], words: WordList, title: str) -> tuple[str, ...]:
    """The words in cells that may hold several, without the header, dates and numbers of a pasted list."""
    return tuple(answer.word for answer in _entries(column, words, title))


def read(cells: Cells, words: WordList) -> list[PastAnswer]:
    """The past answers, each with its day if the cell gives it as year-month-day."""
    return list(_entries(cells.column(PAST_ANSWERS), words, "Past answers"))


def write(cells: Cells, answers: Iterable[PastAnswer]) -> None:
    cells.write_column(PAST_ANSWERS, map(as_entry, answers))


def exchange(cells: Cells, old: str | None, new: str | None) -> None:
    """Take the entry `old` out, and put `new` in unless it is there. No other cell is written."""
    column = cells.column(PAST_ANSWERS)
    if old == new:
        return
    wanted = new if new not in column else None
    if old and old in column:
        cells.write_row(PAST_ANSWERS, column.index(old), [wanted])
    elif wanted:
        free = max((row for row, value in enumerate(column) if value is not None), default=-1) + 1
        if free < len(column):  # a full column is no reason to lose the record of the game
            cells.write_row(PAST_ANSWERS, free, [wanted])


def counting(cells: Cells, answers: Iterable[PastAnswer]) -> list[str]:
    """The words that are past for the game on the tiles."""
    return past.words_before(answers, puzzle.read(cells).wordle_day)


def as_entry(answer: PastAnswer) -> str:
    """The text of an answer's cell."""
    return past.as_line(answer._replace(word=capitals(answer.word)))


def _entries(column: list[Value], words: WordList, title: str) -> Iterator[PastAnswer]:
    may_be_header = True
    for row, value in enumerate(column, start=1):
        if value is None:
            continue
        with at(f"{title}, entry {row}"):
            text = clean_text(value)
            typed = WORD.findall(SPELLED_DATE.sub(" ", text))
            if not typed or (may_be_header and _is_header(typed, words.length)):
                continue
            written = ISO_DATE.search(text)
            day = dates.read_date(written[0]) if written and len(typed) == 1 else None
            found = [PastAnswer(words.read(word), day) for word in typed]
        may_be_header = False
        yield from found


def _is_header(found: list[str], length: int) -> bool:
    return any(map(WORD_COLUMN.fullmatch, found)) and any(len(word) != length for word in found)
