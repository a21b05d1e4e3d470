"""Edits by hand in a session: its file, its versions, its search and its exports."""

import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from app.cli import main
from app.session import Session, SessionFileError
from patterns import editing
from patterns.collection import Collection, Item
from patterns.edits import Kind, Wording
from patterns.errors import InputError
from tests.app.session.test_formats import FORMATS
from tests.patterns.test_editing import SQUARE_O


@pytest.fixture
def chosen(tmp_path):
    session = Session.create(tmp_path / "cloth.laran", seed=7)
    session.choose(session.current.genomes[0])
    return session


def lettered(piece):
    return editing.add(piece, SQUARE_O, Kind.LETTERING, size=0.1, wording=Wording("丹寨", "A font"))


def exported(session, target, *options):
    assert main(["export", str(session.path), "-o", str(target), "--force", *options]) == 0
    return target


def pixels(path):
    with Image.open(path) as picture:
        return np.asarray(picture.convert("L"), int)


def test_there_is_nothing_to_edit_before_a_rating_or_a_choice():
    with pytest.raises(InputError, match="no design to edit"):
        Session.create(None, seed=1).figures()


def test_an_edit_is_saved_at_once_and_can_be_undone(chosen):
    plain, bird = chosen.piece, chosen.figures()[0]
    chosen.edit(bird.id, centre=(0.3, 0.6), scale=1.4, turn=20)
    chosen.revise(chosen.piece, lettered(chosen.piece))
    again = Session.open(chosen.path)
    assert again.piece == chosen.piece != plain
    assert again.figures()[0].centre == pytest.approx((0.3, 0.6))
    assert again.figures()[-1].addition.wording.text == "丹寨"
    again.undo()
    again.undo()
    assert again.piece == plain


def test_the_search_neither_sees_edits_nor_alters_them(chosen):
    other = Session.create(None, seed=7)
    other.choose(other.current.genomes[0])
    chosen.add_figure("fish-7")
    edited = chosen.piece
    for session in chosen, other:
        session.tell({0: 90, 1: 20})
    assert chosen.ask() == other.ask()
    assert chosen.piece == edited
    options = [chosen.best, chosen.current.genomes[-1]]
    chosen.pick(options, 1)
    assert (chosen.best, chosen.piece.edits) == (options[1], edited.edits)


def test_a_long_run_of_edits_is_small_and_makes_one_version(chosen):
    plain, size = chosen.piece, chosen.path.stat().st_size
    for step in range(40):
        figure = chosen.figures()[0]
        chosen.duplicate(figure.id) if step % 2 else chosen.edit(figure.id, turn=step + 1)
    assert chosen.path.stat().st_size - size < 40 * 500
    assert chosen.versions() == [plain]
    edited = chosen.piece
    chosen.revise(edited, plain)
    assert chosen.versions() == [edited]


def test_a_favourite_and_a_product_keep_their_own_lettering(chosen):
    tote = lettered(replace(chosen.piece, layout=Item("tote").product.layout))
    chosen.set_collection(Collection(items=(Item("tote", piece=tote),)))
    chosen.star(tote)
    again = Session.open(chosen.path)
    for kept in *again.starred, again.collection.items[0].piece:
        assert (kept.layout, kept.edits.digest) == (tote.layout, tote.edits.digest)
    assert again.is_starred(tote)
    assert not again.piece.edits


@pytest.mark.parametrize(
    "statement",
    [
        """UPDATE events SET body = replace(body, '"scale":1.4', '"scale":1e9')""",
        """UPDATE events SET body = replace(body, '"size":0.1', '"size":-1')""",
        """UPDATE events SET body = replace(body, '"motif":"text-o"', '"motif":"border-1"')""",
        "DELETE FROM motifs WHERE key = 'text-o'",
    ],
)
def test_damaged_edits_are_refused_on_reading(chosen, statement):
    chosen.edit(chosen.figures()[0].id, scale=1.4)
    chosen.revise(chosen.piece, lettered(chosen.piece))
    chosen.close()
    with closing(sqlite3.connect(chosen.path)) as database, database:
        database.execute(statement)
    with pytest.raises(SessionFileError, match="damaged"):
        Session.open(chosen.path)


def test_a_vector_file_has_the_edits_in_layers(chosen, tmp_path):
    chosen.add_figure("bird-2")
    chosen.revise(chosen.piece, lettered(chosen.piece))
    svg = exported(chosen, tmp_path / "cloth.svg").read_text(encoding="utf-8")
    assert 'id="added"' in svg and 'id="lettering"' in svg and "+edits</title>" in svg


def test_print_files_of_other_edits_are_moved_aside(chosen, tmp_path):
    chosen.set_collection(Collection(items=(Item("coaster"),)))
    folder = tmp_path / "shop"
    for width in 0.6, 1.5:
        chosen.set_border(width)
        options = "-o", str(folder), "--palettes=indigo", "--dpi=30", "--force"
        assert main(["collection", str(chosen.path), *options]) == 0
    [new], [old] = folder.glob("*coaster*"), folder.glob("earlier/*coaster*")
    assert new.name.startswith(chosen.piece.design.file_stem) and old.name != new.name


def test_a_saved_edited_piece_keeps_its_picture(tmp_path):
    """Neither file is ever rewritten. They hold a figure of each kind, and a narrowed border."""
    session = Session.open(shutil.copy(FORMATS / "3-edited.laran", tmp_path))
    now = pixels(exported(session, tmp_path / "now.png", "--px=500", "--flat"))
    assert (abs(now - pixels(FORMATS / "3-edited.png")) > 64).mean() < 0.0005
