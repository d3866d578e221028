"""Real keys, double-clicks and button clicks, in Calc on a virtual screen."""

import pytest

from harness.calc.screen import PROGRAMS, virtual_screen, wait_for
from harness.live_player import Player
from tests.fixtures import require
from wordle_xl import mark


@pytest.fixture(scope="module")
def screen():
    require(*PROGRAMS)
    with virtual_screen(1366, 1100) as screen:
        yield screen


def test_a_game_by_hand(screen, calc_book):
    with screen.open(calc_book) as document:
        player = Player(document)

        # Letters in either case; the click on Solve comes while the last is still being typed.
        screen.click(document, "LetterTiles")
        screen.type("g\tR\ta\tn\tt")  # Calc would like to complete the G to "Guesses"
        screen.click(document, "Button_Solve_Play")
        wait_for(lambda: "Your GRANT stays" in player["Status"])

        # Against DOLLY, GRANT is all grey: three double-clicks on one tile.
        for marks in ("01000", "02000", "00000"):
            screen.double_click(document, "MarkTiles_1", 0, 1)
            wait_for(lambda marks=marks: player.marks() == [marks])
        screen.key("ctrl+shift+g")
        wait_for(lambda: len(player.guesses) == 2)

        third = document.read("Suggested")[2][0]
        screen.double_click(document, "Suggested", 2)
        wait_for(lambda: f"Your {third} stays" in player["Status"])
        screen.click(document, "MarkTiles_1", 1)
        screen.type("\t".join(mark(third, "dolly")))
        screen.click(document, "Button_Solve_Play")
        wait_for(lambda: len(player.marks()) == 2 and "Your" not in player["Status"])

        while player["NextGuess"]:
            enter(screen, player, mark(player["NextGuess"], "dolly"))
        assert player["Status"].startswith("Solved in") and player.guesses[:2] == ["GRANT", third]

        screen.click(document, "Button_Review_Play")
        wait_for(lambda: document.ask("active_sheet") == "Review")
        assert player["ReviewSummary"].startswith("Solved in")


@pytest.mark.parametrize("suffix", [".xlsm", ".ods"])
def test_buttons_and_events_survive_saving(screen, calc_book, tmp_path, suffix):
    with screen.open(calc_book) as document:
        document.save_as(path := tmp_path / f"saved{suffix}")
    with screen.open(path) as document:
        player = Player(document)
        wait_for(lambda: len(document.ask("buttons")) == 7)
        screen.click(document, "Button_Solve_Play")
        wait_for(lambda: player["NextGuess"])
        screen.double_click(document, "LetterTiles", 0, 4)
        wait_for(lambda: player.marks() == ["00001"])
        enter(screen, player, "crane 00000")
        screen.click(document, "Puzzles")
        screen.key("4", "Return")
        wait_for(lambda: document.look("LetterTiles", "Rows.IsVisible", 8))


def test_quick_entry_counts_once_and_as_typed_whatever_autocorrect_makes_of_it(screen, calc_book):
    with screen.open(calc_book) as document:
        player = Player(document)
        player["Strategy"] = "entropy"
        for text in ("crane 00000", "moist -g---", "fjord", "bbyby", "dolly 22222"):
            enter(screen, player, text)
        assert player.guesses == ["CRANE", "MOIST", "FJORD", "DOLLY"]
        assert player.marks() == ["00000", "02000", "00101", "22222"]
        assert (player["Status"], player["QuickEntry"]) == ("Solved in 4 guesses!", "")


def test_share_text_pasted_on_quick_entry_spills_over_nothing(screen, calc_book):
    with screen.open(calc_book) as document:
        player = Player(document)
        player.enter("tarse 02001")
        above_the_marks = document.read("Play!H11:L13")
        document.ask(
            "set_clipboard", "Wordle 1,592 3/6\n\n⬛⬛⬛⬛⬛\n🟨⬛🟨🟨⬛\n🟩🟩🟩🟩🟩\n\ncrane sloth moist"
        )
        screen.click(document, "QuickEntry")
        screen.key("ctrl+v")
        wait_for(lambda: document.ask("confirm_dialog"))  # Text Import
        wait_for(lambda: player["QuickEntry"])
        screen.click(document, "Button_Solve_Play")
        wait_for(lambda: player["Status"].startswith("Solved in 3"))
        assert player.guesses == ["CRANE", "SLOTH", "MOIST"]
        player.press("UndoNewGame")
        player.press()
        assert (player.marks(), document.read("Play!H11:L13")) == (["02001"], above_the_marks)


def enter(screen, player, text):
    before = player["Status"]
    screen.click(player.document, "QuickEntry")
    screen.type(text)
    screen.key("Return")
    wait_for(lambda: player["Status"] != before and not player["Status"].startswith("Working"))
