import operator
import subprocess
import sys

from wordle_xl.support.workers import Workers

# A worker starts by importing the main module.
DYING_AT_START = """
import operator, os
from wordle_xl.support.workers import Workers

if __name__ != "__main__":
    os._exit(1)
with Workers(bytes(5_000_000), 2) as workers:
    list(workers.map(operator.getitem, range(100_000)))
"""


def test_results_come_in_order():
    with Workers("crane", 2) as workers:
        assert list(workers.map(operator.getitem, [4, 3, 2])) == ["e", "n", "a"]


def test_workers_that_die_as_they_start_are_reported(tmp_path):
    (tmp_path / "dying.py").write_text(DYING_AT_START)
    done = subprocess.run(
        [sys.executable, tmp_path / "dying.py"], capture_output=True, text=True, timeout=120
    )
    assert "could not start" in done.stderr.splitlines()[-1] and done.stderr.count("Traceback") == 1
