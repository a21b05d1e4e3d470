import numpy as np
import pytest
import shapely

from patterns.compose.wobble import by_hand
from patterns.geometry.placed import Transform
from patterns.geometry.shape import Shape, covered_by
from patterns.library import built_in_motif
from tests.patterns.cloths import area_of

FRAME = Shape.joined([Shape.box(-30, -20, 30, 20), Shape.box(-10, -5, 10, 5)])


def test_covers_agrees_with_shapely_on_a_drawing_with_holes():
    shape = built_in_motif("block-2").shape
    xs, ys = np.linspace(-40.013, 40, 61), np.linspace(-40.017, 40, 53)
    expected = shapely.contains_xy(area_of(shape), *np.meshgrid(xs, ys))
    assert expected.any()
    assert np.array_equal(shape.covers(xs, ys), expected)


def test_shapes_that_overlap_or_leave_the_grid_cover_what_any_of_them_does():
    shapes = [FRAME, Shape.disc(12, 8), FRAME, Shape.box(20, -90, 90, 90), Shape.disc(5, 200j)]
    xs, ys = np.linspace(-40.013, 40, 61), np.linspace(-40.017, 40, 53)
    expected = np.any([shape.covers(xs, ys) for shape in shapes], axis=0)
    assert np.array_equal(covered_by(shapes, xs, ys), expected)
    assert not covered_by([], xs, ys).any()


def test_subdividing_keeps_the_outline():
    fine = FRAME.subdivided(3)
    assert np.abs(fine.edges).max() <= 3.0001
    assert area_of(fine).symmetric_difference(area_of(FRAME)).area == pytest.approx(0, abs=1e-3)


def test_a_transform_flips_then_turns_then_moves():
    assert Transform.to(10j, 90, flip=True).apply(np.array([2 + 1j])) == pytest.approx([-1 + 8j])


def test_transforms_chain_in_order():
    first, second = Transform.to(3, 30, flip=True), Transform.to(-2j, 100)
    points = FRAME.vertices
    assert first.then(second).apply(points) == pytest.approx(second.apply(first.apply(points)))


def test_the_hand_strays_about_a_unit_and_differently_for_each_seed():
    line = Shape.box(-400, 0, 400, 2).subdivided(4)
    first, again, other = (by_hand(line, seed).vertices - line.vertices for seed in (1, 1, 2))
    assert np.array_equal(first, again)
    assert 0.3 < np.abs(first).mean() < 1.5
    assert np.abs(first - other).mean() > 0.3


def test_a_shape_with_a_hole_has_an_area_and_swells_into_the_hole():
    frame = Shape.frame(2, 5)
    assert frame.area == frame.hole.area == 84
    for shape in (frame, frame.hole):
        swollen = shape.with_vertices(shape.vertices + 2**0.5 * shape.outward)
        assert swollen.area == pytest.approx(12**2 - 2**2)
