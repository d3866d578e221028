import math
from collections import Counter, defaultdict

import numpy as np
import pytest

from wordle_xl import WordList, mark
from wordle_xl.game import buckets


def random_list(length, count, weighted):
    random = np.random.default_rng(length * count)
    words = sorted({"".join(random.choice(list("abcdeñ"), length)) for _ in range(count)})
    return WordList(words, weights=random.integers(1, 9, len(words)).tolist() if weighted else None)


def plain_measures(words, guess):
    sizes, masses = Counter(), defaultdict(int)
    for answer, weight in zip(words.words, words.weights.tolist(), strict=True):
        sizes[marks := mark(guess, answer)] += 1
        masses[marks] += weight
    whole = sum(masses.values())
    bits = -sum(mass / whole * math.log2(mass / whole) for mass in masses.values())
    return bits, max(sizes.values()), sum(m.count("2") * mass for m, mass in masses.items()) / whole


@pytest.mark.parametrize("weighted", [False, True])
@pytest.mark.parametrize("table_cells", [buckets.TABLE_CELLS, 1000])
@pytest.mark.parametrize(("length", "count"), [(3, 1), (3, 60), (5, 20), (5, 300), (6, 300), (10, 50)])
def test_measures_equal_plain_ones(monkeypatch, length, count, table_cells, weighted):
    monkeypatch.setattr(buckets, "TABLE_CELLS", table_cells)
    words = random_list(length, count, weighted)
    found = buckets.measure(words, words.answers, words.answers, buckets.bits, buckets.worst, buckets.greens)
    assert found.T[::7] == pytest.approx(
        np.array([plain_measures(words, w) for w in words.words[::7]]), abs=1e-8
    )


def test_a_large_list_reports_its_progress(monkeypatch):
    monkeypatch.setattr(buckets, "TABLE_CELLS", 1000)
    words, steps = random_list(5, 100, False), []
    buckets.measure(
        words, words.answers, words.answers, buckets.worst, progress=lambda *step: steps.append(step)
    )
    assert len(steps) > 2 and steps[-1] == ("Scoring guesses", len(words.words), len(words.words))
