"""Round things in a lattice: suns with the creatures wheeling between them, and drums.

The wheeling figures' places come from packing their envelopes as evenly as the tile allows, which
leaves over 5 units between any two.
"""

from math import tau

import numpy as np

from patterns.compose.bands import SUN, ring, sun
from patterns.compose.cast import LEADS, WITH_ANIMALS
from patterns.compose.compositions.drum import procession
from patterns.compose.corners import QUARTERS
from patterns.compose.draft import BETWEEN, Bays, Draft
from patterns.compose.figures import fit, on_diagonals, put, strew
from patterns.compose.plan import ALONE, MIRROR, RAIL, Lines, Places, Ring, Spots, around, within
from patterns.compose.solos.stage import Stage
from patterns.compose.tile import Tile
from patterns.genes import Cast, Frame, Scale
from patterns.geometry.curves import sector
from patterns.geometry.placed import Transform
from patterns.geometry.shape import Shape

ROUNDEL = 195
"""The radius of `roundel`."""

_SHIFT = -195 + 195j
"""Moves the pattern so that the tile's edges pass between the medallions, where a printer's join
shows least."""


def medallions(tile: Tile) -> None:
    """Draws suns and roundels in a lattice, with the creatures wheeling between them."""
    if tile.brief.cast is Cast.GEOMETRY or tile.brief.scale is Scale.CLOSE:
        _great_suns(tile)
    elif tile.runner:
        _procession(tile)
    elif tile.dropped:
        _wheeling(
            tile,
            roundel_at=605,
            sun_angle=20.9,
            butterfly=Transform.to(-303 - 14j, -36.4),
            # Pairs tumble back to back, birds along the weft and fish along the warp.
            birds=around(2, Transform.to(342 + 214j, 3.1)),
            fish=around(2, Transform.to(-214 + 342j, 93.1)),
        )
    else:
        _wheeling(
            tile,
            roundel_at=502.5 + 502.5j,
            sun_angle=39,
            butterfly=Transform.to(-21.7 - 404.7j, -15.5),
            # Birds circle the sun, and fish the roundel.
            birds=around(4, Transform.to(-176.3 + 220.3j, 36.5)),
            fish=around(4, Transform.to(471.1 + 216.8j, -12)),
        )


def _great_suns(tile: Tile) -> None:
    """Places great and lesser suns by turns. A cast's creature is curled up in the great one."""
    tile.flush_panel(tile.field)
    whole = Bays(tile.copies, tile.width / 2, tile.height / 2)
    places, a, b = tile.lane_in_bays(1.7) if tile.runner else whole
    is_square = not (tile.runner or tile.dropped)
    radius = min((0.78 if is_square else 0.62) * a, b - 8) - 2 * tile.rules.air
    if (cast := tile.brief.cast) in WITH_ANIMALS and tile.has(LEADS[cast]):
        stage = Stage(tile, radius, radius, places)
        stage.in_disc(LEADS[cast], 0, stage.rings(0, radius, "halo", "guard") - 6)
        tile.reserve(Shape.disc(radius + 4), places)
    else:
        sun(tile, radius, places)
    if is_square:
        sun(tile, abs(complex(a, b)) - 0.88 * a, (Transform.to(complex(a, b)),))
    tile.wrap_taken()
    if cast is Cast.WATER and tile.runner:
        # One great crab between two suns would loom, and the runner's end would cut it in half.
        corners, room = within(places, QUARTERS), Shape.box(4, 4, a - 14, b - 14)
        fit(tile, "butterfly", room, corners, 135, largest=1)
        return
    for middle in (a, 1j * b) if is_square else (a,):
        room = Shape.disc(min(a - radius, b), middle)
        fit(tile, "butterfly", room, places, axis=middle, largest=1.15 if cast is Cast.WATER else 2)


def _wheeling(
    tile: Tile,
    *,
    roundel_at: complex,
    sun_angle: float,
    butterfly: Transform,
    birds: Places,
    fish: Places,
) -> None:
    """Places the lattice. The roundel and the figures are given for a sun at the origin."""
    half, packed = tile.width / 2, tile.rules.packed_repeats
    twice = [0, half if tile.dropped else half * (1 + 1j)] if packed else [0]
    suns = within(tile.copies, tuple(Transform.to(_SHIFT + each) for each in twice))
    middles = within(suns, (Transform.to(angle=45 * packed),))
    turned = within(middles, (Transform.to(angle=sun_angle),))
    # The pattern has as many turns of symmetry as it has birds round a sun.
    tile.symmetries = within(suns, around(len(birds), Transform.to(-_SHIFT)))
    tile.flush_panel(tile.field)
    sun(tile, SUN, turned)
    roundel(tile, within(middles, (Transform.to(roundel_at),)))
    put(tile, "flower", within(turned, on_diagonals(182)))
    put(tile, "bird", within(middles, birds))
    put(tile, "fish", within(middles, fish))
    put(tile, "butterfly", within(middles, around(4, butterfly)))


def _procession(tile: Tile) -> None:
    """Places a runner's sun, and creatures that face it."""
    tile.flush_panel(tile.field)
    sun(tile, SUN, ALONE)
    between = (-650, 650) if tile.rules.packed_repeats else (tile.width / 2,)
    foot = 1 - tile.b
    if tile.brief.dialled:
        # It keeps to the file, however far off the hem is, and has the middle if it is alone.
        foot = max(foot, -180) if tile.has("butterfly") else -61
    put(tile, "flower", tuple(Transform.to(complex(x, foot)) for x in between))
    put(tile, "bird", within(MIRROR, (Transform.to(341 + 94j, flip=True),)))
    put(tile, "fish", within(MIRROR, (Transform.to(356 - 92j, flip=True),)))
    put(tile, "butterfly", tuple(Transform.to(x + 38j, 180) for x in between))


