from collections import Counter

import numpy as np
import pytest
from hypothesis import given

from tests.solver.many_boards import plain
from wordle_xl import Game, WordList
from wordle_xl.analysis import autoplay
from wordle_xl.solver.chances import BoardGroup
from wordle_xl.solver.many_boards.scenarios import MarksTable, Trial, draw


def check_against_plain(game, guesses, count):
    table = MarksTable(game, guesses, [count])
    (scenarios,) = table.samples
    trial = Trial(table, scenarios)
    wasted, stalled, stalls = trial.after(guesses)
    found = dict(zip(stalled.tolist(), np.array(stalls).T.tolist(), strict=True))
    for place, (row, column) in enumerate(np.ndindex(wasted.shape)):
        answers = game.words.spell(table.answers(scenarios)[:, column])
        in_play = zip(table.boards, scenarios.rivals[:, column], answers, strict=True)
        boards = [
            [word for word in game.words.spell(board[:rivals]) if word == answer or word not in answers]
            for board, rivals, answer in in_play
        ]
        boards = plain.stall(boards, guesses[row], answers)
        counts = []
        for number, (board, answer) in enumerate(zip(boards, answers, strict=True)):
            unresolved = board
            for other in answers[:number] + answers[number + 1 :]:
                unresolved = plain.narrowed(unresolved, other, answer)
            neighbours = [word for word in board if sum(map(str.__ne__, word, answer)) <= 1]
            counts.append([len(board), len(unresolved), len(neighbours)])
        assert found.get(place, [[1, 1, 1]] * len(boards)) == counts
        assert wasted[row, column] == (guesses[row] not in answers)
        assert len(set(answers)) == len(game.unsolved)


@given(plain.positions(most_words=14))
def test_small_positions_stall_where_plain_play_does(game):
    check_against_plain(game, [*game.words.words[:4], "zzz"], 12)


def test_boards_of_several_lanes_stall_where_plain_play_does():
    game = autoplay.reply(Game(boards=4), "tarse", ["mummy", "crane", "bigot", "puppy"])
    assert max(len(board.candidates) for board in game.boards) > 128
    check_against_plain(game, ["colin", "crane", "qajaq"], 20)


def drawn(weights, answers, count):
    """Scenarios for groups of boards with so many answers, each on a list with these weights."""
    words = WordList(["aaa", "bbb", "ccc", "ddd"][: len(weights)], weights=weights)
    return draw(words, [BoardGroup(words.common, each) for each in answers], count, np.random.default_rng(0))


def test_few_scenarios_are_all_drawn_once():
    scenarios = drawn([1, 1, 1], [1, 2], 9)
    assert scenarios.complete
    expected = [(first, *pair) for first in range(3) for pair in [(0, 1), (0, 2), (1, 2)]]
    assert sorted(map(tuple, scenarios.answers.T)) == expected


def test_a_weighted_board_is_drawn_as_a_mixture_of_even_ones():
    scenarios = drawn([5, 5, 1], [1], 1100)
    cases = Counter(zip(scenarios.answers[0].tolist(), scenarios.rivals[0].tolist(), strict=True))
    assert cases == pytest.approx({(0, 2): 400, (1, 2): 400, (0, 3): 100, (1, 3): 100, (2, 3): 100}, abs=1)


def test_a_pair_of_answers_is_as_likely_as_the_product_of_its_weights():
    cases = Counter(map(tuple, drawn([6, 3, 1], [2], 2700).answers.T.tolist()))
    assert cases == pytest.approx({(0, 1): 1800, (0, 2): 600, (1, 2): 300}, abs=40)
