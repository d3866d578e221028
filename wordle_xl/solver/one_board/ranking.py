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

FEW = 2  # candidates need no search
TIES_FROM = 40  # with fewer, thousands of guesses may tie, and only the preferred ones are tried
BEAM_FROM = 900  # with fewer candidates, a proof is tried at once
BEAMS = ((1, 2), (8, 1000))  # how many guesses to try at each later turn, and at this one


def rank_guesses(position: Problem, work: int, top: int = 1, progress: Progress = silent) -> SearchResult:
    """The `top` guesses, of which the first does not depend on `top`. Raises TooLarge or NoKernel."""
    if len(position.candidates) <= FEW:
        return _rank_few(position, top)
    with searching(position, work, progress) as search:
        budget = Budget(search, work, progress)
        root = RootSearch(search, budget.report)
        proven, favourite = _find_least(root, budget)
        if proven:
            budget.allow(0.1, or_the_rest=True)
            favourite = _break_tie(root)
        if top > 1:
            budget.allow(0.04, or_the_rest=True)
            with suppress(OutOfWork):
                _cost_runners_up(root, favourite, top, proven)
        budget.finish()
        ranked = list(dict.fromkeys([favourite, *root.leaders(), *root.promising(top)]))[:top]
        words = position.words.words
        scores = {words[guess]: position.score(root.costs[guess]) for guess in ranked if guess in root.costs}
        return SearchResult([words[guess] for guess in ranked], scores, proven)


def check_openers(
    position: Problem, openers: Sequence[str], work: int, progress: Progress = silent
) -> SearchResult:
    """Openers that were chosen under other rules, led by the first that always wins under these.

    If none does, the search has its say, and the first opener stands unless that finds a better one.
    """
    for opener in openers:
        if score := score_guess(position, opener, work, progress, only_if_sure=True):
            return SearchResult(list(dict.fromkeys([opener, *openers])), {opener: score}, False)
    found = rank_guesses(position, work, progress=progress)
    rivals = list(dict.fromkeys([found.words[0], openers[0]]))
    scores = {word: score for word in rivals if (score := score_guess(position, word, work, progress))}
    return SearchResult(
        list(dict.fromkeys([*sorted(scores, key=scores.__getitem__), *openers])), scores, False
    )


def score_guess(
    position: Problem, guess: str, work: int, progress: Progress = silent, *, only_if_sure: bool = False
) -> Score | None:
    """The score of any word, with `work` to spend on each of its buckets; None if that is too little.

    With `only_if_sure`, also None as soon as a bucket is seen to lose a word.
    """
    lost, guesses = 0, position.weight
    for bucket in sorted((bucket for _, bucket in position.after(guess)), key=lambda b: len(b.candidates)):
        score = _least_score(bucket, work, progress)
        if score is None or (only_if_sure and score.lost):
            return None
        lost += bucket.weight if position.game.turns_left == 1 else score.lost
        guesses += score.guesses
    return Score(lost, guesses)


def _least_score(position: Problem, work: int, progress: Progress) -> Score | None:
    if FEW < len(position.candidates) < BEAM_FROM // 3:  # the cost alone is found faster
        with searching(position, work, progress) as search, suppress(OutOfWork):
            return position.score(search.least_cost())
    verdict = rank_guesses(position, work, progress=progress)
    return verdict.scores.get(verdict.words[0])


def _rank_few(position: Problem, top: int) -> SearchResult:
    """The likelier candidate and then the other, for nothing can beat that."""
    candidates = position.candidates[_preferred(position, position.candidates)]
    ranked = candidates[np.argsort(-position.words.weights[candidates], kind="stable")][:top]
    others = (position.weight - position.words.weights[ranked]).tolist()
    last_turn = position.game.turns_left == 1
    scores = [Score(other if last_turn else 0, position.weight + other) for other in others]
    words = position.words.spell(ranked)
    return SearchResult(words, dict(zip(words, scores, strict=True)), True)


def _find_least(root: RootSearch, budget: Budget) -> tuple[bool, int]:
    """Whether the least cost is proven, and the guess to play.

    If a proof looks out of reach, narrow searches come first, to find good guesses fast. Without a proof,
    the guess with the most bits stands unless another is shown to do better.
    """
    position = root.search.position
    ties = len(position.candidates) >= TIES_FROM
    with suppress(OutOfWork):
        budget.allow(0.2)
        if len(position.candidates) < BEAM_FROM and (not ties or root.is_below(root.promising(1)[0], LOSS)):
            budget.allow(0.3, or_the_rest=True)
            root.settle(1, ties=ties)
            return True, root.leaders()[0]
    greedy = _most_bits(position)
    budget.charge_for_a_pass()
    if root.least >= LOSS:
        budget.allow(0.35)
        with suppress(OutOfWork):
            for breadth, count in BEAMS:
                root.beam_search([greedy, *root.leaders(), *root.promising(count)], breadth)
    budget.allow(0.04, or_the_rest=True)
    with suppress(OutOfWork):
        root.settle(1, [greedy, *root.leaders()], ties=ties)
        return True, root.leaders()[0]
    beaten = greedy in root.costs or root.floor(greedy) >= root.least
    return False, root.leaders()[0] if beaten else greedy


def _most_bits(position: Problem) -> int:
    (bits,) = buckets.measure(position.words, position.game.candidates, position.guesses, buckets.bits)
    return int(position.guesses[np.lexsort((~np.isin(position.guesses, position.candidates), -bits))[0]])


def _break_tie(root: RootSearch) -> int:
    """The most preferred guess of those with the least cost, as far as the budget reaches."""
    position, limit = root.search.position, root.least + 1
    contenders = root.open_below(limit)
    in_order: list[int] = contenders[_preferred(position, contenders)].tolist()
    with suppress(OutOfWork):
        return next(guess for guess in in_order if root.is_below(guess, limit))
    return next(guess for guess in in_order if root.costs.get(guess, limit) < limit)


def _cost_runners_up(root: RootSearch, favourite: int, top: int, proven: bool) -> None:
    """Without a proof, only guesses that are known not to beat the favourite get a cost."""
    if proven:
        root.settle(top)
        return
    for guess in root.promising(top):
        if root.floor(guess) >= root.costs.get(favourite, NO_LIMIT):
            root.is_below(guess, NO_LIMIT)


def _preferred(position: Problem, guesses: Indices) -> Indices:
    """The order in which to choose from equally good guesses, as places in `guesses`.

    First comes the one that best splits the words that fit when the rare ones are counted too, then the one
    likeliest to win at once, then the one in the commoner tier.
    """
    words, (board,) = position.words, position.game.unsolved
    fitting = np.concatenate([board.candidates, board.rare])
    chances = words.weights[guesses] * np.isin(guesses, fitting, kind="table")
    keys: list[NDArray[Any]] = [guesses, words.tiers[guesses], -chances]
    if len(board.rare) and len(guesses) > 1:
        keys.append(buckets.measure(words, fitting, guesses, _bits_left)[0])
    return np.lexsort(keys)


def _bits_left(split: buckets.Buckets) -> buckets.Scores:
    """Summed over the words, whatever their weights."""
    return split.total(lambda size: size * np.log2(size))
