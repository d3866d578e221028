"""The public `WordList`: a lexicon made from typed words, a file or a built-in list's name."""

import math
from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import cache
from os import PathLike
from pathlib import Path
from typing import Self

from wordle_xl.game import built_in
from wordle_xl.game.built_in import BUILT_IN
from wordle_xl.game.lexicon import MOST_WORDS, Lexicon
from wordle_xl.game.tiers import Tier
from wordle_xl.notation.values import read_weight, read_word, without_accents
from wordle_xl.support.errors import WordleError, at
from wordle_xl.support.wording import listed, quoted

HEAVIEST = 1_000_000  # finer weights than this are rounded
PAST_DISCOUNT = 10  # a past answer is this many times less likely

Source = str | PathLike[str]


class WordList(Lexicon):
    """The possible answers and the legal guesses of a game.

    `WordList.load` gives a built-in list, or a file's.

    Args:
        answers: Words of one length, from 3 to 10 letters, in any alphabet and letter case.
        weights: How likely each answer is, in any unit. By default all are equal.
        guesses: Legal guesses besides the answers.
        name: What messages call the list.

    >>> WordList(["Crane", "MOIST"], weights=[2, 1], guesses=["tarse"]).words
    ('crane', 'moist', 'tarse')
    """

    def __init__(
        self,
        answers: Iterable[str],
        *,
        weights: Iterable[float] | None = None,
        guesses: Iterable[str] = (),
        name: str = "custom",
    ) -> None:
        if isinstance(answers, Mapping) and weights is None:
            raise WordleError("Give the answers and their weights apart: WordList(words, weights=numbers).")
        answers = [read_word(word) for word in _several(answers)]
        guesses = [read_word(word) for word in _several(guesses)]
        shares = [Fraction(1)] * len(answers) if weights is None else [read_weight(w) for w in weights]
        if len(shares) != len(answers):
            raise WordleError(f"There are {len(answers):,} answers but {len(shares):,} weights.")
        heaviest = dict(sorted(zip(answers, shares, strict=True)))
        self._fill(name, dict.fromkeys(guesses, 0) | _whole_weights(heaviest), {}, False)

    @classmethod
    def load(
        cls, words: Source = "nyt", *, guesses: Source | None = None, fold_accents: bool = False
    ) -> Self:
        """A built-in list, or the one in a file.

        Args:
            words: The possible answers: "nyt", "classic", "original", "all" or a file's path.
            guesses: Legal guesses besides the answers, named likewise. By default a built-in list has
                all accepted words, and a file has none.
            fold_accents: Whether to read Ö as O and É as E.

        >>> WordList.load("classic")
        <WordList classic: 2,309 answers, 14,855 guesses>
        """
        known = _built_in_name(words)
        if guesses is None and known:
            return cls._built_in(known, fold_accents)
        weights, tiers = _read(words, fold_accents)
        extra = _read(guesses, fold_accents)[0] if guesses is not None else {}
        name = known or Path(words).name
        return cls.restored(name, dict.fromkeys(extra, 0) | weights, tiers, fold_accents)

    @classmethod
    @cache
    def _built_in(cls, name: str, fold_accents: bool) -> Self:
        return cls.load(name, guesses="all", fold_accents=fold_accents)

    def adjusted(self, *, added: Iterable[object] = (), past: Iterable[object] = ()) -> Self:
        """A changed copy of this list.

        Args:
            added: Words to make likely answers, be they in the list or not.
            past: Earlier answers, which become less likely but stay possible.

        >>> WordList(["crane", "moist"]).adjusted(added=["pluck"]).words
        ('crane', 'moist', 'pluck')
        """
        new, old = set(map(self.read, _several(added))), set(map(self.read, _several(past)))
        if not new and not old:
            return self
        weights = dict(zip(self.words, self.weights.tolist(), strict=True))
        weights |= dict.fromkeys(new, int(self.weights.max()))
        if old:
            weights = {word: w if word in old else w * PAST_DISCOUNT for word, w in weights.items()}
        tiers = {
            word: Tier(tier) for word, tier in zip(self.words, self.tiers, strict=True) if word not in new
        }
        return self.restored(self.name, dict.fromkeys(old, 0) | weights, tiers, self.fold_accents)

    def read(self, value: object) -> str:
        """What a user typed, as a word of this list's length. It need not be in the list."""
        word = read_word(value, self.length)
        return without_accents(word) if self.fold_accents else word


def _several(words: Iterable[object]) -> Iterable[object]:
    """The words, where a lone string is one word and not its letters."""
    return [words] if isinstance(words, str) else words


def _built_in_name(source: Source) -> str | None:
    if not isinstance(source, str | PathLike):
        raise WordleError(
            f"{quoted(source)} is no list's name or file; WordList(words) makes a list of words."
        )
    name = source.strip().lower() if isinstance(source, str) else None
    return name if name in BUILT_IN else None


def _read(source: Source, fold_accents: bool) -> tuple[dict[str, int], dict[str, Tier]]:
    """The answers of a list with their weights, and the tiers of those that are not likely."""
    if name := _built_in_name(source):
        return built_in.answers(name)
    from wordle_xl.notation.word_files import read_word_file

    if not Path(source).exists():
        raise WordleError(f"No word list {quoted(source)}: choose {listed([*BUILT_IN, 'a file'], 'or')}.")
    entries = read_word_file(Path(source), MOST_WORDS)
    folded = [(without_accents(word) if fold_accents else word, weight) for word, weight in entries]
    with at(Path(source).name):
        return _whole_weights(dict(sorted(folded))), {}


def _whole_weights(shares: Mapping[str, Fraction]) -> dict[str, int]:
    """Whole numbers in the same proportions, exactly so where small ones do it."""
    distinct = set(shares.values())
    if not any(distinct):
        raise WordleError("The word list has no possible answer.")
    unit = Fraction(math.gcd(*(s.numerator for s in distinct)), math.lcm(*(s.denominator for s in distinct)))
    unit = max(unit, max(distinct) / HEAVIEST)
    whole = {share: max(1, round(share / unit)) if share else 0 for share in distinct}
    return {word: whole[share] for word, share in shares.items()}
