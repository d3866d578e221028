"""A game in pasted text. The grid is found first, then the words that could be its guesses.

The guesses stand beside their rows, or together on lines of their own. Failing that they are looked for
inside sentences. If two sets of words fit the marks, the text is refused.
"""

import re
from collections.abc import Collection, Container, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate, groupby, islice, pairwise, zip_longest

from wordle_xl.game.lexicon import Lexicon
from wordle_xl.game.marks import encode, marks_for
from wordle_xl.game.rows import is_win, place
from wordle_xl.game.variants import SPARE_TURNS
from wordle_xl.notation.grid import Entries, with_pending
from wordle_xl.notation.share_grids import (
    Piece,
    SharedGrid,
    find_grids,
    groups_of_turn,
    split_blocks,
    split_pieces,
)
from wordle_xl.notation.typed import SOLVED, TypedLine, read_rows
from wordle_xl.notation.values import MARK_SYMBOLS, clean_text, is_word, read_word
from wordle_xl.support.errors import WordleError, at
from wordle_xl.support.wording import capitals, counted

MARKUP = re.compile(
    r"(>|&gt;)!|!(<|&lt;)|[\[<]/?(spoiler|details|summary|br|[bip])[\]>]|[*_~`\"“”]", re.IGNORECASE
)
COUNT = r"\b\d+ (?:words|views|likes|votes|hours|weeks|years|games)\b"
BETWEEN_GUESSES = re.compile(
    rf"(?:[\s,;|/\\>=•·()\[\]←-⯿🀀-🫿-]|{COUNT}|\b\d+[.)]?(?!\w)|\b(?:and|then)\b(?=\W*\w))+"
)
PUNCTUATION = ".:!?'…"
MOST_PAIRINGS = 1000


@dataclass(frozen=True)
class Remark:
    """A piece of text, as words."""

    piece: Piece
    tokens: list[str]
    words: list[str]  # those of the right length, in their own letter case
    listed: list[str]  # the words, if but for a label they are all that it holds

    @property
    def has_label(self) -> bool:
        return self.tokens != self.listed


@dataclass(frozen=True)
class Pairing:
    """Words that could be the guesses of a grid; one more than its rows if the last is not yet played."""

    grid: SharedGrid
    guesses: list[str]
    pieces: list[Piece]  # where they stand
    is_beside: bool = False
    in_prose: bool = False
    may_fit_by_chance: bool = (
        False  # a few words out of many, which cast doubt on others but are never chosen
    )

    @cached_property
    def clean(self) -> list[str]:
        return [clean_text(guess) for guess in self.guesses]

    @cached_property
    def uses(self) -> set[Piece | int]:
        """The pieces of its guesses and the lines of its grid."""
        return {*self.pieces, *(row.line for block in self.grid.blocks for row in block)}


def read_share(text: str, length: int, boards: int | None, words: Lexicon | None) -> Entries:
    """The one game in tidy text, with its title and the rest of the text."""
    pieces = split_pieces(text, length)
    grids = list(find_grids(pieces, boards))
    if not grids:
        raise WordleError(f"The text holds no row of {length} marks.")
    remarks = _remarks(pieces, [length])
    found = list(islice((one for grid in grids for one in _pairings(grid, pieces, remarks)), MOST_PAIRINGS))
    if len(found) == MOST_PAIRINGS:
        raise WordleError("The text holds too many grids and words. Leave only your own in it.")
    chosen = _best(found, remarks, words) or _refuse(grids, pieces, length)
    columns = chosen.grid.columns
    if boards and boards != len(columns):
        raise WordleError(f"The grid has {counted(len(columns), 'board')}, not {boards}.")
    lines = [
        TypedLine([guess], groups_of_turn(columns, turn) if turn < len(chosen.grid.longest) else [])
        for turn, guess in enumerate(chosen.clean)
    ]
    title = chosen.grid.title if chosen.grid.title and chosen.grid.title.suits(len(columns)) else None
    return replace(
        with_pending(read_rows(lines, length, [False] * len(columns))),
        variant=title.variant if title else None,
        puzzle=title.puzzle if title else None,
        passed_over=tuple(_passed_over([p for p in pieces if not title or p.title is not title], chosen)),
    )


