"""The shipped washed and solid variants follow the drawings that they are derived from."""

import numpy as np
import pytest

from patterns.genes import Wax
from patterns.library import ARTWORK, SUFFIX, variant_of
from tools.drawing.manners import ALWAYS_ENGRAVED, engraving, in_manner

MANNERS = Wax.WASHED, Wax.SOLID
KEYS = [
    file.relative_to(ARTWORK).with_suffix("").as_posix()
    for folder in (ARTWORK, ARTWORK / "geometry", ARTWORK / "water")
    for file in sorted(folder.glob(f"*{SUFFIX}"))
    if not file.name.startswith(ALWAYS_ENGRAVED)
]


def is_stale(key):
    """Deriving them all would take a minute, so this compares what each covers."""
    source = engraving(key)
    washed, solid = (variant_of(source, wax) for wax in MANNERS)
    if source in (washed, solid) or not set(source.forms) == set(washed.forms) == set(solid.forms):
        return True
    # A great form follows the others, or is drawn from the same recipe.
    for name in ("whole", *(name for name in source.forms if not name.startswith("great"))):
        drawn, lined, massed = (getattr(each, name) for each in (source, washed, solid))
        left, bottom, right, top = drawn.shape.bounds
        # The step is odd, so that no row of points lies along the edges of a counted pattern.
        grid = np.arange(left + 0.31, right, 1.37), np.arange(bottom + 0.31, top, 1.37)
        # A blossom that is left white has no wash, and its line alone can be compared.
        shapes = drawn.shape, lined.shape, drawn.shape if name == "profile" else lined.wash
        wax, line, wash = (each.covers(*grid) for each in shapes)
        if ((line & ~wax) | (wax & ~line & ~wash)).sum() > 0.03 * wax.sum():
            return True
        if not np.array_equal(drawn.silhouette.points, massed.silhouette.points):
            return True
    return False


def test_no_variant_is_stale():
    rebuild = "python -m tools.drawing --variant washed --variant solid"
    assert len(KEYS) > 72 and not list(filter(is_stale, KEYS)), rebuild


@pytest.mark.parametrize("wax", MANNERS)
@pytest.mark.parametrize("key", ["butterfly-3", "halo-2"])
def test_the_rule_gives_what_is_shipped(key, wax):
    derived, shipped = in_manner(engraving(key), wax), variant_of(engraving(key), wax)
    assert derived.shape.area == pytest.approx(shipped.shape.area, rel=0.002)
    assert len(derived.shape.lengths) == len(shipped.shape.lengths)
