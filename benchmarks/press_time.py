"""Times Solve in Calc over whole games, against a bare start of Python with numpy and xlwings.

From the top of a checkout: python -m benchmarks.press_time [--games 10] [--boards 1] [--against PYTHON]
PYTHON has another version of wordle-xl installed, whose own workbook then plays each game too.
"""

import argparse
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path
from statistics import median

import numpy as np

from harness.calc.session import Calc
from harness.live_player import Player
from wordle_xl import WordList
from wordle_xl.analysis.autoplay import draw_answers

BUILD = "import sys, wordle_xl; wordle_xl.build_workbook(sys.argv[1], target='calc', boards=int(sys.argv[2]))"


def time_turn(player: Player, secrets: list[str]) -> float:
    """The seconds of one press: for the first guess, or with the marks of the word that waits."""
    player["QuickEntry"] = player.next_entry(*secrets) if player["NextGuess"] else None
    start = time.perf_counter()
    player.press()
    return time.perf_counter() - start


def time_bare_start() -> float:
    start = time.perf_counter()
    subprocess.run([sys.executable, "-c", "import numpy, xlwings"], check=True)
    return time.perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--boards", type=int, default=1)
    parser.add_argument("--against", metavar="PYTHON")
    options = parser.parse_args()
    pythons = {"this version": sys.executable} | ({"the other": options.against} if options.against else {})
    seconds: dict[str, list[float]] = {name: [] for name in pythons}
    bare, random = [], np.random.default_rng(0)
    with tempfile.TemporaryDirectory() as folder, Calc() as calc, ExitStack() as documents:
        players = {}
        for name, python in pythons.items():
            path = Path(folder, f"{name}.xlsm")
            subprocess.run([python, "-P", "-c", BUILD, path, str(options.boards)], check=True)
            players[name] = Player(documents.enter_context(calc.open(path)))
        for _ in range(options.games):
            secrets = draw_answers(WordList.load("classic"), options.boards, random)
            playing = dict(players)
            while playing:  # by turns, so that a busy computer slows all alike
                for name, player in playing.items():
                    seconds[name].append(time_turn(player, secrets))
                bare.append(time_bare_start())
                playing = {name: player for name, player in playing.items() if player["NextGuess"]}
            for player in players.values():
                player.press("NewGame")
    print(f"Bare start: median {median(bare):.2f} s")
    for name, times in seconds.items():
        ratio, slowest = median(times) / median(bare), max(times) / median(bare)
        print(f"{name.capitalize()}: median {median(times):.2f} s, {ratio:.2f}x that; slowest {slowest:.1f}x")


if __name__ == "__main__":
    main()
