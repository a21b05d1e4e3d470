"""Rules bands on a draft: ends, stripes, curves, rings and the sun.

A plain band that divides the field becomes a ruled line.
"""

from collections.abc import Callable
from math import ceil

import numpy as np

from patterns.compose.draft import BETWEEN, Bays, Draft, row
from patterns.compose.plan import (
    ALONE,
    HALF_TURN,
    RAIL,
    Joints,
    Lines,
    Places,
    Ring,
    Run,
    Spots,
    Winding,
    around,
    within,
)
from patterns.compose.waves import CREST, RIPPLES, crests, ripples
from patterns.geometry.curves import Curve, degrees, polar, round_about, strip
from patterns.geometry.placed import Transform
from patterns.geometry.shape import Shape

SUN = 178
"""The sun's radius, as its motifs were drawn."""
BLOCK = 34
"""Half of a block's side."""
_MARGIN = 4
"""The width of dark cloth beside a band."""
_RAIL_REACH = RAIL / 2 + 1.1
"""How far a rail's edge may be from its line, with a hand's wobble."""
_BETWEEN_BLOCKS = 370
_SMALLEST_CORE, _LARGEST_CORE = 0.68, 1.15
_SMALLEST_HALO = 0.85
_LONG_RAYS = 1.42
"""The scale of the rays of a small sun that alone must show the halo."""
_SMALLEST_RINGED = 152
"""The least radius of a sun with a ring, on a cloth that also has the ring as a band."""
_SMALLEST_WHOLE, _SMALLEST_RAYED = 112, 92
"""Under these radii, a sun on a dialled cloth has no ring, and no rays. They would blur."""

_POSTS = Shape.joined(
    [Shape.box(x - RAIL / 2, -BLOCK, x + RAIL / 2, BLOCK) for x in (-BLOCK, BLOCK)]
)
_SETTING = Shape.box(-BLOCK, -BLOCK - 3, BLOCK, BLOCK + 3)
_BEADS = Shape.joined(
    [
        Shape.disc(size, polar(radius, 360 * step / count))
        for radius, count, size in ((0, 1, 13), (30, 10, 6.5), (55, 20, 5.5), (78, 36, 4))
        for step in range(count)
    ]
)


def end(draft: Draft, name: str, wide: bool) -> None:
    """Rules one band at the left and right if `wide`, or else at the top and bottom.

    The field shrinks by its depth.
    """
    reach, across = (draft.a, draft.b) if wide else (draft.b, draft.a)
    middle = Transform.to(1j * (reach - draft.depth(name) / 2))
    places = within(around(2, Transform.to(angle=90 * wide)), (middle,))
    step = draft.depth(name) + BETWEEN
    if name == "halo":
        # Its rays hang into the field, and no other band runs into it.
        step += RAIL + 1
        _straight(draft, name, 2 * across, within(places, (Transform.to(angle=180),)))
    else:
        _straight(draft, name, 2 * (across + BETWEEN), places)
    draft.a, draft.b = (draft.a - step, draft.b) if wide else (draft.a, draft.b - step)


def stripe(draft: Draft, name: str, start: complex, stop: complex, places: Places = ALONE) -> None:
    """Rules a straight band about this line, with its outer side on the left."""
    places = within(places, (Transform.to((start + stop) / 2, degrees(stop - start)),))
    length, half = abs(stop - start), draft.depth(name) / 2 + _MARGIN
    if draft.is_bare(name):
        return
    if draft.overrun and not draft.brief.layout.wraps_x:
        length, places = _run_off(draft, length, places)
    _straight(draft, name, length, places)
    draft.band(Shape.box(-length / 2 - 1, -half, length / 2 + 1, half), places)


def sash(draft: Draft, name: str, start: complex, stop: complex, places: Places) -> None:
    """Rules a stripe that has no blocks, and stops at its ends."""
    places = within(places, (Transform.to((start + stop) / 2, degrees(stop - start)),))
    length, half = abs(stop - start), draft.depth(name) / 2
    if half:
        draft.add(name, Run(places, -half, length))
        draft.band(Shape.box(-length / 2, -half - _MARGIN, length / 2, half + _MARGIN), places)


