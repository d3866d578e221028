"""A search with no bounds and no tricks, and small random games to hold the fast one against it."""

from collections import Counter, defaultdict
from functools import cache
from random import Random

from hypothesis import strategies as st

from wordle_xl import Game, WordList, mark
from wordle_xl.solver.one_board.problem import Score

marked = cache(mark)


def allows(mode, guess, marks, word):
    if mode == "strict":
        return marked(guess, word) == marks
    greens_stay = all(word[i] == guess[i] for i, digit in enumerate(marks) if digit == "2")
    revealed = Counter(letter for letter, digit in zip(guess, marks, strict=True) if digit != "0")
    return mode == "normal" or (greens_stay and revealed <= Counter(word))


def plain_scores(game, guesses):
    """The true Score of each guess."""
    weights = dict(zip(game.words.words, game.words.weights.tolist(), strict=True))

    def buckets_of(guess, answers):
        buckets = defaultdict(list)
        for answer in answers:
            buckets[marked(guess, answer)].append(answer)
        return buckets

    @cache
    def still_legal(legal, guess, marks):
        return tuple(word for word in legal if allows(game.mode, guess, marks, word))

    def score(guess, answers, legal, turns):
        lost, total = 0, sum(weights[answer] for answer in answers)
        for marks, bucket in buckets_of(guess, answers).items():
            if bucket != [guess]:
                rest = least(tuple(bucket), still_legal(legal, guess, marks), max(turns - 1, 0))
                lost += sum(weights[answer] for answer in bucket) if turns == 1 else rest.lost
                total += rest.guesses
        return Score(lost, total)

    @cache
    def least(answers, legal, turns):
        useful = (guess for guess in legal if guess in answers or len(buckets_of(guess, answers)) > 1)
        return min(score(guess, answers, legal, turns) for guess in useful)

    answers, legal = game.words.spell(game.candidates), tuple(game.words.spell(game.legal))
    return {guess: score(guess, answers, legal, game.turns_left) for guess in guesses}


def useful_guesses(game):
    """The legal guesses that tell some candidates apart."""
    answers = game.words.spell(game.candidates)
    return [guess for guess in game.words.spell(game.legal) if len({marked(guess, a) for a in answers}) > 1]


@st.composite
def trap_games(draw):
    """Families of words that differ in one place, with few turns and few guesses that tell them apart."""
    random = Random(draw(st.integers(0, 2**32)))
    letters = "abcdefghij"
    stems = random.sample(["_ab", "_ac", "_bb", "a_b", "ab_"], 2)
    answers = sorted({stem.replace("_", odd) for stem in stems for odd in random.sample(letters, 5)})
    guesses = ["".join(random.choices("ab" + letters, k=3)) for _ in range(random.randint(0, 8))]
    words = WordList(answers, weights=random.choices([1, 4, 20], k=len(answers)), guesses=guesses)
    return Game(words=words, mode=random.choice(["hard", "strict"]), turns=random.randint(3, 5))


@st.composite
def games(draw, most_answers=14, most_guesses=12):
    """Words a few letters apart make deep trees, lost games and modes that matter."""
    random = Random(draw(st.integers(0, 2**32)))
    length, letters = random.choice([3, 3, 4, 6]), "abcñöfghij"[: random.randint(3, 10)]
    stem, drift = random.choices(letters, k=length), random.choice([0.3, 0.6, 1])

    def some_words(count, drift):
        return sorted(
            {
                "".join(random.choice(letters) if random.random() < drift else letter for letter in stem)
                for _ in range(count)
            }
        )

    answers = some_words(random.randint(4, most_answers), drift)
    weights = random.choices(random.choice([[1], [1, 4, 20], range(1, 3000)]), k=len(answers))
    words = WordList(answers, weights=weights, guesses=some_words(random.randint(0, most_guesses), 0.8))
    game = Game(
        words=words, mode=random.choice(["normal", "hard", "strict"]), turns=random.choice([1, 2, 3, 4, 6])
    )
    guess, answer = random.choice(words.words), random.choice(answers)
    return game.play(guess, mark(guess, answer)) if guess != answer and random.random() < 0.3 else game
