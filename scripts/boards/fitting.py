"""Fits the coefficients of the value function to moves that were played."""

from collections.abc import Iterable
from functools import reduce

import numpy as np
from numpy.typing import NDArray

from wordle_xl.solver.many_boards.scenarios import Playouts, Stalls
from wordle_xl.solver.many_boards.value import Floats, features

RIDGE = 0.01


def fit(moves: Iterable[tuple[Stalls, Playouts]]) -> Floats:
    """Coefficients by which the value before each move is, on average, its waste plus the value after it.

    This is least-squares temporal difference learning: one linear system, in which each move counts equally.
    """
    solution = solve(reduce(np.add, (_equations(before, outcome) for before, outcome in moves)))
    count = int(np.sqrt(2 * len(solution)))
    coefficients = np.zeros((count, count), np.float32)
    coefficients[np.triu_indices(count)] = solution
    return coefficients


def solve(system: NDArray[np.float64]) -> NDArray[np.float64]:
    """The solution of linear equations whose right sides are the last column, shrunk a little."""
    return np.linalg.solve(system[:, :-1] + RIDGE * np.eye(len(system)), system[:, -1]).astype(float)


def _equations(before: Stalls, outcome: Playouts) -> NDArray[np.float64]:
    now = _products(before)
    change = now.copy()
    change[:, outcome.stalled] -= _products(outcome.stalls)
    system: NDArray[np.float64] = now @ np.vstack([change, outcome.wasted]).T / now.shape[1]
    return system


def _products(stalls: Stalls) -> NDArray[np.float64]:
    found = features(stalls).astype(float)
    first, second = np.triu_indices(len(found))
    products: NDArray[np.float64] = found[first] * found[second]
    return products
