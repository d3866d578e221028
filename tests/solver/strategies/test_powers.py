import math
from collections import Counter, defaultdict

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordle_xl import Game, WordList, advise, mark
from wordle_xl.solver.policy import Policy
from wordle_xl.solver.strategies import discriminable
from wordle_xl.solver.turn import Turn

WORDS = st.text("abcde", min_size=3, max_size=3)
LISTS = {
    "answers": st.lists(WORDS, min_size=3, max_size=30, unique=True),
    "extra": st.lists(WORDS),
    "top": st.integers(1, 6),
}
ATCH = ["batch", "hatch", "latch"]


def parts(guess, answers):
    found = defaultdict(list)
    for answer in answers:
        found[mark(guess, answer)].append(answer)
    return list(found.values())


def plain_cost(exponent, guess, answers, counted_as=len):
    groups = parts(guess, answers)
    if exponent == math.inf:
        return max(map(len, groups))
    total = math.fsum(len(group) * counted_as(group) ** exponent for group in groups)
    return round(total if exponent > 0 else -total, 7)


def plain_ranking(exponent, answers, guesses, counted_as=len):
    def key(guess):
        others = [plain_cost(other, guess, answers) for other in (1, math.inf, -1, -math.inf)]
        greys = Counter("".join(mark(guess, answer) for answer in answers))["0"]
        return plain_cost(exponent, guess, answers, counted_as), guess not in answers, *others, greys, guess

    return sorted(guesses, key=key)


def ranking(name, answers, extra, top):
    return Policy(name).rank(Game(words=WordList(answers, guesses=extra)), top=top).words


@settings(max_examples=60)
@given(exponent=st.sampled_from([-math.inf, -2, -1, -0.5, 0.5, 1, 3, math.inf]), **LISTS)
def test_p_equals_a_plain_sort(exponent, answers, extra, top):
    wanted = plain_ranking(exponent, answers, {*answers, *extra})[:top]
    assert ranking(f"p:{exponent}", answers, extra, top) == wanted


@settings(max_examples=40)
@given(exponent=st.sampled_from([-1.5, -0.5, 1]), **LISTS)
def test_p_fds_equals_a_plain_sort(exponent, answers, extra, top):
    guesses = {*answers, *extra}

    def counted_as(group):
        size = len(group)
        telling = {word for word in guesses if size > 2 and len(parts(word, group)) == size}
        return 3 - 2 / size if telling & set(group) else 3 if telling else size

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(
            discriminable, "GUESSES_PER_CALL", 3
        )  # so that the limit tightens as it does on a long list
        found = ranking(f"p-fds:{exponent}", answers, extra, top)
    assert found == plain_ranking(exponent, answers, guesses, counted_as)[:top]


@pytest.mark.parametrize("prefix", ["", "x"])  # the marks of six letters need two bytes
def test_p_fds_finds_a_telling_word_far_down_the_list(prefix):
    left = Game([("tarse", "00000"), ("colin", "00000")], words="classic")
    answers, guesses = (
        [prefix + word for word in left.words.spell(part)] for part in (left.candidates, left.legal)
    )
    game = Game(words=WordList(answers, guesses=guesses))
    answers = game.words.spell(game.candidates)
    turn = Turn(game, game.candidates, top=len(answers))

    def term(group):
        size, table = len(group), np.sort(game.words.spellings.table(group), axis=0)
        telling = set(game.words.spell(np.flatnonzero((table[1:] != table[:-1]).all(axis=0))))
        return size * (size if size < 3 or not telling else 3 - 2 / size if telling & set(group) else 3)

    wanted = [sum(map(term, parts(guess, answers))) for guess in answers]
    assert discriminable.costs(turn, 1).tolist() == pytest.approx(wanted)


def test_p_fds_gives_way_to_p_on_too_long_a_list(monkeypatch):
    monkeypatch.setattr(discriminable, "MOST_PAIRS", 5)
    advice = advise(Game(words=WordList(ATCH, guesses=["blimp"])), strategy="p-fds:-0.5")
    assert advice.word == "blimp"
    assert advice.notes == ("This is the choice of p:-0.5. There are too many words for p-fds.",)


def test_a_candidate_is_forced_at_two_but_not_at_three_even_on_the_last_turn():
    assert advise(Game(words=WordList(ATCH, guesses=["blimp"]), turns=1), strategy="p:1").word == "blimp"
    two = WordList(ATCH[:2], weights=[1, 3], guesses=["blimp"])
    assert advise(Game(words=two), strategy="p:1").word == "hatch"


@pytest.mark.parametrize(("name", "word"), [("expected-size", "roate"), ("most-parts", "trace")])
def test_well_known_openers(name, word):
    assert Policy(name).choose(Game(words="original")) == word
