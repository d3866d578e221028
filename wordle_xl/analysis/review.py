"""A played game, turn by turn: what each guess cost, and how kind its marks were."""

from dataclasses import dataclass
from itertools import zip_longest
from statistics import fmean

import numpy as np

from wordle_xl.game import buckets
from wordle_xl.game.position import Board
from wordle_xl.game.rows import Row
from wordle_xl.game.variants import Adversarial
from wordle_xl.notation.game import Game
from wordle_xl.notation.word_list import WordList
from wordle_xl.solver import advice
from wordle_xl.solver.policy import Policy
from wordle_xl.support.errors import WordleError
from wordle_xl.support.progress import Progress, silent
from wordle_xl.support.wording import capitals, counted

LEGEND = (
    "Before, After: the words left. Best: the guess of the strategy best.",
    "Cost: the guesses that yours lost against it, on average.",
    "Skill: 100 if it lost none, 0 if it lost a whole turn.",
    "Luck: in how many games of 100 your guess would have left more words (a tie counts half).",
)
SQUARES = {False: "⬜🟨🟩", True: "⬜🟦🟧"}  # by high contrast, then by mark
AFTER_SOLVED = "⬛"

Cell = str | int | float | None


@dataclass(frozen=True)
class TurnReview:
    guess: str
    marks: tuple[str | None, ...]
    before: int  # candidates, summed over the unsolved boards
    after: int
    best: str  # the guess itself where no other is known to be better
    cost: float | None  # None where it could not be searched
    risk: float  # the chance of winning in time that the guess gave away
    skill: int
    luck: int | None  # None where only one outcome was possible
    proven: bool  # whether `best` is


@dataclass(frozen=True)
class Review:
    game: Game
    turns: tuple[TurnReview, ...]

    @property
    def skill(self) -> int:
        return round(fmean(turn.skill for turn in self.turns))

    @property
    def luck(self) -> int | None:
        lucks = [turn.luck for turn in self.turns if turn.luck is not None]
        return round(fmean(lucks)) if lucks else None

    @property
    def summary(self) -> tuple[str, ...]:
        """Sentences on the result, the overall scores, and how far to trust them."""
        costs = [turn.cost for turn in self.turns if turn.cost is not None]
        lines = [f"{self._result()} Skill {self.skill}{'' if self.luck is None else f', luck {self.luck}'}."]
        if costs:
            lines.append(f"Your choices cost {sum(costs):.2f} guesses on average against the best ones.")
        for turn in self.turns:
            if turn.risk:
                added = f"{max(turn.risk, 0.001):.1%}"
                lines.append(f"{capitals(turn.guess)} added {added} to the chance of running out of turns.")
        if len(costs) < len(self.turns):
            lines.append("Where there is no cost, skill compares your guess's bits with the best one's.")
        if any(not turn.proven and turn.cost is not None for turn in self.turns):
            lines.append("Costs are estimates where the best guess could not be proven.")
        return (*lines, *self.game.warnings())

    def table(self) -> tuple[tuple[str, ...], list[tuple[Cell, ...]]]:
        """The column names, and a row for each turn."""
        return ("Guess", "Before", "After", "Best", "Cost", "Skill", "Luck"), [
            (
                capitals(turn.guess),
                turn.before,
                turn.after,
                capitals(turn.best),
                turn.cost,
                turn.skill,
                turn.luck,
            )
            for turn in self.turns
        ]

    def share(self, high_contrast: bool = False) -> tuple[str, ...]:
        """The lines to post: a title with the score, then the marks as squares, two boards abreast."""
        game = self.game
        score = (
            game.turns_used if game.won and game.turns_left >= 0 else "X" if game.turns_left <= 0 else None
        )
        title = game.variant.title(len(game.boards)) + (f" {score}/{game.turns}" if score else "")
        squares = str.maketrans("012", SQUARES[high_contrast])
        grids = [[clue.marks.translate(squares) for clue in b.clues[: game.turns]] for b in game.boards]
        lines = [title + "*" * bool(score and game.mode != "normal")]
        for left in range(0, len(grids), 2):
            rows = zip_longest(*grids[left : left + 2], fillvalue=AFTER_SOLVED * game.words.length)
            lines += ["", *map(" ".join, rows)]
        return tuple(lines)

    def _result(self) -> str:
        game, guesses = self.game, counted(len(self.turns), "guess", "guesses")
        if game.won and game.turns_left >= 0:
            return f"Solved in {guesses}."
        if game.turns_left > 0:
            return f"Unfinished after {guesses}."
        return f"Lost after {counted(game.turns, 'turn')}{f', and solved in {guesses}' * game.won}."


def review(game: Game, *, effort: str = "quick", seed: int = 0, progress: Progress = silent) -> Review:
    """Each turn of the game, held against the strategy `best`."""
    if isinstance(game.variant, Adversarial):
        raise WordleError(f"{game.variant.label} has no hidden word, so skill and luck cannot be rated.")
    if not game.rows:
        raise WordleError("There is nothing to review yet: enter a guess and its marks.")
    policy = Policy("best", effort=effort, seed=seed)
    position = game.restarted()
    turns = []
    for done, row in enumerate(game.rows[: game.turns_used]):
        progress("Reviewing", done, game.turns_used)
        following = position.play(row.guess, *row.marks)
        turns.append(_review_turn(position, row, following, policy))
        position = following
    progress("Reviewing", game.turns_used, game.turns_used)
    return Review(game, tuple(turns))


def _review_turn(game: Game, row: Row, following: Game, policy: Policy) -> TurnReview:
    guess = row.guess
    ranking = policy.rank(game, top=1, consider=[guess])
    best, cost, risk = ranking.words[0], None, 0.0
    if guess == best:
        cost, skill = 0.0, 1.0
    elif guess in ranking.expected and best in ranking.expected:
        cost = max(0.0, round(ranking.expected[guess] - ranking.expected[best], buckets.DECIMALS))
        possible = ranking.wins.get(best, 1.0)
        risk = max(0.0, round(possible - ranking.wins.get(guess, possible), buckets.DECIMALS))
        skill = max(0.0, 1 - cost) * (1 - risk / possible if risk else 1)
    else:
        yours, theirs = advice.score(game, [guess, best])
        skill = min(1.0, yours.bits / theirs.bits) if theirs.bits else float(yours.candidate)
    as_good = cost == 0 and not risk and game.allows(guess)
    lucks = [_luck(*boards, game.words) for boards in zip(game.boards, following.boards, strict=True)]
    known = [luck for luck in lucks if luck is not None]
    return TurnReview(
        guess,
        row.marks,
        before=_words_left(game),
        after=_words_left(following),
        best=guess if as_good else best,
        cost=cost,
        risk=risk,
        skill=min(round(100 * skill), 99 if cost or risk else 100),
        luck=round(100 * fmean(known)) if known else None,
        proven=ranking.proven,
    )


def _words_left(game: Game) -> int:
    return sum(len(board.candidates) for board in game.unsolved)


def _luck(board: Board, following: Board, words: WordList) -> float | None:
    """The chance that the board's next guess would have left more words than it did; a tie counts half."""
    if board.solved:
        return None
    guess = following.clues[-1].guess
    parts = list(buckets.split(words, board.candidates, guess).values())
    left = np.array([0 if words.words[part[0]] == guess else len(part) for part in parts])
    actual = 0 if following.solved else len(following.candidates)
    if len(parts) == 1 and left[0] == actual:
        return None
    chances = [words.weights[part].sum() for part in parts]
    return float(np.average((left > actual) + (left == actual) / 2, weights=chances))
