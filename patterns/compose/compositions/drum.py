"""Drum: the face of a bronze drum, ring within ring, and one of them a procession."""

from math import tau

from patterns.compose.bands import ring, sun
from patterns.compose.corners import corner_fans
from patterns.compose.density import CLOSE
from patterns.compose.draft import BETWEEN, Bays, Draft
from patterns.compose.figures import ASPECTS, fit, flank, is_flanked, squares, stand_in
from patterns.compose.plan import ALONE, HALF_TURN, MIRROR, Places, around, within
from patterns.genes import Cast, Frame
from patterns.geometry.curves import sector
from patterns.geometry.placed import Transform
from patterns.geometry.shape import Shape


def drum(draft: Draft) -> None:
    draft.standoff = CLOSE
    draft.symmetries = HALF_TURN
    flanked, alone = is_flanked(draft), Bays(ALONE, draft.short, draft.short)
    places, a, b = alone if draft.round or flanked else squares(draft)
    m = min(a, b)
    track = m - 2 * (not draft.round)
    extra = ["ring"] * (draft.rules.extra_band and m > 560)
    names = ["edging", *extra, *["border"] * (not draft.narrow)]
    if draft.round and draft.brief.frame is not Frame.FULL:
        names = []  # On a round cloth, those rings are the full frame.
    for name in filter(draft.has, names):
        track -= draft.depth(name)
        ring(draft, name, track, places)
        if name == "border":
            draft.anchor(Shape.annulus(track - 4, track + draft.depth(name) + 4), places)
        track -= BETWEEN
    depth = min(0.46 * track, 230)
    inner = track - depth
    ring(draft, "guard", inner - draft.depth("guard"), places)
    sun(draft, inner - draft.depth("guard") - 8, places)
    (draft.panel if names else draft.flush_panel)(Shape.annulus(inner, track + 2), places)
    procession(draft, places, inner, track)
    if (draft.brief.cast is Cast.GEOMETRY or "butterfly" in draft.absent) and not draft.round:
        corner_fans(draft, Bays(places, a, b), abs(complex(a, b)) - m - 14)
    elif not draft.round:
        draft.reserve(Shape.disc(track), places)
        corners = within(places, around(4) if a == b else within(HALF_TURN, MIRROR))
        fit(draft, "butterfly", Shape.box(0, 0, a, b), corners, 135, axis=0 if a == b else None)
    if flanked:
        flank(draft, m)


def procession(draft: Draft, places: Places, inner: float, outer: float) -> None:
    """Places birds and fish in turn round a ring, with a flower between each and the next."""
    radius, depth = (inner + outer) / 2, outer - inner
    if draft.brief.cast is Cast.GEOMETRY:
        # One ornament over and over makes a band, and several kinds a heap.
        count = 4 * max(2, round(tau * radius / depth / 3.8))
        room = sector(inner, outer, 90 - 180 / count, 90 + 180 / count)
        fit(draft, "butterfly", room, within(places, around(count)), axis=0)
        return
    upright = ["flower", "butterfly" if draft.round else "flower"]
    names = [name for name in ("bird", upright[0], "fish", upright[1]) if stand_in(draft, name)]
    widths = [ASPECTS[name] * depth for name in names]
    count = 2 * max(1, round(tau * radius / sum(widths, 1) / 2))
    angle = 0.0
    for index, (name, width) in enumerate(zip(names, widths, strict=True)):
        half = 180 / count * width / sum(widths)
        angle += half * (index > 0)
        spots = within(places, around(count, Transform.to(angle=angle)))
        axis = 0 if name in upright else None
        fit(draft, name, sector(inner, outer, 90 - half, 90 + half), spots, bend=radius, axis=axis)
        angle += half
