"""A `Drawing`: one composed design as placed shapes. The screen and every file start here."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from enum import IntEnum
from itertools import chain
from math import cos, hypot, radians, sin
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from patterns.geometry.shape import Complexes, Shape
from patterns.modules import MODULES, Role

BYTES_PER_PLACEMENT = 300


class Ink(IntEnum):
    """What a shape leaves on the dyed cloth."""

    PANEL = -1
    """A panel that is waxed from the start, but for the pale and dark shapes on it."""
    PALE = 0
    """Waxed after the first dip, so it stays light."""
    DARK = 1
    """Left open on a panel or a pale field, so it takes every dip."""
    WAX = 2
    """Waxed from the start, so it stays the colour of the cloth."""
    WASH = 3
    """Pale inside a line of wax. It covers dark, and wax covers it."""

    @property
    def height(self) -> float:
        """A higher ink covers a lower one. Motifs store the others' values, so wash goes last."""
        return (Ink.DARK + Ink.WAX) / 2 if self is Ink.WASH else self.value


class Transform(NamedTuple):
    """An affine map: (x, y) goes to (a x + c y + e, b x + d y + f), as in SVG and QTransform."""

    a: float = 1
    b: float = 0
    c: float = 0
    d: float = 1
    e: float = 0
    f: float = 0

    @classmethod
    def to(cls, at: complex = 0, angle: float = 0, flip: bool = False, scale: float = 1) -> Self:
        """Returns a map that flips left to right, scales, turns anticlockwise, moves to `at`."""
        along, across = round(cos(radians(angle)), 12), round(sin(radians(angle)), 12)
        along, across = scale * along, scale * across
        sign = -1 if flip else 1
        return cls(sign * along, sign * across, -across, along, at.real, at.imag)

    @property
    def flips(self) -> bool:
        return self.a * self.d < self.b * self.c

    @property
    def scale(self) -> float:
        return hypot(self.a, self.b)

    @property
    def origin(self) -> complex:
        """Where the origin goes."""
        return complex(self.e, self.f)

    @property
    def inverse(self) -> "Transform":
        area = self.a * self.d - self.b * self.c
        turned = Transform(self.d / area, -self.b / area, -self.c / area, self.a / area)
        return Transform(e=-self.e, f=-self.f).then(turned)

    def at(self, point: complex) -> complex:
        """Returns where one point goes."""
        x, y = point.real, point.imag
        return complex(self.a * x + self.c * y + self.e, self.b * x + self.d * y + self.f)

    def turn(self, steps: Complexes) -> Complexes:
        """Returns where directions go, which is the map without its move."""
        return steps.real * complex(self.a, self.b) + steps.imag * complex(self.c, self.d)

    def apply(self, points: Complexes) -> Complexes:
        return self.turn(points) + complex(self.e, self.f)

    def then(self, other: "Transform") -> "Transform":
        """Returns this map followed by the other."""
        a, b, c, d, e, f = other
        return Transform(
            a * self.a + c * self.b,
            b * self.a + d * self.b,
            a * self.c + c * self.d,
            b * self.c + d * self.d,
            a * self.e + c * self.f + e,
            b * self.e + d * self.f + f,
        )


class Placement(NamedTuple):
    """A shape, where it goes and in which ink."""

    shape: Shape
    transform: Transform
    ink: Ink = Ink.WAX

    @property
    def on_cloth(self) -> Shape:
        """The shape, moved to its place."""
        return self.shape.with_vertices(self.transform.apply(self.shape.vertices))


def extents(placements: Sequence[Placement]) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """Returns the low and high corners, (n, 2) each, of a box around every placement."""
    boxes = [each.shape.bounds if each.shape.lengths else (0, 0, 0, 0) for each in placements]
    corners = _table(boxes, 4)[:, [[0, 1], [0, 3], [2, 1], [2, 3]]]
    matrices = _table([each.transform for each in placements], 6).reshape(-1, 3, 2)
    placed = corners @ matrices[:, :2] + matrices[:, 2:]
    return placed.min(axis=1), placed.max(axis=1)


def _table(rows: Sequence[Sequence[float]], width: int) -> NDArray[np.float64]:
    """Returns rows as an array, several times sooner than `np.array` reads named tuples."""
    return np.fromiter(chain.from_iterable(rows), float, width * len(rows)).reshape(-1, width)


def bytes_held(placements: Collection[Placement]) -> int:
    """Returns about how much memory the placements and their shapes take."""
    shapes = {placement.shape for placement in placements}
    return BYTES_PER_PLACEMENT * len(placements) + sum(shape.nbytes for shape in shapes)


class Window(NamedTuple):
    """The part of a whole cloth that a close one shows."""

    middle: complex
    """In the whole cloth's units."""
    zoom: float

    @property
    def onto_cloth(self) -> Transform:
        """The map from the whole cloth to the close one."""
        return Transform.to(-self.zoom * self.middle, scale=self.zoom)


@dataclass(frozen=True, eq=False)
class Layer:
    """One module's shapes. Designs that share a motif share its layer, so it is painted once."""

    module: str
    placements: tuple[Placement, ...]
    beyond: Callable[[float, float, float, float], list[Placement]] | None = None
    """If it is cut from a repeat: its shapes in any box (left, bottom, right, top), bleed too."""


@dataclass(frozen=True, eq=False)
class Drawing:
    """A composed cloth, `width` by `height` units around the origin, with y up.

    A shape that crosses an edge which wraps is placed on both sides, so a painter only clips.
    """

    layers: tuple[Layer, ...]
    width: float
    height: float
    wraps_x: bool = False
    wraps_y: bool = False
    regions: tuple[tuple[Shape, ...], ...] = ()
    """For each of `MODULES`, the outlines of where it is. The ground's lies under the others."""
    white: bool = False
    """Whether the whole cloth, with its hem and bleed, is one `Ink.PANEL`."""
    round: bool = False
    """Whether the cloth is the disc of diameter `width`."""
    own: frozenset[str] = frozenset()
    """The names of the modules that hold a person's own drawings."""
    stripes: tuple[Shape, ...] = ()
    """A box for each straight band that runs from edge to edge, as long as one repeat of it."""
    overhangs: bool = False
    """Whether its shapes go on past the edges that do not wrap, and are to be painted there."""
    window: Window | None = None
    """Where it was cropped from its whole cloth, if it was."""
    dialled: bool = False
    """Whether any dial is turned."""

    def module_at(self, x: float, y: float) -> int | None:
        """Returns the index of the module at a point, or None on the hem or off the cloth."""
        if self.wraps_x:
            x = (x + self.width / 2) % self.width - self.width / 2
        if self.wraps_y:
            y = (y + self.height / 2) % self.height - self.height / 2
        found = [
            index
            for index, outlines in enumerate(self.regions)
            if any(_holds(outline, x, y) for outline in outlines)
        ]
        # Of two that overlap, the later one is the smaller: a flower on the halo, a corner block.
        in_front = [index for index in found if MODULES[index].role is not Role.FILLER]
        return max(in_front or found, default=None)


def _holds(outline: Shape, x: float, y: float) -> bool:
    left, bottom, right, top = outline.bounds
    return left <= x <= right and bottom <= y <= top and bool(outline.covers([x], [y])[0, 0])
