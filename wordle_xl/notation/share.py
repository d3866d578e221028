"""A game in pasted text. The grid is found first, then the words that could be its guesses.

The guesses stand beside their rows, or together on lines of their own. Only where a solved board can check
them are they also looked for inside sentences. If two sets of words fit the marks, the text is refused.
"""

import re
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby

from wordle_xl.game.lexicon import Lexicon
from wordle_xl.game.marks import encode, marks_for
from wordle_xl.game.rows import is_win, place
from wordle_xl.notation.grid import Entries, with_pending
from wordle_xl.notation.share_grids import Grid, Piece, find_grids, groups_of_turn, split_pieces
from wordle_xl.notation.typed import Line, read_rows
from wordle_xl.notation.values import clean_text, is_word, read_word
from wordle_xl.support.errors import WordleError, at
from wordle_xl.support.wording import capitals, counted

MARKUP = re.compile(r">!|!<|[\[<]/?(spoiler|b|i)[\]>]|[*_~`\"“”]", re.IGNORECASE)
BETWEEN_GUESSES = re.compile(r"(?:[\s,;|/>=→➡•·()\[\]-]|\b\d+[.)]?(?!\w)|\b(?:and|then)\b(?=.*\w))+")
PUNCTUATION = ".:!?'…"


@dataclass(frozen=True)
class Remark:
    """A piece of text, as words."""

    piece: Piece
    tokens: list[str]
    words: list[str]  # those of the right length, in their own letter case
    listed: list[str]  # the words, if but for a label they are all that it holds


@dataclass(frozen=True)
class Pairing:
    """Words that could be the guesses of a grid; one more than its rows if the last is not yet played."""

    grid: Grid
    guesses: list[str]
    pieces: list[Piece]  # where they stand
    in_prose: bool = False

    @cached_property
    def clean(self) -> list[str]:
        return [clean_text(guess) for guess in self.guesses]


def read_share(text: str, length: int, boards: int | None, words: Lexicon | None) -> Entries:
    """The one game in tidy text, with its title and the rest of the text."""
    pieces = split_pieces(text, length)
    grids = list(find_grids(pieces, boards))
    if not grids:
        raise WordleError(f"The text holds no row of {length} marks.")
    remarks = _remarks(pieces, [length])
    found = [pairing for grid in grids for pairing in _pairings(grid, pieces, remarks)]
    chosen = _best(found, words) or _refuse(grids, pieces, length)
    columns = chosen.grid.columns
    if boards and boards != len(columns):
        raise WordleError(f"The grid has {counted(len(columns), 'board')}, not {boards}.")
    lines = [
        Line([guess], groups_of_turn(columns, turn) if turn < len(chosen.grid.longest) else [])
        for turn, guess in enumerate(chosen.clean)
    ]
    title = chosen.grid.title
    return replace(
        with_pending(read_rows(lines, length, [False] * len(columns))),
        variant=title.variant if title else None,
        puzzle=title.puzzle if title else None,
        passed_over=tuple(_passed_over(pieces, chosen)),
    )


def _passed_over(pieces: Sequence[Piece], chosen: Pairing) -> Iterator[str]:
    """The text that is neither a title, nor the chosen grid, nor its guesses and the signs between them."""
    grid_lines = {row.line for block in chosen.grid.blocks for row in block}
    guesses = re.compile(rf"\b({'|'.join(' ?'.join(guess) for guess in chosen.guesses)})\b")
    for piece in pieces:
        text = guesses.sub("", MARKUP.sub("", piece.text)) if piece in chosen.pieces else piece.text
        if re.search(r"[^\s|/<>*_~`.,;:=→➡•·-]", text) and not (piece.groups and piece.line in grid_lines):
            yield " ".join(text.split())


def _remarks(pieces: Sequence[Piece], lengths: Container[int]) -> dict[Piece, Remark]:
    def tokens_of(text: str) -> list[str]:
        text = re.sub(r"(?<!\w)\w( \w){2,}(?!\w)", lambda tiles: tiles[0].replace(" ", ""), text)
        return [token for token in BETWEEN_GUESSES.split(MARKUP.sub(" ", text)) if token]

    def could_be_guess(token: str) -> bool:
        return is_word(token) and len(clean_text(token)) in lengths

    remarks = {}
    for piece in pieces:
        if piece.text and not piece.groups:
            tokens = [token.strip(PUNCTUATION) for token in tokens_of(piece.text)]
            after_label = tokens_of(piece.text.rstrip(":.").rpartition(":")[2])
            listed = after_label if all(map(could_be_guess, after_label)) else []
            remarks[piece] = Remark(piece, tokens, list(filter(could_be_guess, tokens)), listed)
    return remarks


def _pairings(grid: Grid, pieces: Sequence[Piece], remarks: dict[Piece, Remark]) -> Iterator[Pairing]:
    yield from _beside(grid, pieces, remarks)
    for are_listed, paragraph in groupby(pieces, key=lambda p: p in remarks and bool(remarks[p].listed)):
        if are_listed:
            yield from _listed(grid, [remarks[piece] for piece in paragraph])
    if len(grid.longest) > 1 and any(is_win(column[-1]) for column in grid.columns):
        yield from _in_prose(grid, list(remarks.values()))


