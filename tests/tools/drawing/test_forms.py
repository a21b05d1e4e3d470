"""What the compositions rely on in the shipped figures' other forms."""

import numpy as np
import pytest

from patterns.library import built_in_motif

PARTS = {"head": (100, 116), "bud": (48, 62), "leaf": (70, 95), "leaflet": (42, 62)}
GROUPS = {"bird-3", "fish-1", "fish-7"}


def each(*modules):
    keys = [f"{module}-{index}" for module in modules for index in range(8)]
    return pytest.mark.parametrize("key", keys)


def covered(shape, bounds, step=0.5):
    left, bottom, right, top = bounds
    return shape.covers(np.arange(left, right, step), np.arange(bottom, top, step))


def mean_line(shape):
    return 2 * covered(shape, shape.bounds).sum() * 0.5**2 / shape.outline_length


@each("flower")
def test_a_flower_has_parts_that_start_where_a_stem_ends(key):
    for name, (shortest, longest) in PARTS.items():
        part = built_in_motif(key).forms[name]
        assert part.shape.covers([0], [0.3])[0, 0], name
        assert shortest <= part.shape.bounds[3] <= longest, name


@each("bird", "fish")
def test_a_creature_curls_to_fill_a_disc_and_a_group_has_a_single(key):
    motif = built_in_motif(key)
    assert np.abs(motif.curled.shape.vertices).max() == pytest.approx(120, abs=1)
    assert np.ptp(motif.curled.shape.points, axis=0).min() > 195
    assert (motif.single is not None) == (key in GROUPS)


@each("bird", "fish", "butterfly")
def test_a_great_creature_has_the_same_outline_with_more_and_finer_lines(key):
    motif = built_in_motif(key)
    usual, great = (motif.single or motif.whole).shape, motif.great.shape
    assert great.bounds == pytest.approx(usual.bounds, abs=3)
    assert great.outline_length > 1.4 * usual.outline_length
    assert mean_line(great) < 0.7 * mean_line(usual)


@each("flower", "bird", "fish", "butterfly")
def test_every_form_lies_within_its_silhouette(key):
    for name, form in built_in_motif(key).forms.items():
        wax, room = (
            covered(shape, form.shape.bounds, 1) for shape in (form.shape, form.silhouette)
        )
        assert not (wax & ~room).any(), name
