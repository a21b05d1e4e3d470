"""No hairline shows where two shapes of one ink meet."""

import numpy as np
import pytest

from patterns.compose.cloth import compose
from patterns.design import Design
from patterns.export.bleed import with_bleed
from patterns.export.size import Size
from patterns.geometry.placed import Ink
from patterns.layouts import layout_named
from patterns.lettering import with_logo
from patterns.products import PRODUCTS
from patterns.render.masks import ink_mask
from patterns.render.view import View
from tests.patterns.test_editing import SQUARE_O, drawn, piece_of


def longest_hairline(drawing, ink, view):
    """The most pixels in one column that are only partly covered, between two that are wholly."""
    mask = ink_mask(drawing, ink, view)
    faint = (mask[:, :-2] == 255) & (mask[:, 2:] == 255) & (mask[:, 1:-1] < 235)
    return (faint[:-2] & faint[1:-1] & faint[2:]).sum(axis=0).max()


@pytest.mark.parametrize(
    ("code", "ink"), [("000000000000-700", Ink.WAX), ("333333333333-730", Ink.DARK)]
)
def test_a_band_runs_on_into_the_bleed_without_a_line(code, ink):
    cloth = compose(Design.from_code(code), PRODUCTS["tote"].layout)
    view = View.whole(cloth, 2001)
    edge = view.part(-10, 0, 24, view.rows)
    assert longest_hairline(with_bleed(cloth, Size(380, bleed_mm=15)), ink, edge) < 15


def test_the_bands_of_a_cut_repeat_join_without_a_line():
    layout = PRODUCTS["stole"].layout_for(layout_named("repeat"), 500)
    cloth = compose(Design.from_code("000000000000-700"), layout)
    view = View.whole(cloth, 2001)
    assert longest_hairline(cloth, Ink.WAX, view.part(720, 0, 5, view.rows)) < 5


def test_a_hollow_suns_disc_meets_its_rays():
    scarf = drawn(with_logo(piece_of("567702313756-032"), SQUARE_O))
    view = View.whole(scarf, 2000)
    dye = ink_mask(scarf, Ink.DARK, view)
    [disc] = [x for x in scarf.layers[7].placements if x.ink is Ink.DARK and x.shape.size > 100]
    radii = np.arange(disc.on_cloth.size - 8, disc.on_cloth.size + 3)
    around = 1000 + 1000j + np.exp(1j * np.linspace(0, 2 * np.pi, 720)) * radii[:, None]
    outwards = dye[around.imag.astype(int), around.real.astype(int)].astype(int)
    resumes = np.maximum.accumulate(outwards[::-1])[::-1] - outwards > 40
    assert resumes.any(axis=0).mean() < 0.01
