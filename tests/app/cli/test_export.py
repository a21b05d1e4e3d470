import os
import subprocess
import sys

import pytest
from PIL import Image

from app.cli import main
from app.session import Session

CODE = "021000012010"


def laran_export(*words):
    return main(["export", *map(str, words)])


def test_a_code_is_exported_with_no_display(tmp_path):
    environment = {**os.environ, "QT_QPA_PLATFORM": "xcb", "DISPLAY": ""}
    command = [sys.executable, "-m", "app", "export", CODE, "--px", "200", "-o", tmp_path / "a.png"]
    assert subprocess.run(command, env=environment).returncode == 0
    assert Image.open(tmp_path / "a.png").size == (200, 200)


def test_a_session_gives_its_top_rated_design(tmp_path):
    with Session.create(tmp_path / "s.laran", seed=3) as session:
        session.tell({0: 20, 4: 90})
        code = session.design(session.current.genomes[4]).code
    assert laran_export(tmp_path / "s.laran", "--px", 100, "-o", tmp_path / "a.png") == 0
    assert Image.open(tmp_path / "a.png").info["Title"] == code


@pytest.mark.parametrize(
    ("words", "cause"),
    [(["0210"], "12 characters"), ([CODE, "--px", 99_000], "32,000"), ([CODE], "--force")],
)
def test_a_mistake_is_one_line_and_changes_nothing(tmp_path, capsys, words, cause):
    (tmp_path / "a.png").write_bytes(b"earlier")
    assert laran_export(*words, "-o", tmp_path / "a.png") != 0
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
    assert (tmp_path / "a.png").read_bytes() == b"earlier"
