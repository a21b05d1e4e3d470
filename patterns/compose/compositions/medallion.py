"""Medallion: creatures circle a sun, inside nested borders. A long cloth has a row of suns."""

from patterns.compose.bands import SUN, sun
from patterns.compose.compositions.drum import procession
from patterns.compose.compositions.rock_pool import rock_pool, round_rock_pool
from patterns.compose.corners import corner_fans
from patterns.compose.density import CLOSE
from patterns.compose.draft import Bays, Draft
from patterns.compose.figures import fit, flank, is_flanked, on_diagonals, put, set_apart
from patterns.compose.plan import ALONE, HALF_TURN, around, within
from patterns.genes import Cast
from patterns.geometry.curves import sector
from patterns.geometry.placed import Transform
from patterns.geometry.shape import Shape

_FIELD = 359
"""Half of the square field for which the figures' envelopes were cut."""


def medallion(draft: Draft) -> None:
    if not draft.round:
        draft.standoff = CLOSE
    draft.symmetries = HALF_TURN
    if is_flanked(draft):
        _between_gardens(draft)
        return
    draft.flush_panel(draft.field)
    if draft.round:
        _wreath(draft)
    else:
        whole = max(draft.a, draft.b) < 2 * draft.short
        _bay(draft, Bays(ALONE, draft.a, draft.b) if whole else draft.bays())


def _between_gardens(draft: Draft) -> None:
    """Places one medallion in the middle, and a sun among flowers at each end."""
    m, both = draft.short, around(2, Transform.to(angle=90 * draft.wide))
    _bay(draft, Bays(ALONE, m, m))
    start = set_apart(draft)
    draft.flush_panel(Shape.box(-m - 2, (m + start) / 2, m + 2, max(draft.a, draft.b)), both)
    flank(draft, start)


def _bay(draft: Draft, bays: Bays) -> None:
    """Places a sun and its circle of figures in each bay."""
    places, a, b = bays
    if draft.brief.cast is Cast.GEOMETRY:
        _ruled(draft, bays)
        return
    if draft.brief.cast is Cast.WATER:
        rock_pool(draft, bays)
        return
    k = min(a, b) / _FIELD
    # In full size, the figures would leave no room for sprays, a finer ground or the next bay's.
    size = k * min(draft.rules.medallion_figures, 0.92 if len(places) > 1 else 1)
    sun(draft, SUN * k, places)
    put(draft, "flower", within(places, on_diagonals(182 * k, scale=size)))
    # Whatever a bay has beyond its square goes to the creatures on those two sides.
    x, y = a - _FIELD * k, b - _FIELD * k
    corners = [
        place.then(Transform.to(complex(x if place.e > 0 else -x, y if place.f > 0 else -y)))
        for place in on_diagonals(373.4 * k, 180, size)
    ]
    put(draft, "butterfly", within(places, tuple(corners)))
    for name, angle, spare in (("bird", 0, y), ("fish", 90, x)):
        sides = within(places, around(2, Transform.to(angle=angle)))
        if spare < 12:
            put(draft, name, within(sides, (Transform.to(272j * k + 1j * spare, scale=size),)))
        else:
            top = _FIELD * k + spare
            fit(draft, name, Shape.box(-230 * k, top - 190 * k - 0.6 * spare, 230 * k, top), sides)


def _ruled(draft: Draft, bays: Bays) -> None:
    """Places a great sun between four quarter suns, with one ornament on each side."""
    places, a, b = bays
    m = min(a, b)
    radius = (0.62 if draft.rules.lesser_figures else 0.56) * m
    sun(draft, radius, places)
    corner_fans(draft, bays, (0.6 if draft.rules.lesser_figures else 0.5) * m)
    for angle, reach in ((0, b), (90, a)):
        sides = within(places, around(2, Transform.to(angle=angle)))
        room = Shape.box(-0.4 * m, radius, 0.4 * m, reach)
        fit(draft, "butterfly", room, sides, axis=0)


def _wreath(draft: Draft) -> None:
    """Places the sun and its circle of figures on a round cloth."""
    radius = draft.a
    k = radius / 420
    if draft.brief.cast is Cast.GEOMETRY:
        sun(draft, 0.6 * radius, ALONE)
        procession(draft, ALONE, 0.6 * radius, radius)
        return
    if draft.brief.cast is Cast.WATER:
        round_rock_pool(draft)
        return
    sun(draft, SUN * k, ALONE)
    put(draft, "flower", on_diagonals(182 * k, scale=0.8 * k))
    ray = sector(0.66 * radius, radius, 70, 110)
    fit(draft, "butterfly", ray, around(4, Transform.to(angle=45)), 180, axis=0)
    for name, angle in (("bird", 0), ("fish", 90)):
        room = sector(SUN * k, radius, 52, 128)
        fit(draft, name, room, around(2, Transform.to(angle=angle)), bend=0.8 * radius)
