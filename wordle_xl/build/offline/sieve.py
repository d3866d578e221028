"""The sheets Facts and Sieve: which words fit each board.

A feature's sign on a board is the sum of its signs in that board's clues. A word fits if the signs of
its features add up to the board's target, the sum of all negative signs: it then has every feature that
the answer has, and none that the answer lacks.
"""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from openpyxl import Workbook

from wordle_xl.build.drawing import write
from wordle_xl.build.offline.spelling import feature_count, features
from wordle_xl.build.offline.workings import Columns, Workings
from wordle_xl.build.setup_sheet import add_to_setup
from wordle_xl.game.marks import Indices
from wordle_xl.game.tiers import Tier
from wordle_xl.notation.word_list import WordList
from wordle_xl.support.wording import capitals
from wordle_xl.workbook.names import BOARDS, MAX_BOARDS

OWN_WORDS = 100  # the first rows of the sieve


@dataclass(frozen=True)
class Facts:
    """The sheet with a row per feature."""

    sheet: Workings
    feature: Columns
    signs: Columns  # by board


@dataclass(frozen=True)
class Sieve:
    """The sheet with a row per answer: the user's own, the common ones and the rare ones."""

    sheet: Workings
    row: Columns
    weight: Columns
    features: Columns
    common_rows: int  # the user's own included


def added_up(table: str, features: Iterable[object]) -> str:
    """The sum of the table's entries for these features."""
    return "+".join(f"INDEX({table},{feature})" for feature in features)


def sieve_row(board: object, nth: object) -> str:
    """The row of the sieve that holds a board's nth word: the one after the last with a lower count."""
    common = f"MATCH({nth}-0.5,INDEX(Counts,0,{board}),1)"
    return f"IF({board}=RareBoard,CommonRows+MATCH({nth}-0.5,RareCounts,1),{common})"


def draw_facts(book: Workbook, words: WordList) -> Facts:
    """Defines Signs_n and RareSigns."""
    sheet = Workings(book, "Facts", feature_count(words))
    feature = sheet.numbered("Feature")
    guessed = sheet.add("Guessed").fill(f"COUNTIF(GuessFeatures,{feature})")
    signs = sheet.add("Sign on board", MAX_BOARDS)
    for board, column in zip(BOARDS, signs, strict=True):
        column.named(f"Signs_{board}")
        column.fill(f"IF({guessed}=0,0,SUMIF(GuessFeatures,{feature},TileSigns_{board}))")
    sheet.add("Rare sign").named("RareSigns").fill(f"IF(RareBoard=0,0,INDEX({signs.across},RareBoard))")
    return Facts(sheet, feature, signs)


def draw_sieve(book: Workbook, words: WordList) -> Sieve:
    """Defines ListWords, ListWeights, ListFeatures, CommonWords, CommonRows, Counts and RareCounts."""
    common = words.likeliest_first(words.common)
    answers = np.append(common, words.likeliest_first(np.flatnonzero(words.tiers == Tier.RARE)))
    sheet = Workings(book, "Sieve", OWN_WORDS + len(answers))
    word, weight = sheet.add("Word").named("ListWords"), sheet.add("Weight").named("ListWeights")
    found = sheet.add("Feature", 2 * words.length).named("ListFeatures")
    sieve = Sieve(sheet, sheet.add("Row"), weight, found, OWN_WORDS + len(common))
    sieve.row.rows(0, sieve.common_rows).values(range(1, sieve.common_rows + 1))
    add_to_setup(book, "CommonRows", sieve.common_rows)

    word.rows(0, OWN_WORDS).fill(f"INDEX(OwnWords,{sieve.row})")
    weight.rows(0, OWN_WORDS).fill(f"SIGN(LEN({word}))*{words.weights.max()}")
    found.rows(0, OWN_WORDS).fill(f"INDEX(OwnFeatures,{sieve.row},{found.number})")
    _list_answers(words, answers, *(column.rows(OWN_WORDS, len(answers)) for column in (word, weight, found)))
    word.rows(OWN_WORDS, len(common)).named("CommonWords")
    _draw_counts(sieve)
    _draw_other_guesses(book, words)
    return sieve


def _list_answers(words: WordList, answers: Indices, word: Columns, weight: Columns, found: Columns) -> None:
    spelled = words.spell(answers)
    word.values(map(capitals, spelled))
    weight.values(words.weights[answers].tolist())
    found.values(feature for answer in spelled for feature in features(answer, words.alphabet))


def _draw_counts(sieve: Sieve) -> None:
    """Running counts of the words that fit. The rare words have one column, lent to a board at a time."""
    common, rare = (0, sieve.common_rows), (sieve.common_rows, sieve.sheet.height - sieve.common_rows)
    counts = sieve.sheet.add("Count on board", MAX_BOARDS)
    for board, column in zip(BOARDS, counts, strict=True):
        _count(sieve, column, common, f"Signs_{board}", f"Target_{board}")
    counts.rows(-1, 1 + sieve.common_rows).named("Counts")
    rare_counts = sieve.sheet.add("Rare count")
    _count(sieve, rare_counts, rare, "RareSigns", "RareTarget")
    rare_counts.rows(rare[0] - 1, 1 + rare[1]).named("RareCounts")


def _count(sieve: Sieve, column: Columns, rows: tuple[int, int], signs: str, target: str) -> None:
    count, weight, found = (part.rows(*rows) for part in (column, sieve.weight, sieve.features))
    write(count.sheet, count.area.top - 1, count.area.left, 0)
    if count.area.height:
        fits = f"IF({added_up(signs, found)}={target},SIGN({weight}),0)"
        count.fill(f"IF(ISNUMBER({target}),{count.above}+{fits},0)")


def _draw_other_guesses(book: Workbook, words: WordList) -> None:
    """The words that may be guessed but are never the answer. A range cannot be empty, hence the dash."""
    guesses = [capitals(word) for word in words.spell(np.flatnonzero(words.tiers == Tier.GUESS))] or ["-"]
    Workings(book, "Guesses", len(guesses)).add("Never the answer").named("OtherGuesses").values(guesses)
