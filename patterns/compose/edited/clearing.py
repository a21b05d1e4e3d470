"""Makes room for words or a logo on a print or a cut repeat, where each figure is one of many.

A figure that they touch draws back, or leaves whole. A large one passes behind their cartouche.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from patterns.compose.cutting import tile_middles
from patterns.compose.edited.jostling import BURIED
from patterns.compose.edited.movable import Worked, kept_with_cloth
from patterns.compose.edited.poses import Posed
from patterns.compose.edited.survey import Cells, Lattice, moved, survey
from patterns.compose.margins import margin_round
from patterns.edits import Kind
from patterns.geometry.placed import Ink, Placement, Transform, extents
from patterns.geometry.shape import Complexes

_LARGE = 0.04
"""As a share of a square on the cloth's shorter side. A larger figure would leave a hole."""
_SCALES = 0.92, 0.84, 0.76
_LEAST_SPOT = 30
_LARGEST_SPOT = {Ink.PANEL: 2.4, Ink.DARK: 2.4, Ink.WAX: 1.5}
"""As a multiple of its figure. Wax that is any wider belongs to a net."""
_SAME_PLACE = 0.05
_SLACK = 6
"""How far a figure's shapes may reach past its silhouette."""


class Yielding(NamedTuple):
    """One figure of the finished cloth that words touch."""

    silhouettes: list[Placement]
    size: float
    move: Transform | None
    """What becomes of it. With None it leaves."""


class _Sprig(NamedTuple):
    """A figure, or a stem with all that grows from it, on the middle tile of the finished cloth."""

    silhouettes: list[Placement]
    feet: Complexes
    low: complex
    high: complex


def in_the_way(
    cloth: Worked, words: Sequence[Posed], figures: Sequence[Posed]
) -> Iterator[Yielding]:
    """Yield what becomes of each figure that any of the words and logos touch."""
    lattice, onto = survey(cloth).lattice, cloth.onto_cloth
    plates = moved((each for one in words for each in one.outlines), onto)
    under = lattice.within(margin_round(plates, lattice.step))
    plate, (low, high) = lattice.holding(under), _corners(under)
    loose = (each for each in figures if not (each.movable.kind.stands_once or each.movable.disc))
    for sprig in _sprigs(cloth, tuple(loose)):
        start, stop = low - sprig.high - (1 + 1j), high - sprig.low + (1 + 1j)
        box = start.real, start.imag, stop.real, stop.imag
        for shift in tile_middles(cloth.drawing, cloth.layout, *box):
            feet, span = sprig.feet + shift, sprig.high - sprig.low
            if share := plate[lattice.index(feet)].mean():
                size = max(span.real, span.imag)
                move = _drawn_back(feet, plate, lattice)
                if (
                    not move
                    and share < BURIED
                    and len(feet) * lattice.step**2 > _LARGE * min(cloth.layout.size) ** 2
                ):
                    move = Transform()
                yield Yielding(moved(sprig.silhouettes, Transform.to(shift)), size, move)


def _drawn_back(feet: Complexes, plate: Cells, lattice: Lattice) -> Transform | None:
    """Return a map that shrinks a figure towards its far side, until it is clear of a plate."""
    middle = feet.mean()
    way = np.sign(middle - feet[plate[lattice.index(feet)]].mean())
    anchor = complex(middle + way * ((feet - middle) * np.conj(way)).real.max())
    for scale in _SCALES:
        move = Transform.to(-anchor).then(Transform.to(anchor, scale=scale))
        if not plate[lattice.index(move.apply(feet))].any():
            return move
    return None


@kept_with_cloth
def _sprigs(cloth: Worked, figures: tuple[Posed, ...]) -> list[_Sprig]:
    """Group each stem with what grows from it. A stem that runs through the print is left out."""
    longest = min(cloth.sheet.size) / cloth.plan.zoom / 2
    groups = {each: [each] for each in figures if each.movable.is_stem and each.size < longest}
    stems = list(groups)
    lines = [each.outlines[0].on_cloth.subdivided(4).vertices for each in stems]
    owners = np.repeat(np.arange(len(stems)), [len(each) for each in lines])
    points = np.concatenate([np.empty(0, complex), *lines])
    for figure in (each for each in figures if not each.movable.is_stem):
        apart = abs(points - figure.move.at(figure.movable.pivot))
        is_joined = figure.movable.kind is Kind.PLANT and apart.min(initial=np.inf) < 2 * _SLACK
        groups.setdefault(stems[owners[apart.argmin()]] if is_joined else figure, []).append(figure)
    found = []
    spots = _spots(cloth)
    middles = np.mean(extents(spots), axis=0) @ np.array([1, 1j])
    for figure, group in groups.items():
        outlines = [each for member in group for each in member.outlines]
        # A spot of white or of dye, or a ring of dots, goes with the figure that stands on it.
        for spot, middle in zip(spots, middles.tolist(), strict=True):
            size, off = (
                spot.shape.size * spot.transform.scale,
                cloth.on_tile(middle - figure.centre),
            )
            if abs(off) < size / 4 and 0.5 < size / figure.size < _LARGEST_SPOT[spot.ink]:
                outlines += moved([spot], Transform.to(figure.centre + off - middle))
        outlines = moved(outlines, cloth.onto_cloth)
        feet = survey(cloth).lattice.within(outlines)
        found.append(_Sprig(outlines, feet, *_corners(feet)))
    return found


def _spots(cloth: Worked) -> list[Placement]:
    """Return the shapes of a print's ground that might lie under one figure, in plan units."""
    layers = cloth.dye(cloth.drawing).layers if cloth.dye else ()
    under = (each for layer in layers if layer.module == "ground" for each in layer.placements)
    found = (x for x in under if x.ink in _LARGEST_SPOT and x.shape.size > _LEAST_SPOT)
    return moved(found, Transform.to(scale=1 / cloth.plan.zoom))


def _corners(points: Complexes) -> tuple[complex, complex]:
    xs, ys = points.real, points.imag
    return complex(xs.min(), ys.min()), complex(xs.max(), ys.max())


def yielded(placements: Sequence[Placement], figures: Sequence[Yielding]) -> list[Placement]:
    """Return placements once some figures have yielded, each with its wash and its dye."""
    if not (placements and figures):
        return list(placements)
    places, (low, high) = np.array([each.transform for each in placements]), extents(placements)
    found: list[Placement | None] = list(placements)
    for silhouettes, _size, move in figures:
        for outline, start, stop in zip(silhouettes, *extents(silhouettes), strict=True):
            is_its = (abs(places - outline.transform) < _SAME_PLACE).all(axis=1)
            is_its &= ((low > start - _SLACK) & (high < stop + _SLACK)).all(axis=1)
            for index in np.flatnonzero(is_its).tolist():
                found[index] = move and moved([placements[index]], move)[0]
    return [each for each in found if each]
