from collections import Counter

import numpy as np
import pytest
from hypothesis import given

from tests.solver.many_boards import plain
from wordle_xl import Game
from wordle_xl.analysis import autoplay
from wordle_xl.solver.many_boards.scenarios import MarksTable, Trial, draw


def check_against_plain(game, guesses, count):
    table = MarksTable(game, guesses, [count])
    (scenarios,) = table.samples
    trial = Trial(table, scenarios)
    wasted, stalled, stalls = trial.after(guesses)
    found = dict(zip(stalled.tolist(), np.array(stalls).T.tolist(), strict=True))
    for place, (row, column) in enumerate(np.ndindex(wasted.shape)):
        answers = game.words.spell(table.answers(scenarios)[:, column])
        in_play = zip(table.boards, scenarios.rivals[:, column], strict=True)
        boards = plain.stall([game.words.spell(b[:rivals]) for b, rivals in in_play], guesses[row], answers)
        counts = []
        for number, (board, answer) in enumerate(zip(boards, answers, strict=True)):
            unresolved = board
            for other in answers[:number] + answers[number + 1 :]:
                unresolved = plain.narrowed(unresolved, other, answer)
            neighbours = [word for word in board if sum(map(str.__ne__, word, answer)) <= 1]
            counts.append([len(board), len(unresolved), len(neighbours)])
        assert found.get(place, [[1, 1, 1]] * len(boards)) == counts
        assert wasted[row, column] == (guesses[row] not in answers)
        assert trial.entries[column] == len(set(answers))


@given(plain.positions(most_words=14))
def test_small_positions_stall_where_plain_play_does(game):
    check_against_plain(game, [*game.words.words[:4], "zzz"], 12)


def test_boards_of_several_lanes_stall_where_plain_play_does():
    game = autoplay.reply(Game(boards=4), "tarse", ["mummy", "crane", "bigot", "steed"])
    assert max(len(board.candidates) for board in game.boards) > 128
    check_against_plain(game, ["colin", "steed", "qajaq"], 20)


def test_few_scenarios_are_all_drawn_once():
    scenarios = draw([np.ones(2, int), np.ones(3, int)], 6, np.random.default_rng(0))
    assert scenarios.complete
    assert sorted(map(tuple, scenarios.answers.T)) == [(a, b) for a in range(2) for b in range(3)]


def test_a_weighted_board_is_drawn_as_a_mixture_of_even_ones():
    scenarios = draw([np.array([5, 5, 1])], 1100, np.random.default_rng(0))
    cases = Counter(zip(scenarios.answers[0].tolist(), scenarios.rivals[0].tolist(), strict=True))
    assert cases == pytest.approx({(0, 2): 400, (1, 2): 400, (0, 3): 100, (1, 3): 100, (2, 3): 100}, abs=1)
