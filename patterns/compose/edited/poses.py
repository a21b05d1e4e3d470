"""Where each figure of an edited cloth now stands."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from math import atan2, degrees
from typing import NamedTuple

import numpy as np

from patterns.compose.edited.carrying import carried
from patterns.compose.edited.movable import Movable, Worked, kept_with_cloth, point_on
from patterns.compose.edited.suns import hollowed
from patterns.compose.forms import GREAT, by_hand_form
from patterns.compose.manners import in_manner
from patterns.compose.margins import margin_round, share_covered
from patterns.compose.parts import FigureId, Part, PlacedFigure
from patterns.edits import Addition, Change, Edits, Kind, Point
from patterns.geometry.placed import Placement, Transform
from patterns.geometry.shape import Shape
from patterns.layouts import Layout
from patterns.library import REDRAWN, is_built_in, variant_of
from patterns.modules import Module, Role
from patterns.motif import Form, Motif
from patterns.system.language import Bilingual

ADDED = Module("added", Bilingual("Added figures", "添加的纹样"), Role.FIGURE)
LETTERING = Module("lettering", Bilingual("Words and logos", "文字与标志"), Role.FIGURE)
TITLES = {module.name: module.title for module in (ADDED, LETTERING)}
"""Of the layers that only an edited cloth has."""
_MARGIN, _NARROW_MARGIN = 6, 2
"""How far past its silhouette a figure keeps the cloth bare."""
_COMPANION = 0.65
"""The greatest size of a figure that gives way to another, as a share of that one's."""
_SMALL, _CUT_INTO = 150, (0.1, 0.24)
"""The share of its outline that must be covered for that: up to this size, and above it."""
_SCRAPS = 0.42
"""A larger figure gives way too once this share is covered, since only scraps would show."""
_BITTEN = 0.15
"""That share under words or a logo, which are not part of the picture, and so look like damage."""
_RIM = 0.48
"""How far out a figure's middle may be on a round cloth, as a share of its width."""


class Cartouche(NamedTuple):
    """A ruled plate, in the units of the words that stand on it."""

    plate: Shape
    rules: Shape


@dataclass(frozen=True)
class Posed:
    """A figure, and the map that takes it from where it was composed to where it stands."""

    id: str
    movable: Movable
    move: Transform
    edit: Change | Addition | None = None
    stepped_aside: bool = False
    """Whether its edit is not the person's, but makes room for words."""
    cartouche: Cartouche | None = None
    replaces: tuple[Placement, ...] = ()
    """The outlines of roundels among the bands, in whose place a logo stands."""

    @property
    def is_placed_by_hand(self) -> bool:
        return bool(self.edit and self.edit.centre) and not self.stepped_aside

    @property
    def makes_room(self) -> bool:
        """Whether it is words or a logo for which the cloth makes room."""
        return bool(self.edit and self.edit.makes_room) and self.movable.kind.stands_once

    @property
    def jostles(self) -> bool:
        """Whether it is any other figure for which those behind it step aside."""
        is_solid = not (self.movable.kind.stands_once or self.movable.is_stem)
        return bool(self.edit and self.edit.makes_room) and is_solid

    @property
    def addition(self) -> Addition | None:
        return self.edit if isinstance(self.edit, Addition) else None

    @property
    def centre(self) -> complex:
        return self.move.at(self.movable.frame.origin)

    @property
    def size(self) -> float:
        return self.movable.size * self.move.scale

    @cached_property
    def outlines(self) -> tuple[Placement, ...]:
        outlines = self._moved(self.movable.outlines)
        return (outlines[0]._replace(shape=self.cartouche.plate),) if self.cartouche else outlines

    @cached_property
    def margins(self) -> list[Placement]:
        """What it keeps bare of all that lies behind it."""
        if self.makes_room:
            return [*self.outlines, *self.replaces]
        if self.jostles:
            return margin_round(self.outlines, _NARROW_MARGIN)
        if self.stepped_aside:
            return []
        return margin_round(self.outlines, _MARGIN * (1.5 if self.movable.kind.stands_once else 1))

    @cached_property
    def parts(self) -> tuple[Part, ...]:
        return tuple(
            replace(
                part,
                banded=self._moved(part.banded),
                band_outlines=self._moved(part.band_outlines),
                figures=tuple(
                    each._replace(place=each.place.then(self.move)) for each in part.figures
                ),
            )
            for part in self.movable.parts
        )

    def _moved(self, placements: Iterable[Placement]) -> tuple[Placement, ...]:
        return tuple(each._replace(transform=each.transform.then(self.move)) for each in placements)


@lru_cache(maxsize=4)
def posed(cloth: Worked, edits: Edits) -> tuple[Posed, ...]:
    """Return every figure that shows, from back to front. The edited ones come last."""
    changes = carried(edits.changes, cloth).changes
    additions = sorted(edits.additions, key=lambda each: each.kind.stands_once)
    edited = [changed_pose(cloth, each) for each in changes if not each.removed]
    edited += [added_pose(cloth, each) for each in additions]
    gone = {each.id for each in changes}.union(*(_giving_way(cloth, each) for each in edited))
    figures = [*(each for each in _unmoved(cloth) if each.id not in gone), *edited]
    for logo in () if cloth.takes_words_last else edited:
        if logo.movable.kind is Kind.LOGO:
            figures = [holding(each, logo) or each for each in figures]
    return tuple(figures)


