"""How often a press of Solve is proven after openers that the book lacks, and how long the slowest take.

Every position is solved in this process; then the slowest are run again as cold `wordle-xl solve` commands.
"""

import subprocess
import sys
import time
from statistics import median

import click

from wordle_xl import Game, advise
from wordle_xl.game.position import MODES
from wordle_xl.solver.one_board.native import compile_kernel
from wordle_xl.solver.one_board.problem import Problem

OPENERS = (
    *("about", "bayou", "cloud", "dream", "eerie", "fjord", "ghost", "happy", "ivory", "jumpy"),
    *("knife", "lemon", "mummy", "nymph", "ocean", "pizza", "queen", "robot", "sugar", "waltz"),
)


def wall_seconds(*arguments: str, runs: int = 5) -> float:
    """The median time that Python takes with these arguments."""
    times = []
    for _ in range(runs):
        started = time.perf_counter()
        subprocess.run([sys.executable, *arguments], check=True, capture_output=True)
        times.append(time.perf_counter() - started)
    return median(times)


@click.command(help=__doc__)
@click.argument("openers", nargs=-1)
@click.option("--words", default="classic", show_default=True)
@click.option("--mode", type=click.Choice(MODES), default="normal")
@click.option("--cold", default=8, show_default=True, help="How many of the slowest to run cold.")
def main(openers: tuple[str, ...], words: str, mode: str, cold: int) -> None:
    compile_kernel()
    seconds, proven = {}, 0
    for opener in openers or OPENERS:
        for marks, problem in Problem(Game(words=words, mode=mode)).after(opener):
            started = time.process_time()
            advice = advise(problem.game)
            seconds[f"{opener}={marks}"] = time.process_time() - started
            proven += advice.proven
            if not advice.proven:
                click.echo(f"Not proven: {opener}={marks}, {len(problem.candidates)} words")
    click.echo(f"Proven: {proven} of {len(seconds)} positions ({proven / len(seconds):.2%})")

    baseline = wall_seconds("-c", "import numpy, xlwings")
    click.echo(f"import numpy, xlwings: {baseline:.3f} s")
    for row in sorted(seconds, key=seconds.__getitem__, reverse=True)[:cold]:
        taken = wall_seconds("-m", "wordle_xl", "solve", "--words", words, "--mode", mode, row)
        click.echo(f"{row}: {seconds[row]:.2f} s warm, {taken:.2f} s cold, {taken / baseline:.1f} times that")


if __name__ == "__main__":
    main()
