from dataclasses import asdict
from typing import Any

import click

from wordle_xl.analysis.review import LEGEND, Cell, review
from wordle_xl.cli import options, output
from wordle_xl.cli.arguments import TakesRows, read_position


@click.command("review", cls=TakesRows)
@click.argument("rows", nargs=-1, required=True, metavar="GUESS=MARKS[,MARKS...]... | BOOK | -")
@click.option("--high-contrast", is_flag=True, help="Share in orange and blue.")
@options.shared(without=("strategy", "opener", "candidates_from", "commonest_from"))
@options.as_json
def command(rows: tuple[str, ...], high_contrast: bool, as_json: bool, **shared: Any) -> None:
    """Rate each guess of your game for skill and luck.

    The game is given as for solve: typed rows, a saved workbook, or - for share text on standard input.

    \b
    Example:
      wordle-xl review adieu=10000 story=00110 moral=02110 roach=22222
      wordle-xl review wordle.xlsm
    """
    game, policy, _ = read_position(rows, shared)
    with output.progress_bars() as progress:
        result = review(game, effort=policy.effort, seed=policy.seed, progress=progress)
    share = "\n".join(result.share(high_contrast))
    if as_json:
        scores = {"solved": game.won and game.turns_left >= 0, "skill": result.skill, "luck": result.luck}
        turns = [asdict(turn) for turn in result.turns]
        output.print_json({"turns": turns, **scores, "notes": result.summary, "share": share})
        return
    header, cells = result.table()
    output.print_boards(game)
    output.print_table(header, [[_text(cell) for cell in row] for row in cells])
    click.echo("\n\n".join(["\n" + "\n".join(LEGEND), "\n".join(result.summary), share]))


def _text(cell: Cell) -> str:
    if isinstance(cell, str):
        return cell
    return "-" if cell is None else f"{cell:.3f}" if isinstance(cell, float) else f"{cell:,}"