def holding(sun: Posed, logo: Posed) -> Posed | None:
    """Return a sun with a logo in place of its centre, if it is a sun and can hold it so."""
    if not sun.movable.disc or logo.movable.kind is not Kind.LOGO:
        return None
    outline = logo.move.then(sun.move.inverse).apply(logo.movable.probes)
    hollow = hollowed(sun.movable, outline)
    return replace(sun, movable=hollow) if hollow else None


@lru_cache(maxsize=8)
def _unmoved(cloth: Worked) -> tuple[Posed, ...]:
    return tuple(Posed(id, each, Transform()) for id, each in cloth.movables.items())


@kept_with_cloth
def _giving_way(cloth: Worked, figure: Posed) -> tuple[str, ...]:
    """Return the ids of the small companions that a figure would cut into, and any it buries."""
    if figure.makes_room or (figure.jostles and not cloth.takes_words_last):
        return ()  # That is left to `making_room` and `jostling`.
    if figure.movable.is_stem or (cloth.takes_words_last and figure.movable.kind.stands_once):
        return ()
    largest = _COMPANION * figure.size
    found = []
    for other in _unmoved(cloth):
        if other.movable.is_stem:
            continue
        shift = min(cloth.plan.neighbours, key=lambda by: abs(other.centre + by - figure.centre))
        if abs(other.centre + shift - figure.centre) > 0.75 * (figure.size + other.size):
            continue
        probes, least = other.movable.probes, _CUT_INTO[other.size > _SMALL]
        if other.movable.disc:
            if holding(other, figure):
                continue
            rings = (other.centre + (probes - other.centre) * share for share in (0.3, 0.6, 0.85))
            probes, least = np.concatenate([*rings]), _SCRAPS
        elif other.size > largest:
            # Its body counts as well as its outline.
            probes, least = np.concatenate([probes, (probes + other.centre) / 2]), _SCRAPS
            least = _BITTEN if figure.movable.kind.stands_once else least
        if share_covered(probes + shift, figure.outlines) > least:
            found.append(other.id)
    return tuple(found)


@kept_with_cloth
def changed_pose(cloth: Worked, change: Change) -> Posed:
    movable = cloth.movables[change.original]
    start = end = movable.pivot
    scale = min(change.scale, cloth.largest / movable.size)
    if change.centre:
        start, end = movable.frame.origin, cloth.point(change.centre)
    move = Transform.to(cloth.on_tile(end), change.turn, change.mirrored, scale)
    return Posed(change.id, movable, Transform.to(-start).then(move), change)


def turn_of(move: Transform) -> float:
    """Return the turn of a change that makes this move, in degrees."""
    return least_turn(degrees(atan2(-move.c, move.d)))


def least_turn(turn: float) -> float:
    """Return the same turn, from over -180 degrees to 180."""
    return round(180 - (180 - round(turn, 4)) % 360, 4) + 0.0


def in_reach(centre: Point, layout: Layout) -> Point:
    """Return a place on the cloth: come round again in a repeat, or else stopped at the edge."""
    x, y = (
        value % 1 if wraps else min(max(value, 0), 1)
        for value, wraps in zip(centre, (layout.wraps_x, layout.wraps_y), strict=True)
    )
    if layout.round and (out := abs(complex(x - 0.5, y - 0.5)) / _RIM) > 1:
        x, y = 0.5 + (x - 0.5) / out, 0.5 + (y - 0.5) / out
    return round(x, 6), round(y, 6)


@kept_with_cloth
def added_pose(cloth: Worked, addition: Addition) -> Posed:
    # What stands once belongs to the finished cloth, however that is cut or cropped.
    layout, onto_plan = cloth.layout, cloth.onto_cloth.inverse
    if not addition.kind.stands_once:
        layout, onto_plan = cloth.sheet, Transform.to(scale=1 / cloth.plan.zoom)
    motif, at = addition.motif, onto_plan.at(point_on(layout, in_reach(addition.centre, layout)))
    size = addition.size * min(layout.size) * onto_plan.scale
    form = _form_of(motif, size * addition.scale, cloth)
    place = Transform.to(-form.shape.middle).then(Transform.to(scale=size / form.shape.size))
    module = LETTERING if addition.kind.stands_once else ADDED
    figure = PlacedFigure(FigureId(module.name, 0, 0), form, place, form)
    part = Part(module, cloth.plan, (), (), (figure,))
    id, here = addition.id, Transform()
    movable = Movable(id, module.name, addition.kind, module.name, (part,), here, size, here, id)
    largest = np.inf if cloth.takes_words_last and module is LETTERING else cloth.largest
    move = Transform.to(at, addition.turn, addition.mirrored, min(addition.scale, largest / size))
    return Posed(id, movable, move, addition)


def _form_of(motif: Motif, size: float, cloth: Worked) -> Form:
    """Return an added motif as this cloth draws its figures. Any but a built-in one is as it is."""
    if not is_built_in(motif.key):
        return motif.whole
    motif = in_manner(variant_of(motif, REDRAWN) if cloth.style.dialled else motif, cloth.style.wax)
    # The great form of a pair is only one of them.
    is_great = motif.great and not motif.single and size > GREAT * motif.shape.size
    return by_hand_form(motif.great if motif.great and is_great else motif.whole, motif.key)
