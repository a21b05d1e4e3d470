"""An open emblem's figure fills its ring of rays, and keeps inside it."""

import numpy as np
import pytest

from patterns.compose.cloth import compose
from patterns.design import Design
from tests.patterns.cloths import layer_of


@pytest.mark.parametrize("shape", ["square", "round"])
@pytest.mark.parametrize(
    ("cast", "name"), [(0, "butterfly"), (1, "bird"), (2, "fish"), (3, "flower")]
)
def test_the_figure_fills_the_ring_and_stays_inside_it(cast, name, shape):
    drawing = compose(Design.from_code(f"170122432100-804-2{cast}00"), shape)

    def radii(module):
        placements = layer_of(drawing, module).placements
        return np.abs(np.concatenate([each.on_cloth.vertices for each in placements]))

    # A flower is drawn small, and stops growing where its lines would be coarse.
    assert (0.55 if name == "flower" else 0.85) < radii(name).max() / radii("halo").min() < 0.99
