"""The wax dial, and lines and gaps that wax can make."""

from dataclasses import replace
from itertools import product

import numpy as np
import pytest
import shapely

from patterns.compose.boldness import waxable_cell
from patterns.compose.cloth import compose, plan_for
from patterns.compose.fitting import is_drawn_for
from patterns.design import Design
from patterns.export.lines import fine_line, narrow_gap
from patterns.export.vector import has_pale
from patterns.finish import Finish
from patterns.genes import Tone, Wax
from patterns.geometry.papercut import redrawn
from patterns.geometry.placed import Drawing, Ink, Layer, Placement, Transform
from patterns.geometry.shape import Shape
from patterns.geometry.weighting import weighted
from patterns.geometry.widths import spaced
from patterns.layouts import WAXED_GAP_MM, WAXED_LINE_MM, layout_named
from patterns.library import REDRAWN, built_in_keys, built_in_motif, variant_of
from patterns.modules import MODULE_NAMED
from patterns.products import PRODUCTS
from patterns.render import cloth_picture
from tests.patterns.cloths import area_of, layer_of, random_design
from tests.patterns.importing.samples import SKETCH, motif_of, svg


def plate(*holes, islands=()):
    """A mass of wax 100 by 40, with holes in it."""
    return Shape.joined([Shape.box(0, 0, 100, 40), *(each.hole for each in holes), *islands])


def tailed(shape):
    """The same with a second mass behind it, so that it has the outline of a figure."""
    return Shape.joined([shape, Shape.polygon([-4 + 20j, -70 + 60j, -70 - 20j])])


def hatching(count, line=2.2, gap=2.2, height=24):
    lefts = 5 + (line + gap) * np.arange(count)
    return [Shape.box(left, 8, left + gap, 8 + height) for left in lefts]


def widths_of(shape):
    drawing = Drawing((Layer("bird", (Placement(shape, Transform.to(-50 - 20j, 7)),)),), 160, 160)
    return fine_line(drawing), narrow_gap(drawing)


def is_wax(shape, x, y):
    return shape.covers([x], [y])[0, 0]


def with_style(design, **options):
    return replace(design, style=design.style._replace(**options))


def test_solid_closes_hatching_but_for_a_few_strokes_and_keeps_the_eye():
    engraved = plate(*hatching(12), Shape.disc(5, 82 + 20j), islands=[Shape.disc(2, 82 + 20j)])
    solid = redrawn(tailed(engraved), 2.35).solid
    strokes = sum(not is_wax(solid, hole.middle.real, 20) for hole in hatching(12))
    assert 3 <= strokes <= 6
    assert is_wax(solid, 82, 20) and not is_wax(solid, 85.5, 20)


def test_solid_spares_what_would_be_a_blot():
    dots = [Shape.disc(2, complex(x, y)) for x in range(5, 97, 6) for y in range(5, 37, 6)]
    assert area_of(redrawn(plate(*dots), 2.35).solid).area < 0.75 * 100 * 40


def test_solid_cuts_out_the_seeds_that_stood_in_a_dark_field():
    seeds = [Shape.disc(2.5, x + 20j) for x in range(15, 90, 10)]
    solid = redrawn(tailed(plate(Shape.box(3, 3, 97, 37), islands=seeds)), 2.35).solid
    assert is_wax(solid, 20, 20) and not is_wax(solid, 25, 20)


def test_a_wash_lies_inside_a_line_that_keeps_the_hatching():
    _solid, wash, line = redrawn(plate(*hatching(8)), 2.35)
    assert is_wax(wash, 75, 20) and not is_wax(line, 75, 20)
    assert is_wax(line, 99.2, 20) and is_wax(line, 8.3, 20)
    assert shapely.box(0.1, 0.1, 99.9, 39.9).contains(area_of(wash))


