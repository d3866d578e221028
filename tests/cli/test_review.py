import openpyxl

from wordle_xl.build import drawing
from wordle_xl.build.layout import Layout
from wordle_xl.build.play import draw_play

ROWS = ("tarse=01100", "moral=02110", "roach=22222")
SHARED = "Wordle 3/6\n\n⬜🟨🟨⬜⬜\n⬜🟩🟨🟨⬜\n🟩🟩🟩🟩🟩"


def test_typed_rows_and_share_text_give_the_same_review(cli, tmp_path):
    (tmp_path / "words.txt").write_text("tarse moral roach coach poach robin", encoding="utf-8")
    words = ("--words", tmp_path / "words.txt")
    report = cli.json("review", *ROWS, *words)
    assert report == cli.json("review", "-", *words, stdin=f"{SHARED}\ntarse moral roach")
    assert [(turn["before"], turn["after"]) for turn in report["turns"]] == [(6, 1), (1, 1), (1, 0)]
    assert report["solved"] and report["share"] == SHARED
    text = cli.text("review", *ROWS, *words)
    assert "MORAL 1 1 ROACH 1.000 0 -" in " ".join(text.split()) and text.endswith(SHARED + "\n")


def test_a_guess_without_marks_is_nothing_to_review(cli):
    assert "nothing to review" in cli.refusal("review", "tarse")


def test_a_saved_workbook(cli, tmp_path):
    book = openpyxl.Workbook()
    draw_play(book, Layout(5, live=False), alphabet="", instructions=[""] * 3)
    rows = [row.split("=") for row in ROWS]
    tiles = {
        "LetterTiles": [list(guess) for guess, _ in rows],
        "MarkTiles_1": [list(marks) for _, marks in rows],
    }
    drawing.fill(book, tiles)
    book.save(tmp_path / "game.xlsx")
    saved, typed = (cli.json("review", *game, "--words=classic") for game in ([tmp_path / "game.xlsx"], ROWS))
    assert saved == typed
