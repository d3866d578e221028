"""The offline workbook, which solves with formulas alone.

Each hidden sheet is one step, and later steps know it by its defined names:

    tiles -> Clues -> Facts -> Sieve -> Boards -> Sample, Finalists (or Tree) -> Play

The formulas keep to what Excel 2010 and Calc agree on. None is volatile or an array formula; letters are
told apart by EXACT and then go by number, so case, accents and wildcards play no part; and a truth that
is stored is 1 or 0.
"""

from wordle_xl.build.offline.book import build

__all__ = ["build"]
