"""Great butterfly: one figure fills the cloth, under the sun, with birds above and fish below.

Along a long cloth, suns with their birds and fish stand between the butterflies.
With a dial turned it hovers over a garden instead, whose boughs spring from the sun.
"""

from patterns.compose.bands import divided, lone_sun, sun
from patterns.compose.cast import WITHOUT_ANIMALS
from patterns.compose.compositions.kerchief import is_a_kerchief, kerchief
from patterns.compose.corners import corner_fans
from patterns.compose.draft import BETWEEN, Bays, Draft, row
from patterns.compose.figures import SMALLEST, fit, put
from patterns.compose.plan import MIRROR, Places, Pose, within
from patterns.compose.plants import Plant
from patterns.compose.solos.stage import Stage
from patterns.genes import Cast
from patterns.geometry.curves import oval, polar, sector, stretched, through
from patterns.geometry.placed import Transform
from patterns.geometry.shape import Shape

_WING = (1 + 0.88j, 1 - 0.12j, 0.66 - 0.22j, 0.52 - 0.55j, 0.12 - 1j)
"""The right side of the great figure's room on a wide cloth, as shares of its bay."""
_HOVERING = (1 + 1j, 1 + 0.02j, 0.68 - 0.26j, 0.56 - 0.68j, 0.2 - 1j)
"""The same, over a garden."""
_BOUGH = ((0.33, 48), (0.5, 52), (0.67, 34), (0.81, 62), (0.85, 125))
"""The knots of that garden's bough: shares of the bay's half-width, and heights over its root."""


def emblem(draft: Draft) -> None:
    if draft.brief.cast is Cast.GEOMETRY:
        in_rings(draft, draft.bays(0.9 if draft.wide else 1.1))
        return
    draft.symmetries = MIRROR
    draft.flush_panel(draft.field)
    if all(map(draft.is_bare, ("flower", "centre", "ring", "halo"))):
        places, a, b = draft.bays()
        _great(draft, places, 0.9 * a, -0.9 * b, 0.9 * b)
    elif is_a_kerchief(draft):
        kerchief(draft)
    elif draft.brief.dialled:
        _over_a_garden(draft, divided(draft, 1.05 if draft.wide else 0.85, "guard"))
    elif draft.a > 1.6 * draft.b or draft.b > 2.1 * draft.a:
        _in_turn(draft)
    else:
        _under_the_sun(draft, divided(draft, 0.95, "guard"))


def in_rings(draft: Draft, bays: Bays) -> None:
    """Places the great figure in rings, between the suns at the corners of each bay."""
    draft.flush_panel(draft.field)
    places, a, b = bays
    m, cast = min(a, b), draft.brief.cast
    if not draft.round:
        corner_fans(draft, bays, min(abs(complex(a, b)) - m - 6, 0.8 * m))
    # Bare, and as large as the cloth, a figure would be crude, and an ornament a badge.
    is_broad = cast in WITHOUT_ANIMALS and draft.rules.lesser_figures and m > 320
    names = ["halo", *["border" if is_broad else "guard"] * (not draft.small)]
    room = Shape.disc(Stage(draft, a, b, places).rings(0, m - 10, *names))
    by_turns = (Transform.to(each.origin, flip=n % 2 == 1) for n, each in enumerate(places))
    fit(draft, "butterfly", room, tuple(by_turns), axis=0, largest=4.5, pose="curled")
    draft.reserve(Shape.disc(m - 10), places)


def _over_a_garden(draft: Draft, bays: Bays) -> None:
    """Places a great butterfly in each bay, between two boughs that rise from a low sun."""
    places, a, b = bays
    halves, k = within(places, MIRROR), min(a, b) / 445
    radius = max(100, 112 * k)
    low = 1j * (radius + 4 - b)
    sun(draft, radius, within(places, (Transform.to(low),)))
    # A tall bay has a pair of birds overhead, and fish at the foot.
    sky = 0.62 * a if b > 1.2 * a else 0
    span = min(a, 1.12 * b)
    top, foot = b - 0.8 * sky, low.imag + radius
    middle, half = (top + foot) / 2, (top - foot) / 2
    right = [complex(span * share.real, middle + half * share.imag) for share in _HOVERING]
    wings = Shape.polygon([*right, *(-corner.conjugate() for corner in reversed(right))])
    if a > (1.12 if len(places) == 1 else 0.95) * b:
        # The great figure cannot reach the corners of a wide bay, and two bare ones make a hole.
        corner = Shape.box(a - 0.62 * b, 0.38 * b, a, b)
        fit(draft, "flower", corner, halves, 135, axis=complex(a, b), largest=2, pose="straight")
    # A posy over the two boughs would make a face.
    pose: Pose | None = "straight" if draft.brief.cast is Cast.FLOWERS else None
    if draft.heir("butterfly") != "butterfly" and draft.has("halo") and not draft.small:
        # Only a butterfly can hover. Any other figure needs a ring of rays to stand in.
        pose = "curled"
        outer = min(half - 8, 0.8 * span)
        inner = Stage(draft, a, b, places).rings(1j * middle, outer, "halo")
        fit(
            draft,
            "butterfly",
            Shape.disc(inner, 1j * middle),
            places,
            axis=0,
            largest=3.6,
            pose=pose,
        )
        draft.reserve(Shape.disc(outer + 4, 1j * middle), places)
    else:
        fit(draft, "butterfly", wings, places, axis=0, largest=3.6, pose=pose)
    if sky:
        draft.absent.discard("bird")  # Even on an open cloth, so much sky would be a hole.
        fit(draft, "bird", Shape.box(8, b - sky, a, b), halves, flip=True, sway=20, largest=1.5)

    plant = Plant(draft, Shape.box(1, -b, a, b), halves, 0.8 * k**0.7)
    root = low + polar(radius + 2, 35)
    if draft.round:
        knots = [
            polar(0.66 * a, -63),
            polar(0.68 * a, -45),
            polar(0.8 * a, -31),
            polar(0.83 * a, -17),
        ]
    else:
        # It arches over the bird and then climbs. One plain curve would make a grinning mouth.
        knots = [complex(x * a, root.imag + y * k) for x, y in _BOUGH]
    plant.stem(through(root, *knots), 14 * k, flower=1.2 * k)
    if not draft.round:
        perch = Shape.box(radius + 10, -b, a, root.imag + 30 * k)
        fit(draft, "fish" if sky else "bird", perch, halves, flip=True, sway=10, largest=1.2)
    plant.grow(upward=0.1)


