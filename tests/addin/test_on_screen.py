"""Real keys, double-clicks and button clicks, in Calc on a laptop's screen."""

import pytest

from harness.calc.screen import PROGRAMS, virtual_screen, wait_for
from harness.live_player import MACROS, Player
from tests.fixtures import require
from wordle_xl import mark

pytestmark = pytest.mark.slow

SECRETS = ("false", "dolly", "geese", "twist", "cigar", "rebut", "sissy", "humph")


@pytest.fixture(scope="module")
def screen():
    require(*PROGRAMS)
    with virtual_screen(1366, 768) as screen:
        yield screen


@pytest.fixture
def player(screen, calc_book):
    with screen.open(calc_book) as document:
        yield Player(document)


def act(player, action, *arguments):
    """Do something on the screen, and wait for Python's answer."""
    player["Notes"] = "waiting"
    action(*arguments)
    wait_for(lambda: player["Notes"] != "waiting" and not player["Status"].startswith("Working"))
    return player["Status"]


def enter(screen, player, text):
    """Type wherever the cursor is."""
    screen.type(text)
    return act(player, screen.key, "Return")


def assert_fits(document, boards):
    """Every board with all its turns, the entry, the advice and five suggestions show whole."""
    left, top, *_ = document.ask("screen_box", "Play!A1", 0, 0)
    boxes = [
        document.ask("screen_box", name, 0, 0) for name in ("QuickEntry", "NextGuess", "Status", "Prompt")
    ]
    boxes.append(document.ask("screen_box", "SuggestedExpected", 4, 0))
    corners = [(0, 0), (boards + 4, 4)]
    tiles = [document.ask("screen_box", f"ViewTiles_{n + 1}", *at) for n in range(boards) for at in corners]
    for x, y, width, height in boxes + tiles:
        assert (
            min(width, height) >= 20 and left <= x <= left + 1300 - width and top <= y <= top + 600 - height
        )
    (size,) = {
        size for *_, width, height in tiles for size in (width, height)
    }  # all square, and none cut off
    assert document.look("MarkTiles_1", "Columns.IsVisible") == (boards == 1), size


def test_wordle_and_octordle_by_keyboard_alone(screen, player):
    document = player.document
    assert_fits(document, 1)
    enter(screen, player, "adieu 00200")
    enter(screen, player, mark(player["NextGuess"], "prism"))
    assert len(player.marks()) == 2
    assert act(player, screen.key, "ctrl+shift+z").startswith("Took back")
    while player["NextGuess"]:
        enter(screen, player, player.next_entry("prism"))
    assert player["Status"].startswith("Solved in") and player.guesses[-1] == "PRISM"

    act(player, screen.key, "ctrl+shift+n")
    for boards in (2, 8, 1, 8):  # Calc must complete 1 to nothing else
        screen.key(*["Up"] * 4, "Up", "Up", "Right")
        enter(screen, player, str(boards))
        assert player["Puzzles"] == boards
        assert_fits(document, boards)
    assert player["GameTitle"] == "Octordle"
    while player["NextGuess"]:
        enter(screen, player, player.next_entry(*SECRETS))
    assert player["Status"].startswith("Solved in") and set(SECRETS) <= set(map(str.lower, player.guesses))


def test_quordle_by_mouse_alone(screen, player):
    document, secrets = player.document, SECRETS[:4]
    screen.click(document, "Puzzles")
    left, top, width, height = document.ask("screen_box", "Puzzles", 0, 0)
    screen.click_at(left + width + 8, top + height - 8)  # the picklist's arrow
    act(player, screen.click_at, left + width // 2, top + height + 42)  # its third line
    assert player["GameTitle"] == "Quordle"
    assert_fits(document, 4)
    second = document.read("Suggested")[1][0]
    assert act(player, screen.double_click, document, "Suggested", 1).startswith(f"Your {second} ")
    while player["NextGuess"]:
        *played, guess = player.guesses
        for board, secret in enumerate(secrets, start=1):
            if secret.upper() not in played:
                colour(screen, player, board, len(played), mark(guess, secret))
        act(player, screen.press, document, "Solve")
    assert player["Status"].startswith("Solved in") and player.guesses[0] == second
    screen.press(document, "Review")
    wait_for(lambda: document.ask("active_sheet") == "Review")


def colour(screen, player, board, row, marks):
    """Double-click each tile until it matches, as fast as a hand can. Three on one tile make a grey row."""
    for place, digit in enumerate(marks if int(marks) else "3"):
        if digit != "0":
            screen.click(player.document, f"ViewTiles_{board}", row, place, times=2 * int(digit))
    wait_for(lambda: player.marks(board)[row:] == [marks])


def test_typing_in_the_tiles_and_fixing_one(screen, player):
    document = player.document
    screen.click(document, "LetterTiles")
    screen.type("adieu")
    screen.key("Return")
    wait_for(lambda: document.read("LetterTiles")[0] == list("ADIEU"))
    screen.type("c\tR\ta\tn\te")
    screen.click(document, "MarkTiles_1")
    screen.type("00200")
    screen.key("Return")
    screen.type("0\t0\t0\t1\t0")  # the click comes while the last is still being typed
    act(player, screen.press, document, "Solve")
    assert (player.guesses[:2], player.marks()) == (["ADIEU", "CRANE"], ["00200", "00010"])
    assert "Fix tile" not in document.ask("buttons")

    screen.click(document, "EntryStrip", 0, 3)
    assert enter(screen, player, "slink 22220").endswith("no word fits these marks.")
    wait_for(lambda: "Fix tile" in document.ask("buttons"))
    assert act(player, screen.press, document, "Fix tile").endswith("It's SLING.")

    screen.click(document, "Reveal")
    assert enter(screen, player, "count") == "1 word left." and "SLING" not in player.guesses


@pytest.mark.parametrize("suffix", [".xlsm", ".ods"])
def test_buttons_and_events_survive_saving(screen, calc_book, tmp_path, suffix):
    with screen.open(calc_book) as document:
        buttons = sorted(document.ask("buttons"))
        assert len(buttons) > len(MACROS) - 2
        document.save_as(path := tmp_path / f"saved{suffix}")
    with screen.open(path) as document:
        player = Player(document)
        wait_for(lambda: sorted(document.ask("buttons")) == buttons)
        act(player, screen.press, document, "Solve")
        screen.double_click(document, "LetterTiles", 0, 4)
        wait_for(lambda: player.marks() == ["00001"])
        screen.click(document, "Puzzles")
        enter(screen, player, "4")
        assert_fits(document, 4)
        assert act(player, screen.press, document, "New game").startswith("New game")


def test_quick_entry_takes_text_as_it_was_typed_or_pasted(screen, player):
    document = player.document
    player["Strategy"] = "entropy"
    for text in ("crane 00000", "moist -g---", "fjord", "bbyby"):  # whatever AutoCorrect makes of them
        enter(screen, player, text)
    assert (player.guesses[:3], player.marks()) == (["CRANE", "MOIST", "FJORD"], ["00000", "02000", "00101"])

    below = document.read("Play!B10:B12")
    document.ask(
        "set_clipboard", "Wordle 1,592 3/6\n\n⬛⬛⬛⬛⬛\n🟨⬛🟨🟨⬛\n🟩🟩🟩🟩🟩\n\ncrane sloth moist"
    )
    screen.key("ctrl+v")
    wait_for(
        lambda: not document.ask("confirm_dialog") and player["Status"].startswith("Solved in 3")
    )  # Text Import
    assert (player.guesses, document.read("Play!B10:B12")) == (["CRANE", "SLOTH", "MOIST"], below)
