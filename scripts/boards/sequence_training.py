"""Where the fitted value of Sequence comes from: the solver's own games."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

import numpy as np

from scripts.boards.fitting import solve
from wordle_xl.analysis import autoplay
from wordle_xl.game.buckets import Scores
from wordle_xl.notation.game import Game
from wordle_xl.solver.many_boards.lookahead import best_first
from wordle_xl.solver.many_boards.sequence import Breadth, Outcomes, SequencePosition
from wordle_xl.solver.many_boards.value import Floats
from wordle_xl.solver.turn import Turn

GAMES = {2: 300, 4: 1200, 8: 900, 16: 150, 32: 50}  # by the number of boards
TRAINING_SEED = 3001
TRAINING_BREADTH = Breadth(30, 150, 6000)
TRAINING_OPENERS = ("salet", "tarse", "crane", "carle", "clote", "clart")
ODD_OPENERS = 0.1  # of the games open with any word at all, so that the fit knows bad positions too
EXPLORING = 0.15  # of the guesses are drawn from the shortlist, so that it knows the second best as well


class Step(NamedTuple):
    """The terms of the value once a guess had its marks, and what the next choice was expected to give."""

    before: Scores
    wasted: float
    after: Scores


def train(games: Mapping[int, int] = GAMES) -> Floats:
    """Fit to a few games played by rough costs alone, then to games played with that first fit."""
    first = fit(steps({boards: -(-count // 5) for boards, count in games.items()}, None, TRAINING_SEED))
    return fit(steps(games, first, TRAINING_SEED + 1))


def fit(played: Iterable[Step]) -> Floats:
    """Coefficients by which the value before each step is, on average, its waste plus the value after it."""
    before, wasted, after = map(np.array, zip(*played, strict=True))
    now, then = (terms.reshape(len(terms), -1) for terms in (before, after))
    return solve(now.T @ np.column_stack([now - then, wasted])).reshape(before.shape[1:]).astype(np.float32)


def steps(games: Mapping[int, int], coefficients: Floats | None, seed: int) -> Iterator[Step]:
    """The steps of some games on the classic list."""
    random = np.random.default_rng(seed)
    for boards, count in games.items():
        start = Game(words="classic", boards=boards, variant="sequence")
        opening = SequencePosition(start, TRAINING_BREADTH)
        usual = {opener: _terms(opening.after([opener])) for opener in TRAINING_OPENERS}
        for _ in range(count):
            answers = autoplay.draw_answers(start.words, boards, random)
            odd = random.random() < ODD_OPENERS
            guess = str(random.choice(start.words.words if odd else TRAINING_OPENERS))
            terms = (_terms(opening.after([guess])) if odd else usual[guess])[_place(opening, answers)]
            game = autoplay.reply(start, guess, answers)
            while not (game := _known_played(game, answers)).won:
                position = SequencePosition(game, TRAINING_BREADTH)
                shortlisted, _ = position.shortlist(Turn(game, game.legal))
                guess = (
                    shortlisted[0]
                    if coefficients is None
                    else best_first(position.prospects(shortlisted, coefficients))[0]
                )
                outcomes = position.after([guess])
                expected = np.tensordot(position.chances, _terms(outcomes), 1)
                yield Step(terms, float(position.chances @ outcomes.wasted[:, 0]), expected)
                if random.random() < EXPLORING:
                    outcomes = position.after([guess := str(random.choice(shortlisted))])
                terms = _terms(outcomes)[_place(position, answers)]
                game = autoplay.reply(game, guess, answers)
            yield Step(terms, 0, np.zeros_like(terms))


def _known_played(game: Game, answers: list[str]) -> Game:
    while not game.won and len(game.candidates) == 1:
        game = autoplay.reply(game, game.words.words[game.candidates[0]], answers)
    return game


def _terms(outcomes: Outcomes) -> Scores:
    """Those of a single guess, by [candidate, shown term, hidden term]."""
    terms: Scores = np.einsum("ic,j->cij", outcomes.shown[..., 0], outcomes.hidden[:, 0], dtype=float)
    return terms


def _place(position: SequencePosition, answers: list[str]) -> int:
    """Where the answer of the board that shows stands among its candidates."""
    game = position.game
    return game.words.spell(position.candidates).index(answers[-1 - game.hidden])
