"""A coarse map of a finished cloth, for telling quickly what touches what."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from patterns.compose.edited.movable import Worked, is_disc_at, kept_with_cloth
from patterns.compose.edited.poses import Posed
from patterns.compose.ground import underlay
from patterns.compose.plan import Lines
from patterns.compose.tone import inked
from patterns.geometry.placed import Ink, Placement, Transform
from patterns.geometry.shape import Complexes, Numbers, covered_by
from patterns.layouts import Layout
from patterns.modules import MODULES, Role

Cells = NDArray[np.bool_]
"""A flag for each point of a `Lattice`, row by row, and a last one for all that is off it."""

_ACROSS = 160
_PROBES = 220
_HEM = 0.03
"""The share of the shorter side at an edge that may be turned under."""


@dataclass(frozen=True)
class Lattice:
    """Evenly spaced points on a finished cloth, one of which is its middle."""

    layout: Layout

    @cached_property
    def step(self) -> float:
        return min(self.layout.size) / _ACROSS

    @cached_property
    def axes(self) -> tuple[Numbers, Numbers]:
        across, up = (self._between(-side / 2, side / 2) for side in self.layout.size)
        return across, up

    @cached_property
    def points(self) -> Complexes:
        xs, ys = self.axes
        return np.asarray(xs + 1j * ys[:, None]).ravel()

    @cached_property
    def hem(self) -> Cells:
        (width, height), points = self.layout.size, self.points
        hem = _HEM * min(width, height)
        if self.layout.round:
            return np.append(abs(points) > width / 2 - hem, True)
        beyond = (abs(points.real) > width / 2 - hem) | (abs(points.imag) > height / 2 - hem)
        return np.append(beyond, True)

    def _between(self, low: float, high: float) -> Numbers:
        return self.step * np.arange(np.ceil(low / self.step), np.floor(high / self.step) + 1)

    def within(self, outlines: Iterable[Placement]) -> Complexes:
        """Return the points inside some outlines, as if the lattice had no end. There is one."""
        shapes = [each.on_cloth for each in outlines]
        boxes = np.array([each.bounds for each in shapes])
        low, high = boxes[:, :2].min(axis=0), boxes[:, 2:].max(axis=0)
        xs, ys = map(self._between, low, high)
        rows, columns = np.nonzero(covered_by(shapes, xs, ys))
        return xs[columns] + 1j * ys[rows] if len(rows) else np.array([complex(*(low + high) / 2)])

    def index(self, points: Complexes) -> NDArray[np.intp]:
        """Return where points are in `Cells`. In a repeat they come round again."""
        (xs, ys), (width, height), x, y = self.axes, self.layout.size, points.real, points.imag
        if self.layout.wraps_x:
            x = (x - width * np.round(x / width)).clip(xs[0], xs[-1])
        if self.layout.wraps_y:
            y = (y - height * np.round(y / height)).clip(ys[0], ys[-1])
        column, row = (np.rint(each / self.step).astype(np.intp) for each in (x, y))
        is_on = (abs(column) <= len(xs) // 2) & (abs(row) <= len(ys) // 2)
        return np.where(is_on, row * len(xs) + column + len(self.points) // 2, len(self.points))

    def holding(self, points: Complexes) -> Cells:
        cells = np.zeros(len(self.points) + 1, bool)
        cells[self.index(points)] = True
        cells[-1] = False
        return cells

    def covered(self, outlines: Iterable[Placement]) -> Cells:
        return np.append(covered_by((each.on_cloth for each in outlines), *self.axes), False)


@dataclass(frozen=True, eq=False)
class Survey:
    """Where the ornament is that nobody can move."""

    lattice: Lattice
    bands: Cells
    """Friezes and rules."""
    edging: Cells
    """The outermost of them, if the cloth has one."""
    insets: Cells
    """Roundels and figures that are set among the bands. On a print, every figure."""
    frame: Cells
    """What is outside the field, bare or not."""
    white: Cells
    """Panels, on which words are in dye."""
    tinted: Cells
    """Where words would not show well in either ink."""
    settings: Mapping[Placement, NDArray[np.intp]]
    """The cells of each inset, by its outline on the plan."""

    @cached_property
    def fixed(self) -> Cells:
        return self.bands | self.insets


def survey(cloth: Worked) -> Survey:
    return _survey(cloth, None)


@kept_with_cloth
def _survey(cloth: Worked, _key: None) -> Survey:
    lattice = Lattice(cloth.layout)
    if cloth.takes_words_last:
        return _of_print(cloth, lattice)
    plan, onto = cloth.plan, cloth.onto_cloth
    suns = [each for each in cloth.movables.values() if each.disc]
    in_suns = {each for sun in suns for part in sun.parts for each in part.band_outlines}

    def covered(outlines: Iterable[Placement], by: Transform = onto) -> Cells:
        return lattice.covered(moved(outlines, by))

    outlines = [
        (module, plan.wrapped(each for each in part.band_outlines if each not in in_suns))
        for module, part in cloth.parts.items()
    ]
    bands = covered(x for module, its in outlines if module.height for x in its)
    edging = covered(x for module, its in outlines if module.name == "edging" for x in its)
    settings = {
        each: lattice.index(lattice.within(moved([each], onto)))
        for module, its in outlines
        for each in its
        if not module.height
    }
    insets = np.zeros_like(bands)
    for cells in settings.values():
        insets[cells] = True
    insets[-1] = False
    # A rule is thinner than the lattice is fine.
    for rule in moved(plan.wrapped(_rules(cloth)), onto):
        bands |= lattice.holding(rule.on_cloth.subdivided(lattice.step / 2).vertices)
    dyes = [
        each
        for each in underlay(cloth.ground, [], plan, cloth.style)
        if each.ink is not Ink.DARK or not any(is_disc_at(each.shape, x.frame.origin) for x in suns)
    ]
    borders = (part for module, part in cloth.parts.items() if module.name == "border")
    dyes += [each for part in borders for each in inked(part, cloth.style.tone).backings]
    white, pale, dark = (
        covered((each for each in dyes if each.ink is ink), cloth.view)
        for ink in (Ink.PANEL, Ink.PALE, Ink.DARK)
    )
    frame = ~covered([Placement(plan.field, Transform())])
    tinted = dark if cloth.drawing.white else pale & ~dark
    return Survey(lattice, bands, edging, insets, frame, white & ~dark, tinted, settings)


def _rules(cloth: Worked) -> Iterator[Placement]:
    for name, slots in cloth.plan.slots.items():
        for slot in (each for each in slots if isinstance(each, Lines) and each.wax.lengths):
            if name == "guard" or not slot.silhouette:  # Any other is a stem.
                yield from (Placement(slot.wax, place) for place in slot.places)


def _of_print(cloth: Worked, lattice: Lattice) -> Survey:
    regions = list(zip(MODULES, cloth.finished(cloth.drawing).regions, strict=True))
    bands, insets = (
        lattice.covered(
            Placement(each, Transform())
            for module, region in regions
            for each in region
            if module.role in roles
        )
        for roles in ([Role.FRIEZE], [Role.FIGURE, Role.ROUNDEL])
    )
    nowhere = np.zeros_like(bands)
    return Survey(lattice, bands, nowhere, insets, nowhere, nowhere, ~nowhere, {})


@kept_with_cloth
def footprint(cloth: Worked, figure: Posed) -> Complexes:
    """Return the points of the finished cloth's lattice that a figure stands on."""
    return survey(cloth).lattice.within(moved(figure.outlines, cloth.onto_cloth))


@kept_with_cloth
def cells_under(cloth: Worked, figure: Posed) -> NDArray[np.intp]:
    """Return where a figure's footprint is in `Cells`."""
    return survey(cloth).lattice.index(footprint(cloth, figure))


@kept_with_cloth
def rim_of(cloth: Worked, figure: Posed) -> Complexes:
    """Return points along a figure's outline, on the finished cloth."""
    outlines = [each.on_cloth for each in figure.outlines]
    apart = sum(each.outline_length for each in outlines) / _PROBES
    points = np.concatenate([each.subdivided(apart).vertices for each in outlines])
    points = points[np.unique(np.round(points / apart), return_index=True)[1]]
    return cloth.onto_cloth.apply(points)


def moved(placements: Iterable[Placement], by: Transform) -> list[Placement]:
    return [each._replace(transform=each.transform.then(by)) for each in placements]
