"""The part of `Session` that edits the design in hand. `patterns.editing` does the work."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from threading import RLock

from patterns import editing
from patterns.edits import Kind, Point
from patterns.errors import InputError
from patterns.figures import Figure, figure_named, figures_of
from patterns.library import built_in_motif, is_built_in
from patterns.motif import Motif
from patterns.piece import Piece
from patterns.system.language import _


class Editing(ABC):
    """Each edit is one step, which is saved at once and can be undone."""

    _lock: RLock

    @property
    @abstractmethod
    def piece(self) -> Piece | None: ...

    @abstractmethod
    def revise(self, before: Piece, after: Piece) -> None: ...

    def figures(self) -> tuple[Figure, ...]:
        """Return the figures and suns of the design in hand, as they now stand."""
        return figures_of(self._to_edit)

    def edit(
        self,
        id: str,
        *,
        centre: Point | None = None,
        scale: float | None = None,
        turn: float | None = None,
        mirrored: bool | None = None,
        removed: bool | None = None,
        copies: bool = False,
    ) -> None:
        """Change that one figure, or with `copies` all that keep its symmetry.

        What is not given stays. `scale` and `turn` count from how it was composed or added.
        """
        self._change(
            lambda piece: editing.edit(
                piece,
                id,
                centre=centre,
                scale=scale,
                turn=turn,
                mirrored=mirrored,
                removed=removed,
                copies=copies,
            )
        )

    def duplicate(self, id: str, *, copies: bool = False) -> Figure:
        """Put another of a figure beside it, and return that."""
        return self._add(lambda piece: editing.duplicate(piece, id, copies=copies))

    def add_figure(
        self, motif: Motif | str, *, centre: Point | None = None, size: float = 0.2
    ) -> Figure:
        """Add an own drawing, or a library figure such as `bird-2`. It takes a clear place."""
        if isinstance(motif, str) and not is_built_in(motif):
            raise InputError(_("The library has no motif “{key}”.").format(key=motif[:40]))
        figure = built_in_motif(motif) if isinstance(motif, str) else motif
        return self._add(
            lambda piece: editing.add(piece, figure, Kind.FIGURE, centre=centre, size=size)
        )

    def set_border(self, width: float) -> None:
        """Make the border `width` times as wide as it was composed."""
        self._change(lambda piece: editing.with_border(piece, width))

    def set_crop(self, slide: Point = (0, 0), zoom: float = 1) -> None:
        """Slide and zoom a close crop, from how it was composed."""
        self._change(lambda piece: editing.with_crop(piece, slide, zoom))

    @property
    def _to_edit(self) -> Piece:
        if (piece := self.piece) is None:
            raise InputError(_("There is no design to edit yet. Rate or choose one first."))
        return piece

    def _change(self, change: Callable[[Piece], Piece]) -> tuple[Piece, Piece]:
        with self._lock:
            before = self._to_edit
            after = change(before)
            self.revise(before, after)
        return before, after

    def _add(self, change: Callable[[Piece], Piece]) -> Figure:
        before, after = self._change(change)
        return figure_named(after, editing.newest(before, after))
