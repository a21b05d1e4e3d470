"""Second editions are shipped, fit their modules, and show only on dialled cloths."""

import pytest

from patterns.compose.cloth import compose
from patterns.compose.fitting import is_drawn_for
from patterns.design import Design
from patterns.library import REDRAWN, built_in_motif, variant_of
from tests.patterns.cloths import layer_of
from tools.drawing.build import build_motif
from tools.drawing.catalogue import select
from tools.drawing.redrawn import REDRAWINGS, newest


@pytest.mark.parametrize("entry", select(list(REDRAWINGS)), ids=lambda entry: entry.key)
def test_a_second_edition_is_shipped_and_fits_its_module(entry):
    first = built_in_motif(entry.key)
    second = variant_of(first, REDRAWN)
    assert is_drawn_for(second, entry.module)
    for name in set(REDRAWINGS[entry.key]) - {"great"}:
        before = getattr(first, name)
        assert getattr(second, name).shape.lengths != (before and before.shape.lengths)


@pytest.mark.parametrize("entry", select(["centre-5", "halo-7"]), ids=lambda entry: entry.key)
def test_its_recipe_draws_what_is_shipped(entry):
    shipped = variant_of(built_in_motif(entry.key), REDRAWN)
    assert build_motif(newest(entry)).shape.area == pytest.approx(shipped.shape.area, rel=0.002)


def test_only_a_dialled_cloth_shows_it():
    first = built_in_motif("centre-5")
    rings = [
        len(layer_of(compose(Design.from_code(code)), "centre").placements[0].shape.lengths)
        for code in ("500000000000-000", "500000000000-000-1000")
    ]
    assert rings == [len(each.shape.lengths) for each in (first, variant_of(first, REDRAWN))]
