"""Plays the offline workbook in Calc as a person would, for the tests and for benchmarks/offline.py."""

import re
from functools import cached_property

import numpy as np

from wordle_xl import Game, advise, mark
from wordle_xl.analysis.autoplay import reply
from wordle_xl.build import layout
from wordle_xl.build.offline.lists import LISTED
from wordle_xl.build.offline.verdict import WORDS_SHOWN
from wordle_xl.support.wording import capitals


class Player:
    def __init__(self, document):
        self.document = document

    @property
    def next_guess(self):
        return self.document["NextGuess"].lower()

    @property
    def status(self):
        return self.document["Status"]

    def start(self, boards=1):
        for name in (layout.LETTER_TILES, *map(layout.mark_tiles, layout.BOARDS)):
            self.document.clear(name)
        self.document["Puzzles"] = boards

    def type(self, row, guess, *marks):
        """Fill the first tiles of a row, counted from 1. A board whose marks are None is passed over."""
        if guess:
            self.document.write(layout.LETTER_TILES, [guess], row - 1)
        for board, digits in enumerate(marks, start=1):
            if digits:
                self.document.write(layout.mark_tiles(board), [map(int, digits)], row - 1)

    def enter(self, *rows):
        """Start a game with rows such as "crane 01020 00100"; a dash leaves a board unmarked."""
        self.start(max([1, *(len(row.split()) - 1 for row in rows)]))
        for number, row in enumerate(rows, start=1):
            self.type(number, *(part.strip("-") for part in row.split() or ["-"]))

    def show(self, game):
        self.start(len(game.boards))
        for number, row in enumerate(game.rows, start=1):
            self.type(number, row.guess, *row.marks)

    def play(self, answers, game, opener=None):
        """The game after following NextGuess until it gives no more."""
        self.start(len(answers))
        guess = opener or self.next_guess
        while guess:
            game = reply(game, guess, answers)
            self.type(len(game.rows), guess, *game.rows[-1].marks)
            guess = self.next_guess
        return game

    def boards(self):
        """What the workbook shows of each board in use: its count, the words on Play, and its list."""
        columns = zip(*self.document.read("BoardWords"), strict=True)
        return [
            (
                self.document[layout.remaining(board)],
                self.document[layout.words_left(board)],
                [word for word in column if word],
            )
            for board, column in zip(range(1, int(self.document["Puzzles"]) + 1), columns, strict=False)
        ]

    @cached_property
    def tree_guesses(self):
        """The guess of each position on the sheet Tree, by its rows."""
        rows = self.document.read(f"Tree!B5:C{4 + len(self.document.read('TreeGuesses'))}")
        steps = [(tuple(re.findall(r"(\w+) (\d+)", path.lower())), guess.lower()) for path, guess in rows]
        return dict(reversed(steps))  # of the first guesses, the one that NextGuess offers


def boards_of(game):
    """What `Player.boards` should give, according to the solver."""
    shown = []
    for board in advise(game, strategy="entropy", top=1).boards:
        words = list(map(capitals, board.candidates))
        more = f" and {board.count - WORDS_SHOWN} more" if board.count > WORDS_SHOWN else ""
        some = ("Rare: " if board.tiers[0] == "rare" else "") + ", ".join(words[:WORDS_SHOWN]) + more
        shown.append((1, f"Solved: {words[0]}", []) if board.solved else (board.count, some, words[:LISTED]))
    return shown


def tree_game(guesses, answer):
    """The guesses that a stored tree makes. It leaves out the positions with only the answer left."""
    path = ()
    while not path or path[-1][0] != answer:
        guess = guesses.get(path, answer)
        path += ((guess, mark(guess, answer)),)
    return [guess for guess, _ in path]


def positions(words, boards, count, seed=0):
    """Seeded positions in which most answers and guesses repeat a letter, and guesses resemble answers."""
    random = np.random.default_rng([seed, boards])
    repeats = np.array([words.length - len(set(word)) for word in words.words])

    def draw(pool, likeness=1):
        odds = 12.0 ** np.minimum(repeats[pool], 2) * likeness
        return words.words[random.choice(pool, p=odds / odds.sum())]

    for number in range(count):
        answers = [draw(words.common) for _ in range(boards)]
        if number % 5 == 4:
            answers[random.integers(boards)] = draw(words.answers)  # a rare word, if the list has those
        game = Game(words=words, boards=boards)
        for _ in range(random.integers(1, 4 + boards // 4)):
            shared = np.isin(words.spellings.letters, list(map(ord, random.choice(answers)))).sum(axis=0)
            wins = boards > 1 and random.random() < 0.1
            guess = str(random.choice(answers)) if wins else draw(np.arange(len(shared)), 1.6**shared)
            game = reply(game, guess, answers)
        yield game