@pytest.mark.parametrize("tone", list(Tone))
@pytest.mark.parametrize("wax", [Wax.WASHED, Wax.SOLID])
def test_each_manner_shows_in_a_thumbnail_on_every_tone(tone, wax):
    design = with_style(Design.from_code("021723234242-003-2000"), tone=tone)
    engraved, other = (
        np.asarray(cloth_picture(compose(each), Finish(flat=True), 300).reduce(4), float)
        for each in (design, with_style(design, wax=wax))
    )
    assert (np.abs(engraved - other).max(axis=2) > 25).mean() > 0.06


def test_only_a_washed_cloth_needs_the_pale_dip():
    design = Design.from_code("021723234242-003-2000")
    assert [has_pale(compose(with_style(design, wax=wax))) for wax in Wax] == [False, True, False]


@pytest.mark.parametrize("module", ["bird", "centre"])
def test_an_own_drawing_is_washed_and_made_solid(module):
    design = random_design(1, **{module: motif_of(svg(SKETCH))})
    engraved, washed, solid = (
        layer_of(compose(with_style(design, wax=wax)), module).placements for wax in Wax
    )
    assert Ink.WASH in {each.ink for each in washed}
    assert area_of(solid[0].shape).area > 1.1 * area_of(engraved[0].shape).area


@pytest.mark.parametrize(("line", "gap"), [(1.2, 4), (4, 0.8), (1.5, 1.2)])
def test_spacing_gives_both_lines_and_gaps_their_width(line, gap):
    engraved = plate(*hatching(int(88 / (line + gap)), line, gap)).subdivided(2)
    assert min(np.divide(widths_of(engraved), (2.6, 1.6))) < 0.65
    assert min(np.divide(widths_of(spaced(engraved, 2.6, 1.6)), (2.6, 1.6))) > 0.85


def test_spacing_leaves_alone_what_is_wide_enough():
    engraved = plate(*hatching(8, 4, 3))
    assert np.allclose(spaced(engraved, 2.6, 1.6).points, engraved.points)


def test_an_own_drawings_gaps_can_be_spared_as_its_lines_widen():
    holes = hatching(12, 1, 2)
    closed, spared = (weighted(plate(*holes), 4, spared=each) for each in (0, 1.5))
    assert sum(is_wax(closed, hole.middle.real, 20) for hole in holes) > 6
    assert not any(is_wax(spared, hole.middle.real, 20) for hole in holes)


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("cushion", "256265420342-110-3102"),
        ("cushion", "304525654442-324-3301"),
        ("cushion", "250326337546-733-2011"),
        ("tote", "327616717264-722-3100"),
        ("tote", "107277102635-403-2301"),
        ("fan", "643174067033-600-0111"),
        ("coaster", "734627551644-211-1401"),
        ("yardage", "733533154372-220-0300"),
        ("runner", "021723234242-402-1002"),
        ("runner", "250370262717-320-0001"),
        ("yardage", "103010066332-803-3101"),
    ],
)
def test_a_dialled_product_has_lines_and_gaps_that_wax_can_make(name, code):
    product = PRODUCTS[name]
    cloth = compose(Design.from_code(code), product.layout)
    assert fine_line(cloth) * product.height_mm / cloth.height >= WAXED_LINE_MM
    assert narrow_gap(cloth) * product.height_mm / cloth.height >= WAXED_GAP_MM


@pytest.mark.parametrize("name", ["ring", "halo", "guard", "border", "edging"])
def test_a_band_that_is_made_bolder_is_still_the_band_that_was_drawn(name):
    module = MODULE_NAMED[name]
    plan = plan_for(random_design(1).styled(frame="rule"), layout_named("19x21 small"))
    for key, scale in product(built_in_keys(module), (0.5, 0.7)):
        bolder = waxable_cell(built_in_motif(key), scale, plan, 0, module.height)
        assert is_drawn_for(bolder, module), key


@pytest.mark.parametrize("key", ["fish-2", "fish-4", "flower-2"])
def test_a_figure_that_is_too_small_for_its_lines_is_not_left_in_scraps(key):
    drawn = variant_of(built_in_motif(key), REDRAWN).shape
    assert spaced(drawn, 4, 3.4).area > 0.8 * drawn.area
