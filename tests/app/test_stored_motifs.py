"""A library that was stored before photos had readings keeps its outlines, and can be adjusted."""

import shutil
from pathlib import Path

import numpy as np
import pytest

from app.cli import main
from app.folders import home
from app.own_motifs import origin_of, own_motifs
from tests.patterns.importing.samples import filled, overlap

STORED = Path(__file__).parent / "stored_motifs"


def named(name):
    return next(own for own in own_motifs() if own.name == name)


@pytest.mark.parametrize("name", ["carp", "neighbours", "roundel"])
def test_a_stored_motif_keeps_its_outline_and_its_adjustments(name):
    shutil.copytree(STORED, home() / "motifs")
    before = named(name)
    adjustments = origin_of(before).adjustments
    assert not before.motif.setting.spares_gaps

    main(["motif", "adjust", name, "--name", "renamed"])
    assert np.array_equal(named("renamed").motif.shape.points, before.motif.shape.points)

    main(["motif", "adjust", "renamed", "--scale", "60"])
    after = named("renamed")
    assert after.motif.setting.scale == 0.6
    assert origin_of(after).adjustments.picks == adjustments.picks
    assert overlap(filled(after.motif.shape), filled(before.motif.shape)) > 0.9
