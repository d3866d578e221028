"""The named cells that a review is written to. The sheet Review shows them through formulas."""

SUMMARY, SHARE = "ReviewSummary", "ReviewShare"
HEADLINE, TURNS, DETAILS = "ReviewHeadline", "ReviewTurns", "ReviewDetails"
ALL = (SUMMARY, SHARE, HEADLINE, TURNS, DETAILS)

HEADLINE_COLUMNS = ("Title", "Score", "Skill", "Luck", "Solver", "Boards")
TURN_COLUMNS = ("Guess", "Before", "After", "Best", "Cost", "Skill", "Luck")
# Marks are every board's, with a space after each. Board is the one whose colours the tiles take.
DETAIL_COLUMNS = (
    *("Marks", "Board", "Left", "Comment", "Words"),
    *("SolverGuess", "SolverMarks", "SolverBoard", "SolverLeft"),
)
WORDS_ROOM = 64  # the characters that surely fit a turn's line of words