def _passed_over(pieces: Sequence[Piece], chosen: Pairing) -> Iterator[str]:
    """The text that is neither the chosen grid, nor its guesses and the signs between them."""
    guesses = re.compile(rf"\b({'|'.join(' ?'.join(guess) for guess in chosen.guesses)})\b")
    for piece in pieces:
        text = guesses.sub("", MARKUP.sub("", piece.text)) if piece in chosen.pieces else piece.text
        if re.search(r"[^\s|/<>*_~`.,;:=→➡•·-]", text) and not (piece.groups and piece.line in chosen.uses):
            yield " ".join(text.split())


def _remarks(pieces: Sequence[Piece], lengths: Container[int]) -> dict[Piece, Remark]:
    def tokens_of(text: str) -> list[str]:
        text = re.sub(r"(?<!\w)\w( \w){2,}(?!\w)", lambda tiles: tiles[0].replace(" ", ""), text)
        return [token for token in BETWEEN_GUESSES.split(MARKUP.sub(" ", text)) if token]

    def could_be_guess(token: str) -> bool:
        return is_word(token) and len(clean_text(token)) in lengths

    remarks = {}
    for piece in pieces:
        if not piece.title and not piece.groups:
            tokens = [token.strip(PUNCTUATION) for token in tokens_of(piece.text)]
            after_label = tokens_of(piece.text.rstrip(":.").rpartition(":")[2])
            listed = after_label if all(map(could_be_guess, after_label)) else []
            remarks[piece] = Remark(piece, tokens, list(filter(could_be_guess, tokens)), listed)
    return remarks


def _pairings(grid: SharedGrid, pieces: Sequence[Piece], remarks: dict[Piece, Remark]) -> Iterator[Pairing]:
    yield from _beside(grid, pieces, remarks)
    for are_listed, paragraph in groupby(pieces, key=lambda p: p in remarks and bool(remarks[p].listed)):
        if are_listed:
            yield from _listed(grid, [remarks[piece] for piece in paragraph])
    if len(grid.longest) > 1:
        yield from _in_prose(grid, list(remarks.values()))


def _beside(grid: SharedGrid, pieces: Sequence[Piece], remarks: dict[Piece, Remark]) -> Iterator[Pairing]:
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
            guesses = [r.words[end] for r in side] + [r.listed[0] for r in unplayed]
            yield Pairing(grid, guesses, used, is_beside=True)


def _listed(grid: SharedGrid, lines: list[Remark]) -> Iterator[Pairing]:
    """The words of some of these lines; or all of them, if the last could be a guess still to be played."""
    turns = len(grid.longest)
    words = [word for line in lines for word in line.listed]
    has_turns_left = turns < len(grid.columns) + SPARE_TURNS
    is_one_list = len(lines) == 1 or (has_turns_left and _are_one_list(lines))
    if len(words) == turns + 1 and is_one_list and not _is_won(grid):
        yield Pairing(grid, words, [line.piece for line in lines])
    by_chance = len(words) > 2 * turns and not _has_a_win(grid)
    for start in range(len(lines)):
        guesses: list[str] = []
        for count, line in enumerate(lines[start : start + turns], start=1):
            guesses = guesses + line.listed
            if len(guesses) == turns:
                pieces = [line.piece for line in lines[start : start + count]]
                yield Pairing(grid, guesses, pieces, may_fit_by_chance=by_chance)


def _are_one_list(lines: list[Remark]) -> bool:
    """Whether these lines are alike in case and spacing, so that the first is no remark above the rest."""
    cases = {(word.isupper(), word.islower()) for line in lines for word in line.listed}
    steps = {below.piece.line - above.piece.line for above, below in pairwise(lines)}
    longest = max(len(line.listed) for line in lines)
    return (
        len(cases) == len(steps) == 1
        and len(lines[0].listed) == longest
        and not any(line.has_label for line in lines)
    )


