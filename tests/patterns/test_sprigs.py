"""The vine's small prints are even, and show young creatures or an own drawing."""

import numpy as np
import pytest

from patterns.compose.all_over.spacing import Torus
from patterns.compose.cloth import compose
from patterns.design import Design
from patterns.library import REDRAWN, built_in_motif, variant_of
from tests.patterns.cloths import layer_of


@pytest.mark.parametrize("torus", [Torus(800, 800), Torus(2000, 700), Torus(800, 800, True)])
@pytest.mark.parametrize(("pitch", "kinds"), [(60, 3), (70, 2), (180, 4)])
def test_slanting_rows_are_even_for_all_points_and_for_each_kind(torus, pitch, kinds):
    points, least = torus.slanted(pitch, kinds)

    def nearest(some):
        some = torus.copied(some)
        apart = np.abs(torus.wrapped(some[:, None] - some))
        return np.sort(apart, axis=1)[:, 1]

    assert nearest(points) == pytest.approx(least)
    assert least > 0.7 * pitch
    for kind in range(kinds):
        assert nearest(points[kind::kinds]).min() > 0.65 * pitch * kinds**0.5


@pytest.mark.parametrize("key", ["centre-5", "bird-6", "fish-1", "butterfly-7"])
def test_every_creature_of_the_cast_is_shown_young_and_at_play(key):
    drawing = compose(Design.from_code("521761731261-400-4010"))
    motif = variant_of(built_in_motif(key), REDRAWN)
    placements = layer_of(drawing, key.partition("-")[0]).placements
    assert len(placements) >= 4
    poses = {len(form.shape.lengths) for form in (motif.young, motif.playing)}
    assert {len(each.shape.lengths) for each in placements} == poses
