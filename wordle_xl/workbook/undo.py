"""Putting a game aside in a hidden cell, and bringing it back."""

import json
from collections.abc import Iterable

from wordle_xl.support.errors import WordleError
from wordle_xl.workbook import tiles
from wordle_xl.workbook.cells import Cells, Value
from wordle_xl.workbook.names import LETTER_TILES

GAME_NAMES = (*tiles.NAMES, "Puzzles", "LastSuggestion", "GamesPlayed")
REMINDER = "Undo brings back what was on the tiles."
LONGEST_ENTRY = 40  # of a tile: all of them must fit into one cell


def snapshot(cells: Cells, names: Iterable[str] = GAME_NAMES) -> str:
    def cut(name: str, value: Value) -> Value:
        return value[:LONGEST_ENTRY] if name in tiles.NAMES and isinstance(value, str) else value

    blocks = {name: [[cut(name, value) for value in row] for row in cells.block(name)] for name in names}
    return json.dumps(blocks, ensure_ascii=False, separators=(",", ":"))


def restore(cells: Cells, saved: Value) -> None:
    try:
        blocks = json.loads(str(saved))
    except ValueError:
        raise WordleError("There is nothing to undo.") from None
    for name, block in blocks.items():
        cells.write(name, block)


def holds_a_game(cells: Cells) -> bool:
    """Whether the tiles hold more than a first suggestion."""
    letters = "".join(str(tile or "") for row in cells.block(LETTER_TILES) for tile in row)
    return tiles.has_marks(cells) or letters.lower() not in ("", cells["LastSuggestion"])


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
    cells["QuickEntry"] = cells["Paste"] = None


def bring_back(cells: Cells) -> None:
    """Restore the game that was put aside. If another has been begun, the two change places."""
    saved = cells["UndoGame"]
    current = snapshot(cells) if holds_a_game(cells) else None
    restore(cells, saved)
    cells["UndoGame"] = current
