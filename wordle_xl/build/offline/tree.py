"""The sheet Tree: what the strategy `best` plays in every position that follows from a few openers."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from openpyxl import Workbook
from openpyxl.utils import get_column_letter

from wordle_xl.build import styles
from wordle_xl.build.drawing import paint, put
from wordle_xl.build.offline.clues import Clues
from wordle_xl.build.offline.workings import Columns, cases, let
from wordle_xl.build.pages import HEAD_ROW, titled_sheet
from wordle_xl.game import buckets
from wordle_xl.game.marks import decode, encode
from wordle_xl.notation.game import Game
from wordle_xl.solver.policy import Policy
from wordle_xl.support.errors import WordleError
from wordle_xl.support.progress import Progress
from wordle_xl.support.wording import capitals, quoted
from wordle_xl.workbook.area import Area

POPULAR_OPENERS = (
    *("adieu", "arise", "audio", "crane", "irate", "raise", "salet", "slate", "stare", "tarse", "trace"),
)
MOST_WORDS_FOR_POPULAR = 4000  # a longer list gets one tree only, as each takes long to grow
OFF_THE_TREE = -1

Turns = tuple[tuple[str, str], ...]  # guesses and their marks


@dataclass(frozen=True)
class Step:
    path: Turns
    count: int  # of the words left
    guess: str


def openings(game: Game, policy: Policy, progress: Progress) -> list[list[str]]:
    """The policy's own opening, then the popular openers that the word list has."""
    own = policy.opening(game, progress) or [policy.choose(game, progress)]
    if odd := sorted(set("".join(own)) - set(game.words.alphabet)):
        raise WordleError(f"Opener: no word of {game.words.name} has {quoted(odd[0])}, so no tile takes it.")
    popular = POPULAR_OPENERS if len(game.candidates) <= MOST_WORDS_FOR_POPULAR else ()
    return [own, *([word] for word in popular if word in game.words and word != own[0])]


def grow(game: Game, openings: Sequence[Sequence[str]], progress: Progress) -> list[Step]:
    """The first step of each opening, then all their later steps."""
    steps: list[Step] = []
    whole = len(openings) * len(game.candidates)
    for done, opening in enumerate(openings):
        reached = done * len(game.candidates)
        for step in _steps(game, Policy("best", opener=tuple(opening)), ()):
            steps.append(step)
            if len(step.path) == 1:
                progress("Growing decision trees", reached, whole)
                reached += step.count
    progress("Growing decision trees", whole, whole)
    return sorted(steps, key=lambda step: bool(step.path))


def _steps(game: Game, policy: Policy, path: Turns) -> Iterator[Step]:
    """This position's step and those after it. Where one word is left, the formulas know what to play."""
    guess = policy.choose(game)
    yield Step(path, len(game.candidates), guess)
    for code, bucket in buckets.split(game.words, game.candidates, guess).items():
        if len(bucket) > 1 and game.turns_left > 1:
            marks = decode(code, game.words.length)
            yield from _steps(game.play(guess, marks), policy, (*path, (guess, marks)))


def draw_tree(book: Workbook, steps: Sequence[Step], clues: Clues, mode: str) -> None:
    """Defines TreeGuesses, and TreeStep: the row of it that the game has reached, or else 0."""
    length = len(steps[0].guess)
    note = (
        f"What to play on one board in {mode} mode, as found by the solver's search. The green box follows "
        "this for as long as you do. A position with one word left is not listed: play that word."
    )
    sheet = titled_sheet(book, "Tree", note, [105 * length, max(100, 14 * length), 100])
    columns = Columns(sheet, Area(HEAD_ROW + 1, 2, len(steps), 4))
    for column, head in zip(
        columns, ("After these guesses and marks", "Play", "Words left", "Key"), strict=True
    ):
        put(sheet, column.area.in_rows(HEAD_ROW), head, styles.COLUMN_HEAD)
    paint(sheet, columns.some(1, 2).area, styles.FIGURE)
    paths, guesses, counts, keys = columns
    paths.values(map(_spelled, steps))
    guesses.named("TreeGuesses").values(capitals(step.guess) for step in steps)
    counts.values(step.count for step in steps)
    keys.named("TreeKeys").values(_keys(steps, length))
    sheet.column_dimensions[get_column_letter(keys.area.left)].hidden = True
    sheet.freeze_panes = Area(HEAD_ROW + 1, 1).ref

    openers = sum(not step.path for step in steps)
    guesses.rows(0, openers).named("TreeOpeners")
    keys.rows(0, openers).named("TreeOpenerRows")
    applies = f'AND(BoardsInUse=1,ModeInUse="{mode}")'
    let(book, "TreeStep", f"IF({applies},MAX(0,{_follow(clues, length).last}),0)")


def _spelled(step: Step) -> str:
    return ", ".join(f"{capitals(guess)} {marks}" for guess, marks in step.path) or "(as the first guess)"


def _keys(steps: Sequence[Step], length: int) -> Iterator[int]:
    """What a step is looked up by: its parent's row and the marks in between. An opener has its own row."""
    rows = {(step.path, step.guess): row for row, step in enumerate(steps, start=1)}
    for row, step in enumerate(steps, start=1):
        if step.path:
            guess, marks = step.path[-1]
            yield rows[step.path[:-1], guess] * 3**length + encode(marks)
        else:
            yield row


def _follow(clues: Clues, length: int) -> Columns:
    """A running column of the tree's row that each turn leads to: 0 before the first turn."""
    board, word = clues.boards[0], clues.guess.word
    played, reached = clues.sheet.add("Step played"), clues.sheet.add("Step reached")
    played.fill(
        cases(
            (f"OR({board.counts}=0,{reached.above}={OFF_THE_TREE})", 0),
            (f"{reached.above}=0", f"SUMPRODUCT(EXACT(TreeOpeners,{word})*TreeOpenerRows)"),
            (f"EXACT(INDEX(TreeGuesses,{reached.above}),{word})", reached.above),
            otherwise=0,
        )
    )
    key = "+".join(f"{digit}*{3 ** (length - at)}" for at, digit in enumerate([played, *board.marks]))
    return reached.fill(
        cases(
            (f"{board.counts}=0", f"N({reached.above})"),
            (f"{played}=0", OFF_THE_TREE),
            otherwise=f"IFERROR(MATCH({key},TreeKeys,0),{OFF_THE_TREE})",
        )
    )
