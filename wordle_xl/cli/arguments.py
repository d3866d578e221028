"""The game that a command's arguments describe: typed rows, share text, or a saved workbook."""

import os
import re
import sys
from collections.abc import Sequence
from pathlib import Path

import click

from wordle_xl.cli import options
from wordle_xl.notation import dates
from wordle_xl.notation.rules import GameSettings
from wordle_xl.notation.text import read_guesses_alone, read_text
from wordle_xl.notation.values import MARK_SYMBOLS
from wordle_xl.solver.policy import Policy, Request
from wordle_xl.support import files
from wordle_xl.support.remarks import remark

TEXT_FILE = re.compile(r"[^=\n]*\w\.(txt|csv)", re.IGNORECASE)
WORKBOOK = re.compile(r"[^=\n]*\w\.(xl\w+|ods|numbers)", re.IGNORECASE)


class TakesRows(click.Command):
    """A command whose marks may start with a dash, as -y-g- does, and still not be taken for an option."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        return super().parse_args(ctx, [f" {arg}" if _is_dashed_marks(arg) else arg for arg in args])


def _is_dashed_marks(argument: str) -> bool:
    only_marks = all(symbol in MARK_SYMBOLS or symbol in ", " for symbol in argument.lower())
    return argument.startswith("-") and len(argument) > len("--") and only_marks


def read_position(arguments: Sequence[str], shared: options.Options) -> Request:
    return read_puzzle(arguments, shared)[0]


def read_puzzle(
    arguments: Sequence[str], shared: options.Options, *, answers: Sequence[str] | None = None
) -> tuple[Request, int | None]:
    """The request, and the puzzle's number if a pasted title has one.

    Given `answers`, even an empty list, guesses with no marks are a finished game.
    """
    typed = options.given(shared)
    if len(arguments) == 1 and _is_workbook(arguments[0]):
        from wordle_xl.workbook.saved import read_workbook

        return read_workbook(Path(arguments[0]), typed), None
    words, text = options.word_list(shared), _text(arguments)
    entries = None if answers is None else read_guesses_alone(text, words=words, answers=answers)
    entries = entries or read_text(
        text, length=words.length, boards=shared["boards"], words=words, variant=typed.get("variant")
    )
    remark(*entries.notes)
    rules = GameSettings.among(shared | {"variant": typed.get("variant") or entries.variant})
    game = rules.game(words, entries.rows)
    day = dates.wordle_day(entries.puzzle) if entries.puzzle and len(game.boards) == 1 else None
    pending = entries.pending.guess if entries.pending else None
    game = options.with_past(game, shared, stored=True, day=day)
    return Request(game, Policy.among(shared), pending), entries.puzzle


def _is_workbook(argument: str) -> bool:
    """A bare word is a guess, even if a file has that name."""
    if TEXT_FILE.fullmatch(argument):
        return False
    return bool(WORKBOOK.fullmatch(argument)) or (not argument.isalpha() and os.path.isfile(argument))  # noqa: PTH113


def _text(arguments: Sequence[str]) -> str:
    """The arguments as one text, in which share text keeps its lines."""
    if list(arguments) == ["-"]:
        return files.as_text(sys.stdin.buffer.read(files.MOST_BYTES), "Standard input").content
    if len(arguments) == 1 and TEXT_FILE.fullmatch(arguments[0]):
        return files.read_text_file(Path(arguments[0])).content
    return " ".join(f"\n{argument}\n" if "\n" in argument else argument for argument in arguments)
