"""Puts the offline workbook together."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from openpyxl import Workbook

from wordle_xl.build import saving
from wordle_xl.build.drawing import fill, picklist
from wordle_xl.build.layout import Layout
from wordle_xl.build.offline import lists, tree, verdict
from wordle_xl.build.offline.boards import draw_boards
from wordle_xl.build.offline.choice import draw_choice
from wordle_xl.build.offline.clues import Clues, draw_clues
from wordle_xl.build.offline.help import draw_help
from wordle_xl.build.offline.sieve import draw_facts, draw_sieve
from wordle_xl.build.offline.spelling import draw_letter_forms
from wordle_xl.build.offline.workings import let
from wordle_xl.build.play import SETTING_WIDTHS, draw_play, draw_setting, first_values
from wordle_xl.build.setup_sheet import add_to_setup, embed_list
from wordle_xl.game.position import MODES
from wordle_xl.game.variants import SPARE_TURNS
from wordle_xl.notation.game import Game
from wordle_xl.notation.word_list import WordList
from wordle_xl.solver.policy import Policy
from wordle_xl.support.errors import WordleError
from wordle_xl.support.progress import Progress
from wordle_xl.support.wording import capitals
from wordle_xl.workbook import own_list, tiles
from wordle_xl.workbook.cells import Block
from wordle_xl.workbook.names import LETTER_TILES, MAX_TURNS, PLAY
from wordle_xl.workbook.settings import Settings

MOST_ANSWERS = 20_000
MOST_LETTERS = 300  # in the alphabet
INPUTS = (*tiles.NAMES, "AddedWords", "Puzzles", "Mode")
CARRIED = (*tiles.NAMES, "AddedWords", "HighContrast")
VISIBLE = (PLAY, "Candidates", "Words", "Tree", "Help")
INSTRUCTIONS = (
    "1.  Play the word in the green box, or one of your own, and type it under Guesses, a letter to a tile.",
    "2.  To its right, type the colours that the game gave it: 0 grey, 1 yellow, 2 green. Tab moves on.",
    "3.  Your next word appears at once. If you cannot type, click Enable Editing; there are no macros here.",
)


def build(path: Path, settings: Settings, typed: Mapping[str, Block], progress: Progress) -> None:
    """Write the workbook. `typed` is what a user entered in an older one, by defined name."""
    words, boards, turns = settings.word_list, settings.boards, settings.rules.turns
    opener, seed = settings.policy.opener, settings.policy.seed
    _check_size(words)
    entries = {name: block for name, block in typed.items() if name in CARRIED and block}
    game, layout = Game(words=words, mode=settings.rules.mode, turns=turns), Layout(words.length, live=False)
    book = _draw_play(layout, game, boards, turns)
    openings = tree.openings(game, Policy("best", opener=opener, seed=seed), progress)
    opening = openings[0][:MAX_TURNS]
    add_to_setup(book, "Opener", "best" if opener in (None, "best") else ",".join(opening))
    clues = _draw_solver(book, words, opening)
    fill(book, entries)  # before the slow part, since there may be no room for them
    tree.draw_tree(book, tree.grow(game, openings, progress), clues, game.mode)
    draw_help(book, words)
    _finish(book)

    cached = first_values(layout, boards, turns or boards + SPARE_TURNS, entries.get(LETTER_TILES, []))
    if _is_blank(entries):
        listed = [capitals(word) for word in words.spell(words.likeliest_first(words.common))]
        cached |= verdict.first_verdict(opening[0], listed, boards) | lists.first_lists(book, listed, boards)
        cached["Awake"] = 1
    saving.save(book, path, cached)


def _draw_solver(book: Workbook, words: WordList, opening: Sequence[str]) -> Clues:
    """All that leads from the tiles to the advice, but for the tree."""
    draw_letter_forms(book, words)
    lists.draw_own_words(book, words)
    clues = draw_clues(book, words)
    facts, sieve = draw_facts(book, words), draw_sieve(book, words)
    draw_choice(book, draw_boards(book, clues), facts, sieve)
    verdict.draw_verdict(book, opening, lists.draw_candidates(book, words.length))
    return clues


def _check_size(words: WordList) -> None:
    sizes = {
        "possible answers": (len(words.answers), MOST_ANSWERS),
        "different letters": (len(words.alphabet), MOST_LETTERS),
    }
    for what, (size, limit) in sizes.items():
        if size > limit:
            raise WordleError(
                f"{words.name} has {size:,} {what}, but formulas can handle only {limit:,}. "
                "Use a smaller list, or build without --offline."
            )


def _draw_play(layout: Layout, game: Game, boards: int, turns: int | None) -> Workbook:
    book = Workbook()
    book.active.title = PLAY
    words = game.words
    sheet = draw_play(
        book, layout, alphabet=words.alphabet, instructions=INSTRUCTIONS, puzzles=boards, turns=turns
    )
    *_, mode_cell = layout.spans(layout.setting_row, [*SETTING_WIDTHS, 68])
    draw_setting(sheet, mode_cell, "Mode", "Mode", game.mode)
    picklist(sheet, mode_cell, MODES)
    let(book, "Awake", f"SIGN(1+COUNTA({','.join(INPUTS)}))")
    add_to_setup(book, "WordList", own_list.label(words))
    embed_list(book, words)
    return book


def _finish(book: Workbook) -> None:
    """Put the visible sheets first, and lock all cells but the entry cells, with no password."""
    book.properties.creator, book.properties.title = "wordle-xl", "Wordle XL"
    for place, title in enumerate(VISIBLE):
        book.move_sheet(title, place - book.sheetnames.index(title))
    for sheet in book.worksheets:
        sheet.protection.enable()
        sheet.protection.formatColumns = False  # so that they can be widened


def _is_blank(entries: Mapping[str, Block]) -> bool:
    blocks = (block for name, block in entries.items() if name != "HighContrast")
    return all(cell is None for block in blocks for row in block for cell in row)
