"""Rows in running text: `crane 01020 00100`, `crane=01020,-`, and the grids that players share."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise, zip_longest

from wordle_xl.game.rows import Row, is_win, place
from wordle_xl.notation.grid import Entries, with_pending
from wordle_xl.notation.values import MARK_SYMBOLS, clean_text, is_letter, is_number, read_marks, read_word
from wordle_xl.support.errors import WordleError, at
from wordle_xl.support.wording import capitals, counted

SOLVED = "-"
LONGEST_TEXT = 100_000
LONGEST_ROW = 400
SQUARE = "[⬛⬜◼◻🟨🟦🟩🟧]"
TOKEN = re.compile(
    rf"(?P<after_equals>=\s*)?(?P<text>{SQUARE}+|(?:(?!{SQUARE})[^\s,;|=:])+)(?P<equals>(?=\s*=))?"
)
# What share text has besides its guesses and its grid.
CHATTER = re.compile(
    rf"""(🙂\ )? \#? \b((daily|free|practice|weekly)\ )? (w|d|qu|oct|sedec|duotrig)ordle
        ((?!{SQUARE}).){{0,60}}? ([\dx]/\d+\*? | $)          # a title, up to its score
    | \b(score|guesses):\ ?[\dx/]+
    | https?://\S+ | \b[\w.-]{{1,60}}\.(com|org|net|io|app)\b\S*
    | \d\u20e3 | [🔟🟥🕐-🕛]                                # the turn on which each board was solved
    | :(one|two|three|four|five|six|seven|eight|nine|keycap_ten|clock\d+):
    | ^\ *\d\d?[.)]\ (?=\w\w|{SQUARE})                      # a row's number
    """,
    re.VERBOSE | re.MULTILINE,
)


@dataclass
class Line:
    """The guesses and the groups of marks that stand together, not yet checked."""

    guesses: list[str] = field(default_factory=list)
    groups: list[str] = field(default_factory=list)
    follows_gap: bool = False


def read_entry(
    value: object, *, length: int, solved: Sequence[bool], pending: str | None, number: int
) -> list[Row]:
    """The rows from `number` on, as typed in QuickEntry. Marks without a guess are the pending word's."""
    with at(place(number)):
        text = clean_text(value)
        lines = _split(text.zfill(length) if is_number(value) else " ".join(text.split()), length)
        if lines and not lines[0].guesses and pending:
            lines[0].guesses.append(pending)
        if not lines or not all(line.guesses for line in lines):
            raise WordleError("there is no guess for these marks; type it first, such as crane 01020.")
    return _rows(lines, length, solved, number)


def is_share_text(value: object) -> bool:
    """Whether this is a whole game as the games share it, and not just rows to add to one."""
    text = clean_text(value)
    return bool(re.search(SQUARE, text) and ("\n" in text or CHATTER.search(text)))


def read_text(value: object, *, length: int, boards: int | None = None) -> Entries:
    """The rows in typed or pasted text. The guesses stand beside their marks, or in order around a grid."""
    text = clean_text(value)
    if len(text) > LONGEST_TEXT:
        raise WordleError(f"The text is too long to be a game: {len(text):,} characters.")
    lines = _lines(text, length)
    if all(line.guesses for line in lines) and not _stacked(lines):
        return _typed_rows(lines, length, boards)
    return _shared_grid(lines, length, boards)


def _lines(text: str, length: int) -> list[Line]:
    lines: list[Line] = []
    gap = False
    for raw in CHATTER.sub("\n", "\n".join(text.splitlines())).splitlines():
        if found := _split(raw, length):
            found[0].follows_gap = gap
        lines += found
        gap = not found
    return lines


def _split(text: str, length: int) -> list[Line]:
    """One line of text, as several Lines if it holds one row after another."""
    lines = [Line()]
    for token in TOKEN.finditer(text):
        if not _is_guess(token):
            lines[-1].groups.append(token["text"])
        elif lines[-1].guesses and (lines[-1].groups or len(token["text"]) > 1):
            lines.append(Line([token["text"]]))
        else:
            lines[-1].guesses.append(token["text"])
    if text.rstrip().endswith("="):
        lines[-1].groups.append("")
    for line in lines:
        line.guesses, line.groups = _joined(line.guesses, length), _joined(line.groups, length)
    return [line for line in lines if line.guesses or line.groups]


def _is_guess(token: re.Match[str]) -> bool:
    text = token["text"]
    if token["equals"] is not None or token["after_equals"]:
        return not token["after_equals"]
    before = token.string[max(0, token.start() - LONGEST_ROW) : token.start()]
    if re.search(r"=\S*,$", before):  # as in crane=00000,bbbbn
        return False
    return not set(text) <= MARK_SYMBOLS.keys() and 2 * sum(map(is_letter, text)) > len(text)


