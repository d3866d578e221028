import numpy as np
import pytest

from wordle_xl import Game, WordleError, WordList
from wordle_xl.analysis.autoplay import draw_answers, play
from wordle_xl.solver.policy import Policy

SMALL = WordList.load("classic", guesses="classic")


@pytest.mark.parametrize("boards", [1, 4, 8, 32])
def test_whole_games(boards):
    answers = draw_answers(SMALL, boards, np.random.default_rng(boards))
    game = play(answers, Game(words=SMALL, boards=boards), Policy("entropy", "slate"))
    assert len(set(answers)) == boards and game.won and game.turns_left >= 0
    assert [board.clues[-1].guess for board in game.boards] == answers


def test_rescue_begins_with_the_opener_and_then_words_drawn_by_the_seed():
    start, answers = Game(words=SMALL, boards=8, variant="rescue"), SMALL.spell(SMALL.common[::300])
    first, again, other = (
        [row.guess for row in play(answers, start, Policy("entropy", "fuzzy", seed=seed)).rows[:4]]
        for seed in (0, 0, 1)
    )
    assert first == again and set(first) & set(other) == {"fuzzy"} == {first[0]}
    assert not set(first) & set(answers)


def test_a_lost_game_plays_on():
    game = play(["mummy"], Game(words=SMALL, turns=1), Policy("minimax", "slate"))
    assert game.won and game.turns_left < 0


def test_a_rare_answer_is_found():
    assert play(["qajaq"], Game(), Policy("entropy", "tarse")).rows[-1].guess == "qajaq"


@pytest.mark.parametrize(
    ("answers", "message"),
    [
        (["guano"], "Board 1: GUANO is not an answer in the word list classic"),
        (["crane"], "Board 1: CRANE does not fit the marks in row 1"),
        (["moist", "crane"], "2 answers for 1 board"),
    ],
)
def test_answers_that_cannot_be_are_refused(answers, message):
    with pytest.raises(WordleError, match=message):
        play(answers, Game([("crane", "00000")], words="classic"), Policy("entropy"))
