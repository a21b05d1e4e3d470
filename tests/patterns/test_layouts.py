import numpy as np
import pytest

from patterns.compose.cloth import compose
from patterns.layouts import LAYOUTS
from patterns.placed import Ink
from tests.patterns.cloths import INDEX, random_design

WRAPPING = [name for name, layout in LAYOUTS.items() if layout.wraps_x]


def sampled(drawing, xs, ys):
    """The topmost ink at each point of a grid; -9 where there is none."""
    inks = np.full((len(ys), len(xs)), -9)
    placements = [each for layer in drawing.layers for each in layer.placements]
    for ink in Ink:
        for placement in (each for each in placements if each.ink is ink):
            inks[placement.on_cloth.covers(xs, ys)] = ink
    return inks


@pytest.mark.parametrize("ground", [1, 2])
@pytest.mark.parametrize("name", WRAPPING)
def test_what_leaves_one_edge_comes_in_at_the_other(name, ground):
    drawing = compose(random_design(ground, ground=ground), name)
    edges = np.array([-0.5, 0.5])
    along_x, along_y = (
        np.arange(0.13, side, 0.5) - side / 2 for side in (drawing.width, drawing.height)
    )
    seams = [sampled(drawing, edges * (drawing.width - 0.01), along_y).T]
    if drawing.wraps_y:
        seams.append(sampled(drawing, along_x, edges * (drawing.height - 0.01)))
    for first, second in seams:
        assert {Ink.PALE, Ink.WAX} <= set(first)
        assert np.mean(first != second) < 0.01


def test_the_half_drop_is_its_first_column_again_half_a_tile_lower():
    drawing = compose(random_design(4, ground=1), "half-drop")
    half = drawing.width / 2
    steps = np.arange(0.37, half, 7)
    first, second = (sampled(drawing, steps + shift, steps + shift) for shift in (-half, 0))
    assert np.mean(first != second) < 0.001


@pytest.mark.parametrize("name", WRAPPING)
def test_every_module_can_be_pointed_at_in_any_copy_of_the_tile(name):
    drawing = compose(random_design(0), name)
    points = np.random.default_rng(0).uniform(-0.5, 0.5, (700, 2)) * (drawing.width, drawing.height)
    found = [drawing.module_at(x, y) for x, y in points]
    assert set(found) >= set(INDEX.values())
    shift = (2 * drawing.width, -drawing.height * drawing.wraps_y)
    assert [drawing.module_at(x, y) for x, y in points[:100] + shift] == found[:100]
