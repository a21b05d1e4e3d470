"""A cloth on a page, in plain colours. The preview paints it and `pdf_imprint` writes it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from PyQt5.QtCore import QRectF
from PyQt5.QtGui import QTransform

from patterns.export.vector import BLACK, GREY, WHITE, ink_colours
from patterns.finish import Palette
from patterns.placed import Drawing, Ink, Placement, Transform
from patterns.render.paths import placements_of

TINT = "#e6e6e6"


class Coat(NamedTuple):
    placements: list[Placement]
    colour: str
    line_width: float = 0
    """In mm. At 0 the shapes are filled."""


@dataclass(frozen=True)
class Imprint:
    drawing: Drawing
    palette: Palette
    box: QRectF
    """Where the whole cloth lies, in mm from the top left of the page."""
    window: QRectF | None = None
    """The part of the page on which it shows, if not all of it does."""
    outline: float = 0
    """A line width with which to draw round the shapes, leaving them unfilled."""

    @property
    def area(self) -> QRectF:
        return self.box if self.window is None else self.box.intersected(self.window)

    @property
    def to_page(self) -> Transform:
        scale, centre = self.box.width() / self.drawing.width, self.box.center()
        return Transform(scale, 0, 0, -scale, centre.x(), centre.y())

    @property
    def ground(self) -> str:
        return WHITE if self.outline else self.palette.ground

    def coats(self) -> Iterator[Coat]:
        """What goes over the ground, from the bottom up."""
        for ink, colour in ink_colours(self.palette).items():
            placements = placements_of(self.drawing, ink, QTransform(*self.to_page), self.area)
            if not self.outline:
                yield Coat(placements, colour)
                continue
            # The fills hide the inner half of each line, and all of it where shapes overlap.
            yield Coat(placements, BLACK if ink is Ink.WAX else GREY, 2 * self.outline)
            # A line alone would not say which side of it is pale.
            yield Coat(placements, TINT if ink is Ink.PALE else WHITE)
