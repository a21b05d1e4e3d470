"""The fierce dragon's head in profile. It faces right from the hinge of its jaws."""

import numpy as np

from patterns.geometry.curves import polar, spaced
from tools.drawing.toolkit.curves import RIGHT, arc, curl, section, spline
from tools.drawing.toolkit.dipped import Dipped, overlaid, pale, white
from tools.drawing.toolkit.fire import flicker, lock, spike
from tools.drawing.toolkit.knife import Knife
from tools.drawing.toolkit.pen import (
    Wax,
    contour,
    crescent,
    disc,
    dots,
    filleted,
    stroke,
    thorn,
    union,
)
from tools.drawing.toolkit.ribbon import along

_UPPER_TEETH = (
    (206 + 36j, 207 + 6j, 12), (180 + 40j, 168 - 32j, 23), (156 + 30j, 149 - 2j, 13),
    (138 + 22j, 130 - 10j, 13), (120 + 14j, 111 - 16j, 13), (98 + 10j, 84 - 30j, 17),
    (76 + 6j, 67 - 17j, 12),
)  # fmt: skip
_LOWER_TEETH = (
    (160 - 98j, 158 - 44j, 20), (136 - 92j, 138 - 62j, 13), (117 - 85j, 120 - 56j, 13),
    (99 - 77j, 102 - 50j, 12), (81 - 68j, 84 - 45j, 11),
)  # fmt: skip
"""The root, the tip and the width of each."""
_BOLD_FANGS = (
    (190 + 44j, 180 - 26j, 28, 0.12), (146 + 32j, 137 - 16j, 23, 0.1),
    (108 + 16j, 99 - 24j, 21, 0.1), (162 - 98j, 160 - 46j, 24, -0.12),
    (122 - 88j, 123 - 52j, 20, -0.1),
)  # fmt: skip
"""The root, the tip, the width and the bend of each."""
_TUFT = (0.6, 1, 0.95, 0.62, 0.28, 0)


def _horn(
    knife: Knife, half: float, *points: complex, tines: tuple[float, ...], side: int = RIGHT
) -> Dipped:
    """Draw a ridged horn, with a tine on one side at each of these shares of its length."""
    beam = along(spline(*points), half, (1, 0.92, 0.78, 0.52, 0))
    forks = []
    for share in tines:
        fork, on = (complex(beam.at(each * beam.length, 0)) for each in (share, share + 0.28))
        tip = fork + (on - fork) * polar(1.15 if side == RIGHT else 0.9, 52 * side)
        forks.append(spike(arc(fork, tip, -0.14 * side), 1.4 * half))
    ridges = np.arange(0.08 * beam.length, 0.36 * beam.length, 3.4 * knife.cut)
    groove = beam.at(np.linspace(0.39, 0.76, 30) * beam.length, 0.1)
    return white(
        filleted(union(beam.silhouette, forks), 2),
        (knife.slash(*beam.at(far, [1.2, 0.4, -0.5]), swell=1.2) for far in ridges),
        crescent(groove, 1.2 * knife.cut, tip=1),
    )


def _profile() -> Wax:
    return contour(
        (-4 + 62j, 26 + 88j, 70 + 86j),
        (112 + 58j, 120 + 68j),
        (122 + 80j,), (138 + 64j, 145 + 72j), (146 + 84j,),
        (162 + 70j, 174 + 86j, 194 + 99j, 215 + 92j, 223 + 70j, 224 + 50j),
        (234 + 24j, 212 + 34j, 184 + 39j, 156 + 29j, 124 + 14j, 88 + 8j, 56 + 4j, 38 - 14j,
         48 - 44j, 86 - 68j, 130 - 87j, 164 - 93j),
        (190 - 82j, 182 - 106j, 152 - 118j, 104 - 106j, 60 - 92j),
        (14 - 100j, 22 - 86j), (24 - 74j, -2 - 72j),
        (-32 - 70j, -14 - 56j), (-6 - 42j, -28 - 32j),
        (-56 - 20j, -32 - 12j), (-18 - 2j, -34 + 16j),
        (-54 + 38j, -30 + 36j), (-12 + 38j,),
    )  # fmt: skip


def _skull(knife: Knife) -> Dipped:
    socket = contour((20 + 72j,), (112 + 40j, 86 + 31j, 56 + 31j, 32 + 46j))
    eye = contour((36 + 66j,), (98 + 42j, 76 + 36.5j, 54 + 39j, 41 + 50j))
    pupil = crescent(arc(68 + 60j, 70 + 37j, -0.06), 9, tip=2)
    lip = spline(218 + 44j, 184 + 50j, 154 + 40j, 122 + 25j, 86 + 18j, 50 + 14j, 27 - 12j,
                 38 - 50j, 82 - 78j, 128 - 97j, 170 - 102j)  # fmt: skip
    nostril = curl(spline(170 + 60j, 180 + 77j, 197 + 86j), 12, RIGHT, 0.75)
    slashes = (
        (26 + 44j, 10 + 26j, 6 + 6j, 10 - 12j),
        (42 + 28j, 28 + 20j, 18 + 6j),
        (8 + 42j, -6 + 30j, -26 + 26j),
        (0 + 6j, -12 - 12j, -34 - 19j),
        (12 - 22j, 8 - 46j, -12 - 63j),
        (24 - 44j, 40 - 72j, 32 - 88j),
        (112 + 59j, 122 + 47j, 121 + 33j),
        (138 + 65j, 142 + 54j, 137 + 40j),
        (162 + 71j, 162 + 60j, 156 + 49j),
    )
    return white(
        _profile(),
        socket - (eye - pupil),
        crescent(lip, 1.4 * knife.cut, tip=0.7 * knife.cut),
        stroke(nostril, np.linspace(0.6 * knife.cut, 13, len(nostril))),
        (knife.slash(*each, swell=1.9) for each in slashes),
        dots(spaced(spline(58 - 80j, 104 - 97j, 150 - 109j), 9), 0.8 * knife.cut)
        if knife.is_fine
        else (),
    )


