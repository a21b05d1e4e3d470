"""Tree of life: every flower grows from one root, with fish below, birds about it and the sun held
in its fork."""

from typing import NamedTuple

import numpy as np

from patterns.compose.bands import lone_sun, sun, winding
from patterns.compose.compositions.great_tree import great_tree
from patterns.compose.density import TreeHabit
from patterns.compose.draft import Bays, Draft, row
from patterns.compose.figures import fit
from patterns.compose.plan import MIRROR, Places, Rim, within
from patterns.compose.plants import Plant
from patterns.geometry.curves import Curve, normals, oval, polar, through
from patterns.geometry.placed import Placement, Transform
from patterns.geometry.shape import Shape


class _Habit(NamedTuple):
    """Half of a tree, as shares of its half-width, and of the height from its foot to the sun."""

    boughs: tuple[tuple[complex, ...], ...]
    bird: complex
    butterfly: complex


_HABITS: dict[TreeHabit, _Habit] = {
    # A spreading crown, with the birds on the ground under it.
    "spreading": _Habit(
        ((0.16j, 0.06 + 0.32j, 0.22 + 0.43j, 0.46 + 0.41j, 0.68 + 0.41j, 0.81 + 0.5j),),
        0.6 + 0.1j,
        0.8 + 1.15j,
    ),
    # A fan, with the birds in the air beside the sun.
    "fan": _Habit(
        (
            (0.1j, 0.08 + 0.24j, 0.3 + 0.36j, 0.56 + 0.42j, 0.74 + 0.54j),
            (0j, 0.06 + 0.09j, 0.2 + 0.14j, 0.36 + 0.12j),
        ),
        0.67 + 1.13j,
        0.79 + 0.06j,
    ),
    # Level boughs, with the birds between them.
    "level": _Habit(
        (
            (
                0.01j,
                0.05 + 0.09j,
                0.2 + 0.14j,
                0.45 + 0.09j,
                0.7 + 0.05j,
                0.85 + 0.13j,
                0.87 + 0.2j,
            ),
            (0.42j, 0.05 + 0.51j, 0.2 + 0.57j, 0.45 + 0.56j, 0.66 + 0.56j, 0.79 + 0.63j),
        ),
        0.42 + 0.33j,
        0.8 + 1.15j,
    ),
}
_TIER = [(0, 0), (0.04, 42), (0.19, 68), (0.45, 40), (0.69, 22), (0.85, 62), (0.87, 112)]
"""A tall tree's lower boughs: shares of its half-width, and heights."""
_CUP = [(26, -68), (24, -44), (34, -22), (58, -6)]
"""The knots of the stem that cups the sun: how far from it, and at what angle."""


def tree(draft: Draft) -> None:
    if draft.brief.dialled:
        great_tree(draft)
        return
    draft.embolden("guard")
    draft.symmetries = MIRROR
    count = max(1, round(draft.a / draft.b / 1.2))
    a, b = draft.a / count, draft.b
    places = row(count, 2 * a)
    halves = within(places, MIRROR)
    k = min(a / 480, b / 445, 1.15) ** 0.85
    # A tall tree has a deep pool, or its tone would hardly show.
    pool = (245 if draft.round else 215) * k
    height = pool + max(0, 0.25 * (b - 1.3 * a))
    foot = _hill(draft, places, a, height, int(height / pool + 0.3))
    radius = lone_sun(draft, k)
    crown = 1j * (b - radius - 6)
    sun(draft, radius, within(places, (Transform.to(crown),)))

    plant = Plant(draft, Shape.box(1, -b, a - 4 * (count > 1), b), halves, 1.08 * k**0.5)
    fork = crown - 1j * (radius + 80 * k)
    plant.trunk(foot + draft.depth("guard") / 2, fork.imag + 20 * k, (36 + 14 * (b > 1.5 * a)) * k)
    # The trunk parts to cup the sun, and does not run into it.
    cup = [
        crown + polar(radius + gap * k, angle)
        for gap, angle in _CUP[: 2 if _habit_of(draft) == "fan" else 4]
    ]
    plant.stem(through(fork, fork + k * (12 + 33j), *cup), 15 * k, flower=k)

    tiers = max(0, int((crown.imag - foot - 470 * k) / (290 * k) + 0.2))
    levels = np.linspace(foot, crown.imag - 520 * k if tiers else foot, tiers + 1)
    for level in levels[:-1]:
        knots = (complex(a * x, level + 10 + y * k) for x, y in _TIER)
        plant.stem(through(*knots), 20 * k, 5, flower=1.2 * k)
    _crown(draft, plant, halves, a, k, levels[-1], crown.imag)
    for level in levels[:-1:2]:
        fit(
            draft,
            "bird",
            oval(complex(0.4 * a, level + 165 * k), 0.76 * a, 195 * k),
            halves,
            flip=True,
            sway=10,
        )
    plant.grow(upward=0.1)


