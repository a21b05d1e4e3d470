"""Banner: files of creatures in rows, sky over land over water, with no frame.

With a dial turned no two rows are alike: birds face each other, a garland runs out from the sun,
and a shoal rises and dives.
"""

from itertools import cycle

from patterns.compose.bands import stripe, sun
from patterns.compose.draft import BETWEEN, Draft, row
from patterns.compose.figures import file, fit, stand_in
from patterns.compose.plan import MIRROR, Places, within
from patterns.compose.plants import Plant
from patterns.compose.solos.stage import Stage
from patterns.genes import Cast, Frame
from patterns.geometry.curves import oval, through
from patterns.geometry.placed import Transform
from patterns.geometry.shape import Shape

_Row = tuple[tuple[str, ...], float]
"""The modules that walk in a row, and its usual depth."""

_SUNS: _Row = (("sun",), 335)
_SMALL_SUNS: _Row = (("sun",), 240)
"""The row of suns on a small cloth. A deeper one would leave the creatures too fine to wax."""
_SHORT: list[_Row] = [(("flower", "bird"), 185), _SUNS, (("fish",), 185)]
_USUAL: list[_Row] = [(("bird",), 195), _SUNS, (("flower", "butterfly"), 170), (("fish",), 195)]
_FURTHER: list[_Row] = [(("flower", "butterfly"), 185), (("bird",), 195), _SUNS, (("fish",), 195)]


_SKY: _Row = (("bird",), 270)
_GARLAND: _Row = (("sun",), 300)
_WATER: _Row = (("fish",), 270)
_SPRAY = (-0.05j, 0.14 - 0.3j, 0.36 - 0.5j, 0.58 - 0.36j, 0.73 - 0.02j)
"""A garland's knots, as shares of its length and of half its row."""


def banner(draft: Draft) -> None:
    # Bands run out to the cloth's edge, as woven stripes do.
    edge = draft.width / 2 - 3 if draft.brief.frame is Frame.FULL else draft.a + BETWEEN
    rows = _scenes(draft) if draft.brief.dialled else _rows(draft)
    narrow = "guard" if draft.rules.extra_band else "border" if len(rows) < 4 else "halo"
    usual = ["guard"] if draft.small else ["border", narrow, "border", "guard"]
    if draft.brief.dialled:
        is_light = draft.narrow or not draft.rules.lesser_figures
        usual = ["guard"] if draft.small or (is_light and len(rows) == 3) else ["border", "guard"]
    dividers = [name for name, _row in zip(cycle(usual), rows[1:])]
    ruled = sum(draft.depth(name) + 2 * BETWEEN for name in dividers)
    scale = (2 * draft.b - ruled) / sum(depth for _names, depth in rows)

    top = draft.b
    for index, (names, depth) in enumerate(rows):
        depth *= scale
        middle = 1j * (top - depth / 2)
        if index % 2:
            side = draft.width / 2 if draft.brief.frame is Frame.FULL else draft.a
            draft.flush_panel(Shape.box(-side, top - depth - 2, side, top + 2))
        if draft.brief.cast is Cast.GEOMETRY:
            _ruled(draft, names[0], middle, depth)
        elif draft.brief.dialled:
            _SCENES[names[0]](draft, middle, depth)
        elif names == ("sun",):
            _suns(draft, middle, depth)
        else:
            file(draft, names, draft.a, depth, (Transform.to(middle),), flip=index % 2 == 1)
        top -= depth + BETWEEN
        for name in dividers[index : index + 1]:
            level = 1j * (top - draft.depth(name) / 2)
            stripe(draft, name, level - edge, level + edge)
            top -= draft.depth(name) + BETWEEN


def _scenes(draft: Draft) -> list[_Row]:
    """Returns sky, garland and water, and as many more of them as a tall cloth has room for."""
    depth = min(350, 0.8 * draft.a)
    count = 2 * max(1, round((2 * draft.b / depth - 1) / 2)) + 1
    order = cycle([_SKY, _GARLAND, _WATER, _GARLAND])
    rows = [each for each, _count in zip(order, range(count), strict=False)]
    rows[-1] = _WATER
    return [each for each in rows if each is _GARLAND or stand_in(draft, each[0][0])]


def _bays(draft: Draft, middle: complex, length: float) -> tuple[Places, float]:
    """Divides a row into bays of about this length. Returns their places, and half a bay."""
    count = max(1, round(2 * draft.a / length))
    return row(count, 2 * draft.a / count, middle), draft.a / count


