"""Crabs, starfish and shells, for the water cast's medallion."""

import numpy as np

from patterns.geometry.curves import polar
from tools.drawing.toolkit.curves import arc, circle, spline
from tools.drawing.toolkit.figure import Figure, joined, layered
from tools.drawing.toolkit.fills import garden
from tools.drawing.toolkit.pen import (
    Wax,
    contour,
    crescent,
    disc,
    dots,
    filleted,
    line,
    polygon,
    rounded,
    teardrop,
    union,
)
from tools.drawing.toolkit.trim import pierced_rim, rimmed

_LEGS = (
    (38 - 14j, 76 + 1j, 99 + 1j, 113 - 16j),
    (38 - 25j, 70 - 19j, 89 - 25j, 84 - 45j),
    (30 - 35j, 58 - 40j, 69 - 51j, 59 - 70j),
    (18 - 46j, 38 - 60j, 44 - 75j, 31 - 93j),
)
"""Each leg's hip, its two joints and its tip."""


def _leg(hip: complex, knee: complex, ankle: complex, tip: complex) -> Wax:
    """Draw a leg in one piece, which swells between its joints."""
    return union(
        crescent(arc(hip, knee, 0.06), 11.5, 0.6, tip=8.5),
        crescent(arc(knee, ankle, 0.08), 10.5, tip=7.5),
        teardrop(arc(ankle, tip, 0.12)[::-1], 8, tip=2.6),
        disc(knee, 4.6),
    )


def _claw() -> Figure:
    hand = contour(
        (66 + 14j, 76 + 30j, 70 + 50j, 50 + 63j),
        (22 + 60j, 38 + 55j),
        (48 + 45j, 36 + 42j),
        (22 + 46j, 32 + 31j, 48 + 20j),
    )
    cuts = dots([66 + 29j, 65 + 39j, 60 + 48j], 2.7) | crescent(arc(57 + 25j, 45 + 34j, -0.1), 3.4)
    arm = crescent(arc(32 - 8j, 64 + 22j, -0.22), 15, 0.6, tip=12)
    return Figure((arm | hand) - cuts, arm | hand)


def crab() -> Figure:
    """Draw a crab with its claws raised, and a flower on its shell."""
    half = spline(17j, 28 + 14j, 49 + 1j, 54 - 18j, 39 - 43j, 18 - 57j, -59j)
    shell = rounded(polygon([*half, *-half[::-1].conj()]), 8)
    stalk = line([10 + 12j, 13 + 26j], 2.8) | disc(13.5 + 28j, 6)
    eye = Figure(stalk - disc(13.5 + 28.5j, 2.3), stalk)
    legs = union(_leg(*joints) for joints in _LEGS)
    limbs = joined(Figure(legs, legs), _claw(), eye).mirrored()
    back = rimmed(shell, (pierced_rim, 10), fill=garden)
    return joined(Figure(limbs.wax - shell.buffer(-1), limbs.silhouette), back).scaled(0.93)


def starfish() -> Figure:
    """Draw a starfish whose arms all bend one way, with a row of holes along each."""
    arms, holes = [], [disc(0, 5)]
    for angle in range(90, 450, 72):
        spine = polar(1, angle) * spline(0j, 28 + 1j, 54 - 2j, 76 + 6j)
        arms.append(teardrop(spine[::-1], 40, tip=6))
        stops = spine[(len(spine) * np.array([0.2, 0.36, 0.51, 0.64, 0.76])).astype(int)]
        holes += map(disc, stops, (5, 4.6, 3.8, 2.9, 2))
        holes.append(crescent(polar(1, angle + 36) * arc(12 + 0j, 21 + 0j), 3.4, tip=2))
    body = filleted(union(arms), 8)
    return Figure(body - union(holes), body).placed(-18j)


def scallop() -> Figure:
    """Draw a scallop on its hinge, with ribs that are plain and beaded in turn."""
    ribs: list[Wax] = []
    cuts: list[Wax] = []
    for step in range(-4, 5):
        way, length = polar(1, 90 - 13.2 * step), 106 - 1.5 * step**2
        spine = 10j + way * arc(0j, length + 0j, 0.012 * step)
        ribs.append(teardrop(spine, 0.235 * length, tip=4))
        parting = 10j + polar(1, 90 - 13.2 * (step + 0.5)) * arc(26 + 0j, length + 8 + 0j)
        cuts += [crescent(parting, 3.6, 0.7, tip=2)] * (step < 4)
        if step % 2:
            cuts.append(teardrop(10j + way * arc(0.5 * length + 0j, length - 2 + 0j), 8, tip=2))
        else:
            shares = (0.99, 4), (0.87, 3.3), (0.76, 2.6), (0.67, 2)
            cuts += [disc(10j + way * share * length, radius) for share, radius in shares]
    fan = filleted(union(ribs), 1.5)
    ears = rounded(polygon([-24 + 4j, 24 + 4j, 31 + 32j, -31 + 32j]), 2.5)
    grooves = union(line([side * 11 + 10j, side * 22 + 13j], 1.1) for side in (1, -1))
    shell = layered(Figure(ears - grooves, ears), Figure(fan - union(cuts), fan), gap=2.4)
    return shell.scaled(0.86).placed(9j)


def nautilus() -> Figure:
    """Draw a coiled shell, with its chambers opening out from the middle."""
    angles = np.linspace(-13, 0, 400)
    coil = 68 * np.exp((0.15 + 1j) * angles)
    last = coil[angles > -2 * np.pi]
    shell = rounded(polygon(last), 3)
    cuts = [line(coil[(angles < -2 * np.pi + 0.1) & (angles > -12.5)], 1.2)]
    for angle in np.arange(-0.3, -6.2, -0.36):
        edge = 68 * np.exp((0.15 + 1j) * angle)
        cuts.append(crescent(arc(0.5 * edge, 0.9 * edge, -0.2), 0.115 * abs(edge), 0.6, tip=2))
    cuts += [disc(at, 2) for at in circle(0, 17, 250, 350)[::170]]
    return Figure(shell - union(cuts), shell).placed(-12 + 10j).placed(61j, 60)
