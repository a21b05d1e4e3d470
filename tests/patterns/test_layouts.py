import numpy as np
import pytest

from patterns.compose.cloth import compose
from patterns.errors import InputError
from patterns.geometry.placed import Ink
from patterns.layouts import LAYOUTS, layout_named
from tests.patterns.cloths import INDEX, random_design, sampled

WRAPPING = [name for name, layout in LAYOUTS.items() if layout.wraps_x]


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        ("180x70", "18x7"),
        ("１８０ × ７０", "18x7"),
        ("45.5x45.5", "square"),
        ("38x42 small", "19x21 small"),
        ("round tiny", "round tiny"),
        ("runner small", "runner"),
    ],
)
def test_a_layout_is_kept_as_text_whatever_the_size_that_it_came_from(typed, text):
    layout = layout_named(typed)
    assert layout.text == text
    assert layout_named(text) == layout
    assert layout.size[0] / layout.size[1] == pytest.approx(layout.aspect)


@pytest.mark.parametrize("typed", ["401x100", "100x401", "0x5", "5x0"])
def test_a_cloth_longer_than_four_to_one_is_refused(typed):
    with pytest.raises(InputError, match="four times"):
        layout_named(typed)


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