def _under_the_sun(draft: Draft, bays: Bays) -> None:
    """Places a great butterfly in each bay, with the sun above and lesser figures round it."""
    places, a, b = bays
    halves, k = within(places, MIRROR), min(a, b) / 445
    radius = lone_sun(draft, k)
    sun(draft, radius, within(places, (Transform.to(1j * (b - radius - 3)),)))
    if draft.round:
        _flower(draft, halves, polar(a - 70 * k, -22), k)
        for name, up, start in (("bird", 1, 22), ("fish", -1, 32)):
            room = sector(0.66 * a, a, start * up, 84 * up)
            fit(draft, name, room, halves, -36 * up, flip=True, sway=10, bend=a * up)
    else:
        _in_the_corners(draft, halves, a, b, radius)
    span, top = min(a, 1.15 * b), b - 1.75 * radius
    spare = max(0, top + b - 1.75 * span) / 2
    _great(draft, places, span, spare - b, top - spare)


def _in_the_corners(draft: Draft, halves: Places, a: float, b: float, radius: float) -> None:
    k = min(a, b) / 445
    wide, tall = min(a - radius + 20, 390 * k), max(165, 70 * k + b / 4)
    perch = oval(complex(a - wide / 2 + 8, b - tall / 2 + 8), wide + 24, tall + 24)
    fit(draft, "bird", Bays(halves, a, b).inside(perch), halves, flip=True, sway=20)
    # The pool slopes down to the middle, to leave room for the great figure's tail.
    pool = stretched(wide, tall, -1, 0, 1.05j, -0.7 + 0.85j, -1 + 0.45j)
    fit(draft, "fish", pool, within(halves, (Transform.to(complex(a, -b)),)), flip=True, sway=15)
    scale = max(SMALLEST, 1.25 * k)
    for level in (1.05 * tall + 67 * scale - b, b - tall - 10 - 67 * scale):
        _flower(draft, halves, complex(a - 66 * scale, level), scale)


def _in_turn(draft: Draft) -> None:
    """Places suns and great butterflies in turn along a long cloth."""
    way, reach, across = (1, draft.a, draft.b) if draft.wide else (1j, draft.b, draft.a)
    gap, length = (1.25, 2.15) if draft.wide else (1.7, 1.75)
    count = max(1, round((2 * reach / across - gap) / (gap + length)))
    unit = reach / (gap + count * (gap + length))
    step = 2 * unit * (gap + length)
    suns = row(count + 1, way * step)
    a, b = (unit * gap, across) if draft.wide else (across, unit * gap)
    radius = min(0.95 * a, 0.46 * b, 190) if draft.wide else min(0.5 * a, 0.56 * b)
    sun(draft, radius, suns)
    # The creatures face the butterflies, or on a tall cloth each other.
    inward = tuple(Transform.to(each.origin, flip=each.e > 1) for each in suns)
    for name, side in (("bird", 1j), ("fish", -1j)):
        if draft.wide:
            room = Shape.polygon([-a, a, a + side * b, side * b - a])
            fit(draft, name, room, inward, sway=10)
        else:
            room = Shape.polygon([side * b, side * b + a, a + side * 10, side * 10])
            fit(draft, name, room, within(suns, MIRROR), -20 * side.imag, flip=True, sway=20)

    greats = row(count, way * step)
    a, b = (unit * length, across) if draft.wide else (across, unit * length)
    halves, k = within(greats, MIRROR), min(a, b) / 400
    if not draft.wide:
        _flower(draft, halves, complex(a - 100 * k, 90 * k - b), 1.45 * k)
        _great(draft, greats, a, -b, b)
        return
    # A bough rises from under its tail to the tip of each wing.
    plant = Plant(draft, Shape.box(1, -b, a, 0), halves, k)
    foot = plant.mound(complex(0.33 * a, -b - BETWEEN), 1j, 44 * k)
    knots = (foot + k * (8 + 26j), complex(0.6 * a, -0.7 * b), complex(0.79 * a, -0.5 * b))
    plant.stem(through(foot, *knots), 15 * k, flower=1.25 * k)
    right = [complex(a * share.real, b * share.imag) for share in _WING]
    room = Shape.polygon([*right, *(-corner.conjugate() for corner in reversed(right))])
    fit(draft, "butterfly", room, greats, axis=0, largest=3.4)
    plant.grow(upward=0.1)


def _great(draft: Draft, places: Places, a: float, low: float, high: float) -> None:
    """Places the great butterfly in all that the lesser figures leave."""
    fit(draft, "butterfly", Shape.box(-a, low, a, high), places, axis=0, largest=3.4)


def _flower(draft: Draft, halves: Places, middle: complex, scale: float) -> None:
    put(draft, "flower", within(halves, (Transform.to(middle - 61j * scale, scale=scale),)))
