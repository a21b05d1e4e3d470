"""Figures in two dips: white wax, and a wash that is waxed after the first dip and stays pale."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from tools.drawing.toolkit.figure import Figure, placed, scaled
from tools.drawing.toolkit.pen import NOTHING, Wax, union


@dataclass(frozen=True)
class Dipped:
    wax: Wax
    wash: Wax
    silhouette: Wax

    @property
    def flat(self) -> Figure:
        """The figure in one dip, with its pale parts white."""
        return Figure(self.wax | self.wash, self.silhouette)

    @property
    def dimmed(self) -> "Dipped":
        """The figure with its white parts pale, as if further off."""
        return Dipped(NOTHING, self.wax | self.wash, self.silhouette)

    def mapped(self, move: Callable[[Wax], Wax]) -> "Dipped":
        return Dipped(move(self.wax), move(self.wash), move(self.silhouette))

    def placed(
        self, at: complex = 0, angle: float = 0, flip: bool = False, scale: float = 1
    ) -> "Dipped":
        return self.mapped(lambda each: placed(scaled(each, scale), at, angle, flip))


def white(outline: Wax, *cuts: Wax | Iterable[Wax]) -> Dipped:
    return Dipped(outline - union(*cuts), NOTHING, outline)


def pale(outline: Wax, *cuts: Wax | Iterable[Wax]) -> Dipped:
    return white(outline, *cuts).dimmed


def overlaid(gap: float, *parts: Dipped | Iterable[Dipped]) -> Dipped:
    """Lay parts back to front, each clearing `gap` of dye behind it."""
    groups = ([part] if isinstance(part, Dipped) else part for part in parts)
    stack, *fronts = (each for group in groups for each in group)
    for front in fronts:
        hidden = front.silhouette.buffer(gap, quad_segs=4)
        stack = Dipped(
            (stack.wax - hidden) | front.wax,
            (stack.wash - hidden) | front.wash,
            stack.silhouette | front.silhouette,
        )
    return stack
