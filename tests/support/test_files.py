import sys
from stat import S_IMODE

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


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX permissions")
@pytest.mark.parametrize("mode", [0o600, 0o640, 0o664])
def test_a_replaced_file_keeps_its_permissions_and_its_draft_is_private(tmp_path, mode):
    path = tmp_path / "log.txt"
    path.touch()
    path.chmod(mode)
    with replacing(path) as draft:
        assert S_IMODE(draft.stat().st_mode) == 0o600
    assert S_IMODE(path.stat().st_mode) == mode