def _habit_of(draft: Draft) -> TreeHabit:
    return draft.rules.round_tree if draft.round else draft.rules.tree


def _crown(
    draft: Draft, plant: Plant, halves: Places, a: float, k: float, foot: float, top: float
) -> None:
    """Draws the top boughs, and places the bird and the butterfly among them."""

    def at(share: complex, inset: float = 0) -> complex:
        """Returns the point at these shares of the crown, which narrows with a round field."""
        level = min(foot + share.imag * (top - foot), draft.b - inset)
        span = (a**2 - level**2) ** 0.5 if draft.round else a
        return complex(min(share.real * span, span - inset), level)

    habit = _HABITS[_habit_of(draft)]
    for knots in habit.boughs:
        plant.stem(through(*map(at, knots)), 19 * k, 5, flower=1.2 * k)
    wing, bay = max(1.06 * k, 0.92), Bays(halves, a, draft.b)
    nook = polar(a - 85 * wing, 28) if draft.round else at(habit.butterfly, 92 * wing)
    fit(draft, "butterfly", bay.inside(oval(nook, 225 * wing, 185 * wing, 40)), halves, 40, sway=10)
    perch = bay.inside(oval(at(habit.bird), 390 * k, 230 * k))
    fit(draft, "bird", perch, halves, flip=True, sway=15)


def _run_off(path: Curve, by: float) -> Curve:
    """Returns a path that goes straight on at both ends."""
    steps, (start, stop) = np.arange(4, by, 4), normals(path)[[0, -1]] / 1j
    return np.concatenate([path[0] - start * steps[::-1], path, path[-1] + stop * steps])


def _hill(draft: Draft, places: Places, a: float, height: float, rows: int) -> float:
    """Places a pool under a hill, with its fish. Returns the level of the hill's top."""
    top, bed = height - draft.b, -1j * draft.b
    half = a + 2 if len(places) == 1 else a - 8
    across = np.linspace(-1, 1, 241)
    # With the rim of a round cloth, one arch would make an eye.
    fall = 0.2 * np.sin(3.3 * across) ** 2 if draft.round else np.abs(across) ** 2.4
    path = half * across + 1j * (top - (height + 30) * fall)
    ridge = _run_off(path, draft.overrun)
    winding(draft, "guard", ridge, places)
    pool = Rim(draft.a, draft.b, draft.round).cut(Shape.polygon([*path, bed + a, bed - a]))
    if draft.overrun:
        under = ridge[[-1, 0]].real + bed - 1j * draft.overrun
        draft.panel(Shape.polygon([*ridge, *under]), places)
    else:
        draft.panel(pool, places)
    if rows > 1:
        depth = (height - 30) / rows
        for index in range(rows):
            level = Transform.to(bed + 1j * depth * (index + 0.5))
            water = Rim(a, depth / 2, False).cut(Placement(pool, level.inverse).on_cloth)
            fit(draft, "fish", water, within(places, (level,)), flip=index % 2 == 1, sway=5)
    elif a < 400:
        fit(draft, "fish", pool, places, sway=5)
    else:
        right = Shape.polygon([*path[path.real > 4], bed + a, bed + 4])
        fit(draft, "fish", right, within(places, MIRROR), flip=True, sway=10)
    return top
