"""Gives an openpyxl workbook its macros and buttons, with no Excel.

pyopenvba packs the modules into vbaProject.bin. XlsxWriter puts that into an empty workbook with the
same sheets and draws the buttons. openpyxl then takes those parts over, as it does for `keep_vba`.
"""

import io
import tempfile
from pathlib import Path

import openpyxl
import xlsxwriter
from openpyxl import Workbook
from openpyxl.utils import get_column_letter
from pyopenvba import ExcelFile, VBAModuleKind

from wordle_xl.build.drawing import PIXELS_PER_CHARACTER, POINTS_PER_PIXEL
from wordle_xl.build.hosts.host import Host
from wordle_xl.build.live.buttons import Button, buttons


def add_macros(book: Workbook, host: Host) -> None:
    skeleton = io.BytesIO()
    with xlsxwriter.Workbook(skeleton, {"in_memory": True}) as writer:
        writer.add_vba_project(io.BytesIO(_project(book.sheetnames, host)), is_stream=True)
        for title in book.sheetnames:
            writer.add_worksheet(title)
        for button in buttons(book):
            _insert(button, book, writer)
    parts = openpyxl.load_workbook(skeleton, keep_vba=True)
    book.vba_archive, book.code_name = parts.vba_archive, "ThisWorkbook"
    for number, sheet in enumerate(book, start=1):
        sheet.sheet_properties.codeName = f"Sheet{number}"
        sheet.legacy_drawing = parts[sheet.title].legacy_drawing


def _project(titles: list[str], host: Host) -> bytes:
    stub = Workbook()
    stub.remove(stub.active)
    for title in titles:
        stub.create_sheet(title)
    stub_file = io.BytesIO()
    stub.save(stub_file)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "stub.xlsm")
        path.write_bytes(stub_file.getvalue())
        with ExcelFile(path) as file:
            project = file.add_vba_project()
            for file_name, text in host.modules().items():
                name, kind = file_name.split(".")
                source = text.replace("\n", "\r\n")
                if name == "ThisWorkbook":
                    file.set_module(name, source)
                else:
                    project.add_module(
                        name, source, kind=VBAModuleKind["other" if kind == "cls" else "standard"]
                    )
            file.save()
        with ExcelFile(path) as file:
            return bytes(file.vba_project_bytes())


def _insert(button: Button, book: Workbook, writer: xlsxwriter.Workbook) -> None:
    """XlsxWriter anchors a button by pixels, so it must know the sizes of the cells up to there."""
    area, source, sheet = button.area, book[button.sheet], writer.get_worksheet_by_name(button.sheet)
    columns = (source.column_dimensions[get_column_letter(column)] for column in range(1, area.right + 1))
    widths = [round(column.width * PIXELS_PER_CHARACTER) for column in columns]
    heights = [round(source.row_dimensions[row].height / POINTS_PER_PIXEL) for row in range(1, area.top + 1)]
    for column, pixels in enumerate(widths):
        sheet.set_column_pixels(column, column, pixels)
    for row, pixels in enumerate(heights):
        sheet.set_row_pixels(row, pixels)
    size = {"width": sum(widths[area.left - 1 :]), "height": heights[-1]}
    sheet.insert_button(
        area.top - 1, area.left - 1, {"macro": button.macro, "caption": button.caption, **size}
    )
