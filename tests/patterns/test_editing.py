"""Edits by hand: what moves, what stays, and what carries over."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest

from patterns import editing
from patterns.compose.cloth import compose
from patterns.design import Design
from patterns.edits import UNEDITED, Kind
from patterns.errors import InputError
from patterns.figures import figure_at, figure_named, figures_of
from patterns.genes import GENES
from patterns.geometry.placed import Ink
from patterns.geometry.shape import Shape
from patterns.layouts import layout_named
from patterns.library import built_in_motif, usual_keys
from patterns.modules import Role
from patterns.motif import Motif, decode_motif, encode_motif
from patterns.piece import Piece
from patterns.products import PRODUCTS
from patterns.system.language import Bilingual
from tests.patterns.cloths import layer_of, sampled

MEDALLION, TREE, HALVES = "226723234242-001", "250000217202-101", "250000217202-221"
NAME = Bilingual("O", "O")
SQUARE_O = decode_motif(
    encode_motif(
        Motif("text-o", Role.FIGURE, NAME, NAME, Shape.frame(25, 50), Shape.box(-60, -60, 60, 60))
    )
)


def piece_of(code, layout="square"):
    return Piece(Design.from_code(code), layout_named(layout))


def first(piece, what):
    return next(each for each in figures_of(piece) if what in (each.module, each.kind))


def drawn(piece):
    return compose(piece.design, piece.layout)


def inks(piece, left=0, top=0, right=1, bottom=1, count=200):
    """The topmost inks in a box, which is in shares of the cloth. Rows run upwards."""
    width, height = piece.layout.size
    xs = (np.linspace(left, right, count) - 0.5) * width
    ys = (0.5 - np.linspace(bottom, top, count)) * height
    return sampled(drawn(piece), xs + 0.013, ys + 0.017)


def test_one_copy_changes_and_every_other_figure_stays():
    before = piece_of(MEDALLION)
    bird = first(before, "bird")
    after = editing.edit(before, bird.id, centre=(0.52, 0.25), scale=0.8, turn=20)
    moved = figure_named(after, bird.id)
    assert moved.centre == pytest.approx((0.52, 0.25))
    assert (moved.size, moved.turn) == (pytest.approx(0.8 * bird.size), 20)
    assert figure_at(after, moved.centre).id == bird.id
    for each in figures_of(before):
        assert each.id == bird.id or figure_named(after, each.id).centre == each.centre
    assert editing.edit(after, bird.id, scale=0.8) == after


def test_the_filler_regrows_where_a_figure_was_and_stays_elsewhere():
    before = piece_of(TREE)
    bird = first(before, "bird")
    after = editing.edit(before, bird.id, removed=True)
    x, y = bird.centre
    box = x - 0.05, y - 0.03, x + 0.05, y + 0.03
    assert (inks(after, *box) == Ink.PALE).mean() > 0.04 > (inks(before, *box) == Ink.PALE).mean()
    far = (0, 0, 0.45, 1) if x > 0.5 else (0.55, 0, 1, 1)
    assert np.array_equal(inks(after, *far), inks(before, *far))
    assert editing.edit(after, bird.id, removed=False) == before


def test_copies_keep_the_symmetry_and_so_does_their_filler():
    piece = piece_of(TREE)
    bird = first(piece, "bird")
    piece = editing.edit(piece, bird.id, centre=(0.7, 0.6), scale=1.2, turn=15, copies=True)
    piece = editing.edit(piece, bird.id, mirrored=True, copies=True)
    [other] = (figure_named(piece, id) for id in bird.copies)
    assert (other.centre, other.turn, other.scale) == (pytest.approx((0.3, 0.6)), -15, 1.2)
    filler = inks(piece, 0.12, 0.45, 0.88, 0.75) == Ink.PALE
    assert (filler != filler[:, ::-1]).sum() < 0.02 * filler.sum()


def test_a_sun_moves_whole_with_its_dark_disc():
    before = piece_of("226723234242-031")
    sun = first(before, Kind.SUN)
    after = editing.edit(before, sun.id, centre=(0.25, 0.25))
    old, new = inks(before, 0.43, 0.43, 0.57, 0.57), inks(after, 0.18, 0.18, 0.32, 0.32)
    assert (old != new).mean() < 0.002
    xs = np.linspace(-40, 40, 50)
    assert (sampled(drawn(after), xs, xs, bare=Ink.PANEL) == Ink.PANEL).mean() > 0.7


def test_a_figure_in_front_cuts_a_margin_from_the_border_itself():
    before = piece_of(MEDALLION)
    after = editing.add(before, SQUARE_O, centre=(0.3, 0.92), size=0.1)
    counter, margin = (0.28, 0.9, 0.32, 0.94), (0.24, 0.87, 0.248, 0.97)
    for box in counter, margin:
        assert (inks(before, *box) == Ink.WAX).any()
        assert (inks(after, *box) == Ink.DARK).all()
    assert (inks(after, 0.255, 0.88, 0.27, 0.96) == Ink.WAX).all()
    assert "added" in drawn(after).own


def test_a_figure_changes_ink_where_it_crosses_a_panel():
    piece = editing.add(piece_of(HALVES), SQUARE_O, centre=(0.25, 0.5), size=0.3)
    above, below = inks(piece, 0.2, 0.355, 0.3, 0.365), inks(piece, 0.2, 0.6, 0.3, 0.64)
    assert (above == Ink.WAX).all() and (below == Ink.DARK).all()
    assert (inks(piece, 0.22, 0.55, 0.28, 0.56) == Ink.PANEL).all()


def test_small_companions_give_way_and_come_back():
    before = piece_of(MEDALLION)
    bird, flower = first(before, "bird"), first(before, "flower")
    over = editing.edit(before, bird.id, centre=flower.centre)
    assert flower.id not in [each.id for each in figures_of(over)]
    assert figure_named(editing.edit(over, bird.id, centre=bird.centre), flower.id)


def test_a_logo_is_dye_on_a_pale_ground_of_its_own():
    piece = editing.add(piece_of(MEDALLION), SQUARE_O, Kind.LOGO, centre=(0.5, 0.5), size=0.1)
    assert (inks(piece, 0.48, 0.48, 0.52, 0.52) == Ink.WAX).all()
    assert (inks(piece, 0.455, 0.46, 0.47, 0.54) == Ink.DARK).all()


def test_what_leaves_one_edge_of_a_repeat_comes_in_at_the_other():
    piece = piece_of(TREE, "repeat")
    bird = first(piece, "bird")
    piece = editing.edit(piece, bird.id, centre=(1.01, -0.02), scale=1.3)
    assert figure_named(piece, bird.id).centre == pytest.approx((0.01, 0.98))
    assert figure_at(piece, (0.999, 0.98)).id == bird.id
    left, right = inks(piece, 0, 0, 0, 1), inks(piece, 1, 0, 1, 1)
    assert (left == Ink.WAX).any() and (left != right).mean() < 0.01


def test_words_stand_once_on_a_product_cut_from_a_repeat():
    tile = editing.add(piece_of(TREE, "repeat"), SQUARE_O, Kind.LETTERING, size=0.1)
    stole = replace(tile, layout=PRODUCTS["stole"].layout_for(tile.layout, 400))
    assert [x.shape for x in layer_of(drawn(stole), "lettering").placements].count(
        SQUARE_O.shape
    ) == 1


def test_an_addition_finds_a_clear_place():
    piece = piece_of(MEDALLION)
    gone = first(piece, "butterfly")
    piece = editing.add(editing.edit(piece, gone.id, removed=True), SQUARE_O, size=0.12)
    assert first(piece, "added").centre == pytest.approx(gone.centre, abs=0.08)


def test_a_duplicate_follows_its_module_s_motif():
    before = piece_of(TREE)
    after = editing.duplicate(before, first(before, "bird").id, copies=True)
    assert len(figure_named(after, editing.newest(before, after)).copies) == 1
    other = after.with_genes_of(Design.from_code("250050217202-121"))
    assert sum(each.module == "bird" for each in figures_of(other)) == 4
    assert editing.dropped_by(after, other) == []


def test_sizes_deletions_and_words_carry_to_another_shape():
    square = piece_of(MEDALLION)
    square = editing.edit(square, first(square, "bird").id, scale=0.7, copies=True)
    square = editing.edit(square, first(square, "butterfly").id, removed=True, copies=True)
    disc = replace(square, layout=layout_named("round"))
    assert {each.scale for each in figures_of(disc) if each.module == "bird"} == {0.7}
    square = editing.add(square, SQUARE_O, Kind.LETTERING, centre=(0.95, 0.95), size=0.05)
    disc = replace(square, layout=disc.layout)
    assert "butterfly" not in {each.module for each in figures_of(disc)}
    assert abs(complex(*first(disc, "lettering").centre) - 0.5 - 0.5j) < 0.5
    assert editing.dropped_by(square, disc) == []


def test_a_carried_size_has_the_room_that_neighbours_can_give_and_costs_none_of_them():
    square = piece_of("160517147554-802")
    square = editing.edit(square, first(square, "bird").id, scale=1.44, copies=True)
    square = editing.edit(square, first(square, "butterfly").id, centre=(0.5, 0.54))
    tote = replace(square, layout=PRODUCTS["tote"].layout)
    assert first(tote, "bird").scale == 1.44
    assert len(figures_of(tote)) == len(figures_of(tote.with_edits(UNEDITED)))


def test_it_says_when_a_figure_has_no_room_for_its_size():
    square = piece_of("134240751527-320")
    square = editing.edit(square, first(square, "bird").id, scale=2, copies=True)
    stole = replace(square, layout=PRODUCTS["stole"].layout)
    assert 1 < first(stole, "bird").scale < 2
    assert editing.dropped_by(square, stole) == ["2 figures have no room to grow as much."]


def test_it_says_what_a_change_would_drop():
    piece = piece_of(TREE)
    piece = editing.edit(piece, first(piece, "bird").id, centre=(0.4, 0.4), scale=1.2)
    piece = editing.with_border(piece, 0.6)
    other = piece.with_genes_of(Design.from_code(MEDALLION))
    assert editing.dropped_by(piece, other) == ["1 figure keeps its size, but not its place."]
    coaster = replace(piece, layout=PRODUCTS["coaster"].layout)
    assert editing.dropped_by(piece, coaster) == ["The edit to 1 figure will not show."]
    bare = piece.with_genes_of(piece.design.styled(frame="none"))
    assert "The border's new width will not show." in editing.dropped_by(piece, bare)


@pytest.mark.parametrize("layout", ["square", "round", "runner"])
def test_the_border_is_as_wide_as_asked(layout):
    def area(piece):
        return sum(each.area for each in drawn(piece).regions[9])

    piece = piece_of(MEDALLION, layout)
    assert area(editing.with_border(piece, 0.5)) / area(piece) == pytest.approx(0.55, abs=0.08)


def test_a_close_crop_slides_as_far_as_there_is_cloth():
    before = piece_of(f"{TREE}-0020")
    figure = figures_of(before)[0]
    after = editing.with_crop(before, (0.05, 0))
    assert figure_named(after, figure.id).centre[0] == pytest.approx(figure.centre[0] + 0.05)
    assert editing.with_crop(before, (3, 0)) == editing.with_crop(before, (4, 0))
    with pytest.raises(InputError, match="close crop"):
        editing.with_crop(piece_of(TREE), zoom=1.2)


@pytest.mark.parametrize(
    "change",
    [
        {"centre": (float("nan"), 0.5)},
        {"centre": (1e9, 0.5)},
        {"centre": "left"},
        {"centre": 3},
        {"scale": 0},
        {"scale": 10**400},
        {"scale": float("inf")},
        {"scale": 50},
        {"turn": float("nan")},
        {"turn": "20"},
    ],
)
def test_a_bad_value_is_refused(change):
    piece = editing.add(piece_of(TREE), SQUARE_O, centre=(0.5, 0.5))
    for what in "bird", "added":
        with pytest.raises(InputError, match=r"figure's|turn"):
            editing.edit(piece, first(piece, what).id, **change)


def test_nothing_goes_out_of_reach_and_words_are_never_mirrored():
    piece = editing.add(piece_of(TREE), SQUARE_O, Kind.LETTERING, centre=(1.4, -0.2))
    words = first(piece, "lettering")
    assert words.centre == (1, 0)
    with pytest.raises(InputError, match="never mirrored"):
        editing.edit(piece, words.id, mirrored=True)
    with pytest.raises(InputError, match="no figure “bird-9-9”"):
        editing.edit(piece, "bird-9-9", scale=2)
    with pytest.raises(InputError, match="Only a figure"):
        editing.add(piece, built_in_motif("border-1"))


def test_the_code_and_the_file_name_say_that_it_was_edited():
    plain = piece_of(TREE)
    one, other = (editing.with_border(plain, width).design for width in (0.5, 0.6))
    assert (one.keys, one.code) == (plain.design.keys, f"{TREE}+edits")
    assert one.file_stem.startswith(one.code) and one.file_stem != other.file_stem
    with pytest.raises(InputError, match="edited by hand"):
        Design.from_code(one.code)


@pytest.mark.parametrize("seed", range(16))
def test_any_cloth_can_be_edited_and_then_made_in_another_shape(seed):
    random = Random(seed)
    design = Design.from_keys([random.choice(usual_keys(gene)) for gene in GENES])
    shapes = [*map(layout_named, ("square", "half-drop", "runner"))]
    shapes += [PRODUCTS[name].layout for name in ("stole", "tote", "fan", "coaster")]
    shapes += [PRODUCTS["stole"].layout_for(shapes[1]), PRODUCTS["yardage"].layout_for(shapes[2])]
    piece = editing.add(Piece(design, random.choice(shapes)), SQUARE_O, Kind.LETTERING, size=0.1)
    piece = editing.add(piece, built_in_motif("fish-1"), size=0.1)
    for _ in range(3):
        id, centre = random.choice(figures_of(piece)).id, (0.5, random.uniform(0.4, 0.6))
        piece = editing.edit(piece, id, centre=centre, scale=0.9, turn=30, copies=True)
        assert figure_named(piece, id).centre == pytest.approx(centre, abs=1e-4)
        piece = editing.duplicate(piece, id)
    if editing.has_border(piece):
        piece = editing.with_border(piece, random.choice([0.4, 2]))
    for layout in piece.layout, random.choice(shapes):
        assert layer_of(drawn(replace(piece, layout=layout)), "lettering").placements
