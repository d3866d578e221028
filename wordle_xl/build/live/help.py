"""The sheet Help."""

from dataclasses import replace

from openpyxl import Workbook

from wordle_xl.build import styles
from wordle_xl.build.drawing import put, set_height
from wordle_xl.build.hosts.host import Host
from wordle_xl.build.live.buttons import draw_button
from wordle_xl.build.pages import HEAD_ROW, TOPIC_WIDTHS, draw_topics, titled_sheet
from wordle_xl.solver import strategies
from wordle_xl.workbook.area import Area

SECTIONS = {
    "Playing": {
        "Marks": "0 is grey, 1 yellow, 2 green. Double-click a tile to cycle its colour; the first "
        "double-click in a row makes the others grey. A solved board needs no more marks.",
        "Solve": "Puts its word in the next row. A word that you typed there stays, and is scored beside the "
        "best. After changing or clearing an earlier row, just press it again. Shortcut: Ctrl+Shift+G.",
        "Quick entry": "Type a guess and a group of marks per unsolved board, then Enter: crane 01020 00100. "
        "Marks alone are for the word that is waiting. G, Y and B, or coloured squares, work too.",
        "New game, Undo": "New game empties the tiles, and Undo brings that game back.",
        "Autoplay": "Plays to the end against the words in Autoplay's secrets, one per board, or against "
        "random ones if that is blank. Undo brings back what was on the tiles.",
        "Review": "Grades each turn of the game for skill and luck, and makes the grid to share.",
    },
    "Settings": {
        "Puzzles": "1 is Wordle, 2 Dordle, 4 Quordle and 8 Octordle. Boards and rows that are out of sight "
        "keep their entries.",
        "Game": "In Absurdle the host dodges your guesses. Each Solve lets it mark the waiting word, unless "
        "you have typed marks, and looks for the shortest sure win.",
        "Mode": "hard is the game's own hard mode: greens stay, and revealed letters are used again. strict "
        "allows only words that could be the answer.",
        "Word list": "nyt has every accepted word, weighted as likely, plausible or rare. classic has the "
        "2,309 answers of 2022, original the first 2,315, and all every accepted word, equally likely.",
        "Effort": "deep lets the strategy best search for longer before it settles for an unproven word.",
        "Opener": "best; random, for one of the best 5%; a word of yours; or several, such as cones, trial.",
    },
    "Suggestions": {
        "Bits, Worst": "How much a guess tells you on average, and the most words that it could leave.",
        "Could win": "The chance that the guess is an answer.",
        "Guesses to go": "The average number of guesses still needed, this one included.",
        "Proven": "No other guess needs fewer on average while still surely winning in time. This holds "
        "for the likely and plausible words; rare words count only once none of those fits.",
    },
}


def draw_help(book: Workbook, host: Host) -> None:
    sheet = titled_sheet(
        book, "Help", "The buttons run Python on this computer; nothing is sent anywhere.", TOPIC_WIDTHS
    )
    trouble = {
        "Buttons do nothing": host.enable_macros,
        "Python did not answer": "In a terminal, run: wordle-xl doctor THIS_FILE. If Python has moved, run: "
        "wordle-xl build --from THIS_FILE NEW_FILE, which keeps your game, settings and words.",
    }
    draw_button(sheet, Area(HEAD_ROW, 2), "Self-test", "SelfTest")
    about = "Plays known games through the macros, Python and the tiles, then puts your game back."
    put(sheet, Area(HEAD_ROW, 3), about, replace(styles.NOTE, indent=1))
    set_height(sheet, HEAD_ROW, 34)
    draw_topics(sheet, HEAD_ROW + 1, {"Trouble": trouble, **SECTIONS, "Strategies": strategies.summaries()})
