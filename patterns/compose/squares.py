"""The pair under the geometric cast: a square in a lozenge in a square, ruled in one line.

All is counted in threads, each as wide as that line. The keys have as many threads as their rooms
here, so a cloth of keys has one weight throughout.
"""

import numpy as np

from patterns.compose.corners import QUARTERS
from patterns.compose.draft import Bays, Draft, row
from patterns.compose.piecing import edged, inradius, inset, ornament, sew
from patterns.compose.plan import HALF_TURN, MIRROR, Discs, Lines, Places, within
from patterns.compose.solos.stage import Stage
from patterns.compose.tile import Tile
from patterns.genes import Density
from patterns.geometry.curves import polar
from patterns.geometry.placed import Transform
from patterns.geometry.shape import Complexes, Shape

_THREADS = 80
"""From the middle of a bay to its nearer side."""
_FINEST = 3.6
"""The least width of a thread."""
_LEAST_FOR_FLOWERS = 190
"""The inradius of a lozenge whose ornaments wax can make. A smaller one has plain boxes."""
_LOZENGE, _BOX = np.array([1, 1j, -1, -1j]), np.array([1 + 1j, -1 + 1j, -1 - 1j, 1 - 1j])
_HOOK = np.array([0, 6j, 7 + 6j, 7 + 1j, 2 + 1j, 2 + 4j, 5 + 4j, 5 + 3j, 3 + 3j, 3 + 2j, 6 + 2j])
_HOOK = np.r_[_HOOK, 6 + 5j, 1 + 5j, 1] - 0.5 + 0.5j
"""The outline of one key of a fret, which stands on the inner rail."""
_FRET = 8
"""The threads from one hook of a fret to the next, and from one of its rails to the other."""


def draw_squares(draft: Draft) -> None:
    """Fills each bay. A solo has the lozenge alone."""
    places, a, b = square_bays(draft)
    is_solo = draft.brief.density is Density.SOLO
    size = 1 if not is_solo else 0.86 if draft.round or draft.brief.layout.wraps_y else 0.96
    thread = max(size * min(a, b) / _THREADS, _FINEST)
    stage = Stage(draft, size * a - 2 * thread, size * b - 2 * thread, places, afloat=True)
    outline = inset(_stretched(stage, _LOZENGE), 2 * thread)
    _lozenge(stage, outline, thread)
    if is_solo:
        return
    quarters = within(places, QUARTERS)
    if not draft.round:
        _corner(stage, quarters, thread)
    elif not draft.small:
        Stage(draft, a, b, quarters).in_disc("bird", polar(0.84 * a, 45), 0.125 * a)


def square_bays(draft: Draft) -> Bays:
    """Returns the bays of a field, or of a tile's lanes, each about as wide as it is high."""
    if isinstance(draft, Tile):
        lanes, a, b = draft.lane
        count = max(1, round(a / b))
        return Bays(within(lanes, row(count, 2 * a / count)), a / count, b)
    draft.symmetries = MIRROR
    return draft.bays()


def _stretched(stage: Stage, shares: Complexes) -> Complexes:
    return Transform(a=stage.a, d=stage.b).apply(shares)


def _lozenge(stage: Stage, outline: Complexes, thread: float) -> None:
    """Draws the heart, and on each of its sides an ornament among three triangles."""
    draft, places = stage.draft, stage.places
    inner = inset(outline, 2 * thread)
    a, b = float(inner[0].real), float(inner[1].imag)
    stretch = Transform(a=a, d=b)
    for way in (1, 1j):
        pieces = (6, 5 + 1j, 5 - 1j), (3 + 3j, 3 + 1j, 5 + 1j), (3 - 3j, 3 - 1j, 5 - 1j)
        triangles = (stretch.apply(way * np.array(each) / 6) for each in pieces)
        rules = [rule for each in triangles for rule in _rules(inset(each, thread / 2), thread)]
        box = inset(stretch.apply(way * (4 + _BOX) / 6), thread / 2)
        if stage.a * stage.b / abs(stage.at(1 + 1j)) > _LEAST_FOR_FLOWERS:
            ornament(draft, "flower", inset(box, 0.6 * thread), within(places, HALF_TURN))
        else:
            rules += [edged(inset(box, 2 * thread * step), thread) for step in range(2)]
        sew(draft, rules, within(places, HALF_TURN))
    room = _heart(Stage(draft, (a - thread) / 2, (b - thread) / 2, places), thread)
    draft.panel(Shape.joined([Shape.polygon(outline), room.hole]), places)
    steps = np.linspace(-0.44, 0.44, 7)
    inside = _stretched(stage, (1 + 1j) * (steps + 1j * steps[:, None]).ravel())
    radii = np.full(len(inside), 0.12 * stage.reach)
    draft.clearings += [Discs(each.apply(inside), radii) for each in places]


