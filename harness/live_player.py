"""A player at a workbook, be it open in Calc, in a model of Excel, or held in memory."""

from functools import cache

import openpyxl

from wordle_xl import mark
from wordle_xl.addin.press import INPUTS, press
from wordle_xl.build.drawing import locate
from wordle_xl.support.wording import capitals

MACROS = {
    "Solve": "solve",
    "Hint": "hint",
    "FixTile": "fix_tile",
    "UndoTurn": "undo_turn",
    "Practice": "practice",
    "NewGame": "new_game",
    "UndoNewGame": "undo",
    "Autoplay": "autoplay",
    "Review": "review",
    "UpdatePast": "update_past",
    "SelfTest": "self_test",
}


class Player:
    """`document` reads, writes and runs macros as a `tests.calc.Document` does."""

    def __init__(self, document):
        self.document = document

    def __getitem__(self, name):
        return self.document.read(name)[0][0]

    def __setitem__(self, name, value):
        self.document.write(name, [[value]])

    def press(self, macro="Solve"):
        """Status afterwards."""
        self.document.run(f"WordleXL.{macro}")
        return self["Status"]

    def enter(self, text):
        self["QuickEntry"] = text
        return self.press()

    def set_row(self, number, guess=None, *marks):
        """Put a guess, and marks for the first boards, on the tiles of a row counted from 1."""
        if guess:
            self.document.write("LetterTiles", [list(guess)], number - 1)
        for board, digits in enumerate(marks, start=1):
            if digits:
                self.document.write(f"MarkTiles_{board}", [list(map(int, digits))], number - 1)

    def clear_row(self, number, boards=1):
        for name in ("LetterTiles", *(f"MarkTiles_{board + 1}" for board in range(boards))):
            self.document.write(name, [[None] * 5], number - 1)

    def lines(self, name):
        """The rows of a range as text, down to the last that is not empty."""
        rows = ["".join(str(cell).removesuffix(".0") for cell in row) for row in self.document.read(name)]
        return "\n".join(rows).rstrip("\n").split("\n") if any(rows) else []

    @property
    def guesses(self):
        return self.lines("LetterTiles")

    def marks(self, board=1):
        return self.lines(f"MarkTiles_{board}")

    def play(self, *secrets):
        """Follow NextGuess to the end of a game, typing marks on the tiles. Returns the guesses."""
        self["Puzzles"] = len(secrets)
        self.press()
        played = []
        while (guess := self["NextGuess"]) and len(played) < len(secrets) + 5:
            assert self.guesses == [*played, guess], self["Status"]
            marks = [None if capitals(secret) in played else mark(guess, secret) for secret in secrets]
            played.append(guess)
            self.set_row(len(played), None, *marks)
            self.press()
        return played


class MemoryDocument:
    """A workbook's named cells with no spreadsheet program. Python sees only those that Calc would send."""

    def __init__(self, path):
        self.blocks = {name: [list(row) for row in block] for name, block in _named_blocks(path).items()}

    def read(self, name):
        return [["" if value is None else value for value in row] for row in self.blocks[name]]

    def write(self, name, rows, row=0, column=0):
        for y, values in enumerate(rows, start=row):
            for x, value in enumerate(values, start=column):
                self.blocks[name][y][x] = value

    def run(self, macro):
        self.act(MACROS[macro.removeprefix("WordleXL.")])

    def act(self, action):
        while action:
            sent = {name: self.blocks.get(name) for name in (*INPUTS, *action.split()[1:])}
            writes, action = press(action, sent.get)
            for target, rows in writes.items():
                name, _, number = target.partition("@")
                if number:
                    self.blocks[name][int(number) - 1] = [None] * len(self.blocks[name][0])
                    self.write(name, rows, int(number) - 1)
                elif name in self.blocks:
                    self.blocks[name] = [[None] * len(row) for row in self.blocks[name]]
                    self.write(name, rows)


@cache
def _named_blocks(path):
    book = openpyxl.load_workbook(path)
    blocks = {}
    for name in book.defined_names:
        sheet, area = locate(book, name)
        blocks[name] = list(sheet.iter_rows(area.top, area.bottom, area.left, area.right, values_only=True))
    return blocks


def new_player(path):
    """A player at a workbook held in memory, with settings that need no search."""
    player = Player(MemoryDocument(path))
    player["Strategy"], player["WordList"], player["Opener"] = "entropy", "classic", "tarse"
    return player
