"""The kindly dragon of the centre."""

import numpy as np

from patterns.geometry.curves import normals, polar
from tools.drawing.toolkit.anatomy import fish_tail
from tools.drawing.toolkit.bands import bars, scales, solid
from tools.drawing.toolkit.curves import RIGHT, arc, section, spline
from tools.drawing.toolkit.figure import Figure, joined, layered, stacked
from tools.drawing.toolkit.fills import corolla
from tools.drawing.toolkit.manner import fine
from tools.drawing.toolkit.pen import (
    Wax,
    crescent,
    disc,
    dots,
    filleted,
    hook,
    line,
    pear_blossom,
    polygon,
    rounded,
    teardrop,
    union,
)
from tools.drawing.toolkit.ribbon import Banding, Ribbon, along
from tools.drawing.toolkit.trim import footholds


def _trunk(ribbon: Ribbon, *back: Banding) -> Figure:
    """Draw a body from neck to tail, with a barred belly on its left."""
    seam = ribbon.left + 0.36 * (ribbon.right - ribbon.left)
    belly = Ribbon(ribbon.left, seam + 0.06 * (ribbon.right - seam), 0)
    return joined(
        belly.banded((bars, 9), (solid, 1)), Ribbon(seam, ribbon.right, 0.2).banded(*back)
    )


def smiling_head() -> Figure:
    """Draw a round head about the origin, facing right, with a calf's horns and muzzle."""
    face = filleted(union(disc(0, 26), disc(27 - 7j, 17), disc(36 + 6j, 7.5)), 8)
    smile = crescent(spline(6 - 7j, 16 - 15j, 31 - 15j, 45 - 8j), 4.4, tip=1.8)
    eye = (
        disc(6 + 8j, 8.4) - (disc(6 + 8j, 8.4 - fine(2)) - disc(7.4 + 8j, 4.6)) - disc(9 + 10j, 1.6)
    )
    cuts = union(
        smile,
        line(arc(3 - 9j, 9 - 4.6j, 0.2), 0.8),
        eye,
        disc(36 + 5j, 2.4),
        pear_blossom(-11 - 8j, 8),
    )
    horns = (
        along(arc(root, tip, bend), 6.5, (1, 1, 0.8, 0.35)).banded((bars, 2), (solid, 1), blunt=2)
        for root, tip, bend in ((-10 + 18j, -20 + 48j, 0.24), (7 + 20j, 15 + 47j, -0.24))
    )
    mane = union(teardrop(arc(0, polar(32, angle), 0.14), 13) for angle in range(142, 250, 27))
    whisker = hook(spline(38 + 11j, 38 + 22j, 44 + 30j), 6, RIGHT, 3.2, 1.1)
    return stacked(joined(mane, horns, whisker), Figure(face - cuts, face))


def _paw(hip: complex, foot: complex) -> Wax:
    heading = (foot - hip) / abs(foot - hip)
    toes = dots([foot + heading * polar(5.6, turn) for turn in (-62, 0, 62)], 2.9)
    return union(line(arc(hip, foot, -0.15), 3.2), disc(foot, 5), toes)


def kindly_dragon() -> Figure:
    course = spline(-18 + 26j, -42 + 0j, -44 - 32j, -14 - 56j, 26 - 54j, 54 - 30j, 62 - 2j)
    ribbon = along(course, 20, (0.7, 0.9, 1, 1, 0.86, 0.6, 0.3))
    roots = footholds(section(ribbon.right, 0.2, 0.9), -4, 19)
    plates = (
        rounded(polygon(root + out * np.array([10j + 3, -19, -10j + 3])), 2.6)
        - disc(root - 6.4 * out, 2)
        for root, out in zip(roots, normals(roots), strict=True)
    )
    paws = _paw(-28 - 12j, -4 - 18j), _paw(16 - 42j, 24 - 20j)
    body = _trunk(ribbon, (solid, 0.2), (scales, 9), (solid, 0.6))
    behind = joined(plates, paws, fish_tail(course, 38))
    head = smiling_head().placed(-12 + 36j)
    return layered(stacked(behind, body), head, corolla(56 + 56j, 10), gap=2.4)