def _run_off(draft: Draft, length: float, places: Places) -> tuple[float, Places]:
    """Returns a stripe's length and places, carried on past each end at the field's edge."""

    def is_at_edge(point: complex) -> bool:
        return abs(point.real) > draft.a - 1 or abs(point.imag) > draft.b - 1

    ends = [
        (place, way)
        for place in places
        for way in (-1, 1)
        if is_at_edge(place.at(way * length / 2))
    ]
    if len(ends) == 2 * len(places):
        return length + 2 * draft.overrun, places
    return length, (*places, *(Transform.to(way * length).then(place) for place, way in ends))


def divided(draft: Draft, aspect: float, divider: str) -> Bays:
    """Returns `Draft.bays`, and rules a band between those that lie one above another."""
    places, a, b = draft.bays(aspect)
    if b == draft.b:
        return Bays(places, a, b)
    count, gap = len(places), draft.depth(divider) + 2 * BETWEEN
    step = (2 * draft.b + gap) / count
    stripe(draft, divider, -a - BETWEEN, a + BETWEEN, row(count - 1, 1j * step))
    return Bays(row(count, 1j * step), a, (step - gap) / 2)


def block(draft: Draft, places: Places) -> None:
    """Places a block between two posts, where a straight border leaves room for it."""
    draft.add("block", Spots(_as_the_border(draft, places), _SETTING))
    draft.add("block", Lines(_as_the_border(draft, places), _POSTS))


def half_block(draft: Draft) -> float:
    """Returns half the side of a block in this cloth's border."""
    return BLOCK * draft.gauge("border")


def _as_the_border(draft: Draft, places: Places) -> Places:
    return within(places, (Transform.to(scale=draft.gauge("border")),))


def crossing(draft: Draft, name: str, places: Places) -> None:
    """Rules the boxed square in which stripes meet."""
    half = draft.depth(name) / 2
    if half:
        draft.add(name, Lines(places, Shape.frame(half - RAIL / 2, half + RAIL / 2)))
        _joint(draft, name, places)
    draft.band(Shape.box(*np.array([-1, -1, 1, 1]) * (half + _MARGIN)), places)


def loop(draft: Draft, name: str, half: float, places: Places) -> None:
    """Rules a band round a square in the field. `half` is half of its inner side."""
    if draft.is_bare(name):
        return
    if draft.has(name):
        rectangle(draft, name, half, half, places)
    else:
        draft.add(name, Lines(places, Shape.frame(half - RAIL / 2, half + RAIL / 2)))
    outline = Shape.frame(half - _MARGIN, half + draft.depth(name) + _MARGIN)
    draft.band(outline, places)
    draft.anchor(outline, places)


def winding(draft: Draft, name: str, path: Curve, places: Places = ALONE) -> None:
    """Rules a band along a gentle curve, outer side on the left, as far as the field's rim."""
    half = draft.depth(name) / 2
    if draft.is_bare(name):
        return
    rim = None if draft.brief.layout.wraps_x else draft.rim(BETWEEN)
    if rim:
        path = path[np.abs(rim.pressed(path) - path) <= half]
    rule = Lines(places, strip(path, -RAIL / 2, RAIL / 2))
    draft.add(name, Winding(places, path, rim) if half else rule)
    outline = strip(path, -half - _MARGIN, half + _MARGIN)
    draft.band(rim.cut(outline) if rim else outline, places)


def surf(draft: Draft, shore: Curve, places: Places = ALONE, size: float = 1) -> None:
    """Draws a shore as crests and ripples, as far as the field's rim, unless the guard is plain.

    The guard's own band, between two creatures, would look like a rope.
    """
    if not draft.has("guard"):
        return
    outline = strip(shore, -size * RIPPLES - 1, size * CREST)
    shapes = [crests(shore, size), ripples(shore, size), outline]
    if not draft.brief.layout.wraps_x:
        shapes = [draft.rim(BETWEEN).cut(each) for each in shapes]
    for wax in shapes[:2]:
        draft.add("guard", Lines(places, wax))
    draft.band(shapes[2], places)


