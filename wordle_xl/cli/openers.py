import math
from dataclasses import asdict
from functools import partial
from typing import Any

import click

from wordle_xl.analysis import first_guesses
from wordle_xl.analysis.autoplay import check_hides_words
from wordle_xl.cli import options, output
from wordle_xl.notation.game import Game
from wordle_xl.solver import strategies
from wordle_xl.solver.advice import TOP
from wordle_xl.solver.notes import notes_on
from wordle_xl.solver.one_board.totals import exact_totals
from wordle_xl.solver.turn import Ranking, Strategy, Turn
from wordle_xl.support import workers
from wordle_xl.support.errors import WordleError
from wordle_xl.support.progress import Progress
from wordle_xl.support.wording import capitals

COLUMNS = {
    "bits": ".3f",
    "worst": ",",
    "greens": ".3f",
    "yellows": ".3f",
    "expected": ".4f",
    "total": ",",
    "seconds": ".2f",
}
OpenerRow = dict[str, Any]


@click.command("openers")
@click.argument("typed", nargs=-1, metavar="[WORD]...")
@click.option(
    "--by",
    type=click.Choice(first_guesses.TILE_COUNTS, case_sensitive=False),
    help="Rank by expected tiles, not by a strategy.",
)
@click.option(
    "--top", type=click.IntRange(1), metavar="N", help=f"How many to list.  [default: {TOP}, or each WORD]"
)
@click.option("--exact", is_flag=True, help="Prove each opener's least total of guesses, and rank by that.")
@click.option(
    "--jobs",
    type=click.IntRange(1, workers.MOST_JOBS),
    metavar="N",
    help="Processes for --exact.  [default: all cores]",
)
@options.shared(without=("opener", "candidates_from", "commonest_from"))
@options.as_json
def command(
    typed: tuple[str, ...],
    by: str | None,
    top: int | None,
    exact: bool,
    jobs: int | None,
    as_json: bool,
    **shared: Any,
) -> None:
    """Rank first guesses: the WORDs, or else all that the strategy can score.

    --exact always searches. With no WORD it proves the top openers by entropy, or by --strategy or --by.
    After Ctrl-C, the same command goes on from where it was.

    \b
    Example:
      wordle-xl openers --strategy entropy
      wordle-xl openers --by greens --top 5
      wordle-xl openers tarse crane adieu --exact --words classic
    """
    game = options.new_game(shared)
    check_hides_words(game)
    words = list(dict.fromkeys(game.words.read(word) for text in typed for word in text.split(",")))
    for word in words:
        game.words.index(word)  # refuses a word that is no legal guess
    strategy = _strategy(by, exact, shared)
    with output.progress_bars() as progress:
        turn = Turn(game, game.legal, shared["effort"], shared["seed"], top or TOP, progress=progress)
        if not words:
            ranking = strategy(turn)
        else:
            ranking = Ranking(words) if exact else first_guesses.rank_words(words, strategy, turn)
        entries = [asdict(opener) for opener in first_guesses.describe(game, ranking)]
        if exact:
            entries = _proven(entries, game, jobs or workers.cores(), progress)
    notes = [] if exact else list(notes_on(ranking.facts))
    if ranking.expected and not words and not exact and not ranking.proven:
        notes.append("Not every opener was scored. To score others, name them: wordle-xl openers WORD...")
    if as_json:
        output.print_json({"openers": entries[:top], "notes": notes})
        return
    _print_entries(entries[:top])
    for note in notes:
        click.echo(note)


def _strategy(by: str | None, exact: bool, shared: options.Options) -> Strategy:
    named = "strategy" in options.given(shared)
    if by and named:
        raise WordleError("Give only one of --by and --strategy.")
    if by:
        return partial(first_guesses.by_tiles, by)
    return strategies.find("entropy" if exact and not named else shared["strategy"])


def _proven(entries: list[OpenerRow], game: Game, jobs: int, progress: Progress) -> list[OpenerRow]:
    """The entries with their exact totals, least first."""
    try:
        totals = exact_totals(game, [entry["word"] for entry in entries], jobs=jobs, progress=progress)
    except KeyboardInterrupt:
        click.echo("Run the same command again to go on from here.", err=True)
        raise
    proven = [
        entry | {"expected": found.mean, "total": found.total, "seconds": found.seconds}
        for entry, found in zip(entries, totals, strict=True)
    ]
    return sorted(proven, key=lambda entry: entry["total"] or math.inf)


def _print_entries(entries: list[OpenerRow]) -> None:
    keys = [key for key in COLUMNS if key in entries[0]]
    if all(entry["expected"] is None for entry in entries):
        keys.remove("expected")
    rows = [[capitals(entry["word"]), *(_text(entry, key) for key in keys)] for entry in entries]
    output.print_table(["Opener", *map(str.title, keys)], rows)


def _text(entry: OpenerRow, key: str) -> str:
    if entry[key] is None:
        return "cannot always win" if key == "total" else "-"
    return format(entry[key], COLUMNS[key])
