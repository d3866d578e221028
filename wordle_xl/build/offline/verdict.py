"""What `Play` shows: the next guess, the message beside it, and each board's words."""

from collections.abc import Sequence

from openpyxl import Workbook

from wordle_xl.build import styles
from wordle_xl.build.drawing import Formula, colour_when, fill, locate
from wordle_xl.build.offline.sieve import sieve_row
from wordle_xl.build.offline.workings import NOTHING, Columns, awake, cases, first_text, has_text, let, text
from wordle_xl.build.setup_sheet import add_to_setup
from wordle_xl.support.wording import capitals, listed
from wordle_xl.workbook import names
from wordle_xl.workbook.names import BOARDS, PUZZLE_CHOICES

WORDS_SHOWN = 18  # as many as surely fit
START = "Start with {}, or with any word you like."
NEW_GAME = " For a new game, select the marks and press Delete, then the letters."

# Where the next guess comes from, in order of precedence.
NONE, KNOWN, TREE, OPENING, LIKELIEST, SCORED = range(1, 7)


def draw_verdict(book: Workbook, opening: Sequence[str], candidates: Columns) -> None:
    """Fill in the cells of `Play`. Defines BoardsInUse, RowsInUse, ChoiceNeeded and ProbesAllowed."""
    _draw_rules(book, opening)
    _draw_source(book, len(opening))
    formulas = {"NextGuess": _next_guess(len(opening)), "Status": _status()}
    for board, words in zip(BOARDS, candidates, strict=True):
        count, solved = f"INDEX(BoardCounts,{board})", f"INDEX(SolvedWords,{board})"
        unused = (f"{board}>BoardsInUse", NOTHING)
        formulas[names.remaining(board)] = cases(unused, (has_text(solved), 1), otherwise=count)
        formulas[names.words_left(board)] = cases(
            (has_text(solved), text("Solved: {}", solved)), otherwise=_some_words(board, words, count)
        )
    fill(book, {name: [[Formula(f"={awake(formula)}")]] for name, formula in formulas.items()})
    colour_when(*locate(book, "Status"), "Stuck=1", ink=styles.RED)


def first_verdict(opener: str, words: Sequence[str], boards: int) -> dict[str, str | int]:
    """What those cells show before the first guess, given the words as they are listed."""
    more = f" and {len(words) - WORDS_SHOWN} more" if len(words) > WORDS_SHOWN else ""
    guess = words[0] if len(words) == 1 else capitals(opener)
    shown: dict[str, str | int] = {"NextGuess": guess, "Status": START.format(guess), "Stuck": 0}
    for board in BOARDS:
        shown[names.remaining(board)] = len(words) if board <= boards else ""
        shown[names.words_left(board)] = ", ".join(words[:WORDS_SHOWN]) + more if board <= boards else ""
    return shown


def _draw_rules(book: Workbook, opening: Sequence[str]) -> None:
    offered = ",".join(f"Puzzles={choice}" for choice in PUZZLE_CHOICES)
    let(book, "BoardsInUse", f"IFERROR(IF(OR({offered}),Puzzles,0),0)")
    let(book, "RowsInUse", "IF(BoardsInUse=0,0,Turns)")
    let(book, "TurnsLeft", "RowsInUse-TurnsUsed")
    let(book, "ModeInUse", 'IFERROR(IF(OR(Mode="hard",Mode="strict"),Mode,"normal"),"normal")')
    let(book, "FreeChoice", 'IF(ModeInUse="normal",1,0)')
    for number, word in enumerate(opening, start=1):
        add_to_setup(book, f"Opening_{number}", capitals(word))


