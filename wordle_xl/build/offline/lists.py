"""The sheets Candidates, with each board's words, and Words, where users add their own."""

from collections.abc import Sequence
from dataclasses import replace

from openpyxl import Workbook

from wordle_xl.build import styles
from wordle_xl.build.drawing import colour_when, locate, paint, put
from wordle_xl.build.offline.sieve import OWN_WORDS, sieve_row
from wordle_xl.build.offline.spelling import spell
from wordle_xl.build.offline.workings import NOTHING, Columns, Workings, awake, cases, let, text, trimmed
from wordle_xl.build.pages import HEAD_ROW, titled_sheet
from wordle_xl.notation.word_list import WordList
from wordle_xl.workbook.area import Area
from wordle_xl.workbook.names import BOARDS, MAX_BOARDS

LISTED = 500


def draw_candidates(book: Workbook, length: int) -> Columns:
    """The cells that list the words, a column per board."""
    note = f"The words that fit each unsolved board, likeliest first: up to {LISTED} of them."
    sheet = titled_sheet(book, "Candidates", note, [40, *[max(80, 14 * length)] * MAX_BOARDS])
    nth = Columns(sheet, Area(HEAD_ROW + 1, 2, LISTED)).values(range(1, LISTED + 1))
    words = Columns(sheet, Area(HEAD_ROW + 1, 3, LISTED, MAX_BOARDS)).named("BoardWords")
    paint(sheet, nth.area, replace(styles.FIGURE, colour=styles.MUTED))
    paint(sheet, words.area, styles.FIGURE)
    colour_when(sheet, nth.area, f"{nth}>LongestList", ink=styles.WHITE)
    for board, column in zip(BOARDS, words, strict=True):
        head = column.area.in_rows(HEAD_ROW)
        put(sheet, head, f"Board {board}", styles.COLUMN_HEAD)
        colour_when(sheet, head, f"Puzzles<{board}", ink=styles.WHITE, fill=styles.WHITE)
        word = f"INDEX(ListWords,{sieve_row(board, nth)})"
        column.fill(awake(f"IF({nth}>INDEX(BoardCounts,{board}),{NOTHING},{word})"))
    let(book, "LongestList", awake("MAX(BoardCounts)"))
    sheet.freeze_panes = Area(HEAD_ROW + 1, 1).ref
    return words


def draw_own_words(book: Workbook, words: WordList) -> None:
    """Defines AddedWords, Remarks, OwnWords and OwnFeatures."""
    note = "If the answer may be a word that the list lacks, or takes for rare, add it here: one to a cell."
    sheet = titled_sheet(book, "Words", note, [160, 460])
    put(sheet, Area(HEAD_ROW, 2), "Words to add", styles.COLUMN_HEAD)
    entries, remarks = Columns(sheet, Area(HEAD_ROW + 1, 2, OWN_WORDS, 2))
    paint(sheet, entries.named("AddedWords").area, styles.TEXT_ENTRY)
    paint(sheet, remarks.area, replace(styles.NOTE, indent=1))
    sheet.freeze_panes = Area(HEAD_ROW + 1, 1).ref
    remark = _draw_added(book, words)
    remarks.named("Remarks").formulas(awake(remark.rows(index, 1).whole) for index in range(OWN_WORDS))


def _draw_added(book: Workbook, words: WordList) -> Columns:
    """The hidden sheet that reads the entries, and its column of remarks."""
    sheet = Workings(book, "Added", OWN_WORDS)
    entry = f"INDEX(AddedWords,{sheet.numbered('Entry')})"
    # A pasted FALSE is a truth value, whose text depends on the language of the program.
    whole = sheet.add("Text").fill(f'IF(ISLOGICAL({entry}),IF({entry},"TRUE","FALSE"),{trimmed(entry)})')
    typed = sheet.add("Typed", words.length)
    typed.fill(f"IF(LEN({whole})={words.length},MID({whole},{typed.number},1),{NOTHING})")
    spelling = spell(sheet, typed, words)
    spelling.features.named("OwnFeatures")
    word, is_new = spelling.word, sheet.add("Is new")
    seen = f"SUMPRODUCT(--EXACT(CommonWords,{word}))+SUMPRODUCT(--EXACT({word.earlier},{word}))"
    is_new.fill(cases((f"LEN({word})=0", 0), (f"{seen}>0", 0), otherwise=1))
    sheet.add("Own word").named("OwnWords").fill(f"IF({is_new}=1,{word},{NOTHING})")
    return sheet.add("Remark").fill(
        cases(
            (f"LEN({whole})=0", NOTHING),
            (
                f"LEN({word})=0",
                text(f"Not used: a word has {words.length} letters from this list's alphabet."),
            ),
            (f"{is_new}=0", text("In the list already.")),
            otherwise=text("Added as a likely answer."),
        )
    )


def first_lists(book: Workbook, words: Sequence[str], boards: int) -> dict[str, str | int]:
    """What the two sheets show before the first guess, given the words as they are listed."""
    shown: dict[str, str | int] = {"LongestList": len(words)}
    for sheet, area in (locate(book, "Remarks"), locate(book, "BoardWords")):
        shown |= {f"{sheet.title}!{Area(*at).ref}": "" for at in area.cells()}
    sheet, area = locate(book, "BoardWords")
    for row, word in enumerate(words[:LISTED]):
        shown |= {f"{sheet.title}!{area.at(row, board).ref}": word for board in range(boards)}
    return shown
