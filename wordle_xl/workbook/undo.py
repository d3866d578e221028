"""Putting a game aside in a hidden cell, and bringing it back."""

import json
from collections.abc import Iterable

from wordle_xl.support.errors import WordleError
from wordle_xl.workbook import memory, puzzle, tiles
from wordle_xl.workbook.cells import Cells, Value
from wordle_xl.workbook.names import RECORDED

ABOUT_THE_GAME = (*puzzle.NAMES, RECORDED)
GAME_NAMES = (
    *tiles.NAMES,
    "Puzzles",
    "Game",
    "LastSuggestion",
    "GamesPlayed",
    *memory.NAMES,
    *ABOUT_THE_GAME,
)
LONGEST_ENTRY = 40  # of a tile: all of them must fit into one cell


def snapshot(cells: Cells, names: Iterable[str] = GAME_NAMES) -> str:
    def cut(name: str, value: Value) -> Value:
        return value[:LONGEST_ENTRY] if name in tiles.NAMES and isinstance(value, str) else value

    present = filter(cells.__contains__, names)
    blocks = {name: [[cut(name, value) for value in row] for row in cells.block(name)] for name in present}
    return json.dumps(blocks, ensure_ascii=False, separators=(",", ":"))


def restore(cells: Cells, saved: Value) -> None:
    try:
        blocks = json.loads(str(saved))
    except ValueError:
        raise WordleError("There is no previous game.") from None
    for name, block in blocks.items():
        cells.write(name, block)


def reminder(cells: Cells) -> str:
    """The sentence that says how to get back a game that is put aside."""
    return f"{'Undo' if cells.is_format_1 else 'Previous game'} brings back what was on the tiles."


def holds_a_game(cells: Cells) -> bool:
    """Whether the tiles hold more than a first suggestion."""
    return tiles.has_marks(cells) or tiles.has_own_letters(cells)


def put_aside(cells: Cells) -> None:
    """Empty the tiles. An empty board does not displace the game that was put aside before."""
    if holds_a_game(cells):
        cells["UndoGame"] = snapshot(cells)
    tiles.clear_tiles(cells)
    cells["LastSuggestion"] = None


def start_afresh(cells: Cells) -> None:
    """Put the game aside and count a new one."""
    put_aside(cells)
    played = cells["GamesPlayed"]
    cells["GamesPlayed"] = played + 1 if isinstance(played, float | int) else 1
    memory.forget(cells)
    for name in filter(cells.__contains__, ("QuickEntry", "Paste", *ABOUT_THE_GAME)):
        cells[name] = None


def bring_back(cells: Cells) -> None:
    """Restore the game that was put aside. If another has been begun, the two change places."""
    saved = cells["UndoGame"]
    current = snapshot(cells) if holds_a_game(cells) else None
    memory.forget(cells)
    restore(cells, saved)
    memory.resume(cells)
    cells["UndoGame"] = current