def _brow(knife: Knife) -> Dipped:
    outline = contour(
        (116 + 43j, 100 + 70j, 88 + 88j),
        (84 + 110j, 76 + 96j), (72 + 84j, 60 + 100j),
        (46 + 122j, 44 + 104j), (46 + 90j, 24 + 102j),
        (-6 + 118j, 10 + 92j, 38 + 69j, 78 + 54j),
    )  # fmt: skip
    return white(outline, knife.slash(98 + 57j, 66 + 70j, 38 + 82j, 16 + 98j, swell=1.5))


def head(knife: Knife) -> Dipped:
    """Draw a snarling head, with its mane streaming behind it. Its jaws reach to 234."""
    behind = ((128, 170), (152, 196), (250, 140))
    before = ((240, 126), (140, 158), (214, 136), (164, 168), (188, 152))
    far, near = (
        [
            lock(knife, flicker(polar(16, angle), polar(reach, angle - 10), 0.11), 17)
            for angle, reach in locks
        ]
        for locks in (behind, before)
    )
    beard = (
        lock(knife, flicker(root, tip, 0.13), 9)
        for root, tip in ((160 - 108j, 122 - 152j), (132 - 102j, 82 - 146j), (100 - 94j, 42 - 134j))
    )
    far_horn = _horn(knife, 11, 56 + 78j, 30 + 126j, -12 + 156j, -44 + 204j, tines=(0.4,))
    near_horn = _horn(knife, 14, 22 + 68j, -24 + 112j, -84 + 134j, -146 + 186j, tines=(0.3, 0.55))
    tongue = union(
        crescent(spline(30 - 26j, 74 - 38j, 124 - 32j, 176 - 52j, 216 - 44j, 250 - 22j), 15, 0.3),
        spike(spline(196 - 51j, 222 - 50j, 250 - 60j), 7),
    )
    teeth = union(
        (thorn(arc(root, tip, 0.12), width) for root, tip, width in _UPPER_TEETH),
        (thorn(arc(root, tip, -0.12), width) for root, tip, width in _LOWER_TEETH),
    )
    whisker = spline(
        196 + 92j, 186 + 120j, 156 + 132j, 126 + 140j, 110 + 166j, 84 + 192j, 50 + 196j
    )
    far_whisker = spline(216 + 64j, 244 + 72j, 252 + 98j, 232 + 122j, 204 + 138j, 190 + 158j)
    return overlaid(
        knife.cut,
        (each.dimmed for each in far),
        near,
        beard,
        far_horn,
        near_horn,
        pale(tongue),
        white(teeth),
        white(union(spike(whisker, 8), spike(far_whisker, 8))),
        _skull(knife),
        _brow(knife),
    )


def bold_head(knife: Knife) -> Dipped:
    """Draw the same head as one mass, with a large eye and a few fangs."""
    tufts = [
        flicker(polar(10, angle), polar(reach, angle - 8), 0.08)
        for angle, reach in ((160, 172), (190, 164), (222, 132))
    ]
    mane = (along(each, 20, _TUFT).silhouette for each in tufts)
    horns = (
        spike(spline(*knots), width)
        for width, knots in (
            (30, (28 + 72j, -20 + 116j, -76 + 138j, -136 + 176j)),
            (20, (-30 + 122j, -44 + 150j, -42 + 180j)),
            (26, (58 + 84j, 40 + 124j, 18 + 152j, 8 + 182j)),
        )
    )
    fangs = (thorn(arc(root, tip, bend), width) for root, tip, width, bend in _BOLD_FANGS)
    beard = spike(arc(136 - 102j, 70 - 142j, 0.12), 26)
    whisker = spike(spline(196 + 88j, 188 + 122j, 156 + 138j, 126 + 146j, 104 + 172j), 15)
    mass = union(_profile(), _brow(knife).silhouette, mane, horns, fangs, beard, whisker)
    socket = contour((22 + 78j,), (110 + 42j, 88 + 29j, 56 + 27j, 32 + 45j))
    # A line round a white eye would be filled in solid wax, so the eye is dark, with a white ball.
    eye = disc(66 + 56j, 15)
    nostril = curl(spline(166 + 54j, 178 + 70j, 195 + 79j), 12, RIGHT, 0.6)
    slashes: list[tuple[complex, ...]] = [(8 + 50j, -4 + 18j, 2 - 22j, 22 - 60j)]
    if knife.is_fine:
        slashes += [
            (112 + 26j, 84 + 15j, 50 + 12j, 22 - 12j, 36 - 52j, 82 - 80j, 128 - 99j, 160 - 105j),
            (28 + 34j, 16 + 20j, 10 + 2j),
            (-10 + 40j, -20 + 22j, -20 + 2j),
            (128 + 60j, 134 + 48j, 132 + 34j),
            (150 + 64j, 154 + 52j, 151 + 41j),
            (84 + 68j, 54 + 84j, 22 + 96j),
        ]
    return white(
        filleted(mass, 2),
        socket - eye,
        stroke(nostril, np.linspace(0.8 * knife.cut, 14, len(nostril))),
        (knife.slash(*each, swell=1.5) for each in slashes),
        (
            crescent(section(each, 0.14, 0.56), 1.4 * knife.cut, tip=0.7 * knife.cut)
            for each in tufts
        ),
    )
