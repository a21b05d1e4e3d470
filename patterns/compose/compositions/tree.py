"""Tree of life: every flower grows from one root, with fish below, birds in the boughs and the sun
held in its fork."""

import numpy as np

from patterns.compose.bands import ends, frame, sun, winding
from patterns.compose.draft import Draft, row
from patterns.compose.figures import fit
from patterns.compose.plan import MIRROR, Places, within
from patterns.compose.plants import Plant
from patterns.curves import oval, polar, through
from patterns.placed import Transform
from patterns.shape import Shape


def tree(draft: Draft) -> None:
    frame(draft, "edging")
    ends(draft, "border")
    ends(draft, "ring")
    draft.symmetries = MIRROR
    count = max(1, round(draft.a / draft.b / 1.2))
    a, b = draft.a / count, draft.b
    places = row(count, 2 * a)
    halves = within(places, MIRROR)
    k = min(a / 470, b / 400, 1.15) * (0.9 if draft.round else 1)
    foot = _hill(draft, places, a, (175 + 45 * draft.round) * k)
    radius = 132 * k
    crown = 1j * (b - radius - 14 * k)
    sun(draft, radius, within(places, (Transform.to(crown),)))

    fork = crown.imag - radius - 62 * k
    tiers = max(1, round((fork - foot) / (310 * k) - 0.15))
    rise = (fork - foot) / tiers
    plant = Plant(draft, Shape.box(1, -b, a - 4 * (count > 1), b), halves, k**0.5)
    plant.trunk(foot + 12, fork + 6, 30 * k, 15 * k)
    span = a * (0.9 if draft.round else 1)
    for tier in range(tiers):
        base = foot + 10 + tier * rise
        knots = [(0, 0), (0.045, 48), (0.2, 76), (0.45, 52), (0.68, 34), (0.83, 76), (0.84, 124)]
        bough = through(*(complex(span * x, base + y * k) for x, y in knots))
        plant.stem(bough, (18 - 4 * tier / tiers) * k, 5, flower=1.2 * k)
    arm = [
        crown + polar(radius + gap * k, angle) for gap, angle in ((34, -68), (26, -38), (50, -12))
    ]
    arm = [1j * (fork - 30 * k), complex(16 * k, fork + 12 * k), *arm, arm[-1] + k * (26 + 26j)]
    plant.stem(through(*arm), 15 * k, 5, flower=1.05 * k)
    for tier in range(tiers):
        low, high = foot + tier * rise + 88 * k, foot + (tier + 1) * rise + 42 * k
        tall = min(high - low, 215 * k)
        perch = oval(complex(0.385 * span, low + tall / 2), 0.68 * span, tall)
        fit(draft, "bird", perch, halves, flip=True, sway=10)
    corner = complex(a - 112 * k, b - 100 * k)
    if draft.round:
        corner = polar(a - 85 * k, 24)
    fit(draft, "butterfly", oval(corner, 235 * k, 200 * k, 40), halves, 40, sway=10)
    plant.grow(upward=0.1)


def _hill(draft: Draft, places: Places, a: float, height: float) -> float:
    """A pool under a hill, with two fish. Returns the level of its top."""
    top, half = height - draft.b, a
    across = np.linspace(-1, 1, 161)
    path = half * across + 1j * (top - (height + 30) * np.abs(across) ** 2.8)
    path = draft.within_field(path, beyond=3)
    winding(draft, "guard", path, places)
    pool = draft.cut(Shape.polygon([*path, complex(a, -draft.b), complex(-a, -draft.b)]))
    draft.panel(pool, places)
    half_pool = Shape.polygon([*path[path.real > 4], complex(a, -draft.b), complex(4, -draft.b)])
    fit(draft, "fish", half_pool, within(places, MIRROR), flip=True, sway=10)
    return top