def drums(tile: Tile) -> None:
    """Draws drum faces that all but touch, with butterflies in the gaps."""
    if tile.runner:
        _drums_in_a_row(tile)
        return
    places, half = tile.copies, tile.width / 2
    radius = (half / 2**0.5 if tile.dropped else half) - BETWEEN
    track = _rims(tile, radius, places)
    depth = min(0.44 * track, 200)
    tile.panel(Shape.annulus(track - depth - 4, track + 4), places)
    inner = track - depth - tile.depth("guard")
    ring(tile, "guard", inner, places)
    sun(tile, inner - (12 if tile.brief.dialled else 8), places)
    if tile.brief.cast is Cast.GEOMETRY:
        procession(tile, places, track - depth, track)
    else:
        _four_and_flowers(tile, places, track, depth)
    tile.wrap_taken()
    gap = within(places, (Transform.to(half if tile.dropped else half * (1 + 1j)),))
    fit(tile, "butterfly", Shape.disc(0.6 * radius), gap, largest=2, axis=0)


def _four_and_flowers(tile: Tile, places: Places, track: float, depth: float) -> None:
    for name, angle, spread in (
        ("bird", 0, 31),
        ("fish", 90, 31),
        ("flower", 45, 14),
        ("flower", 135, 14),
    ):
        room = sector(track - depth, track, 90 - spread, 90 + spread)
        spots = within(places, around(2, Transform.to(angle=angle)))
        fit(tile, name, room, spots, bend=track - depth / 2, axis=0 if name == "flower" else None)


def _drums_in_a_row(tile: Tile) -> None:
    a, b = tile.width / 2, tile.b
    track, top = _rims(tile, b - 4, ALONE), b + tile.overrun
    tile.panel(Shape.joined([Shape.box(-a - 8, -top, a + 8, top), Shape.disc(b - 4)]))
    sun(tile, track - 4, ALONE)
    fit(tile, "butterfly", Shape.disc(0.36 * b, a), axis=a)
    for name, side in (("bird", 1), ("fish", -1)):
        low, high = sorted((0.22 * side * b, side * b))
        fit(tile, name, Shape.box(0.6 * b, low, a, high), MIRROR, sway=15)
    strew(tile, Shape.box(0, -b, a, b), MIRROR, lambda _point: 0, largest=1.25)


def _rims(tile: Tile, radius: float, places: Places) -> float:
    """Rules a drum's outer rings, and returns the radius that is left inside them."""
    inner = [*["ring"] * tile.rules.extra_band, "border"] * (tile.brief.frame is Frame.FULL)
    for name in filter(tile.has, ("edging", *inner)):
        ring(tile, name, radius - tile.depth(name), places)
        radius -= tile.depth(name) + BETWEEN
    return radius


def roundel(draft: Draft, places: Places) -> None:
    """Places the frame's bands in rings round its corner block, like a coin with a square hole.

    Without those bands, a lesser sun takes its place.
    """
    if draft.brief.frame is not Frame.FULL or "border" in draft.absent:
        sun(
            draft,
            0.85 * ROUNDEL * places[0].scale,
            tuple(Transform.to(each.origin) for each in places),
        )
        return
    _set_block(draft, places)
    reached = 50
    for name, gap, combed in (("guard", 11, True), ("border", 5, False), ("edging", 12, True)):
        if not draft.has(name):
            continue
        inner, last = reached + gap, name == "edging"
        draft.add(name, Ring(places, inner, inner + draft.depth(name), not last, in_field=last))
        if combed:
            draft.add(name, Lines(places, _comb(reached, inner)))
        reached = inner if last else inner + round(draft.depth(name))
    draft.band(Shape.disc(reached + 4 * (not draft.has("edging"))), places)


def coin(draft: Draft, places: Places) -> None:
    """Places the heart of a roundel by itself, unless the block is plain."""
    if draft.has("block"):
        _set_block(draft, places)
        draft.band(Shape.disc(55), places)


def _set_block(draft: Draft, places: Places) -> None:
    on_point = within(places, (Transform.to(angle=45),))
    if draft.has("block"):
        draft.add("block", Spots(on_point, setting=Shape.disc(48)))
    draft.add("block", Lines(on_point, _coin()))


def _coin() -> Shape:
    sides = np.exp(1j * tau * np.arange(4) / 4)
    beads = [
        (3.6, 41.5),
        (2.7, 40.5 + 10j),
        (2.7, 40.5 - 10j),
        (1.8, 39.5 + 18j),
        (1.8, 39.5 - 18j),
    ]
    holes = [Shape.disc(radius, centre * side).hole for radius, centre in beads for side in sides]
    half = 34 - RAIL / 2
    return Shape.joined([Shape.disc(51), Shape.box(-half, -half, half, half).hole, *holes])


def _comb(inner: float, outer: float) -> Shape:
    """Returns fine rungs between two rails, as on a bronze drum."""
    count = 4 * round(tau * inner / 4.6 / 4)
    rung = np.array([inner - 1.4j, outer - 1.4j, outer + 1.4j, inner + 1.4j])
    turns = np.exp(1j * tau * np.arange(count) / count)
    return Shape.from_complex(turns[:, None] * rung, (len(rung),) * count)
