import pytest

from benchmarks import art_measures as measures
from benchmarks.art import CHECKS, LEAST_CHANGE, pair_changes, random_designs
from patterns.compose.cloth import compose
from patterns.layouts import LAYOUTS
from patterns.modules import MODULES
from patterns.placed import Drawing, Ink, Layer, Placement, Transform
from patterns.shape import Shape


def annulus(inner, outer):
    return Shape.joined([Shape.disc(inner), Shape.disc(outer)])


def cloth(wraps=False, ink=Ink.WAX, **shapes):
    layers = tuple(
        Layer(name, tuple(Placement(each, Transform(), ink) for each in shapes.get(name, ())))
        for name in (module.name for module in MODULES)
    )
    return Drawing(layers, 200, 200, wraps, wraps)


@pytest.mark.parametrize("layout", [name for name in LAYOUTS if name != "round"])
def test_a_random_design_passes_every_check(layout):
    (design,) = random_designs(1, seed=list(LAYOUTS).index(layout))
    drawing = compose(design, layout)
    for check in CHECKS:
        value = check.measure(drawing)
        assert check.passes(value), f"{design.code}: {check.label} is {value:.3f}"


@pytest.mark.parametrize("module", MODULES, ids=lambda module: module.name)
def test_any_two_motifs_differ_in_a_thumbnail(module):
    changes = pair_changes(module, random_designs(1, seed=0))
    assert {pair: change for pair, change in changes.items() if change < LEAST_CHANGE} == {}


def test_white_share_is_the_waxed_area():
    assert measures.white_share(cloth(ring=[Shape.box(0, 0, 100, 100)])) == pytest.approx(0.25)


def test_an_empty_circle_stops_at_the_hem_and_perhaps_at_pale_blue():
    drawing = cloth(ink=Ink.PALE, ground=[annulus(30, 150)])
    assert measures.emptiest_circle(drawing, count_pale=True) == pytest.approx(60, abs=2)
    assert measures.emptiest_circle(drawing, count_pale=False) == pytest.approx(182, abs=2)


def test_an_empty_circle_may_straddle_the_corner_of_a_repeat():
    holes = [Shape.disc(30, complex(x, y)) for x in (-100, 100) for y in (-100, 100)]
    drawing = cloth(wraps=True, ground=[Shape.joined([Shape.box(-140, -140, 140, 140), *holes])])
    assert measures.emptiest_circle(drawing, count_pale=True) == pytest.approx(60, abs=2)


@pytest.mark.parametrize("width", [2, 2.7, 3.5, 5])
def test_median_line_finds_a_known_width(width):
    rings = [annulus(radius, radius + width) for radius in range(20, 90, 10)]
    assert measures.median_line(cloth(ring=rings)) == pytest.approx(width, abs=0.2)


@pytest.mark.parametrize(
    ("first", "second", "area"),
    [("bird", "fish", 100), ("fish", "guard", 100), ("bird", "halo", 100), ("flower", "halo", 0)],
)
def test_overlap_allows_only_flowers_on_the_halo(first, second, area):
    shapes = {first: [Shape.box(0, 0, 20, 20)], second: [Shape.box(10, 10, 30, 30)]}
    assert measures.overlap(cloth(**shapes)) == area


def test_a_figure_overlaps_its_own_twin_even_inside_a_hole():
    assert measures.overlap(cloth(fish=[annulus(30, 40), Shape.box(0, 0, 10, 10)])) == 100


def test_a_shape_that_does_not_wrap_shows_as_a_seam():
    assert measures.seam(cloth(wraps=True, bird=[Shape.disc(50, 90)])) > 2