def _draw_source(book: Workbook, opening_length: int) -> None:
    let(book, "Stuck", awake(f"IF(OR(BoardsInUse=0,{has_text('MarkFault&BoardFault')}),1,0)"))
    let(book, "KnownBoard", "IFERROR(MATCH(1,BoardCounts,0),0)")
    whole_opening = "&".join(f"Opening_{number}" for number in range(1, opening_length + 1))
    on_course = f"FreeChoice=1,TurnsUsed<{opening_length},EXACT(LEFT({whole_opening},LEN(Played)),Played)"
    source = cases(
        ("OR(Stuck=1,UnsolvedBoards=0,TurnsLeft<1)", NONE),
        ("KnownBoard>0", KNOWN),
        ("TreeStep>0", TREE),
        (f"OR(TurnsUsed=0,AND({on_course}))", OPENING),
        ("AND(TurnsLeft=1,UnsolvedBoards=1)", LIKELIEST),
        otherwise=SCORED,
    )
    let(book, "GuessSource", source)
    let(book, "ChoiceNeeded", f"IF(GuessSource={SCORED},1,0)")
    let(book, "ProbesAllowed", "IF(TurnsLeft>UnsolvedBoards,ChoiceNeeded*FreeChoice,0)")
    let(book, "FirstBoard", "IF(KnownBoard>0,KnownBoard,IFERROR(MATCH(MAX(BoardCounts),BoardCounts,0),1))")


def _by_source(results: dict[int, str]) -> str:
    return f"CHOOSE(GuessSource,{','.join(results[source] for source in sorted(results))})"


def _next_guess(opening_length: int) -> str:
    first_word = f"INDEX(ListWords,{sieve_row('FirstBoard', 1)})"
    opening = ",".join(f"Opening_{number}" for number in range(1, opening_length + 1))
    return _by_source(
        {
            NONE: NOTHING,
            KNOWN: first_word,
            TREE: "INDEX(TreeGuesses,TreeStep)",
            OPENING: f"CHOOSE(TurnsUsed+1,{opening})",
            LIKELIEST: first_word,
            SCORED: "Chosen",
        }
    )


def _status() -> str:
    guesses = 'TurnsUsed&IF(TurnsUsed=1," guess"," guesses")'
    pending = "Row {}: now give {} its marks: 0 grey, 1 yellow, 2 green."
    state = cases(
        ("UnsolvedBoards=0", text("Solved in {}!" + NEW_GAME, guesses)),
        ("TurnsLeft<1", text("No turns left: the game is over after {}." + NEW_GAME, guesses)),
        ("PendingRow>0", text(pending, "PendingRow", "INDEX(GuessWords,PendingRow)")),
        ("TurnsUsed=0", text(START, "NextGuess")),
        otherwise=_reason(),
    )
    fault = first_text(["LetterFault", "MarkFault", "BoardFault"])
    return cases(
        ("BoardsInUse=0", text(f"Puzzles must be {listed(PUZZLE_CHOICES, 'or')}.")),
        (f"OR(Stuck=1,{has_text('LetterFault')})", fault),
        otherwise=f"{state}&UnknownWord",
    )


def _reason() -> str:
    def play(why: str, *parts: str) -> str:
        return text("Play {}: " + why, "NextGuess", *parts)

    def note(condition: str, template: str, *parts: str) -> str:
        return f"IF({condition},{text(template, *parts)},{NOTHING})"

    where = note("BoardsInUse>1", " on board {}", "KnownBoard")
    reason = _by_source(
        {
            NONE: NOTHING,
            KNOWN: play("it is the only word left{}.", where),
            TREE: play("it is next in the stored decision tree."),
            OPENING: play("it is next in your opening."),
            LIKELIEST: play("it is the likeliest word."),
            SCORED: play("of the words tried, it best splits those that are left."),
        }
    )
    rare = note("RareBoard>0", " Board {}: only rare words fit these marks; is one tile wrong?", "RareBoard")
    waiting = note("WaitingBoards>0", " Rare words for the boards with 0 left show once that one is solved.")
    return "&".join([reason, note("TurnsLeft=1", " This is the last turn."), rare, waiting])


def _some_words(board: int, words: Columns, count: str) -> str:
    cells = (words.rows(index, 1).whole for index in range(WORDS_SHOWN))
    joined = 'SUBSTITUTE(TRIM({})," ",", ")'.format('&" "&'.join(cells))
    rare = f'IF(AND({board}=RareBoard,{count}>0),"Rare: ",{NOTHING})'
    more = f"IF({count}>{WORDS_SHOWN},{text(' and {} more', f'({count}-{WORDS_SHOWN})')},{NOTHING})"
    return f"{rare}&{joined}&{more}"
