"""A `Drawing`: one composed design as placed shapes. The screen and every file start here."""

from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

from patterns.shape import Shape


class Ink(IntEnum):
    """What a shape leaves on the dyed cloth. A higher ink covers a lower one."""

    PALE = 0
    """Waxed after the first dip, so it stays light."""
    DARK = 1
    """Left open in a pale field, so it takes every dip."""
    WAX = 2
    """Waxed from the start, so it stays the colour of the cloth."""


class Transform(NamedTuple):
    """(x, y) goes to (a x + c y + e, b x + d y + f), as in SVG and QTransform."""

    a: float = 1
    b: float = 0
    c: float = 0
    d: float = 1
    e: float = 0
    f: float = 0


class Placement(NamedTuple):
    shape: Shape
    transform: Transform
    ink: Ink = Ink.WAX


@dataclass(frozen=True, eq=False)
class Layer:
    """One module's shapes. Designs that share a motif share its layer, so it is painted once."""

    module: str
    placements: tuple[Placement, ...]


@dataclass(frozen=True, eq=False)
class Drawing:
    """The cloth is `width` by `height` units around the origin, with y up.

    A shape that crosses an edge which wraps is placed on both sides, so a painter only clips.
    """

    layers: tuple[Layer, ...]
    width: float
    height: float
    wraps_x: bool = False
    wraps_y: bool = False
