"""Parts that hide what lies behind them, and the ways to place and repeat a part."""

from collections.abc import Iterable
from dataclasses import dataclass

from shapely.affinity import affine_transform

from patterns.geometry.curves import polar
from tools.drawing.toolkit.manner import fine
from tools.drawing.toolkit.pen import GAP, KNIFE, Wax, union, without_crumbs


@dataclass(frozen=True)
class Figure:
    wax: Wax
    silhouette: Wax
    """The wax and the dye that it encloses."""

    def placed(self, at: complex = 0, angle: float = 0, flip: bool = False) -> "Figure":
        return Figure(placed(self.wax, at, angle, flip), placed(self.silhouette, at, angle, flip))

    def scaled(self, scale: float) -> "Figure":
        return Figure(scaled(self.wax, scale), scaled(self.silhouette, scale))

    def mirrored(self) -> "Figure":
        return Figure(mirrored(self.wax), mirrored(self.silhouette))

    def around(self, count: int, angle: float = 0) -> "Figure":
        return Figure(around(self.wax, count, angle), around(self.silhouette, count, angle))


Part = Figure | Wax
"""Bare wax is its own silhouette."""


def as_figure(part: Part) -> Figure:
    return part if isinstance(part, Figure) else Figure(part, part)


def joined(*parts: Part | Iterable[Part]) -> Figure:
    """Join the parts so that they run together, hiding nothing."""
    figures = _figures(parts)
    return Figure(union(each.wax for each in figures), union(each.silhouette for each in figures))


def layered(*parts: Part | Iterable[Part], gap: float = GAP) -> Figure:
    """Lay parts back to front, each part clearing a margin of dye behind it."""
    figures = _figures(parts)
    wax = figures[0].wax
    for front in figures[1:]:
        wax = (wax - front.silhouette.buffer(fine(gap), quad_segs=4)) | front.wax
    return Figure(wax, union(each.silhouette for each in figures))


def stacked(*parts: Part | Iterable[Part]) -> Figure:
    """Lay parts like `layered`, but outline a patterned part afresh where it is cut."""
    stack, *fronts = _figures(parts)
    for front in fronts:
        cut = front.silhouette.buffer(fine(GAP))
        hem = cut.buffer(0.9 * fine(KNIFE)) & stack.silhouette
        behind = without_crumbs((stack.wax | hem) - cut, smallest=6)
        stack = Figure(behind | front.wax, stack.silhouette | front.silhouette)
    return stack


def fused(*parts: Part | Iterable[Part]) -> Figure:
    """Lay parts back to front, each hiding what is behind it and joining it with no margin."""
    return layered(*parts, gap=-0.3)


def placed(wax: Wax, at: complex = 0, angle: float = 0, flip: bool = False) -> Wax:
    """Flip left to right if asked, then turn about the origin, then move to `at`."""
    turn = polar(1, angle)
    x_axis = -turn if flip else turn
    return affine_transform(
        wax, [x_axis.real, -turn.imag, x_axis.imag, turn.real, at.real, at.imag]
    )


def scaled(wax: Wax, scale: float) -> Wax:
    """Scale about the origin, line widths included."""
    return affine_transform(wax, [scale, 0, 0, scale, 0, 0])


def mirrored(wax: Wax) -> Wax:
    """The wax and its reflection in the y axis."""
    return wax | placed(wax, flip=True)


def around(wax: Wax, count: int, angle: float = 0) -> Wax:
    """Return `count` copies round the origin, the first turned by `angle`."""
    return union(placed(wax, angle=angle + 360 * step / count) for step in range(count))


def _figures(parts: Iterable[Part | Iterable[Part]]) -> list[Figure]:
    groups = (part if isinstance(part, Iterable) else [part] for part in parts)
    return [as_figure(part) for group in groups for part in group]
