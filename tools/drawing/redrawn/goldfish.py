"""The veiltail goldfish, gliding and turning. It is drawn at the size of a great figure.

Head, body and fins are one mass of wax, so that each runs into the next. The body is drawn
straight, with its nose at the origin and its tail to the left, and then bent along a spine.
"""

import numpy as np
import shapely
from numpy.typing import ArrayLike
from scipy.interpolate import CubicSpline

from patterns.geometry.curves import Curve, distances, normals, spaced
from patterns.geometry.shape import Numbers
from tools.drawing.redrawn.goldfish_poses import GLIDING, TURNING, Fin, Pose
from tools.drawing.toolkit.curves import arc, point_at, section, spline
from tools.drawing.toolkit.figure import Figure, fused
from tools.drawing.toolkit.great import GREAT
from tools.drawing.toolkit.knife import Knife, knife_for
from tools.drawing.toolkit.manner import at_full_size
from tools.drawing.toolkit.pen import (
    NOTHING,
    Wax,
    box,
    contour,
    crescent,
    disc,
    filleted,
    polygon,
    rounded,
    stroke,
    teardrop,
    union,
    without_crumbs,
)

_RUN = np.linspace(0, 1, 160)
_HEM = 1, 0.97, 1, 0.95, 0.99
"""How much of its ray each pleat takes, in turn."""
_BACK = spline(
    -2 - 1j, -11 + 14j, -30 + 33j, -60 + 50j, -105 + 64j, -165 + 70j, -235 + 60j, -305 + 40j,
    -365 + 28j, -410 + 27j,
)  # fmt: skip
_BELLY = spline(
    -4 - 14j, -19 - 30j, -48 - 52j, -98 - 75j, -165 - 88j, -235 - 77j, -305 - 46j, -365 - 29j,
    -410 - 27j,
)  # fmt: skip
_GILL = spline(-84 + 53j, -106 + 28j, -114 - 6j, -104 - 39j, -74 - 58j)
_CHEEK = spline(-55 + 42j, -66 + 22j, -68 - 2j, -55 - 21j, -27 - 23j)
_EYE = -42 + 2j
_LAST_SCALE = -348


def _bent(spine: Curve, points: ArrayLike) -> Curve:
    """Return where points of the straight body lie, once it is bent along a spine."""
    straight, along = np.asarray(points, complex), distances(spine)
    middle, left = (np.interp(-straight.real, along, each) for each in (spine, normals(spine)))
    return np.asarray(middle - left * (straight.imag - 1j * straight.real.clip(0)))


def _bent_wax(spine: Curve, wax: Wax) -> Wax:
    def bend(corners: Numbers) -> Numbers:
        points = _bent(spine, corners @ [1, 1j])
        return np.column_stack([points.real, points.imag])

    return shapely.transform(wax.segmentize(3), bend).buffer(0)


class _Sheet:
    """The rays of a fin. `across` runs from 0 at its first to 1 at its last."""

    def __init__(self, spine: Curve, fin: Fin) -> None:
        guides = [spline(*_bent(spine, knots[:2]), *knots[2:]) for knots in fin.rays]
        even = [np.interp(_RUN, distances(each) / distances(each)[-1], each) for each in guides]
        self._rays = CubicSpline(np.linspace(0, 1, len(guides)), even)

    def ray(self, across: float) -> Curve:
        return np.asarray(self._rays(across), complex)

    def breadth(self, across: float) -> Numbers:
        """Return how wide the fin would be along one ray, if all ran as far apart as there."""
        way = np.gradient(self._rays(across))
        return np.asarray(np.abs((self._rays(across, 1) * way.conj()).imag) / np.abs(way))


def _veil(knife: Knife, spine: Curve, fin: Fin) -> Figure:
    """Draw a fin in pleats, which part towards the hem and end in points."""
    sheet = _Sheet(spine, fin)
    count = fin.pleats if knife.is_fine else max(3, round(0.6 * fin.pleats))
    pleats, lines, cuts = [], [], []
    for index in range(count):
        middle = (index + 0.5) / count
        run = slice(round(len(_RUN) * _HEM[index % len(_HEM)]))
        ray, room = sheet.ray(middle)[run], sheet.breadth(middle)[run] / count
        to_go = distances(ray[::-1])[::-1]
        taper = np.sin(np.pi / 2 * (to_go / min(120, 0.45 * to_go[0])).clip(0, 1))
        pleats.append(stroke(ray, 1.8 + room * taper))
        lines.append(stroke(ray, 0.7 * knife.cut + 0.38 * room * taper))
        if index:
            # Near the root there is room for only some of the cuts.
            cuts.append(_fold(knife, sheet, index / count, count, index & -index))
        is_roomy = (room * taper > 9.8) & (_RUN[run] > 0.45)
        if knife.is_fine and index % 3 == 1 and distances(ray)[-1] * is_roomy.mean() > 50:
            cuts.append(_beads(ray[is_roomy]))
    whole = union(pleats)
    return Figure(union(lines) if fin.is_sheer else whole - union(cuts), filleted(whole, 2))


def _beads(path: Curve) -> Wax:
    beads = spaced(path, 8)
    return union(map(disc, beads, 1.5 + 0.7 * np.sin(np.linspace(0, np.pi, len(beads)))))


