"""Explanations for marks that cannot be right, and the corrections that would mend them."""

from collections.abc import Sequence

import numpy as np

from wordle_xl.game.lexicon import Lexicon
from wordle_xl.game.marks import GREEN, GREY, YELLOW, Indices, decode, encode
from wordle_xl.game.rows import Clue
from wordle_xl.support.errors import WordleError
from wordle_xl.support.wording import capitals, counted, listed

COLOURS = {GREY: "grey", YELLOW: "yellow", GREEN: "green"}
MOST_CORRECTIONS = 3


def check_possible(guess: str, marks: str) -> None:
    """Raise WordleError if no string of letters at all would give `guess` these marks."""
    open_tiles = [(letter, digit) for letter, digit in zip(guess, marks, strict=True) if digit != GREEN]
    for letter in dict.fromkeys(letter for letter, digit in open_tiles if digit == YELLOW):
        own = "".join(digit for other, digit in open_tiles if other == letter)
        if GREY + YELLOW in own:
            reason = f"yellows go from the left, so a yellow {capitals(letter)} cannot follow a grey one"
        elif own.count(YELLOW) > len(open_tiles) - len(own):
            reason = f"the yellow {capitals(letter)} has no other place to go"
        else:
            continue
        raise WordleError(f"{capitals(guess)} {marks} is impossible: {reason}.")


def no_word_fits(board: int, clues: Sequence[Clue], words: Lexicon) -> str:
    """The message for a board without candidates: the rows that clash, and what might mend them."""
    rows = _rows(_clashing(clues, words, words.answers))
    advice = _corrections(clues, words) or "Check the letters and marks, or try a larger word list."
    return f"Board {board}, {rows}: no word fits these marks. {advice}"


def only_rare_words_fit(board: int, clues: Sequence[Clue], words: Lexicon) -> str:
    rows = _rows(_clashing(clues, words, words.common))
    return f"Board {board}, {rows}: only rare words fit these marks. {_corrections(clues, words)}".strip()


def _rows(clues: Sequence[Clue]) -> str:
    return listed(f"row {clue.number}" for clue in clues)


def _clashing(clues: Sequence[Clue], words: Lexicon, answers: Indices) -> list[Clue]:
    """Clues that together rule out all of `answers`, and would not with any one left out."""
    fits = {clue: words.spellings.marks_of(clue.guess, answers) == encode(clue.marks) for clue in clues}
    needed = list(clues)
    for clue in reversed(clues):
        others = [other for other in needed if other != clue]
        if others and not np.all([fits[other] for other in others], axis=0).any():
            needed = others
    return needed


def _corrections(clues: Sequence[Clue], words: Lexicon) -> str:
    """A sentence on the changes of one tile that would leave common words, likeliest first; or ''."""
    codes = np.array([words.spellings.marks_of(clue.guess, words.common) for clue in clues])
    wrong = codes != np.array([encode(clue.marks) for clue in clues])[:, None]
    options = []
    for row, clue in enumerate(clues):
        near = wrong[row] & (wrong.sum(axis=0) == 1)
        for code in np.unique(codes[row, near]):
            marks = decode(code, words.length)
            changed = [tile for tile, digit in enumerate(marks) if digit != clue.marks[tile]]
            if len(changed) == 1:
                left = words.likeliest_first(words.common[near & (codes[row] == code)])
                options.append(
                    (-words.weights[left].sum(), _correction(clue, marks, changed[0], words.spell(left)))
                )
    best = [text for _, text in sorted(options)[:MOST_CORRECTIONS]]
    return f"Is one tile wrong? {'; '.join(best)}." if best else ""


def _correction(clue: Clue, marks: str, tile: int, left: list[str]) -> str:
    change = f"tile {tile + 1} {COLOURS[marks[tile]]}"
    leaves = listed(map(capitals, left)) if len(left) <= 2 else counted(len(left), "word")
    return f"{capitals(clue.guess)} {marks} in row {clue.number} ({change}) leaves {leaves}"
