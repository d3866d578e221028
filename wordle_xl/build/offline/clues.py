"""The sheet Clues: a row per turn, which reads the tiles, checks them and turns marks into facts."""

from dataclasses import dataclass

from openpyxl import Workbook

from wordle_xl.build.offline.spelling import Spelling, places_and_copies, spell
from wordle_xl.build.offline.workings import (
    NOTHING,
    Columns,
    Workings,
    cases,
    first_message,
    first_text,
    has_text,
    let,
    text,
    trimmed,
)
from wordle_xl.notation.word_list import WordList
from wordle_xl.workbook.names import BOARDS, LETTER_TILES, MAX_TURNS, mark_tiles

HAS, LACKS = -1, 1  # the sign of a fact: the answer has the feature, or lacks it
OUT_OF_ORDER, NO_ROOM = 1, 2  # why a yellow is impossible


@dataclass(frozen=True)
class BoardClues:
    """One board's columns."""

    marks: Columns  # 0, 1 or 2; empty; or "?" for anything else
    filled: Columns  # how many tiles hold something
    counts: Columns  # 1 if the guess and its marks are complete
    wins: Columns
    signs: Columns  # of each feature of the guess, or 0 in a row that does not count
    flaws: Columns  # of each yellow: OUT_OF_ORDER, NO_ROOM or 0
    open: Columns  # 1 if the board is in use and not yet solved


@dataclass(frozen=True)
class Clues:
    sheet: Workings
    row: Columns
    guess: Spelling
    boards: list[BoardClues]


def draw_clues(book: Workbook, words: WordList) -> Clues:
    """Defines GuessWords, GuessFeatures and TileSigns_n, the progress of the game, and its faults."""
    sheet = Workings(book, "Clues", MAX_TURNS)
    row = sheet.numbered("Row")
    typed = sheet.add("Typed", words.length)
    tile = trimmed(f"INDEX({LETTER_TILES},{row},{typed.number})")
    typed.fill(f"IF({row}>RowsInUse,{NOTHING},{tile})")
    guess = spell(sheet, typed, words)
    guess.features.named("GuessFeatures")
    guess.word.named("GuessWords")
    clues = Clues(sheet, row, guess, [_draw_board(sheet, row, guess, board) for board in BOARDS])
    _draw_progress(book, clues)
    _draw_letter_faults(book, clues, typed)
    faults = [_draw_mark_faults(clues, board) for board in BOARDS]
    let(book, "MarkFault", first_text(fault.last for fault in faults))
    return clues


def _draw_board(sheet: Workings, row: Columns, guess: Spelling, board: int) -> BoardClues:
    length = guess.letters.area.width
    is_open, typed = sheet.add(f"Board {board} open"), sheet.add("Typed", length)
    typed.fill(f"IF({is_open}=1,{trimmed(f'INDEX({mark_tiles(board)},{row},{typed.number})')},{NOTHING})")
    digits = ((f'{typed}="{mark}"', mark) for mark in range(3))
    marks = sheet.add("Mark", length).fill(cases((f"LEN({typed})=0", NOTHING), *digits, otherwise='"?"'))
    filled = sheet.add("Filled").fill(_filled(marks))
    counts = sheet.add("Counts").fill(f"IF(AND({has_text(guess.word)},COUNT({marks.across})={length}),1,0)")
    wins = sheet.add("Wins").fill(f"IF(SUM({marks.across})={2 * length},{counts},0)")
    unused = f"OR({board}>BoardsInUse,{row}>RowsInUse)"
    is_open.fill(cases((unused, 0), (f"{row}=1", 1), otherwise=f"{is_open.above}-{wins.above}"))
    signs = _draw_signs(sheet, guess, marks, counts).named(f"TileSigns_{board}")
    return BoardClues(marks, filled, counts, wins, signs, _draw_flaws(sheet, guess, marks, counts), is_open)


def _draw_signs(sheet: Workings, guess: Spelling, marks: Columns, counts: Columns) -> Columns:
    """The answer has a tile's place if it is green, and as many copies of a letter as are coloured."""
    signs = sheet.add("Sign", 2 * marks.area.width)
    coloured = f'COUNTIFS({guess.letters.across},{guess.letters},{marks.across},">0")'
    for half, has in zip(
        places_and_copies(signs), (f"{marks}=2", f"{coloured}>={guess.copies}"), strict=True
    ):
        half.fill(cases((f"{counts}=0", 0), (has, HAS), otherwise=LACKS))
    return signs


