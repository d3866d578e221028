"""Word lists: the legal guesses, and how likely each is to be the answer."""

import hashlib
from collections.abc import Mapping
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import NDArray

from wordle_xl.game import built_in
from wordle_xl.game.marks import Indices, Spellings
from wordle_xl.game.tiers import Tier
from wordle_xl.support.errors import WordleError
from wordle_xl.support.wording import capitals, quoted

LENGTHS = range(3, 11)
MOST_WORDS = 50_000


class Lexicon:
    """The possible answers and the legal guesses of a game.

    Inside the solver a word is its index in `words`, which `weights` and `tiers` run parallel to.
    """

    @classmethod
    def restored(
        cls, name: str, weights: Mapping[str, int], tiers: Mapping[str, Tier], fold_accents: bool
    ) -> Self:
        """The list of these clean words. Weight 0 is a mere guess; the default tier is likely."""
        words = cls.__new__(cls)
        words._fill(name, weights, tiers, fold_accents)
        return words

    def _fill(
        self, name: str, weights: Mapping[str, int], tiers: Mapping[str, Tier], fold_accents: bool
    ) -> None:
        self.name = name
        self.fold_accents = fold_accents
        self.words = tuple(sorted(weights))
        self.length = _checked_length(self.words)
        self.weights = np.array([weights[word] for word in self.words], np.int64)
        self.tiers = np.array([tiers.get(word, 0) for word in self.words], np.uint8)
        self.tiers[self.weights == 0] = Tier.GUESS
        self.weights.flags.writeable = self.tiers.flags.writeable = False

    def index(self, word: str) -> int:
        if word not in self:
            raise WordleError(f"{capitals(word)} is not in the word list.")
        return self._indices[word]

    def spell(self, indices: Indices) -> list[str]:
        return [self.words[index] for index in indices.tolist()]

    def likeliest_first(self, indices: Indices) -> Indices:
        return indices[np.lexsort((indices, -self.weights[indices]))]

    def __contains__(self, word: object) -> bool:
        return word in self._indices

    def __repr__(self) -> str:
        return f"<WordList {self.name}: {len(self.answers):,} answers, {len(self.words):,} guesses>"

    def __getstate__(self) -> dict[str, object]:
        """Worker processes get the list without its caches."""
        return {key: value for key, value in vars(self).items() if not hasattr(type(self), key)}

    @cached_property
    def answers(self) -> Indices:
        """Every possible answer, the rare ones too."""
        return np.flatnonzero(self.weights)

    @cached_property
    def common(self) -> Indices:
        """The likely and the plausible answers."""
        return np.flatnonzero(self.tiers < Tier.RARE)

    @cached_property
    def alphabet(self) -> str:
        return "".join(sorted(set("".join(self.words))))

    @cached_property
    def spellings(self) -> Spellings:
        return Spellings(self.words)

    @cached_property
    def scowl_sizes(self) -> NDArray[np.int64]:
        """How uncommon each word is in English: 10 is everyday, 95 obscure, 100 unlisted."""
        return np.array(built_in.scowl_sizes(self.words))

    @cached_property
    def fingerprint(self) -> str:
        """Text that is the same for two lists only if their words, weights and tiers are."""
        parts = [" ".join(self.words).encode(), self.weights.astype("<i8").tobytes(), self.tiers.tobytes()]
        return hashlib.sha256(b"".join(parts)).hexdigest()[:16]

    @cached_property
    def _indices(self) -> dict[str, int]:
        return {word: index for index, word in enumerate(self.words)}


def _checked_length(words: tuple[str, ...]) -> int:
    first = words[0]
    if len(first) not in LENGTHS:
        raise WordleError(f"Words must have 3 to 10 letters, but {quoted(first)} has {len(first)}.")
    if odd := next((word for word in words if len(word) != len(first)), None):
        raise WordleError(f"All words must be of one length, but {quoted(odd)} and {quoted(first)} differ.")
    if len(words) > MOST_WORDS:
        raise WordleError(f"The word list has {len(words):,} words; the limit is {MOST_WORDS:,}.")
    return len(first)
