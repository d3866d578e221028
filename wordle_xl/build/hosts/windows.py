"""What Excel for Windows needs to keep Python running."""

import sys
from importlib.metadata import version
from pathlib import Path


def lacks_dll(interpreter: str) -> bool:
    """Whether xlwings' DLL is not where its VBA looks, as after `pip install --user` or with Store Python."""
    if sys.platform == "win32":
        dll = f"xlwings*-{version('xlwings')}.dll"
        return not any(any(folder.glob(dll)) for folder in Path(interpreter).parents[:2])
    return False
