"""Two dragons: a fierce one that swims with the fish, and a kindly one for the centre."""

import numpy as np

from patterns.geometry.curves import Curve, normals, polar
from tools.drawing.toolkit.anatomy import fish_tail
from tools.drawing.toolkit.bands import bars, plain_blade, plumage, scales, solid
from tools.drawing.toolkit.curves import LEFT, RIGHT, arc, curl, heading_at, section, spline
from tools.drawing.toolkit.figure import Figure, joined, layered, stacked
from tools.drawing.toolkit.fills import corolla
from tools.drawing.toolkit.manner import fine
from tools.drawing.toolkit.pen import (
    Wax,
    contour,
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
    thorn,
    union,
)
from tools.drawing.toolkit.ribbon import Banding, Ribbon, along
from tools.drawing.toolkit.trim import footholds

_SERPENT = (0.78, 0.95, 1, 0.96, 0.84, 0.6, 0.24)
_FLAME = (0.6, 1, 0.86, 0.5, 0.22, 0)


def _flame(root: complex, tip: complex, half_width: float, sway: float = 0.1) -> Figure:
    course = root + (tip - root) * spline(0, 0.33 + sway * 1j, 0.7 - 0.3j * sway, 1)
    return along(course, half_width, _FLAME).banded((plain_blade, 3), (solid, 1))


def _snarling_head() -> Figure:
    """Draw a head facing right from the origin, its jaws reaching to 66."""
    skull = contour(
        (-14 - 4j, -15 + 12j, -3 + 24j, 14 + 25j),
        (30 + 17j, 40 + 18j, 49 + 26j, 58 + 28j, 64 + 21j),
        (66 + 10j, 50 + 8j, 32 + 3j, 17 - 2j),
        (7 - 10j, 17 - 19j, 33 - 27j),
        (54 - 31j, 47 - 38j, 28 - 37j, 6 - 29j, -9 - 18j),
    )
    bites = (
        (58 + 12j, 56 - 9j, 8), (47 + 9j, 46 - 1j, 6), (39 + 7j, 38 - 3j, 6), (29 + 4j, 28 - 7j, 6),
        (48 - 32j, 50 - 17j, 7), (38 - 30j, 40 - 20j, 5.6), (29 - 27j, 31 - 18j, 5.6),
    )  # fmt: skip
    fangs = union(thorn(arc(root, tip, 0.08), width) for root, tip, width in bites)
    tongue = crescent(spline(12 - 10j, 30 - 12.5j, 46 - 11j, 62 - 17j, 76 - 11j), 4.6, tip=1.2)
    eye = contour((1 + 20j,), (29 + 8.5j, 17 + 5.5j, 6 + 10j))
    pupil = disc(15 + 13j, 4.6) - crescent(arc(15 + 18j, 15 + 9j), 2.2, tip=1)
    cuts = union(
        eye - pupil,
        crescent(spline(42 - 34j, 24 - 31j, 6 - 21j, -2 - 11j), fine(2.6), tip=1),
        line(curl(spline(10 + 2j, 2 + 4j, -6 + 3j), 5, LEFT, 0.9), 0.7),
        teardrop(arc(48 + 17j, 56 + 21.5j, 0.2), 5.4),
        (crescent(arc(x + 19j, x + 2 + 11j, 0.2), fine(2.4), tip=1) for x in (34, 40)),
    )
    brow = thorn(spline(29 + 14j, 14 + 21j, 2 + 28j, -4 + 40j), 4) | crescent(
        spline(29 + 14j, 14 + 22j, 2 + 28j, -4 + 40j), 8, tip=1
    )
    horns = (
        along(spline(*points), 5.5, (1, 1, 0.7, 0)).banded((solid, 1), (bars, 1.6), (solid, 2.4))
        for points in (
            (-4 + 18j, -22 + 34j, -42 + 40j, -62 + 54j),
            (6 + 22j, -12 + 40j, -26 + 47j, -34 + 58j),
        )
    )
    mane = [
        _flame(0, polar(reach, angle), 8, -0.1)
        for angle, reach in ((238, 50), (212, 54), (186, 56), (162, 58))
    ]
    beard = union(
        thorn(arc(x - 32j, x - 15 - y * 1j, 0.2), 7) for x, y in ((40, 50), (28, 51), (16, 46))
    )
    whisker = hook(spline(58 + 26j, 60 + 38j, 48 + 44j, 36 + 40j), 6, RIGHT, 3.4, 1)
    face = union(skull, fangs, beard, whisker)
    return layered(stacked(mane, *horns, tongue, Figure(face - cuts, face)), brow, gap=1.4)


