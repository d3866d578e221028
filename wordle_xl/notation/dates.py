"""Dates as people type them and cells hold them, and the day that each Wordle's number stands for."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, timedelta
from itertools import pairwise

from wordle_xl.support.errors import WordleError
from wordle_xl.support.wording import quoted

FIRST_WORDLE = date(2021, 6, 19)  # number 0
MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")

_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b\.?"
)
_DAY = r"\d\d?(?:st|nd|rd|th)?"
DATE = re.compile(
    rf"""\b(?:
        \d{{4}}[-/.]\d\d?[-/.]\d\d? | \d\d?[-/.]\d\d?[-/.](?:\d{{4}}|\d\d)
        | {_MONTH}\s+{_DAY}[,\s]+20\d\d | {_DAY}[-\s]+{_MONTH}(?:[-,\s]+20|-)\d\d
    )(?!\d)(?:[T\s]\d\d?:\d\d(?::\d\d)?(?:\s?[ap]m\b|Z)?)?""",
    re.IGNORECASE | re.VERBOSE,
)


def wordle_day(number: int) -> date:
    """The day of the Wordle with this number."""
    return FIRST_WORDLE + timedelta(number)


def wordle_number(day: date) -> int:
    """The number of this day's Wordle."""
    return (day - FIRST_WORDLE).days


def day_comes_first(texts: Sequence[str]) -> bool | None:
    """Whether 03/04/2025 is in April, to judge by all these dates; None if they do not tell.

    One order may give no real dates, or only one order may give a run of days that follow each other.
    """
    runs = {}
    for day_first in (True, False):
        with suppress(WordleError):
            days = [read_date(text, day_first) for text in texts]
            runs[day_first] = sum(abs((one - two).days) == 1 for one, two in pairwise(days))
    if not runs or runs.get(True) == runs.get(False):
        return None
    return max(runs, key=runs.__getitem__)


def read_date(text: str, day_first: bool | None = None) -> date:
    """The day that a match of DATE names. `day_first` says how to read 03/04/2025."""
    numbers = re.findall(r"\d+", text)
    first, second = int(numbers[0]), int(numbers[1])
    if name := re.search(_MONTH, text.lower()):
        year, month, day = second, MONTHS.index(name[0][:3]) + 1, first
    elif len(numbers[0]) == 4:
        year, month, day = first, second, int(numbers[2])
    elif day_first is None and first != second and max(first, second) <= 12:
        raise WordleError(f"the date {quoted(text)} can be read two ways: write it as year-month-day.")
    else:
        day_first = first > 12 if day_first is None else day_first
        year, (day, month) = int(numbers[2]), (first, second) if day_first else (second, first)
    try:
        return date(year if year >= 100 else 2000 + year, month, day)
    except ValueError:
        raise WordleError(f"{quoted(text)} is not a day of the calendar.") from None
