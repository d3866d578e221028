import ctypes
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from harness.live_player import Player
from tests.windows.com_excel import Excel
from tests.windows.programs import stand_ins
from tests.windows.xlwings_vba import STOP, Document, xlpy

COMMAND = Path(sys.executable).with_name("wordle-xl.exe")


def pytest_sessionstart():
    if not hasattr(ctypes.windll.ntdll, "wine_get_version"):
        pytest.exit("These tests register a stand-in as Excel: run them under Wine, with tests/windows/run.")


@pytest.fixture(scope="session")
def started(tmp_path_factory):
    """The file that lists each start of Excel, tasklist or taskkill."""
    with stand_ins(tmp_path_factory.mktemp("programs")) as log:
        yield log


@pytest.fixture(autouse=True)
def no_excel_is_killed(started):
    started.write_text("")
    yield
    assert "taskkill" not in started.read_text(encoding="utf-8")


@pytest.fixture(scope="session")
def run():
    """Runs a program, by default wordle-xl.exe, and returns its exit code and all its output."""

    def run(*arguments, program=COMMAND, **options):
        with tempfile.TemporaryFile() as output:  # under Wine a pipe may stay open for ever
            options = {"stdout": output, "stderr": output, "timeout": 300, **options}
            code = subprocess.call([program, *arguments], **options)
            output.seek(0)
            return code, output.read().decode("utf-8")

    return run


@pytest.fixture(scope="session")
def book():
    """The workbook that install.py built."""
    return Path(sys.prefix).with_name("wordle.xlsm")


@pytest.fixture
def excel(book):
    excel = Excel(book)
    yield excel
    excel.close()


@pytest.fixture(scope="session")
def server(book, started):
    excel = Excel(book)
    yield xlpy(excel)
    xlpy(excel, STOP)
    excel.close()


@pytest.fixture(params=["server", "new Python"])
def player(request, excel):
    return Player(Document(excel, request.getfixturevalue("server") if request.param == "server" else None))
