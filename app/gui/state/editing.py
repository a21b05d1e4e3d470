"""What the Edit page holds: the selected figure, those that follow it, and a borrowed piece."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import NamedTuple

from app.session import Session
from patterns import editing
from patterns.edits import SCALES, Kind, Point
from patterns.figures import Figure, figures_of
from patterns.finish import Finish
from patterns.modules import MODULE_NAMED
from patterns.piece import Piece
from patterns.system.language import ngettext


class Scope(Enum):
    """Which figures a change to the selected one reaches."""

    ALONE = auto()
    COPIES = auto()
    """Those that keep its symmetry."""
    ALL = auto()
    """Every figure of its sort. Only its copies move with it."""


class Selection(NamedTuple):
    figure: str | None = None
    scope: Scope = Scope.COPIES
    adding: bool = False
    """Whether the figures that can be added are out."""


@dataclass
class Borrowed:
    """A piece that another page has handed over to be edited, with its own Undo and Redo."""

    piece: Piece
    keep: Callable[[Session, Piece], object]
    title: str
    finish: Finish | None
    earlier: list[Piece] = field(default_factory=list)
    undone: list[Piece] = field(default_factory=list)

    def edit(self, session: Session, piece: Piece) -> None:
        self._become(session, piece, self.earlier)
        self.undone.clear()

    def undo(self, session: Session) -> None:
        self._become(session, self.earlier.pop(), self.undone)

    def redo(self, session: Session) -> None:
        self._become(session, self.undone.pop(), self.earlier)

    def _become(self, session: Session, piece: Piece, pile: list[Piece]) -> None:
        pile.append(self.piece)
        self.piece = piece
        self.keep(session, piece)


class Grasp(NamedTuple):
    """A figure of a piece, and how far a change to it reaches. Each method returns a new piece."""

    piece: Piece
    figure: Figure
    scope: Scope

    @property
    def reached(self) -> list[Figure]:
        """The figure, and then the others that change with it."""
        held = self.figure
        others = (each for each in figures_of(self.piece) if each.id != held.id)
        if self.scope is Scope.ALL:
            return [held, *(each for each in others if _sort_of(each) == _sort_of(held))]
        return [held, *(each for each in others if self._copies and each.id in held.copies)]

    def moved(self, centre: Point) -> Piece:
        return editing.edit(self.piece, self.figure.id, centre=centre, copies=self._copies)

    def resized(self, factor: float) -> Piece:
        return self._edited(
            lambda each: {"scale": min(max(each.scale * factor, SCALES[0]), SCALES[1])}
        )

    def turned(self, degrees: float) -> Piece:
        return self._edited(lambda each: {"turn": each.turn + degrees})

    def mirrored(self) -> Piece:
        return self._edited(lambda each: {"mirrored": not each.mirrored, "turn": -each.turn})

    def removed(self) -> Piece:
        return self._edited(lambda _each: {"removed": True})

    def duplicated(self) -> Piece:
        return editing.duplicate(self.piece, self.figure.id, copies=self._copies)

    @property
    def _copies(self) -> bool:
        return self.scope is not Scope.ALONE

    def _edited(self, values: Callable[[Figure], dict[str, float]]) -> Piece:
        piece, done = self.piece, set[str]()
        for each in self.reached:
            if each.id not in done:
                piece = editing.edit(piece, each.id, copies=self._copies, **values(each))  # type: ignore[arg-type]
                done.update(each.copies)
        return piece


def as_composed(piece: Piece) -> Piece:
    """Return a piece without its edits to figures. Pieces that share this are quick to compare."""
    return piece.with_edits(replace(piece.edits, changes=(), additions=()))


def gave_way(grasp: Grasp) -> str:
    """Return a sentence on the figures that edits drove off the cloth, while one is held."""
    piece = grasp.piece
    changed = {each.id for each in piece.edits.changes}
    if not (grasp.figure.addition or grasp.figure.id in changed):
        return ""
    were, are = ({x.id for x in figures_of(each)} for each in (as_composed(piece), piece))
    count = len(were - are - changed)
    sentence = ngettext(
        "{count} figure gave way. It comes back when there is room.",
        "{count} figures gave way. They come back when there is room.",
        count,
    )
    return sentence.format(count=count) if count else ""


def _sort_of(figure: Figure) -> object:
    if figure.addition:
        return figure.addition.motif.key
    # A plant's heads, leaves and stems are one module's, each in a slot of its own.
    return figure.id.rpartition("-")[0] if figure.kind is Kind.PLANT else figure.module


def gene_of(figure: Figure) -> int | None:
    """Return the module that draws a figure. One that was added has none."""
    return list(MODULE_NAMED).index(figure.module) if figure.module in MODULE_NAMED else None
