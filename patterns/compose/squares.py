"""The pair under the geometric cast: a square in a lozenge in a square, pieced like a quilt.

Each triangle that is left over holds one ornament, between two smaller triangles of ruled lines.
"""

from collections.abc import Iterator

import numpy as np

from patterns.compose.bands import rectangle
from patterns.compose.corners import QUARTERS
from patterns.compose.draft import Bays, Draft, row
from patterns.compose.plan import HALF_TURN, MIRROR, Discs, FitArea, Lines, Places, within
from patterns.compose.prominence import Prominence
from patterns.compose.room import BEARINGS
from patterns.compose.solos.stage import Stage
from patterns.compose.tile import Tile
from patterns.genes import Density
from patterns.geometry.curves import polar
from patterns.geometry.placed import Transform
from patterns.geometry.shape import Complexes, Shape

_LINE, _SPACE = 3.4, 10
_SEAM = 5
"""How far each piece's lines stand inside its edge."""
_LOZENGE = np.array([1, 1j, -1, -1j])
_TURNS = np.exp(2j * np.pi * (np.arange(BEARINGS) + 0.5) / BEARINGS)
_SMALLEST = 30
"""The radius of the least ornament whose lines wax can make."""


def draw_squares(draft: Draft) -> None:
    """Fills each bay. A solo has the lozenge alone."""
    places, a, b = square_bays(draft)
    is_solo = draft.brief.density is Density.SOLO
    size = (1 if not is_solo else 0.86 if draft.round or draft.brief.layout.wraps_y else 0.96) * (
        1 - 4 / min(a, b)
    )
    a, b = size * a, size * b
    stretch, quarters = Transform(a=a, d=b), within(places, QUARTERS)
    draft.panel(Shape.polygon(stretch.apply(_LOZENGE)), places)
    for way in (1, 1j):
        corners = stretch.apply(way * np.array([1, 0.5 + 0.5j, 0.5 - 0.5j]))
        _pieced(draft, "flower", corners, within(places, HALF_TURN), is_bare=False)
    _heart(Stage(draft, a / 2, b / 2, places, afloat=True))
    steps = np.linspace(-0.44, 0.44, 7)
    inside = stretch.apply((1 + 1j) * (steps + 1j * steps[:, None]).ravel())
    radii = np.full(len(inside), 0.12 * max(a, b))
    draft.clearings += [Discs(each.apply(inside), radii) for each in places]
    if is_solo:
        return
    if not draft.round:
        _pieced(
            draft, "bird", stretch.apply(np.array([1 + 1j, 1j, 1])), quarters, draft.rules.filled
        )
    elif not draft.small:
        Stage(draft, a, b, quarters).in_disc("bird", polar(0.86 * a, 45), 0.125 * a)


def square_bays(draft: Draft) -> Bays:
    """Returns the bays of a field, or of a tile's lanes, each about as wide as it is high."""
    if isinstance(draft, Tile):
        lanes, a, b = draft.lane
        count = max(1, round(a / b))
        return Bays(within(lanes, row(count, 2 * a / count)), a / count, b)
    draft.symmetries = MIRROR
    return draft.bays()


def _heart(stage: Stage) -> None:
    """Draws the centre's motif in a dark, banded box, with a triangle in each corner."""
    draft, places = stage.draft, stage.places
    box = Shape.box(-stage.a, -stage.b, stage.a, stage.b)
    a, b = (half - _SEAM - 3 - draft.depth("edging") for half in (stage.a, stage.b))
    if draft.has("edging"):
        rectangle(draft, "edging", a, b, places)
    draft.band(box, places)
    draft.anchor(box, places)
    a, b = a - _SEAM, b - _SEAM
    stage.centre(0, min(a, b))
    leg, corner = 0.56 * min(a, b), complex(a, b)
    lines = _nested(np.array([corner, corner - leg, corner - 1j * leg]), _SPACE)
    draft.add("guard", Lines(within(places, QUARTERS), Shape.joined(list(lines))))


def _pieced(draft: Draft, name: str, whole: Complexes, places: Places, is_bare: bool) -> None:
    """Divides a triangle into a four-sided piece at its first corner, and two smaller triangles.

    Those are left to the filler if it `is_bare`.
    """
    apex, one, other = whole.tolist()
    left, right, foot = (apex + one) / 2, (apex + other) / 2, (one + other) / 2
    piece = _inset(np.array([apex, left, foot, right]), _SEAM)
    shapes, space = [_edged(piece, _LINE)], _SPACE * (1 if draft.rules.lesser_figures else 1.25)
    for corners in ((left, one, foot), (right, foot, other)):
        triangle = _inset(np.array(corners), _SEAM)
        shapes += [_edged(triangle, _LINE)] if is_bare else _nested(triangle, space)
    lines = Shape.joined(shapes)
    draft.add("guard", Lines(places, lines, lines))
    seams = lines.subdivided(_SPACE).vertices
    draft.clearings += [Discs(each.apply(seams), np.full(len(seams), _SEAM)) for each in places]
    _ornament(draft, name, _inset(piece, _LINE + 1), places)


def _ornament(draft: Draft, name: str, piece: Complexes, places: Places) -> None:
    """Places a figure as large as a piece holds, with a lozenge's sides turned along its own."""
    middle, sides = piece.mean(), np.roll(piece, -1) - piece
    outward = 1j * sides / np.abs(sides)
    apart = np.abs(((piece - middle) * outward.conj()).real)
    reach = 1 / (np.abs((_TURNS[:, None] * outward.conj()).real) / apart).max(axis=1)
    if draft.has(name) and apart.min() > _SMALLEST:
        angle = 45 * (abs(sides[0].real * sides[0].imag) < 1) * (name not in draft.brief.own)
        origins, lead = np.array([middle]), Prominence.LEAD
        area = FitArea(places, origins, reach[None], angle, False, 0, np.inf, 0, lead, "curled")
        draft.add(name, area)


def _nested(triangle: Complexes, space: float) -> Iterator[Shape]:
    """Yields a triangle's outline again and again, `space` apart, down to a solid heart."""
    while _inradius(triangle) > _LINE + space + 7:
        yield _edged(triangle, _LINE)
        triangle = _inset(triangle, _LINE + space)
    yield Shape.polygon(triangle)


def _edged(corners: Complexes, width: float) -> Shape:
    return Shape.joined([Shape.polygon(corners), Shape.polygon(_inset(corners, width)).hole])


def _inradius(triangle: Complexes) -> float:
    sides = np.roll(triangle, -1) - triangle
    return float(abs((sides[0].conjugate() * sides[1]).imag) / np.abs(sides).sum())


def _inset(corners: Complexes, by: float) -> Complexes:
    """Returns the corners of a convex polygon whose sides have all moved in by one distance."""
    ahead, behind = (np.roll(corners, step) - corners for step in (-1, 1))
    ahead, behind = ahead / np.abs(ahead), behind / np.abs(behind)
    return np.asarray(corners + by * (ahead + behind) / np.abs((ahead.conj() * behind).imag))
