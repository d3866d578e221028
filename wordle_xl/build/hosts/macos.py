"""What Excel for Mac needs before it can run Python."""

import hashlib
import shlex
import shutil
from pathlib import Path

import xlwings

from wordle_xl.support import files


def script_path() -> Path:
    """Where Excel, from its sandbox, looks for xlwings' AppleScript."""
    scripts = Path.home() / "Library" / "Application Scripts" / "com.microsoft.Excel"
    return scripts / f"xlwings-{xlwings.__version__}.applescript"


def install_script() -> bool:
    """Do what `xlwings runpython install` does. False if macOS forbids it."""
    try:
        script_path().parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(Path(xlwings.__file__).with_name(script_path().name), script_path())
    except OSError:
        return False
    return True


def shell_safe(interpreter: str) -> str:
    """The interpreter, or a script that starts it: xlwings hands the path to a shell without quotes."""
    if shlex.quote(interpreter) == interpreter:
        return interpreter
    launcher = Path.home() / ".wordle-xl" / f"python-{hashlib.sha256(interpreter.encode()).hexdigest()[:8]}"
    launcher.parent.mkdir(exist_ok=True)
    with files.replacing(launcher) as draft:
        draft.write_text(f'#!/bin/sh\nexec {shlex.quote(interpreter)} "$@"\n', encoding="utf-8")
        draft.chmod(0o755)
    return str(launcher)
