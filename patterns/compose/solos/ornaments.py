"""The solos that are ruled: a roundel, a drum's face, a lozenge, a star and a stripe."""

from dataclasses import replace
from math import pi, sqrt, tan

import numpy as np

from patterns.compose import bands
from patterns.compose.draft import BETWEEN, row
from patterns.compose.plan import MIRROR, around, within
from patterns.compose.solos.plants import wreath
from patterns.compose.solos.stage import CREATURES, Stage
from patterns.compose.tile import Tile, across
from patterns.geometry.curves import polar
from patterns.geometry.placed import Transform
from patterns.geometry.shape import Shape

_SMALLEST = 72
"""The radius of the least disc that is worth a figure."""


def medallion(stage: Stage) -> None:
    """Draws one great roundel: the sun, or a figure in its rays. A long cloth has a string."""
    share = 0.8 if stage.reach > 1.2 * stage.m and not stage.long else 0.76
    name, radius = stage.subject("centre"), share * stage.m
    if name == "centre":
        stage.roundel(0, 0.85 * radius)
        stage.moon(0, 1.03 * radius)
    else:
        inner = stage.rings(0, radius, "halo", gauge=max(0.9, radius / 300))
        stage.in_disc(name, 0, 0.94 * inner)
        # A disc's figure would cover nearly all of a moon that ended at the rays.
        stage.moon(0, 1.03 * radius if stage.draft.round else inner + 3)
    for middle, size in stage.beads(1.06 * radius, 0.7, 1.5 * _SMALLEST):
        if name != "centre" and size > 2 * _SMALLEST:
            size = stage.rings(middle, size, "halo", gauge=0.9) + 3
        stage.in_disc(name, middle, 0.88 * size, flip=middle.real + middle.imag > 0)
        stage.moon(middle, size)


def drum(stage: Stage) -> None:
    """Draws a procession round a small sun. On a long cloth, more come to join it."""
    name, m, rim = stage.subject("bird"), stage.m, 1.2 * stage.draft.depth("edging")
    if stage.long:
        m = min(0.9 * m, (_on_a_panel(stage) - rim * (name in (*CREATURES, "butterfly"))) / 0.92)
    elif stage.afloat or not stage.close:
        m *= 0.98 if name == "flower" and not stage.spare else 0.76 if stage.round else 0.79
    heart = 0.36 * m
    if name == "centre":
        stage.centre(0, stage.rings(0, heart, *["ring"] * (not stage.spare)))
        names = ("halo", "guard") if stage.spare else ("halo", "border", "guard")
        stage.rings(0, 0.86 * m, *names, gauge=max(0.9, m / 480))
    elif name == "flower" and m > 300:
        wreath(stage, min(0.6 * m, 0.9 * m - 105))
        if m > 350:
            stage.roundel(0, 0.29 * m)
        else:
            stage.figure(name, 0.1j * m, 0.58 * m)
    else:
        stage.roundel(0, heart)
        count = (3 if stage.spare else 4) if name in CREATURES else 6
        # With no rim, the creatures would seem to fly off a wheel.
        stage.rings(0, 0.92 * m + rim, "edging", gauge=1.2)
        ring = Stage(stage.draft, m, m, within(stage.places, around(count)), afloat=True)
        if name in CREATURES:
            ring.figure(name, 0.62j * m, min(3.7 / count, 1.05) * m, 0.52 * m, bend=210)
        else:
            ring.figure(name, 0.66j * m, 0.54 * m, 0.46 * m)
    stage.moon(0, 0.93 * m)
    for middle, size in stage.beads(0.98 * m + rim / 2, 0.7, max(_SMALLEST, 0.5 * m)):
        flip = middle.real + middle.imag > 0
        if name in CREATURES and size > 1.6 * _SMALLEST:
            size = stage.rings(middle, size, "edging") + 3
            stage.in_disc(name, middle, 0.92 * size, flip)
        else:
            stage.figure(name, middle, 1.84 * size, flip=flip)
        stage.moon(middle, size)


def _on_a_panel(stage: Stage) -> float:
    """Returns how far an ornament may reach, to lie well inside a long cloth's panel."""
    return (0.75 if stage.close and not stage.afloat else 0.89) * stage.m


def diamond(stage: Stage) -> None:
    """Draws one banded lozenge round a figure. A long cloth has a chain of them."""
    name, radius = stage.subject("butterfly"), _on_a_panel(stage) if stage.long else 0.89 * stage.m
    _lozenge(stage, name, 0, radius)
    for middle, size in stage.beads(radius, 0.85, 1.2 * _SMALLEST):
        _lozenge(stage, name, middle, size)


def _lozenge(stage: Stage, name: str, middle: complex, radius: float) -> None:
    draft, half = stage.draft, radius / sqrt(2)
    gauge = max(0.9, min(1.3, radius / 380))
    places = within(stage.places, (Transform.to(middle, 45, scale=gauge),))
    names = ("edging", "border") if radius > 420 else ("edging", "ring")[: 1 + (radius > 300)]
    if radius < 150:
        stage.in_disc(name, middle, 0.85 * radius)
        return
    for band in filter(draft.has, names):
        half -= gauge * draft.depth(band)
        bands.loop(draft, band, half / gauge, places)
        half -= gauge * BETWEEN
    flip = middle.real + middle.imag > 0
    if name == "centre":
        stage.centre(middle, 0.9 * half)
    else:
        stage.in_disc(name, middle, (1.02 if name == "butterfly" else 0.93) * half, flip)
    # It shows inside the bands, and as a rim outside them.
    corners = [middle + polar(1.075 * radius, 90 * turn) for turn in range(4)]
    stage.tone(Shape.polygon(corners))


