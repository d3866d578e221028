"""How the time to read a word list grows with its size, and how soon bad JSON is refused.

python -m benchmarks.reading
"""

import json
import random
import string
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import openpyxl

from wordle_xl import WordleError, WordList

SIZES = (5_000, 50_000)
REPEATS = 5
TEXTS: dict[str, Callable[[list[str]], str]] = {
    "lines.txt": "\n".join,
    "one-line.txt": ", ".join,
    "weights.csv": lambda words: "\n".join(["Word,Count", *(f"{w},{n + 1}" for n, w in enumerate(words))]),
    "array.json": json.dumps,
    "records.json": lambda words: json.dumps([{"id": n, "word": word} for n, word in enumerate(words)]),
}
BAD_JSON = {
    "20 MB": json.dumps(["crane"] * 2_200_000),
    "a million entries": json.dumps(["crane"] * 1_000_000),
    "a million levels": "[" * 1_000_000,
}


def seconds_to_load(path: Path, size: int) -> float:
    """The mean of as many loads as make up the largest list, so that noise touches every size alike."""
    loads, start = max(SIZES) // size, time.process_time()
    for _ in range(loads):
        WordList.load(path)
    return (time.process_time() - start) / loads


def saved(words: list[str], name: str, folder: Path) -> Path:
    path = folder / f"{len(words)}-{name}"
    if name in TEXTS:
        path.write_text(TEXTS[name](words), encoding="utf-8")
    else:
        book = openpyxl.Workbook()
        for word in words:
            book.worksheets[0].append([word])
        book.save(path)
    return path


def main(folder: Path) -> None:
    chance = random.Random(0)
    words = ["".join(chance.choices(string.ascii_lowercase, k=7)) for _ in range(max(SIZES))]
    print(f"| File | {SIZES[0]:,} words | {SIZES[1]:,} words | Ratio |\n|---|--:|--:|--:|")
    for name in [*TEXTS, "sheet.xlsx"]:
        paths = [saved(words[:size], name, folder) for size in SIZES]
        rounds = [list(map(seconds_to_load, paths, SIZES)) for _ in range(REPEATS)]
        small, large = map(min, zip(*rounds, strict=True))
        print(f"| {name} | {small:.3f} s | {large:.3f} s | {large / small:.1f} |")
    for kind, text in BAD_JSON.items():
        (folder / "bad.json").write_text(text, encoding="utf-8")
        start = time.process_time()
        try:
            WordList.load(folder / "bad.json")
        except WordleError as error:
            print(f"JSON of {kind}, {time.process_time() - start:.2f} s: {error}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
