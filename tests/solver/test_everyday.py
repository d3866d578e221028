"""The best everyday word, and play in such words alone."""

import pytest

from wordle_xl import Game, WordList, advise, mark

CLASSIC = WordList.load("classic")


def is_everyday(word):
    return bool(CLASSIC.is_everyday[CLASSIC.index(word)])


def test_everyday_words_are_the_answers_and_the_common_words_of_a_dictionary():
    assert [is_everyday(word) for word in ("parer", "books", "jugum", "phubs")] == [True, True, False, False]


@pytest.mark.parametrize("answer", ["mound", "vaunt", "jiffy", "boxer", "watch", "shave"])
def test_the_everyday_word_is_the_best_of_all_such_words(answer):
    game = Game([(guess, mark(guess, answer)) for guess in ("tarse", "colin")], words=CLASSIC)
    advice = advise(game, top=1)
    assert is_everyday(advice.everyday.word)
    informative = advise(game, strategy="entropy", vocabulary="everyday", top=40).suggestions
    rivals = advise(game, consider=[each.word for each in informative], top=1).considered
    assert (
        advice.suggestions[0].expected <= advice.everyday.expected <= min(r.expected for r in rivals) + 1e-9
    )


@pytest.mark.parametrize("strategy", ["best", "entropy", "tiles"])
@pytest.mark.parametrize("marks", ["00000", ["00000", "01001"]])
def test_the_everyday_vocabulary_suggests_nothing_else(strategy, marks):
    advice = advise(Game([("tarse", marks)], words=CLASSIC), strategy=strategy, vocabulary="everyday")
    assert all(is_everyday(suggestion.word) for suggestion in advice.suggestions)
    assert advice.everyday == advice.suggestions[0]


def test_trace_totals_7925_in_everyday_words():
    advice = advise(Game(words=CLASSIC), vocabulary="everyday", consider=["trace"], top=1)
    assert round(advice.considered[0].expected * 2309) == 7925


def test_a_rare_answer_is_suggested_once_nothing_else_fits():
    assert advise(Game([("jugal", "22200")]), vocabulary="everyday").word == "jugum"


def test_the_players_own_rare_word_is_still_scored():
    game = Game([("tarse", "00000"), ("colin", "01001")], words=CLASSIC)
    (own,) = advise(game, vocabulary="everyday", consider=["jugum"]).considered
    assert own.expected > 1
