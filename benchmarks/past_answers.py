"""What knowing the past answers is worth, and how long a cold press takes with them.

ANSWERS is a file of real daily answers, oldest first, one to a line. All but the last --games lines are
given as past answers, and those last ones are played.
"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import click
import numpy as np

from wordle_xl import Game, WordList
from wordle_xl.analysis import figures
from wordle_xl.analysis.bench import bench
from wordle_xl.analysis.schedule import Schedule
from wordle_xl.solver.one_board.native import compile_kernel
from wordle_xl.solver.policy import Policy

MANY_PAST_ANSWERS = 2000
PRESSES = (
    "",
    "tarse=00000",
    "tarse=00001",
    "crane=00000",
    "adieu=00010",
    "audio=00000",
    "cloud=00000",
    "ghost=00000",
    "fuzzy=00000",
    "qajaq=00000",
)


def play(name: str, words: WordList, answers: list[str], jobs: int) -> None:
    plan = Schedule(Game(words=words), [(answer,) for answer in answers], name)
    (run,) = figures.summarise(bench(plan.start, [Policy()], plan.games, jobs=jobs), plan)
    click.echo(f"{name}: {run.mean:.4f} ± {run.error:.4f} in {run.games} games, {run.lost} lost")


def seconds(*arguments: str) -> float:
    started = time.perf_counter()
    subprocess.run([sys.executable, *arguments], check=True, capture_output=True)
    return time.perf_counter() - started


def time_presses(past: list[str], runs: int) -> None:
    """Each press against the import, run in turns so that a busy machine slows both."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "past.txt")
        path.write_text("\n".join(past), encoding="utf-8")
        for rows in PRESSES:
            solve = ("-m", "wordle_xl", "solve", "--past", str(path), *rows.split())
            ratios = [seconds(*solve) / seconds("-c", "import numpy, xlwings") for _ in range(runs)]
            click.echo(f"{rows or 'First press'}: {median(ratios):.1f} times import numpy, xlwings")


@click.command(help=__doc__)
@click.argument("answers", type=click.Path(exists=True, path_type=Path))
@click.option("--games", default=365, show_default=True, help="How many to play; 0 times the presses only.")
@click.option("--runs", default=3, show_default=True, help="Of each press; 0 times none.")
@click.option("--jobs", default=1, show_default=True)
def main(answers: Path, games: int, runs: int, jobs: int) -> None:
    compile_kernel()
    words, known = WordList.load(), answers.read_text(encoding="utf-8").lower().split()
    random = np.random.default_rng(0)
    if games:
        past, later = known[:-games], known[-games:]
        play("With no past answers", words, later, jobs)
        play(f"With {len(past):,} past answers", words.with_past(past), later, jobs)
        play("Repeats of those", words.with_past(past), list(random.choice(past, games)), jobs)
    if runs:
        unused = sorted({*WordList.load("classic").spell(WordList.load("classic").answers)} - {*known})
        time_presses([*known, *random.permutation(unused)][:MANY_PAST_ANSWERS], runs)


if __name__ == "__main__":
    main()
