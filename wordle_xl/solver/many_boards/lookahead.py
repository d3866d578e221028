"""The shortlisted guesses, compared in ever more scenarios."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from wordle_xl.notation.game import Game
from wordle_xl.solver.many_boards import value
from wordle_xl.solver.many_boards.scenarios import MarksTable, Trial
from wordle_xl.solver.many_boards.shortlist import rough_costs, shortlist
from wordle_xl.solver.turn import Turn

LOSS_PENALTY = 20  # one more game lost in a hundred counts as 0.2 guesses
STEEPNESS = 6  # of the chance to lose, as the value of a stall nears the turns to spare
FULL_SIZE = 10_000  # boards (at least 8) × their candidates, beyond which the rounds shrink
WIDE_OPEN = 200  # with more words than this on every board, the rough costs are all there is to know
FEWEST_SCENARIOS = 32
CHUNK_LANES = 100_000


class Round(NamedTuple):
    guesses: int
    scenarios: int


Rounds = Sequence[Round]
ROUNDS_BY_EFFORT: dict[str, Rounds] = {
    "quick": (Round(240, 128), Round(32, 512), Round(6, 2048)),
    "deep": (Round(1500, 256), Round(120, 2048), Round(12, 16384)),
}


class Prospect(NamedTuple):
    loss: float  # the chance that the turns run out
    expected: float  # guesses to finish, this one included
    exact: bool = False

    @property
    def win(self) -> float:
        """The chance to win in time, with no more digits than can be trusted."""
        return round(1 - self.loss, 9 if self.exact else 3)

    @property
    def cost(self) -> float:
        """What to minimise. The logarithm keeps a slim chance to win well ahead of none."""
        return round(self.expected - LOSS_PENALTY * math.log(max(1 - self.loss, 1e-12)), 6)


class Comparison(NamedTuple):
    order: list[str]  # best first
    estimate: Callable[[Sequence[str]], dict[str, Prospect]]  # scores any of them, all in the same way


def best_first(found: dict[str, Prospect]) -> list[str]:
    return sorted(found, key=lambda guess: found[guess].cost)


def compare(turn: Turn, also: Sequence[str]) -> Comparison:
    """The shortlisted guesses, best first. The words in `also` can be scored as well."""
    game, costs = turn.game, rough_costs(turn)
    rounds = affordable(ROUNDS_BY_EFFORT[turn.effort], game)
    shortlisted = shortlist(turn, costs, rounds[0].guesses)[: 1 if len(rounds) == 1 else None]
    others = shortlist(turn, costs, turn.top)
    order, trial = narrow_down(game, shortlisted, rounds, value.fitted(), [*also, *others])
    return Comparison([*order, *others], partial(prospects, game, trial, coefficients=value.fitted()))


def affordable(rounds: Rounds, game: Game) -> Rounds:
    """The rounds, cut down so that a large position takes little longer than a usual one."""
    sizes = [len(board.candidates) for board in game.unsolved]
    share = min(1, FULL_SIZE / (max(8, len(sizes)) * sum(sizes)))
    if min(sizes) > WIDE_OPEN or share < 0.03:
        return [Round(1, max(FEWEST_SCENARIOS, int(rounds[-1].scenarios * share / 2)))]
    return [Round(*(math.ceil(amount * math.sqrt(share)) for amount in each)) for each in rounds]


def narrow_down(
    game: Game,
    shortlisted: Sequence[str],
    rounds: Rounds,
    coefficients: value.Floats,
    also: Sequence[str] = (),
) -> tuple[list[str], Trial]:
    """The shortlist, best first, and the last trial, which can score the words in `also` too."""
    table = MarksTable(game, [*shortlisted, *also], [each.scenarios for each in rounds])
    order = list(shortlisted)
    counts = [len(order), *(each.guesses for each in rounds[1:])] if len(rounds) > 1 else [0]
    for count, scenarios in zip(counts, table.samples, strict=True):
        trial = Trial(table, scenarios)
        order[:count] = best_first(prospects(game, trial, order[:count], coefficients))
        if scenarios.complete:
            break
    return order, trial


def prospects(
    game: Game, trial: Trial, guesses: Sequence[str], coefficients: value.Floats
) -> dict[str, Prospect]:
    """Each guess's prospect, averaged over the trial's scenarios."""
    found: dict[str, Prospect] = {}
    step = max(1, CHUNK_LANES // trial.start.size)
    for start in range(0, len(guesses), step):
        chunk = guesses[start : start + step]
        wasted, stalled, stalls = trial.after(chunk)
        needed = (len(trial.answers) + wasted).astype(np.float32)
        spare = game.turns_left - needed.ravel()
        loss, more = (spare < 0).astype(np.float32), value.waste(stalls, coefficients)
        danger = (1 + np.tanh(STEEPNESS / 2 * (more - spare[stalled] - 0.5))) / 2
        loss[stalled] = np.maximum(loss[stalled], danger)
        needed.ravel()[stalled] += more
        means = (array.reshape(len(chunk), -1).mean(axis=1, dtype=float).tolist() for array in (loss, needed))
        found |= dict(zip(chunk, map(Prospect, *means), strict=True))
    return found
