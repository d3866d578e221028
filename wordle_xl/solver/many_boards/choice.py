"""`best` on several boards, each scored on its own candidates. docs/boards.md has the method."""

from collections.abc import Sequence
from operator import attrgetter

import numpy as np

from wordle_xl.game.tiers import Tier
from wordle_xl.notation.game import Game
from wordle_xl.solver.facts import Fact, KnownAnswer, OptimalEndgame
from wordle_xl.solver.many_boards import endgame, lookahead, stored_openers, value
from wordle_xl.solver.many_boards.lookahead import Prospect
from wordle_xl.solver.many_boards.shortlist import rough_costs, shortlist
from wordle_xl.solver.turn import Ranking, Turn

FAVOURITES = 12  # of the look-ahead, which the exact search tries first


def rank_for_boards(turn: Turn) -> Ranking:
    """The best guesses of a position with several unsolved boards."""
    game = turn.game
    free = len(turn.guesses) == len(game.words.words)  # neither the mode nor a rule bars any word
    if free and (stored := stored_openers.stored_openers(game)):
        return _opening(turn, stored)
    known = _known_words(game)
    if known and turn.top == 1 and not turn.consider:
        return Ranking(known[:1], {}, *_claim_for_known(game))
    order, prospects = _looked_ahead(turn, known)
    proven, facts = _claim_for_known(game) if known else (False, [])
    if endgame.within_reach(game):
        search = endgame.Endgame(game, turn.guesses if _unbound(turn) else np.empty(0, np.intp))
        budget = endgame.OUTCOMES_BY_EFFORT[turn.effort]
        found, finished = ({}, False) if known else search.best(order[:FAVOURITES], budget)
        order = list(dict.fromkeys([*found, *order]))
        prospects |= search.prospects([order[0], *turn.consider, *order[1 : turn.top]], budget) | found
        if finished and _unbound(turn):
            proven, facts = True, [OptimalEndgame(prospects[order[0]].loss, _rare_aside(game))]
    return _ranking(order[: turn.top], prospects, proven, facts)


def _looked_ahead(turn: Turn, known: Sequence[str]) -> tuple[list[str], dict[str, Prospect]]:
    """Guesses in order, and the prospects of the top ones and of those to consider."""
    game, costs = turn.game, rough_costs(turn)
    rounds = lookahead.affordable(lookahead.ROUNDS_BY_EFFORT[turn.effort], game)
    shortlisted = shortlist(turn, costs, rounds[0].guesses)[: 1 if len(rounds) == 1 else None]
    reserves = shortlist(turn, costs, turn.top) if turn.top > len(shortlisted) else []
    order, trial = lookahead.narrow_down(
        game, shortlisted, rounds, value.fitted(), [*known, *reserves, *turn.consider]
    )
    order = list(dict.fromkeys([*known, *order, *reserves]))
    return order, lookahead.prospects(game, trial, [*order[: turn.top], *turn.consider], value.fitted())


def _opening(turn: Turn, stored: dict[str, float]) -> Ranking:
    """The stored openers. Any other word comes after them, by how far it falls behind the first."""
    game, words = turn.game, list(stored)
    if turn.top > len(words):
        words = list(dict.fromkeys([*words, *shortlist(turn, rough_costs(turn), turn.top)]))
    if others := [word for word in (*words[: turn.top], *turn.consider) if word not in stored]:
        rounds = lookahead.affordable(lookahead.ROUNDS_BY_EFFORT[turn.effort], game)
        trial = lookahead.narrow_down(game, words[:1], rounds, value.fitted(), others)[1]
        found = lookahead.prospects(game, trial, [words[0], *others], value.fitted())
        shift, least = stored[words[0]] - found[words[0]].expected, max(stored.values())
        stored = stored | {word: max(least, found[word].expected + shift) for word in others}
    return _ranking(words[: turn.top], {word: Prospect(0, stored[word]) for word in stored}, False, [])


def _ranking(words: list[str], prospects: dict[str, Prospect], proven: bool, facts: list[Fact]) -> Ranking:
    """The first word stays first, so an estimate that would beat it is put level with it."""
    first, *others = words
    level = {word: max(prospects[first], found, key=attrgetter("cost")) for word, found in prospects.items()}
    others.sort(key=lambda word: level[word].cost)
    return Ranking([first, *others], {word: found.expected for word, found in level.items()}, proven, facts)


def _unbound(turn: Turn) -> bool:
    """Whether every word may be played, now and later."""
    return turn.game.mode == "normal" and len(turn.guesses) == len(turn.game.words.words)


def _known_words(game: Game) -> list[str]:
    """The answers of the boards that are down to one word, those with fewest rare rivals first."""
    boards = [board for board in game.unsolved if len(board.candidates) == 1]
    boards.sort(key=lambda board: len(board.rare))
    return [game.words.words[board.candidates[0]] for board in boards]


def _claim_for_known(game: Game) -> tuple[bool, list[Fact]]:
    if game.mode != "normal":  # solving a board takes away the guesses that it made legal
        return False, []
    return True, [KnownAnswer(_rare_aside(game))]


def _rare_aside(game: Game) -> bool:
    """Whether the list has rare words that the search has left out."""
    rare = game.words.tiers == Tier.RARE
    return bool(rare.any() and not rare[game.candidates].all())
