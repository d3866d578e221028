"""The command line. Each command is a module of this package, loaded only when it is run."""

import io
import sys
from importlib import import_module
from typing import Any

import click

from wordle_xl.support.errors import WordleError

COMMANDS = ("build", "solve", "play", "review", "past", "history", "bench", "openers", "absurdle", "doctor")
BAD_INPUT = 2


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"{__name__}.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):  # a Windows pipe cannot take every alphabet
                stream.reconfigure(errors="backslashreplace")
        try:
            return super().invoke(ctx)
        except (WordleError, click.UsageError) as error:
            message = error.format_message() if isinstance(error, click.UsageError) else error
            click.echo(f"Error: {message}", err=True)
            ctx.exit(BAD_INPUT)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(package_name="wordle-xl")
def main() -> None:
    """Solve Wordle, Quordle and Octordle, in a spreadsheet or right here.

    \b
    Example:
      wordle-xl build --open
      wordle-xl solve tarse=02001
    """
