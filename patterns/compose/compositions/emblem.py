"""Great butterfly: one figure fills the cloth, under the sun, with birds above and fish below."""

from patterns.compose.bands import divided, ends, frame, rays, sun
from patterns.compose.draft import Draft
from patterns.compose.figures import SMALLEST, fit, put, strew
from patterns.compose.plan import MIRROR, Places, within
from patterns.curves import oval, polar, sector, stretched
from patterns.placed import Transform
from patterns.shape import Shape


def emblem(draft: Draft) -> None:
    frame(draft, "edging")
    # A rich rectangle gains a guard beside its border in any case.
    ends(draft, "border", *["guard"] * (not draft.rich or draft.round))
    ends(draft, "ring")
    rays(draft)
    draft.symmetries = MIRROR
    places, a, b = divided(draft, 1.05, "guard")
    draft.panel(draft.field)
    halves = within(places, MIRROR)
    k = min(a, b) / 450
    radius = (132 if draft.round or draft.small else 148) * k
    sun(draft, radius, within(places, (Transform.to(1j * (b - radius - 3)),)))

    # The lesser figures take the corners, and the great one all that they leave.
    if draft.round:
        _round_the_rim(draft, halves)
    else:
        _in_the_corners(draft, halves, a, b, k)
    span = min(a, 1.12 * b)
    middle, half = -0.75 * radius, min(b - 0.75 * radius, 0.9 * span)
    great = Shape.box(-span, middle - half, span, middle + half)
    fit(draft, "butterfly", great, places, axis=0, largest=3.4)
    strew(draft, Shape.box(0, -b, a, b), halves, lambda _point: 0)


def _in_the_corners(draft: Draft, halves: Places, a: float, b: float, k: float) -> None:
    wide, tall = min(a - 134 * k, 400 * k), max(160, 78 * k + b / 4)
    perch = oval(complex(a - wide / 2 + 8, b - tall / 2 + 8), wide + 24, tall + 24)
    fit(draft, "bird", perch, halves, flip=True, sway=10)
    # The pool slopes down to the middle, to leave room for the great figure's tail.
    pool = stretched(wide, tall, -1, 0, 1.1j, -0.75 + 0.85j, -1 + 0.55j)
    corners = within(halves, (Transform.to(complex(a, -b)),))
    fit(draft, "fish", pool, corners, flip=True, sway=10)
    scale = max(SMALLEST, 1.3 * k)
    bank = Transform.to(complex(-66 * scale, 1.1 * tall + 2), scale=scale)
    put(draft, "flower", within(corners, (bank,)))


def _round_the_rim(draft: Draft, halves: Places) -> None:
    rim = draft.a
    scale = rim / 560
    side = Transform.to(polar(rim - 68 * scale, -18) - 61j * scale, scale=scale)
    put(draft, "flower", within(halves, (side,)))
    for name, up in (("bird", 1), ("fish", -1)):
        room = sector(0.66 * rim, rim, 27 * up, 80 * up)
        fit(draft, name, room, halves, -36 * up, flip=True, sway=10, bend=rim * up)
