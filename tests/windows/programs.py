"""Stand-ins for the programs by which xlwings finds and kills Excel, and for Excel as it is starting."""

import sys
import winreg
from contextlib import contextmanager
from pathlib import Path

from distlib.scripts import ScriptMaker

# Wine's own tasklist prints nothing.
TASKS = """
Image Name                     PID Session Name        Session#    Mem Usage
========================= ======== ================ =========== ============
EXCEL.EXE                     4242 Console                    1     98,765 K"""
SCRIPT = """#!python
import sys
with open({log!r}, "a", encoding="utf-8") as log:
    print({name!r}, *sys.argv[1:], file=log)
print({output!r})
"""
EXCEL_KEY = r"SOFTWARE\Microsoft\Windows\CurrentVersion\App Paths\excel.exe"


@contextmanager
def stand_ins(folder):
    """Yields the file in which each of them notes its command line."""
    log = folder / "started.txt"
    log.touch()
    # Windows looks beside the running program first, which is the Python behind every environment.
    maker = ScriptMaker(str(folder), sys.base_prefix)
    maker.executable, maker.force, maker.clobber = str(Path(sys.base_prefix, "python.exe")), True, True
    programs = {}
    for name, output in {"tasklist": TASKS, "taskkill": "", "excel": ""}.items():
        script = SCRIPT.format(log=str(log), name=name, output=output)
        (folder / f"{name}.py").write_text(script, encoding="utf-8")
        (programs[name],) = maker.make(f"{name}.py")
    register_excel(programs["excel"])
    winreg.SetValue(winreg.HKEY_CLASSES_ROOT, ".xlsm", winreg.REG_SZ, "Workbook")
    opening = f'"{programs["excel"]}" "%1"'
    winreg.SetValue(winreg.HKEY_CLASSES_ROOT, r"Workbook\shell\open\command", winreg.REG_SZ, opening)
    yield log
    for program in programs.values():
        Path(program).unlink()


def register_excel(path):
    winreg.SetValue(winreg.HKEY_LOCAL_MACHINE, EXCEL_KEY, winreg.REG_SZ, str(path))
