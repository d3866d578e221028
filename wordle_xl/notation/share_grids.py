"""The grids in pasted text: which symbols are marks, and which rows belong to which game and board."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby, pairwise

from wordle_xl.game.rows import is_win
from wordle_xl.notation.titles import Title, split_at_titles
from wordle_xl.notation.values import MARK_SYMBOLS, PALETTES, SYMBOL
from wordle_xl.support.errors import WordleError
from wordle_xl.support.wording import counted, quoted

SYMBOLS = re.compile(rf"({SYMBOL}+(?:[ \t,;|-]+{SYMBOL}+)*(?:[ \t,;|]+-$)?)")
COUNT = r"\b(?!0\d)\d+ (?i:words|views|likes|votes|hours|weeks|years|games)\b"  # no guess, and no row
MOST_GRID_ROWS = 1000
LOST_AFTER = 6  # rows on one board


@dataclass(eq=False)
class Piece:
    """A line, or the part of one that is a title, a row of marks or other text."""

    line: int
    text: str = ""
    title: Title | None = None
    groups: list[str] = field(default_factory=list)  # marks as digits, one group for each board


BoardsAbreast = list[Piece]  # the rows of boards that stand side by side


@dataclass
class SharedGrid:
    """The marks of one game."""

    blocks: list[BoardsAbreast]
    title: Title | None = None

    @property
    def longest(self) -> BoardsAbreast:
        return max(self.blocks, key=len)

    @property
    def turns(self) -> int:
        return len(self.longest)

    @property
    def lines(self) -> set[int]:
        return {row.line for block in self.blocks for row in block}

    @property
    def has_a_win(self) -> bool:
        return any(is_win(column[-1]) for column in self.columns)

    @property
    def is_won(self) -> bool:
        return all(is_win(column[-1]) for column in self.columns)

    @cached_property
    def columns(self) -> list[list[str]]:
        """Each board's marks, up to its winning row."""
        return [column for block in self.blocks for column in _columns(block)]


def split_pieces(text: str, length: int) -> list[Piece]:
    """The pieces of tidy text, in order."""
    pieces: list[Piece] = []
    for number, line in enumerate(text.splitlines(), start=1):
        for part in split_at_titles(line, length):
            if isinstance(part, Title):
                pieces.append(Piece(number, text=part.text, title=part))
            else:
                texts = SYMBOLS.split(_with_squares(part, length))
                pieces += [Piece(number, text=text.strip()) for text in texts if text.strip()]
    _read_symbols(pieces, length)
    return pieces


def find_grids(pieces: Sequence[Piece], boards: int | None) -> Iterator[SharedGrid]:
    """Every game that the rows of marks could be. Each title begins another."""
    title: Title | None = None
    rows: list[Piece] = []
    for piece in [*pieces, None]:
        if piece is None or piece.title:
            yield from _grids(rows, title, boards or (title.boards if title else None))
            title, rows = piece.title if piece else None, []
        elif piece.groups:
            rows.append(piece)


def split_blocks(rows: Sequence[Piece], *, lone_board_ends: int | None = None) -> list[BoardsAbreast]:
    """The rows, cut where the boards are solved and where a gap is wider than those between other rows.

    Rows of a lone board stay together, unless `lone_board_ends` says after how many a gap may part them.
    """
    steps = [below.line - above.line for above, below in pairwise(rows)]
    usual = min(steps, default=0)
    blocks: list[BoardsAbreast] = [[row] for row in rows[:1]]
    for row, step in zip(rows[1:], steps, strict=True):
        columns = _columns(blocks[-1])
        shortest = 1 if len(columns) > 1 else lone_board_ends
        solved = all(is_win(column[-1]) for column in columns)
        if shortest and (solved or (step > usual and len(blocks[-1]) >= shortest)):
            blocks.append([])
        blocks[-1].append(row)
    return blocks


def _with_squares(text: str, length: int) -> str:
    """The text with spaced-out symbols closed up, and with squares for the marks of a typed row."""
    marks = f"[012byg]{{{length}}}|[012]{{{length - 1},{length + 1}}}"  # with a slip too, to be reported
    word = rf"[^\W\d]{{{length}}}"
    for layout in (f"{word}[ =]+({marks})", f"(?!{COUNT})([012]{{{length}}}) +{word}"):
        if typed := re.fullmatch(layout, text.strip(), re.IGNORECASE):
            squares = "".join("⬛🟨🟩"[int(MARK_SYMBOLS[symbol])] for symbol in typed[1].lower())
            return typed[0][: typed.start(1)] + squares + typed[0][typed.end(1) :]
    spaced = rf"(?<!{SYMBOL}){SYMBOL}(?:[ \t]{SYMBOL}){{{length - 1}}}(?!{SYMBOL})"
    return re.sub(spaced, lambda row: "".join(row[0].split()) + " ", text)


