"""An own drawing holds its own on the cloth, and stands there as the person set it."""

from dataclasses import replace
from functools import cache

import numpy as np
import pytest
import shapely

from patterns.compose.cloth import compose
from patterns.compose.fitting import suited
from patterns.design import Design
from patterns.export.lines import fine_line
from patterns.modules import MODULE_NAMED, MODULES
from patterns.motif import KNIFE
from patterns.setting import Setting
from tests.patterns.importing.samples import SKETCH, fish_motif, motif_of, svg


@cache
def hairline_fish():
    return motif_of(svg(SKETCH.replace("2.5", "0.05")))


def cloth_with(motif, module, style="000"):
    design = Design.from_code(f"000000000000-{style}")
    motifs = [
        motif if each.name == module else usual
        for each, usual in zip(MODULES, design.motifs, strict=True)
    ]
    return compose(replace(design, motifs=tuple(motifs)))


def shapes_of(drawing, module):
    (layer,) = (layer for layer in drawing.layers if layer.module == module)
    return [placement.on_cloth for placement in layer.placements]


def line_of(shape):
    area = shapely.make_valid(shapely.MultiPolygon([(ring, []) for ring in shape.rings])).area
    return 2 * area / shape.outline_length


@pytest.mark.parametrize(
    ("module", "style"),
    [
        ("bird", "000"),
        ("centre", "000"),
        ("border", "000"),
        ("ground", "000"),
        ("flower", "100"),
        ("butterfly", "800"),
    ],
)
def test_no_line_is_finer_than_the_knife(module, style):
    lines = [
        line_of(shape) for shape in shapes_of(cloth_with(hairline_fish(), module, style), module)
    ]
    # A composition may be drawn a little smaller as a whole, and round ends lower the mean.
    assert np.median(lines) > 0.85 * KNIFE


@pytest.mark.parametrize("module", ["centre", "block", "ground"])
def test_the_thin_line_warning_measures_an_own_drawing_by_itself(qapp, module):
    as_traced = replace(hairline_fish(), setting=None)
    # Lines that spare their gaps may stay finer where the drawing is small.
    widened = replace(hairline_fish(), setting=Setting(spares_gaps=False))
    assert (
        fine_line(cloth_with(as_traced, module)) < 1 < 1.8 < fine_line(cloth_with(widened, module))
    )
    assert fine_line(cloth_with(hairline_fish(), module)) > 1


def test_the_emblem_shows_one_great_copy():
    shapes = shapes_of(cloth_with(fish_motif(), "butterfly", "800"), "butterfly")
    great = max(shapes, key=lambda shape: shape.size)
    assert great.size > 500
    assert len(great.lengths) == 3


@pytest.mark.parametrize(
    ("module", "style"), [("bird", "000"), ("centre", "000"), ("butterfly", "800")]
)
def test_scale_is_a_share_of_the_size_that_fits(module, style):
    half = replace(fish_motif(), setting=Setting(scale=0.5))
    small, large = (
        shapes_of(cloth_with(each, module, style), module)[0].size for each in (half, fish_motif())
    )
    assert small / large == pytest.approx(0.5, abs=0.03)


def test_beads_come_only_when_asked_for_or_from_an_earlier_file():
    def rings(setting):
        return len(
            suited(replace(fish_motif(), setting=setting), MODULE_NAMED["centre"]).shape.lengths
        )

    assert rings(Setting(beads=True)) == rings(None) == rings(Setting()) + 56
