"""Words, logos, borders and enlarged figures leave a cloth fit to show, in every shape."""

from dataclasses import replace

import numpy as np
import pytest

from patterns import editing
from patterns.compose.cloth import worked
from patterns.compose.edited.arcs import arc_of
from patterns.compose.margins import cut_back, share_covered
from patterns.edits import Kind, Wording
from patterns.export.documents.board import motifs_of
from patterns.figures import figure_named, figures_of
from patterns.finish import Finish
from patterns.geometry.placed import Placement, Transform
from patterns.geometry.shape import Shape
from patterns.layouts import layout_named
from patterns.lettering import with_logo, with_text
from patterns.render import cloth_picture
from tests.patterns.cloths import layer_of
from tests.patterns.test_editing import SQUARE_O, drawn, first, piece_of

DRUM, EMBLEM = "235504445237-512", "020063756535-830"
TOTE, FAN = layout_named("19x21 small"), layout_named("round small")


def creatures(piece):
    return [each for each in figures_of(piece) if each.module in ("bird", "fish", "butterfly")]


def bitten(piece):
    """The most that the additions cover of any creature's wax."""
    over = [x for each in figures_of(piece) if each.addition for x in each.silhouettes]
    return max(share_covered(x.wax[0].on_cloth.vertices[::5], over) for x in creatures(piece))


@pytest.mark.parametrize("layout", [TOTE, FAN])
@pytest.mark.parametrize("form", ["line", "arc"])
def test_words_keep_off_the_creatures_in_another_shape_unless_they_are_put_there(layout, form):
    square = with_text(piece_of(DRUM), Wording("Danzhai", form=form), centre=(0.5, 0.13))
    product = replace(square, layout=layout)
    assert bitten(product) == 0
    # They may take the place of the one that stands on its head.
    assert len(creatures(product)) >= len(creatures(replace(piece_of(DRUM), layout=layout))) - 1
    bird = first(product, "bird")
    insisted = editing.edit(product, "added-1", centre=bird.centre)
    assert figure_named(insisted, "added-1").centre == pytest.approx(bird.centre)


def test_words_stay_where_their_place_is_still_clear_and_an_edit_does_not_move_them():
    square = editing.add(piece_of(EMBLEM), SQUARE_O, Kind.LETTERING, centre=(0.5, 0.84), size=0.03)
    assert figure_named(replace(square, layout=layout_named("50x51")), "added-1").centre == (
        pytest.approx((0.5, 0.84))
    )
    tote = replace(with_text(piece_of(DRUM), Wording("Danzhai"), centre=(0.5, 0.13)), layout=TOTE)
    after = editing.edit(tote, first(tote, "bird").id, removed=True)
    assert figure_named(after, "added-1").centre == figure_named(tote, "added-1").centre


@pytest.mark.parametrize("layout", [layout_named("square"), TOTE, FAN])
def test_a_logo_takes_the_place_of_the_suns_centre(layout):
    piece = replace(with_logo(piece_of(DRUM), SQUARE_O), layout=layout)
    assert figure_named(piece, "added-1").centre == pytest.approx((0.5, 0.5))
    assert not layer_of(drawn(piece), "centre").placements
    assert "centre" not in [module.name for module, _motif in motifs_of([(piece.design, layout)])]


def test_a_sun_keeps_its_rays_round_a_logo_unless_that_would_make_the_logo_small():
    scarf = with_logo(piece_of("235504445237-002"), SQUARE_O)
    assert first(scarf, Kind.SUN) and not layer_of(drawn(scarf), "centre").placements
    fan = replace(scarf, layout=FAN)
    assert figure_named(fan, "added-1").outlines[0].size > 0.24 * FAN.size[0]


def test_a_sun_that_is_mostly_covered_gives_way_whole():
    before = piece_of(EMBLEM)
    sun = first(before, Kind.SUN)
    after = with_logo(before, SQUARE_O, centre=sun.centre, size=0.7 * sun.size)
    assert sun.id not in [each.id for each in figures_of(after)]


@pytest.mark.parametrize("px", [400, 1500])
def test_no_crack_crosses_a_logo(px):
    drawing = drawn(with_logo(piece_of(DRUM), SQUARE_O, centre=(0.5, 0.5), size=0.5))
    cracked, whole = (
        np.asarray(cloth_picture(drawing, Finish(crackle=each), px), int) for each in (1, 0)
    )
    apart, face = abs(cracked - whole).max(axis=2), slice(round(0.4 * px), round(0.6 * px))
    assert apart[face, face].max() <= 2 and apart.max() > 20


def test_a_cut_leaves_no_crumb_but_spares_a_dot_that_it_missed():
    bars = Shape.joined([Shape.box(0, 0, 100, 4), Shape.box(92, 10, 96, 14)])
    margin = Shape.from_rings([[(40, -5), (95, -5), (95, 6), (40, 20)]])
    [left] = cut_back([Placement(bars, Transform())], [Placement(margin, Transform())])
    assert left.shape.area == pytest.approx(40 * 4 + 4 * 4, abs=1)


def test_a_cut_keeps_the_stub_of_a_cell_that_abuts_the_next_and_takes_what_it_buries():
    cells = [Shape.box(0, 0, 100, 4), Shape.box(100, 0, 200, 4), Shape.box(250, 0, 254, 4)]
    margin = Placement(Shape.box(110, -100, 400, 100), Transform())
    [left] = cut_back([Placement(Shape.joined(cells), Transform())], [margin])
    assert left.shape.area == pytest.approx(110 * 4, abs=1)


@pytest.mark.parametrize("layout", ["square", "round"])
def test_an_arc_follows_the_rings_also_when_it_is_retyped(layout):
    typed = with_text(piece_of(DRUM, layout), Wording("Danzhai", form="arc"))
    retyped = with_text(typed, Wording("Danzhai batik", form="arc"), instead_of="added-1")
    for piece in typed, retyped:
        words = figure_named(piece, "added-1")
        middle = words.silhouettes[0].transform.at(arc_of(words.addition).middle)
        assert words.centre[0] == 0.5 and abs(middle) < 30


def test_a_thinner_border_is_thinner_on_every_side_and_no_figure_grows():
    before = piece_of(EMBLEM)
    after = editing.with_border(before, 0.5)
    old, new = (worked(each.design, each.layout).plan for each in (before, after))
    for axis, side in (2, old.width), (3, old.height):
        assert side / 2 - new.field.bounds[axis] < 0.7 * (side / 2 - old.field.bounds[axis])
    for module in "butterfly", "bird", "fish":
        assert first(after, module).size == pytest.approx(first(before, module).size, rel=0.03)


@pytest.mark.parametrize("width", [0.4, 1.5])
def test_a_moved_figure_keeps_its_place_whatever_the_border(width):
    fish = first(piece_of(EMBLEM), "fish")
    moved = editing.edit(piece_of(EMBLEM), fish.id, centre=(0.3, 0.75))
    after = editing.with_border(moved, width)
    assert figure_named(after, fish.id).centre == pytest.approx((0.3, 0.75))


def test_an_enlarged_figure_is_nudged_inside_the_field():
    before = piece_of(EMBLEM)
    bird, plan = first(before, "bird"), worked(before.design, before.layout).plan
    grown = editing.edit(before, bird.id, scale=1.2, copies=True)

    def overrun(piece):
        birds = (each for each in figures_of(piece) if each.module == "bird")
        reach = np.abs([each.outlines[0].bounds for each in birds]).reshape(-1, 2) / plan.zoom
        return (reach - plan.field.bounds[2:]).max()

    assert overrun(grown) < 2 and figure_named(grown, bird.id).scale == 1.2
