"""Regenerates the opening book, wordle_xl/data/book/, with the solver's own search.

python -m scripts.make_book [--words LIST]... [--mode MODE]... [--jobs N]
"""

from functools import partial
from itertools import islice
from typing import NamedTuple

import click
import numpy as np

from wordle_xl.game import buckets
from wordle_xl.game.built_in import BUILT_IN
from wordle_xl.game.position import MODES
from wordle_xl.notation.game import Game
from wordle_xl.solver.advice import TOP
from wordle_xl.solver.one_board import book
from wordle_xl.solver.one_board.budget import WORK
from wordle_xl.solver.one_board.problem import Problem, Score, SearchResult
from wordle_xl.solver.one_board.ranking import NO_SEARCH_UP_TO, rank_guesses, score_guess
from wordle_xl.solver.one_board.totals import least_total
from wordle_xl.support.workers import Workers, cores

POPULAR = (
    *("adieu", "arise", "audio", "crane", "crate", "great", "heart", "house", "irate", "least", "raise"),
    *("roate", "salet", "slate", "soare", "stare", "tares", "tarse", "trace", "train"),
)


class Plan(NamedTuple):
    contenders: int  # how many openers to score: those with the most buckets, of the ones that always win
    popular: tuple[str, ...]  # the openers that get second guesses, besides the best
    exact: bool = True  # if not, each position gets only a quick search, and a contender may lose


PLANS = {
    "nyt": Plan(20, POPULAR),
    "classic": Plan(40, POPULAR),
    "original": Plan(20, ()),
    "all": Plan(4, (), exact=False),
}


def by_buckets(start: Game) -> list[str]:
    """Every opener, those that make the most buckets first."""
    (parts,) = buckets.measure(start.words, start.candidates, start.legal, lambda b: b.total(np.ones_like))
    return start.words.spell(start.legal[np.argsort(-parts, kind="stable")])


def sure_score(start: Game, opener: str) -> Score | None:
    """The opener's exact score; None as soon as it is seen to lose an answer."""
    problem = Problem(start)
    guesses = problem.weight
    for bucket in sorted((bucket for _, bucket in problem.after(opener)), key=lambda b: len(b.candidates)):
        if (total := least_total(bucket.game)) is None:
            return None
        guesses += total
    return Score(0, guesses)


def quick_score(start: Game, opener: str) -> Score | None:
    return score_guess(Problem(start), opener, WORK["quick"])


def reply(work: int, start: Game, row: tuple[str, str]) -> SearchResult:
    return rank_guesses(Problem(start.play(*row)), work, TOP)


def contenders(workers: Workers[Game], plan: Plan) -> dict[str, Score]:
    scores: dict[str, Score] = {}
    untried = iter(by_buckets(workers.shared))
    while openers := list(islice(untried, plan.contenders - len(scores))):
        found = workers.map(sure_score if plan.exact else quick_score, openers)
        scores |= {opener: score for opener, score in zip(openers, found, strict=True) if score}
    return scores


def results(start: Game, plan: Plan, jobs: int) -> dict[Game, SearchResult]:
    """The first guesses from best to worst, and the second ones wherever they need a search."""
    work, root = WORK["quick"] * (10 if plan.exact else 1), Problem(start)
    stored: dict[Game, SearchResult] = {}
    with Workers(start, jobs) as workers:
        scores = contenders(workers, plan)
        for opener in sorted({min(scores, key=scores.__getitem__), *plan.popular}):
            after = {(opener, marks): problem for marks, problem in root.after(opener)}
            replies = dict(zip(after.values(), workers.map(partial(reply, work), after), strict=True))
            stored |= {p.game: result for p, result in replies.items() if len(p.candidates) > NO_SEARCH_UP_TO}
            lost, guesses = map(sum, zip(*(v.scores[v.words[0]] for v in replies.values()), strict=True))
            scores[opener] = Score(lost, root.weight + guesses)
    return {start: SearchResult(sorted(scores, key=scores.__getitem__), scores, False), **stored}


@click.command(help=__doc__)
@click.option("--words", "names", type=click.Choice(BUILT_IN), multiple=True, default=BUILT_IN)
@click.option("--mode", "modes", type=click.Choice(MODES), multiple=True, default=MODES)
@click.option("--jobs", type=click.IntRange(1), default=cores)
def main(names: tuple[str, ...], modes: tuple[str, ...], jobs: int) -> None:
    for name in names:
        for mode in modes:
            start = Game(words=name, mode=mode)
            found = results(start, PLANS[name], jobs)
            opener, proven = found[start].words[0], sum(result.proven for result in found.values())
            summary = f"{opener} {found[start].scores[opener]}, {proven} of {len(found) - 1} replies proven"
            click.echo(f"{book.write(start, found).name}: {summary}")


if __name__ == "__main__":
    main()
