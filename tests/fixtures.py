"""Fixtures for tests that need Calc; tests/conftest.py loads them."""

import os

import pytest

from harness.calc.session import Calc, missing_programs
from wordle_xl import build_workbook


def require(*programs):
    """Skip the test unless Calc and these programs are installed. Under CI, fail instead."""
    if missing := missing_programs(*programs):
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop(f"Install {', '.join(missing)} to run the tests in LibreOffice Calc.")


@pytest.fixture(scope="session")
def calc():
    """One headless Calc for the whole run."""
    require()
    with Calc() as session:
        yield session


@pytest.fixture(scope="session")
def calc_book(tmp_path_factory):
    """The path of a live workbook for Calc, with default settings. Do not change the file."""
    return build_workbook(tmp_path_factory.mktemp("calc") / "wordle.xlsm", target="calc")


@pytest.fixture(scope="session")
def excel_book(tmp_path_factory):
    """Likewise for Excel."""
    return build_workbook(tmp_path_factory.mktemp("excel") / "wordle.xlsm", target="excel")
