"""Carries whatever reaches a cloth's edge on through its bleed.

A repeat goes on by itself, and a frame has bare ground beyond it. That leaves stripes and panels.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from math import ceil

from patterns.export.size import Size
from patterns.geometry.placed import Drawing, Ink, Layer, Placement, Transform
from patterns.geometry.seams import patches
from patterns.geometry.shape import Shape
from patterns.render.paths import placements_within

SPARE = 10
"""Cloth units past the bleed, so that the dye's blur finds no end at the edge of the file."""


def with_bleed(drawing: Drawing, size: Size) -> Drawing:
    """Return the drawing with its stripes and panels overhanging by the size's bleed, if any."""
    if not (size.bleed_mm and drawing.stripes):
        return drawing
    reach = size.bleed_mm / size.mm_per_unit(drawing) + SPARE

    def continued(layer: Layer) -> Layer:
        own = [_widened(each, drawing, reach) for each in layer.placements]
        copies = [each for stripe in drawing.stripes for each in _copies(layer, stripe, reach)]
        # The block at a border's end is also the first of the next repeat.
        unique = {identity(each): each for each in (*own, *copies)}
        return replace(layer, placements=tuple(unique.values()))

    return replace(drawing, layers=tuple(map(continued, drawing.layers)), overhangs=True)


def identity(placement: Placement) -> object:
    """Return a key that is equal for two placements of one shape at one place."""
    return placement.shape, placement.ink, *(round(each, 4) for each in placement.transform)


def _widened(placement: Placement, drawing: Drawing, reach: float) -> Placement:
    """Stretch a panel that is as wide as the cloth. Return any other placement as it is."""
    if drawing.wraps_x or placement.ink is Ink.WAX or not placement.shape.lengths:
        return placement
    left, _bottom, right, _top = placement.on_cloth.bounds
    if right - left < drawing.width - 0.01:
        return placement
    stretch = Transform(a=1 + 2 * reach / drawing.width)
    return placement._replace(transform=placement.transform.then(stretch))


def _copies(layer: Layer, stripe: Shape, reach: float) -> Iterator[Placement]:
    """Yield the layer's shapes in a stripe, moved along it by whole repeats in both directions."""
    left, bottom, right, top = stripe.bounds
    is_level = right - left > top - bottom
    step = right - left if is_level else 1j * (top - bottom)
    further = ceil(reach / abs(step))
    inside = []
    for each in placements_within(layer, left, bottom, right, top):
        if not each.shape.lengths:
            continue
        x0, y0, x1, y1 = each.on_cloth.bounds
        if (bottom <= y0 and y1 <= top) if is_level else (left <= x0 and x1 <= right):
            inside.append(each)
    for group, counts in (
        (inside, (*range(-further, 0), *range(1, further + 1))),
        (patches(inside, step), range(-further, further)),
    ):
        for each, count in product(group, counts):
            yield each._replace(transform=each.transform.then(Transform.to(count * step)))
