"""Sprigs made ready to plant: the cells that each needs and takes, in every pose."""

from collections.abc import Sequence
from math import tau

import numpy as np
from numpy.typing import NDArray

from patterns.filler.field import CELL, HEADINGS, Field, Indices, Sites
from patterns.hand import by_hand
from patterns.motif import Sprig
from patterns.shape import Complexes, Shape

POSES = 2 * HEADINGS
TURNS = np.tile(np.exp(1j * tau * np.arange(HEADINGS) / HEADINGS), 2)
"""By pose."""

_PROBE_SPACING = 7
"""Less than the width of a stem and its gaps, so that nothing slips between two probes."""


class Cutting:
    """One sprig."""

    def __init__(self, sprig: Sprig, field: Field, gap: float, rooted: bool) -> None:
        self.inked = [(ink, _by_hand_from_root(shape)) for ink, shape in sprig.inked]
        outline = Shape.joined([shape for _ink, shape in sprig.inked]).subdivided(CELL).vertices
        self.reach = float(np.abs(outline).max()) + CELL
        self._field = field
        self._footprint = _footprint(sprig, outline, gap)
        self._taken: dict[int, Indices] = {}
        self.size = len(self._footprint)
        # Near its root a sprig cannot help being in its parent's gap.
        free = min(2 * gap + 6, 0.75 * np.abs(outline).max()) if rooted else 0
        probes = _thinned(outline[np.abs(outline) >= free])
        self.probes = field.offsets(_posed(probes))
        """(poses, n) cells that must be free."""
        self.buds = _posed_buds(sprig)
        """For each pose, every bud's step from the root and its own pose."""

    def takes(self, pose: int) -> Indices:
        if pose not in self._taken:
            footprint = self._footprint if pose < HEADINGS else self._footprint.conj()
            self._taken[pose] = self._field.offsets(footprint * TURNS[pose])
        return self._taken[pose]


class Stock:
    """Sprigs that compete for the same sites, the largest first."""

    def __init__(self, cuttings: Sequence[Cutting]) -> None:
        self.cuttings = sorted(cuttings, key=lambda cutting: -cutting.size)
        probes = [cutting.probes for cutting in self.cuttings]
        self._probes = np.hstack([np.empty((POSES, 0), np.intp), *probes])
        self._starts = np.cumsum([0, *(each.shape[1] for each in probes)])[:-1]

    def largest_at(
        self, cell: int, pose: int, room_of: Indices, taken: NDArray[np.bool_]
    ) -> Cutting | None:
        blocked = taken.take(room_of.take(self._probes[pose] + cell))
        first = np.logical_or.reduceat(blocked, self._starts).tobytes().find(0)
        return None if first < 0 else self.cuttings[first]

    def promising(self, sites: Sites, field: Field, taken: NDArray[np.bool_]) -> Sites:
        """The sites where anything fits, those with room for the largest sprigs first."""
        cells = self._probes[sites.poses] + field.cells(sites.points)[:, None]
        blocked = taken.take(field.room_of.take(cells))
        fits = ~np.logical_or.reduceat(blocked, self._starts, axis=1)
        fitting = np.flatnonzero(fits.any(axis=1))
        return sites.where(fitting[np.argsort(fits[fitting].argmax(axis=1), kind="stable")])


def _by_hand_from_root(shape: Shape) -> Shape:
    """Wobbled with the origin held still, so that a stem still meets its parent."""
    marked = by_hand(Shape.joined([shape, Shape.from_rings([np.zeros((3, 2))])]), seed=0)
    return Shape.from_complex(marked.vertices[:-3] - marked.vertices[-1], marked.lengths[:-1])


def _posed(points: Complexes) -> Complexes:
    """(poses, n)"""
    return np.asarray(np.repeat([points, points.conj()], HEADINGS, axis=0) * TURNS[:, None])


def _posed_buds(sprig: Sprig) -> list[list[tuple[complex, int]]]:
    steps = _posed(np.array([complex(bud.x, bud.y) for bud in sprig.buds], complex))
    turns = np.array([round(bud.heading / 360 * HEADINGS) for bud in sprig.buds], np.intp)
    right = np.array([not bud.turns_left for bud in sprig.buds], bool)
    pose = np.arange(POSES)[:, None]
    mirrored = pose >= HEADINGS
    poses = (pose + np.where(mirrored, -turns, turns)) % HEADINGS + HEADINGS * (right ^ mirrored)
    return [
        list(zip(*row, strict=True)) for row in zip(steps.tolist(), poses.tolist(), strict=True)
    ]


def _thinned(points: Complexes) -> Complexes:
    """The outermost point in each square of a coarse grid."""
    points = points[np.argsort(-np.abs(points - points.mean()), kind="stable")]
    squares = np.floor(points.real / _PROBE_SPACING) + 1j * np.floor(points.imag / _PROBE_SPACING)
    return points[np.unique(squares, return_index=True)[1]]


def _footprint(sprig: Sprig, outline: Complexes, gap: float) -> Complexes:
    """Points on the sprig and its gap, so close that however they turn they miss no cell."""
    step = 0.7 * CELL
    margin = int(gap / step + 0.5)
    xs, ys = (
        np.arange(round(axis.min() / step) - margin, round(axis.max() / step) + margin + 1) * step
        for axis in (outline.real, outline.imag)
    )
    inked = np.logical_or.reduce([shape.covers(xs, ys) for _ink, shape in sprig.inked])
    rows, columns = np.rint([(outline.imag - ys[0]) / step, (outline.real - xs[0]) / step])
    inked[rows.astype(np.intp), columns.astype(np.intp)] = True
    grown = np.zeros_like(inked)
    for up in range(-margin, margin + 1):
        across = int(((margin + 0.4) ** 2 - up**2) ** 0.5)
        shifted = np.roll(inked, up, axis=0)
        for right in range(-across, across + 1):
            grown |= np.roll(shifted, right, axis=1)
    return np.asarray((xs + 1j * ys[:, None])[grown])
