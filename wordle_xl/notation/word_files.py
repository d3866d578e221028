"""Word lists and game files as people save them: with titles, headers, row numbers and totals."""

import re
import unicodedata
from collections import Counter
from fractions import Fraction
from itertools import pairwise
from pathlib import Path

from wordle_xl.notation.tables import Line, read_table
from wordle_xl.notation.values import is_word, read_weight, read_word
from wordle_xl.support.errors import WordleError, at
from wordle_xl.support.wording import counted, quoted

MOST_HEADING_LINES = 5
SAMPLE_LINES = 1000

NUMBER = re.compile(r"[-+]?[.,]?\d[-+.,\deE%) ]*")
DECIMAL_COMMA = re.compile(r"0?,\d+|\d+,(\d\d?|\d{4,})")
MAYBE_THOUSANDS = re.compile(r"[1-9]\d{0,2}([.,])\d{3}")
WORD_COLUMN = re.compile(
    r"(words?|wordlist|answers?|guess(es)?|solutions?|secrets?|boards?|games?|list|column"
    r"|palabras?|palavras?|mots?|wort|wörter|parola|parole|woord)[_ ]?\d*",
    re.IGNORECASE,
)
LABEL_COLUMN = re.compile(r"#|id|n[or]\.?|number|index|rank|row|day|date|year|length|size", re.IGNORECASE)
ROW_LABEL = re.compile(r"\d+[.)]?|\d+([-/.]\d+){2}")  # a number or a date
WEIGHT_COLUMN = re.compile(r"weight|freq|count|prob|prior|share|chance|peso|poids|gewicht", re.IGNORECASE)


def read_word_file(path: Path, most_words: int) -> list[tuple[str, Fraction]]:
    """Each word with its weight: the number beside it, or 1."""
    lines = read_table(path)
    body = _with_dotless_i(_body(lines, _usual_length(lines)))
    length = _usual_length(body) or None
    decimal_sign = "," if any(DECIMAL_COMMA.fullmatch(cell) for line in body for cell in line.cells) else "."
    entries: list[tuple[str, Fraction]] = []
    distinct: set[str] = set()
    for line in body:
        fields = _fields(line)
        with at(f"{path.name}, line {line.number}"):
            if len(fields) == 2 and not is_word(fields[1]):
                weight = _weight(fields[1], decimal_sign)
                if line is body[-1] and _is_total(fields[0], weight, entries):
                    break
                found = [(read_word(fields[0], length), weight)]
            else:
                found = [(read_word(field, length), Fraction(1)) for field in fields]
        entries += found
        distinct.update(word for word, _ in found)
        if len(distinct) > most_words:
            raise WordleError(f"{path.name} has too many words: the limit is {most_words:,}.")
    return entries


def read_game_file(path: Path, length: int) -> dict[int, list[str]]:
    """Each game's answers, one per board, by the number of its line."""
    games: dict[int, list[str]] = {}
    for line in _with_dotless_i(_body(read_table(path), length)):
        with at(f"{path.name}, line {line.number}"):
            answers = [read_word(field, length) for field in _fields(line)]
            boards = len(next(iter(games.values()), answers))
            if len(answers) != boards:
                raise WordleError(f"{counted(len(answers), 'answer')}, but the first game has {boards}.")
        games[line.number] = answers
    return games


def _fields(line: Line) -> list[str]:
    """The words and numbers on a line, however they are separated, less a number or date in front."""
    cells = (unicodedata.normalize("NFKC", cell) for cell in line.cells)
    fields = [
        field
        for cell in cells
        for field in ([cell] if NUMBER.fullmatch(cell) else re.findall(r"\d+,\d+|[^\s,;|]+", cell))
    ]
    return fields[1:] if len(fields) > 1 and ROW_LABEL.fullmatch(fields[0]) else fields


def _usual_length(lines: list[Line]) -> int:
    """The commonest length of a word, with ties going to the lowest line; 0 if there is no word."""
    lengths = Counter(len(f) for line in reversed(lines[:SAMPLE_LINES]) for f in _fields(line) if is_word(f))
    return max(lengths, key=lengths.__getitem__, default=0)


