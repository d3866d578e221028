"""The public `Game` and `mark`: the rules, for words and marks in any form that people type."""

from collections.abc import Iterable, Sequence
from typing import Any, Self

from wordle_xl.game.marks import marks_for
from wordle_xl.game.position import MODES, MOST_BOARDS, MOST_TURNS, Position
from wordle_xl.game.rows import Row, place
from wordle_xl.game.variants import VARIANTS, Variant
from wordle_xl.notation.values import clean_text, read_marks, read_word
from wordle_xl.notation.word_list import Source, WordList
from wordle_xl.support.errors import WordleError, at, one_of, whole_number
from wordle_xl.support.wording import counted, quoted

TypedRow = Row | tuple[str, str | Sequence[str | None]]


def mark(guess: str, answer: str) -> str:
    """The marks that a guess gets: a digit for each letter, 0 grey, 1 yellow or 2 green.

    Args:
        guess: The word that is played, in any letter case.
        answer: The hidden word, of the same length.

    >>> mark("trawl", "WEARY")
    '01210'
    """
    answer = read_word(answer)
    return marks_for(read_word(guess, len(answer)), answer)


class Game(Position):
    """An immutable position. `play` returns the next one; a lost game may be played on.

    Args:
        rows: The guesses so far, each with its marks: one string, or a list with one for each board
            and None for a board that was solved before.
        words: A `WordList`, the name of a built-in one, or a file's path.
        boards: From 1 to 32. By default as many as the first row has marks for.
        mode: "normal", "hard" or "strict".
        turns: The turn limit. By default the variant's own.
        variant: The kind of game, as for `--variant`.

    Raises:
        WordleError: For bad input, and for marks that no word fits.

    >>> game = Game([("crane", "00000")], words="classic")
    >>> game.play("moist", "22222").won
    True
    """

    words: WordList

    def __init__(
        self,
        rows: Iterable[TypedRow] = (),
        *,
        words: WordList | Source = "nyt",
        boards: int | None = None,
        mode: str = "normal",
        turns: int | None = None,
        variant: str | Variant = "daily",
    ) -> None:
        played = [_as_row(row) for row in rows]
        if boards is None:
            boards = len(played[0].marks) if played else 1
        boards = whole_number(boards, "The number of boards", 1, MOST_BOARDS)
        rules = VARIANTS[one_of(variant, VARIANTS, "variant")]
        turns = rules.turns(boards) if turns is None else turns
        super().__init__(
            played,
            words if isinstance(words, WordList) else WordList.load(words),
            boards,
            one_of(mode, MODES, "mode"),
            whole_number(turns, "The number of turns", 1, MOST_TURNS),
            rules,
        )

    def play(self, guess: str, *marks: str | None) -> Self:
        """The position after one more guess.

        Args:
            guess: The word that was played.
            *marks: What it got on each board; None on a board that was solved before.

        >>> Game(boards=2).play("crane", "00000", "01020").turns_left
        6
        """
        return self.after(_as_row((guess, *marks)))

    def restarted(self, rows: Iterable[TypedRow] = (), **changes: Any) -> "Game":
        """Internal: a game with these rows, under the same rules but for the `changes`."""
        rules: dict[str, Any] = {"words": self.words, "boards": len(self.boards), "mode": self.mode}
        rules |= {"turns": self.turns, "variant": self.variant}
        return Game(rows, **(rules | changes))

    def _add(self, row: Row) -> None:
        """Clean the row first. That needs the position, since marks on a solved board are passed over."""
        number = row.number or self._next_number
        with at(place(number)):
            guess = self.words.read(row.guess)
            if len(row.marks) != len(self.boards):
                given = counted(len(row.marks), "group")
                raise WordleError(f"{given} of marks for {counted(len(self.boards), 'board')}.")
        marks: list[str | None] = [None] * len(self.boards)
        for index, board in enumerate(self.boards):
            if not board.solved:
                with at(place(number, index + 1)):
                    marks[index] = read_marks(row.marks[index], self.words.length)
        super()._add(Row(guess, tuple(marks), number))


def _as_row(row: Any) -> Row:
    match row:
        case Row():
            return row
        case (guess, [*marks]) | (guess, *marks) if marks:
            tiles = [clean_text(tile) for tile in marks]
            one_per_letter = [len(tile) for tile in tiles] == [1] * len(clean_text(guess))
            return Row(guess, ("".join(tiles),) if one_per_letter else tuple(marks))
    raise WordleError(f"A row is a guess and its marks, such as ('crane', '01020'), not {quoted(row)}.")