def patchwork(stage: Stage) -> None:
    """Draws one block of a quilt: a star of eight points round a patch. A long cloth has a row."""
    name = stage.subject("bird")
    # It fills a framed field, but leaves most of the cloth bare.
    widest = min(stage.draft.width, stage.draft.height) * (0.42 if stage.close else 0.39)
    if stage.afloat:
        share = 0.8 if stage.long else 0.88
    else:
        share = 0.72 if stage.long else 0.84 if stage.round else 0.95
    radius = min(share * stage.m, widest)
    count = max(1, int(0.97 * stage.reach / radius + 0.25)) if stage.long else 1
    radius = min(radius, 0.97 * stage.reach / count)
    for index in range(count):
        middle = (2 * index + 1 - count) * radius * stage.along
        _star(stage.part(middle, radius, radius, flip=index % 2 == 1), name)


def _star(block: Stage, name: str) -> None:
    """Draws eight pieced points round a ringed patch, with a flower between each and the next."""
    draft, m = block.draft, block.m
    level = 0.6 * m
    half = level * tan(pi / 8)
    inner = block.rings(0, level - 2, *["guard"] * (level > 150))
    block.in_disc(name, 0, inner - 6)
    points = Stage(draft, m, m, within(block.places, around(8)), afloat=True)
    corners = [complex(-half, level), complex(half, level), 1j * m]
    points.lines(draft.seams, _nested(corners))
    block.tone(Shape.polygon([each * polar(1, 45 * n) for n in range(8) for each in corners[1:]]))
    if 0.125 * m > 0.55 * _SMALLEST and name != "centre":
        between = replace(points, places=within(points.places, (Transform.to(angle=22.5),)))
        between.figure("flower", 0.86j * m, 0.27 * m)


def _nested(corners: list[complex]) -> Shape:
    """Returns lines that follow a triangle's sides, one inside another, round a solid heart."""
    points = np.array(corners)
    sides = np.abs(np.roll(points, 1) - np.roll(points, -1))
    middle = (points * sides).sum() / sides.sum()
    depth = 2 * Shape.polygon(points).area / sides.sum()
    insets = [each + line for each in np.arange(2, depth - 18, 14).tolist() for line in (0, 5)]
    insets.append(insets[-1] + 9 if insets else 5)
    rings = [Shape.polygon(middle + (points - middle) * (1 - each / depth)) for each in insets]
    rings[1::2] = [each.hole for each in rings[1::2]]
    return Shape.joined(rings)


def stripe(stage: Stage) -> None:
    """Draws a row of roundels between two bands, along the cloth's length."""
    m, along = stage.m, stage.along
    radius = 0.29 * m
    count = 1 + 2 * int((0.95 * stage.reach - radius) / (2.1 * radius))
    for index in range(count):
        middle = (index - count // 2) * min(2.6 * radius, 1.9 * stage.reach / count) * along
        stage.centre(middle, radius * (1 if index % 2 == count // 2 % 2 else 0.72))
    _between_bands(stage, 1.25 * radius, along, "guard" if stage.spare or stage.long else "border")


def facing(stage: Stage, name: str) -> None:
    """Draws pairs of creatures that face each other over a flower, between two level bands."""
    share = 0.36 if stage.long else 0.44
    if stage.tall:
        rows = max(1, round(stage.b / stage.a / 1.15))
        places = within(stage.places, row(rows, 2j * stage.b / rows))
        stage = replace(stage, b=stage.b / rows, places=places)
    count = max(1, round(stage.a / stage.b / 1.3))
    a = stage.a * (0.88 if stage.close else 0.98) / count
    level = min(0.46 * a, share * stage.b)
    for place in row(count, 2 * a):
        pair = stage.part(place.origin, a, level)
        pair.figure("flower", -0.5j * level, 0.3 * a, 0.8 * level)
        halves = replace(pair, places=within(pair.places, MIRROR))
        halves.figure(name, 0.55 * a, 0.86 * a, 1.8 * level, flip=True, pose=None)
    _between_bands(stage, level, 1, "guard")


def _between_bands(stage: Stage, level: float, along: complex, band: str) -> None:
    """Makes the tone a stripe `level` either side of the middle, and rules bands along it."""
    draft, rim, gauge = stage.draft, stage.rim, 1 if stage.afloat else max(0.9, stage.m / 450)
    reach = draft.width / 2 + 8 if isinstance(draft, Tile) else rim[along == 1j]
    stage.tone(Shape.polygon([along * complex(x * reach, y * level) for x, y in _CORNERS]))
    is_crowded = stage.long and draft.brief.layout.wraps_y
    for name in filter(draft.has, (band,) if is_crowded else (band, "edging")):
        level += gauge * draft.depth(name) / 2
        end = sqrt(rim.a**2 - level**2) if rim.round else rim[along == 1j]
        turned = Transform.to(angle=90 * (along == 1j), scale=gauge)
        start, stop = (complex(side * end, level) / gauge for side in (-1, 1))
        if isinstance(draft, Tile):
            across(draft, name, level)
            across(draft, name, -level, 180)
        else:
            bands.stripe(draft, name, start, stop, within(stage.places, around(2, turned)))
        level += gauge * (draft.depth(name) / 2 + BETWEEN)


_CORNERS = ((-1, -1), (1, -1), (1, 1), (-1, 1))
