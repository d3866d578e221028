"""Play the games of a `wordle-xl bench --log` file with PyPI's doddle, as it comes.

doddle needs `numpy<2`, so run this with a Python that has doddle and not wordle-xl:

python -m benchmarks.versus_doddle LOG [--games N] [--solver minimax|entropy]
"""

import argparse
import json
import statistics
from pathlib import Path

from doddle import Doddle  # type: ignore[import-not-found]

SPARE_TURNS = 5


def report(name: str, lengths: list[int], turns: int) -> None:
    error = statistics.stdev(lengths) / len(lengths) ** 0.5
    lost = sum(length > turns for length in lengths)
    print(f"{name}: {statistics.mean(lengths):.3f} ± {error:.3f}, {lost} of {len(lengths)} lost")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("log", type=Path)
    parser.add_argument("--games", type=int)
    parser.add_argument("--solver", choices=["minimax", "entropy"], default="entropy")
    given = parser.parse_args()
    games = [json.loads(line) for line in given.log.read_text(encoding="utf-8").splitlines()][: given.games]
    turns = len(games[0]["answers"]) + SPARE_TURNS
    doddle = Doddle(solver_type=given.solver)
    boards = (doddle(answer=game["answers"]) for game in games)
    report("doddle", [max(row.n for row in board.rows) for board in boards], turns)
    report("the log", [len(game["guesses"]) for game in games], turns)


if __name__ == "__main__":
    main()