def _trunk(ribbon: Ribbon, *back: Banding) -> Figure:
    """Draw a body from neck to tail, with a barred belly on its left."""
    seam = ribbon.left + 0.36 * (ribbon.right - ribbon.left)
    belly = Ribbon(ribbon.left, seam + 0.06 * (ribbon.right - seam), 0)
    return joined(
        belly.banded((bars, 9), (solid, 1)), Ribbon(seam, ribbon.right, 0.2).banded(*back)
    )


def _spines(edge: Curve, height: float, side: int, pitch: float, width: float) -> Wax:
    """Draw hooked spines on one side of an edge, dwindling towards its end."""
    roots = footholds(edge, 0.4 * height * side, pitch)
    return union(
        thorn(arc(root, root + size * height * out * (side - 0.6j), 0.2 * side), size * width)
        for root, out, size in zip(
            roots, normals(roots), np.linspace(1, 0.6, len(roots)), strict=True
        )
    )


def _taloned(hip: complex, knee: complex, wrist: complex, reach: float = 23) -> Figure:
    heading = (wrist - knee) / abs(wrist - knee)
    talons = (
        crescent(arc(wrist, wrist + heading * polar(reach, turn), bend), 6, 0.35, tip=0.9)
        for turn, bend in ((62, 0.24), (16, 0.26), (-30, 0.24), (-104, -0.26))
    )
    thigh = along(arc(hip, knee), 9.5, (0.7, 1, 0.8, 0.45))
    shank = line([knee, wrist], 1) | crescent(arc(knee, wrist), 9, 0.2, tip=6)
    spur = thorn(arc(knee, knee - 15 * heading, 0.2), 7)
    limb = filleted(union(thigh.silhouette, disc(hip, 6.6), shank, spur, talons), 1)
    return Figure(limb - (thigh.silhouette - thigh.banded((bars, 3), (solid, 1)).wax), limb)


def _fierce(course: Curve, head: Figure, legs: tuple[float, float], *arms: Figure) -> Figure:
    ribbon = along(course, 18.5, _SERPENT)
    tail = layered(
        _flame(-6, polar(38, 50), 5, -0.1), _flame(-6, polar(38, -50), 5), _flame(-4, 52, 6.5)
    )
    behind = joined(
        _spines(section(ribbon.right, 0.1, 0.96), 17, RIGHT, 13, 10),
        _spines(section(ribbon.left, *legs), 17, LEFT, 11, 5.6),
        tail.placed(course[-1], heading_at(course, 1)),
        arms,
    )
    body = stacked(behind, _trunk(ribbon, (solid, 0.2), (plumage, 9), (solid, 0.5)))
    return layered(body, head, gap=2.8)


def fierce_dragon() -> Figure:
    course = spline(
        88 + 24j, 52 + 22j, 32 - 6j, 22 - 40j, -10 - 52j, -34 - 24j, -38 + 20j, -62 + 48j,
        -92 + 34j, -104 + 2j, -124 - 12j, -138 + 4j, -138 + 30j,
    )  # fmt: skip
    arms = _taloned(36 - 34j, 58 - 66j, 86 - 56j), _taloned(-44 - 14j, -78 - 38j, -66 - 62j, 20)
    return _fierce(course, _snarling_head().placed(91 + 24j, -4), (0.16, 0.42), *arms)


def fierce_curled() -> Figure:
    course = spline(
        14 + 60j, -30 + 62j, -58 + 34j, -42 - 2j, 2 - 20j, 32 - 50j, 14 - 86j, -34 - 88j,
        -74 - 62j, -94 - 28j,
    )  # fmt: skip
    arms = _taloned(14 - 14j, 56 - 30j, 86 - 14j), _taloned(38 - 58j, 66 - 76j, 84 - 58j, 19)
    head = _snarling_head().scaled(1.1).placed(16 + 58j, 2)
    return _fierce(course, head, (0.64, 0.92), *arms)


def _smiling_head() -> Figure:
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
    head = _smiling_head().placed(-12 + 36j)
    return layered(stacked(behind, body), head, corolla(56 + 56j, 10), gap=2.4)
