"""The committed workbook, played in Calc."""

import numpy as np
import pytest

from harness.offline_player import boards_of, positions, tree_game
from wordle_xl import Game, WordleError, WordList, mark
from wordle_xl.analysis.autoplay import draw_answers
from wordle_xl.solver.policy import Policy
from wordle_xl.workbook.names import LETTER_TILES, mark_tiles

NYT = WordList.load()


@pytest.mark.parametrize(("boards", "count"), [(1, 10), (4, 5), (8, 3)])
def test_counts_and_words_equal_the_solvers(player, boards, count):
    for game in positions(NYT, boards, count):
        player.show(game)
        assert player.boards() == boards_of(game), game


@pytest.mark.parametrize("answer", ["geese", "false", "mamma"])
def test_next_guess_is_what_best_plays(player, answer):
    game = player.play([answer], Game())
    guesses = [row.guess for row in game.rows]
    assert guesses == tree_game(player.tree_guesses, answer)
    assert guesses == [Policy("best").choose(Game(game.rows[:turn])) for turn in range(len(guesses))]
    assert player.status.startswith(f"Solved in {len(guesses)} guesses!")


def test_a_popular_opener_has_a_tree_until_the_player_leaves_it(player):
    player.enter("adieu 00010")
    assert player.next_guess == Policy("best").choose(Game([("adieu", "00010")]))
    assert "stored decision tree" in player.status
    player.type(2, "mummy", "00000")
    assert "best splits" in player.status


@pytest.mark.parametrize(("boards", "opener", "most"), [(1, "mound", 5), (4, None, 8), (8, None, 12)])
def test_games_off_the_tree_are_won_with_a_turn_to_spare(player, boards, opener, most):
    game = player.play(draw_answers(NYT, boards, np.random.default_rng(1)), Game(boards=boards), opener)
    assert game.won
    assert game.turns_used <= most


IGHT = ("mound 00000", "sight 02222")  # EIGHT FIGHT LIGHT RIGHT TIGHT and others


def test_a_word_that_cannot_win_is_offered_if_it_splits_better(player):
    player.enter(*IGHT)
    (_, _, words), guess = *player.boards(), player.next_guess
    assert guess.upper() not in words
    assert len({mark(guess, word) for word in words}) >= 4


@pytest.mark.parametrize("mode", ["hard", "strict"])
def test_the_mode_can_be_switched(player, mode):
    player.document["Mode"] = mode
    for rows in (IGHT, ["tarse 01000"]):
        player.enter(*rows)
        assert Game(map(str.split, rows), mode=mode).allows(player.next_guess)


def test_the_last_turn_goes_to_the_likeliest_word_and_then_the_game_is_over(player):
    player.enter(*IGHT, *["mound 00000"] * 3)
    assert player.next_guess == "eight"
    assert "last turn" in player.status
    player.type(6, "eight", "02222")
    assert (player.next_guess, player.status[:13]) == ("", "No turns left")


def test_a_board_with_one_word_left_comes_first(player):
    player.enter("crane 00000 22022 00001 00100", "bumpy 00000 00000 00000 00000")
    assert player.next_guess == "crone"
    assert "board 2" in player.status


@pytest.mark.parametrize("row", ["speed 00010", "crane 22221", "geese 21122", "mamma 10101"])
def test_impossible_marks_are_explained_as_the_solver_does(player, row):
    player.enter(row)
    with pytest.raises(WordleError) as error:
        Game([row.split()])
    assert (player.status, player.next_guess, player.boards()) == (str(error.value), "", [(0, "", [])])


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        (["crane 012"], "Board 1, row 1: only 3 of the 5 tiles have a mark."),
        (["crane 01230"], "Board 1, row 1: use 0 grey"),
        (["cra 01000"], "Row 1: the guess has only 3 of its 5 letters."),
        (["cr?n* 01000"], "Row 1: each tile takes one letter"),
        (["- 01000"], "Board 1, row 1: there are marks but no guess."),
        (["crane", "moist 00000"], "Board 1, row 1: the marks are missing."),
        (["crane 00000 00100 - 00000"], "Board 3, row 1: the marks are missing."),
        (["crane 00000 22200", "crane 00000 00000"], "Board 2: no word fits"),
        (["crane 20000", "moist 22222"], "Board 1, row 2: MOIST cannot be the answer"),
    ],
)
def test_a_mistake_is_named_and_stops_the_advice(player, rows, message):
    player.enter(*rows)
    assert player.status.startswith(message)
    assert player.next_guess == ""


