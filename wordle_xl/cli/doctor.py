from dataclasses import asdict
from pathlib import Path

import click

from wordle_xl.cli import options, output
from wordle_xl.cli.checks import examine


@click.command("doctor")
@click.argument("book", required=False, type=click.Path(path_type=Path))
@options.as_json
def command(book: Path | None, as_json: bool) -> None:
    """Check what Solve needs, and print the cure for what is amiss.

    Given a BOOK, it also checks that workbook against this computer. Exits with 1 if a check fails.

    \b
    Example:
      wordle-xl doctor wordle.xlsm
    """
    with output.progress_bars() as progress:
        checks = examine(book, progress)
    well = not any(check.cure for check in checks)
    if as_json:
        output.print_json({"ok": well, "checks": [asdict(check) for check in checks]})
    for check in () if as_json else checks:
        verdict = click.style("FAIL", fg="red") if check.cure else click.style("ok  ", fg="green")
        click.echo(
            f"{verdict}  {check.name}: {check.found}" + (f"\n      {check.cure}" if check.cure else "")
        )
    click.get_current_context().exit(0 if well else 1)
