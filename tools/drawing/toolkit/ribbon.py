"""The banded ribbon that every body, wing, petal and leaf is made of.

A ribbon, or a fan-shaped sector, is cut crosswise into cells. A band from `bands` fills each:

    leaf(0, 60j, 14).banded((veins, 3), (solid, 1))
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike
from scipy.interpolate import CubicSpline

from patterns.geometry.curves import Curve, distances, normals
from patterns.geometry.shape import Numbers
from tools.drawing.toolkit.curves import arc
from tools.drawing.toolkit.figure import Figure, scaled
from tools.drawing.toolkit.manner import at_full_size, in_manner
from tools.drawing.toolkit.pen import (
    GAP,
    KNIFE,
    NOTHING,
    Wax,
    line,
    polygon,
    rounded,
    union,
    without_crumbs,
)

Profile = Sequence[float]
"""Shares of the greatest width, at even steps from root to tip."""

LEAF: Profile = (0.08, 0.72, 1, 0.87, 0.44, 0)
BUD: Profile = (0.2, 0.86, 1, 0.76, 0.33, 0)
QUILL: Profile = (0.2, 0.5, 0.86, 1, 0.68, 0)

_FINEST = 0.25 * KNIFE
_ACROSS = np.linspace(-1.1, 1.1, 111)


class Vane(ABC):
    """An area that runs from a root to a tip, so that it can be cut crosswise."""

    @property
    @abstractmethod
    def length(self) -> float: ...

    @property
    @abstractmethod
    def silhouette(self) -> Wax: ...

    @abstractmethod
    def half_width(self, distance: ArrayLike) -> Numbers: ...

    @abstractmethod
    def at(self, distance: ArrayLike, across: ArrayLike) -> Curve:
        """Points at a distance from the root; `across` runs from -1 (right) to 1 (left)."""

    @abstractmethod
    def scaled(self, scale: float) -> "Vane": ...

    def banded(self, *bands: "Banding", blunt: float = 0, under: Wax = NOTHING) -> Figure:
        """Fill the vane with bands, each of which takes its share of the length.

        Corners are rounded to the radius `blunt`. The pattern makes way for `under`, the
        silhouette of a part that will lie on top.
        """
        with at_full_size() as scale:
            figure = self.scaled(scale)._cut(bands, scale * blunt, scaled(under, scale))
        return figure.scaled(1 / scale)

    def _cut(self, bands: Sequence["Banding"], blunt: float, under: Wax) -> Figure:
        silhouette = rounded(self.silhouette, blunt)
        shares = np.cumsum([0, *(share for _, share in bands)])
        limits = shares / shares[-1] * self.length
        dividers = union(line(self.at(limit, _ACROSS)) for limit in limits[1:-1])
        inside = (silhouette - under.buffer(GAP)).buffer(-1.1 * KNIFE) - dividers
        dye = []
        for (band, _), (start, end) in zip(bands, pairwise(limits), strict=True):
            cell = Cell(self, start, end, self._stretch(start, end) & inside)
            if not cell.area.is_empty:
                dye.append(cell.area - in_manner(band)(cell))
        return Figure(silhouette - without_crumbs(union(dye)), silhouette)

    def _stretch(self, start: float, end: float) -> Wax:
        steps = np.linspace(start, end, 60)
        # The first cell starts square with the root, however the lines across it bow.
        first = self.at(start or -self.length, _ACROSS)
        sides = [first, self.at(steps, 1.1), self.at(end, -_ACROSS), self.at(steps[::-1], -1.1)]
        return polygon(np.concatenate(sides))


@dataclass(frozen=True, eq=False)
class Ribbon(Vane):
    """Two edges, from root to tip, whose points face each other in pairs."""

    left: Curve
    right: Curve
    bow: float = 0.35
    """How far a crosswise line bulges towards the tip, in half-widths."""

    @cached_property
    def spine(self) -> Curve:
        return (self.left + self.right) / 2

    @cached_property
    def _along(self) -> Numbers:
        return distances(self.spine)

    @property
    def length(self) -> float:
        return float(self._along[-1])

    @property
    def silhouette(self) -> Wax:
        return polygon(np.concatenate([self.left, self.right[::-1]]))

    def scaled(self, scale: float) -> "Ribbon":
        return Ribbon(scale * self.left, scale * self.right, self.bow)

    def half_width(self, distance: ArrayLike) -> Numbers:
        widths = np.abs(self.left - self.right) / 2
        return np.asarray(np.interp(np.asarray(distance, float), self._along, widths))

    def at(self, distance: ArrayLike, across: ArrayLike) -> Curve:
        side = np.asarray(across, float)
        bowed = np.asarray(distance, float) + self.bow * self.half_width(distance) * (1 - side**2)
        left, right = (np.interp(bowed, self._along, edge) for edge in (self.left, self.right))
        return np.asarray((left + right) / 2 + side * (left - right) / 2, complex)


@dataclass(frozen=True, eq=False)
class Sector(Vane):
    """A vane that spreads from a point to a margin, as a wing or a fin does."""

    root: complex
    margin: Curve
    """From the left corner to the right."""
    twist: float = 0
    """How far the rays turn to the right on their way out, in degrees."""

    @property
    def length(self) -> float:
        return float(np.abs(self.margin - self.root).mean())

    @property
    def silhouette(self) -> Wax:
        steps = np.linspace(0, self.length, 40)
        return polygon(np.concatenate([self.at(steps, 1), self.margin, self.at(steps[::-1], -1)]))

    def scaled(self, scale: float) -> "Sector":
        return Sector(scale * self.root, scale * self.margin, self.twist)

    def half_width(self, distance: ArrayLike) -> Numbers:
        spread = np.ptp(np.unwrap(np.angle(self.margin - self.root)))
        return np.asarray(np.maximum(np.asarray(distance, float) * spread / 2, _FINEST))

    def at(self, distance: ArrayLike, across: ArrayLike) -> Curve:
        share = np.asarray(distance, float).clip(0) / self.length
        places = np.linspace(-1, 1, len(self.margin))
        ray = np.interp(np.asarray(across, float), places, self.margin[::-1]) - self.root
        turn = np.exp(1j * np.radians(self.twist) * (1 - share))
        return np.asarray(self.root + ray * share * turn, complex)


@dataclass(frozen=True)
class Cell:
    """One band's stretch of a vane."""

    vane: Vane
    start: float
    end: float
    area: Wax
    """The room inside the outline and the dividing lines."""

    @property
    def length(self) -> float:
        return self.end - self.start

    def half_width(self, share: float = 0.5) -> float:
        return float(self.vane.half_width(self.start + share * self.length))

    def at(self, share: ArrayLike, across: ArrayLike) -> Curve:
        return self.vane.at(self.start + np.asarray(share, float) * self.length, across)

    def point(self, share: float, across: float) -> complex:
        return complex(self.at(share, across))

    def lanes(self, pitch: float) -> Numbers:
        """The middles of even lengthwise strips about `pitch` wide, as values of `across`."""
        half = max(self.half_width() - 0.55 * KNIFE, _FINEST)
        count = max(1, round(2 * half / pitch))
        return np.linspace(-half, half, 2 * count + 1)[1::2] / self.half_width()

    def rows(self, pitch: float) -> Numbers:
        """The middles of even crosswise strips about `pitch` long, as shares of the length."""
        count = max(1, round(self.length / pitch))
        return (np.arange(count) + 0.5) / count


