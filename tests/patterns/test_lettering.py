import subprocess
import sys

import numpy as np
import pytest
import shapely

from app.cli import main
from app.session import Session
from patterns.compose.cloth import compose
from patterns.design import Design
from patterns.edits import Kind, Wording
from patterns.errors import InputError
from patterns.export.order import Format, Order
from patterns.export.order import Kind as Paper
from patterns.export.size import Size
from patterns.export.warnings import warnings
from patterns.figures import figures_of
from patterns.finish import Finish
from patterns.lettering import EM, TextForm, lettering, logo, with_logo, with_text
from patterns.piece import Piece
from patterns.render import cloth_picture

pytestmark = pytest.mark.usefixtures("qapp")

TREE = Piece(Design.from_code("250000237202-100"))
PANDA = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
<circle cx="50" cy="50" r="40" fill="none" stroke="black" stroke-width="3"/>
<circle cx="35" cy="45" r="9"/><circle cx="65" cy="45" r="9"/></svg>"""


def area_of(motif):
    rings = [shapely.LinearRing(ring) for ring in motif.shape.rings]
    return shapely.build_area(shapely.multilinestrings(rings))


def counters(area):
    return int(shapely.get_num_interior_rings(shapely.get_parts(area)).sum())


@pytest.mark.parametrize("form", TextForm)
def test_words_stand_once_and_upright_in_every_form(form):
    [words] = [
        each
        for each in figures_of(with_text(TREE, Wording("丹寨 Danzhai", form=form)))
        if each.addition
    ]
    assert (words.kind, words.turn, words.mirrored, words.copies) == (Kind.LETTERING, 0, False, ())
    left, bottom, right, top = words.addition.motif.shape.bounds
    shape = {"line": right - left > 4 * (top - bottom), "column": top - bottom > 4 * (right - left)}
    assert shape.get(form, 0.9 < (right - left) / (top - bottom) < 4)


def test_an_island_in_a_counter_is_kept():
    area = area_of(lettering(Wording("回")))
    assert (len(shapely.get_parts(area)), counters(area)) == (2, 2)


@pytest.mark.parametrize("character", "寨藏")
def test_a_dense_character_keeps_its_counters_at_15_mm_though_the_wax_spreads(character):
    area, spread = area_of(lettering(Wording(character))), 0.1 * EM / 15
    assert counters(area.buffer(spread)) >= counters(area) > 0
    assert area.buffer(-2 * spread).buffer(2 * spread).area > 0.95 * area.area


def test_words_keep_off_the_creatures():
    lettered = with_text(TREE, Wording("丹寨 Danzhai"))
    *others, words = figures_of(lettered)
    plate = shapely.Polygon(words.outlines[0].rings[0])
    for creature in (each for each in others if each.module in ("bird", "fish")):
        assert not any(
            plate.intersects(shapely.Polygon(each.rings[0])) for each in creature.outlines
        )


def test_words_leave_the_hill_under_a_tree_whole():
    piece = Piece(Design.from_code("6652625p4647-100"))
    words = figures_of(with_text(piece, Wording("Indigo House")))[-1]
    hill_top, border_top = 0.7, 0.9
    assert not hill_top < words.centre[1] < border_top


def test_words_that_are_too_small_to_wax_get_the_warning():
    order = Order(Size(1000), Format.PDF, kind=Paper.WAX)
    assert warnings(with_text(TREE, Wording("藏"), size=0.06).design, order) == []
    for size in 0.005, 0.008:
        assert warnings(with_text(TREE, Wording("藏"), size=size).design, order) != []


@pytest.mark.parametrize(
    ("wording", "cause"),
    [
        (Wording(" \n"), "no words"),
        (Wording("\u200b"), "no words"),
        (Wording("蓝" * 101), "100 characters"),
        (Wording("a", font="No Such Font"), "not installed"),
        (Wording("a", form="spiral"), "spiral"),
        (Wording("a\U0010fffd"), "U\\+10FFFD"),
    ],
)
def test_words_that_cannot_be_drawn_get_a_message(wording, cause):
    with pytest.raises(InputError, match=cause):
        lettering(wording)


def test_a_logo_on_a_dark_cloth_is_not_its_own_negative(tmp_path):
    (tmp_path / "panda.svg").write_text(PANDA)
    piece = with_logo(TREE, logo(tmp_path / "panda.svg"), centre=(0.5, 0.5), size=0.415)
    grey = np.asarray(cloth_picture(compose(piece.design), Finish(flat=True), 200).convert("L"))
    eye, cheek = grey[95, 85], grey[120, 100]
    assert eye < 80 and cheek > 200


def test_a_program_with_no_window_letters_a_session_that_then_needs_no_font(tmp_path):
    program = (
        "from app.session import Session; s = Session.create('a.laran', seed=7);"
        "s.choose(s.current.genomes[0]); s.add_text('\\u4e39\\u5be8 <b>Danzhai')"
    )
    subprocess.run(
        [sys.executable, "-c", program.replace("a.laran", (tmp_path / "a.laran").as_posix())],
        check=True,
    )
    [added] = Session.open(tmp_path / "a.laran").piece.edits.additions
    assert np.array_equal(added.motif.shape.points, lettering(added.wording).shape.points)
    assert main(["export", str(tmp_path / "a.laran"), "-o", str(tmp_path / "a.svg")]) == 0
    assert "<text" not in (drawn := (tmp_path / "a.svg").read_text("utf-8")) and "<b>" not in drawn
