import pytest

from patterns.system.presence import exists, is_file, is_folder
from tests.platforms import posix_only

QUESTIONS = (exists, is_file, is_folder)


def test_files_folders_and_nothing_are_told_apart(tmp_path):
    (file := tmp_path / "empty").touch()
    paths = (file, tmp_path, tmp_path / "missing", file / "inside")
    assert [[ask(path) for ask in QUESTIONS] for path in paths] == [
        [True, True, False],
        [True, False, True],
        [False, False, False],
        [False, False, False],
    ]


@posix_only
@pytest.mark.parametrize("ask", QUESTIONS)
def test_what_cannot_be_reached_is_not_called_missing(ask, tmp_path):
    (loop := tmp_path / "loop").symlink_to("loop")
    for path in (loop, tmp_path / ("a" * 300)):
        with pytest.raises(OSError):
            ask(path)
