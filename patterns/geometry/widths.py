"""Moves a shape's edges so that its lines and its gaps are both wide enough.

`weighting` redraws a shape through pixels, which suits any drawing and is slow. This keeps the
vertices of one that was drawn for wax, and is quick enough to run while a cloth is composed.
"""

import cv2
import numpy as np
from numpy.typing import NDArray

from patterns.geometry.shape import Complexes, Numbers, Shape

_STEPS = 14
"""A line and a gap together are measured in this many steps."""
_AWAY = np.arange(1, _STEPS) + 0.5
"""In steps. The first to each side is too near the edge to be sure of."""
_WALK = np.array([(1, way * each) for way in (1, -1) for each in _AWAY], np.float32)
_WIDEST = 32_000
"""OpenCV looks up no longer row."""
_PIXELS_PER_STEP = 1
_LARGEST_PX = 2000
_MOST_PASSES = 3
_ENOUGH = 0.92
"""The share of the room for a line and a gap that counts as all of it."""
_LEAST_LINE = 0.92
"""The share of its width that a cramped line keeps, while its gap has half of its own."""
_TIPS = 0.15
"""The share of an outline that may lack room, as tips and crotches always do."""
_FEW, _TOO_THIN = 0.07, 0.76
"""The share of an outline that may stay below this share of a line's width."""
_FINE = 0.11
"""The share of an outline that is the tips of strokes."""
_DETAIL = 0.12
"""The largest share of a shape's wax that may be left out."""
_CROWDED = 0.5
"""The share of a hole's edge that must lack room, for it to be a candidate for closing."""


def spaced(shape: Shape, line: float, gap: float, growth: float = 0, pitch: float = 0) -> Shape:
    """Returns a shape whose lines gain what the gaps beside them can spare, and the reverse.

    Where there is not room for both, every other hole closes. Where there is more, edges move out
    by `growth`. `pitch` is that of a frieze cell, whose cut ends stay put.
    """
    for _ in range(_MOST_PASSES):
        lines, gaps = _widths(shape, line + gap, pitch)
        if (closing := _closing(shape, lines + gaps, line + gap)).any():
            shape = shape.with_rings(~closing)
            lines, gaps = _widths(shape, line + gap, pitch)
        cramped = np.abs(shape.edges)[lines + gaps < _ENOUGH * (line + gap)].sum()
        shape, growth = _moved(shape, _moves(lines, gaps, line, gap, growth), pitch), 0
        # A cramped line gains room only once its other edge has moved.
        if cramped < _TIPS * shape.outline_length:
            break
    return _pruned(shape, line, gap, pitch) if cramped > _FEW * shape.outline_length else shape


def grown(shape: Shape, by: float, pitch: float = 0) -> Shape:
    """Returns a shape with every edge moved out by `by`, but for a frieze cell's cut ends."""
    return _moved(shape, np.full(len(shape.points), by), pitch)


def fine_line(shape: Shape, reach: float, pitch: float = 0) -> float:
    """Returns the width, up to `reach`, that the lines along most of a shape's outline exceed."""
    lines, lengths = _widths(shape, reach, pitch)[0], np.abs(shape.edges)
    order = np.argsort(lines, kind="stable")
    return float(lines[order][np.cumsum(lengths[order]).searchsorted(_FINE * lengths.sum())])


def _pruned(shape: Shape, line: float, gap: float, pitch: float) -> Shape:
    """Returns a shape without the details that are still too fine: holes close, and strokes go."""
    lengths, firsts = np.abs(shape.edges), shape.ring_starts
    is_thin = _widths(shape, line + gap, pitch)[0] < _TOO_THIN * line
    thin, outlines = (np.add.reduceat(each, firsts) for each in (lengths * is_thin, lengths))
    low, high = shape.ring_boxes
    areas = shape.ring_areas * np.sign(shape.ring_areas.sum())
    is_detail = areas < _DETAIL * areas.sum()
    if pitch:
        is_detail &= (low[:, 0] > 0.02) & (high[:, 0] < pitch - 0.02)
    kept = np.ones(len(firsts), bool)
    for ring in np.argsort(-thin / outlines, kind="stable"):
        if thin[kept].sum() < _FEW * outlines[kept].sum() or thin[ring] < _FEW * outlines[ring]:
            break
        if is_detail[ring]:
            kept &= ~((low >= low[ring]) & (high <= high[ring])).all(axis=1)
    if areas[~kept].clip(0).sum() <= _DETAIL * areas.sum():
        return shape.with_rings(kept)
    # One that is made of fine strokes would be left in scraps, so its gaps give way instead.
    lacking = _LEAST_LINE * line - fine_line(shape, line, pitch)
    return grown(shape, float(np.clip(lacking / 2, 0, gap / 4)), pitch)