def _sky(draft: Draft, middle: complex, depth: float) -> None:
    """Places two large birds that face each other, over a flower if there is room."""
    places, a = _bays(draft, middle, 4 * depth)
    gap = 0.27 * depth if a > 1.6 * depth and draft.rules.lesser_figures else 0
    if gap:
        fit(draft, "flower", Shape.box(-gap, -depth / 2, gap, 0.2 * depth), places, axis=0)
    room = Shape.box(gap + 2, -depth / 2, a, depth / 2)
    fit(draft, "bird", room, within(places, MIRROR), flip=True, sway=10, largest=2)


def _garland(draft: Draft, middle: complex, depth: float) -> None:
    """Places a sun, a flowering stem that winds out from each side, and butterflies on it."""
    places, a = _bays(draft, middle, 3.8 * depth)
    halves, b = within(places, MIRROR), depth / 2
    radius = min(b - 5, 0.42 * a)
    sun(draft, radius, places)
    plant = Plant(draft, Shape.box(1, -b, a, b), halves, min(1, b / 150))
    length = a - radius
    knots = (radius + 2 + length * each.real + 1j * b * each.imag for each in _SPRAY)
    plant.stem(through(*knots), 12, flower=1.05)
    if length > 280:
        nook = oval(complex(radius + 0.3 * length, 0.45 * b), 0.56 * length, 1.15 * b)
        fit(draft, "butterfly", nook, halves, -25, sway=15, largest=0.9)
    plant.grow(upward=0.05)


def _water(draft: Draft, middle: complex, depth: float) -> None:
    """Places large fish that rise, each with a small one that dives after it."""
    places, a = _bays(draft, middle, 3 * depth)
    b = depth / 2
    large = Shape.polygon([-0.3 * a + 1j * b, -0.3 * a - 1j * b, a - 1j * b, a + 1j * b])
    if 1.2 * depth < a and (len(places) == 1 or draft.brief.cast is Cast.FLOWERS):
        # Under the pair in the sky, one alone would be stranded, and two unequal ones lopsided.
        fit(
            draft,
            "fish",
            Shape.box(2, -b, a, b),
            within(places, MIRROR),
            flip=True,
            sway=10,
            largest=2,
        )
        return
    if a < 380:
        large = Shape.box(-a, -b, a, b)
    fit(draft, "fish", large, places, 5, sway=5, largest=2.2)
    fit(draft, "fish", Shape.box(-a, -b, -0.3 * a, 0.5 * b), places, -12, sway=5)


def _ruled(draft: Draft, name: str, middle: complex, depth: float) -> None:
    """Places great and small ornaments by turns, level and evenly spaced."""
    # Far apart, they would be counters on a board and not a band.
    count = max(1, round(2 * draft.a / (1.1 * depth if name == "sun" else 0.8 * depth)))
    count += name == "sun" and count == 2
    step = 2 * draft.a / count
    radius = min(depth / 2 - 8, 0.48 * step)
    greats = Stage(draft, radius, radius, row(count, step, middle))
    if name == "sun":
        sun(draft, radius, greats.places)
    else:
        greats.in_disc(name, 0, radius)
    small = min(step / 2 - radius - 6, 0.6 * radius)
    if count > 1 and small > 36:
        between = Stage(draft, small, small, row(count - 1, step, middle))
        between.in_disc("butterfly", 0, small)


_SCENES = {"bird": _sky, "sun": _garland, "fish": _water}


def _rows(draft: Draft) -> list[_Row]:
    """Returns as many rows as fill the cloth without much stretching."""
    short, most_stretch = draft.rules.banner_short, draft.rules.banner_stretch
    rows, further = list(_SHORT if draft.b < short else _USUAL), cycle(_FURTHER)
    while 2 * draft.b > sum(55 + most_stretch * depth for _names, depth in rows):
        rows.insert(-1, next(further))
    suns = _SMALL_SUNS if draft.small else _SUNS
    rows = [each for each in rows if each is _SUNS or stand_in(draft, each[0][-1])]
    return [suns if each is _SUNS else each for each in rows]


def _suns(draft: Draft, middle: complex, depth: float) -> None:
    """Places a row of suns, with a butterfly on either side of each."""
    between = max(195, 0.85 * depth)
    count = max(1, int((2 * draft.a - between) / (depth + between) + 0.3))
    radius = min(depth / 2 - 4, (2 * draft.a - 185 * (count + 1)) / (2 * count))
    gap = (2 * draft.a - 2 * radius * count) / (count + 1)
    step = gap + 2 * radius
    sun(draft, radius, row(count, step, middle))
    cell = Shape.box(-gap / 2, -depth / 2, gap / 2, depth / 2)
    fit(draft, "butterfly", cell, row(count + 1, step, middle), axis=0)
