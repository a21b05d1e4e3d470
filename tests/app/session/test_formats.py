"""A session saved in each released format opens whole. Those files are never rewritten."""

import shutil
from pathlib import Path

import pytest

from app.cli import main
from app.session import Session, events
from app.session.journal import FORMAT_VERSION

FORMATS = Path(__file__).parent / "formats"


def opened(version, folder):
    return Session.open(shutil.copy(FORMATS / f"{version}.laran", folder))


@pytest.mark.parametrize("version", range(1, FORMAT_VERSION + 1))
def test_every_format_carries_on_and_exports(version, tmp_path):
    session = opened(version, tmp_path)
    shown = session.ask()
    assert Session.open(session.path).current == shown
    assert main(["export", str(session.path), "--px", "64", "-o", str(tmp_path / "a.png")]) == 0


def test_format_1_opens_whole(tmp_path):
    session = opened(1, tmp_path)
    assert (session.method_name, session.seed, session.layout) == ("bpcm-plus", 7, "runner")
    assert (session.finish.palette.dark, session.finish.crackle) == ("#76201f", 0.25)
    assert [visit.parent for visit in session.visits] == [None, 0, 1, 0, 2, 4, 5]
    assert len(session.ratings) == 48
    assert sum(rating.score for rating in session.ratings) == pytest.approx(3130.3116)
    assert session.current.predictions[0] == pytest.approx((78.8276, 80.7956), abs=1e-4)
    assert [(r.confirmed, r.unsure) for r in session.scores.values()] == [(1, 0), (0, 1)]
    assert (session.marks, session.locks) == ({(4, 1): True, (9, 0): False}, {0: 1})
    assert isinstance(session.redoable, events.Rated)
    codes = [session.design(genome).code for genome in session.favourites]
    assert codes == ["57557_762665", "565573162665"]
    assert session.edits == (session.chosen,)
    chosen = session.design(session.chosen)
    assert chosen.motifs[5].name.zh == "鲤鱼"
    assert sum(len(motif.shape.points) for motif in chosen.motifs) == 22087
