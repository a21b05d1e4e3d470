"""Sprigs made ready to plant: the cells that each needs and takes, in every pose."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import tau

import numpy as np
from numpy.typing import NDArray

from patterns.compose.filler.field import CELL, HEADINGS, Orbits, dilated, offsets
from patterns.compose.wobble import wobble
from patterns.geometry.placed import Ink
from patterns.geometry.shape import Complexes, Shape
from patterns.geometry.spans import Indices
from patterns.motif import Sprig

POSES = 2 * HEADINGS
TURNS = np.tile(np.exp(1j * tau * np.arange(HEADINGS) / HEADINGS), 2)
"""By pose."""

_PROBE_SPACING = 5.5
"""Less than the width of a stem and its gaps, so that nothing slips between two probes."""
_STALK = 13
"""Near its root a stalk cannot help being in its parent's gap, so this much goes unprobed."""
_LOOSE_MARGIN = 2.5
"""A loose stamp goes only where there is this much room to spare, or it would look like dirt."""


class Cutting:
    """One sprig, with the cells that it needs and takes in each pose."""

    def __init__(self, sprig: Sprig, stride: int, gap: float, rooted: bool) -> None:
        self.inked, outline, self._bud_steps, self._bud_poses = _prepared(sprig)
        furthest = float(np.abs(outline).max())
        self.reach = furthest + CELL
        self._stride = stride
        self._footprint = _footprint(sprig, gap)
        stalk = min(gap + _STALK, 0.75 * furthest) if rooted else 0
        probes, self.throat = _probes(sprig, stalk)
        """Where the stalk comes clear of its parent."""
        self.probes = offsets(_posed(probes), stride)
        """(poses, n) cells that must be free."""
        self._sparse_probes = self.probes[:, :: len(probes) // 5 + 1].T.copy()
        """(at most five, poses)"""
        self.nbytes = self.probes.nbytes + self._footprint.nbytes

    def buds(self, root: complex, pose: int) -> Iterator[tuple[complex, int]]:
        """Return the point and the pose of each bud, when the sprig is planted at `root`."""
        steps, poses = self._bud_steps[pose].tolist(), self._bud_poses[pose].tolist()
        return zip([root + step for step in steps], poses, strict=True)

    def fitting(
        self, cells: Indices, poses: Indices, orbit_of: Orbits, taken: NDArray[np.bool_]
    ) -> Indices:
        """Return the indices of the sites at which the sprig fits."""
        # A few probes rule out most sites, at a fraction of the cost of them all.
        sparse = self._sparse_probes.take(poses, axis=1) + cells
        hopeful = np.flatnonzero(~taken.take(orbit_of.take(sparse)).any(axis=0))
        probes = self.probes.take(poses.take(hopeful), axis=0) + cells.take(hopeful)[:, None]
        return hopeful.compress(~taken.take(orbit_of.take(probes)).any(axis=1))

    def takes(self, pose: int) -> Indices:
        """Return the cells that the sprig and its gap cover, as offsets from its root."""
        footprint = self._footprint if pose < HEADINGS else self._footprint.conj()
        return offsets(footprint * TURNS[pose], self._stride)


class Stock:
    """Sprigs that compete for the same sites. A sprig's rank is its index, and the lowest wins."""

    def __init__(self, cuttings: Sequence[Cutting], stride: int) -> None:
        self.cuttings = cuttings
        probes = [cutting.probes for cutting in cuttings]
        self._probes = np.hstack([np.empty((POSES, 0), np.intp), *probes])
        self._starts = np.cumsum([0, *(each.shape[1] for each in probes)])[:-1]
        throat = np.mean([cutting.throat for cutting in cuttings] or [0j], keepdims=True)
        self.throats = offsets(_posed(throat), stride)[:, 0]
        """By pose, one cell that rules a site out at a glance if it is taken."""
        self.nbytes = self._probes.nbytes + sum(cutting.nbytes for cutting in cuttings)

    def rank_at(self, cell: int, pose: int, orbit_of: Orbits, taken: NDArray[np.bool_]) -> int:
        """Return the rank of the first sprig that fits at `cell`, or -1 if none does."""
        blocked = taken.take(orbit_of.take(self._probes[pose] + cell))
        return np.logical_or.reduceat(blocked, self._starts).tobytes().find(0)


@lru_cache(maxsize=256)
def emboldened(sprig: Sprig, by: float, rooted: bool) -> Sprig:
    """Return a bolder sprig. A stem swells, so its buds stay put; a loose stamp is enlarged."""

    def bolder(shape: Shape) -> Shape:
        vertices = shape.vertices
        return shape.with_vertices(vertices + by * (shape.normals if rooted else vertices / 2))

    return Sprig(tuple((ink, bolder(shape)) for ink, shape in sprig.inked), sprig.buds)


@lru_cache(maxsize=256)
def _prepared(sprig: Sprig) -> tuple[list[tuple[Ink, Shape]], Complexes, Complexes, Indices]:
    """Return what is the same on any grid: a sprig's wobbled shapes, its outline and its buds."""
    outline = Shape.joined([shape for _ink, shape in sprig.inked]).subdivided(CELL).vertices
    inked = [(ink, _by_hand_from_root(shape)) for ink, shape in sprig.inked]
    return inked, outline, *_posed_buds(sprig)


@lru_cache(maxsize=256)
def _probes(sprig: Sprig, stalk: float) -> tuple[Complexes, complex]:
    """Return the points of a sprig that must be free, and its throat. A loose one has no stalk."""
    outline = _prepared(sprig)[1]
    # The unprobed zone is narrow, so that a leaf beside the stalk is still probed.
    probes = _thinned(outline[np.hypot(outline.real, 1.6 * outline.imag) >= stalk])
    if not stalk:
        return np.append(probes, probes + _LOOSE_MARGIN * np.exp(1j * np.angle(probes))), 0j
    nearest = np.argsort(np.abs(np.abs(outline) - stalk - CELL), kind="stable")[:4]
    return probes, complex(outline[nearest].mean())


def _by_hand_from_root(shape: Shape) -> Shape:
    """Wobble a shape with its origin held still, so that a stem still meets its parent."""
    strays = wobble(np.append(shape.vertices, 0), seed=0)
    return shape.with_vertices(shape.vertices + strays[:-1] - strays[-1])


def _posed(points: Complexes) -> Complexes:
    """Return the points in every pose, as (poses, n)."""
    posed = np.array([points, points.conj()])[:, None] * TURNS[:HEADINGS, None]
    return np.asarray(posed.reshape(POSES, -1))


def _posed_buds(sprig: Sprig) -> tuple[Complexes, Indices]:
    """Return each bud's step from the root, and its own pose, as (poses, buds) each."""
    steps = _posed(np.array([complex(bud.x, bud.y) for bud in sprig.buds], complex))
    turns = np.array([round(bud.heading / 360 * HEADINGS) for bud in sprig.buds], np.intp)
    right = np.array([not bud.turns_left for bud in sprig.buds], bool)
    pose = np.arange(POSES)[:, None]
    mirrored = pose >= HEADINGS
    poses = (pose + np.where(mirrored, -turns, turns)) % HEADINGS + HEADINGS * (right ^ mirrored)
    return steps, poses


def _thinned(points: Complexes) -> Complexes:
    """Return the outermost point in each square of a coarse grid."""
    points = points[np.argsort(-np.abs(points - points.mean()), kind="stable")]
    squares = np.floor(points.view(float) / _PROBE_SPACING).astype(np.int32)
    return points[np.unique(squares[::2] * 1024 + squares[1::2], return_index=True)[1]]


@lru_cache(maxsize=256)
def _footprint(sprig: Sprig, gap: float) -> Complexes:
    """Return points on the sprig and its gap, so close that in any pose they miss no cell."""
    outline = _prepared(sprig)[1]
    step = 0.7 * CELL
    margin = int(gap / step + 0.5)
    xs, ys = (
        np.arange(round(axis.min() / step) - margin, round(axis.max() / step) + margin + 1) * step
        for axis in (outline.real, outline.imag)
    )
    inked = np.logical_or.reduce([shape.covers(xs, ys) for _ink, shape in sprig.inked])
    rows, columns = np.rint([(outline.imag - ys[0]) / step, (outline.real - xs[0]) / step])
    inked[rows.astype(np.intp), columns.astype(np.intp)] = True
    return np.asarray((xs + 1j * ys[:, None])[dilated(inked, margin)])