def _joined(tokens: list[str], length: int) -> list[str]:
    """The tokens, with tiles that were spaced out (0 1 0 2 0) put together again."""
    if len(tokens) % length or any(len(token) > 1 for token in tokens):
        return tokens
    return ["".join(tokens[start : start + length]) for start in range(0, len(tokens), length)]


def _stacked(lines: list[Line]) -> bool:
    """Whether the first guess comes again after a gap, as where a second pair of grids is labelled too."""
    return any(
        line.follows_gap and len(line.groups) > 1 and line.guesses == lines[0].guesses for line in lines[1:]
    )


def _typed_rows(lines: list[Line], length: int, boards: int | None) -> Entries:
    boards = boards or next((len(line.groups) for line in lines if line.groups), 1)
    return with_pending(_rows(lines, length, [False] * boards, 1))


def _rows(lines: list[Line], length: int, solved: Sequence[bool], first_number: int) -> list[Row]:
    rows = []
    for number, (line, following) in enumerate(pairwise([*lines, Line()]), start=first_number):
        if not line.groups and not following.groups:
            _refuse_mistyped_marks("".join(following.guesses), number, length)
        rows.append(_row(line, number, length, solved))
        solved = [done or is_win(marks) for done, marks in zip(solved, rows[-1].marks, strict=True)]
    return rows


def _refuse_mistyped_marks(text: str, number: int, length: int) -> None:
    """Marks such as YYBBW pass for a guess. Name the slip, rather than say that the row has no marks."""
    if 2 * sum(symbol in MARK_SYMBOLS for symbol in text) > len(text):
        with at(place(number)):
            read_marks(text, length)


def _row(line: Line, number: int, length: int, solved: Sequence[bool]) -> Row:
    """The line's groups dealt to the boards: one to each, or one to each that is unsolved."""
    open_boards = [board for board, done in enumerate(solved) if not done]
    with at(place(number)):
        guess = read_word("".join(line.guesses), length)
        if len(line.groups) not in (0, len(solved), len(open_boards)):
            given, wanted = counted(len(line.groups), "group"), counted(len(open_boards), "unsolved board")
            raise WordleError(f"{capitals(guess)} has {given} of marks for {wanted}.")
    groups = dict(
        zip(range(len(solved)) if len(line.groups) == len(solved) else open_boards, line.groups, strict=False)
    )
    marks: list[str | None] = [None] * len(solved)
    for board in open_boards if groups else ():
        with at(place(number, board + 1)):
            if groups[board] == SOLVED:
                raise WordleError("'-' stands for a solved board, but no earlier row is all green here.")
            marks[board] = read_marks(groups[board], length)
    return Row(guess, tuple(marks), number)


def _shared_grid(lines: list[Line], length: int, boards: int | None) -> Entries:
    blocks = _blocks([line for line in lines if line.groups], length)
    if len(blocks) > 1 and all(line.guesses for block in blocks for line in block):
        lines = max(blocks, key=len)
    guesses = [guess for line in lines for guess in line.guesses]
    for number, guess in enumerate(guesses, start=1):
        with at(place(number)):
            read_word(guess, length)
    if [[len(line.groups) for line in block] for block in blocks] == [[len(guesses)]]:
        blocks = [[Line([], [group]) for group in blocks[0][0].groups]]  # a grid that lost its line ends
    turns = max(map(len, blocks), default=0)
    if len(guesses) not in (turns, turns + 1):
        given = counted(len(guesses), "guess", "guesses")
        raise WordleError(f"Found {counted(turns, 'row')} of marks but {given}: give each row its guess.")
    columns = [
        [*column, *[SOLVED] * (turns - len(block))]
        for block in blocks
        for column in zip_longest(*(line.groups for line in block), fillvalue=SOLVED)
    ]
    rows = zip_longest(guesses, zip(*columns, strict=True), fillvalue=())
    return _typed_rows([Line([str(guess)], list(groups)) for guess, groups in rows], length, boards)


def _blocks(lines: list[Line], length: int) -> list[list[Line]]:
    """Rows of marks, cut where one set of side-by-side grids ends and the next begins."""
    double_spaced = all(line.follows_gap for line in lines[1:])
    blocks: list[list[Line]] = []
    won: set[int] = set()
    for line in lines:
        width = len(blocks[-1][0].groups) if blocks else 0
        if not blocks or (width > 1 and (len(won) == width or (line.follows_gap and not double_spaced))):
            blocks.append([])
            won = set()
        blocks[-1].append(line)
        digits = (group.translate(str.maketrans(MARK_SYMBOLS)) for group in line.groups)
        won |= {column for column, marks in enumerate(digits) if marks == "2" * length}
    return blocks
