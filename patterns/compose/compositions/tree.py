"""Tree of life: every flower grows from one root, with fish below, birds in the boughs and the sun
held in its fork."""

import numpy as np

from patterns.compose.bands import ends, frame, rays, sun, winding
from patterns.compose.draft import Draft, row
from patterns.compose.figures import fit
from patterns.compose.plan import MIRROR, Places, Rim, within
from patterns.compose.plants import Plant
from patterns.curves import oval, polar, through
from patterns.placed import Placement, Transform
from patterns.shape import Numbers, Shape

# From the trunk: shares of the tree's half-width, and heights.
_BOUGH = [(0, 0), (0.04, 42), (0.19, 68), (0.45, 40), (0.69, 22), (0.85, 62), (0.87, 112)]
_TOP_BOUGH = [(0, -10), (0.05, 34), (0.2, 58), (0.42, 44), (0.6, 44), (0.71, 78)]
_CUP = [(20, -70), (15, -46), (22, -24), (42, -10)]
"""How far from the sun, and at what angle."""


def tree(draft: Draft) -> None:
    frame(draft, "edging")
    ends(draft, "border")
    ends(draft, "ring")
    rays(draft)
    draft.embolden("guard")
    draft.symmetries = MIRROR
    count = max(1, round(draft.a / draft.b / 1.2))
    a, b = draft.a / count, draft.b
    places = row(count, 2 * a)
    halves = within(places, MIRROR)
    k = min(a / 455, b / 435, 1.15) ** 0.85
    # A tall tree has a deep pool, or its tone would hardly show.
    pool = (195 if draft.small else 222) * k
    height = pool + max(0, 0.52 * (b - 1.3 * a))
    foot = _hill(draft, places, a, height, int(height / pool + 0.3))
    radius = (128 if draft.round else 144) * k
    crown = 1j * (b - radius - 10 * k)
    sun(draft, radius, within(places, (Transform.to(crown),)))

    # The levels at which boughs leave the trunk.
    top = crown.imag - radius - 115 * k
    levels = np.linspace(foot, top, 1 + max(1, int((top - foot) / (290 * k) + 0.3))) + 10
    size = (0.95 if draft.round else 1.05) * k**0.5
    plant = Plant(draft, Shape.box(1, -b, a - 4 * (count > 1), b), halves, size)
    plant.trunk(foot + draft.depth("guard") / 2, top + 71 * k, 34 * k)
    for level, girth in zip(levels, np.linspace(20, 15, len(levels)), strict=True):
        span = (a**2 - (level + 30 * k) ** 2) ** 0.5 - 15 if draft.round else a
        knots = _BOUGH if level < top else _TOP_BOUGH[: 5 if draft.round else None]
        bough = through(*(complex(span * x, level + y * k) for x, y in knots))
        plant.stem(bough, girth * k, 5, flower=1.25 * k)
    # The trunk parts to cup the sun, and does not run into it.
    cup = [crown + polar(radius + gap * k, angle) for gap, angle in _CUP[: 4 - draft.round]]
    fork = 1j * top + k * np.array([50j, 12 + 83j])
    plant.stem(through(*fork, *cup), 15 * k, flower=k)
    _perch(draft, halves, a, k, levels)
    plant.grow(upward=0.1)


def _perch(draft: Draft, halves: Places, a: float, k: float, levels: Numbers) -> None:
    """Butterflies over the crown, and birds on the boughs: on a tall tree, on every other one."""
    wing = max(k, 0.92)
    corner = complex(a - 92 * wing, draft.b - 88 * wing)
    corner = polar(a - 82 * wing, 14) if draft.round else corner
    fit(draft, "butterfly", oval(corner, 215 * wing, 175 * wing, 40), halves, 40, sway=10)
    wide, tall = (0.68 if draft.round else 0.76) * a, min(levels[1] - levels[0] - 25 * k, 195 * k)
    for level in levels[-2 :: -2 if len(levels) > 3 else -1]:
        room = oval(complex(0.385 * a, level - 10 + 66 * k + tall / 2), wide, tall)
        fit(draft, "bird", room, halves, flip=True, sway=10)


def _hill(draft: Draft, places: Places, a: float, height: float, rows: int) -> float:
    """A pool under a hill, with its fish. Returns the level of its top."""
    top, bed = height - draft.b, -1j * draft.b
    half = a + 2 if len(places) == 1 else a - 8
    across = np.linspace(-1, 1, 241)
    path = half * across + 1j * (top - (height + 30) * np.abs(across) ** 2.8)
    winding(draft, "guard", path, places)
    pool = draft.rim().cut(Shape.polygon([*path, bed + a, bed - a]))
    draft.panel(pool, places)
    if rows > 1:
        depth = (height - 30) / rows
        for index in range(rows):
            level = Transform.to(bed + 1j * depth * (index + 0.5))
            water = Rim(a, depth / 2, False).cut(Placement(pool, level.inverse).on_cloth)
            fit(draft, "fish", water, within(places, (level,)), flip=index % 2 == 1, sway=5)
    elif a < 400 or draft.round:
        fit(draft, "fish", pool, places, sway=5)
    else:
        right = Shape.polygon([*path[path.real > 4], bed + a, bed + 4])
        fit(draft, "fish", right, within(places, MIRROR), flip=True, sway=10)
    return top
