"""Diamond: the border on its point. Birds have the upper corners, and fish the lower."""

from patterns.compose.bands import loop, sun
from patterns.compose.corners import corner_fans
from patterns.compose.draft import Bays, Draft
from patterns.compose.figures import fit, flank, is_flanked, set_apart, spandrel, squares
from patterns.compose.plan import ALONE, MIRROR, around, within
from patterns.genes import Cast
from patterns.geometry.placed import Transform
from patterns.geometry.shape import Shape

_ROOT_2 = 2**0.5


def diamond(draft: Draft) -> None:
    draft.symmetries = MIRROR
    flanked, alone = is_flanked(draft), Bays(ALONE, draft.short, draft.short)
    places, a, b = alone if flanked else squares(draft)
    m = min(a, b)
    if flanked:
        flank(draft, set_apart(draft))
    name = "ring" if draft.narrow else "border"
    on_point = within(places, (Transform.to(angle=45),))
    inner = m / _ROOT_2 - draft.depth(name)
    loop(draft, name, inner, on_point)
    tip = (inner + draft.depth(name) / 2) * _ROOT_2
    corners = [
        Shape.box(-a - 1, -b - 1, a + 1, b + 1),
        Shape.polygon([tip, 1j * tip, -tip, -1j * tip]),
    ]
    draft.flush_panel(Shape.joined(corners), places)

    sun(draft, min(0.72 * inner, max(110, _ROOT_2 * inner - 195)), places)
    fit(draft, "butterfly", Shape.box(0, 0, inner, inner), within(on_point, around(4)), 135, axis=0)
    if draft.brief.cast is Cast.GEOMETRY:
        corner_fans(draft, Bays(places, a, b), 0.6 * m)
        return
    for creature, corner in (("bird", complex(a, b)), ("fish", complex(a, -b))):
        spandrel(draft, creature, corner, a, b, within(places, MIRROR))