def ring(draft: Draft, name: str, inner: float, places: Places) -> None:
    """Rules a band round a circle in the field."""
    outer = inner + draft.depth(name)
    if draft.is_bare(name):
        return
    if draft.has(name):
        circle(draft, name, inner, places)
    else:
        draft.add(name, Lines(places, Shape.annulus(inner - RAIL / 2, inner + RAIL / 2)))
    draft.band(Shape.annulus(inner - _MARGIN - 2, outer + _MARGIN), places)


def ruled_disc(draft: Draft, name: str, radius: float, places: Places, width: float) -> None:
    """Rules a line round a dark disc, for the band `name` to end on."""
    draft.add(name, Lines(places, Shape.annulus(radius - width / 2, radius + width / 2)))
    draft.band(Shape.disc(radius + width / 2 + _MARGIN), places)


def sun(draft: Draft, radius: float, places: Places, rayed: bool = True) -> None:
    """Places a sun: centre, ring and halo. A large one gains rings, so that its lines stay fine."""
    if all(map(draft.is_bare, ("centre", "ring", "halo"))):
        return
    names, scale = _more_rings(draft, radius)
    large = radius * draft.zoom > _SMALLEST_RINGED
    ringed = draft.has("ring") and (large or not draft.shows("ring"))
    if draft.brief.dialled and radius < _SMALLEST_WHOLE and draft.has("centre"):
        ringed, rayed = False, rayed and radius >= _SMALLEST_RAYED
    ray = scale if ringed else max(scale, _SMALLEST_HALO)
    if draft.brief.dialled and draft.small:
        ray = max(ray, _SMALLEST_HALO)
    if not (ringed or large or draft.shows("halo")):
        ray = _LONG_RAYS * scale
    # Without a halo or a ring, what is left grows to take its place.
    inner = SUN * scale - draft.depth("halo") * ray * rayed
    heart = inner / 134
    if ringed:
        draft.add("ring", Ring(within(places, (Transform.to(scale=heart),)), 97, 128))
    else:
        heart *= 128 / 95
    centre(draft, tuple(Transform.to(place.origin, scale=heart * place.scale) for place in places))
    for name in names:
        draft.add(name, Ring(places, inner, inner + draft.depth(name)))
        inner += draft.depth(name) + BETWEEN
    if draft.has("halo") and rayed:
        start, scaled = round(inner / ray), within(places, (Transform.to(scale=ray),))
        if draft.brief.dialled:
            # Enlarged, the rays' rail is wider and wavers more than the band inside it.
            start += ray > _LONG_RAYS
            if names:
                start = max(start, ceil((inner - BETWEEN + _RAIL_REACH) / ray + _RAIL_REACH))
        draft.add("halo", Ring(scaled, start, start + draft.depth("halo"), False, in_field=True))
    draft.anchor(Shape.disc(inner), places)
    draft.band(Shape.disc(inner), places)
    draft.reserve(Shape.disc(radius + _MARGIN), places)


def _more_rings(draft: Draft, radius: float) -> tuple[list[str], float]:
    """Returns the bands that a sun of this radius gains, and the scale that they leave its core."""
    found: tuple[list[str], float] = [], radius / SUN
    for more in (["guard"], ["border"], ["guard", "border"], ["guard", "border", "guard"]):
        names = [name for name in more if draft.has(name)]
        scale = (radius - sum(draft.depth(name) + BETWEEN for name in names)) / SUN
        is_crushed = draft.brief.dialled and scale < _SMALLEST_CORE
        if found[1] * draft.zoom <= _LARGEST_CORE or is_crushed:
            break
        found = names, scale
    return found


def lone_sun(draft: Draft, k: float) -> float:
    """Returns the radius at which a cloth's one sun shows well, among figures of scale `k`."""
    return min((145 if draft.round else 160) * k, (_SMALLEST_RINGED - 3) / draft.zoom)


def sun_clear_of(
    draft: Draft, shore: Curve, middle: Callable[[float], complex], largest: float
) -> float:
    """Returns the largest radius at which a sun at `middle(radius)` keeps off a shore's crests."""
    radius, bank = largest, CREST + 12
    while radius > largest / 2 and np.abs(shore - middle(radius)).min() < radius + bank:
        radius -= 4
    return radius


