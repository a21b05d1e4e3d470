"""Sets lines of text in a line, in columns, round an arc or as a square seal. Lengths are ems."""

import math
import unicodedata
from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import Geometry, affinity

from patterns.errors import InputError
from patterns.lettering import TextForm
from patterns.lettering.glyphs import font_named, outline
from patterns.system.language import _

Outline = Callable[[str], Geometry]
Setting = tuple[Geometry, Geometry]
"""The wax, and the plate that is kept clear behind it."""

MARGIN = 0.25
LEADING = 0.3
WIDEST_ARC = math.radians(130)
LEAST_RADIUS = 2.6
SEAL_RULE, SEAL_GAP = 0.09, 0.11
MOST_STRETCH = 2.0
"""How far a seal's characters may be drawn out to fill their cells."""


def arranged(lines: Sequence[str], form: TextForm, family: str, em: float) -> Setting:
    """Return the wax and its plate, with type of size `em`. Raises InputError."""
    drawn = partial(outline, font=font_named(family))
    lines = [line for line in lines if not drawn(line).is_empty]
    if not lines:
        raise InputError(_("There are no words to letter. Type some first."))
    ways = {
        TextForm.LINE: _line,
        TextForm.COLUMN: _columns,
        TextForm.ARC: _arc,
        TextForm.SEAL: _seal,
    }
    wax, plate = (shapely.transform(each, lambda xy: em * xy) for each in ways[form](lines, drawn))
    return wax, plate


def _line(lines: Sequence[str], drawn: Outline) -> Setting:
    return _with_plate(_stacked([drawn(line) for line in lines], LEADING))


def _columns(lines: Sequence[str], drawn: Outline) -> Setting:
    """Set each line downwards, the first on the right. Narrow scripts lie on their side."""
    columns, x = [], 0.0
    for line in lines:
        cells = []
        for is_wide, run in groupby(line, _is_wide):
            text = "".join(run)
            cells += [*map(drawn, text)] if is_wide else [affinity.rotate(drawn(text), -90)]
        column = shapely.union_all(_stacked(cells, 0.16, least=0.7))
        columns.append(affinity.translate(column, x))
        x -= 1 + LEADING
    return _with_plate(columns)


def _arc(lines: Sequence[str], drawn: Outline) -> Setting:
    """Bend the lines over the top of a circle. Bent whole, a joined script stays joined."""
    wax, plate = _line(lines, drawn)
    left, bottom, right, top = wax.bounds
    radius = max((right - left) / WIDEST_ARC, LEAST_RADIUS * (top - bottom))

    def bent(points: NDArray[np.float64]) -> NDArray[np.float64]:
        angles, radii = points[:, 0] / radius, radius + points[:, 1] - (bottom + top) / 2
        return np.column_stack([radii * np.sin(angles), radii * np.cos(angles)])

    wax, plate = (shapely.transform(shapely.segmentize(each, 0.1), bent) for each in (wax, plate))
    return wax, plate


def _seal(lines: Sequence[str], drawn: Outline) -> Setting:
    """Fill a ruled square: with characters in columns from the right, or with a word to a row."""
    words = [word for word in " ".join(lines).split() if not drawn(word).is_empty]
    characters = "".join(words)
    if all(map(_is_wide, characters)):
        rows = math.ceil(math.sqrt(len(characters))) if len(characters) != 2 else 1
        # As on a name seal, the first column is the shorter one.
        starts = range(len(characters), 0, -rows)
        grid = [characters[max(end - rows, 0) : end] for end in starts]
        side = float(max(rows, len(grid)))
        cells = [
            _fitted(drawn(each), across, -down - 1, side / len(grid), side / len(column))
            for across, column in enumerate(grid)
            for down, each in enumerate(column)
        ]
    else:
        shapes = [drawn(word) for word in words]
        heights = [_height(each) / _width(each) for each in shapes]
        side, cells, top = max(2.0, *map(_width, shapes)) / 1.2, [], 0.0
        for shape, height in zip(shapes, heights, strict=True):
            share = side * height / sum(heights)
            cells.append(affinity.translate(_fitted(shape, 0, -1, side, share), 0, top))
            top -= share
    inner = shapely.box(0, -side, side, 0).buffer(SEAL_GAP, quad_segs=4)
    outer = inner.buffer(SEAL_RULE * math.sqrt(side), quad_segs=4)
    return shapely.union_all([*cells, outer - inner]), outer.buffer(SEAL_GAP)


def _fitted(shape: Geometry, across: int, up: int, width: float, height: float) -> Geometry:
    """Return a shape drawn out to fill one cell of a grid."""
    x, y = (width - SEAL_GAP) / _width(shape), (height - SEAL_GAP) / _height(shape)
    x, y = min(x, MOST_STRETCH * y), min(y, MOST_STRETCH * x)
    left, bottom, right, top = shape.bounds
    shift = (
        (across + 0.5) * width - x * (left + right) / 2,
        (up + 0.5) * height - y * (bottom + top) / 2,
    )
    return affinity.affine_transform(shape, [x, 0, 0, y, *shift])


def _stacked(shapes: Sequence[Geometry], gap: float, least: float = 0) -> list[Geometry]:
    """Centre shapes under each other. A flat one, such as 一, still takes `least` of the height."""
    placed, y = [], 0.0
    for shape in (each for each in shapes if not each.is_empty):
        (left, bottom, right, top), height = shape.bounds, max(_height(shape), least)
        placed.append(
            affinity.translate(shape, -(left + right) / 2, y - (height + bottom + top) / 2)
        )
        y -= height + gap
    return placed


def _with_plate(runs: Sequence[Geometry]) -> Setting:
    plates = shapely.buffer(shapely.envelope(runs), MARGIN, quad_segs=6)
    return shapely.union_all(runs), shapely.union_all(plates)


def _is_wide(character: str) -> bool:
    return unicodedata.east_asian_width(character) in "WF"


def _width(shape: Geometry) -> float:
    return float(shape.bounds[2] - shape.bounds[0])


def _height(shape: Geometry) -> float:
    return float(shape.bounds[3] - shape.bounds[1])
