"""Great butterfly: one figure fills the cloth, under the sun, with birds above and fish below."""

from patterns.compose.bands import ends, frame, storeys, sun
from patterns.compose.draft import Draft
from patterns.compose.figures import fit, spandrel, strew
from patterns.compose.plan import MIRROR, within
from patterns.curves import sector
from patterns.placed import Transform
from patterns.shape import Shape

# The right half of the great figure's room, as shares of its span and height.
_WINGED = [0.5 + 1j, 1 + 0.93j, 1 + 0.56j, 0.62 + 0.22j, 0.2]
_BROAD = [0.9 + 1j, 0.9 + 0.42j, 0.45 + 0.12j]
"""For a flower, or a person's own drawing, which may be of any shape."""


def emblem(draft: Draft) -> None:
    frame(draft, "edging")
    ends(draft, "border")
    ends(draft, "ring", *["guard"] * (not draft.round))
    draft.symmetries = MIRROR
    places, a, b = storeys(draft, 1.05, "guard")
    draft.panel(draft.field)
    halves = within(places, MIRROR)
    k = min(a, b) / 450
    radius = 112 * k
    sun(draft, radius, within(places, (Transform.to(1j * (b - radius - 3)),)))

    top = b - 2 * radius + 8
    span = min(a * (0.86 if draft.round else 1), 0.68 * (top + b))
    height = min(top + b, 1.6 * span) * (0.9 if draft.round else 1)
    top -= 0.3 * (top + b - height) * (not draft.round)
    shares = _BROAD if "butterfly" in draft.brief.foreign else _WINGED
    half = [complex(span * each.real, top + height * (each.imag - 1)) for each in shares]
    great = Shape.polygon([*half, *(-point.conjugate() for point in half[::-1])])
    fit(draft, "butterfly", great, places, axis=0, largest=3.4)
    if draft.round:
        fit(draft, "bird", sector(0.4 * a, a, 22, 84), halves, -30, flip=True, sway=15)
        fit(draft, "fish", sector(0.4 * a, a, -86, -18), halves, 40, flip=True, sway=15, bend=-a)
        strew(draft, sector(0.4 * a, a, -30, 30), halves, lambda _point: -20)
    else:
        fit(draft, "bird", Shape.box(0.8 * radius, top - 40 * k, a, b), halves, flip=True, sway=10)
        spandrel(draft, "fish", complex(a, -b), a - 10, min(1.15 * b, 1.3 * a), halves)
        strew(draft, Shape.box(0, -b, a, b), halves, lambda _point: 0)
