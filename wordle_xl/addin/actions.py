"""The buttons. Each reads cells and leaves its writes in them."""

from dataclasses import asdict, replace

from wordle_xl.addin import panel
from wordle_xl.game.rows import Row
from wordle_xl.game.variants import Adversarial
from wordle_xl.notation.grid import Entries
from wordle_xl.solver import forced_win
from wordle_xl.solver.advice import advise
from wordle_xl.workbook import entry, undo
from wordle_xl.workbook.cells import Cells
from wordle_xl.workbook.settings import Settings, read_settings
from wordle_xl.workbook.tiles import Tiles, typed_word


def solve(cells: Cells) -> None:
    """Take in the paste area and QuickEntry, tidy the tiles, and advise."""
    had_a_game = undo.holds_a_game(cells)
    reminder = undo.REMINDER if entry.take_whole_game(cells) and had_a_game else ""
    settings = read_settings(cells)
    entries = entry.with_quick_entry(cells, settings, Tiles(cells, settings).read())
    game = settings.game(entries.rows)  # its errors name the rows as they stand now
    if isinstance(game.variant, Adversarial) and entries.pending and not game.won:
        marks = forced_win.adversary_marks(game, entries.pending.guess)
        entries = Entries((*entries.rows, replace(entries.pending, marks=(marks,))))
    advise_on(cells, settings, entries, closing=reminder)


def advise_on(
    cells: Cells, settings: Settings, entries: Entries, opening: str = "", closing: str = ""
) -> None:
    """Show the entries and the advice, with these sentences around it in Status."""
    tiles, rows, own = Tiles(cells, settings), list(entries.rows), typed_word(cells, entries)
    if entries.pending and tiles.is_marked(entries.pending.number):  # on a board that is not in use
        own = entries.pending.guess
    game = settings.game(replace(row, number=number) for number, row in enumerate(rows, start=1))
    advice = advise(game, **asdict(settings.policy), consider=[own] if own else [])
    if own and entries.pending:
        rows.append(entries.pending)
    elif advice.word and game.turns_left > 0 and len(rows) < tiles.height:
        rows.append(Row(advice.word, ()))
    tiles.show(rows)
    cells["LastSuggestion"] = None if own else advice.word
    panel.show(cells, game, advice)
    panel.say(cells, opening, *panel.summary(game, advice), closing)


def pick(cells: Cells) -> None:
    """Make the suggestion that was double-clicked the pending guess."""
    words = cells.column("Suggested")[int(cells["Picked"] or 1) - 1 :]
    if words and words[0]:
        settings = read_settings(cells)
        tiles = Tiles(cells, settings)
        rows = tiles.read().rows
        entry.check_open(settings.game(rows))
        tiles.show([*rows, Row(settings.words.read(str(words[0]).removesuffix(panel.YOURS)), ())])
        cells["QuickEntry"] = cells["LastSuggestion"] = None
    solve(cells)


def new_game(cells: Cells) -> None:
    undo.start_afresh(cells)
    panel.clear(cells)
    panel.say(cells, "New game. Press Solve for a first guess, or type your own.", undo.REMINDER)


def undo_new_game(cells: Cells) -> None:
    undo.bring_back(cells)
    panel.clear(cells)
    panel.say(cells, "The game is back. Press Solve to go on.")
