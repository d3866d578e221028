"""Many games under several policies. Games that reach the same position share the work on it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import compress
from typing import NamedTuple

from wordle_xl.analysis.autoplay import check_hides_words, given_guesses
from wordle_xl.game.marks import marks_for
from wordle_xl.game.rows import Clue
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
    remaining: tuple[int | None, ...]  # the candidates left afterwards; None too while a board is hidden


Moves = tuple[Move, ...]


class Run(NamedTuple):
    """How one policy played each game."""

    policy: Policy
    opener: str  # the policy's fixed opening, or else the first guess that it chose, or "given"
    games: list[tuple[Answers, Moves]]


class Batch(NamedTuple):
    policy: Policy
    first_guess: str  # empty if the game gives it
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
        Run(policy, opening or guess or "given", [(answers, played[policy][answers]) for answers in games])
        for policy, opening, guess in zip(policies, openings, first_guesses, strict=True)
    ]


def _first_guess(start: Game, policy: Policy) -> str:
    return "" if start.given else policy.choose(start)


def _shares(start: Game, guess: str, games: list[Answers]) -> Iterator[list[Answers]]:
    """The games in batches, hardest first. Those that `guess` cannot tell apart stay together."""
    size = min(len(games) / BATCHES_PER_RUN, BATCH_BOARDS / len(start.boards))
    share: list[Answers] = []
    groups = defaultdict(list)
    for answers in games:
        seen = compress(answers, start.shown)
        groups[tuple(marks_for(guess, answer) for answer in seen) if guess else answers].append(answers)
    for group in sorted(groups.values(), key=len, reverse=True):
        share += group
        if len(share) >= size:
            yield share
            share = []
    if share:
        yield share


def _play_batch(start: Game, batch: Batch) -> dict[Answers, Moves]:
    """Each game's moves. A position, as the player sees it, is reached and solved only once."""
    choices: dict[tuple[tuple[Clue, ...], ...], str] = {_as_seen(start): batch.first_guess}
    positions: dict[tuple[Game, str, Marks], tuple[Game, Move]] = {}
    played: dict[Answers, Moves] = {}
    for answers in batch.games:
        game, moves, given = start, [], given_guesses(start, batch.policy, answers)
        while not game.won:
            if len(game.rows) < len(given):
                guess = given[len(game.rows)]
            elif not (guess := choices.get(_as_seen(game), "")):
                guess = choices[_as_seen(game)] = batch.policy.choose(game)
            earlier = {row.guess for row in game.rows}
            marks = tuple(None if answer in earlier else marks_for(guess, answer) for answer in answers)
            if (game, guess, marks) not in positions:
                positions[game, guess, marks] = _move(game, guess, marks)
            game, move = positions[game, guess, marks]
            moves.append(move)
        played[answers] = tuple(moves)
    return played


def _as_seen(game: Game) -> tuple[tuple[Clue, ...], ...]:
    return tuple(board.clues for board in game.boards)


def _move(game: Game, guess: str, marks: Marks) -> tuple[Game, Move]:
    after = game.play(guess, *marks)
    boards = zip(after.boards, marks, after.shown, strict=True)
    remaining = (len(board.candidates) if own and shown else None for board, own, shown in boards)
    return after, Move(guess, marks, tuple(remaining))
