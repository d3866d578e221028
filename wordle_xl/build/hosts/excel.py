"""Excel, which reaches Python through xlwings."""

import sys
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

from openpyxl import Workbook

from wordle_xl.addin.functions import ARGUMENT_HELP, FUNCTIONS, Function
from wordle_xl.build.drawing import write
from wordle_xl.build.hosts import macos
from wordle_xl.build.hosts.host import Check, Host, registered_path
from wordle_xl.build.hosts.windows import lacks_dll

ON_MACOS = sys.platform == "darwin"
WAY_IN = "wordle_xl.addin.excel"

# What xlwings' "Import Functions" would write, which spares users that step and the trust it needs.
EXCEL_WRAPPER = """
Function {name}({parameters})
    If TypeOf Application.Caller Is Range Then On Error GoTo failed
    {name} = XLPy.CallUDF("{module}", "{name}", Array({arguments}), ThisWorkbook, Application.Caller)
    Exit Function
failed:
    {name} = "#" & Err.Description
End Function
"""


class ExcelHost(Host):
    name, program = "excel", "Excel"
    enable_macros = (
        "Macros are off. Click Enable Content in the bar above the sheet. If Windows says that they are "
        "blocked, close the file, right-click it, choose Properties and tick Unblock."
    )

    def library_modules(self) -> list[Path]:
        """xlwings' own, as they are, with their licences."""
        folder = Path(str(metadata.distribution("xlwings").locate_file("xlwings")))
        return [folder / "xlwings.bas", folder / "addin" / "Dictionary.cls"]

    def function_wrappers(self) -> str:
        wrappers = (
            EXCEL_WRAPPER.format(
                name=each.name,
                module=WAY_IN,
                parameters=each.vba_parameters,
                arguments=", ".join(each.arguments),
            )
            for each in FUNCTIONS.values()
        )
        descriptions = "".join(map(_description, FUNCTIONS.values()))
        return f"{''.join(wrappers)}\nSub DescribeFunctions()\n{descriptions}End Sub\n"

    def prepare(self, python: str) -> str:
        if not ON_MACOS:
            return python
        macos.install_script()
        return macos.shell_safe(python)

    def connect(self, book: Workbook, interpreter: str) -> None:
        """xlwings reads its sheet from A1 down to the first gap, and takes a blank for a value."""
        configuration = {
            "INTERPRETER_WIN": interpreter,
            "INTERPRETER_MAC": interpreter,
            "CONDA PATH": None,  # blank, to override the user's own xlwings settings
            "CONDA ENV": None,
            "ADD_WORKBOOK_TO_PYTHONPATH": "false",  # on OneDrive the workbook's path is a URL
            "UDF MODULES": WAY_IN,
            "DEBUG UDFS": "False",
            "USE UDF SERVER": str(not lacks_dll(interpreter)),  # keeps Python running on Windows
            "SHOW CONSOLE": "False",
            "SHOW_ERROR_POPUPS": "False",  # a traceback goes to the sheet Error, and Status gets the cure
        }
        sheet = book.create_sheet("xlwings.conf")
        for row, (key, value) in enumerate(configuration.items(), start=1):
            write(sheet, row, 1, key)
            write(sheet, row, 2, value)
        sheet.sheet_state = book.create_sheet("Error").sheet_state = "hidden"

    def next_steps(self) -> str:
        steps = "Open it in Excel on this computer, enable macros and press Solve."
        if ON_MACOS and not macos.script_path().exists():
            steps += f"\nFirst, once only, run: {Path(sys.executable).with_name('xlwings')} runpython install"
        return steps

    def usual_places(self) -> list[str | None]:
        return [registered_path("excel.exe"), "/Applications/Microsoft Excel.app"]

    def checks(self) -> Iterator[Check]:
        if ON_MACOS and macos.script_path().exists():
            yield Check("macOS script", str(macos.script_path()))
        elif ON_MACOS:
            cure = f'Run: "{Path(sys.executable).with_name("xlwings")}" runpython install'
            yield Check("macOS script", f"{macos.script_path()} is missing", cure)


def _description(function: Function) -> str:
    helps = ", _\n        ".join(f'"{ARGUMENT_HELP[name]}"' for name in function.arguments)
    return (
        f'    Application.MacroOptions Macro:="{function.name}", Category:="Wordle", _\n'
        f'        Description:="{function.help}", ArgumentDescriptions:=Array( _\n        {helps})\n'
    )
