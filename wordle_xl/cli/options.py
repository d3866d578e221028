"""The options that commands share. One for each setting, which arrives under its keyword."""

from collections.abc import Callable
from typing import Any, TypeVar

import click

from wordle_xl.notation.game import Game
from wordle_xl.notation.rules import GameSettings, ListSettings
from wordle_xl.notation.setting import Setting
from wordle_xl.notation.word_list import WordList
from wordle_xl.solver.policy import SETTINGS

Command = TypeVar("Command", bound=Callable[..., Any])
Options = dict[str, Any]

as_json = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")


def shared(*, without: tuple[str, ...] = ()) -> Callable[[Command], Command]:
    """A decorator that gives a command the shared options."""

    def decorate(command: Command) -> Command:
        for setting in reversed(SETTINGS.values()):
            if setting.keyword not in without:
                command = option(setting)(command)
        return command

    return decorate


def given(options: Options) -> Options:
    """Those options that the user typed, as opposed to defaults."""
    source = click.get_current_context().get_parameter_source
    return {
        name: value for name, value in options.items() if source(name) != click.core.ParameterSource.DEFAULT
    }


def word_list(options: Options) -> WordList:
    return ListSettings.among(options).word_list()


def new_game(options: Options, boards: int = 1) -> Game:
    """A game with no rows yet. `boards` serves where the user gave no --boards."""
    return GameSettings.among(options | {"boards": options.get("boards") or boards}).game(word_list(options))


def option(setting: Setting) -> Callable[[Command], Command]:
    """A decorator that gives a command the option of this setting."""
    kind: Options = {"metavar": setting.metavar}
    if setting.default is False:
        kind = {"is_flag": True}
    elif setting.choices:
        kind = {"type": click.Choice(setting.choices, case_sensitive=False)}
    elif setting.bounds:
        kind = {"type": click.IntRange(*setting.bounds), "metavar": "N"}
    text = f"{setting.help}  [default: {setting.unset}]" if setting.unset else setting.help
    return click.option(
        setting.flag, default=setting.default, show_default=bool(setting.default), help=text, **kind
    )
