import json
import sys
from types import SimpleNamespace

import pytest
import xlwings

from wordle_xl import build_workbook
from wordle_xl.build.hosts import excel, windows
from wordle_xl.build.hosts.host import Host
from wordle_xl.cli import checks

SMALL = {"words": "classic", "guesses": "classic", "strategy": "entropy"}


@pytest.fixture(autouse=True)
def calc_alone_is_installed(monkeypatch):
    monkeypatch.setattr(Host, "installed_at", lambda host: "/opt/soffice" if host.name == "calc" else None)


def cures(cli, *arguments):
    result = cli.run("doctor", *arguments, "--json")
    report = json.loads(result.stdout)
    assert result.exit_code == (0 if report["ok"] else 1)
    return {check["name"]: check["cure"] for check in report["checks"] if check["cure"]}


def test_all_is_well_after_a_build(cli, tmp_path):
    book = build_workbook(tmp_path, target="calc", **SMALL)
    assert cures(cli, book) == {}
    assert f"ok    Its Python: {sys.executable}" in cli.text("doctor", book)


def test_a_workbook_from_another_computer(cli, tmp_path, monkeypatch):
    with monkeypatch.context() as elsewhere:
        elsewhere.setattr(sys, "executable", str(tmp_path / "gone" / "python"))
        elsewhere.setattr("wordle_xl.build.live.book.version", lambda package: "0.1.0")
        book = build_workbook(tmp_path, target="excel", **SMALL)
    found = cures(cli, book)
    assert found["Its Python"] == found["Its xlwings"] == f'Run: wordle-xl build new.xlsm --from "{book}"'
    assert found["Spreadsheet"].endswith("wordle-xl build --for calc")


def test_the_macos_script_is_missed(cli, tmp_path, monkeypatch):
    monkeypatch.setattr(excel, "ON_MACOS", True)
    monkeypatch.setattr("wordle_xl.build.hosts.macos.script_path", lambda: tmp_path / "xlwings.applescript")
    assert cures(cli)["macOS script"].endswith("runpython install")


def test_a_broken_numba_and_another_xlwings(cli, monkeypatch):
    monkeypatch.setattr(checks, "compile_kernel", lambda progress: "numba failed")
    monkeypatch.setattr(checks, "kernel_status", lambda: (False, "not compiled yet"))
    monkeypatch.setattr(checks, "_version", lambda package: "0.1.0")
    found = cures(cli)
    assert "--force-reinstall numba" in found["numba"]
    assert found["xlwings"].endswith(f"pip install xlwings=={xlwings.__version__}")


def test_a_file_that_is_no_workbook(cli, tmp_path):
    (tmp_path / "notes.xlsm").write_text("hello")
    assert "notes.xlsm is damaged" in cli.refusal("doctor", tmp_path / "notes.xlsm")


def test_on_windows_the_dll_must_be_near_python(tmp_path, monkeypatch):
    monkeypatch.setattr(windows, "sys", SimpleNamespace(platform="win32"))
    python = str(tmp_path / "Scripts" / "python.exe")
    assert windows.lacks_dll(python)
    assert "virtual environment" in next(check.cure for check in checks.examine() if check.name == "xlwings")
    (tmp_path / f"xlwings64-{xlwings.__version__}.dll").touch()
    assert not windows.lacks_dll(python)
