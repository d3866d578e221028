"""Where the stored openers of Sequence come from.

Only one board shows, so an opener leads to few positions, and the value of the best reply is found in each.
"""

from collections.abc import Iterator, Sequence

import numpy as np

from scripts.boards.contenders import best_with_a_partner
from wordle_xl.analysis import autoplay
from wordle_xl.game import buckets
from wordle_xl.notation.game import Game
from wordle_xl.notation.word_list import WordList
from wordle_xl.solver.many_boards import value
from wordle_xl.solver.many_boards.lookahead import Prospect, best_first
from wordle_xl.solver.many_boards.sequence import SEQUENCE_VALUE_FILE, Breadth, SequencePosition
from wordle_xl.solver.turn import Turn
from wordle_xl.support.progress import Progress, silent

COMPARED = {4: 27, 8: 18, 2: 15, 16: 15}  # by the number of boards: the best so many of the comparison before
SECOND_TURN = Breadth(20, 150, 8000)


def search_openers(words: WordList, progress: Progress = silent) -> Iterator[tuple[int, dict[str, float]]]:
    """Each number of boards with its best openers, as `compare` gives them."""
    openers = best_with_a_partner(words)
    for boards, count in COMPARED.items():
        found = compare(Game(words=words, boards=boards, variant="sequence"), openers[:count], progress)
        openers = list(found)
        yield boards, found


def compare(start: Game, openers: Sequence[str], progress: Progress = silent) -> dict[str, float]:
    """The guesses that a game is expected to take after each opener, best first."""
    found: dict[str, Prospect] = {}
    for opener in openers:
        progress(f"{len(start.boards)} boards", len(found), len(openers))
        found[opener] = _prospect(start, opener)
    return {opener: found[opener].expected for opener in best_first(found)}


def _prospect(start: Game, opener: str) -> Prospect:
    """The mean over the opener's marks, but for the rare win at once, of the best second guess's prospect."""
    words, coefficients = start.words, value.fitted(SEQUENCE_VALUE_FILE)
    replies, weights = [], []
    for bucket in buckets.split(words, start.candidates, opener).values():
        if (answer := words.words[bucket[0]]) != opener:
            game = autoplay.reply(start, opener, [answer])
            position = SequencePosition(game, SECOND_TURN)
            guesses = [answer] if len(bucket) == 1 else position.shortlist(Turn(game, game.legal))[0]
            found = position.prospects(guesses, coefficients)
            replies.append(found[best_first(found)[0]][:2])
            weights.append(words.weights[bucket].sum())
    loss, expected = np.average(replies, axis=0, weights=weights).tolist()
    return Prospect(loss, 1 + expected)
