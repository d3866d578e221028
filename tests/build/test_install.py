"""Installed outside the checkout, `build` makes a workbook whose Solve works."""

import shutil
import site
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from harness.live_player import Player

CHECKOUT = Path(__file__).parents[2]
SOURCES = ("install.py", "pyproject.toml", "README.md", "LICENSE", "wordle_xl", "vba_shim")


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def copy_of_checkout(folder):
    folder.mkdir()
    for name in SOURCES:
        (shutil.copytree if (CHECKOUT / name).is_dir() else shutil.copy)(CHECKOUT / name, folder / name)
    return folder


def test_the_readmes_command_installs_all_that_solve_needs(calc, tmp_path):
    folder = copy_of_checkout(tmp_path / "mes jeux é")
    assert "Wrote wordle.xlsm" in run(sys.executable, "install.py", "--for", "calc", cwd=folder)
    with calc.open(folder / "wordle.xlsm") as document:
        assert document["Interpreter"] == str(folder / ".venv" / "bin" / "python")
        assert "Proven" in Player(document).enter("mound 01000")


@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_install_build_and_solve(calc, tmp_path, origin):
    source, folder = copy_of_checkout(tmp_path / "source"), tmp_path / "mes jeux é"
    pip = (sys.executable, "-m", "pip", "--disable-pip-version-check")
    if origin == "wheel":
        run(*pip, "wheel", "--no-deps", ".", cwd=source)
        (requirement,) = source.glob("*.whl")
    else:
        for step in ("init", "add .", "-c user.name=test -c user.email=test@example.invalid commit -m Test"):
            run("git", *step.split(), cwd=source)
        requirement = f"git+{source.as_uri()}"

    # The dependencies are borrowed from this environment, whose own wordle_xl comes later on the path.
    venv.create(folder, symlinks=True)
    python = folder / "bin" / "python"
    run(*pip, "--python", python, "install", "--no-deps", requirement, cwd=folder)
    packages = Path(sysconfig.get_path("purelib", vars={"base": folder}))
    (packages / "dependencies.pth").write_text("\n".join(site.getsitepackages()), encoding="utf-8")
    shutil.rmtree(source)
    assert str(folder) in run(python, "-c", "import wordle_xl; print(wordle_xl.__file__)", cwd=folder)

    run(folder / "bin" / "wordle-xl", "build", "--for", "calc", cwd=folder)
    with calc.open(folder / "wordle.xlsm") as document:
        assert document["Interpreter"] == str(python)
        assert Player(document).enter("crane 01020").startswith("Play ")
