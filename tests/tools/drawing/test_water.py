"""The water cast's own motifs are shipped as they are drawn."""

import pytest

from patterns.library import built_in_motif, module_of
from tools.drawing.build import build_motif
from tools.drawing.water import water_entries


@pytest.mark.parametrize("entry", water_entries(), ids=lambda entry: entry.key)
def test_a_water_motif_is_shipped_for_its_module(entry):
    assert module_of(entry.key) is entry.module
    shipped = built_in_motif(entry.key)
    assert build_motif(entry).shape.area == pytest.approx(shipped.shape.area, rel=0.002)
