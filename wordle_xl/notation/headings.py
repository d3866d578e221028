"""The title and the header above a list, and the columns that a header names.

An entry is a line of words and numbers. Up to five lines above the first entry are a title, unless one
looks like an entry with a slip in it. The last is the header if it has a name for each column. WORDS and
GUESS are words as well as names: they head a list only if they are written unlike the line below them.
"""

import re
import unicodedata
from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from wordle_xl.notation.dates import DATE
from wordle_xl.notation.tables import MOST_HEADING_LINES, Line, Table
from wordle_xl.notation.values import is_word
from wordle_xl.support.wording import quoted

SAMPLE_LINES = 1000
NUMBER = re.compile(r"[-+]?[.,]?\d[-+.,\deE%) ]*")
WORD_COLUMN = re.compile(
    r"(words?|wordlist|answers?|guess(es)?|solutions?|secrets?|boards?|games?|list|column"
    r"|palabras?|palavras?|mots?|wort|wörter|parola|parole|woord)[_ ]?\d*",
    re.IGNORECASE,
)
WEIGHT_COLUMN = re.compile(
    r"(?!.*(letter|vowel|consonant|char|syllable|rank))"
    r".*(weight|fr[eé][qck]|(?<!ac)counts?(?![a-z])|prob(ab|s?(?![a-z]))|prior(?!it)|share|chance|likelihood"
    r"|occurrence|peso|poids|gewicht|häufigkeit)",
    re.IGNORECASE,
)


class Body(NamedTuple):
    """The lines below the heading. Under a header they are cut down to the words and then the weight."""

    lines: list[Line]
    weight_column: str | None = None


def fields(line: Line) -> list[str]:
    """The words and numbers on a line, however they are separated, without dates and labels such as #12."""
    found = []
    for cell in line.cells:
        if cell.isalpha():
            found.append(unicodedata.normalize("NFKC", cell))
        elif text := re.sub(r"#\d+", "", DATE.sub("", unicodedata.normalize("NFKC", cell))).strip(" :"):
            found += [text] if NUMBER.fullmatch(text) else re.findall(r"\d+,\d+|[^\s,;|]+", text)
    return found


def usual_length(lines: list[Line]) -> int | None:
    """The commonest length of a word, with ties going to the lowest line."""
    sample = reversed(lines[:SAMPLE_LINES])
    lengths = Counter(len(field) for line in sample for field in fields(line) if is_word(field))
    return max(lengths, key=lengths.__getitem__, default=None)


def read_body(table: Table, length: int | None, *, weighted: bool, mixed: bool = False) -> Body:
    """The table's entries. What is left out joins `table.passed_over`.

    With `weighted`, a column may hold weights; with `mixed`, words of other lengths are no slips.
    """
    lines, count = table.lines, int(table.has_header)
    while not table.has_header and count < min(MOST_HEADING_LINES, len(lines) - 1):
        if not _is_heading(lines[count], lines[count + 1 : count + 50], length, mixed):
            break
        count += 1
        if sum(map(bool, lines[count - 1].cells)) > 1 and _names_words(lines[count - 1].cells):
            break
    heading, body = lines[:count], lines[count:]
    for line in [] if table.has_header else heading:
        table.pass_over(line.number, " ".join(filter(None, line.cells)))
    if not heading:
        return Body(body)
    names = heading[-1].cells
    if len(names) == 1 and not table.has_header:  # spaces may separate the columns
        names, spaced = names[0].split(), [Line(line.number, " ".join(line.cells).split()) for line in body]
        named = [column for column, name in enumerate(names) if WORD_COLUMN.fullmatch(name)]
        has_names = named or any(map(WEIGHT_COLUMN.match, names))
        if not has_names or len(names) != len(spaced[0].cells) or _holding_words(named, spaced) != named:
            return Body(body)
        body = spaced
    if not table.has_header and (sum(map(bool, names)) < 2 or any(map(NUMBER.fullmatch, names[1:]))):
        return Body(lines[count:])
    return _named_columns(names, body, table, weighted)


def _names_words(texts: list[str]) -> bool:
    return any(map(WORD_COLUMN.fullmatch, texts))


def _words(line: Line) -> list[str]:
    return [field for field in fields(line) if not NUMBER.fullmatch(field)]


def _is_heading(line: Line, below: list[Line], length: int | None, mixed: bool) -> bool:
    def fits(word: str) -> bool:
        return is_word(word) and len(word) == length

    def kinds(line: Line) -> set[tuple[bool, bool]]:
        return {(fits(field) or (mixed and is_word(field)), field[0].isdigit()) for field in fields(line)}

    usual = below[len(below) // 2]
    words, usual_words = _words(line), _words(usual) or [""]
    if not words or (words[0].startswith("#") and len(words[0]) > 1):  # an error cell is a slip
        return not words
    same_case = len({(word[:1].islower(), word.isupper()) for word in (words[0], usual_words[0])}) == 1
    named, as_many = _names_words(words), len(words) == len(usual_words)
    if misfits := sum(not fits(word) for word in words):
        one_slip = mixed or (misfits == 1 and (as_many or len(words) > 2))
        return named or line.cells[0].endswith(":") or not (same_case and one_slip)
    if not named or (len(words) == 1 and len(fields(line)) > 1 and kinds(line) == kinds(usual)):
        return False
    firsts = [(_words(entry) or [""])[0].lower() for entry in below]
    in_order = len(firsts) > 9 and all(one <= two for one, two in pairwise(firsts))
    stands_out = not same_case or (in_order and words[0].lower() > usual_words[0].lower())
    only_names = all(map(WORD_COLUMN.fullmatch, words))
    is_weighted_word = len(line.cells) == 2 and NUMBER.fullmatch(line.cells[1])
    return not is_weighted_word and (
        kinds(line) != kinds(usual) or (stands_out and (only_names or not as_many))
    )


def _holding_words(columns: list[int], body: list[Line]) -> list[int]:
    """Those of the columns in which most cells are words, as opposed to numbers, dates or sentences."""

    def are_words(text: str) -> bool:
        parts = re.split(r"[\s,;]+", unicodedata.normalize("NFKC", text))
        return all(is_word(part) and len(part) == len(parts[0]) for part in parts)

    def holds_words(column: int) -> bool:
        cells = [text for _, cells in body[:SAMPLE_LINES] for text in cells[column : column + 1] if text]
        return bool(cells) and 2 * sum(map(are_words, cells)) >= len(cells)

    return list(filter(holds_words, columns))


def _named_columns(names: list[str], body: list[Line], table: Table, weighted: bool) -> Body:
    columns = _holding_words(list(range(len(names))), body)
    words = [column for column in columns if WORD_COLUMN.fullmatch(names[column])] or columns
    weights = [c for c, name in enumerate(names) if weighted and c not in words and WEIGHT_COLUMN.match(name)]
    weights = [column for column in weights if "weight" in names[column].lower()][:1] or weights[:1]
    kept = words + weights
    filled = {column for line in body for column, cell in enumerate(line.cells) if cell}
    if len(names) - 1 in kept:  # what spills past the header belongs to its last column
        kept += sorted(
            column
            for column in filled
            if column >= len(names) and (weights or _holding_words([column], body))
        )
    for column in sorted(filled - set(kept)):
        name = names[column] if column < len(names) else ""
        table.passed_over.append(f"the column {quoted(name)}" if name else f"column {column + 1}")
    lines = [Line(number, [cells[c] for c in kept if c < len(cells)]) for number, cells in body]
    return Body(lines, names[weights[0]] if weights else None)
