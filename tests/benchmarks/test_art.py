import pytest

from benchmarks import art_measures as measures
from benchmarks.art import (
    LEAST_CHANGE,
    Cloth,
    dialled_cloths,
    findings,
    pair_changes,
    random_cloths,
    random_designs,
)
from patterns.design import Design
from patterns.genes import Composition
from patterns.geometry.placed import Drawing, Ink, Layer, Placement, Transform
from patterns.geometry.shape import Shape
from patterns.layouts import LAYOUTS
from patterns.modules import MODULE_NAMED, MODULES


def annulus(inner, outer):
    return Shape.joined([Shape.disc(inner), Shape.disc(outer)])


def placed(shape, shift, ink):
    """The shape where it is, but by a transform of its own, as a figure has."""
    return Placement(shape.with_vertices(shape.vertices - shift), Transform.to(shift), ink)


def cloth(wraps=False, ink=Ink.WAX, **shapes):
    layers = tuple(
        Layer(name, tuple(placed(each, n, ink) for n, each in enumerate(shapes.get(name, ()))))
        for name in (module.name for module in MODULES)
    )
    return Drawing(layers, 200, 200, wraps, wraps)


def failures(cloth):
    return [(cloth.design.code, each) for each in findings(cloth) if not each.passes]


@pytest.mark.parametrize("layout", ["square", "half-drop"])
def test_the_papers_cloth_passes_every_check(layout):
    assert failures(Cloth(*random_designs(1, seed=0), LAYOUTS[layout])) == []


@pytest.mark.parametrize("composition", Composition)
def test_each_composition_passes_every_check(composition):
    shape = ("square", "round")[list(Composition).index(composition) % 2]
    assert failures(*random_cloths(composition, shape, 1, seed=0)) == []


def test_twelve_cloths_have_every_tone_with_every_density():
    assert (
        len({each.design.style for each in random_cloths(Composition.TREE, "round", 12, 3)}) == 12
    )


@pytest.mark.parametrize("module", MODULES, ids=lambda module: module.name)
def test_any_two_motifs_differ_in_a_thumbnail(module):
    changes = pair_changes(module, *random_designs(1, seed=0))
    assert {pair: change for pair, change in changes.items() if change < LEAST_CHANGE} == {}


def test_white_share_is_the_waxed_area():
    assert measures.white_share(cloth(ring=[Shape.box(0, 0, 100, 100)])) == pytest.approx(0.25)


def test_an_empty_circle_stops_at_the_hem_and_perhaps_at_pale_blue():
    drawing = cloth(ink=Ink.PALE, ground=[annulus(r, r + 5) for r in range(30, 150, 10)])
    assert measures.emptiest_circle(drawing, count_pale=True) == pytest.approx(60, abs=2)
    assert measures.emptiest_circle(drawing, count_pale=False) == pytest.approx(182, abs=2)


def test_an_empty_circle_may_straddle_the_corner_of_a_repeat():
    corners = [Transform.to(complex(x, y)) for x in (-100, 100) for y in (-100, 100)]
    rings = [Placement(annulus(r, r + 2), at) for r in range(30, 140, 20) for at in corners]
    drawing = cloth(wraps=True, ground=[each.on_cloth for each in rings])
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
    assert measures.overlap(cloth(**shapes))[0] == area


def test_a_figure_overlaps_its_own_twin_even_inside_a_hole():
    assert measures.overlap(cloth(fish=[annulus(30, 40), Shape.box(0, 0, 10, 10)]))[0] == 100


def test_a_figure_does_not_overlap_its_own_wash():
    wash, line = (
        Placement(Shape.disc(40), Transform(), Ink.PALE),
        placed(annulus(38, 42), 0, Ink.WAX),
    )
    assert measures.overlap(Drawing((Layer("fish", (wash, line)),), 200, 200))[0] == 0


def test_bare_cloth_is_what_a_broad_circle_can_reach():
    stripes = [Shape.box(x, -100, x + 3, 100) for x in range(0, 100, 8)]
    assert measures.bare_share(cloth(ring=stripes)) == pytest.approx(0.5, abs=0.02)


def test_six_dialled_cloths_have_every_step_of_every_dial():
    styles = [each.design.style for each in dialled_cloths(Composition.TREE, "round", 6, 3)]
    assert [len(set(steps)) for steps in zip(*styles, strict=True)] == [1, 4, 6, 5, 5, 3, 3]


def test_leaves_may_share_a_stalk_but_not_a_blade():
    stalks = [Shape.box(0, 0, 40, 5), Shape.box(0, 0, 5, 40)]
    assert measures.overlap(cloth(flower=stalks))[0] == 0
    assert (
        measures.overlap(cloth(flower=[Shape.disc(20), Shape.disc(20, 15)]))[1] == "two of flower"
    )
    assert measures.overlap(cloth(flower=stalks, bird=[Shape.disc(9, 30)]))[1] == "bird on stalk"


def test_a_figure_that_the_edge_cuts_is_found_unless_the_edge_wraps():
    bird = [Shape.box(90, 0, 107, 10)]
    assert measures.overhang(cloth(bird=bird)) == (7, "bird")
    assert measures.overhang(cloth(wraps=True, bird=bird))[0] == 0


def test_the_finest_line_is_measured_at_the_scale_that_it_is_placed_at():
    thin = Layer("fish", (Placement(annulus(40, 42), Transform.to(scale=0.5)),))
    drawing = Drawing((thin, *cloth(ring=[annulus(60, 61.5)]).layers), 200, 200)
    assert measures.finest_line(drawing) == (pytest.approx(1, abs=0.02), "fish")


@pytest.mark.parametrize("ink", [Ink.PALE, Ink.WASH])
def test_pale_lines_and_their_gaps_are_measured_where_no_line_edges_them(ink):
    rings = Shape.joined([annulus(40, 43), annulus(44, 47)])
    pale = Placement(rings, Transform.to(scale=0.5), ink)
    edged = (pale, pale._replace(shape=annulus(39, 48), ink=Ink.WAX))
    lines, gaps = measures.finest_in_pale(Drawing((Layer("flower", (pale,)),), 200, 200))
    assert lines == (pytest.approx(1.5, abs=0.05), "flower")
    assert gaps == (pytest.approx(0.5, abs=0.05), "flower")
    hidden = measures.finest_in_pale(Drawing((Layer("flower", edged),), 200, 200))
    assert [width for width, _module in hidden] == [float("inf")] * 2


def test_a_shape_that_does_not_wrap_shows_as_a_seam():
    cut, twin = Shape.box(90, 0, 110, 3), Shape.box(-110, 0, -90, 3)
    assert measures.seam(cloth(wraps=True, bird=[cut])) == pytest.approx(3, abs=0.1)
    assert measures.seam(cloth(wraps=True, bird=[cut, twin])) == 0


@pytest.mark.parametrize(
    ("code", "name"),
    [
        ("733250737010-411", "ground"),
        ("723410030475-502", "ground"),
        ("324272545557-832", "halo"),
        ("100053141761-732", "edging"),
        ("733250737010-411", "guard"),
        ("354775761674-132", "centre"),
    ],
)
def test_a_slight_module_shows_at_a_glance(code, name):
    changes = pair_changes(MODULE_NAMED[name], Design.from_code(code))
    assert min(changes.values()) >= LEAST_CHANGE
