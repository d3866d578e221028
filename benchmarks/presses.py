"""Presses Solve many times in one Calc session, with bad input and a killed Python among the presses.

From the top of a checkout: python -m benchmarks.presses [--presses 200]
With --words FILE [--guesses FILE] it plays whole games of 1 and 4 boards on that list instead.
"""

import argparse
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

from harness.calc.session import Calc
from harness.live_player import Player
from harness.presses import press_many_times
from wordle_xl import WordList, build_workbook
from wordle_xl.analysis.autoplay import draw_answers


def play_games(player: Player, words: WordList) -> list[str]:
    """The games that were not won."""
    faults, random = [], np.random.default_rng(0)
    for boards in (1, 1, 1, 4):
        player.press("NewGame")
        print(*player.play(*draw_answers(words, boards, random)), "-", player["Status"])
        if not player["Status"].startswith("Solved"):
            faults.append(player["Status"])
    return faults


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--presses", type=int, default=200)
    parser.add_argument("--words")
    parser.add_argument("--guesses")
    options = parser.parse_args()
    words = WordList.load(options.words or "nyt", guesses=options.guesses)
    with (
        tempfile.TemporaryDirectory() as folder,
        Calc() as calc,
        calc.open(build_workbook(folder, target="calc", words=words)) as document,
    ):
        player, start = Player(document), time.perf_counter()
        if options.words:
            faults = play_games(player, words)
        else:
            faults = press_many_times(player, options.presses, Path(folder))
        seconds = time.perf_counter() - start
    print(*faults, f"{len(faults)} faults in {seconds:.0f} s", sep="\n")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