def _corner(stage: Stage, places: Places, thread: float) -> None:
    """Draws an ornament in a box, between two triangles that hold rules or the filler."""
    draft, middle = stage.draft, 0.5 + 0.5j
    box = inset(_stretched(stage, 1.5 * middle + _BOX / 4), thread)
    shapes = [edged(box, thread)]
    for corners in ((middle, 0.5 + 1j, 1j), (middle, 1 + 0.5j, 1)):
        triangle = inset(_stretched(stage, np.array(corners)), thread)
        shapes.append(edged(triangle, thread))
        if not draft.rules.filled:
            if inradius(triangle) > 6 * thread:
                shapes += _rules(inset(triangle, 4 * thread), thread)
            # Rules alone would count as a hole, and have a flower set on them.
            draft.band(Shape.polygon(triangle), places)
    sew(draft, shapes, places)
    ornament(draft, "bird", inset(box, 3.3 * thread), places)


def _rules(triangle: Complexes, thread: float) -> list[Shape]:
    """Returns a triangle's outline, and a second inside it if there is room."""
    count = min(2, int((inradius(triangle) / thread + 0.4) / 2))
    return [edged(inset(triangle, 2 * thread * step), thread) for step in range(count)]


def _heart(stage: Stage, thread: float) -> Shape:
    """Draws the centre's motif inside a dark fret, and returns the box that the fret lies round."""
    draft, places = stage.draft, stage.places
    depth = _FRET * draft.has("guard") + 2
    a, b = (half - depth * thread for half in (stage.a, stage.b))
    room = inset(Transform(a=a, d=b).apply(_BOX), 0.2 * thread)
    band = Shape.joined([Shape.polygon(_stretched(stage, _BOX)), Shape.polygon(room).hole])
    draft.band(band, places)
    draft.anchor(band, places)
    draft.add("guard", Lines(places, _fret(a, b, thread)))
    ornament(draft, "centre", inset(room, 0.135 * min(a, b)), places)
    return Shape.polygon(inset(room, -thread))


def _fret(a: float, b: float, thread: float) -> Shape:
    """Returns a band of keys round a box. They turn about at each side's middle, so none whirls."""
    depth, half = _FRET * thread, thread / 2
    shapes = [Shape.box(-a - depth - half, -b - depth - half, a + depth + half, b + depth + half)]
    shapes.append(Shape.box(half - a, half - b, a - half, b - half).hole)
    for way, length, level in ((1, a, b), (1j, b, a), (-1, a, b), (-1j, b, a)):
        count = max(1, round(length / depth))
        hooks = np.concatenate([_HOOK + 1 + _FRET * step for step in range(count)])
        end = _FRET * count + 0.5
        right = np.r_[hooks, end + 0.5j, end + (_FRET - 0.5) * 1j]
        dye = np.r_[right, -right[::-1].conj()]
        stretched = Transform(a=length / (end + 0.5), d=thread, f=level).apply(dye)
        shapes.append(Shape.polygon(way * stretched).hole)
    for each in QUARTERS:
        middle = each.at(complex(a, b) + depth * (0.5 + 0.5j))
        shapes += [edged(middle + far * thread * _BOX, thread).hole for far in (3.5, 1.5)]
    return Shape.joined(shapes)