def _read_symbols(pieces: list[Piece], length: int) -> None:
    """Give the rows of marks their groups. A broken row in a grid is refused; other symbols are mere text."""
    runs = {piece: re.findall(f"{SYMBOL}+", piece.text) for piece in pieces if SYMBOLS.fullmatch(piece.text)}
    whole = [piece for piece in runs if not any(len(run) % length for run in runs[piece])]
    if len(whole) > MOST_GRID_ROWS:
        raise WordleError(f"The text is too long to be a game: {len(whole):,} rows of marks.")
    if len(whole) == 1 and "-" in whole[0].text:
        raise WordleError(f"Line {whole[0].line}: a grid with dashes needs each row on a line of its own.")

    def covered(palette: tuple[str, ...]) -> list[Piece]:
        return [piece for piece in whole if set("".join(runs[piece])) <= set("".join(palette))]

    palette = max(PALETTES, key=lambda palette: len(covered(palette)))
    digits = {ord(symbol): str(digit) for digit, symbols in enumerate(palette) for symbol in symbols}
    for piece in covered(palette):
        piece.groups = re.findall("." * length, "".join(runs[piece]).translate(digits))
    grid_lines = {piece.line + step for piece in runs if piece.groups for step in (-1, 0, 1)}
    for piece, own in runs.items():
        near_grid = not grid_lines or (piece.line in grid_lines and ord(piece.text[0]) in digits)
        if not piece.groups and near_grid and len("".join(own)) > 2:
            odd = next((run for run in own if len(run) % length), None)
            fault = f"has {counted(len(odd), 'mark')}, not {length}" if odd else "mixes the colours of games"
            raise WordleError(f"Line {piece.line}: {quoted(odd or piece.text)} {fault}.")


def _grids(rows: list[Piece], title: Title | None, boards: int | None) -> list[SharedGrid]:
    """The games in the rows as they stand, and those that another layout makes of all of them."""
    grids, faults = [], []
    for layout in _layouts(rows, boards):
        try:
            games = [grid for grid in _games(layout, title, boards) if grid.columns]
            grids += [grid for grid in games if layout is rows or sum(map(len, grid.blocks)) == len(layout)]
        except WordleError as fault:
            faults.append(fault)
    if faults and not grids:
        raise faults[0]
    return grids


def _layouts(rows: list[Piece], boards: int | None) -> Iterator[list[Piece]]:
    """The rows as they stand; and, of a grid that lost its line ends, as one or two boards abreast."""
    if rows:
        yield rows
    groups = [group for row in rows for group in row.groups]
    on_one_line = len({row.line for row in rows}) == 1
    are_paragraphs = all(below.line > above.line + 1 for above, below in pairwise(rows))
    is_shared = (on_one_line or are_paragraphs) and any(map(is_win, groups))
    for width in (1, 2):
        is_likely = is_shared or (on_one_line and width in (1, boards))
        is_even = all(len(row.groups) % width == 0 for row in rows)
        if is_likely and is_even and width * len(rows) < len(groups) <= MOST_GRID_ROWS:
            yield [
                Piece(row.line, groups=row.groups[start : start + width])
                for row in rows
                for start in range(0, len(row.groups), width)
            ]


def _games(rows: list[Piece], title: Title | None, boards: int | None) -> Iterator[SharedGrid]:
    """Boards that stand abreast are one game. Lone boards are a game each, or else one game together."""
    blocks = split_blocks(rows, lone_board_ends=1 if (boards or 1) > 1 else LOST_AFTER)
    for abreast, alike in groupby(blocks, key=lambda block: len(block[0].groups) > 1):
        grid = SharedGrid(list(alike), title)
        if abreast or len(grid.blocks) == boards:
            yield grid
            continue
        yield from (SharedGrid([block], title) for block in grid.blocks)
        if not boards and len({len(block) for block in grid.blocks}) == len(grid.blocks) > 1:
            yield grid


def _columns(block: BoardsAbreast) -> list[list[str]]:
    """Each board's marks. Under a solved board there is padding, or nothing."""
    columns = [[group] for group in block[0].groups]
    for row in block[1:]:
        unsolved = [column for column in columns if not is_win(column[-1])]
        targets = unsolved if len(row.groups) == len(unsolved) else columns
        if len(row.groups) != len(targets):
            given, wanted = counted(len(row.groups), "group"), counted(len(columns), "board")
            raise WordleError(f"Line {row.line}: {given} of marks for {wanted}.")
        for column, group in zip(targets, row.groups, strict=True):
            if not is_win(column[-1]):
                column.append(group)
    return columns
