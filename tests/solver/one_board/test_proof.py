from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.solver.one_board.plain import games, plain_scores, trap_games, useful_guesses
from wordle_xl import Game, WordList, advise
from wordle_xl.game.position import MODES
from wordle_xl.solver.one_board import book, opener_search, proof
from wordle_xl.solver.one_board.native import load_kernel
from wordle_xl.solver.one_board.problem import Problem
from wordle_xl.solver.one_board.proof import prove_openers
from wordle_xl.solver.one_board.ranking import rank_guesses
from wordle_xl.solver.one_board.screen import SCREEN
from wordle_xl.solver.one_board.workspace import NO_LIMIT


@pytest.fixture(autouse=True)
def own_folders(tmp_path, monkeypatch):
    load_kernel(), load_kernel(kernel=SCREEN)
    monkeypatch.setenv("WORDLE_XL_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("WORDLE_XL_DATA", str(tmp_path / "data"))


def sampled_game(seed, answers, guesses, weights=(1,), **rules):
    """Real words, enough of them for several passes of the screen."""
    random, classic = Random(seed), WordList.load("classic")
    chosen = random.sample(classic.spell(classic.answers), answers)
    words = WordList(
        chosen, weights=random.choices(weights, k=answers), guesses=random.sample(classic.words, guesses)
    )
    return Game(words=words, **rules)


@pytest.mark.parametrize("mode", MODES)
def test_the_proof_equals_brute_force(mode, monkeypatch):
    monkeypatch.setattr(proof, "ROUNDS", (6, 4))  # so that even these buckets are screened
    monkeypatch.setattr(opener_search, "HEADS_FROM", 3)
    monkeypatch.setattr(opener_search, "OPENERS_PER_BATCH", 2)

    @settings(max_examples=40)
    @given(games() | trap_games(), st.sampled_from([1, 1, 3, 50]), st.integers(1, 3))
    def check(drawn, top, jobs):
        game = Game(words=drawn.words, mode=mode, turns=drawn.turns)
        truth = plain_scores(game, useful_guesses(game) or game.words.spell(game.candidates))
        found = prove_openers(game, top, jobs=jobs)
        assert [truth[word] for word in found.words] == sorted(truth.values())[:top]
        assert found.scores == {word: truth[word] for word in found.words}

    check()


@pytest.mark.parametrize("weights", [(1,), (1, 4, 20), range(1, 5000)], ids=["equal", "tiers", "any"])
@pytest.mark.parametrize("mode", MODES)
def test_the_proof_equals_the_ordinary_search_on_larger_lists(mode, weights):
    game = sampled_game(1, 250, 200, weights, mode=mode)
    found, searched = prove_openers(game, 5, jobs=2), rank_guesses(Problem(game), NO_LIMIT, 5)
    assert found.words[0] == searched.words[0]
    assert list(found.scores.values()) == list(searched.scores.values())


def test_equal_openers_come_in_the_same_order_on_any_number_of_threads():
    game = sampled_game(2, 30, 900)
    alone = prove_openers(game, 12)
    assert len(set(alone.scores.values())) < 6
    assert prove_openers(game, 12, jobs=3) == alone


def interrupted(game, stage):
    def progress(job, done, total):
        if job.startswith(stage):
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        prove_openers(game, 3, progress=progress)


def stages(game):
    """The result of a proof, and the stages in which it had work to do."""
    seen = set()
    return prove_openers(game, 3, progress=lambda job, *_: seen.add(job.split()[0])), seen


def test_an_interrupted_proof_goes_on_from_where_it_was(tmp_path):
    game = sampled_game(3, 400, 600, mode="hard")
    whole, all_stages = stages(game)
    assert all_stages == {"Finding", "Screening", "Searching"}
    interrupted(game, "Searching")
    resumed, stages_left = stages(game)
    assert resumed == whole and stages_left <= {"Searching"}
    assert not list((tmp_path / "cache").iterdir())


def test_a_damaged_checkpoint_or_that_of_another_game_is_not_used(tmp_path):
    game = sampled_game(3, 200, 300)
    whole = stages(game)
    interrupted(game.restarted(mode="hard"), "Finding")
    assert stages(game) == whole
    interrupted(game, "Finding")
    for path in (tmp_path / "cache").iterdir():
        path.write_bytes(path.read_bytes()[:-30])
    assert stages(game) == whole


def test_advice_opens_with_a_kept_proof_under_the_same_settings_only(monkeypatch):
    monkeypatch.setattr("wordle_xl.solver.strategies.best.WORK", {"quick": 1_000_000})
    game = sampled_game(4, 300, 100)
    assert not advise(game).proven
    found = prove_openers(game, 2)
    book.keep_proof(game, found)
    book.keep_proof(game, prove_openers(game, 1))
    advice = advise(game, top=4)
    assert advice.proven and advice.notes[0].startswith("Proven")
    assert [(each.word, each.expected) for each in advice.suggestions[:2]] == [
        (word, score.guesses / Problem(game).weight) for word, score in found.scores.items()
    ]
    assert len(advice.suggestions) == 4
    with_past = game.words.with_past(game.words.spell(game.candidates[:1]))
    for other in ({"mode": "hard"}, {"turns": 5}, {"words": with_past}):
        assert not advise(game.restarted(**other)).proven
