"""What dragging does to a piece. Points are in cloth units, and nothing here composes."""

from abc import ABC, abstractmethod
from cmath import phase
from dataclasses import dataclass
from math import degrees

from app.gui.state.editing import Grasp
from app.gui.state.survey import Grip
from patterns import editing
from patterns.compose.edited.movable import shares_of
from patterns.edits import BORDERS
from patterns.piece import Piece

_TURN_STOPS, _TURN_SNAP = 45, 3
_BORDER_SNAP = 0.04


class Drag(ABC):
    @abstractmethod
    def to(self, point: complex) -> Piece:
        """Return the piece with the pointer here. Raises InputError past what can be done."""


@dataclass
class Move(Drag):
    grasp: Grasp
    start: complex
    centre: complex
    snap: float
    """How near to a centre line the figure is drawn onto it."""
    snapped: tuple[bool, bool] = (False, False)
    """Whether it is on the upright centre line, and on the level one."""

    def to(self, point: complex) -> Piece:
        layout, centre = self.grasp.piece.layout, self.centre + point - self.start
        x, y = shares_of(centre, layout)
        x = x % 1 if layout.wraps_x else min(max(x, 0), 1)
        y = y % 1 if layout.wraps_y else min(max(y, 0), 1)
        width, height = layout.size
        self.snapped = abs(x - 0.5) * width < self.snap, abs(y - 0.5) * height < self.snap
        return self.grasp.moved((0.5 if self.snapped[0] else x, 0.5 if self.snapped[1] else y))


@dataclass
class Resize(Drag):
    grasp: Grasp
    start: complex
    centre: complex

    def to(self, point: complex) -> Piece:
        return self.grasp.resized(abs(point - self.centre) / (abs(self.start - self.centre) or 1))


@dataclass
class Turn(Drag):
    grasp: Grasp
    start: complex
    centre: complex

    def to(self, point: complex) -> Piece:
        before = self.grasp.figure.turn
        turn = before + degrees(phase(point - self.centre) - phase(self.start - self.centre))
        stop = _TURN_STOPS * round(turn / _TURN_STOPS)
        return self.grasp.turned((stop if abs(turn - stop) < _TURN_SNAP else turn) - before)


@dataclass
class Widen(Drag):
    piece: Piece
    start: complex
    grip: Grip

    def to(self, point: complex) -> Piece:
        inwards = ((point - self.start) / self.grip.inward).real
        width = self.piece.edits.border * (1 + inwards / self.grip.thickness)
        width = min(max(round(width, 2), BORDERS[0]), BORDERS[1])
        return editing.with_border(self.piece, 1 if abs(width - 1) < _BORDER_SNAP else width)


@dataclass
class Slide(Drag):
    piece: Piece
    start: complex

    def to(self, point: complex) -> Piece:
        crop, (width, height) = self.piece.edits.crop, self.piece.layout.size
        step = point - self.start
        slide = crop.slide[0] + step.real / width, crop.slide[1] - step.imag / height
        return editing.with_crop(self.piece, slide, crop.zoom)
