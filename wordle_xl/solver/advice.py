"""The one door to the solver: `advise` takes a position and says what to play."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, field, replace
from typing import Any

import numpy as np

from wordle_xl.game import buckets
from wordle_xl.game.position import MOST_TURNS, Board
from wordle_xl.game.tiers import Tier
from wordle_xl.game.variants import Adversarial
from wordle_xl.notation.game import Game
from wordle_xl.notation.setting import takes_settings
from wordle_xl.notation.word_list import WordList
from wordle_xl.solver import facts
from wordle_xl.solver.facts import Fact
from wordle_xl.solver.forced_win import shortest_win
from wordle_xl.solver.notes import notes_on
from wordle_xl.solver.policy import Policy
from wordle_xl.solver.turn import Ranking
from wordle_xl.support.progress import Progress, silent

TOP = 15


@dataclass(frozen=True)
class Suggestion:
    """A guess and its scores. On several boards, bits and worst are those of the merged list."""

    word: str
    bits: float
    worst: int  # the size of its largest bucket
    candidate: bool  # whether it could win a board
    chance: float  # that it wins a board
    expected: float | None  # guesses to finish, this one included, where the strategy knows


@dataclass(frozen=True)
class BoardAdvice:
    """The words left on a board, likeliest first. `tiers` and `chances` run parallel to `candidates`."""

    solved: bool
    count: int
    candidates: tuple[str, ...]
    tiers: tuple[str, ...]
    chances: tuple[float, ...]
    rare: tuple[str, ...]  # words that fit too, but count only once no candidate does


@dataclass(frozen=True)
class Advice:
    """What `advise` returns.

    Attributes:
        boards: The words left on each board.
        suggestions: The best guesses, best first; none once every board is solved.
        considered: The scores of the words that were asked about.
        proven: Whether no guess beats the first; the notes say in what sense.
        notes: Sentences on the proof, the turns left and anything odd.

    >>> advice = advise(Game([("saint", "00000"), ("older", "10022")], words="classic"))
    >>> advice.word, advice.boards[0].count, advice.proven
    ('wimpy', 16, True)
    """

    boards: tuple[BoardAdvice, ...]
    suggestions: tuple[Suggestion, ...]
    considered: tuple[Suggestion, ...]
    proven: bool
    notes: tuple[str, ...]
    facts: tuple[Fact, ...] = field(default=(), repr=False, compare=False)  # internal: the notes as data

    @property
    def word(self) -> str | None:
        """The guess to play."""
        return self.suggestions[0].word if self.suggestions else None

    def as_dict(self) -> dict[str, Any]:
        """What `wordle-xl solve --json` prints."""
        return {key: value for key, value in asdict(self).items() if key != "facts"}


@takes_settings(Policy.declared())
def advise(
    game: Game, *, top: int = TOP, consider: Iterable[str] = (), progress: Progress = silent, **settings: Any
) -> Advice:
    """The best guesses in a position, with their scores and the words left on each board.

    Args:
        game: The position.
        top: How many guesses to suggest.
        consider: Words of your own, to be scored beside those.
        progress: Called during long work with the job's name, the steps done and the steps in all.
        **settings

    >>> advise(Game([("tarse", "02001")], words="classic"), strategy="entropy", top=1).boards[0].count
    14
    """
    policy = Policy(**settings)
    if isinstance(game.variant, Adversarial):
        return _against_adversary(game, policy.effort, top, consider, progress)
    return _by_policy(game, policy, top, consider, progress)


def _by_policy(game: Game, policy: Policy, top: int, consider: Iterable[str], progress: Progress) -> Advice:
    boards = tuple(_describe(board, game.words) for board in game.boards)
    found = [*_outcome(game), *map(facts.OddEntry, game.warnings())]
    if game.won:
        return Advice(boards, (), (), False, notes_on(found), tuple(found))
    asked = [game.words.read(word) for word in ([consider] if isinstance(consider, str) else consider)]
    ranking = policy.rank(game, top=top, consider=asked, progress=progress)
    first, *others = score(game, ranking.words, ranking)
    suggestions = (first, *(other for other in others if other.candidate or other.bits))
    at_stake = list(dict.fromkeys([first.word, *asked]))
    found += [*_objections(game, at_stake), *ranking.risks(at_stake), *ranking.facts]
    considered = score(game, asked, ranking)
    return Advice(boards, suggestions, considered, ranking.proven, notes_on(found), tuple(found))


def _against_adversary(
    game: Game, effort: str, top: int, consider: Iterable[str], progress: Progress
) -> Advice:
    """The first guess of the shortest win, then those that leave the fewest words. There is no turn limit."""
    win = shortest_win(game, effort=effort, progress=progress)
    policy = Policy("minimax", opener=[*(row.guess for row in game.rows), *win.guesses])
    advice = _by_policy(game.restarted(game.rows, turns=MOST_TURNS), policy, top, consider, silent)
    if game.won:
        return advice
    first, *others = advice.suggestions
    suggestions, found = (replace(first, expected=float(len(win.guesses))), *others), (*advice.facts, win)
    return replace(advice, suggestions=suggestions, proven=win.proven, notes=notes_on(found), facts=found)


def score(game: Game, guesses: Sequence[str], ranking: Ranking | None = None) -> tuple[Suggestion, ...]:
    """The scores of these guesses on the unsolved boards, with no search."""
    if not guesses:
        return ()
    bits, worst = buckets.measure(game.words, game.candidates, guesses, buckets.bits, buckets.worst).tolist()
    chances = [_chance(game, guess) for guess in guesses]
    expected = ranking.expected if ranking else {}
    return tuple(
        Suggestion(guess, entropy, int(largest), chance > 0, chance, expected.get(guess))
        for guess, entropy, largest, chance in zip(guesses, bits, worst, chances, strict=True)
    )


def _chance(game: Game, guess: str) -> float:
    """The chance that `guess` is the answer on some unsolved board."""
    if guess not in game.words:
        return 0.0
    index, weights = game.words.index(guess), game.words.weights
    shares = [weights[index] / weights[b.candidates].sum() for b in game.unsolved if index in b.candidates]
    return float(1 - np.prod(np.subtract(1, shares))) if len(shares) != 1 else float(shares[0])


def _describe(board: Board, words: WordList) -> BoardAdvice:
    if board.solved and not len(board.candidates):
        return BoardAdvice(True, 1, (board.clues[-1].guess,), ("rare",), (1.0,), ())
    candidates = words.likeliest_first(board.candidates)
    weights = words.weights[candidates]
    names = [tier.name.lower() for tier in Tier]
    return BoardAdvice(
        solved=board.solved,
        count=len(candidates),
        candidates=tuple(words.spell(candidates)),
        tiers=tuple(names[tier] for tier in words.tiers[candidates].tolist()),
        chances=tuple((weights / weights.sum()).tolist()),
        rare=tuple(words.spell(words.likeliest_first(board.rare))),
    )


def _outcome(game: Game) -> list[Fact]:
    if game.won:
        return [facts.Solved(game.turns_used, game.turns)]
    if game.turns_left <= 0:
        return [facts.OutOfTurns(game.turns)]
    if game.turns_left < len(game.unsolved):
        return [facts.TooFewTurns(game.turns_left, len(game.unsolved))]
    return [facts.LastTurn()] if game.turns_left == 1 else []


def _objections(game: Game, guesses: Sequence[str]) -> list[Fact]:
    unknown = [facts.UnknownWord(word) for word in guesses if word not in game.words]
    return [*unknown, *(facts.IllegalWord(word, game.mode) for word in guesses if not game.allows(word))]
