"""Regenerates workbook/: the ready-to-play offline workbook, and the README's screenshots.

From the top of a checkout: python -m scripts.make_workbook_folder [--no-pictures]

The pictures need LibreOffice Calc, python3-uno, Xvfb, xdotool and ImageMagick.
"""

import argparse
import tempfile
import time
from pathlib import Path

from harness.calc.screen import PROGRAMS, SETTLING, virtual_screen
from harness.calc.session import missing_programs
from wordle_xl import build_workbook, mark

FOLDER = Path(__file__).parents[1] / "workbook"
PICTURES = {  # the secret words, the guesses played, and the size of the screen
    "wordle.png": (["poker"], ["saint", "older"], (1090, 1060)),
    "quordle.png": (["ghost", "medal", "bunch", "fiery"], ["tarse", "filch", "ghost"], (1366, 768)),
}


def photograph(
    book: Path, picture: Path, secrets: list[str], guesses: list[str], size: tuple[int, int]
) -> None:
    """Enter the guesses with their marks in Calc, and save the screen."""
    with virtual_screen(*size) as screen, screen.open(book) as document:
        document["Puzzles"] = len(secrets)
        for guess in guesses:
            document["QuickEntry"] = " ".join([guess, *(mark(guess, secret) for secret in secrets)])
            document.run("WordleXL.Solve")
            secrets = [secret for secret in secrets if secret != guess]
        time.sleep(SETTLING)
        screen.photograph(picture)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--no-pictures", action="store_true", help="write only the offline workbook")
    pictures = {} if parser.parse_args().no_pictures else PICTURES
    if pictures and (missing := missing_programs(*PROGRAMS, "import")):
        parser.error(f"the pictures need {', '.join(missing)}")
    print(build_workbook(FOLDER / "wordle-offline.xlsx", offline=True, force=True))
    for name, game in pictures.items():
        with tempfile.TemporaryDirectory() as folder:
            photograph(build_workbook(folder, target="calc"), FOLDER / name, *game)
        print(FOLDER / name)


if __name__ == "__main__":
    main()
