"""Commands as processes of their own: what they load, and where their output goes."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

WATCHED = """
import sys
from wordle_xl.cli import main
for command in sys.argv[1:]:
    main(command.split(), standalone_mode=False)
print("xlwings" in sys.modules)
"""


def run(*arguments, **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "timeout": 200, **options}
    return subprocess.run([sys.executable, *arguments], **options)


def test_no_command_loads_xlwings_which_would_act_on_excel_as_python_ends(tmp_path):
    build = "build --for excel --words classic --guesses classic --strategy entropy"
    done = run("-c", WATCHED, build, "doctor wordle.xlsm", "solve wordle.xlsm", cwd=tmp_path)
    assert (done.returncode, done.stdout.split()[-1]) == (0, b"False"), done.stderr


def test_a_pipe_gets_utf8_whatever_the_code_page(tmp_path):
    (tmp_path / "words.txt").write_text("дом\nкот\nкит\n", encoding="utf-8")
    review = ("-m", "wordle_xl", "review", "кот=202", "кит=222", "--words", "words.txt")
    output = run(*review, cwd=tmp_path, env=os.environ | {"PYTHONIOENCODING": "cp1252"}).stdout.decode()
    assert "КИТ" in output and "🟩🟩🟩" in output


@pytest.mark.parametrize("command", ["solve", "--version"])
def test_a_closed_pipe_ends_a_command_quietly(command):
    reader, writer = os.pipe()
    os.close(reader)
    done = run("-m", "wordle_xl", command, stdout=writer)
    os.close(writer)
    assert (done.returncode, done.stderr) == (1, b"")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs Linux's full disk")
def test_a_full_disk_gets_a_message():
    with Path("/dev/full").open("wb") as full:
        done = run("-m", "wordle_xl", "solve", stdout=full)
    assert (done.returncode, done.stderr) == (1, b"Error: No space left on device.\n")
