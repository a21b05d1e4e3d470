"""Lines that flow between two edges, as in a fin or a wave."""

from collections.abc import Callable

import numpy as np

from patterns.geometry.curves import Curve, spaced
from tools.drawing.toolkit.pen import Wax, crescent, union

_CLOSEST = 5.2
"""The least distance from one line to the next."""


def flow_lines(course: Callable[[float], Curve], lanes: int, width: float, peak: float) -> Wax:
    """Return the lines that part some lanes. `course` gives the line at any share of the way.

    Where the lanes narrow, every other line stops, so that they never run together.
    """
    lines = []
    for index in range(1, lanes):
        stride = index & -index
        path = spaced(course(index / lanes), 1)
        sides = (course(min(1, (index + way * stride) / lanes)) for way in (-1, 1))
        room = np.min([np.abs(path[:, None] - side).min(axis=1) for side in sides], axis=0)
        steps = np.flatnonzero(room > _CLOSEST)
        run = max(np.split(steps, np.flatnonzero(np.diff(steps) > 1) + 1), key=len)[3:]
        if len(run) > 8:
            lines.append(crescent(path[run], min(width, 0.5 * room[run].max()), peak, tip=1.5))
    return union(lines)