def centre(draft: Draft, places: Places) -> None:
    """Places the middle of a sun: the centre's motif, or rings of beads if that is plain."""
    if draft.has("centre"):
        draft.add("centre", Spots(places, Shape.disc(95)))
    else:
        draft.add("centre", Lines(places, _BEADS))


def rectangle(draft: Draft, name: str, a: float, b: float, places: Places) -> None:
    """Rules a band round a rectangle that is `a` by `b` either side of each place."""
    depth, edging, side = draft.depth(name), name == "edging", half_block(draft)
    for angle, inner, half in ((0, b, a), (90, a, b)):
        sides = within(places, within(HALF_TURN, (Transform.to(angle=angle),)))
        if name != "border":
            overhang = 19 * (not draft.brief.unbroken) if edging else depth
            draft.add(name, Run(sides, inner, 2 * half, not edging, overhang, cornered=True))
            continue
        if draft.brief.unbroken:
            draft.add(name, Run(sides, inner, 2 * half, cornered=True))
            continue
        # In finer work, four blocks would go unnoticed.
        fewest = 3 if draft.rules.extra_band and half > 300 else 2
        count = max(fewest, round(half / 240)) if draft.zoom < 1 and draft.has("block") else 1
        step = 2 * (half + side) / count
        draft.add(name, Run(within(sides, row(count, step)), inner, step - 2 * side, True, depth))
        _joint(draft, name, within(sides, (Transform.to(complex(half + side, inner + side)),)))
        if count > 1:
            block(draft, within(sides, row(count - 1, step, 1j * (inner + side))))


def circle(draft: Draft, name: str, inner: float, places: Places) -> None:
    """Rules a band round a circle of radius `inner`. A border has blocks set in it."""
    if name != "border" or not draft.has("block"):
        draft.add(name, Ring(places, inner, inner + draft.depth(name), name != "edging"))
        return
    side = half_block(draft)
    radius, outer = inner + side, inner + 2 * side
    count = 8 if radius > 400 else 4
    # From the top of the circle, where a block stands, to the next.
    turns = within(places, around(count, Transform.to(angle=45)))
    gap = np.degrees((side + 2) / radius)
    draft.add(name, Winding(turns, round_about(0, radius, 90 - gap, 90 - 360 / count + gap)))
    rails = [round_about(0, each, 90 - gap, 90 + gap) for each in (inner, outer)]
    posts = [np.array([inner, outer]) * polar(1, 90 + turn) for turn in (-gap, gap)]
    for line in (*rails, *posts):
        draft.add("block", Lines(turns, strip(line, -RAIL / 2, RAIL / 2)))
    _joint(draft, name, within(turns, (Transform.to(1j * radius, scale=0.92),)))


def _straight(draft: Draft, name: str, length: float, places: Places) -> None:
    """Rules a band along the x axis. A border has a block at each end, and some between."""
    depth, repeat, side = draft.depth(name), length, half_block(draft)
    if not depth:
        draft.add(name, Lines(places, Shape.box(-length / 2, -RAIL / 2, length / 2, RAIL / 2)))
    elif name != "border" or not draft.has("block") or draft.brief.layout.wraps_x:
        draft.add(name, Run(places, -depth / 2, length, name != "edging"))
    else:
        count = max(1, round(length / _BETWEEN_BLOCKS))
        step = (length - 2 * side) / count
        runs, blocks = (within(places, row(each, step)) for each in (count, count + 1))
        draft.add(name, Run(runs, -side, step - 2 * side, overhang=2 * side))
        block(draft, blocks)
        repeat = count * step
    draft.run_on(length, repeat, depth, places)


def _joint(draft: Draft, name: str, places: Places) -> None:
    """Places what goes where two runs meet: a border's block, or the frieze's corner piece."""
    if name == "border" and draft.has("block"):
        draft.add("block", Spots(_as_the_border(draft, places), _SETTING))
    else:
        draft.add(name, Joints(places))