def _draw_flaws(sheet: Workings, guess: Spelling, marks: Columns, counts: Columns) -> Columns:
    """The tests of `mistakes.check_possible`. Facts alone would let SPEED 00010 pass for 00100."""
    letters = guess.letters
    greys_before = f"COUNTIFS({letters.so_far},{letters},{marks.so_far},0)"
    yellows = f"COUNTIFS({letters.across},{letters},{marks.across},1)"
    room = f'COUNTIFS({letters.across},"<>"&{letters},{marks.across},"<2")'
    flaw = cases(
        (f"OR({counts}=0,{marks}<>1)", 0),
        (f"{greys_before}>0", OUT_OF_ORDER),
        (f"{yellows}>{room}", NO_ROOM),
        otherwise=0,
    )
    return sheet.add("Flaw", marks.area.width).fill(flaw)


def _draw_progress(book: Workbook, clues: Clues) -> None:
    sheet, word = clues.sheet, clues.guess.word
    used = sheet.add("Used").fill(f"MAX({','.join(str(board.counts) for board in clues.boards)})")
    let(book, "TurnsUsed", f"SUM({used.whole})")
    played = sheet.add("Played")
    played.fill(f"{played.above}&IF({used}=1,{word},{NOTHING})")
    let(book, "Played", played.last)
    pending = sheet.add("Pending")
    marked = f"{'+'.join(str(board.filled) for board in clues.boards)}>0"
    pending.fill(cases((marked, 0), (has_text(word), clues.row), otherwise=f"N({pending.above})"))
    let(book, "PendingRow", pending.last)


def _draw_letter_faults(book: Workbook, clues: Clues, typed: Columns) -> None:
    sheet, row, guess, length = clues.sheet, clues.row, clues.guess, typed.area.width
    filled = sheet.add("Tiles filled").fill(_filled(typed))
    read = sheet.add("Letters read").fill(f'COUNTIF({guess.letters.across},">0")')
    fault = sheet.add("Fault")
    junk = text("Row {}: each tile takes one letter of this word list.", row)
    short = text(f"Row {{}}: the guess has only {{}} of its {length} letters.", row, read)
    fault.fill(first_message(fault, (f"{filled}>{read}", junk), (f"AND({read}>0,{read}<{length})", short)))
    let(book, "LetterFault", fault.last)

    unknown = sheet.add("Unknown word")
    is_known = f"OR(ISNUMBER(MATCH({guess.word},ListWords,0)),ISNUMBER(MATCH({guess.word},OtherGuesses,0)))"
    warning = text(" Row {}: {} is not in the word list; its marks still count.", row, guess.word)
    unknown.fill(first_message(unknown, (f"LEN({guess.word})=0", NOTHING), (f"NOT({is_known})", warning)))
    let(book, "UnknownWord", unknown.last)


def _draw_mark_faults(clues: Clues, number: int) -> Columns:
    board, word, length = clues.boards[number - 1], clues.guess.word, clues.guess.letters.area.width

    def at(template: str, *parts: object) -> str:
        return text(f"Board {number}, row {{}}: {template}", clues.row, *parts)

    def flawed(flaw: int, reason: str) -> tuple[str, str]:
        letter = f"INDEX(Alphabet,INDEX({clues.guess.letters.across},MATCH({flaw},{board.flaws.across},0)))"
        marks = "&".join(map(str, board.marks))
        return f"COUNTIF({board.flaws.across},{flaw})>0", at(
            "{} {} is impossible: " + reason, word, marks, letter
        )

    unmarked = f"IF(AND({has_text(word)},{clues.row}<>PendingRow),{at('the marks are missing.')},{NOTHING})"
    fault = clues.sheet.add(f"Board {number} fault")
    return fault.fill(
        first_message(
            fault,
            (f"{board.open}=0", NOTHING),
            (f"{board.filled}=0", unmarked),
            (
                f"{board.filled}>COUNT({board.marks.across})",
                at("use 0 grey, 1 yellow, 2 green, one to a tile."),
            ),
            (f"LEN({word})=0", at("there are marks but no guess.")),
            (f"{board.counts}=0", at(f"only {{}} of the {length} tiles have a mark.", board.filled)),
            flawed(OUT_OF_ORDER, "yellows go from the left, so a yellow {} cannot follow a grey one."),
            flawed(NO_ROOM, "the yellow {} has no other place to go."),
        )
    )


def _filled(tiles: Columns) -> str:
    """How many of the tiles hold something."""
    return "+".join(f"SIGN(LEN({tile}))" for tile in tiles)
