"""Measures a shape's fine lines on its outline, where `widths` estimates them through pixels."""

import numpy as np

from patterns.geometry.shape import Shape

_PROBES = 200
_SHARES = (np.arange(_PROBES) + 0.5) * (5**0.5 - 1) / 2 % 1
"""Where they are along the outline. Even steps would meet each petal at the same few places."""
_TIPS = 10
"""The percentage of an outline that is the tips of strokes."""
_BLOCK = 256
_SAME = 0.02
"""Edges this near to each other coincide."""


def gauged_line(shape: Shape) -> float:
    """Returns the width of wax that nine tenths of a shape's outline exceed, slivers and all."""
    starts, edges = shape.vertices, shape.edges
    travelled = np.cumsum(np.abs(edges))
    probed = travelled.searchsorted(_SHARES * travelled[-1])
    points, turns = starts[probed] + 0.47 * edges[probed], np.exp(-1j * np.angle(edges[probed]))
    # Each probe is a line square to its edge. Another edge crosses it if its ends are either side.
    axes = np.array([turns.real, -turns.imag], np.float32)
    reaches = (points * turns).real.astype(np.float32)
    # In blocks, which stay in the processor's cache.
    blocks = (shape.points[at : at + _BLOCK] for at in range(0, len(starts), _BLOCK))
    is_behind = np.concatenate([block @ axes < reaches for block in blocks])
    crosses = is_behind.take(shape.neighbours[1], axis=0)
    crosses ^= is_behind
    edge, probe = np.divmod(np.flatnonzero(crosses), _PROBES)
    first, step = (starts[edge] - points[probe]) * turns[probe], edges[edge] * turns[probe]
    with np.errstate(divide="ignore", invalid="ignore"):
        levels = first.imag - first.real * step.imag / step.real
    # The wax is on the side that has an odd number of crossings.
    is_left = np.bincount(probe[levels > _SAME], minlength=_PROBES) % 2 == 1
    depths = np.where(is_left[probe], levels, -levels)
    widths = np.full(_PROBES, shape.size)
    np.minimum.at(widths, probe[depths > _SAME], depths[depths > _SAME])
    return float(np.sort(widths)[_PROBES * _TIPS // 100 - 2])
