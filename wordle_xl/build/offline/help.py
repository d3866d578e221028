"""The sheet Help."""

from openpyxl import Workbook

from wordle_xl.build.offline.choice import CANDIDATES, PROBES, SAMPLE
from wordle_xl.build.pages import HEAD_ROW, TOPIC_WIDTHS, draw_topics, titled_sheet
from wordle_xl.notation.word_list import WordList
from wordle_xl.support.wording import counted

NOTE = (
    "This workbook solves with formulas alone. It has no macros and no links, and nothing is sent anywhere."
)
SECTIONS = {
    "Playing": {
        "Guesses and marks": "Type each guess on Play, a letter to a tile, and then its marks: 0 is grey, 1 "
        "yellow, 2 green. Tab goes to the next tile, and Enter after the last mark to the next row. You may "
        "play any word, and change an earlier row at any time.",
        "A new game": "Select the marks of a board and press Delete; do the same with the other boards and "
        "the letters. Or close the file without saving, and open it again.",
        "Puzzles": "1 is Wordle, 2 Dordle, 4 Quordle and 8 Octordle. Type each guess once, and its marks on "
        "every unsolved board. Boards and rows that are out of sight keep their entries.",
        "Mode": "In hard and strict mode the green box offers only words that the mode allows.",
        "The words left": "Play shows each board's likeliest words, and Candidates a longer list. Rare words "
        "show once nothing else fits, for one board at a time. Add any word that is missing on Words.",
        "Nothing changes": "Click Enable Editing if it is offered. Otherwise set Formulas > Calculation "
        "Options to Automatic in Excel, or tick Data > Calculate > AutoCalculate in Calc.",
    },
    "How the formulas work": {
        "To see them": "Right-click a sheet's tab and choose Unhide (Show Sheet in Calc). Cells are locked "
        "against accidents only, with no password. Setup holds the named cells that join the steps.",
        "1. Features": "A word has two features per letter, each with a number: its place (E stands third) "
        "and its copy (there is a second E). This is what keeps repeated letters exact.",
        "2. Clues": "Reads the tiles. Each feature of a guess gets a sign: -1 if the marks show that the "
        "answer has it, +1 if they show that it does not. Marks that no game can give are caught here.",
        "3. Facts": "Adds up the signs of each feature, board by board, with SUMIF.",
        "4. Sieve": "Lists every answer. A word fits a board if the signs of its features reach the lowest "
        "sum there is: it has all that it must, and nothing that it must not. A running count numbers the "
        "words that fit, so that MATCH can fetch the first, the second and so on.",
        "5. Boards": "Counts each board's words. If a board has one word left, that is the next guess.",
        "6. Tree": "On one board, the next guess comes from this sheet for as long as you start with one of "
        "its openers and follow its advice. It holds the results of the solver's search.",
        "7. Sample": f"Otherwise the words left on all boards are merged into one list, and up to "
        f"{SAMPLE} are taken from it evenly. A word's letter score is high if its features halve them.",
        "8. Finalists": f"The {CANDIDATES} candidates and {PROBES} other words with the best letter scores "
        "are marked against the whole sample. Words with equal marks share a bucket; the finalist with the "
        "smallest buckets and the best chance to win is the next guess.",
    },
}


def draw_help(book: Workbook, words: WordList) -> None:
    about = f"Its word list is {words.name}, with {counted(len(words.answers), 'possible answer')}."
    sheet = titled_sheet(book, "Help", f"{NOTE} {about}", TOPIC_WIDTHS)
    draw_topics(sheet, HEAD_ROW - 1, SECTIONS)