Band = Callable[[Cell], Wax]
"""Gives the wax in a cell. What lies outside the cell's area is ignored."""
Banding = tuple[Band, float]
"""A band and its share of a vane's length."""


def along(spine: Curve, half_width: float, profile: Profile = LEAF, bow: float = 0.35) -> Ribbon:
    shares = distances(spine) / distances(spine)[-1]
    swell = CubicSpline(np.linspace(0, 1, len(profile)), profile)(shares)
    return _about(spine, half_width * swell, bow)


def paddle(spine: Curve, half_width: float, bow: float = 0.35) -> Ribbon:
    """Return a ribbon that widens from a narrow root to a round end."""
    steps = distances(spine)
    # Points crowd towards the tip, where the outline turns fastest.
    shares = np.sin(np.linspace(0, np.pi / 2, 120))
    widest = max(0.4, 1 - 1.15 * half_width / steps[-1])
    growth = 0.1 + 0.9 * np.sin(np.pi / 2 * np.minimum(shares / widest, 1) ** 1.3)
    cap = np.sqrt((1 - ((shares - widest).clip(0) / (1 - widest)) ** 2).clip(0))
    points = np.asarray(np.interp(shares * steps[-1], steps, spine), complex)
    return _about(points, half_width * growth * cap, bow)


def between(*ribs: tuple[complex, complex], bow: float = 0.35) -> Ribbon:
    """A free outline through pairs of facing points, each (left, right)."""
    knots = np.array(ribs, complex)
    times = np.concatenate([[0], np.cumsum(np.abs(np.diff(knots, axis=0)).mean(axis=1) ** 0.7)])
    edges = CubicSpline(times, knots)(np.linspace(0, times[-1], 200))
    return Ribbon(edges[:, 0], edges[:, 1], bow)


def leaf(
    root: complex, tip: complex, half_width: float, bend: float = 0, profile: Profile = LEAF
) -> Ribbon:
    return along(arc(root, tip, bend), half_width, profile)


def petal(root: complex, tip: complex, half_width: float, bend: float = 0) -> Ribbon:
    return paddle(arc(root, tip, bend), half_width)


def _about(spine: Curve, half_widths: Numbers, bow: float) -> Ribbon:
    # Easing into the finest width, and not stopping at it, leaves no nib on a tip.
    across = normals(spine) * (_FINEST + half_widths.clip(0) * (1 - _FINEST / half_widths.max()))
    return Ribbon(spine + across, spine - across, bow)