def _beside(grid: Grid, pieces: Sequence[Piece], remarks: dict[Piece, Remark]) -> Iterator[Pairing]:
    """A guess before each row or after each: on the row's own line, or else on the next one up or down."""
    rows = grid.longest
    if rows[0] not in pieces:
        return
    places = [pieces.index(row) for row in rows]
    around = [None, *map(remarks.get, pieces), None, None]
    sides = [[around[at_row + 1 + step] for at_row in places] for step in (-1, 1)]
    whole = [[remark for remark in side if remark and remark.words] for side in sides]
    whole = [side for side in whole if len(side) == len(rows)]
    same_line = [side for side in whole if [r.piece.line for r in side] == [row.line for row in rows]]
    for side in same_line or [side for side in whole if len(rows) > 1 and all(r.listed for r in side)]:
        if len(rows) == 1 and len(side[0].listed) != 1:
            continue
        after = around[max(places[-1], pieces.index(side[-1].piece)) + 2]
        unplayed = [after] if after and len(after.listed) == 1 and not _is_won(grid) else []
        labels = {p for block in grid.blocks for row in block for p in remarks if p.line == row.line}
        used = [remark.piece for remark in side + unplayed]
        used += [piece for piece in labels if remarks[piece].words in [r.words for r in side]]
        for end in (0, -1):
            yield Pairing(grid, [r.words[end] for r in side] + [r.listed[0] for r in unplayed], used)


def _listed(grid: Grid, lines: list[Remark]) -> Iterator[Pairing]:
    """All the words of these lines, or those of some of the lines if there are too many."""
    turns = len(grid.longest)
    words = [word for line in lines for word in line.listed]
    alike = len(lines) == 1 or len({(word.isupper(), word.islower()) for word in words}) == 1
    if len(words) == turns + 1 and alike and not _is_won(grid):
        yield Pairing(grid, words, [line.piece for line in lines])
        return
    for start in range(len(lines)):
        guesses: list[str] = []
        for count, line in enumerate(lines[start : start + turns], start=1):
            guesses = guesses + line.listed
            if len(guesses) == turns:
                yield Pairing(grid, guesses, [line.piece for line in lines[start : start + count]])


def _in_prose(grid: Grid, remarks: list[Remark]) -> Iterator[Pairing]:
    """Words in a row within a sentence, the first words of lines in a row, or all the words in capitals."""
    turns = len(grid.longest)
    for index, remark in enumerate(remarks):
        for start in range(0 if remark.listed else len(remark.tokens) - turns + 1):
            if set(run := remark.tokens[start : start + turns]) <= set(remark.words):
                yield Pairing(grid, run, [remark.piece], in_prose=True)
        lines = remarks[index : index + turns]
        firsts = [line.words[0] for line in lines if line.words and line.words[0] == line.tokens[0]]
        if len(firsts) == turns == lines[-1].piece.line - remark.piece.line + 1:
            yield Pairing(grid, firsts, [line.piece for line in lines], in_prose=True)
    shouted = [(word, remark.piece) for remark in remarks for word in remark.words if word.isupper()]
    if len(shouted) == turns:
        yield Pairing(grid, [word for word, _ in shouted], [piece for _, piece in shouted], in_prose=True)


def _best(found: list[Pairing], words: Lexicon | None) -> Pairing | None:
    """The pairing that fits the marks. If none does, a lone plain one, so that the game names the clash."""
    fitting = [pairing for pairing in found if _fits(pairing, words)]
    plain = [pairing for pairing in fitting or found if not pairing.in_prose]
    games: dict[object, Pairing] = {}
    for pairing in plain or fitting:
        games.setdefault((*pairing.clean[: len(pairing.grid.longest)], str(pairing.grid.columns)), pairing)
    best = list(games.values())
    # One line of marks with two guesses is rather two turns than one turn and a guess to come.
    best = [pairing for pairing in best if (len(pairing.grid.longest), len(pairing.clean)) != (1, 2)] or best
    if words is not None and fitting:
        best = [pairing for pairing in best if all(guess in words for guess in pairing.clean)] or best
    if len(best) > 1 and fitting:
        one, other = (capitals(" ".join(pairing.clean)) for pairing in best[:2])
        doubt = f"{one} or {other}" if one != other else f"{one} on more than one grid"
        raise WordleError(f"The guesses could be {doubt}. Leave only your own grid and guesses in the text.")
    if len(best) > 1:
        raise WordleError(
            "No words in the text fit the marks of its grid. Check the guesses and their order."
        )
    return best[0] if best else None


def _fits(pairing: Pairing, words: Lexicon | None) -> bool:
    """Whether every board has an answer that gives these guesses their marks."""
    for column in pairing.grid.columns:
        clues = list(zip(pairing.clean, column, strict=False))
        if is_win(column[-1]):
            if any(marks_for(guess, clues[-1][0]) != marks for guess, marks in clues):
                return False
        elif words is not None:
            left = words.answers
            for guess, marks in clues:
                left = left[words.spellings.marks_of(guess, left) == encode(marks)]
            if not len(left):
                return False
    return True


def _is_won(grid: Grid) -> bool:
    return all(is_win(column[-1]) for column in grid.columns)


def _refuse(grids: list[Grid], pieces: list[Piece], length: int) -> Pairing:
    """Raise WordleError for a grid without guesses, naming a mistyped one if that is the cause."""
    nearly = _remarks(pieces, range(length - 2, length + 3))
    for pairing in (pairing for grid in grids for pairing in _pairings(grid, pieces, nearly)):
        if not pairing.in_prose and 2 * sum(len(guess) == length for guess in pairing.clean) >= len(
            pairing.clean
        ):
            for number, guess in enumerate(pairing.clean, start=1):
                with at(place(number)):
                    read_word(guess, length)
    guesses = sum(len(remark.listed) for remark in _remarks(pieces, [length]).values())
    raise unpaired(max(len(grid.longest) for grid in grids), guesses)


def unpaired(rows: int, guesses: int) -> WordleError:
    found = f"{counted(rows, 'row')} of marks but {counted(guesses, 'guess', 'guesses')}"
    return WordleError(f"Found {found}: give each row its guess, beside it or all on one line.")
