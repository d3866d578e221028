"""Many games under several policies. Games that reach the same position share the work on it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from wordle_xl.analysis.autoplay import check_hides_words
from wordle_xl.game.marks import marks_for
from wordle_xl.notation.game import Game
from wordle_xl.solver.policy import Policy
from wordle_xl.support.progress import Progress, silent
from wordle_xl.support.workers import Workers

BATCHES_PER_RUN = 16  # at least: enough to keep the workers evenly busy
BATCH_BOARDS = 160  # at most, unless they share a position: few enough to keep the progress bar moving

Answers = tuple[str, ...]
"""A game to play: one word per board."""

Marks = tuple[str | None, ...]


class Move(NamedTuple):
    """A guess and what came of it on each board: None where the board was solved before."""

    guess: str
    marks: Marks
    remaining: tuple[int | None, ...]  # the candidates left afterwards


Moves = tuple[Move, ...]


class Run(NamedTuple):
    """How one policy played each game."""

    policy: Policy
    opener: str  # the policy's fixed opening, or else the first guess that it chose
    games: list[tuple[Answers, Moves]]


class Batch(NamedTuple):
    policy: Policy
    first_guess: str
    games: list[Answers]


def bench(
    start: Game,
    policies: Sequence[Policy],
    games: Sequence[Answers],
    *,
    jobs: int,
    progress: Progress = silent,
) -> list[Run]:
    """A run per policy, in which each game goes exactly as `autoplay.play` would play it."""
    check_hides_words(start)
    policies, distinct = list(dict.fromkeys(policies)), list(dict.fromkeys(games))
    openings = [",".join(policy.opening(start)) for policy in policies]
    played: dict[Policy, dict[Answers, Moves]] = defaultdict(dict)
    done, total = 0, len(policies) * len(distinct)
    progress("Playing", done, total)
    with Workers(start, min(jobs, total)) as workers:
        first_guesses = list(workers.map(_first_guess, policies))
        shares = {guess: list(_shares(start, guess, distinct)) for guess in set(first_guesses)}
        batches = [
            Batch(policy, guess, share)
            for policy, guess in zip(policies, first_guesses, strict=True)
            for share in shares[guess]
        ]
        for batch, results in zip(batches, workers.map(_play_batch, batches), strict=True):
            played[batch.policy] |= results
            done += len(results)
            progress("Playing", done, total)
    return [
        Run(policy, opening or guess, [(answers, played[policy][answers]) for answers in games])
        for policy, opening, guess in zip(policies, openings, first_guesses, strict=True)
    ]


def _first_guess(start: Game, policy: Policy) -> str:
    return policy.choose(start)


def _shares(start: Game, guess: str, games: list[Answers]) -> Iterator[list[Answers]]:
    """The games in batches, hardest first. Those that `guess` cannot tell apart stay together."""
    size = min(len(games) / BATCHES_PER_RUN, BATCH_BOARDS / len(start.boards))
    share: list[Answers] = []
    for group in sorted(_by_marks(start, guess, games).values(), key=len, reverse=True):
        share += group
        if len(share) >= size:
            yield share
            share = []
    if share:
        yield share


def _play_batch(start: Game, batch: Batch) -> dict[Answers, Moves]:
    played: dict[Answers, Moves] = {}
    waiting: list[tuple[Game, str, list[Answers], Moves]] = [(start, batch.first_guess, batch.games, ())]
    while waiting:
        game, guess, games, earlier = waiting.pop()
        for marks, group in _by_marks(game, guess, games).items():
            after = game.play(guess, *marks)
            counts = (len(b.candidates) if own else None for b, own in zip(after.boards, marks, strict=True))
            moves = (*earlier, Move(guess, marks, tuple(counts)))
            if after.won:
                played |= dict.fromkeys(group, moves)
            else:
                waiting.append((after, batch.policy.choose(after), group, moves))
    return played


def _by_marks(game: Game, guess: str, games: Iterable[Answers]) -> dict[Marks, list[Answers]]:
    """The games, grouped by the marks that `guess` gets in them."""
    solved = [board.solved for board in game.boards]
    groups = defaultdict(list)
    for answers in games:
        marks = (
            None if done else marks_for(guess, answer) for answer, done in zip(answers, solved, strict=True)
        )
        groups[tuple(marks)].append(answers)
    return groups
