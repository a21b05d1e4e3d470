"""Places figures in the field: at the size that they were drawn, fitted, in file, or strewn.

With no dial turned, another figure takes the places of one that is left plain.
"""

from collections.abc import Callable, Sequence
from itertools import cycle

import numpy as np

from patterns.compose.bands import SUN, end, stripe, sun
from patterns.compose.draft import BETWEEN, Bays, Draft, row
from patterns.compose.plan import ALONE, Discs, FitArea, Places, Pose, Spots, around, within
from patterns.compose.prominence import Prominence
from patterns.compose.room import CELL, Room
from patterns.genes import Cast, Frame
from patterns.geometry.curves import degrees, polar
from patterns.geometry.placed import Placement, Transform
from patterns.geometry.shape import Shape
from patterns.modules import MODULE_NAMED

SMALLEST = 0.68
"""The least scale of a lesser figure. Below it, its lines would be too fine to wax."""
ASPECTS = {"bird": 1.85, "fish": 1.85, "butterfly": 1.3, "flower": 0.95}
"""A usual figure's width over its height."""

_STAND_INS = {
    "bird": ("fish", "flower", "butterfly"),
    "fish": ("bird", "flower", "butterfly"),
    "butterfly": ("flower", "bird", "fish"),
    "flower": ("butterfly",),
}
_ROOMY, _CRAMPED = 72, 30
"""The radius of the largest disc in a room that is worth a figure, and in one that can hold any."""
_CRAMPED_IF_DIALLED = 38
"""A mat leaves small corners, in which a figure would be too fine to wax."""
_POSY = 150
"""How far a room must reach to hold a posy."""
_SMALLEST_SUN, _CENTRE = 125, 97
_AS_A_GUEST = (Transform.to(scale=0.94),)
"""Brings a flower's leaves inside the envelope of the creature that it stands for."""
_STEPS = np.linspace(-1, 1, 7)
FLOWER_RADIUS, FLOWER_MIDDLE = 67, 61j


def stand_in(draft: Draft, name: str) -> str | None:
    """Returns the module that fills a figure's places: its own unless plain, and None if none."""
    if (heir := draft.heir(name)) is None:
        return None
    if draft.brief.dialled:
        return heir if draft.has(name) and not draft.is_bare(heir) else None
    return next((each for each in (heir, *_STAND_INS[heir]) if draft.has(each)), None)


def _is_cast_as_flower(draft: Draft, name: str) -> bool:
    """Whether the cast draws a flower for this creature."""
    cast = draft.brief.cast
    return name != "flower" and (cast is Cast.FLOWERS or (cast, name) == (Cast.WATER, "butterfly"))


def on_diagonals(radius: float, angle: float = 0, scale: float = 1) -> Places:
    """Returns four places whose y axes point outward, before each is turned by `angle`."""
    return around(4, Transform.to(radius * 1j, angle, scale=scale).then(Transform.to(angle=45)))


def put(
    draft: Draft, name: str, places: Places, prominence: Prominence | None = None, turn: float = 0
) -> None:
    """Places a figure as it was drawn, and reserves its module's envelope.

    Another figure that takes its place is turned by `turn` degrees.
    """
    envelope = Shape.from_rings([MODULE_NAMED[name].envelope])
    if stand_in(draft, name) == name:
        spots = within(places, _AS_A_GUEST) if _is_cast_as_flower(draft, name) else places
        draft.add(name, Spots(spots, prominence=prominence or draft.prominences[name]))
        draft.reserve(envelope, places)
    elif name != "flower" and stand_in(draft, name):
        first = places[0]
        moves = tuple(first.inverse.then(place) for place in places)
        angle = degrees(complex(first.c, first.d)) - 90 + turn
        fit(draft, name, Placement(envelope, first).on_cloth, moves, angle)


