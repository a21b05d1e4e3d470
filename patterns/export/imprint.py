"""A cloth on a page, in plain colours. `pdf_imprint` writes it, as `paint` would show it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from PyQt5.QtCore import QRectF, Qt
from PyQt5.QtGui import QColor, QPainter, QPen, QTransform

from patterns.export.vector import BLACK, GREY, PALE_INKS, WHITE, base_colour, ink_colours
from patterns.finish import Palette
from patterns.geometry.placed import Drawing, Ink, Placement, Transform
from patterns.geometry.shape import Complexes, Shape
from patterns.render.masks import has_panels
from patterns.render.paths import placed_path, placements_touching

DISC_SIDES = 720
TINT = "#e6e6e6"
PANEL_TINTS = {BLACK: "#ececec", GREY: "#c8c8c8", WHITE: WHITE}
"""Fills for an outline drawing with panels, where a line cannot show which side is waxed."""


class Coat(NamedTuple):
    placements: list[Placement]
    colour: str
    line_width: float = 0
    """The width of the outline in mm, or 0 to fill the shapes."""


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
    has_ground: bool = True
    """False leaves the page bare between the shapes."""

    @property
    def area(self) -> QRectF:
        return self.box if self.window is None else self.box.intersected(self.window)

    @property
    def to_page(self) -> Transform:
        scale, centre = self.box.width() / self.drawing.width, self.box.center()
        return Transform(scale, 0, 0, -scale, centre.x(), centre.y())

    @property
    def disc(self) -> Shape | None:
        """Return the outline of a round cloth on the page, or None for any other."""
        if not self.drawing.round:
            return None
        turns: Complexes = np.exp(2j * np.pi * np.arange(DISC_SIDES) / DISC_SIDES)
        centre = complex(self.box.center().x(), self.box.center().y())
        return Shape.from_complex(centre + self.box.width() / 2 * turns, (DISC_SIDES,))

    @property
    def ground(self) -> str:
        colour = base_colour(self.drawing, self.palette)
        if self.outline:
            return PANEL_TINTS[colour] if has_panels(self.drawing) else WHITE
        return colour

    def paint(self, painter: QPainter) -> None:
        to_page = QTransform(*self.to_page)
        painter.save()
        painter.setClipRect(self.area)
        if disc := self.disc:
            outline = placed_path(Placement(disc, Transform()), QTransform())
            painter.setClipPath(outline, Qt.ClipOperation.IntersectClip)
        if self.has_ground:
            painter.fillRect(self.area, QColor(self.ground))
        for placements, colour, line_width in self.coats():
            for path in (placed_path(each, to_page) for each in placements):
                if line_width:
                    painter.strokePath(
                        path, QPen(QColor(colour), line_width, join=Qt.PenJoinStyle.RoundJoin)
                    )
                else:
                    painter.fillPath(path, QColor(colour))
        painter.restore()

    def coats(self) -> Iterator[Coat]:
        """Yield the coats that go over the ground, from the bottom up."""
        panelled = has_panels(self.drawing)
        touching = placements_touching(self.drawing, QTransform(*self.to_page), self.area)
        for ink, colour in ink_colours(self.palette).items():
            placements = [each for each in touching if each.ink is ink]
            if not self.outline:
                yield Coat(placements, colour)
                continue
            # A line alone would not say which side of it is pale.
            line, fill = BLACK if ink is Ink.WAX else GREY, TINT if ink in PALE_INKS else WHITE
            if panelled:
                line, fill = GREY if ink in PALE_INKS else BLACK, PANEL_TINTS[colour]
            # The fills hide the inner half of each line, and all of it where shapes overlap.
            yield Coat(placements, line, 2 * self.outline)
            yield Coat(placements, fill)