def _in_prose(grid: SharedGrid, remarks: list[Remark]) -> Iterator[Pairing]:
    """All the words in capitals; and, if a board is solved, words in a row or the first words of lines."""
    turns = len(grid.longest)
    shouted = [(word, remark.piece) for remark in remarks for word in remark.words if word.isupper()]
    if len(shouted) == turns:
        yield Pairing(grid, [word for word, _ in shouted], [piece for _, piece in shouted], in_prose=True)
    for index, remark in enumerate(remarks if _has_a_win(grid) else []):
        words = set(remark.words)
        for start in range(0 if remark.listed else len(remark.tokens) - turns + 1):
            if words.issuperset(run := remark.tokens[start : start + turns]):
                yield Pairing(grid, run, [remark.piece], in_prose=True)
        lines = remarks[index : index + turns]
        firsts = [line.words[0] for line in lines if line.words and line.words[0] == line.tokens[0]]
        if len(firsts) == turns == lines[-1].piece.line - remark.piece.line + 1:
            yield Pairing(grid, firsts, [line.piece for line in lines], in_prose=True)


def _best(found: list[Pairing], remarks: Collection[Piece], words: Lexicon | None) -> Pairing | None:
    """The pairing that fits the marks. If none does, a lone plain one, so that the game names the clash."""
    fitting = [pairing for pairing in found if _fits(pairing, words)]
    best = [pairing for pairing in fitting or found if not pairing.in_prose] or fitting
    best = [pairing for pairing in best if not any(_outdoes(other, pairing, remarks) for other in best)]
    games = {(*one.clean[: len(one.grid.longest)], str(one.grid.columns)): one for one in reversed(best)}
    best = list(reversed(games.values()))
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
    return best[0] if best and not best[0].may_fit_by_chance else None


def _outdoes(one: Pairing, other: Pairing, remarks: Collection[Piece]) -> bool:
    """Whether it accounts for more of the text, or reads the other's unplayed guess as played."""
    if one.uses > other.uses:
        return one.is_beside or one.clean[0] == other.clean[0] or one.uses.issuperset(remarks)
    if one.is_beside != other.is_beside:
        return one.is_beside and one.uses == other.uses
    is_plausible = len(one.grid.columns) == 1 or _is_won(one.grid)
    plays_all = len(one.grid.longest) == len(other.clean) > len(other.grid.longest)
    return one.uses == other.uses and is_plausible and plays_all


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


def _has_a_win(grid: SharedGrid) -> bool:
    return any(is_win(column[-1]) for column in grid.columns)


def _is_won(grid: SharedGrid) -> bool:
    return all(is_win(column[-1]) for column in grid.columns)


def _refuse(grids: list[SharedGrid], pieces: list[Piece], length: int) -> Pairing:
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
    raise _unpaired(max(len(grid.longest) for grid in grids), guesses)


def _unpaired(rows: int, guesses: int) -> WordleError:
    found = f"{counted(rows, 'row')} of marks but {counted(guesses, 'guess', 'guesses')}"
    return WordleError(f"Found {found}: give each row its guess, beside it or all on one line.")


def pair_typed_grid(lines: list[TypedLine], length: int) -> list[TypedLine]:
    """The rows of a typed grid, whose guesses stand in order before it or after it."""
    digits = str.maketrans(MARK_SYMBOLS)
    numbers = accumulate(1 + line.follows_gap for line in lines)
    rows = {
        Piece(number, groups=[g if g == SOLVED else g.translate(digits) for g in line.groups]): line
        for number, line in zip(numbers, lines, strict=True)
        if line.groups
    }
    grid = SharedGrid(split_blocks(list(rows)))
    if len(grid.blocks) > 1 and all(line.guesses for line in rows.values()):
        lines = [rows[row] for row in grid.longest]
    guesses = [guess for line in lines for guess in line.guesses]
    for number, guess in enumerate(guesses, start=1):
        with at(place(number)):
            read_word(guess, length)
    columns = grid.columns
    if len(rows) == 1 and len(columns) == len(guesses):  # a grid that lost its line ends
        columns = [[column[0] for column in columns]]
    turns = max(map(len, columns))
    if len(guesses) not in (turns, turns + 1):
        raise _unpaired(turns, len(guesses))
    marks = [groups_of_turn(columns, turn) for turn in range(turns)]
    return [
        TypedLine([str(guess)], list(groups)) for guess, groups in zip_longest(guesses, marks, fillvalue=())
    ]
