"""How long the slowest presses of Solve take in games on several boards.

Every position of some seeded games is solved in this process; then the slowest are run again as cold
`wordle-xl solve` commands.
"""

import copy
import time

import click

from benchmarks.search_presses import wall_seconds
from wordle_xl import Game, advise
from wordle_xl.analysis import autoplay, schedule
from wordle_xl.solver.one_board.native import compile_kernel


def typed_rows(game: Game) -> tuple[str, ...]:
    return tuple(f"{row.guess}={','.join(marks or '-' for marks in row.marks)}" for row in game.rows)


@click.command(help=__doc__)
@click.option("--words", default="nyt", show_default=True)
@click.option("--boards", default=8, show_default=True)
@click.option("--variant", default="daily", show_default=True)
@click.option("--games", default=20, show_default=True)
@click.option("--opener", help="Instead of the solver's own.")
@click.option("--cold", default=4, show_default=True, help="How many of the slowest to run cold.")
def main(words: str, boards: int, variant: str, games: int, opener: str | None, cold: int) -> None:
    compile_kernel()
    start, seconds = Game(words=words, boards=boards, variant=variant), {}
    for answers in schedule.seeded(start, games, seed=0).games:
        game = autoplay.reply(start, opener, answers) if opener else start
        while not game.won:
            fresh = game.restarted(game.rows, words=copy.copy(start.words.origin))  # with nothing remembered
            started = time.process_time()
            guess = str(advise(fresh).word)
            seconds[typed_rows(game)] = time.process_time() - started
            game = autoplay.reply(game, guess, answers)

    rules = "--words", words, "--boards", str(boards), "--variant", variant
    baseline = wall_seconds("-c", "import numpy, xlwings")
    click.echo(f"{len(seconds)} positions. import numpy, xlwings: {baseline:.3f} s")
    for rows in sorted(seconds, key=seconds.__getitem__, reverse=True)[:cold]:
        taken = wall_seconds("-m", "wordle_xl", "solve", *rules, *rows)
        click.echo(" ".join(rows))
        click.echo(f"  {seconds[rows]:.2f} s warm, {taken:.2f} s cold, {taken / baseline:.1f} times that")


if __name__ == "__main__":
    main()
