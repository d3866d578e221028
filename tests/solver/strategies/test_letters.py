from collections import Counter
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordle_xl import Game, WordList, advise, mark
from wordle_xl.analysis.autoplay import play
from wordle_xl.solver.policy import Policy

WORDS = st.text("abcdé", min_size=3, max_size=3)


def frequency(guess, answers):
    return sum(letter in answer for letter in set(guess) for answer in answers)


def vowels(guess, answers, bonus=Fraction(105, 100)):
    counts = Counter("".join(answers))
    return sum(counts[letter] * (bonus if letter in "aé" else 1) for letter in guess) * len(set(guess))


def tiles(guess, answers):
    return sum(int(digit) for answer in answers for digit in mark(guess, answer))


@pytest.mark.parametrize("score", [frequency, vowels, tiles])
@settings(max_examples=40)
@given(weights=st.dictionaries(WORDS, st.integers(1, 3), min_size=4), extra=st.lists(WORDS))
def test_ranking_equals_a_plain_sort(score, weights, extra):
    answers = list(Counter(weights).elements())

    def key(guess):
        useless = len({mark(guess, answer) for answer in answers}) == 1
        return useless, -score(guess, answers), -weights.get(guess, 0), guess

    game = Game(words=WordList(weights, weights=weights.values(), guesses=extra))
    assert Policy(score.__name__).rank(game, top=5).words == sorted({*weights, *extra}, key=key)[:5]


def test_the_vowel_bonus_ends_after_two_turns():
    words = WordList(["bcd", "fgh", "jka", "lmn"], guesses=["xxx"])
    choices = [advise(Game([("xxx", "000")] * used, words=words), strategy="vowels").word for used in (1, 2)]
    assert choices == ["jka", "bcd"]


@pytest.mark.parametrize("strategy", ["frequency", "vowels", "tiles"])
def test_known_letters_are_not_played_again_and_again(strategy):
    words = WordList([first + "atch" for first in "bhlmpw"], guesses=["tchat", "chant", "cheat"])
    guesses = [row.guess for row in play(["watch"], Game(words=words, turns=20), Policy(strategy)).rows]
    assert len(set(guesses)) == len(guesses) <= 6


def test_explore_draws_candidates_by_seed_then_plays_as_frequency():
    game = Game([("mummy", "00000"), ("fuzzy", "00000")], words="classic")
    drawn = [Policy("explore", seed=seed).choose(game) for seed in (0, 0, 1, 2, 3)]
    assert drawn[0] == drawn[1] and len(set(drawn)) == 4
    assert set(drawn) <= set(game.words.spell(game.candidates))
    later = game.play("vivid", "00000")
    assert Policy("explore").choose(later) == Policy("frequency").choose(later)
