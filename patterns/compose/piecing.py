"""Straight-sided pieces of a geometric cloth: their outlines, and the ornaments in them."""

import numpy as np

from patterns.compose.draft import Draft
from patterns.compose.plan import Discs, FitArea, Lines, Places
from patterns.compose.prominence import Prominence
from patterns.compose.room import BEARINGS
from patterns.geometry.shape import Complexes, Shape

_LINE, _SPACE = 6, 14
_SEAM = 9
"""How far each piece's lines stand inside its edge."""
_TURNS = np.exp(2j * np.pi * (np.arange(BEARINGS) + 0.5) / BEARINGS)
_GOOSE = 8.6
"""The inradius of the small triangles that a larger one is cut into."""
_SMALLEST = 30
"""The radius of the least ornament whose lines wax can make."""


def pieced(draft: Draft, name: str, whole: Complexes, places: Places) -> None:
    """Divides a triangle into a four-sided piece at its first corner, and two smaller triangles."""
    apex, one, other = whole.tolist()
    left, right, foot = (apex + one) / 2, (apex + other) / 2, (one + other) / 2
    piece = inset(np.array([apex, left, foot, right]), _SEAM)
    shapes = [edged(piece, _LINE)]
    for corners in ((left, one, foot), (right, foot, other)):
        shapes += _nested(inset(np.array(corners), _SEAM))
    sew(draft, shapes, places)
    ornament(draft, name, inset(piece, _LINE + 3), places)


def plain_piece(draft: Draft, whole: Complexes, places: Places) -> None:
    """Pieces a triangle that holds no ornament."""
    sew(draft, _nested(inset(whole, _SEAM)), places)


def sew(draft: Draft, shapes: list[Shape], places: Places) -> None:
    """Adds the lines of some pieces, and keeps the filler off them."""
    lines = Shape.joined(shapes)
    draft.add("guard", Lines(places, lines, lines))
    seams = lines.subdivided(_SPACE).vertices
    draft.clearings += [Discs(each.apply(seams), np.full(len(seams), _SEAM)) for each in places]


def ornament(draft: Draft, name: str, piece: Complexes, places: Places) -> None:
    """Places a figure as large as a piece holds, with a lozenge's sides turned along its own."""
    middle, sides = piece.mean(), np.roll(piece, -1) - piece
    outward = 1j * sides / np.abs(sides)
    apart = np.abs(((piece - middle) * outward.conj()).real)
    reach = 1 / (np.abs((_TURNS[:, None] * outward.conj()).real) / apart).max(axis=1)
    if draft.has(name) and apart.min() > _SMALLEST:
        is_on_point = name != "centre" and name not in draft.brief.own
        angle = 45 * (abs(sides[0].real * sides[0].imag) < 1) * is_on_point
        origins, lead = np.array([middle]), Prominence.LEAD
        area = FitArea(places, origins, reach[None], angle, False, 0, np.inf, 0, lead, "curled")
        draft.add(name, area)


def _nested(triangle: Complexes) -> list[Shape]:
    """Returns a pieced heart, inside its triangle's outline if there is room for one."""
    radius = inradius(triangle)
    if radius < _LINE + _SPACE + 6:
        return _geese(triangle)
    # The heart stays small, so that the piece keeps the colour of its ground.
    heart = inset(triangle, max(_LINE + _SPACE, 0.44 * radius))
    return [edged(triangle, _LINE), *_geese(heart)]


def _geese(triangle: Complexes) -> list[Shape]:
    """Returns a triangle as rows of smaller ones, which touch at their corners."""
    rows = max(1, round(inradius(triangle) / _GOOSE))
    small, (one, other) = triangle / rows, triangle[1:] - triangle[0]
    start = triangle[0] - small[0]
    return [
        Shape.polygon(start + small + (i * one + j * other) / rows)
        for i in range(rows)
        for j in range(rows - i)
    ]


def edged(corners: Complexes, width: float) -> Shape:
    return Shape.joined([Shape.polygon(corners), Shape.polygon(inset(corners, width)).hole])


def inradius(triangle: Complexes) -> float:
    sides = np.roll(triangle, -1) - triangle
    return float(abs((sides[0].conjugate() * sides[1]).imag) / np.abs(sides).sum())


def inset(corners: Complexes, by: float) -> Complexes:
    """Returns the corners of a convex polygon whose sides have all moved in by one distance."""
    ahead, behind = (np.roll(corners, step) - corners for step in (-1, 1))
    ahead, behind = ahead / np.abs(ahead), behind / np.abs(behind)
    return np.asarray(corners + by * (ahead + behind) / np.abs((ahead.conj() * behind).imag))
