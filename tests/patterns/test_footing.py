"""Birds on the great tree's boughs."""

import numpy as np
import pytest

from tests.patterns.cloths import layer_of, mask_of
from tests.patterns.test_editing import drawn, piece_of


@pytest.mark.parametrize("layout", ["square", "1x3"])
def test_both_of_a_peacocks_feet_are_on_the_bough(layout):
    drawing = drawn(piece_of("021541715700-102-0100", layout))
    tree = layer_of(drawing, "flower").placements
    for bird in layer_of(drawing, "bird").placements:
        points = bird.on_cloth.vertices
        lowest = points.imag.min()
        soles = np.unique(points.real[points.imag < lowest + 0.1])
        assert np.ptp(soles) > 40 * bird.transform.scale
        assert mask_of(tree, soles, np.array([lowest - 0.6])).all()
