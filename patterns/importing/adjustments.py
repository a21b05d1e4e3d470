"""What a person may change about an import. Places are shares of the picture, from its top left."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from patterns.errors import InputError
from patterns.setting import Setting
from patterns.system.language import _

Original = Path | bytes
"""The file that a drawing is traced from, or its content."""
Box = tuple[float, float, float, float]
"""Left, top, right and bottom."""
Point = tuple[float, float]
Corners = tuple[Point, Point, Point, Point]
"""Clockwise from the top left."""

WHOLE: Box = (0, 0, 1, 1)
FRAME: Corners = ((0, 0), (1, 0), (1, 1), (0, 1))
SMALLEST_SIDE = 0.02
MOST_READINGS = 6


@dataclass(frozen=True)
class Framing:
    """Which part of the picture is read."""

    crop: Box = WHOLE
    corners: Corners | None = None
    """The page's. With None they are looked for."""
    proportion: float | None = None
    """The page's width over its height. With None it is judged from the corners."""

    def __post_init__(self) -> None:
        left, top, right, bottom = self.crop
        if not all(0 <= side <= 1 for side in self.crop):
            raise InputError(_("A crop must lie inside the picture."))
        if min(right - left, bottom - top) < SMALLEST_SIDE:
            raise InputError(_("The crop is too small. Give its left, top, right and bottom."))
        if self.corners and not is_page(self.corners):
            raise InputError(_("A page's corners go clockwise round it, from its top left."))
        if self.proportion is not None and not 0.1 <= self.proportion <= 10:
            raise InputError(_("A page is at most ten times as long as it is wide."))


UNFRAMED = Framing()


class Pick(NamedTuple):
    """The piece at a place is kept or left out, whatever Laran would do."""

    at: Point
    keep: bool


@dataclass(frozen=True)
class Adjustments:
    framing: Framing = UNFRAMED
    threshold: float = 0.5
    """A lower one takes in fainter marks."""
    invert: bool = False
    picks: tuple[Pick, ...] = ()
    """Of two on one piece, the later counts."""
    fill: bool = False
    mirror: bool = False
    rotation: int = 0
    """In degrees, clockwise, after mirroring."""
    setting: Setting = field(default_factory=Setting)
    reading: int = 1
    """Which of the picture's readings is traced, from 1."""


UNADJUSTED = Adjustments()


def as_corners(points: Iterable[Iterable[float]]) -> Corners:
    first, second, third, fourth = ((float(x), float(y)) for x, y in points)
    return first, second, third, fourth


def is_page(corners: Corners) -> bool:
    """Whether they go clockwise round a convex shape that is near the picture and no sliver."""
    points = [complex(*corner) for corner in corners]
    sides = [points[index] - points[index - 1] for index in range(4)]
    turns = [(sides[index - 1].conjugate() * sides[index]).imag for index in range(4)]
    return all(turn > SMALLEST_SIDE**2 for turn in turns) and all(
        abs(point - (0.5 + 0.5j)) < 2 for point in points
    )
