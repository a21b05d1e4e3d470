"""What every composition promises, whatever the cloth's shape and the design's other genes."""

from dataclasses import replace
from itertools import product

import numpy as np
import pytest

from benchmarks.art_measures import finest_line, white_share
from patterns.compose.cloth import compose
from patterns.design import Design
from patterns.genes import Composition, Density, Tone
from patterns.geometry.placed import Ink
from patterns.layouts import Detail, Layout, layout_named
from patterns.library import PLAIN, built_in_motif
from patterns.modules import MODULES, Role
from patterns.products import PRODUCTS
from tests.patterns.cloths import INDEX, layer_of, random_design, sampled

SHAPES = ("square", "round", "18x7", "1x4", "3x4")
FIGURES = [module.name for module in MODULES if module.role is Role.FIGURE]
compositions = pytest.mark.parametrize("composition", Composition)


def styled(seed, composition, tone=Tone.DARK, density=Density.BALANCED, **chosen):
    return random_design(seed, **chosen).styled(composition=composition, tone=tone, density=density)


def grid_of(drawing, step):
    return tuple(np.arange(0.3, side, step) - side / 2 for side in (drawing.width, drawing.height))


def overlaps(drawing):
    """The pairs of modules whose wax meets, where one is a creature."""
    xs, ys = grid_of(drawing, 1.5)
    masks = {}
    for layer in drawing.layers:
        if layer.module != "ground":
            masks[layer.module] = np.zeros((len(ys), len(xs)), bool)
            for placement in layer.placements:
                placement.on_cloth.mark(masks[layer.module], xs, ys)
    pairs = product(("bird", "fish", "butterfly"), masks)
    return [
        (one, other) for one, other in pairs if one != other and (masks[one] & masks[other]).any()
    ]


def farthest_out(drawing):
    """As a share of the way from the middle to the cloth's edge."""
    points = np.concatenate(
        [each.on_cloth.vertices for layer in drawing.layers for each in layer.placements]
    )
    if drawing.round:
        return np.abs(points).max() / (drawing.width / 2)
    return (
        max(np.abs(points.real).max() / drawing.width, np.abs(points.imag).max() / drawing.height)
        * 2
    )


@pytest.mark.parametrize("shape", SHAPES)
@compositions
def test_every_module_stands_whole_and_clear_of_the_others(composition, shape):
    seed = list(Composition).index(composition) + SHAPES.index(shape)
    drawing = compose(styled(seed, composition, density=list(Density)[seed % 3]), shape)
    assert (drawing.width, drawing.height) == layout_named(shape).size
    assert [layer.module for layer in drawing.layers if layer.placements] == list(INDEX)
    assert all(drawing.regions)
    assert not overlaps(drawing)
    assert farthest_out(drawing) <= 1