def fit(
    draft: Draft,
    name: str,
    outline: Shape,
    places: Places = ALONE,
    angle: float = 0,
    *,
    flip: bool = False,
    sway: float = 0,
    bend: float = 0,
    largest: float = 1.55,
    axis: complex | None = None,
    optional: bool = False,
    pose: Pose | None = None,
) -> None:
    """Places a figure as large as will go in what is free of an outline, and reserves the outline.

    The outline is given in the first of `places`. With `axis`, the figure stays upright over that
    point, as one on a line of symmetry must. An `optional` one is left out if it would be small.
    """
    if not (draft.brief.dialled or draft.brief.layout.wraps_x or any(map(draft.has, _STAND_INS))):
        _sun_instead(draft, outline, places, axis, angle)
        return
    first = places[0]
    room = Room(draft, Placement(outline, first).on_cloth, draft.rules.air + CELL)
    chosen, middle = stand_in(draft, name), room.middle()
    if chosen is None or middle is None:
        return
    back = first.inverse
    middle, up = back.at(middle), polar(1, angle + 90)
    slack = 0.2 * np.ptp(outline.points, axis=0).min()
    if axis is None:
        offsets = slack * 0.7 * up * (_STEPS + 1j * _STEPS[:, None]).ravel()
    else:
        middle = axis + up * ((middle - axis) / up).real
        offsets = slack * up * np.linspace(-1, 1, 21)
    origins = first.apply(middle + offsets[np.argsort(np.abs(offsets), kind="stable")])
    upright = degrees(first.turn(np.array(up)).item()) - 90
    moves = tuple(back.then(place) for place in places)
    reach = room.reach(origins, draft.rules.air)
    least = _CRAMPED_IF_DIALLED if draft.brief.dialled else _CRAMPED
    if reach.min(axis=1).max() < (_ROOMY if optional else least):
        return
    flip, prominence = flip != first.flips, draft.prominences[name]
    if draft.brief.cast is Cast.GEOMETRY:
        # A ruled figure that leans looks misplaced, and a group of three like a heap of plates.
        sway, pose = 0, "curled"
    if (chosen == "flower" or _is_cast_as_flower(draft, chosen)) and draft.brief.dialled:
        # The side flowers of a small posy would be too fine to wax.
        pose = "straight" if reach.max() < _POSY * (1 + 0.3 * draft.small) else pose
    area = FitArea(moves, origins, reach, upright, flip, sway, largest, bend, prominence, pose)
    draft.add(chosen, area)
    draft.reserve(outline, places)


def _sun_instead(
    draft: Draft, outline: Shape, places: Places, axis: complex | None, angle: float
) -> None:
    """Places a sun, or only its centre, in a figure's room. For a cloth with no figures at all."""
    first = places[0]
    room = Room(draft, Placement(outline, first).on_cloth, SUN + draft.rules.air)
    if (middle := room.middle()) is None:
        return
    middle, up = first.inverse.at(middle), polar(1, angle + 90)
    if axis is not None:
        middle = axis + up * ((middle - axis) / up).real
    radius = min(SUN, float(room.clearance(np.array([first.at(middle)]))[0]) - draft.rules.air)
    spots = tuple(Transform.to(place.at(middle)) for place in places)
    if radius >= SMALLEST * _CENTRE:
        sun(draft, radius, spots, rayed=radius >= _SMALLEST_SUN)


def spandrel(draft: Draft, name: str, corner: complex, a: float, b: float, places: Places) -> None:
    """Places a flower in a right-hand corner with legs `a` and `b`, and a creature across it."""
    up = 1j if corner.imag > 0 else -1j
    scale = max(SMALLEST, min(a, b) / 420)
    inward = -(1 + up) / abs(1 + up)
    root = corner + (1.42 * (FLOWER_RADIUS * scale - 2) - FLOWER_MIDDLE.imag * scale) * inward
    outline = Shape.polygon([corner - a, corner, corner - b * up])
    if name in draft.absent:
        fit(draft, "flower", outline, places, degrees(inward) - 90, axis=corner)
        return
    put(draft, "flower", within(places, (Transform.to(root, degrees(inward) - 90, scale=scale),)))
    slope = -up.imag * degrees(complex(a, b))
    axis = corner if draft.brief.cast is Cast.GEOMETRY else None
    fit(draft, name, outline, places, slope, flip=up == 1j, sway=10, axis=axis)


def file(
    draft: Draft,
    names: Sequence[str],
    half: float,
    depth: float,
    places: Places,
    flip: bool = False,
) -> None:
    """Places figures one behind another, along a strip `half` either side of each place.

    The file begins and ends with the first of `names`.
    """
    widths = [ASPECTS[name] * (depth - 2 * draft.rules.air) + 2 * draft.rules.air for name in names]
    last = widths[0] * (len(names) > 1)
    count = max(1, round((2 * half - last) / sum(widths)))
    stretch = 2 * half / (count * sum(widths) + last)
    step, x = stretch * sum(widths), -half
    for index, (name, width) in enumerate(zip(names, widths, strict=True)):
        copies = count + (index == 0 and len(names) > 1)
        x += stretch * width / 2
        spots = within(places, row(copies, step, x + step * (copies - 1) / 2))
        cell = Shape.box(-stretch * width / 2, -depth / 2, stretch * width / 2, depth / 2)
        axis = 0 if name in ("flower", "butterfly") else None
        fit(draft, name, cell, spots, flip=flip, axis=axis)
        x += stretch * width / 2


