import numpy as np
import pytest
import shapely
from hypothesis import given, reject, settings
from hypothesis import strategies as st

from patterns.compose.cloth import compose, swatch
from patterns.compose.fitting import suited
from patterns.design import Design
from patterns.geometry.shape import Shape
from patterns.layouts import LAYOUTS
from patterns.library import built_in_motif
from patterns.modules import MODULES, Role
from patterns.motif import Motif, decode_motif, encode_motif
from patterns.system.language import Bilingual
from tests.patterns.cloths import INDEX, area_of, layer_of, random_design

PROPORTIONS = [(300, 300), (300, 120), (70, 300), (300, 6)]


def flag(width, height):
    """A drawing with a hole, and unlike its mirror image."""
    outline = np.array([(-1, -1), (1, -1), (1, -0.2), (-0.2, 0), (-1, 1)]) * (width / 2, height / 2)
    hole = Shape.box(-0.4 * width, -0.4 * height, -0.2 * width, -0.2 * height)
    shape = Shape.joined([Shape.from_rings([outline]), hole])
    room = shapely.Polygon(outline).buffer(6, quad_segs=3)
    silhouette = Shape.from_rings([shapely.get_coordinates(room)[:-1]])
    return Motif(
        "own-0123456789ab", Role.FIGURE, Bilingual("", ""), Bilingual("", ""), shape, silhouette
    )


@pytest.mark.parametrize("size", PROPORTIONS)
@pytest.mark.parametrize(
    "module", [each for each in MODULES if each.envelope], ids=lambda m: m.name
)
def test_a_drawing_fills_its_envelope_and_stays_inside(module, size):
    wax, envelope = area_of(suited(flag(*size), module).shape), shapely.Polygon(module.envelope)
    assert envelope.contains(wax)
    assert not envelope.buffer(-0.15 * envelope.area**0.5).contains(wax)


def test_a_drawing_keeps_its_proportions_and_its_hole():
    outline, hole = suited(flag(300, 150), MODULES[INDEX["bird"]]).shape.rings
    width, height = np.ptp(outline, axis=0)
    assert width / height == pytest.approx(2)
    assert np.ptp(hole[:, 0]) == pytest.approx(0.2 * width)


def test_a_tall_drawing_stands_in_a_row_in_a_wide_envelope():
    left, _bottom, right, _top = suited(flag(70, 300), MODULES[INDEX["fish"]]).shape.bounds
    assert right - left > 170


@pytest.mark.parametrize("size", PROPORTIONS)
@pytest.mark.parametrize("module", [each for each in MODULES if each.height], ids=lambda m: m.name)
def test_a_drawing_as_a_frieze_cell_stays_clear_of_the_rails(module, size):
    cell = suited(flag(*size), module)
    left, bottom, right, top = cell.shape.bounds
    assert (left, right) == pytest.approx((0, cell.pitch), abs=1e-3)
    assert 3 < bottom < top < module.height - 3


@pytest.mark.parametrize("layout", LAYOUTS)
def test_one_drawing_can_be_every_module_and_is_never_mirrored(layout):
    drawing = compose(Design((flag(300, 120),) * len(MODULES)), layout)
    assert all(layer.placements for layer in drawing.layers)
    assert not any(each.transform.flips for layer in drawing.layers for each in layer.placements)
    assert len(layer_of(drawing, "ground").placements) > 60


def test_filler_keeps_clear_of_a_drawing_that_was_made_small():
    drawing = compose(random_design(0, flower=flag(300, 120), ground=3))
    flowers, dots = (
        shapely.union_all([area_of(each.on_cloth) for each in layer_of(drawing, name).placements])
        for name in ("flower", "ground")
    )
    assert shapely.distance(flowers, dots) > 2


@pytest.mark.parametrize(("key", "name"), [("ground-1", "bird"), ("guard-0", "ground")])
def test_a_motif_that_a_file_puts_in_the_wrong_module_is_fitted_too(key, name):
    assert swatch(built_in_motif(key), MODULES[INDEX[name]]).layers[0].placements


rings = st.lists(st.tuples(st.integers(-999, 999), st.integers(-999, 999)), min_size=3, max_size=6)


@settings(max_examples=40)
@given(
    ring=rings,
    module=st.sampled_from(MODULES),
    role=st.sampled_from([Role.FIGURE, Role.ROUNDEL, Role.FRIEZE]),
    pitch=st.floats(6, 1000),
    built_in_key=st.booleans(),
)
def test_any_motif_that_can_be_read_can_be_drawn(ring, module, role, pitch, built_in_key):
    key, shape = f"{module.name}-0" if built_in_key else "own-0", Shape.from_rings([ring])
    stored = encode_motif(
        Motif(key, role, Bilingual("", ""), Bilingual("", ""), shape, shape, pitch)
    )
    try:
        motif = decode_motif(stored)
    except ValueError:
        reject()
    layer = layer_of(compose(random_design(0, **{module.name: motif})), module.name)
    assert max(np.abs(each.on_cloth.points).max() for each in layer.placements) < 500
