"""The fierce dragon's trunk, which passes over and under itself."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from patterns.geometry.curves import Curve, normals
from tools.drawing.redrawn.dragon_scales import HALF_SCALE, ROW, SHIELD, Scale, coat
from tools.drawing.toolkit.curves import arc
from tools.drawing.toolkit.dipped import Dipped, white
from tools.drawing.toolkit.fire import spike
from tools.drawing.toolkit.knife import Knife
from tools.drawing.toolkit.pen import Wax, crescent, polygon, stroke, union, without_crumbs
from tools.drawing.toolkit.ribbon import Ribbon

_BELLY = 0.46
"""Where the belly's plates end, from -1 at the back to 1."""
_EDGE = 3.6


class Stretch(NamedTuple):
    """A length of trunk. It crosses neither itself nor the next."""

    ribbon: Ribbon
    start: float
    end: float

    @property
    def steps(self) -> np.ndarray:
        # Neighbours overlap a little, or a hairline would part them.
        return np.linspace(self.start - 0.4, self.end + 0.4, 160)

    def strip(self, right: float | np.ndarray, left: float | np.ndarray) -> Wax:
        sides = (self.ribbon.at(self.steps, each) for each in (right, left))
        return polygon(np.r_[next(sides), next(sides)[::-1]])

    def inset(self, depth: float) -> np.ndarray:
        """Return how far across the trunk it is to `depth` short of an edge."""
        return 1 - depth / self.ribbon.half_width(self.steps)

    def every(self, pitch: float) -> list[float]:
        """Return the distances at this pitch from the neck, on the stretch or close to it."""
        steps = np.arange(0, self.ribbon.length - 8, pitch)
        return [float(far) for far in steps if self.start - pitch < far < self.end + pitch]


def woven(
    knife: Knife,
    ribbon: Ribbon,
    levels: Sequence[tuple[float, int]],
    draw: Callable[[Knife, Stretch], Dipped],
) -> Dipped:
    """Draw a trunk in stretches, given the share of its length where each ends, and its level."""
    ends = [share * ribbon.length for share, _ in levels]
    parts = [draw(knife, Stretch(ribbon, *span)) for span in zip([0, *ends], ends, strict=False)]
    seen = []
    for index, part in enumerate(parts):
        shadow = union(
            parts[other].silhouette
            for other, (_, level) in enumerate(levels)
            if level > levels[index][1] and abs(other - index) > 1
        ).buffer(knife.cut + 3)
        seen.append([without_crumbs(each - shadow, 14) for each in (part.wax, part.wash)])
    wax, wash = (union(each) for each in zip(*seen, strict=True))
    return Dipped(wax, wash, union(each.silhouette for each in parts))


def _scales(stretch: Stretch) -> list[Scale]:
    """Return rows of scales down the back, from the neck towards the tail."""
    ribbon = stretch.ribbon
    lane, widest = (_BELLY - 1) / 2, float(ribbon.half_width(0.3 * ribbon.length))
    scales, far, row = [], 0.0, 0
    while far < min(ribbon.length, stretch.end + 20):
        girth = float(ribbon.half_width(far))
        half = 1.12 * HALF_SCALE * (girth / widest) ** 0.4
        middles = half * np.arange(row % 2 - 4, 5, 2)
        is_shown = (np.abs(middles) < (1 + lane) * girth + half) & (far > stretch.start - 60)
        for middle in middles[is_shown].tolist():
            outline = ribbon.at(
                far + half * SHIELD.real, (middle + half * SHIELD.imag) / girth + lane
            )
            # They catch the light towards the belly, which makes the body round.
            light = float(np.interp(middle / girth + lane, [-0.7, 0.2], [0.1, 0.42]))
            scales.append(Scale(outline, light * (light > 0.15)))
        far, row = far + ROW * half, row + 1
    return scales


