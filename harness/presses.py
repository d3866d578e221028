"""Many presses of Solve in one Calc session, with mishaps among them."""

import shlex
from itertools import cycle, islice
from pathlib import Path

from harness.calc import Calc, Document
from harness.live_player import Player
from wordle_xl import mark

SECRETS = ("dolly", "false", "geese", "twist", "cigar")
BAD_ENTRIES = ("=1+1", '"; rm x', "crane 0102", "speed 00010", "🟩" * 7, "crane 22221")

# Stands in for the interpreter: it runs the real one, cuts its reply short and dies.
DYING_PYTHON = """#!/bin/sh
{python} "$@"
for reply; do :; done
head -c 200 "$reply" > "$reply.part" && cat "$reply.part" > "$reply" && rm "$reply.part"
kill -9 $$
"""


def press_many_times(player: Player, presses: int, folder: Path) -> list[str]:
    """What went wrong: entries that were lost, and files or processes left behind."""
    assert isinstance(player.document, Document)
    calc, python = player.document.calc, player["Interpreter"]
    dying = folder / "dying python"
    dying.write_text(DYING_PYTHON.format(python=shlex.quote(python)), encoding="utf-8")
    dying.chmod(0o755)
    player.press()
    files, processes = _files(calc), _processes(calc)
    secrets, bad_entries = cycle(SECRETS), cycle(BAD_ENTRIES)
    secret, faults = next(secrets), []
    played: list[str] = []
    for number, kind in enumerate(
        islice(cycle(["play", "bad", "play", "killed", "again"]), presses), start=1
    ):
        if kind == "play":
            if secret.upper() in played or len(played) == 6:
                player.press("NewGame")
                secret, played = next(secrets), []
                player.press()
            played.append(player.guesses[-1])
            player.enter(mark(played[-1], secret))
        else:
            player["Interpreter"] = str(dying) if kind == "killed" else python
            entry = next(bad_entries) if kind == "bad" else None
            status = player.enter(entry)
            if player["QuickEntry"] != (entry or "") or ("did not answer" in status) != (kind == "killed"):
                faults.append(f"Press {number}, {kind}: {status}")
            player["Interpreter"] = python
        if (player.guesses[: len(played)], player.marks()) != (
            played,
            [mark(word, secret) for word in played],
        ):
            faults.append(f"Press {number}, {kind}: the tiles hold {player.guesses} {player.marks()}")
    return [*faults, *(_files(calc) - files), *(_processes(calc) - processes)]


def _files(calc: Calc) -> set[str]:
    return {f"File {path}" for path in calc.temporary_folder.rglob("*")}


def _processes(calc: Calc) -> set[str]:
    """Those of Calc's session, zombies included."""
    found = set()
    for path in Path("/proc").glob("[0-9]*/stat"):
        try:
            session = int(path.read_text(encoding="utf-8").rpartition(")")[2].split()[3])
        except OSError:
            continue  # it has just ended
        if session == calc.office.pid:
            found.add(f"Process {path.parent.name}")
    return found
