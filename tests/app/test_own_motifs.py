import shutil
from pathlib import Path

import pytest

from app.cli import main
from app.own_motifs import OwnMotif, add_own_motifs, own_motifs
from app.session import Session
from patterns.kit import Kit
from patterns.modules import MODULES
from tests.patterns.export.ordering import text_of
from tests.patterns.importing.samples import fish_motif

BIRD, FISH = MODULES[4:6]


def fish(module=FISH, name="carp"):
    return OwnMotif(module, fish_motif()).named(name)


def test_adding_a_drawing_again_renames_it():
    add_own_motifs([fish()])
    add_own_motifs([fish(name=" koi\n\x1b鲤\u3000鱼 ")])
    assert [own.name for own in own_motifs()] == ["koi 鲤 鱼"]


def test_a_failed_write_leaves_the_library_as_it_was(home):
    (home / "motifs").mkdir()
    (home / "motifs" / FISH.name).write_text("in the way")
    with pytest.raises(OSError):
        add_own_motifs([fish(BIRD), fish(FISH)])
    assert own_motifs() == []


def test_a_damaged_file_does_not_hide_the_others():
    add_own_motifs([fish(BIRD), fish(FISH)])
    fish(BIRD).path.write_bytes(b"damaged")
    assert [own.module for own in own_motifs()] == [FISH]


def test_the_library_is_read_once_and_yet_follows_its_files(monkeypatch):
    add_own_motifs([fish(BIRD), fish(FISH)])
    before = own_motifs()
    with monkeypatch.context() as patched:
        patched.delattr(Path, "read_bytes")
        assert own_motifs() == before
    add_own_motifs([fish(BIRD, "koi")])
    fish(FISH).path.unlink()
    assert [own.name for own in own_motifs()] == ["koi"]


def test_a_session_exports_the_same_without_the_library_and_stays_vector(home, tmp_path):
    add_own_motifs([fish()])
    (own,), path = own_motifs(), tmp_path / "scarf.laran"
    kit = Kit(((own.motif.key,),) * len(MODULES))
    with Session.create(path, "bpcm", 1, kit=kit, own_motifs=[own.motif]) as session:
        session.tell({0: 80})

    def exported(name, *size):
        assert main(["export", str(path), "-o", str(tmp_path / name), *size]) == 0
        return (tmp_path / name).read_bytes()

    before = exported("before.png", "--px", "300", "--flat")
    shutil.rmtree(home / "motifs")
    assert exported("after.png", "--px", "300", "--flat") == before
    svg, pdf = exported("cloth.svg"), exported("cloth.pdf")
    assert b"<path" in svg
    assert b"<image" not in svg
    assert pdf.startswith(b"%PDF")
    assert b"/Subtype /Image" not in pdf


def test_a_session_shows_and_then_keeps_a_drawings_new_name(tmp_path):
    def name_in_the_file():
        with Session.open(tmp_path / "a.laran") as reopened:
            return reopened.motif(key).name.en

    add_own_motifs([fish()])
    key, choices = fish().motif.key, list(Kit.drawn(1).choices)
    choices[MODULES.index(FISH)] = (key,)
    with Session.create(
        tmp_path / "a.laran", "bpcm", seed=1, kit=Kit(tuple(choices)), own_motifs=[fish().motif]
    ) as session:
        add_own_motifs([fish(name="koi")])
        design = session.design(session.current.genomes[0])
        assert design.motifs[MODULES.index(FISH)].name.en == name_in_the_file() == "koi"
        assert session.design(session.current.genomes[0]) == design
        session.tell({0: 50})
    assert main(["motif", "remove", "koi"]) == 0
    assert name_in_the_file() == "koi"


def test_the_board_the_sheet_and_an_svg_give_a_drawings_new_name(qapp, tmp_path):
    own, choices = fish(MODULES[0]), list(Kit.drawn(1).choices)
    add_own_motifs([own])
    choices[0], path = (own.motif.key,), tmp_path / "a.laran"
    with Session.create(
        path, "bpcm", seed=1, kit=Kit(tuple(choices)), own_motifs=[own.motif]
    ) as session:
        session.tell({0: 50})
    add_own_motifs([own.named("koi")])
    small = "--products", "coaster", "--format", "svg"
    assert main(["collection", str(path), "-o", str(tmp_path), *small]) == 0
    assert main(["export", str(path), "-o", str(tmp_path / "s.pdf"), "--kind", "sheet"]) == 0
    svg = next(tmp_path.glob("*.svg")).read_text("utf-8")
    for text in text_of(tmp_path / "board.pdf"), text_of(tmp_path / "s.pdf"), svg:
        assert "koi" in text and "carp" not in text
