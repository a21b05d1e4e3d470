from dataclasses import replace
from functools import cache
from itertools import cycle

import numpy as np
import pytest
import shapely
from shapely.affinity import affine_transform

from patterns.compose.cloth import compose, swatch
from patterns.compose.filler.growth import MAX_PLANTS
from patterns.geometry.placed import Ink, Transform
from patterns.geometry.shape import Shape
from patterns.library import built_in_keys, built_in_motif
from patterns.modules import MODULES
from patterns.motif import Bud, Ground, Sprig
from tests.patterns.cloths import INDEX, area_of, layer_of, random_design

LAYOUTS = ("square", "repeat", "half-drop", "runner")
GROUNDS = range(len(built_in_keys(MODULES[INDEX["ground"]])))
STALK = 19
"""Within this distance of its root, a sprig may touch what it springs from."""

cached_area = cache(area_of)


def sprigs_on(drawing):
    """The root and the area of each sprig, in the order of planting."""
    sprigs = {}
    for shape, transform, _ink in layer_of(drawing, "ground").placements:
        if transform != Transform() and shape not in margins_of(drawing):
            a, b, c, d, e, f = transform
            area = affine_transform(cached_area(shape), [a, c, b, d, e, f])
            sprigs[transform] = sprigs.get(transform, area) | area
    return [(shapely.Point(transform[4:]), area) for transform, area in sprigs.items()]


@cache
def margins_of(drawing):
    places = {
        placement.transform
        for layer in drawing.layers
        if layer.module != "ground"
        for placement in layer.placements
    }
    ground = layer_of(drawing, "ground").placements
    return {placement.shape for placement in ground if placement.transform in places}


def outlines_of_wax(drawing):
    others = (layer for layer in drawing.layers if layer.module != "ground")
    points = [placement.on_cloth.points for layer in others for placement in layer.placements]
    return np.concatenate(points).astype(float)


@pytest.mark.parametrize(("layout", "ground"), list(zip(cycle(LAYOUTS), GROUNDS)))
def test_sprigs_cross_nothing_but_what_they_spring_from(layout, ground):
    drawing = compose(random_design(ground, ground=ground), layout)
    sprigs = sprigs_on(drawing)
    assert len(sprigs) > 50
    bodies = np.array([area - root.buffer(STALK) for root, area in sprigs])
    tree = shapely.STRtree(bodies)
    first, second = tree.query(bodies, predicate="intersects")
    crossings = shapely.intersection(bodies[first[first < second]], bodies[second[first < second]])
    # Room is kept on a coarse grid, so now and then a leaf's tip grazes a neighbour.
    assert shapely.area(crossings).max(initial=0) < 1
    wax = shapely.points(outlines_of_wax(drawing)[::5])
    assert not tree.query(wax, predicate="intersects").size


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_curl_springs_from_wax_or_from_another_curl(layout):
    curls = built_in_motif("ground-1")
    rooted_only = replace(curls, ground=replace(curls.ground, scattered=()))
    drawing = compose(random_design(5, ground=rooted_only), layout)
    roots, areas = map(np.array, zip(*sprigs_on(drawing), strict=True))
    root, parent = shapely.STRtree(areas).query(roots, predicate="dwithin", distance=0.5)
    on_a_curl = np.isin(np.arange(len(roots)), root[root != parent])
    points = shapely.get_coordinates(roots)
    on_tile = (np.abs(points) < [drawing.width / 2, drawing.height / 2]).all(axis=1)
    wax = outlines_of_wax(drawing) @ [1, 1j]
    assert on_a_curl.mean() > 0.4
    assert max(np.abs(wax - root).min() for root in points[on_tile & ~on_a_curl] @ [1, 1j]) < 4


@pytest.mark.parametrize("ground", GROUNDS)
def test_a_swatch_shows_what_a_ground_grows(ground):
    motif = built_in_motif(f"ground-{ground}")
    growing_only = replace(motif.ground, scattered=(), pale_field=False)
    (layer,) = swatch(replace(motif, ground=growing_only), MODULES[INDEX["ground"]]).layers
    assert len(layer.placements) > 12 or not motif.ground.growing


def test_a_pale_field_keeps_a_dark_margin_round_each_figure():
    drawing = compose(random_design(3, ground=2))
    field, *others = layer_of(drawing, "ground").placements
    assert field.ink is Ink.PALE
    dark = shapely.union_all([area_of(each.on_cloth) for each in others if each.ink is Ink.DARK])
    for name in ("halo", "flower", "bird", "fish", "butterfly"):
        for placement in layer_of(drawing, name).placements:
            assert shapely.contains_xy(dark.buffer(-2), *placement.on_cloth.points.T).all()


def test_a_sprig_that_buds_on_its_own_root_does_not_grow_for_ever():
    speck = Sprig(((Ink.WAX, Shape.box(0, 0, 1, 1)),), buds=(Bud(0, 0, 0, True),) * 32)
    weed = replace(built_in_motif("ground-0"), ground=Ground((speck,), (speck,), 2, 2))
    placements = layer_of(compose(random_design(0, ground=weed)), "ground").placements
    assert 0 < len(placements) <= 2 * MAX_PLANTS
