"""A file as lines of cells, be it text, CSV or .xlsx."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from wordle_xl.support import files
from wordle_xl.support.errors import WordleError

MOST_LINES = 200_000
MOST_COLUMNS = 64
DELIMITERS = "\t;|,"
COMMENT = re.compile(r"\s*(#(?!N/A|[A-Z/0]+[!?])|sep=.\s*$)")


class Line(NamedTuple):
    number: int
    cells: list[str]


def read_table(path: Path) -> list[Line]:
    """The lines that are neither empty nor comments, each with its number in the file."""
    data = files.read_bytes(path)
    try:
        rows = (
            _sheet_rows(data, path)
            if data.startswith(b"PK\3\4")
            else _text_rows(files.decode(data, path.name))
        )
        filled = (Line(number, cells) for number, cells in enumerate(rows, start=1) if any(cells))
        lines = list(islice(filled, MOST_LINES + 1))
    except csv.Error:
        raise WordleError(f"{path.name} has a line that is too long: put one word on each.") from None
    if len(lines) > MOST_LINES:
        raise WordleError(f"{path.name} has too many lines: the limit is 50,000 words.")
    if not lines:
        raise WordleError(f"{path.name} holds no words.")
    return lines


def _text_rows(text: str) -> Iterator[list[str]]:
    lines = [line.partition(" # ")[0] for line in text.rstrip("\x1a").splitlines()]
    sample = [line for line in lines[:200] if line.strip() and not COMMENT.match(line)]
    usual = (d for d in DELIMITERS if 2 * sum(d in line.strip() for line in sample) >= len(sample))
    delimiter = next(usual, "\t")
    for line in lines:
        cells = (
            []
            if COMMENT.match(line)
            else next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
        )
        yield [cell.strip().strip("\ufeff\u200b") for cell in cells]


def _sheet_rows(data: bytes, path: Path) -> Iterator[list[str]]:
    """The rows of the first sheet that has any."""
    import openpyxl

    try:
        files.check_unpacked_size(zipfile.ZipFile(io.BytesIO(data)), path.name)
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            for sheet in book.worksheets:
                sheet.reset_dimensions()
                values = islice(sheet.iter_rows(values_only=True), 2 * MOST_LINES)
                rows = [
                    ["" if cell is None else str(cell).strip() for cell in row[:MOST_COLUMNS]]
                    for row in values
                ]
                if any(map(any, rows)):
                    return iter(rows)
    except WordleError:
        raise
    except Exception:  # openpyxl lets through whatever a damaged part raises
        raise WordleError(f"{path.name} is damaged, or is not an .xlsx workbook.") from None
    return iter(())
