"""Small random positions, and slow, obvious versions of what the solver does with them."""

import itertools
import math
from collections import defaultdict
from fractions import Fraction
from functools import cache

from hypothesis import assume
from hypothesis import strategies as st

import wordle_xl
from wordle_xl import Game, WordList
from wordle_xl.analysis import autoplay

WORDS = st.text("abcde", min_size=3, max_size=3)
mark = cache(wordle_xl.mark)


@st.composite
def positions(draw, *, most_words=9, weighted=True, modes=("normal",)):
    """A game of two or three unsolved boards with different answers, one guess in."""
    answers = draw(st.lists(WORDS, min_size=5, max_size=most_words, unique=True))
    weights = [draw(st.sampled_from([1, 1, 4] if weighted else [1])) for _ in answers]
    words = WordList(answers, weights=weights, guesses=draw(st.lists(WORDS, max_size=5)))
    secrets = draw(st.lists(st.sampled_from(answers), min_size=2, max_size=3, unique=True))
    turns, mode = len(secrets) + draw(st.integers(0, 4)), draw(st.sampled_from(modes))
    start = Game(words=words, boards=len(secrets), turns=turns, mode=mode)
    game = autoplay.reply(start, draw(st.sampled_from(["axy", "xby", "abx", "xcd"])), secrets)
    assume(math.prod(len(board.candidates) for board in game.boards) <= 125)
    return game


def boards_of(game):
    return tuple(tuple(game.words.spell(board.candidates)) for board in game.unsolved)


def scenarios(boards):
    """Each way to give every board a different one of its words."""
    return [answers for answers in itertools.product(*boards) if len(set(answers)) == len(answers)]


def narrowed(board, guess, answer):
    return tuple(word for word in board if mark(guess, word) == mark(guess, answer))


def exact_values(game):
    """Each guess's chance of losing and expected guesses, by trying everything."""
    weight = dict(zip(game.words.words, game.words.weights.tolist(), strict=True))

    @cache
    def value(boards, turns):
        if not boards:
            return Fraction(turns < 0), 0
        useful = [g for g in weight if any(g in b or len({mark(g, word) for word in b}) > 1 for b in boards)]
        return min(after(guess, boards, turns) for guess in useful)

    def after(guess, boards, turns):
        outcomes = defaultdict(int)
        for answers in scenarios(boards):
            rest = [narrowed(b, guess, a) for b, a in zip(boards, answers, strict=True) if a != guess]
            outcomes[tuple(sorted(rest))] += math.prod(weight[answer] for answer in answers)
        whole = sum(outcomes.values())
        parts = [(Fraction(mass, whole), *value(rest, max(turns - 1, -1))) for rest, mass in outcomes.items()]
        return sum(p * loss for p, loss, _ in parts), 1 + sum(p * guesses for p, _, guesses in parts)

    return {guess: after(guess, boards_of(game), game.turns_left) for guess in weight}


def stall(boards, guess, answers):
    """The words left on each board after the guess, and after every word that becomes known."""
    played, waiting = set(), {guess}
    while waiting:
        played.add(word := waiting.pop())
        boards = [narrowed(board, word, answer) for board, answer in zip(boards, answers, strict=True)]
        waiting |= {board[0] for board in boards if len(board) == 1} - played
    return boards