@pytest.mark.parametrize(("typed", "message"), [("co", "only 2 of its 5"), ("moist", "give MOIST its marks")])
def test_the_advice_stays_while_it_is_being_typed(player, typed, message):
    player.enter("crane 00000")
    advice = player.next_guess
    player.type(2, typed)
    assert player.next_guess == advice
    assert message in player.status


@pytest.mark.parametrize("pasted", ["=1/0", "crane", "7", "*"])
@pytest.mark.parametrize("tiles", [LETTER_TILES, mark_tiles(1)])
def test_whatever_is_pasted_over_a_tile_gets_a_message(player, tiles, pasted):
    player.enter("crane 00000")
    player.document.enter(tiles, pasted)
    status, guess = player.status, player.next_guess
    player.start()
    assert "row 1: " in status.lower()
    assert guess == ""


def test_case_spaces_empty_rows_and_marks_as_text_make_no_difference(player):
    player.enter("tarse 01000", "colin 00100")
    plain = player.next_guess, player.status, player.boards()
    player.enter("", "TaRsE 01000", "", "COLIN")
    player.document.write(LETTER_TILES, [[" c", "ｏ", "L\N{NO-BREAK SPACE}"]], 3)
    player.document.write(mark_tiles(1), [["0", "0 ", "1", 0, 0]], 3)
    assert (player.next_guess, player.status, player.boards()) == plain


def test_rows_and_boards_out_of_sight_and_marks_below_a_win_are_passed_over(player):
    player.enter("crane 22222 00000", "moist 012 02200")
    assert player.boards() == boards_of(Game([("crane", ["22222", "00000"]), ("moist", [None, "02200"])]))
    player.type(7, "x")
    player.document["Puzzles"] = 1
    assert player.status.startswith("Solved in 1 guess!")


@pytest.mark.parametrize("puzzles", [None, 3, "many"])
def test_a_bad_number_of_puzzles_is_named(player, puzzles):
    player.start(puzzles)
    assert (player.next_guess, player.status) == ("", "Puzzles must be 1, 2, 4 or 8.")


def test_false_is_a_word(player):
    player.enter("false 00000")
    assert player.boards() == boards_of(Game([("false", "00000")]))
    assert "not in the word list" not in player.status
    player.enter("valse 02222", "hatch 02000")
    assert player.document["NextGuess"] == "FALSE"


def test_an_unknown_guess_is_a_warning_and_still_counts(player):
    player.enter("aeiou 10010")
    assert player.boards() == boards_of(Game([("aeiou", "10010")]))
    assert "AEIOU is not in the word list" in player.status


def test_rare_words_go_to_one_board_at_a_time(player):
    player.enter("xylyl 22220 00000", "mound 00000 00000")
    assert "no word fits" in player.status
    player.enter("zoppa 22220 22220")
    assert [words for _, _, words in player.boards()] == [["ZOPPO"], []]
    player.type(2, player.next_guess, "22222", "22222")
    assert player.status.startswith("Solved in 2 guesses!")


def test_own_words_become_likely_answers(player):
    entries = [" Zzzap", "ZZZAP", "crane", "zoppo", "four", "=1+1", "no way", "FALSE"]
    player.document.write("AddedWords", [[entry] for entry in entries])
    player.enter("zebra 20001")
    remarks = [remark.split()[0] for (remark,) in player.document.read("Remarks") if remark]
    assert remarks == ["Added", "In", "In", "Added", "Not", "Not", "Not", "In"]
    assert player.boards()[0][2] == ["ZZZAP", *boards_of(Game([("zebra", "20001")]))[0][2]]
    player.enter("zoppa 22220")
    assert (player.boards()[0][1], player.next_guess) == ("ZOPPO", "zoppo")
