"""How likely each word is to be an answer, given that no two boards have the same one.

All the boards on show have marks for the same guesses, so two of them have either the same candidates or
none in common. Each group of boards with the same candidates can therefore be taken on its own. Its answers
are a set of words, and a set is as likely as the product of its words' weights.
"""

from collections import Counter
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordle_xl.game.buckets import Scores
from wordle_xl.game.marks import Indices
from wordle_xl.game.position import Board, Position


class BoardGroup(NamedTuple):
    """Unsolved boards that have the same candidates."""

    candidates: Indices
    answers: int  # one for each board; if there are too few words for that, each word is taken to be one


def board_groups(game: Position) -> list[BoardGroup]:
    """The unsolved boards on show, grouped by their candidates."""
    copies = Counter(board.candidates.tobytes() for board in game.unsolved)
    groups = ((np.frombuffer(key, np.intp), count) for key, count in copies.items())
    return [BoardGroup(candidates, min(count, len(candidates))) for candidates, count in groups]


def known_answers(game: Position) -> Indices:
    """The words that are sure to solve a board, those with the fewest rare rivals first."""
    known = [group.candidates for group in board_groups(game) if group.answers == len(group.candidates)]
    rivals = {board.candidates[0]: len(board.rare) for board in game.unsolved}
    known.sort(key=lambda words: (len(words), rivals[words[0]]))
    return np.concatenate([np.empty(0, np.intp), *known])


def needs_a_repeat(game: Position) -> bool:
    """Whether the marks fit only if two boards have the same answer."""
    marked = [board for board in game.boards if board.clues]
    alike = Counter(board.clues for board in marked)
    return any(alike[board.clues] > max(1, len(board.candidates) + len(board.rare)) for board in marked)


def solving_chances(game: Position) -> Scores:
    """For each word of the list, the chance that it solves one of the boards on show."""
    chances = np.zeros(len(game.words.words))
    for candidates, answers in board_groups(game):
        chances[candidates] = _chances_to_be_drawn(game.words.weights[candidates], answers)
    return chances


def board_chances(game: Position, board: Board) -> Scores:
    """For each word of the list, the chance that it is this board's answer."""
    alike = (group for group in board_groups(game) if np.array_equal(group.candidates, board.candidates))
    answers = next((group.answers for group in alike), 1)
    chances = np.zeros(len(game.words.words))
    chances[board.candidates] = _chances_to_be_drawn(game.words.weights[board.candidates], answers) / answers
    return chances


def set_weights(weights: NDArray[np.int64], most: int) -> Scores:
    """By [size up to `most`, n], the weight of all sets of that size among the first n words, to a scale."""
    shares, totals = weights / weights.max(), np.zeros((most + 1, len(weights) + 1))
    totals[0] = 1
    for size in range(1, most + 1):
        totals[size, 1:] = np.cumsum(shares * totals[size - 1, :-1])
    return totals


def _chances_to_be_drawn(weights: NDArray[np.int64], count: int) -> Scores:
    """Each word's chance to be in a set of `count` words."""
    if count == len(weights):
        return np.ones(count)
    before, after = set_weights(weights, count - 1), set_weights(weights[::-1], count - 1)[::-1, ::-1]
    with_word = weights * (before[:, :-1] * after[:, 1:]).sum(axis=0)
    chances: Scores = np.minimum(1, count * with_word / with_word.sum())
    return chances
