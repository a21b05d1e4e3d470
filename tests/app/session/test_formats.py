"""A session saved in each released format opens whole. Those files are never rewritten."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from app.cli import main
from app.session import ANIMALS, Never, Session, events
from app.session.migrations import FORMAT_VERSION
from patterns.collection import BoardLanguage
from tests.app.session.sitting import everything_in, play
from tests.pictures import looks_like

FORMATS = Path(__file__).parent / "formats"


def opened(version, folder):
    return Session.open(shutil.copy(FORMATS / f"{version}.laran", folder))


def version_of(path):
    with closing(sqlite3.connect(path)) as database:
        return database.execute("PRAGMA user_version").fetchone()[0]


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


@pytest.mark.parametrize(
    ("method", "layout", "count", "total", "best"),
    [
        ("bpcm", "repeat", 63, 3630, "546555355651"),
        ("iif", "half-drop", 63, 3415, "546555355251"),
        ("nn-iif", "square", 47, 2440, "546555355251"),
        ("random", "runner", 63, 3195, "546555155651"),
    ],
)
def test_format_1_with_other_methods_and_layouts(tmp_path, method, layout, count, total, best):
    session = opened(f"1-{method}-{layout}", tmp_path)
    assert (session.method_name, session.layout) == (method, layout)
    assert (len(session.ratings), sum(r.score for r in session.ratings)) == (count, total)
    assert session.design(session.best).code == best
    play(session, 1)
    assert Session.open(session.path).round_number == 9


def test_a_file_is_upgraded_only_when_it_is_first_changed(tmp_path):
    with opened(1, tmp_path) as session:
        before = everything_in(session)
    assert session.path.read_bytes() == (FORMATS / "1.laran").read_bytes()
    session = Session.open(session.path)
    session.redo()
    session.undo()
    assert version_of(session.path) == FORMAT_VERSION
    assert everything_in(Session.open(session.path)) == before


def test_format_1_is_mended_from_the_journal_that_a_kill_left_beside_it(tmp_path):
    writing, killed = opened(1, tmp_path).path, tmp_path / "killed.laran"
    with closing(sqlite3.connect(writing)) as database:
        # With so small a cache, changed pages reach the file before the commit.
        database.execute("PRAGMA cache_size = 1")
        database.execute("UPDATE motifs SET body = zeroblob(length(body))")
        shutil.copy(writing, killed)
        shutil.copy(f"{writing}-journal", f"{killed}-journal")
    assert killed.read_bytes() != (FORMATS / "1.laran").read_bytes()
    assert len(Session.open(killed).ratings) == 48


def test_format_2_opens_whole(tmp_path):
    session = opened(2, tmp_path)
    assert (session.title, session.layout, session.round_number) == ("春 stole", "18x7", 6)
    assert (session.finish.palette.dark, session.own_palette.dark) == ("#76201f", "#102030")
    assert session.kit.sizes == (8, 8, 8, 8, 9, 9, 9, 8, 8, 8, 8, 8, 9, 4, 3)
    assert session.starting_kit.sizes == (4,) * 12 + (9, 4, 3)
    assert len(session.ratings) == 48
    assert sum(r.score for r in session.ratings) == pytest.approx(2849.8854)
    assert [r.score for r in session.ratings if (r.round, r.position) == (1, 0)] == [3]
    assert (session.marks, session.locks) == ({(12, 1): True}, {13: 2})
    assert [len(pick.losers) for pick in session.history.picks] == [7, 1]
    assert session.history.inherited[12][0] == (-5.347, 3.826)
    assert isinstance(session.redoable, events.Rated)
    chosen = session.design(session.chosen)
    assert (chosen.code, chosen.motifs[5].name.zh) == ("0210p_s12010-821", "鲤鱼")
    assert sum(len(motif.shape.points) for motif in chosen.motifs) == 11627
    collection = session.collection
    assert (collection.client, collection.language) == ("博物馆", BoardLanguage.CHINESE)
    assert collection.items[1].size_mm == (300, 400)
    assert collection.items[1].piece == session.starred[1]


def test_format_3_opens_whole_and_exports_as_it_did(tmp_path):
    session = opened(3, tmp_path)
    preferred = [each.position for each in session.ratings if each.preferred]
    assert (len(session.ratings), preferred, session.scores[2].bounds) == (18, [2, 5], (0, 35))
    assert session.exclusions == (Never("composition", "patchwork"), ANIMALS)
    [favourite], [words] = session.starred, session.piece.edits.additions
    assert (favourite.design.code, favourite.layout.name) == ("563571160665-223-4220", "half-drop")
    assert (session.piece.design.code, words.wording.text) == (
        "250000237202-130+edits",
        "丹寨 Danzhai",
    )
    _scarf, cushion = session.collection.items
    assert (cushion.name, cushion.coordinate.text, cushion.back.piece) == (
        "Lobby",
        "ditsy-2",
        favourite,
    )
    assert session.collection.studio == "蓝坊"
    out = tmp_path / "a.png"
    assert main(["export", str(session.path), "--px", "400", "--flat", "-o", str(out)]) == 0
    assert looks_like(out, FORMATS / "3.png")
