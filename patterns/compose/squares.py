"""The pair under the geometric cast: a square in a lozenge in a square.

Each triangle that is left over holds one ornament, between two smaller triangles that are studded.
"""

import numpy as np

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

_LINE, _SPACE = 5, 14
_SEAM = 9
"""How far each piece's lines stand inside its edge."""
_LOZENGE = np.array([1, 1j, -1, -1j])
_TURNS = np.exp(2j * np.pi * (np.arange(BEARINGS) + 0.5) / BEARINGS)
_STUD, _PITCH = 6.2, 19
"""The radius of the small lozenges that fill a triangle, and the least step between them."""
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
        pieced(draft, "flower", corners, within(places, HALF_TURN), is_bare=False)
    _heart(Stage(draft, a / 2, b / 2, places, afloat=True))
    steps = np.linspace(-0.44, 0.44, 7)
    inside = stretch.apply((1 + 1j) * (steps + 1j * steps[:, None]).ravel())
    radii = np.full(len(inside), 0.12 * max(a, b))
    draft.clearings += [Discs(each.apply(inside), radii) for each in places]
    if is_solo:
        return
    if not draft.round:
        pieced(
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
    """Draws the centre's motif in a dark, studded box, with more studs in each corner."""
    draft, places = stage.draft, stage.places
    box = Shape.box(-stage.a, -stage.b, stage.a, stage.b)
    draft.band(box, places)
    draft.anchor(box, places)
    a, b = stage.a - _SEAM - _STUD, stage.b - _SEAM - _STUD
    corners = np.array([a + 1j * b, -a + 1j * b, -a - 1j * b, a - 1j * b])
    shapes = [_edged(_inset(corners, _STUD + _LINE), _LINE)]
    for start, stop in zip(corners.tolist(), np.roll(corners, -1).tolist(), strict=True):
        count = max(1, int(abs(stop - start) / _PITCH))
        shapes.append(_studs(np.linspace(start, stop, count, endpoint=False)))
    a, b = (each - _STUD - 2 * _LINE - _SEAM for each in (a, b))
    stage.centre(0, min(a, b))
    # The disc leaves each corner a triangle whose legs are 0.586 of its radius.
    rows = int((0.586 * min(a, b) - 4 * _STUD) / _PITCH)
    steps = np.array([complex(i, j) for i in range(rows + 1) for j in range(rows + 1 - i)])
    middles = complex(a - _STUD, b - _STUD) - _PITCH * steps
    shapes += [_studs(each.apply(middles)) for each in QUARTERS]
    draft.add(draft.seams, Lines(places, Shape.joined(shapes)))


def pieced(draft: Draft, name: str, whole: Complexes, places: Places, is_bare: bool) -> None:
    """Divides a triangle into a four-sided piece at its first corner, and two smaller triangles.

    Those are left to the filler if it `is_bare`.
    """
    apex, one, other = whole.tolist()
    left, right, foot = (apex + one) / 2, (apex + other) / 2, (one + other) / 2
    piece = _inset(np.array([apex, left, foot, right]), _SEAM)
    shapes = [_edged(piece, _LINE)]
    for corners in ((left, one, foot), (right, foot, other)):
        triangle = _inset(np.array(corners), _SEAM)
        shapes += [_edged(triangle, _LINE)] if is_bare else _nested(triangle)
    _sew(draft, shapes, places)
    _ornament(draft, name, _inset(piece, _LINE + 3), places)


def plain_piece(draft: Draft, whole: Complexes, places: Places) -> None:
    """Pieces a triangle that holds no ornament."""
    _sew(draft, _nested(_inset(whole, _SEAM)), places)


def _sew(draft: Draft, shapes: list[Shape], places: Places) -> None:
    """Adds the lines of some pieces, and keeps the filler off them."""
    lines = Shape.joined(shapes)
    draft.add(draft.seams, Lines(places, lines, lines))
    fine = lines.subdivided(_SPACE)
    # One disc is enough for a stud, whose sides are too short to be divided.
    is_kept = np.repeat(np.array(fine.lengths) > 4, fine.lengths)
    is_kept[fine.ring_starts] = True
    seams = fine.vertices[is_kept]
    draft.clearings += [Discs(each.apply(seams), np.full(len(seams), _SEAM)) for each in places]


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


def _nested(triangle: Complexes) -> list[Shape]:
    """Returns a triangle's outline and the studs in it. A small one is solid."""
    radius, margin = _inradius(triangle), 2 * _LINE + _STUD + 3
    if radius < margin:
        return [Shape.polygon(triangle)]
    return [_edged(triangle, _LINE), _studded(_inset(triangle, margin))]


def _studded(triangle: Complexes) -> Shape:
    """Returns even rows of studs, the outermost of which lie on a triangle's sides."""
    rows = int(np.abs(np.roll(triangle, -1) - triangle).min() / _PITCH)
    if not rows:
        return _studs(triangle.mean(keepdims=True))
    one, other = (triangle[1:] - triangle[0]) / rows
    steps = [i * one + j * other for i in range(rows + 1) for j in range(rows + 1 - i)]
    return _studs(triangle[0] + np.array(steps))


def _studs(middles: Complexes) -> Shape:
    return Shape.from_complex(middles[:, None] + _STUD * _LOZENGE, (4,) * len(middles))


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
