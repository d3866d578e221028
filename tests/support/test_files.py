import pytest

from wordle_xl import WordleError
from wordle_xl.support.files import replacing


def test_a_file_is_replaced_whole_or_not_at_all(tmp_path):
    path = tmp_path / "log.txt"
    with replacing(path) as draft:
        draft.write_text("old")
    with pytest.raises(KeyboardInterrupt), replacing(path) as draft:
        draft.write_text("half")
        raise KeyboardInterrupt
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("log.txt", "old")]


def test_a_missing_folder_is_named(tmp_path):
    with (
        pytest.raises(WordleError, match=r"Cannot write .*nowhere"),
        replacing(tmp_path / "nowhere" / "log.txt"),
    ):
        pass


def test_a_link_stays_a_link_and_a_folder_is_refused(tmp_path):
    link = tmp_path / "link.txt"
    link.symlink_to(tmp_path / "log.txt")
    with replacing(link) as draft:
        draft.write_text("new")
    assert link.is_symlink() and (tmp_path / "log.txt").read_text() == "new"
    with pytest.raises(WordleError, match="not an ordinary file"), replacing(tmp_path):
        pass
