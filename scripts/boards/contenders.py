"""Which first guesses are worth a close look."""

import numpy as np

from wordle_xl.game import buckets
from wordle_xl.notation.word_list import WordList
from wordle_xl.solver.many_boards.rivals import HiddenBoards

SCREENED = 400  # the guesses with most bits
PARTNERS = 12  # second guesses that are tried with each
OPENER_BIT = 0.1  # the misses that a bit of the opener makes up for


def best_alone(words: WordList) -> list[str]:
    """All guesses in order of their bits and their number of buckets together."""
    guesses = np.arange(len(words.words))
    scores = buckets.measure(words, words.common, guesses, buckets.bits, lambda split: split.total(np.sign))
    merit = (scores / scores.std(axis=1, keepdims=True)).sum(axis=0)
    return words.spell(np.argsort(-merit, kind="stable"))


def best_with_a_partner(words: WordList) -> list[str]:
    """Guesses in order of the misses that they leave on four hidden boards, with the best second guess."""
    (bits,) = buckets.measure(words, words.common, np.arange(len(words.words)), buckets.bits)
    costs = {}
    for index in np.argsort(-bits, kind="stable")[:SCREENED].tolist():
        hidden = HiddenBoards(words, [words.words[index]], words.common, 4, 24_000)
        partners = words.spell(np.argsort(hidden.rough_misses(400), kind="stable")[:PARTNERS])
        costs[words.words[index]] = hidden.misses(partners)[1].min() - OPENER_BIT * bits[index]
    return sorted(costs, key=costs.__getitem__)
