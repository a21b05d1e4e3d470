"""The dialled tree holds together: birds stand on its boughs, and its limbs stay in the field."""

import numpy as np
import pytest
import shapely

from patterns.compose.cloth import compose, plan_for
from patterns.compose.draft import BETWEEN
from patterns.compose.plan import Lines
from patterns.design import Design
from patterns.layouts import layout_named
from tests.patterns.cloths import area_of, layer_of, random_design


@pytest.mark.parametrize(
    ("bird", "shape"), [*((bird, "square") for bird in range(8)), (4, "round"), (4, "1x3")]
)
def test_every_bird_stands_on_a_bough(bird, shape):
    design = random_design(1, bird=bird).styled(composition="tree", density="rich", cast="birds")
    drawing = compose(design, shape)
    limbs = [each.on_cloth for each in layer_of(drawing, "flower").placements]
    edges = shapely.MultiLineString([ring for each in limbs for ring in each.rings])
    birds = layer_of(drawing, "bird").placements
    assert len(birds) >= 2
    for each in birds:
        points = each.on_cloth.points
        soles = shapely.MultiPoint(points[points[:, 1] < points[:, 1].min() + 3])
        assert 0 < soles.distance(edges) < 3


@pytest.mark.parametrize("shape", ["square", "round", "4x3", "3x4", "1x4", "4x1", "square small"])
@pytest.mark.parametrize("style", ["102-0100", "104-3300"])
def test_its_limbs_stay_in_the_field(style, shape):
    plan = plan_for(Design.from_code(f"021541701202-{style}"), layout_named(shape))
    limbs = [slot for slot in plan.slots["flower"] if isinstance(slot, Lines)]
    points = [place.apply(slot.wax.vertices[::5]) for slot in limbs for place in slot.places]
    points = np.concatenate(points)
    # Its roots run on to the frame.
    assert shapely.contains_xy(
        area_of(plan.field).buffer(BETWEEN + 0.5), points.real, points.imag
    ).all()


@pytest.mark.parametrize("ground", range(8))
def test_no_filler_is_cut_by_the_edge_of_a_frameless_tree(ground):
    drawing = compose(Design.from_code(f"0215417{ground}5700-100-4202"))
    for sprig in layer_of(drawing, "ground").placements:
        reach = np.abs(sprig.on_cloth.points).max(axis=1)
        assert not reach.min() < drawing.width / 2 < reach.max()


def test_a_richer_tree_bears_more():
    def borne(density):
        drawing = compose(Design.from_code(f"021541701202-10{density}-0100"))
        return len(layer_of(drawing, "flower").placements)

    airy, balanced, rich = map(borne, (1, 0, 2))
    assert airy < balanced < rich
