"""Made-up posts, in the layouts that people use."""

from wordle_xl import mark

TITLE = "Wordle 1,592 3/6"
GRID = "⬛⬛⬛⬛⬛\n🟨⬛🟨🟨⬛\n🟩🟩🟩🟩🟩"
SHARE = f"{TITLE}\n\n{GRID}"
GUESSES = "crane sloth moist"


def beside(layout):
    """GRID with each row in this layout, which may use its marks, word, turn and the words left."""
    rows = zip(GRID.split(), GUESSES.upper().split(), (1, 2, 3), ("1,787", 35, 1), strict=True)
    return "\n".join(layout.format(marks=m, word=w, turn=t, left=n) for m, w, t, n in rows)


def recoloured(grey, yellow, green):
    return GRID.translate(str.maketrans({"⬛": grey, "🟨": yellow, "🟩": green}))


def grid_of(guesses, answers, abreast=2):
    """The boards as Quordle shares them: white is grey, and black pads a solved board."""

    def group(turn, answer):
        marks = mark(guesses[turn], answer).translate(str.maketrans("012", "⬜🟨🟩"))
        return "⬛" * 5 if answer in guesses[:turn] else marks

    def block(answers):
        turns = [turn for turn in range(len(guesses)) if not set(answers) <= set(guesses[:turn])]
        return "\n".join(" ".join(group(turn, answer) for answer in answers) for turn in turns)

    return "\n\n".join(block(answers[start : start + abreast]) for start in range(0, len(answers), abreast))