def _fold(knife: Knife, sheet: _Sheet, across: float, count: int, apart: int) -> Wax:
    """Draw a cut along one of `count` rays, wherever those `apart` from it leave it room."""
    room = sheet.breadth(across) / count
    clear = np.flatnonzero(min(apart, 4) * room > 2.6 * knife.cut)
    if len(clear) < 8:
        return NOTHING
    run = slice(clear[0], None)
    ray = sheet.ray(across)[run]
    opening = (distances(ray) / 50).clip(0, 1) ** 0.7
    return stroke(ray, 1 + opening * (0.26 * room[run] - 1).clip(knife.cut - 1))


def _scales(knife: Knife, flank: Wax) -> Wax:
    """Return the dark fans of the scales, which keep their ranks as they dwindle to the tail."""
    fans, covered, x, row = [], union(), -96.0, 0
    turns = np.exp(1j * np.linspace(0, 2 * np.pi, 49))
    while x > _LAST_SCALE:
        low, high = (np.interp(-x, -edge.real, edge.imag) for edge in (_BELLY, _BACK))
        girth = (high - low) / 2
        half = 14.8 * (girth / 79) ** 0.75 if knife.is_fine else 19 * (girth / 79) ** 0.5
        long = 1.2 * half
        for y in (half * np.arange(row % 2 - 6, 7, 2)).tolist():
            middle = complex(x + 9 * (y / girth) ** 2, y + (low + high) / 2)
            ahead = np.exp(1j * y / girth * np.interp(-x, [90, 250, 340], [-0.2, 0.3, 0.2]))
            rim = middle + ahead * (long * turns.real + 1.04j * half * turns.imag)
            # A crescent of light widens towards the belly, and makes the body round.
            lit = np.interp(y / girth, [-0.9, 0.7], [0.3, 0.06]) * half**2 / 15
            inset = 0.55 * knife.cut
            fan = (polygon(rim) - covered).buffer(-inset) & polygon(rim + lit * ahead).buffer(
                -inset
            )
            fan &= flank
            bead = disc(middle - (0.42 * long - 0.5 * lit) * ahead, 0.9 + 0.1 * half)
            is_beaded = knife.is_fine and fan.contains(bead.buffer(1.5))
            fans.append(fan - bead if is_beaded else fan)
            covered |= polygon(rim)
        x, row = x - 1.02 * long, row + 1
    return without_crumbs(union(fans), 22)


def _eye(knife: Knife) -> Wax:
    if not knife.is_fine:
        return disc(_EYE, 9)
    # If it were any larger, or its glint stood free, the washed and solid manners would close it.
    pupil = disc(_EYE, 7.4) - disc(_EYE + 4.2 + 3.8j, 2.9)
    return pupil | (disc(_EYE - 0.3 + 0.3j, 12.8) - disc(_EYE, 10.2))


def _face(knife: Knife) -> Wax:
    """Return the cuts of the head: a bright eye, the lips, and a gill cover of petals."""
    shares = np.linspace(0.1, 0.97, 12 if knife.is_fine else 7)
    ends = ((point_at(_CHEEK, 0.88 * at), point_at(_GILL, at)) for at in shares)
    petals = (section(arc(inner, outer, 0.06), 0.18, 0.77) for inner, outer in ends)
    mouth = spline(3 - 8j, -5 - 7.5j, -12 - 9j, -19 - 7.5j)
    return union(
        _eye(knife),
        crescent(mouth, 1.25 * knife.cut, 0.2, tip=0.7 * knife.cut),
        crescent(_CHEEK, 1.4 * knife.cut, tip=0.6 * knife.cut),
        crescent(_GILL, 2 * knife.cut, tip=0.7 * knife.cut),
        (teardrop(petal, 2.3 * knife.cut) for petal in petals),
        _beads(spline(-19 + 10j, -30 + 22j, -51 + 28j)) if knife.is_fine else (),
    )


def _body(knife: Knife) -> tuple[Wax, Wax]:
    """Return the straight body's outline as far as its last scales, and the cuts in it."""
    lips = disc(-4 - 3.5j, 5) | disc(-4.5 - 12j, 4.5)
    whole = filleted(rounded(polygon(np.r_[_BACK, _BELLY[::-1]]), 5) | lips, 3)
    head = contour((-84 + 99j,), tuple(_GILL[::12]), (-74 - 99j,), (20 - 99j,), (20 + 99j,))
    flank = whole.buffer(-5) - head.buffer(knife.cut + 3)
    fans = _scales(knife, flank)
    # Further aft only its rim is left, so that the tail's folds run up to the scales.
    rim = box(-385, -99, 0, 99) - whole.buffer(-3)
    return whole & union(box(-346, -99, 20, 99), fans.buffer(4), rim), fans | _face(knife)


def _goldfish(pose: Pose) -> Figure:
    spine = spline(*pose.spine)
    with at_full_size() as scale:
        knife = knife_for(scale)
        knife = knife._replace(cut=1.15 * knife.cut)
        trunk, cuts = (_bent_wax(spine, each) for each in _body(knife))
        veils = fused(_veil(knife, spine, fin) for fin in pose.fins)
        fish = Figure(without_crumbs((veils.wax | trunk) - cuts, 12), trunk | veils.silhouette)
    return fish.scaled(1 / GREAT)


def turning() -> Figure:
    return _goldfish(TURNING)


def gliding() -> Figure:
    return _goldfish(GLIDING)