@compositions
def test_pointing_at_a_module_s_wax_finds_that_module(composition):
    drawing = compose(styled(1, composition, density=Density.RICH))
    for layer in drawing.layers:
        points = np.concatenate([each.on_cloth.points for each in layer.placements])
        found = [drawing.module_at(*point) for point in points[:: len(points) // 15].tolist()]
        assert found.count(INDEX[layer.module]) > len(found) / 2, layer.module


@compositions
def test_tones_dye_one_drawing_from_dark_to_white(composition):
    shares = {}
    for tone in Tone:
        drawing = compose(styled(2, composition, tone, ground=3))
        inks = sampled(drawing, *grid_of(drawing, 9), bare=Ink.PANEL if drawing.white else Ink.DARK)
        shares[tone] = np.isin(inks, (Ink.WAX, Ink.PANEL)).mean(), (inks == Ink.PALE).mean()
    white, pale = ({tone: share[index] for tone, share in shares.items()} for index in (0, 1))
    assert pale[Tone.DARK] == 0
    assert pale[Tone.TWO_DIP] > 0.04
    assert white[Tone.DARK] + 0.02 < white[Tone.COUNTERCHANGE] < white[Tone.WHITE]


@compositions
def test_a_figure_is_never_lost_in_its_own_ground(composition):
    drawing = compose(styled(3, composition, Tone.COUNTERCHANGE), "18x7")
    bare = replace(drawing, layers=(layer_of(drawing, "ground"),))
    xs, ys = grid_of(drawing, 4)
    on_white = sampled(bare, xs, ys) == Ink.PANEL
    for name in FIGURES:
        for placement in layer_of(drawing, name).placements:
            under = on_white[placement.on_cloth.covers(xs, ys)]
            if len(under) > 20:
                assert (under.mean() > 0.5) == (placement.ink is Ink.DARK), name


@compositions
def test_airy_has_less_filler_than_balanced_and_rich_has_more(composition):
    balanced, airy, rich = (
        len(layer_of(compose(styled(4, composition, density=each, ground=1)), "ground").placements)
        for each in (Density.BALANCED, Density.AIRY, Density.RICH)
    )
    assert 0 < airy < balanced < rich


@pytest.mark.parametrize("shape", ["square", "round"])
@compositions
def test_any_modules_can_be_left_plain(composition, shape):
    rng = np.random.default_rng([*composition.encode(), *shape.encode()])
    halves = np.split(rng.permutation(list(INDEX)), 2)
    for names in (*halves, list(INDEX)):
        design = styled(5, composition, Tone.COUNTERCHANGE, **dict.fromkeys(names, PLAIN))
        drawing = compose(design, shape)
        assert not overlaps(drawing)
        for name in {"bird", "fish", "butterfly", "halo", "edging"} & set(names):
            assert not layer_of(drawing, name).placements


def test_the_field_grows_into_a_plain_border():
    framed, bare = (
        compose(styled(6, Composition.MEDALLION, **chosen)).regions[INDEX["ground"]][0].size
        for chosen in ({}, {"border": PLAIN})
    )
    assert bare - framed == pytest.approx(2 * (68 + 5))


def test_another_creature_takes_the_places_of_a_plain_one():
    usual, fishless = (
        compose(styled(6, Composition.DIAMOND, **chosen)) for chosen in ({}, {"fish": PLAIN})
    )
    assert len(fishless.regions[INDEX["bird"]]) == 2 * len(usual.regions[INDEX["bird"]])


@compositions
def test_flowers_can_stand_for_the_creatures(composition):
    flowers = {name: built_in_motif(f"flower-{index}") for index, name in enumerate(FIGURES)}
    drawing = compose(styled(7, composition, **flowers))
    assert all(layer_of(drawing, name).placements for name in FIGURES)
    assert not overlaps(drawing)


def test_the_emblem_s_great_figure_has_more_ornament_and_not_only_more_size():
    (great,) = layer_of(compose(styled(8, Composition.EMBLEM, butterfly=0)), "butterfly").placements
    assert great.transform.scale > 2.3
    assert great.shape.outline_length > 1.3 * built_in_motif("butterfly-0").shape.outline_length


def test_a_composition_with_no_round_form_is_drawn_as_its_relative():
    layout = Layout("round")
    assert sum(layout.shown(each) is each for each in Composition) >= 6
    banner, drum = (
        compose(styled(9, each), layout) for each in (Composition.BANNER, Composition.DRUM)
    )
    assert layer_of(banner, "bird") is layer_of(drum, "bird")


@compositions
def test_a_small_cloth_has_bolder_lines_for_its_width(composition):
    def finest(detail):
        drawing = compose(styled(10, composition), Layout(detail=detail))
        scales = (each.transform.scale for each in layer_of(drawing, "edging").placements)
        return min(scales) / drawing.width

    assert finest(Detail.FULL) < finest(Detail.SMALL) < finest(Detail.TINY)


@pytest.mark.parametrize(
    ("code", "name"),
    [("426332551212-322", "hanging"), ("667540365700-531", "runner"), ("356713154146-601", "tote")],
)
def test_wax_can_make_the_lines_of_a_narrow_product(code, name):
    made = PRODUCTS[name]
    drawing = compose(Design.from_code(code), made.layout)
    assert finest_line(drawing)[0] * made.height_mm / drawing.height >= 0.7


@pytest.mark.parametrize(
    ("style", "shape", "least"),
    [("200", "repeat", 0.22), ("410", "round small", 0.22), ("120", "18x7", 0.3)],
)
def test_the_most_open_motifs_are_drawn_boldly_enough_for_their_tone(style, shape, least):
    drawing = compose(Design.from_code(f"426332551212-{style}"), shape)
    assert least < white_share(drawing) < least + 0.04


def test_two_dip_tints_the_flowers_where_it_would_wash_out_the_whole_field():
    dark, tinted = (
        compose(styled(12, Composition.EMBLEM, tone, ground=3, flower=0)) for tone in list(Tone)[:2]
    )
    xs, ys = grid_of(dark, 5)
    pale = sampled(tinted, xs, ys) == Ink.PALE
    flowers, great = (
        np.any([each.covers(xs, ys) for each in dark.regions[INDEX[name]]], axis=0)
        for name in ("flower", "butterfly")
    )
    assert pale[flowers].mean() > 0.1 > pale.mean()
    assert not pale[great].any()


def test_a_coaster_is_the_centre_and_an_edging():
    drawing = compose(styled(11, Composition.TREE), "round tiny")
    shown = {layer.module for layer in drawing.layers if layer.placements} - {"ground"}
    assert shown == {"centre", "edging"}


def test_a_quilt_with_no_figures_has_a_roundel_in_every_square():
    centres = layer_of(compose(Design.from_code("420pppp66761-621")), "centre").placements
    assert len({each.transform.origin for each in centres}) == 9
