"""The water cast's medallion: its ring of fish, its ripples and its border."""

import numpy as np
import pytest

from patterns import editing
from patterns.compose.cloth import worked
from patterns.compose.ripples import ripples_round
from patterns.geometry.placed import Ink
from patterns.library import REDRAWN, built_in_motif, variant_of
from tests.patterns.cloths import layer_of, mask_of
from tests.patterns.test_editing import drawn, first, piece_of

POOL = "417101031567-023-0200"
AXIS = np.arange(-500, 500, 2.0) + 0.37


def ripples_of(drawing):
    return [each for each in layer_of(drawing, "ground").placements if each.ink is Ink.PALE]


@pytest.mark.parametrize("code", [POOL, "417125031567-033-0200", "417147031567-004-3201"])
def test_ripples_keep_off_every_figure(code):
    piece = piece_of(code)
    cloth = worked(piece.design, piece.layout)
    ripples = mask_of(ripples_round(cloth.parts.values(), cloth.plan), AXIS, AXIS)
    figures = [
        each
        for name in ("bird", "fish", "flower", "butterfly", "centre", "halo")
        for each in layer_of(cloth.drawing, name).placements
    ]
    assert ripples.mean() > 0.015
    assert not (ripples & mask_of(figures, AXIS, AXIS)).any()


def test_ripples_close_over_a_fish_that_is_removed():
    before = piece_of(POOL)
    fish = first(before, "bird")
    after = editing.edit(before, fish.id, removed=True)
    place = mask_of(fish.wax, AXIS, AXIS)
    was, now = (mask_of(ripples_of(drawn(each)), AXIS, AXIS)[place] for each in (before, after))
    assert not was.any() and now.mean() > 0.06


@pytest.mark.parametrize("layout", ["square", "round", "18x7", "runner"])
def test_only_a_border_of_waves_goes_without_blocks(layout):
    vine = POOL.replace("1567", "1267")
    assert layer_of(drawn(piece_of(vine, layout)), "block").placements
    assert not layer_of(drawn(piece_of(POOL, layout)), "block").placements


@pytest.mark.parametrize("code", ["412347403626-020-1220", "077463511406-021-1220"])
def test_a_close_runner_cuts_no_crab_or_starfish(code):
    drawing = drawn(piece_of(code, "runner"))
    placements = layer_of(drawing, "butterfly").placements
    assert placements
    assert all(abs(each.on_cloth.vertices.real).max() < drawing.width / 2 for each in placements)


def test_the_shrimp_shuts_in_no_ground_under_its_feeler_or_in_its_tail():
    shrimp = variant_of(built_in_motif("fish-5"), REDRAWN)
    for form in (shrimp.whole, shrimp.great):
        assert not form.silhouette.holds(np.array([40 + 62j, -100 + 55j, -84 - 15j])).any()
