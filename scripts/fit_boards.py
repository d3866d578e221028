"""Make what `best` stores for several boards, from the solver's own games.

python -m scripts.fit_boards        the fitted value, then the openers of nyt and classic
python -m scripts.fit_boards nyt    only the openers of that list
"""

import json
import sys
from pathlib import Path

from scripts.boards import opener_search, training
from wordle_xl import WordList
from wordle_xl.cli import output
from wordle_xl.solver.many_boards import stored_openers, value
from wordle_xl.support import files

SERVES = {"nyt": ["nyt"], "classic": ["classic", "original"]}  # those two differ by six words


def store_value() -> None:
    coefficients = training.train(training.GAMES).tolist()
    rows = ",\n".join(f" {json.dumps([round(number, 6) for number in row])}" for row in coefficients)
    write(value.VALUE_FILE, f"[\n{rows}\n]\n")


def store_openers(name: str) -> None:
    pages = {}
    with output.progress_bars() as progress:
        for boards, found in opener_search.search_openers(WordList.load(name), progress):
            pages[str(boards)] = {word: round(expected, 3) for word, expected in found.items()}
            print(name, boards, *list(pages[str(boards)].items())[:5], flush=True)
    book = json.loads(stored_openers.OPENERS_FILE.read_bytes())
    book |= {WordList.load(served).fingerprint: pages for served in SERVES[name]}
    current = [WordList.load(served).fingerprint for group in SERVES.values() for served in group]
    write(
        stored_openers.OPENERS_FILE,
        json.dumps({key: book[key] for key in current if key in book}, indent=1) + "\n",
    )


def write(path: Path, text: str) -> None:
    with files.replacing(path) as draft:
        draft.write_text(text, encoding="utf-8", newline="\n")


def main(names: list[str]) -> None:
    if not names:
        store_value()
    for name in names or SERVES:
        store_openers(name)


if __name__ == "__main__":
    main(sys.argv[1:])