def _moves(lines: Numbers, gaps: Numbers, line: float, gap: float, growth: float) -> Numbers:
    """Returns how far out each edge moves. With too little room, the gap gives way the more."""
    least, most = (line - lines) / 2, (gaps - gap) / 2
    shared = (least * gap + most * line) / (line + gap)
    # A broken line lets the dye through, and a narrow gap only takes less of it.
    shared = np.maximum(shared, np.minimum(_LEAST_LINE * line - lines, gaps - gap / 2) / 2)
    return np.where(least > most, shared, np.minimum(np.maximum(least, growth), most))


def _moved(shape: Shape, moves: Numbers, pitch: float) -> Shape:
    """Moves each vertex by the mean of the edges near it, since widths come in whole steps."""
    behind, ahead = shape.neighbours
    weights = np.abs(shape.edges) + 1e-6
    totals, weights = (each + each[behind] for each in (moves * weights, weights))
    totals, weights = (2 * each + each[behind] + each[ahead] for each in (totals, weights))
    vertices = shape.vertices
    moved = vertices + totals / weights * shape.outward
    if pitch:
        is_cut = np.abs(vertices.real - pitch / 2) > pitch / 2 - 0.02
        # What only comes near an end stops short of it, since the next cell has nothing to meet it.
        across = moved.real.clip(0.05, pitch - 0.05)
        moved = np.where(is_cut, vertices, across + 1j * moved.imag)
    return shape.with_vertices(moved)


def _widths(shape: Shape, reach: float, pitch: float) -> tuple[Numbers, Numbers]:
    """Returns the width of the line and of the gap at the middle of each edge, up to `reach`."""
    step = reach / _STEPS
    px = min(_PIXELS_PER_STEP / step, _LARGEST_PX / shape.size)
    left, bottom, right, top = np.add(shape.bounds, (reach + 2 / px) * np.array([-1, -1, 1, 1]))
    xs, ys = np.arange(left, right, 1 / px), np.arange(bottom, top, 1 / px)
    wax = shape.covers(xs, ys).view(np.uint8)
    edges = shape.edges
    out: Complexes = edges * (-1j * np.sign(shape.signed_area) / (np.abs(edges) + 1e-9))
    # Each column walks out from one edge, and then in. In pixels, it is a product of two tables.
    middles = (shape.vertices + edges / 2 - complex(left, bottom)) * px
    rays = np.array([middles, out * (step * px)], np.complex64)
    walked = (_WALK @ rays.view(np.float32)).reshape(len(_WALK), -1, 2)
    if pitch:
        x, start = walked[..., 0], np.float32(left * px)
        x -= np.float32(pitch * px) * np.floor((x + start) * np.float32(1 / (pitch * px)))
    met = _at(wax, walked).view(bool).reshape(2, _STEPS - 1, -1)
    met[0] ^= True
    # A walk stops at its first failure, which each pass carries twice as far.
    for far in 1, 2, 4, 8:
        met[:, far:] &= met[:, :-far]
    gaps, lines = step * (1.0 + met.sum(axis=1, dtype=np.uint8))
    return lines, gaps


def _at(picture: NDArray[np.uint8], points: NDArray[np.float32]) -> NDArray[np.uint8]:
    """Returns the pixel nearest to each of (rows, columns, 2) points."""
    blocks = (points[:, at : at + _WIDEST] for at in range(0, points.shape[1], _WIDEST))
    return np.hstack([cv2.remap(picture, each, None, cv2.INTER_NEAREST) for each in blocks])


def _closing(shape: Shape, periods: Numbers, needed: float) -> NDArray[np.bool_]:
    """Returns which rings close: crowded holes with nothing in them, but never two neighbours."""
    firsts, lengths = shape.ring_starts, np.abs(shape.edges)
    crowded = np.add.reduceat(lengths * (periods < _ENOUGH * needed), firsts)
    is_crowded = crowded > _CROWDED * np.add.reduceat(lengths, firsts)
    if not is_crowded.any():
        return is_crowded
    areas = shape.ring_areas
    is_hole = areas * areas.sum() < 0
    holes = np.flatnonzero(is_hole & is_crowded)
    low, high = shape.ring_boxes
    (left, bottom), (right, top) = low[~is_hole].T, high[~is_hole].T
    holds = (low[holes, :1] < left) & (low[holes, 1:] < bottom)
    holds &= (high[holes, :1] > right) & (high[holes, 1:] > top)
    holes = holes[~holds.any(axis=1)]
    middles = (low + high)[holes] / 2 @ np.array([1, 1j])
    near = np.abs(middles[:, None] - middles) < 1.25 * needed
    closing, open_ = np.zeros(len(firsts), bool), np.zeros(len(holes), bool)
    # From the middle outwards, so that both halves of a butterfly come out alike.
    for index in np.argsort(np.abs(middles - shape.middle), kind="stable"):
        closing[holes[index]] = (near[index] & open_).any()
        open_[index] = not closing[holes[index]]
    return closing
