"""The dragonfly: masses of wax with fine cuts, drawn larger than its envelope."""

from itertools import pairwise

import numpy as np

from patterns.geometry.curves import polar
from tools.drawing.toolkit.curves import RIGHT, SIDES, arc, spline
from tools.drawing.toolkit.figure import Figure, joined, mirrored
from tools.drawing.toolkit.knife import Knife, knife_for
from tools.drawing.toolkit.manner import at_full_size
from tools.drawing.toolkit.pen import (
    Wax,
    crescent,
    disc,
    dots,
    filleted,
    hook,
    line,
    pear_blossom,
    polygon,
    rounded,
    teardrop,
    union,
)
from tools.drawing.toolkit.ribbon import Ribbon, paddle

_ENLARGED = 1.65


def _fern(vane: Ribbon) -> Wax:
    """Return a midrib with curved veins that end in drops, short of the wing's rim."""
    veins = []
    for at in np.arange(vane.length - 66, 0.29 * vane.length, -8):
        half = float(vane.half_width(at + 20))
        width = 1.2 + 0.13 * half
        for side in SIDES:
            tip = complex(vane.at(at + 20, side * (1 - (4.8 + width / 2) / half)))
            veins.append(teardrop(arc(complex(vane.at(at, 0)), tip, -0.12 * side), width))
    return union(veins, line(vane.at(np.linspace(0, vane.length - 30, 40), 0), 0.8))


def _barbs(knife: Knife, vane: Ribbon) -> Wax:
    """Return bold cuts that branch from a wing's middle."""

    def beside(distance: float, side: int, inset: float) -> complex:
        return complex(vane.at(distance, side * (1 - inset / vane.half_width(distance))))

    return union(
        teardrop(
            arc(beside(at, side, vane.half_width(at).item() - 3.6), beside(at + 13, side, 8)),
            6,
            tip=0.8 * knife.cut,
        )
        for at in np.arange(vane.length - 64, 0.3 * vane.length, -15)
        for side in SIDES
    )


def _wing(knife: Knife, vane: Ribbon) -> Figure:
    """Draw a veined wing with a blossom at its tip."""
    whole, spot = vane.silhouette, complex(vane.at(vane.length - 30, 0))
    if not knife.is_fine:
        return Figure(whole - _barbs(knife, vane) - pear_blossom(spot, 14), whole)
    tip = disc(spot, 19) | disc(vane.spine[-1], 39)
    field = rounded(whole.buffer(-2.4) - filleted(tip, 6), 1)
    lace = field - _fern(vane)
    petals = (
        teardrop(arc(spot + polar(6, turn), spot + polar(14, turn)), 6)
        for turn in range(0, 360, 45)
    )
    return Figure(whole - union(lace, petals, disc(spot, 2.6)), whole)


def _abdomen(knife: Knife) -> Figure:
    """Draw tapering joints from the tip forwards, and the claspers."""
    joints = []
    for low, high in pairwise(np.linspace(-136, -4, 8)):
        half = float(np.interp(high, [-130, -50, 0], [5.6, 8, 10.6]))
        corners = [(low - 5) * 1j, 0.8 * half + low * 1j, half + high * 1j, high * 1j]
        joint = rounded(mirrored(polygon(corners)), 2.6)
        mark = disc((high - 12) * 1j, max(0.6 * knife.cut, 0.3 * half))
        joints.append(Figure(joint - mark, joint))
    claspers = mirrored(crescent(arc(1 - 136j, 5 - 154j, 0.2), 4.4, tip=2.4))
    return knife.layered(joined(claspers, joints[0]), joints[1:])


def _thorax(knife: Knife) -> Figure:
    whole = polygon(
        spline(-14j, 13 - 2j, 17 + 26j, 12 + 48j, 54j, -12 + 48j, -17 + 26j, -13 - 2j, -14j)
    )
    bars = (knife.slash(-8 + y, y - 4j, 8 + y, swell=1.2) for y in (10j, 2j))
    return Figure(whole - union(bars, pear_blossom(29j, 11, 8 if knife.is_fine else 6)), whole)


def _head(knife: Knife) -> Figure:
    """Draw a face between two great eyes, with short feelers."""
    eye = disc(13 + 67j, 11.4)
    glint = knife.slash(12 + 73.6j, 18.4 + 70j, 18.4 + 62.6j, swell=1.3)
    face = dots([59j, 66j, 74j], 9)
    feelers = mirrored(hook(spline(2 + 80j, 6 + 91j, 16 + 98j), 5, RIGHT, 3.4, 1))
    return knife.layered(face | feelers, Figure(eye - glint, eye).mirrored())


def _legs() -> Wax:
    return mirrored(line([10 + 46j, 29 + 56j, 33 + 72j, 39 + 77j], 1.1))


def dragonfly() -> Figure:
    with at_full_size() as scale:
        knife = knife_for(scale)
        wings = knife.layered(
            _wing(knife, paddle(arc(6 + 14j, 120 - 76j, 0.07), 34, 0)),
            _wing(knife, paddle(arc(6 + 32j, 142 + 52j, 0.05), 33, 0)),
        )
        whole = knife.layered(
            joined(wings.mirrored(), _legs()), _abdomen(knife), _thorax(knife), _head(knife)
        )
    return whole.placed(-4j).scaled(1 / _ENLARGED)
