"""Advice as the live workbook shows it: Status, the suggestions, each board's words, the chart."""

from collections import Counter
from collections.abc import Iterator, Sequence

from wordle_xl.game import buckets
from wordle_xl.game.marks import decode
from wordle_xl.game.variants import Adversarial
from wordle_xl.notation.game import Game
from wordle_xl.solver.advice import Advice, BoardAdvice, Suggestion
from wordle_xl.solver.facts import Claim
from wordle_xl.support.wording import capitals, counted
from wordle_xl.workbook import names
from wordle_xl.workbook.cells import Cells, Value

SUGGESTION_COLUMNS = ("Suggested", "SuggestedBits", "SuggestedWorst", "SuggestedChance", "SuggestedExpected")
YOURS = " (yours)"
STATUS_LENGTH = 400  # characters that surely show; the cell Notes takes a longer message
LINE_LENGTH = 8  # characters to a line under a board, for each letter of a word


def say(cells: Cells, *sentences: str) -> None:
    """Put the message in Status."""
    text = " ".join(filter(None, sentences))
    fits = len(text) <= STATUS_LENGTH
    start = text[: STATUS_LENGTH - 40].rpartition(" ")[0]
    cells["Status"] = text if fits else f"{start}… (in full below the suggestions)"
    cells["Notes"] = None if fits else text


def clear(cells: Cells) -> None:
    """Remove the advice."""
    per_board = (names.remaining, names.words_left)
    board_names = (name(board) for board in names.BOARDS for name in per_board)
    for name in ("NextGuess", "Spread", "SpreadTitle", "Candidates", *SUGGESTION_COLUMNS, *board_names):
        cells.write(name, [])


def summary(game: Game, advice: Advice) -> list[str]:
    """The sentences for Status."""
    if isinstance(game.variant, Adversarial) and advice.word and game.turns_left > 0:
        return [f"Play {capitals(advice.word)}: press Solve again, and the host marks it.", *advice.notes]
    return [_headline(game, advice), *map(_verdict, advice.considered), *advice.notes]


def show(cells: Cells, game: Game, advice: Advice) -> None:
    """Fill all that shows advice, but for Status."""
    cells["NextGuess"] = capitals(advice.word) if advice.word and game.turns_left > 0 else None
    rows = [_suggestion_row(suggestion) for suggestion in advice.suggestions]
    rows += [_suggestion_row(suggestion, YOURS) for suggestion in advice.considered]
    for column, name in enumerate(SUGGESTION_COLUMNS):
        cells.write_column(name, (row[column] for row in rows))
    line = int(LINE_LENGTH * game.words.length)
    for number, board in enumerate(advice.boards, start=1):
        cells[names.remaining(number)] = board.count
        cells[names.words_left(number)] = _words_left(board, line)
    cells.write("Candidates", _candidate_rows(advice.boards))
    cells.write("Spread", _spread(game, advice.word) if advice.word else [])
    cells["SpreadTitle"] = advice.word and f"Words left after {capitals(advice.word)}, by the marks it gets"


def _headline(game: Game, advice: Advice) -> str:
    if not advice.word or game.turns_left <= 0:
        return ""
    best, unsolved = advice.suggestions[0], len(game.unsolved)
    left = counted(len(game.candidates), "word") + " left"
    boards = f" on {counted(unsolved, 'board')}" if len(game.boards) > 1 else ""
    if best.expected is None:
        return f"Play {capitals(best.word)}. {left}{boards}."
    explained = any(isinstance(fact, Claim) for fact in advice.facts)
    proof = "" if explained else " (proven best)" if advice.proven else " (not proven best)"
    return f"Play {capitals(best.word)}{proof}. {left}{boards}; {best.expected:.2f} guesses to go on average."


def _verdict(own: Suggestion) -> str:
    expected = "" if own.expected is None else f", {own.expected:.2f} guesses to go"
    return f"Your {capitals(own.word)} stays: {own.bits:.2f} bits, worst case {own.worst:,}{expected}."


def _suggestion_row(suggestion: Suggestion, remark: str = "") -> list[Value]:
    chance = suggestion.chance if suggestion.candidate else "no"
    return [
        capitals(suggestion.word) + remark,
        suggestion.bits,
        suggestion.worst,
        chance,
        suggestion.expected,
    ]


def _words_left(board: BoardAdvice, line: int) -> str:
    """Four lines of candidates, and two of rare words."""
    words = [capitals(word) for word in board.candidates]
    if board.solved:
        return f"Solved: {words[0]}"
    for index, tier in enumerate(board.tiers):
        if tier != "likely":
            words[index] += f" ({tier})"
    rare = _some([capitals(word) for word in board.rare], 2 * line - len("Rare: "))
    return _some(words, 4 * line) + (f"\nRare: {rare}" if rare else "")


def _some(words: Sequence[str], room: int) -> str:
    """As many of the words as fit into so many characters, and the number of the others."""
    if len(text := ", ".join(words[:room])) <= room:
        return text
    shown = text[: room - len(" and 1,000 more")].split(", ")[:-1] or words[:1]
    return f"{', '.join(shown)} and {len(words) - len(shown):,} more"


def _candidate_rows(boards: Sequence[BoardAdvice]) -> Iterator[list[Value]]:
    """Each unsolved board's words, likeliest first, in an equal share of the sheet Candidates."""
    unsolved = {number: board for number, board in enumerate(boards, start=1) if not board.solved}
    for number, board in unsolved.items():
        words: list[tuple[str, str, float | None]] = [
            *zip(board.candidates, board.tiers, board.chances, strict=True),
            *((word, "rare", None) for word in board.rare),
        ]
        room = names.CANDIDATE_ROWS // len(unsolved)
        shown = words if len(words) <= room else words[: room - 1]
        yield from ([number, capitals(word), tier, chance] for word, tier, chance in shown)
        if len(shown) < len(words):
            yield [number, f"and {len(words) - len(shown):,} more", None, None]


def _spread(game: Game, guess: str) -> list[list[Value]]:
    """The marks that the guess could get, commonest first, with how many words give each."""
    sizes: Counter[int] = Counter()
    for board in game.unsolved:
        split = buckets.split(game.words, board.candidates, guess)
        sizes.update({code: len(bucket) for code, bucket in split.items()})
    return [[decode(code, game.words.length), size] for code, size in sizes.most_common(names.CHART_BARS)]
