"""Reads a saved workbook, live or offline, with no spreadsheet program."""

import io
import re
import warnings
import zipfile
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from openpyxl.utils import column_index_from_string

from wordle_xl.solver.policy import Request
from wordle_xl.support import files
from wordle_xl.support.errors import WordleError, at
from wordle_xl.support.wording import listed
from wordle_xl.workbook import entry, settings, tiles
from wordle_xl.workbook.area import Area
from wordle_xl.workbook.cells import Block, Cells, Value, as_value

SUFFIXES = (".xlsm", ".xlsx", ".ods")
RECORD_NAMES = ("Interpreter", "XlwingsVersion", "BuiltFor")
OTHER_ENTRIES = ("HighContrast", "Secrets", "QuickEntry", "Paste", "LastSuggestion")
NAMES = (*settings.NAMES, *tiles.NAMES, *RECORD_NAMES, *OTHER_ENTRIES)
UNCALCULATED = "#UNCALCULATED!"  # stands for a formula that was saved without its result, as openpyxl does
MOST_CELLS = 200_000  # in one named range

Places = dict[str, tuple[str, Area]]  # the sheet and the cells of each name
Grid = dict[tuple[int, int], Value]  # a sheet's values, by row and column

# 'My sheet'!$B$2:$F$7 in .xlsx, and $'My sheet'.$B$2:.$F$7 in .ods
_ADDRESS = re.compile(
    r"\$?(?:'(?P<quoted>(?:[^']|'')+)'|(?P<bare>[^'!]+?))[!.]\$?(?P<left>[A-Z]+)\$?(?P<top>\d+)"
    r"(?::(?:.*\.)?\$?(?P<right>[A-Z]+)\$?(?P<bottom>\d+))?"
)
_OFFICE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{part}:1.0}}" for part in ("office", "table", "text")
)


@dataclass(frozen=True)
class Record:
    """What a workbook says of its making. An offline one has only its format."""

    interpreter: str | None
    xlwings_version: str | None
    target: str | None
    format_version: int


def read_workbook(path: Path, options: Mapping[str, Any] | None = None) -> Request:
    """The game as Solve would see it, under the workbook's settings except where `options` differ."""
    cells = read_cells(path)
    with at(path.name):
        entry.take_whole_game(cells)
        chosen = settings.read_settings(cells, options)
        entries = entry.with_quick_entry(cells, chosen, tiles.Tiles(cells, chosen).read())
        pending = tiles.typed_word(cells, entries)
        return Request(chosen.game(entries.rows), chosen.policy, pending)


def read_record(path: Path) -> Record:
    cells = read_cells(path)
    interpreter, xlwings_version, target = (str(cells[name] or "") or None for name in RECORD_NAMES)
    return Record(interpreter, xlwings_version, target, int(cells["FormatVersion"] or 0))


def read_cells(path: Path) -> Cells:
    """The cells that hold a workbook's entries and settings. Refuses any file that is not one of ours."""
    data = io.BytesIO(files.read_bytes(path))
    try:
        with zipfile.ZipFile(data) as archive, warnings.catch_warnings(action="ignore"):
            files.check_unpacked_size(archive, path.name)
            is_ods = "content.xml" in archive.namelist()
            places, grids = _read_ods(archive.read("content.xml")) if is_ods else _read_ooxml(data)
    except WordleError:
        raise
    except Exception:  # damage shows as whatever error the zip, XML or openpyxl code meets first
        raise WordleError(
            f"{path.name} is damaged, has a password, or is not an {listed(SUFFIXES, 'or')} workbook."
        ) from None

    def fetch(name: str) -> Block | None:
        if name not in places or places[name][0] not in grids:
            return None
        sheet, area = places[name]
        rows, columns = range(area.top, area.bottom + 1), range(area.left, area.right + 1)
        return [[grids[sheet].get((row, column)) for column in columns] for row in rows]

    cells = Cells(fetch)
    with at(path.name):
        cells.check_format()
    return cells


