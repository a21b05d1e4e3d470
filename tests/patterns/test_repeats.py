from itertools import combinations

import numpy as np
import pytest

from benchmarks.art_measures import emptiest_circle
from patterns.compose.cloth import compose
from patterns.design import Design
from patterns.genes import Composition, Density, Tone
from patterns.geometry.placed import Ink
from tests.patterns.cloths import random_design, sampled

TILES = ("repeat", "half-drop", "runner")


def styled(composition, turn):
    """Over three turns a composition has each density, and three of the tones."""
    n = list(Composition).index(composition) + turn
    style = {"composition": composition, "tone": list(Tone)[n % 4], "density": list(Density)[n % 3]}
    return random_design(n).styled(**style)


def glance(drawing):
    steps = np.linspace(-0.49, 0.49, 60)
    return sampled(drawing, steps * drawing.width, steps * drawing.height)


@pytest.mark.parametrize("tile", TILES)
@pytest.mark.parametrize("composition", Composition)
def test_a_tile_meets_itself(composition, tile):
    drawing = compose(styled(composition, TILES.index(tile)), tile)
    edges = np.array([-0.5, 0.5])
    xs, ys = (np.arange(0.13, side, 0.5) - side / 2 for side in (drawing.width, drawing.height))
    seams = [sampled(drawing, edges * (drawing.width - 0.01), ys).T]
    if drawing.wraps_y:
        seams.append(sampled(drawing, xs, edges * (drawing.height - 0.01)))
    for first, second in seams:
        # A hand-drawn band may start a hair from where it ends, but nothing is cut off.
        unlike = np.convolve(first != second, np.ones(4), "valid")
        assert unlike.max() < 4
        assert np.mean(first != second) < 0.02


def test_the_ground_fills_a_half_drop_whose_plants_reach_far_past_the_tile():
    assert emptiest_circle(compose(Design.from_code("346701671263-402"), "half-drop")) < 70


def test_each_composition_has_a_runner_of_its_own():
    seen = [glance(compose(random_design(0).styled(composition=c), "runner")) for c in Composition]
    assert min(np.mean(one != other) for one, other in combinations(seen, 2)) > 0.25


@pytest.mark.parametrize("code", ["021000012010-3", "021000012010-7"])
def test_yardage_follows_tone_and_density(code):
    dark, changed = (
        glance(compose(Design.from_code(code + end), "repeat")) for end in ("00", "20")
    )
    assert np.mean(dark == Ink.PANEL) == 0
    assert 0.1 < np.mean(changed == Ink.PANEL) < 0.4

    def border_scale(density):
        drawing = compose(Design.from_code(f"{code}0{density}"), "runner")
        return min(each.transform.scale for each in drawing.layers[9].placements)

    assert border_scale(1) > border_scale(0) > border_scale(2)


@pytest.mark.parametrize("composition", Composition)
def test_a_tile_closes_up_over_plain_modules(composition):
    index = list(Composition).index(composition)
    code = ("0p0p0p0p0p0p", "p0p0p0p0p0p0")[index % 2]
    drawing = compose(Design.from_code(f"{code}-{index}20"), TILES[index % 3])
    shown = [bool(region) for region in drawing.regions]
    assert all(shown[position] for position in range(7) if code[position] == "0")
    assert shown[4:7] == [each == "0" for each in code[4:7]]