def _weight(text: str, decimal_sign: str) -> Fraction:
    if (match := MAYBE_THOUSANDS.fullmatch(text)) and match[1] != decimal_sign:
        readings = f"{text.replace(match[1], '')} or {text.replace(match[1], decimal_sign)}"
        raise WordleError(f"the weight {quoted(text)} can be read two ways: write {readings}.")
    return read_weight(text.replace(" ", ""))


def _is_total(label: str, weight: Fraction, entries: list[tuple[str, Fraction]]) -> bool:
    whole = sum(share for _, share in entries)
    return label.lower() in ("total", "sum") and len(entries) > 1 and abs(weight - whole) <= whole / 1000


def _named_columns(header: Line, body: list[Line]) -> list[Line]:
    """The columns of words and of weights alone, if the header names words and something else."""
    names = dict(enumerate(header.cells))
    words = [index for index, name in names.items() if WORD_COLUMN.fullmatch(name)]
    others = [index for index, name in names.items() if name and index not in words]
    if not words or not others:
        return body
    weights = [index for index in others if WEIGHT_COLUMN.search(names[index])] or [
        index
        for index, cell in enumerate(body[0].cells)
        if index == words[-1] + 1
        and NUMBER.fullmatch(cell)
        and not LABEL_COLUMN.fullmatch(names.get(index, ""))
    ]
    kept = [*words, *weights[:1]]
    return [
        Line(number, [cells[index] for index in kept if index < len(cells)] + cells[len(names) :])
        for number, cells in body
    ]


def _body(lines: list[Line], length: int) -> list[Line]:
    heading = _heading(lines, length)
    return _named_columns(heading[-1], lines[len(heading) :]) if heading else lines


def _with_dotless_i(lines: list[Line]) -> list[Line]:
    """In a Turkish list, which its İ or ı gives away, I is the capital of ı."""
    if not any("İ" in cell or "ı" in cell for line in lines for cell in line.cells):
        return lines
    return [Line(number, [cell.replace("I", "ı") for cell in cells]) for number, cells in lines]


def _heading(lines: list[Line], length: int) -> list[Line]:
    """The title and the header. A lone word of the wrong length is neither: it is a mistake to report."""
    rows = [_fields(line) or [""] for line in lines[:50]]
    for start, line in enumerate(lines[: min(MOST_HEADING_LINES, len(lines) - 1)]):
        if not _stands_out(rows[start], rows[start + 1 :], length):
            return lines[:start]
        if sum(map(bool, line.cells)) > 1 and any(map(WORD_COLUMN.fullmatch, line.cells)):
            return lines[: start + 1]
    return lines[: min(MOST_HEADING_LINES, len(lines) - 1)]


def _stands_out(fields: list[str], below: list[list[str]], length: int) -> bool:
    """Whether these fields are unlike the words below them."""
    first, usual = fields[0], below[len(below) // 2]
    if first.startswith("#"):  # an error cell
        return False
    words = [field for field in fields if not NUMBER.fullmatch(field)]
    fitting = [word for word in words if is_word(word) and len(word) == length]
    named = any(map(WORD_COLUMN.fullmatch, words))
    has_number, usually_has = len(words) < len(fields), any(map(NUMBER.fullmatch, usual))
    other_case = (first.islower(), first.isupper()) != (usual[0].islower(), usual[0].isupper())
    if len(fitting) < len(words):
        if 2 * len(fitting) > len(words) and not named and not other_case:  # several words, one mistyped
            return False
        if has_number and usually_has and len(fields) <= len(usual) + 2:  # a weighted word, mistyped
            return False
        if len(fields) == 1 == len(usual):
            return named or first.endswith(":") or (first.istitle() and not usual[0].istitle())
        return named or not fitting or len(fields) != len(usual) or has_number != usually_has
    # WORDS and GUESS are words too: they head a list only in another case or against its order.
    in_order = len(below) > 9 and all(one[0].lower() <= two[0].lower() for one, two in pairwise(below))
    return named and (
        other_case or has_number != usually_has or (in_order and first.lower() > usual[0].lower())
    )
