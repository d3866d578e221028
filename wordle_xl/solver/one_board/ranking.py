"""The best guesses of a position, as far as a budget of work can tell."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordle_xl.game import buckets
from wordle_xl.game.marks import Indices
from wordle_xl.solver.one_board.budget import Budget
from wordle_xl.solver.one_board.problem import Problem, Score, SearchResult
from wordle_xl.solver.one_board.root import RootSearch
from wordle_xl.solver.one_board.search import OutOfWork, searching
from wordle_xl.solver.one_board.workspace import LOSS, NO_LIMIT
from wordle_xl.support.progress import Progress, silent

NO_SEARCH_UP_TO = 2  # candidates need no search
TIES_FROM = 40  # with fewer, thousands of guesses may tie, and only the preferred ones are tried
BEAM_FROM = 900  # with fewer candidates, a proof is tried at once
BEAMS = ((1, 2), (8, 1000))  # how many guesses to try at each later turn, and at this one

# The share of the budget for each stage, in their order. One that is granted `or_the_rest` takes all that is
# left, and its share only sees to it that it gets some work even after an earlier stage has used everything.
SURE_WIN_SHARE = 0.2  # to see whether the most promising guess always wins; if not, a proof is unlikely
PROOF_SHARE = 0.3  # to prove the least cost at once
BEAM_SHARE = 0.35  # failing that, to find good guesses by beam search
LAST_PROOF_SHARE = 0.04  # to try for a proof again, starting from those
TIE_SHARE = 0.1  # to choose among the guesses with the least cost
RUNNERS_UP_SHARE = 0.04  # to score the other guesses of the top


def rank_guesses(problem: Problem, work: int, top: int = 1, progress: Progress = silent) -> SearchResult:
    """The `top` guesses, of which the first does not depend on `top`. Raises TooLarge or NoKernel."""
    if len(problem.candidates) <= NO_SEARCH_UP_TO:
        return rank_few(problem, top)
    with searching(problem, work, progress) as search:
        budget = Budget(search, work, progress)
        root = RootSearch(search, budget.report)
        proven, choice = _find_least(root, budget)
        if proven:
            budget.allow(TIE_SHARE, or_the_rest=True)
            choice = _break_tie(root)
        if top > 1:
            budget.allow(RUNNERS_UP_SHARE, or_the_rest=True)
            with suppress(OutOfWork):
                _cost_runners_up(root, choice, top, proven)
        budget.finish()
        ranked = list(dict.fromkeys([choice, *root.leaders(), *root.promising(top)]))[:top]
        words = problem.words.words
        scores = {words[guess]: problem.score(root.costs[guess]) for guess in ranked if guess in root.costs}
        return SearchResult([words[guess] for guess in ranked], scores, proven)


def check_openers(
    problem: Problem, openers: Sequence[str], work: int, progress: Progress = silent
) -> SearchResult:
    """Openers that were chosen under other rules, led by the first that always wins under these.

    If none does, the search has its say, and the first opener stands unless that finds a better one.
    """
    for opener in openers:
        if score := score_guess(problem, opener, work, progress, only_if_sure=True):
            return SearchResult(list(dict.fromkeys([opener, *openers])), {opener: score}, False)
    found = rank_guesses(problem, work, progress=progress)
    contenders = list(dict.fromkeys([found.words[0], openers[0]]))
    scores = {word: score for word in contenders if (score := score_guess(problem, word, work, progress))}
    return SearchResult(
        list(dict.fromkeys([*sorted(scores, key=scores.__getitem__), *openers])), scores, False
    )


def score_guess(
    problem: Problem, guess: str, work: int, progress: Progress = silent, *, only_if_sure: bool = False
) -> Score | None:
    """The score of any word, with `work` to spend on each of its buckets; None if that is too little.

    With `only_if_sure`, also None as soon as a bucket is seen to lose a word.
    """
    lost, guesses = 0, problem.weight
    for bucket in sorted((bucket for _, bucket in problem.after(guess)), key=lambda b: len(b.candidates)):
        score = _least_score(bucket, work, progress)
        if score is None or (only_if_sure and score.lost):
            return None
        lost += bucket.weight if problem.game.turns_left == 1 else score.lost
        guesses += score.guesses
    return Score(lost, guesses)


def _least_score(problem: Problem, work: int, progress: Progress) -> Score | None:
    if NO_SEARCH_UP_TO < len(problem.candidates) < BEAM_FROM // 3:  # the cost alone is found faster
        with searching(problem, work, progress) as search, suppress(OutOfWork):
            return problem.score(search.least_cost())
    result = rank_guesses(problem, work, progress=progress)
    return result.scores.get(result.words[0])


def rank_few(problem: Problem, top: int) -> SearchResult:
    """The likelier candidate and then the other, for nothing can beat that."""
    candidates = problem.candidates[preferred(problem, problem.candidates)]
    ranked = candidates[np.argsort(-problem.words.weights[candidates], kind="stable")][:top]
    others = (problem.weight - problem.words.weights[ranked]).tolist()
    last_turn = problem.game.turns_left == 1
    scores = [Score(other if last_turn else 0, problem.weight + other) for other in others]
    words = problem.words.spell(ranked)
    return SearchResult(words, dict(zip(words, scores, strict=True)), True)


def _find_least(root: RootSearch, budget: Budget) -> tuple[bool, int]:
    """Whether the least cost is proven, and the guess to play.

    If a proof looks out of reach, beam searches come first, to find good guesses fast. Without a proof,
    the guess with the most bits stands unless another is shown to do better.
    """
    problem = root.search.problem
    ties = len(problem.candidates) >= TIES_FROM
    with suppress(OutOfWork):
        budget.allow(SURE_WIN_SHARE)
        if len(problem.candidates) < BEAM_FROM and (not ties or root.is_below(root.promising(1)[0], LOSS)):
            budget.allow(PROOF_SHARE, or_the_rest=True)
            root.find_best(1, ties=ties)
            return True, root.leaders()[0]
    greedy = _most_bits(problem)
    budget.charge_for_a_pass()
    if root.least >= LOSS:
        budget.allow(BEAM_SHARE)
        with suppress(OutOfWork):
            for breadth, count in BEAMS:
                root.beam_search([greedy, *root.leaders(), *root.promising(count)], breadth)
    budget.allow(LAST_PROOF_SHARE, or_the_rest=True)
    with suppress(OutOfWork):
        root.find_best(1, [greedy, *root.leaders()], ties=ties)
        return True, root.leaders()[0]
    beaten = greedy in root.costs or root.lower_bound(greedy) >= root.least
    return False, root.leaders()[0] if beaten else greedy


def _most_bits(problem: Problem) -> int:
    (bits,) = buckets.measure(problem.words, problem.game.candidates, problem.guesses, buckets.bits)
    return int(problem.guesses[np.lexsort((~np.isin(problem.guesses, problem.candidates), -bits))[0]])


def _break_tie(root: RootSearch) -> int:
    """The most preferred guess of those with the least cost, as far as the budget reaches."""
    problem, limit = root.search.problem, root.least + 1
    contenders = root.open_below(limit)
    in_order: list[int] = contenders[preferred(problem, contenders)].tolist()
    with suppress(OutOfWork):
        return next(guess for guess in in_order if root.is_below(guess, limit))
    return next(guess for guess in in_order if root.costs.get(guess, limit) < limit)


def _cost_runners_up(root: RootSearch, choice: int, top: int, proven: bool) -> None:
    """Without a proof, only guesses that are known not to beat the choice get a cost."""
    if proven:
        root.find_best(top)
        return
    for guess in root.promising(top):
        if root.lower_bound(guess) >= root.costs.get(choice, NO_LIMIT):
            root.is_below(guess, NO_LIMIT)


def preferred(problem: Problem, guesses: Indices) -> Indices:
    """The order in which to choose from equally good guesses, as places in `guesses`.

    First comes the one that best splits the words that fit when the rare ones are counted too, then the one
    likeliest to win at once, then the one in the commoner tier.
    """
    words, (board,) = problem.words, problem.game.unsolved
    fitting = np.concatenate([board.candidates, board.rare])
    chances = words.weights[guesses] * np.isin(guesses, fitting, kind="table")
    keys: list[NDArray[Any]] = [guesses, words.tiers[guesses], -chances]
    if len(board.rare) and len(guesses) > 1:
        keys.append(buckets.measure(words, fitting, guesses, _bits_left)[0])
    return np.lexsort(keys)


def _bits_left(split: buckets.Buckets) -> buckets.Scores:
    """Summed over the words, whatever their weights."""
    return split.total(lambda size: size * np.log2(size))
