import pytest

GREEDY = ("--strategy", "entropy", "--words", "classic", "--opener", "slate")


def test_one_answer_per_board(cli):
    report = cli.json("play", "CRANE", "moist", *GREEDY)
    assert report["solved"] and report["guesses"][0] == "slate"
    assert {"crane", "moist"} <= set(report["guesses"])
    assert report["marks"][0] == ["00202", "10010"]


def test_a_lost_game_says_so(cli):
    assert "Lost: it took" in cli.text("play", "mummy", "--turns", 1, *GREEDY)
    assert cli.json("play", "mummy", "--turns", 1, *GREEDY)["solved"] is False


def test_an_answer_outside_the_list(cli):
    assert "GUANO is not an answer" in cli.refusal("play", "guano", *GREEDY)


@pytest.mark.parametrize("variant", ["sequence", "rescue", "extreme", "chill"])
def test_every_variant_is_played_to_its_end(cli, variant):
    answers = ["crane", "moist", "pluck", "fjord"]
    game = cli.json("play", *answers, "--variant", variant, "--strategy", "entropy")
    assert set(answers) <= set(game["guesses"])


def test_the_games_own_answer_is_not_past_for_it(cli, tmp_path):
    (tmp_path / "own.txt").write_text("hoist\nfoist\n")
    (tmp_path / "other.txt").write_text("foist\n")
    games = [
        cli.json("play", "hoist", "--opener", "moist", "--past", tmp_path / name)
        for name in ("own.txt", "other.txt")
    ]
    assert games[0]["guesses"] == games[1]["guesses"] == ["moist", "hoist"]
