"""The lighter frames, clear and open cloths, and plain modules on a dialled cloth."""

import numpy as np
import pytest

from patterns.compose.cloth import compose
from patterns.design import Design
from patterns.genes import Composition
from patterns.geometry.placed import Ink
from tests.patterns.cloths import layer_of, random_design, sampled


def drawn_modules(drawing):
    return {
        layer.module
        for layer in drawing.layers
        if any(each.ink is Ink.WAX for each in layer.placements)
    }


@pytest.mark.parametrize("composition", Composition)
def test_a_mat_is_bare_all_round(composition):
    design = random_design(1).styled(composition=composition, tone="counterchange", frame="mat")
    axis = np.arange(-498.0, 500, 3)
    inks = sampled(compose(design), axis, axis)
    in_margin = np.maximum(abs(axis), abs(axis[:, None])) > 414
    assert (inks[in_margin] == Ink.DARK).all() and (inks[~in_margin] == Ink.WAX).any()


@pytest.mark.parametrize(
    ("composition", "module"),
    [
        ("pair", "guard"),
        ("tree", "flower"),
        ("patchwork", "guard"),
        ("banner", "border"),
        ("vine", "flower"),
    ],
)
def test_with_no_frame_bands_and_stems_run_on_through_a_bleed(composition, module):
    drawing = compose(random_design(2).styled(composition=composition, frame="none"))
    points = [each.on_cloth.points for each in layer_of(drawing, module).placements]
    assert drawing.overhangs and np.abs(np.concatenate(points)).max() > 560


@pytest.mark.parametrize("layout", ["square", "round", "runner"])
@pytest.mark.parametrize("composition", ["medallion", "pair", "vine"])
def test_with_no_frame_a_panel_runs_on_through_a_bleed(composition, layout):
    style = {"composition": composition, "tone": "counterchange", "density": "clear"}
    drawing = compose(random_design(3).styled(**style, frame="none"), layout)
    assert sampled(drawing, np.array([-20.0]), np.array([-drawing.height / 2 - 50])) == Ink.PANEL


@pytest.mark.parametrize("composition", Composition)
def test_a_clear_cloth_has_no_filler_and_an_open_one_has_less_still(composition):
    design = random_design(4).styled(composition=composition, frame="rule")
    clear, opened = (compose(design.styled(density=each)) for each in ("clear", "open"))
    assert layer_of(compose(design), "ground").placements
    assert not layer_of(clear, "ground").placements
    if composition is not Composition.PATCHWORK:
        assert drawn_modules(opened) < drawn_modules(clear)


@pytest.mark.parametrize("layout", ["square", "18x7", "repeat"])
@pytest.mark.parametrize("composition", Composition)
def test_a_plain_module_stays_plain_once_a_dial_is_turned(composition, layout):
    design = Design.from_code("pppp3ppppppp").styled(composition=composition, density="clear")
    assert drawn_modules(compose(design, layout)) <= {"bird"}


def test_eleven_plain_parts_leave_one_butterfly_in_the_middle():
    drawing = compose(Design.from_code("pppppp1ppppp").styled(composition="emblem", frame="none"))
    (butterfly,) = (each for layer in drawing.layers for each in layer.placements)
    assert abs(butterfly.on_cloth.middle) < 60 and butterfly.on_cloth.size > 600
