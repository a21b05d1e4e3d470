"""An open emblem's figure fills its ring of rays, and keeps inside it."""

import numpy as np
import pytest

from patterns.compose.cloth import compose
from patterns.design import Design
from patterns.geometry.placed import Ink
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
    inner = radii("halo").min()
    figure = max(each for each in radii(name) if name != "flower" or each < inner + 20)
    assert (0.55 if name == "flower" else 0.85) < figure / inner < 0.99


def inks_of(code, module):
    return {each.ink for each in layer_of(compose(Design.from_code(code)), module).placements}


@pytest.mark.parametrize("dials", ["804-1200", "804-1201", "804-1202", "814-1200"])
@pytest.mark.parametrize("module", ["fish", "halo", "guard"])
def test_the_dragon_and_its_bands_are_in_two_dips(module, dials):
    assert inks_of(f"170122432100-{dials}", module) == {Ink.WAX, Ink.WASH}


@pytest.mark.parametrize("code", ["170120432100-804-1200", "170122432100-803-1200"])
def test_other_emblems_keep_their_own_bands(code):
    assert inks_of(code, "halo") == inks_of(code, "guard") == {Ink.WAX}


def test_flowers_grow_in_the_corners_of_any_kerchief_but_the_dragons():
    assert inks_of("170120432100-804-1200", "flower")
    assert not inks_of("170122432100-804-1200", "flower")
