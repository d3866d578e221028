from collections import Counter
from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordle_xl import Game, WordleError, WordList, advise, mark
from wordle_xl.game.position import MODES
from wordle_xl.solver import forced_win

WORDS = st.text("abcd", min_size=3, max_size=3)
absurdle = partial(Game, variant="absurdle")


def played(game, guesses):
    for guess in guesses:
        game = forced_win.reply(game, guess)
    return game


def plain_shortest(game):
    """Breadth first, through every legal guess that narrows the words or wins."""
    level, turns = [game], 0
    while not any(game.won for game in level):
        steps = [(g, forced_win.reply(g, guess)) for g in level for guess in g.words.spell(g.legal)]
        narrowed = [new for old, new in steps if len(new.candidates) < len(old.candidates)]
        level = list({(g.candidates.tobytes(), g.legal.tobytes()): g for g in narrowed}.values())
        turns += 1
    return turns


@given(answers=st.lists(WORDS, min_size=1, unique=True), guess=WORDS)
def test_the_host_keeps_the_largest_bucket(answers, guess):
    sizes = Counter(mark(guess, answer) for answer in answers)
    assert sizes[forced_win.adversary_marks(absurdle(words=WordList(answers)), guess)] == max(sizes.values())


@pytest.mark.parametrize(
    ("answers", "marks"),
    [(["axx", "bca"], "111"), (["bcx", "xax"], "100"), (["xax", "bxx"], "010"), (["abc", "abx"], "220")],
)
def test_ties_go_to_fewest_greens_then_fewest_yellows_then_the_lowest_marks(answers, marks):
    assert forced_win.adversary_marks(absurdle(words=WordList(answers)), "abc") == marks


@settings(max_examples=30)
@given(
    st.lists(WORDS, min_size=6, max_size=16, unique=True), st.lists(WORDS, max_size=4), st.sampled_from(MODES)
)
def test_the_win_is_legal_and_as_short_as_any(answers, extra, mode):
    game = absurdle(words=WordList(answers, guesses=extra), mode=mode)
    win = forced_win.shortest_win(game)
    end = played(game, win.guesses)
    assert end.won and not end.warnings()
    assert win.proven and len(win.guesses) == plain_shortest(game)


@pytest.mark.parametrize("words", ["nyt", "original"])
def test_the_built_in_lists_fall_in_four(words):
    win = forced_win.shortest_win(absurdle(words=words))
    assert (len(win.guesses), win.proven) == (4, True)
    assert played(absurdle(words=words), win.guesses).won


def test_with_no_budget_there_is_still_a_win_but_no_proof(monkeypatch):
    monkeypatch.setitem(forced_win.MARKS_BY_EFFORT, "quick", 0)
    game = played(absurdle(words="classic"), ["fuzzy"])
    advice = advise(game)
    assert not advice.proven and advice.notes[-1].endswith("A shorter one may exist.")
    assert played(game, forced_win.shortest_win(game).guesses).won


def test_advice_has_no_turn_limit():
    game = played(absurdle(words="classic"), ["abhor", *["sidle"] * 6])
    advice = advise(game)
    assert advice.proven and advice.suggestions[0].expected == 2
    (note,) = advice.notes
    assert note.startswith(f"Forced win in 2 guesses: {advice.word.upper()}, ")


def test_a_won_game_needs_no_advice_and_takes_no_guess():
    game = played(absurdle(words="classic"), ["abhor", "sidle", "punty", "twixt"])
    assert advise(game).word is None
    with pytest.raises(WordleError, match="already won"):
        forced_win.reply(game, "crane")


def test_several_boards_are_refused():
    with pytest.raises(WordleError, match="one board, not 4"):
        advise(absurdle(boards=4))
