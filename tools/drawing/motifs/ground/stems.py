"""What grounds are grown from. A stem starts at the origin, heads along x and turns left."""

from collections.abc import Iterable

import numpy as np

from patterns.geometry.curves import Curve, distances, polar, spaced
from patterns.geometry.placed import Ink
from patterns.geometry.shape import Numbers
from patterns.motif import Bud, Sprig
from tools.drawing.toolkit.curves import LEFT, RIGHT, arc, heading_at, point_at
from tools.drawing.toolkit.pen import NOTHING, Wax
from tools.drawing.toolkit.waxing import as_shape, as_waxed

TOLERANCE = 0.1
"""Coarser than for a figure, since a ground's shapes are painted afresh for every design."""


def sprig(
    pale: Wax = NOTHING, dark: Wax = NOTHING, wax: Wax = NOTHING, buds: Iterable[Bud] = ()
) -> Sprig:
    marks = ((Ink.PALE, pale), (Ink.DARK, dark), (Ink.WAX, wax))
    inked = [(ink, as_shape(as_waxed(mark), TOLERANCE)) for ink, mark in marks if not mark.is_empty]
    return Sprig(tuple(inked), tuple(buds))


def scroll(radius: float, lead: float, turns: float, tightest: float = 0.2) -> Curve:
    """A stalk about `lead` long that eases into a coil, which ends at `tightest` of its radius."""
    headings = np.linspace(0, 2 * np.pi * turns, 600)
    easing = 0.45
    coil = radius * (1 - (1 - tightest) * headings / headings[-1])
    radii = coil + lead / easing * np.exp(-headings / easing)
    return _traced(radii * np.exp(1j * headings) * headings[1])


def sweep(length: float, angle: float, power: float = 1.3) -> Curve:
    """A bow that turns by `angle` degrees, the more towards its tip the higher `power` is."""
    headings = np.radians(angle) * np.linspace(0, 1, 200) ** power
    return _traced(np.exp(1j * headings) * length / len(headings))


def wave(length: float, swing: float) -> Curve:
    """Return a stem that bears left by `swing` degrees, as far to the right, and straightens."""
    headings = np.radians(swing) * np.sin(np.linspace(0, 1.6 * np.pi, 200))
    return _traced(np.exp(1j * headings) * length / len(headings))


def turning(stem: Curve) -> Numbers:
    """How many degrees the stem has turned at each of its points."""
    return np.degrees(np.unwrap(np.angle(np.gradient(stem))))


def branching(stem: Curve, along: float, side: int, lean: float, branch: Curve) -> Curve:
    """Move `branch` to spring from the stem at a distance along it and curve away to `side`."""
    share = along / distances(stem)[-1]
    turned = polar(1, heading_at(stem, share) + side * lean)
    return point_at(stem, share) + turned * (branch if side == LEFT else branch.conj())


def beyond(stem: Curve, length: float, bend: float = 0) -> Curve:
    """A spine that carries on from the stem's tip."""
    return arc(stem[-1], stem[-1] + polar(length, heading_at(stem, 1) - 200 * bend), bend)


def buds_on(stem: Curve, alongs: Iterable[float], side: int = RIGHT, lean: float = 15) -> list[Bud]:
    """Return buds at these distances along the stem, in the order in which they shoot."""
    shares = [along / distances(stem)[-1] for along in alongs]
    return [
        Bud(
            round(point.real, 2),
            round(point.imag, 2),
            round(heading_at(stem, share) + side * lean, 1),
            side == LEFT,
        )
        for share in shares
        for point in [point_at(stem, share)]
    ]


def outer_buds(stem: Curve, until: float = 260, step: float = 14, lean: float = 11) -> list[Bud]:
    """Return buds round the outside of a scroll, until it has turned `until` degrees.

    The buds that carry the vine onward shoot before those that would double it back.
    """
    turned, along = turning(stem), distances(stem)
    alongs = np.arange(12, np.interp(until, turned, along), step)
    onward_first = sorted(alongs, key=lambda at: abs(np.interp(at, along, turned) - 50))
    return buds_on(stem, onward_first, RIGHT, lean)


def tip_buds(stem: Curve) -> list[Bud]:
    """Return two buds at a runner's tip. The one that waves comes before the one that circles."""
    tip = [distances(stem)[-1] - 0.5]
    return buds_on(stem, tip, RIGHT, lean=0) + buds_on(stem, tip, LEFT, lean=0)


def _traced(steps: Curve) -> Curve:
    return spaced(np.append(0, np.cumsum(steps)), 0.7, fewest=16)