def _spines(stretch: Stretch, pitch: float) -> list[tuple[Curve, float]]:
    """Return the course and the size of hooked spines, about `pitch` apart down the back."""
    ribbon = stretch.ribbon
    steps = np.linspace(0.06, 0.98, 900) * ribbon.length
    edge = ribbon.at(steps, -1)
    strides = np.abs(np.gradient(edge))
    # Inside a tight bend they are shorter, or their tips would tangle.
    hollow = -np.gradient(np.unwrap(np.angle(np.gradient(edge)))) / strides
    sizes = np.linspace(1.15, 0.66, len(edge)) / (1 + 64 * hollow.clip(0))
    outs, roots = -normals(edge), np.flatnonzero(np.diff(np.cumsum(strides) // pitch))
    spines = []
    for at in roots[(stretch.start <= steps[roots]) & (steps[roots] < stretch.end)]:
        root, reach = edge[at], 34 * outs[at] * (1 + 0.7j)
        # They dwindle where another turn of the trunk comes near, and stop where it crosses.
        others = steps[np.abs(steps - steps[at]) > 260]
        room = np.abs(ribbon.at(others, 0) - root - reach / 3) - ribbon.half_width(others)
        size = float(min(sizes[at], room.min() / 72))
        if size > 0.28:
            spines.append((arc(root - 2 * outs[at], root + size * reach, -0.17), size))
    return spines


def scaled_stretch(knife: Knife, stretch: Stretch) -> Dipped:
    """Draw pale scales between a white belly and a ridge of spines."""
    ribbon, within = stretch.ribbon, stretch.inset(_EDGE + knife.cut)
    back = stretch.strip(-within, _BELLY - 1 + stretch.inset(knife.cut))
    # Scales are cut to the stretch last, so that those at its ends match its neighbours'.
    longer = Stretch(ribbon, stretch.start - 70, stretch.end + 50).strip(-1.2, 1)
    skin = coat(knife, ((each, longer) for each in _scales(stretch)))
    across = np.linspace(_BELLY - 0.1, 1.1, 9)
    bow, widths = 4 * np.sin(np.linspace(0, 2.4, 9)), knife.cut * np.linspace(2.2, 0.9, 9)
    joints = union(stroke(ribbon.at(far + bow, across), widths) for far in stretch.every(14))
    plates = stretch.strip(_BELLY, 1) - joints
    edges = stretch.strip(stretch.inset(_EDGE), 1) | stretch.strip(-1, -stretch.inset(_EDGE))
    spines = union(spike(course, 10 + 13 * size) for course, size in _spines(stretch, 31))
    trunk = stretch.strip(-1, 1)
    ridge = spines - Stretch(ribbon, stretch.start - 30, stretch.end + 30).strip(-0.96, 1)
    return Dipped(union(skin.wax & back, plates, edges, ridge), skin.wash & back, trunk | spines)


def bold_stretch(knife: Knife, stretch: Stretch) -> Dipped:
    """Draw a white mass with broad spines, a line down its belly and a row of cuts for scales."""
    ribbon, turns = stretch.ribbon, np.linspace(-1, 1, 17)
    spines = (spike(course, 36 * size) for course, size in _spines(stretch, 52) if size > 0.5)
    scales = (
        crescent(
            ribbon.at(far + 13 * (1 - turns**2), 0.46 * turns - 0.26),
            1.5 * knife.cut,
            tip=0.7 * knife.cut,
        )
        for far in stretch.every(5.6 * knife.cut)
    )
    steps = np.linspace(max(0, stretch.start - 9), min(ribbon.length, stretch.end + 9), 160)
    widths = np.interp(ribbon.half_width(steps), [30, 44], [0.7, 1.1]) * knife.cut
    seam = stroke(ribbon.at(steps, 0.56), widths) & stretch.strip(-1, stretch.inset(11)).buffer(1)
    return white(union(stretch.strip(-1, 1), spines), scales, seam)
