"""The figures of a piece as they now stand, for pointing at them and for `patterns.editing`."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from patterns.compose.cloth import worked
from patterns.compose.edited.clear_place import settled
from patterns.compose.edited.making_room import arranged
from patterns.compose.edited.movable import Worked, point_on, shares_of
from patterns.compose.edited.poses import Posed
from patterns.edits import Addition, Kind, Point
from patterns.errors import InputError
from patterns.geometry.placed import Placement, Transform, extents
from patterns.geometry.shape import Shape
from patterns.layouts import Layout
from patterns.piece import Piece
from patterns.system.language import _


@dataclass(frozen=True, eq=False)
class Figure:
    """One figure, sun, bit of a plant, lettering or logo on a cloth."""

    id: str
    module: str
    """The name of the module that draws it: `centre` for a sun, or else `added` or `lettering`."""
    kind: Kind
    centre: Point
    """In shares of the cloth's width and height, from its top left."""
    size: float
    """Its longer side, along its own axes, as a share of the cloth's width."""
    scale: float
    """Like `turn` and `mirrored`, this is what was done to it by hand."""
    turn: float
    mirrored: bool
    copies: tuple[str, ...]
    """The ids of the others that follow it, to keep the symmetry."""
    addition: Addition | None
    silhouettes: tuple[Placement, ...]
    """In the Drawing's units, once each, even where a repeat shows it again."""
    wax: tuple[Placement, ...]
    """Its shapes, in the same way, to show under the pointer during a drag."""

    @cached_property
    def outlines(self) -> tuple[Shape, ...]:
        """Its silhouettes in their places. They may overlap."""
        return tuple(each.on_cloth for each in self.silhouettes)


@lru_cache(maxsize=8)
def figures_of(piece: Piece) -> tuple[Figure, ...]:
    """Return the figures that show: the composed ones, largest first, and then those added."""
    cloth = worked(piece.design, piece.layout)
    found, order = _shown(piece), {id: index for index, id in enumerate(cloth.movables)}
    last = len(order)
    return tuple(sorted(found, key=lambda each: order.get(each.id, last)))


def figure_named(piece: Piece, id: str) -> Figure:
    """Return one of `figures_of`. Raises InputError if there is none with that id."""
    for each in figures_of(piece):
        if each.id == id:
            return each
    raise unknown_figure(id)


def unknown_figure(id: object) -> InputError:
    return InputError(_("This cloth has no figure “{id}”.").format(id=str(id)[:40]))


def figure_at(piece: Piece, place: Point) -> Figure | None:
    """Return the figure in front at a place, which is in shares of the cloth."""
    cloth, layout = worked(piece.design, piece.layout), piece.layout
    width, point = layout.size[0], point_on(layout, place)
    for figure in reversed(_shown(piece)):
        across, up = _period(cloth, figure)
        centre = point_on(layout, figure.centre)
        near = _nearest(point.real, centre.real, across), _nearest(point.imag, centre.imag, up)
        if abs(complex(*near) - centre) < figure.size * width + 10 and any(
            outline.covers([near[0]], [near[1]])[0, 0] for outline in figure.outlines
        ):
            return figure
    return None


def period_of(piece: Piece, figure: Figure) -> tuple[float, float]:
    """Return how far across and up a figure comes again, in the Drawing's units, or else 0."""
    return _period(worked(piece.design, piece.layout), figure)


def _period(cloth: Worked, figure: Figure) -> tuple[float, float]:
    layout, tile, scale = cloth.layout, cloth.drawing, cloth.view.scale
    if figure.kind.stands_once:
        return layout.size[0] * layout.wraps_x, layout.size[1] * layout.wraps_y
    return tile.width * scale * tile.wraps_x, tile.height * scale * tile.wraps_y


def _nearest(value: float, to: float, period: float) -> float:
    return value - period * round((value - to) / period) if period else value


@lru_cache(maxsize=8)
def _shown(piece: Piece) -> tuple[Figure, ...]:
    """Return the figures from back to front."""
    cloth = worked(piece.design, piece.layout)
    poses = arranged(cloth, settled(cloth, piece.edits))
    families: dict[object, list[str]] = {}
    for each in poses:
        families.setdefault(_family_of(each), []).append(each.id)
    found = tuple(_figure(each, cloth, families[_family_of(each)]) for each in poses)
    return tuple(each for each in found if not cloth.window or _is_in_view(each, piece.layout))


def _is_in_view(figure: Figure, layout: Layout) -> bool:
    low, high = extents(figure.silhouettes)
    half = np.divide(layout.size, 2)
    return bool(((low < half) & (high > -half)).all(axis=1).any())


def _family_of(figure: Posed) -> object:
    """Return what a figure shares with its copies. Duplicates that were made together are such."""
    return figure.movable.family, figure.id.partition("+")[2]


def _figure(figure: Posed, cloth: Worked, family: list[str]) -> Figure:
    id, movable, move, edit = figure.id, figure.movable, figure.move, figure.edit
    centre = figure.centre if movable.kind.stands_once else cloth.on_tile(figure.centre)
    to_cloth = move.then(Transform.to(centre - figure.centre)).then(cloth.onto_cloth)
    x, y = shares_of(cloth.onto_cloth.at(centre), cloth.layout)
    wax = [each for part in movable.parts for each in part.banded]
    wax += [Placement(each.form.shape, each.place) for one in movable.parts for each in one.figures]
    outlines = movable.outlines
    if figure.cartouche:
        wax.append(outlines[0]._replace(shape=figure.cartouche.rules))
        outlines = (outlines[0]._replace(shape=figure.cartouche.plate),)
    silhouettes, shapes = (
        tuple(each._replace(transform=each.transform.then(to_cloth)) for each in placements)
        for placements in (outlines, wax)
    )
    return Figure(
        id,
        movable.module,
        movable.kind,
        (round(x, 6), round(y, 6)),
        movable.size * to_cloth.scale / cloth.layout.size[0],
        edit.scale if edit else 1,
        edit.turn if edit else 0,
        bool(edit and edit.mirrored),
        tuple(each for each in family if each != id),
        figure.addition,
        silhouettes,
        shapes,
    )
