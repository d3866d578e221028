"""Text on its way to the tiles, from QuickEntry or the sheet Paste."""

from collections.abc import Sequence
from dataclasses import replace

from wordle_xl.notation.game import Game
from wordle_xl.notation.grid import Entries, with_pending
from wordle_xl.notation.text import is_share_text, read_entry, read_text
from wordle_xl.notation.values import clean_text, is_number
from wordle_xl.support.errors import WordleError, at
from wordle_xl.support.wording import counted
from wordle_xl.workbook import undo
from wordle_xl.workbook.cells import Cells, Value
from wordle_xl.workbook.settings import Settings, read_settings
from wordle_xl.workbook.tiles import Tiles


def take_whole_game(cells: Cells) -> bool:
    """Replace the game with the one in the paste area, or with share text in QuickEntry, if any."""
    pasted = cells.block("Paste") if "Paste" in cells else []
    if any(value is not None for row in pasted for value in row):
        length = read_settings(cells).word_list.length
        with at("Sheet Paste"):
            _replace_game(cells, read_text("\n".join(line_of(row, length) for row in pasted), length=length))
        return True
    with at("Quick entry"):
        if shared := is_share_text(cells["QuickEntry"]):
            _replace_game(cells, read_text(cells["QuickEntry"], length=read_settings(cells).word_list.length))
    return shared


def with_quick_entry(cells: Cells, settings: Settings, entries: Entries) -> Entries:
    """The entries, with the rows in QuickEntry in place of the pending one."""
    with at("Quick entry"):
        if not clean_text(typed := cells["QuickEntry"]):
            return entries
    game, pending = settings.game(entries.rows), entries.pending
    after_last = entries.rows[-1].number + 1 if entries.rows else 1
    with at("Quick entry"):
        check_open(game)
        rows = read_entry(
            typed,
            length=settings.words.length,
            solved=[board.solved for board in game.boards],
            pending=pending.guess if pending else None,
            number=pending.number if pending else after_last,
        )
    cells["QuickEntry"] = cells["LastSuggestion"] = None
    return with_pending([*entries.rows, *rows])


def line_of(row: Sequence[Value], length: int) -> str:
    """A row of cells as a line of text: tiles are joined, and a number gets back its leading zeros."""
    cells, parts = [cell for cell in row if clean_text(cell)], []
    while cells:
        tiles = [clean_text(cell) for cell in cells[:length]]
        are_tiles = [len(tile) for tile in tiles] == [1] * length
        parts.append("".join(tiles) if are_tiles else tiles[0].zfill(length * is_number(cells[0])))
        del cells[: length if are_tiles else 1]
    return " ".join(parts)


def check_open(game: Game) -> None:
    if game.won or game.turns_left <= 0:
        outcome = "solved" if game.won else f"over after {counted(game.turns, 'turn')}"
        raise WordleError(f"This game is {outcome}. Press New game to start another.")


def _replace_game(cells: Cells, entries: Entries) -> None:
    rows = [*entries.rows, *filter(None, [entries.pending])]
    if not rows:
        raise WordleError("there are no guesses in the text. Add them, or clear it.")
    undo.start_afresh(cells)
    if entries.rows:
        cells["Puzzles"] = len(entries.rows[0].marks)
    settings = read_settings(cells)
    settings.game(entries.rows)
    Tiles(cells, settings).show([replace(row, number=0) for row in rows])
