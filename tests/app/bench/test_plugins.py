import re
import sys
from pathlib import Path

import pytest

from app.cli import main
from tests.app.spreadsheets import rows_of

PAGE = Path(__file__).parents[3] / "docs" / "own-methods.md"
FAULTY = """
from surrogate.methods.baselines import Iif
from surrogate.methods.base import BaseMethod
class Namesake(Iif): pass
class Nameless(BaseMethod):
    def propose(self, history, request): pass
"""


def example(language):
    return re.search(f"```{language}\n(.*?)```", PAGE.read_text("utf-8"), re.DOTALL)[1]


@pytest.fixture
def own_folder(tmp_path, monkeypatch):
    """Laran is run in a folder that has the example of the docs."""
    (tmp_path / "mine.py").write_text(example("python"))
    (tmp_path / "faulty.py").write_text(FAULTY)
    (tmp_path / "broken.py").write_text("def")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield tmp_path
    for name in "mine", "faulty":
        sys.modules.pop(name, None)


def test_the_example_of_the_docs_runs_in_several_processes(own_folder):
    assert main(example("sh").splitlines()[0].split()[1:]) == 0
    rows = rows_of((own_folder / "results" / "sittings.csv").read_bytes())
    assert [(row["rater"], row["method"]) for row in rows[::2]] == [
        ("mine:Steady", "climber"),
        ("mine:Steady", "iif"),
    ]
    assert "True" in [row["success"] for row in rows[:2]]


@pytest.mark.parametrize(
    ("option", "cause"),
    [
        ("--methods absent:Thing", "No module named 'absent'"),
        ("--methods mine:Absent", "Absent"),
        ("--methods broken:Thing", "syntax"),
        ("--methods mine:np", "not a class"),
        ("--methods mine:Steady", "not a method"),
        ("--methods faulty:Namesake", "its own name"),
        ("--methods faulty:Nameless", "settings_type"),
        ("--raters mine:Climber", "not a rater"),
        ("--raters mine:Steady --marks", "--marks"),
    ],
)
def test_what_cannot_be_used_is_named_before_any_work(own_folder, option, cause, capsys):
    assert main(["bench", "-o", "out", *option.split()]) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert cause in line
    assert not (own_folder / "out").exists()