def squares(draft: Draft) -> Bays:
    """Returns the whole squares along the field, and fills its ends with stripes and a file."""
    side, wide = draft.short, draft.wide
    count = int(max(draft.a, draft.b) / side + 0.04)
    side = min(side, max(draft.a, draft.b) / count)

    def spare() -> float:
        return max(draft.a, draft.b) - count * side

    if draft.brief.frame is not Frame.FULL:
        # Stripes at the ends would be a frame.
        return _with_files(draft, count, side) if spare() > 185 else _spread(draft, count)
    names = [name for name in ("border", "ring", "guard") if draft.has(name)]
    if draft.narrow and not draft.small and len(names) > 1 and "border" in names:
        names.remove("border")  # It is at the ends already.
    if spare() > 270 and "border" in names:
        end(draft, "border", wide)
    if spare() > 185:
        return _with_files(draft, count, side)
    for name in cycle(names):
        if spare() < draft.depth(names[-1]) + BETWEEN:
            break
        if spare() >= draft.depth(name) + BETWEEN:
            end(draft, name, wide)
    return Bays(row(count, 2 * side * (1 if wide else 1j)), side, side)


def _spread(draft: Draft, count: int) -> Bays:
    if draft.wide:
        return Bays(row(count, 2 * draft.a / count), draft.a / count, draft.b)
    return Bays(row(count, 2j * draft.b / count), draft.a, draft.b / count)


def _with_files(draft: Draft, count: int, side: float) -> Bays:
    both = around(2, Transform.to(angle=90 * draft.wide))
    reach, across = (draft.a, draft.b) if draft.wide else (draft.b, draft.a)
    line = count * side + BETWEEN + draft.depth("guard") / 2
    stripe(draft, "guard", complex(-across - BETWEEN, line), complex(across + BETWEEN, line), both)
    start = line + draft.depth("guard") / 2 + BETWEEN
    strips = within(both, (Transform.to(0.5j * (start + reach)),))
    names = ["flower", "butterfly"]
    if draft.brief.dialled:
        names = [name for name in (*names, "fish") if stand_in(draft, name)][:2] or names
    file(draft, names, across, reach - start, strips)
    return Bays(row(count, 2 * side * (1 if draft.wide else 1j)), side, side)


def is_flanked(draft: Draft) -> bool:
    """Whether the field is two or three squares long, and so has one centre and two flanks."""
    # A sun alone would be stranded in a flank, and ornaments strewn round it would look spilt.
    has_flowers = draft.rules.lesser_figures and draft.brief.cast is not Cast.GEOMETRY
    return 1.8 < max(draft.a, draft.b) / draft.short < 3.5 and has_flowers


def set_apart(draft: Draft) -> float:
    """Rules off the square in the middle of the field, and returns where the ends start."""
    line, across = draft.short + BETWEEN + draft.depth("guard") / 2, draft.short + BETWEEN
    both = around(2, Transform.to(angle=90 * draft.wide))
    stripe(draft, "guard", complex(-across, line), complex(across, line), both)
    return 2 * line - draft.short


def flank(draft: Draft, start: float) -> None:
    """Places a sun among flowers at each end of the field, from `start` outwards."""
    m, spare = draft.short, max(draft.a, draft.b) - start
    both = around(
        2, Transform.to(start + spare / 2).then(Transform.to(angle=90 * (not draft.wide)))
    )
    sun(draft, min(spare / 2 - 8, max(0.47 * m, 0.3 * spare)), both)
    quarters = within(both, (Transform(), Transform(d=-1)))
    strew(
        draft, Shape.box(-spare / 2, 0, spare / 2, m), quarters, lambda at: degrees(at) - 90, 1.45
    )


def strew(
    draft: Draft,
    outline: Shape,
    places: Places,
    facing: Callable[[complex], float],
    largest: float = 1.1,
) -> None:
    """Places flowers in the widest gaps inside an outline, until none is worth filling."""
    smallest = draft.rules.smallest_strewn
    first = places[0]
    widest = FLOWER_RADIUS * largest + draft.rules.air
    room = Room(draft, Placement(outline, first).on_cloth, 1.5 * widest)
    while draft.has("flower") and draft.rules.lesser_figures:
        point, clearance = room.widest()
        scale = (min(clearance, widest) - draft.rules.air / 2) / FLOWER_RADIUS
        if scale < smallest:
            return
        room.take(Discs(np.array([point]), np.array([FLOWER_RADIUS * scale])))
        point = first.inverse.at(point)
        place = Transform.to(-FLOWER_MIDDLE).then(Transform.to(point, facing(point), scale=scale))
        put(draft, "flower", within(places, (place,)), Prominence.LEAST)


def unsown(draft: Draft, places: Places, a: float, b: float) -> None:
    """Keeps the filler out of a square at each place."""
    steps = np.linspace(-0.76, 0.76, 5)
    centres = (a * steps + 1j * b * steps[:, None]).ravel()
    centres = np.concatenate([place.apply(centres) for place in places])
    if draft.overrun:
        # The outer squares go on to the cloth's edge.
        at_side, at_end = abs(centres.real) > draft.a - a / 2, abs(centres.imag) > draft.b - b / 2
        outward = np.sign(centres.real) * at_side + 1j * np.sign(centres.imag) * at_end
        centres = np.r_[centres, (centres + 50 * outward)[at_side | at_end]]
    draft.clearings.append(Discs(centres, np.full(len(centres), 0.26 * max(a, b))))
