"""Geometry is ruled straight, and its pair has the symmetries of a square."""

import numpy as np

from patterns.compose.cloth import compose
from patterns.design import Design
from tests.patterns.cloths import layer_of, sampled


def test_the_geometric_pair_is_the_same_when_turned_or_mirrored():
    steps = np.linspace(-499.3, 499.3, 300)
    inks = sampled(compose(Design.from_code("270220032100-223-2400")), steps, steps)
    for other in (inks[::-1], inks[:, ::-1], inks.T):
        assert (inks != other).mean() < 0.01


def test_a_frame_wavers_except_under_geometry():
    def corners(cast):
        drawing = compose(Design.from_code(f"000000000000-003-2{cast}00"))
        rule = layer_of(drawing, "edging").placements[0].on_cloth
        return len(np.unique(np.abs(rule.points).max(axis=1).round(2)))

    assert corners(4) == 4
    assert corners(3) > 40
