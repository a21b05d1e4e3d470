"""Diamond: the border on its point. Birds have the upper corners, and fish the lower."""

from patterns.compose.bands import frame, loop, sun
from patterns.compose.draft import Bays, Draft
from patterns.compose.figures import fit, squares
from patterns.compose.plan import ALONE, MIRROR, around, within
from patterns.curves import degrees
from patterns.placed import Transform
from patterns.shape import Shape

_ROOT_2 = 2**0.5


def diamond(draft: Draft) -> None:
    frame(draft, "edging", "guard", *["ring"] * draft.rich)
    draft.symmetries = MIRROR
    places, m, _m = Bays(ALONE, draft.a, draft.a) if draft.round else squares(draft)
    name = "ring" if draft.small else "border"
    inner = m / _ROOT_2 - draft.depth(name)
    loop(draft, name, inner, within(places, (Transform.to(angle=45),)))
    tip = (inner + draft.depth(name) / 2) * _ROOT_2
    outside = draft.field if draft.round else Shape.box(-m, -m, m, m)
    draft.panel(Shape.joined([outside, Shape.polygon([tip, 1j * tip, -tip, -1j * tip])]), places)

    sun(draft, 0.74 * inner, places)
    point = Shape.polygon(
        [0, inner * (1 + 1j) / _ROOT_2, inner * _ROOT_2 * 1j, inner * (-1 + 1j) / _ROOT_2]
    )
    fit(draft, "butterfly", point, within(places, around(4)), 180, axis=0)

    halves = within(places, MIRROR)
    # A flower has the very corner, and the creature lies along the border.
    cut = 0.37 * m
    for creature, y in (("bird", 1j), ("fish", -1j)):
        corner = m * (1 + y)
        room = Shape.polygon([m, corner - cut * y, corner - cut, m * y])
        fit(draft, creature, room, halves, -45 * y.imag, flip=creature == "bird", sway=5)
        if not draft.round:
            apex = Shape.polygon([corner, corner - 1.2 * cut, corner - 1.2 * cut * y])
            fit(draft, "flower", apex, halves, degrees(corner) + 90, axis=corner)
