"""Great butterfly: one figure fills the cloth, under the sun, with birds above and fish below."""

from patterns.compose.bands import ends, frame, storeys, sun
from patterns.compose.draft import Draft
from patterns.compose.figures import fit, strew
from patterns.compose.plan import MIRROR, within
from patterns.placed import Transform
from patterns.shape import Shape


def emblem(draft: Draft) -> None:
    frame(draft, "edging")
    ends(draft, "border")
    ends(draft, "ring", "guard")
    draft.symmetries = MIRROR
    places, a, b = storeys(draft, 1.15, "guard")
    draft.panel(draft.field)
    halves = within(places, MIRROR)
    k = min(a / 490, b / 385)
    radius = 108 * k
    sun(draft, radius, within(places, (Transform.to(1j * (b - radius - 4)),)))

    top = b - 2 * radius - 4
    span = min(0.86 * a, 0.72 * (top + b))
    if "butterfly" in draft.brief.foreign:
        outline = [0.85 * span + 1j * top, 0.85 * span - 0.45j * b, 0.3 * span - 0.8j * b]
    else:
        level = top - 0.36 * (top + b)
        outline = [
            0.75 * span + 1j * top,
            span + 1j * top - 60j * k,
            span + 1j * level - 30j * k,
            0.16 * span - 1j * b,
        ]
    great = Shape.polygon([*outline, *(-point.conjugate() for point in outline[::-1])])
    fit(draft, "butterfly", great, places, axis=0, largest=3.3)
    fit(draft, "bird", Shape.box(radius, top - 30 * k, a, b), halves, flip=True, sway=10)
    below = Shape.polygon([20 - 1j * b, a - 1j * b, a - 0.12j * b, 0.7 * a - 0.12j * b])
    fit(draft, "fish", below, halves, 40, flip=True, sway=20)
    strew(draft, Shape.box(0, -b, a, b), halves, lambda _point: 0)
