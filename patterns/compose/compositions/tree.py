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

# From the trunk: shares of the tree's half-width, and heights.
_BOUGH = [(0, 0), (0.04, 42), (0.19, 68), (0.45, 40), (0.69, 22), (0.85, 62), (0.87, 112)]
_TOP_BOUGH = [(0, -10), (0.05, 34), (0.2, 58), (0.42, 44), (0.6, 44), (0.71, 78)]
_CUP = [(20, -70), (15, -46), (22, -24), (42, -10)]
"""How far from the sun, and at what angle."""


def tree(draft: Draft) -> None:
    frame(draft, "edging")
    ends(draft, "border")
    ends(draft, "ring")
    draft.symmetries = MIRROR
    count = max(1, round(draft.a / draft.b / 1.2))
    a, b = draft.a / count, draft.b
    places = row(count, 2 * a)
    halves = within(places, MIRROR)
    k = min(a / 470, b / 435, 1.15) ** 0.85
    foot = _hill(draft, places, a, (195 + 25 * draft.round) * k)
    radius = 128 * k
    crown = 1j * (b - radius - 10 * k)
    sun(draft, radius, within(places, (Transform.to(crown),)))

    fork = crown.imag - radius - 40 * k
    tiers = max(1, int((fork - 75 * k - foot) / (290 * k) + 0.3))
    rise = (fork - 75 * k - foot) / tiers
    plant = Plant(draft, Shape.box(1, -b, a - 4 * (count > 1), b), halves, 1.05 * k**0.5)
    plant.trunk(
        foot + draft.depth("guard") / 2, fork - (70 if draft.round else 4) * k, 30 * k, 14 * k
    )
    for tier, knots in enumerate([_BOUGH] * tiers + [_TOP_BOUGH]):
        base = foot + 10 + tier * rise
        span = (a**2 - (base + 30 * k) ** 2) ** 0.5 - 15 if draft.round else a
        bough = through(*(complex(span * x, base + y * k) for x, y in knots))
        plant.stem(bough, (17 - 4 * tier / tiers) * k, 5, flower=1.25 * k)
    # The trunk parts to cup the sun, and does not run into it.
    cup = [crown + polar(radius + gap * k, angle) for gap, angle in _CUP]
    arm = through(1j * (fork - 25 * k), complex(12 * k, fork + 8 * k), *cup)
    if not draft.round:
        plant.stem(arm, 13 * k, flower=k)

    wing = max(k, 0.92)
    corner = polar(a - 85 * wing, 47) if draft.round else complex(a - 92 * wing, b - 88 * wing)
    fit(draft, "butterfly", oval(corner, 215 * wing, 175 * wing, 40), halves, 40, sway=10)
    # On a tall tree, every other tier is left to the flowers.
    for tier in range((tiers + 1) % 2 if tiers > 2 else 0, tiers, 1 + (tiers > 2)):
        tall = min(rise - 25 * k, 195 * k)
        perch = oval(
            complex(0.385 * a, foot + tier * rise + 66 * k + tall / 2),
            (0.68 if draft.round else 0.76) * a,
            tall,
        )
        fit(draft, "bird", perch, halves, flip=True, sway=10)
    plant.grow(upward=0.1)


def _hill(draft: Draft, places: Places, a: float, height: float) -> float:
    """A pool under a hill, with its fish. Returns the level of its top."""
    top = height - draft.b
    across = np.linspace(-1, 1, 241)
    path = (a + 10 * (len(places) == 1) - 8) * across + 1j * (
        top - (height + 30) * np.abs(across) ** 2.8
    )
    winding(draft, "guard", path, places)
    pool = draft.rim().cut(Shape.polygon([*path, complex(a, -draft.b), complex(-a, -draft.b)]))
    draft.panel(pool, places)
    if a < 400:
        fit(draft, "fish", pool, places, sway=5)
        return top
    half_pool = Shape.polygon([*path[path.real > 4], complex(a, -draft.b), complex(4, -draft.b)])
    fit(draft, "fish", half_pool, within(places, MIRROR), flip=True, sway=10)
    return top