def _places(addresses: Mapping[str, str]) -> Places:
    """Where our names point. One whose cells were deleted is left out."""
    places = {}
    for name in NAMES:
        if found := _ADDRESS.fullmatch(addresses.get(name, "")):
            top, left = int(found["top"]), column_index_from_string(found["left"])
            bottom, right = (
                int(found["bottom"] or top),
                column_index_from_string(found["right"] or found["left"]),
            )
            area = Area(top, left, bottom - top + 1, right - left + 1)
            if area.height > 0 and 0 < area.height * area.width <= MOST_CELLS:
                places[name] = (found["bare"] or found["quoted"].replace("''", "'"), area)
    return places


def _extents(places: Places) -> dict[str, tuple[int, int]]:
    """For each sheet, the last row and column that matter."""
    extents: dict[str, tuple[int, int]] = {}
    for sheet, area in places.values():
        bottom, right = extents.get(sheet, (0, 0))
        extents[sheet] = max(bottom, area.bottom), max(right, area.right)
    return extents


def _read_ooxml(data: io.BytesIO) -> tuple[Places, dict[str, Grid]]:
    places, cells = _ooxml_cells(data, results=False)
    formulas = {key for key, cell in cells.items() if cell.data_type == "f"}
    if formulas:
        _, cells = _ooxml_cells(data, results=True)
    grids: dict[str, Grid] = {title: {} for title, _ in places.values()}
    for key, cell in cells.items():
        uncalculated = cell.value is None and cell.data_type == "n" and key in formulas
        grids[key[0]][key[1:]] = UNCALCULATED if uncalculated else as_value(cell.value)
    return places, grids


def _ooxml_cells(data: io.BytesIO, *, results: bool) -> tuple[Places, dict[tuple[str, int, int], Any]]:
    """The cells that have our names, by sheet, row and column: with their formulas, or else the results."""
    import openpyxl

    book = openpyxl.load_workbook(data, read_only=True, data_only=results, keep_links=False)
    places = _places({name: defined.attr_text for name, defined in book.defined_names.items()})
    places = {name: (title, area) for name, (title, area) in places.items() if title in book}
    sheets = {
        title: list(book[title].iter_rows(1, bottom, 1, right))
        for title, (bottom, right) in _extents(places).items()
    }
    return places, {
        (title, row, column): cell
        for title, area in places.values()
        for row, cells in enumerate(sheets[title][area.top - 1 : area.bottom], area.top)
        for column, cell in enumerate(cells[area.left - 1 : area.right], area.left)
    }


def _read_ods(content: bytes) -> tuple[Places, dict[str, Grid]]:
    root = ElementTree.fromstring(content)
    ranges = root.iter(f"{_TABLE}named-range")
    places = _places({r.get(f"{_TABLE}name", ""): r.get(f"{_TABLE}cell-range-address", "") for r in ranges})
    sheets = {sheet.get(f"{_TABLE}name"): sheet for sheet in root.iter(f"{_TABLE}table")}
    return places, {
        title: {
            (row, column): value
            for cells, rows in _repeated(sheets[title].iter(f"{_TABLE}table-row"), "rows", bottom)
            for cell, columns in _repeated(iter(cells), "columns", right)
            if (value := _ods_value(cell)) is not None
            for row in rows
            for column in columns
        }
        for title, (bottom, right) in _extents(places).items()
        if title in sheets
    }


def _repeated(
    elements: Iterator[ElementTree.Element], kind: str, last: int
) -> Iterator[tuple[ElementTree.Element, Collection[int]]]:
    """Each row or cell of an .ods file, with the numbers of all that it stands for, up to `last`."""
    start = 1
    for element in elements:
        end = start + int(element.get(f"{_TABLE}number-{kind}-repeated", 1))
        yield element, range(start, min(end, last + 1))
        start = end
        if start > last:
            return


def _ods_value(cell: ElementTree.Element) -> Value:
    if (number := cell.get(f"{_OFFICE}value")) is not None:
        return float(number)
    if (truth := cell.get(f"{_OFFICE}boolean-value")) is not None:
        return truth == "true"
    for space in cell.iter(f"{_TEXT}s"):
        space.text = " " * min(int(space.get(f"{_TEXT}c", 1)), 100)
    return "\n".join("".join(line.itertext()) for line in cell.findall(f"{_TEXT}p")) or None
