"""Finds a place for what is added to a cloth, or carried to another shape: where it hides least."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from patterns.compose.edited.arcs import arc_of
from patterns.compose.edited.drawing import edited
from patterns.compose.edited.movable import Worked, kept_with_cloth, point_on, shares_of
from patterns.compose.edited.poses import in_reach, posed
from patterns.compose.edited.suns import hollows
from patterns.edits import SIZES, Addition, Edits, Kind
from patterns.geometry.placed import Ink, Placement, Transform
from patterns.geometry.shape import Numbers, Shape
from patterns.modules import CREATURES, MODULE_NAMED, MODULES, Role

_SHRINKING = 1, 0.85, 0.7, 0.55
_CELLS = 160
_HEM = 0.035
"""The share of the shorter side that is kept clear at an edge, which may be turned under."""
_COSTS = {Role.FIGURE: 5, Role.ROUNDEL: 6, Role.FRIEZE: 0.6}
_ON_A_CREATURE, _OFF_THE_FIELD, _ON_AN_ADDITION, _OFF_THE_CLOTH = 20, 0.6, 40, 100
_ON_A_STRAIGHT_BAND, _ACROSS_A_PANEL, _SMALLER = 5, 1, 0.6
_IN_THE_FIELD = 8
"""A gap in a border reads as a cartouche, but one in a hill, a ring or a stem as a misprint."""
_MARGIN = 9
"""What an addition cuts from its neighbours, in cloth units."""
_OFF_CENTRE, _HIGH_UP = 1.2, 0.12
"""Words and logos stand on the centre line, and low down, as a name does."""
_AWAY = 1.2
"""The cost of standing a whole cloth away from where the person put it."""
_AT_A_SUN = 0.08
"""A logo this near the middle of a sun, as a share of the cloth, was meant to stand in it."""
_TO_FIT_A_SUN = 0.3, 2
_WIDEST_ARC = 2.4
"""In radians."""


class _Costs(NamedTuple):
    """What it would cost to cover each cell of a cloth."""

    xs: Numbers
    ys: Numbers
    hidden: Numbers
    on_panel: Numbers
    in_frame: NDArray[np.bool_]

    def under(self, outline: Shape) -> Numbers:
        """Return the cost of an outline and its margin, with its origin at each cell."""
        step = self.xs[1] - self.xs[0]
        reach = np.abs(outline.points).max(axis=0) + _MARGIN + step
        xs, ys = (_axis(2 * min(each, _CELLS * step), step) for each in reach)
        shifts = (0, *(_MARGIN * np.exp(2j * np.pi * np.arange(8) / 8)))
        mask = _covered((Placement(outline, Transform.to(by)).on_cloth for by in shifts), xs, ys)
        mask[len(ys) // 2, len(xs) // 2] |= not mask.any()
        return _cost(_means(self.hidden, mask), _means(self.on_panel, mask))


def proposed(cloth: Worked, edits: Edits, new: Addition, may_shrink: bool) -> Addition:
    """Return an addition in the best place, in shares of the finished cloth."""
    suns = [each for each in _suns(cloth, edits) if abs(each[0].real) < 1]
    if new.kind is Kind.LOGO and may_shrink and (seated := _in_a_sun(cloth, new, suns)):
        return seated
    scales = _SHRINKING if may_shrink else (1,)
    if ringed := _round_the_rings(cloth, edits, new, scales):
        return ringed
    costs, (width, height) = _costs(cloth, edits), cloth.layout.size
    off_centre = _OFF_CENTRE if new.kind.stands_once else _HIGH_UP
    astray = off_centre * np.sqrt(abs(costs.xs) / width) + _HIGH_UP * costs.ys[:, None] / height
    return _cheapest(cloth, costs, new, astray, scales)


def _round_the_rings(
    cloth: Worked, edits: Edits, words: Addition, scales: Sequence[float], was: float | None = None
) -> Addition | None:
    """Return an arc of words on the clearest circle of a ringed cloth, near the level it `was`."""
    if not (_is_ringed(cloth) and (arc := arc_of(words))):
        return None
    costs, side, found = _costs(cloth, edits), min(cloth.layout.size), []
    length, height = (_unit(cloth, words) * each for each in (arc.length, arc.height))
    points = costs.xs + 1j * costs.ys[:, None]
    radii, hidden, margin = abs(points), costs.hidden, _MARGIN / 2
    if not cloth.layout.round:
        # An arc can take the place of a ring, but would only bite a straight band.
        hidden, margin = np.maximum(hidden, _ON_A_STRAIGHT_BAND * costs.in_frame), _MARGIN
    for way, scale in product((-1, 1), scales):
        angles = abs(np.angle(points / (1j * way)))
        for radius in np.arange(scale * max(length / _WIDEST_ARC, 2 * height), side / 2, 4):
            under = abs(radii - radius) < scale * height / 2 + margin
            under &= angles * radius < scale * length / 2 + _MARGIN
            if under.any():
                cost = float(_cost(hidden[under].mean(), costs.on_panel[under].mean()))
                cost += 0 if was is None else _AWAY / 2 * abs(way * radius - was) / side
                found.append((cost + _SMALLER * (1 - scale), way * float(radius), scale))
    if not found:
        return None
    _least, level, scale = min(found)
    return on_circle(cloth, _put(cloth, words, 0, scale), level)


def on_circle(cloth: Worked, words: Addition, level: float) -> Addition:
    """Return an arc of words that is bent about the cloth's middle, this far above it."""
    if not (arc := arc_of(words)):
        return words
    unit = _unit(cloth, words)
    motif, middle = arc.bent(level / unit)
    longer = motif.shape.size / words.motif.shape.size
    return _put(cloth, replace(words, motif=motif), 1j * unit * middle, longer)


def level_of(cloth: Worked, words: Addition) -> float | None:
    """Return how far above a ringed cloth's middle an arc of words crosses the centre line."""
    if not (_is_ringed(cloth) and (arc := arc_of(words))):
        return None
    rise = (arc.middle - words.motif.shape.middle).imag + arc.level
    return point_on(cloth.layout, words.centre).imag + _unit(cloth, words) * rise


def _is_ringed(cloth: Worked) -> bool:
    """Return whether a cloth is round, or is laid out about a sun in its middle."""
    return cloth.layout.round or any(abs(at) < 1 for at, _radii in _suns(cloth, Edits()))


@kept_with_cloth
def settled(cloth: Worked, edits: Edits) -> Edits:
    """Return edits with each word and logo that was placed on another shape in a clear place.

    That is its own place if it is clear, or else the nearest, where it may be somewhat smaller.
    """
    here = cloth.layout.text
    placed = {each.id: each for each in edits.additions if each.placed_on in ("", here)}
    strangers = [each for each in edits.additions if each.id not in placed]
    for each in sorted(strangers, key=lambda each: each.kind is not Kind.LOGO):
        so_far = replace(edits, additions=tuple(placed.values()))
        placed[each.id] = replace(_carried(cloth, so_far, each), placed_on=here)
    return replace(edits, additions=tuple(placed[each.id] for each in edits.additions))


def _carried(cloth: Worked, edits: Edits, addition: Addition) -> Addition:
    layout = cloth.layout
    was, side = point_on(layout, in_reach(addition.centre, layout)), min(layout.size)
    suns = [each for each in _suns(cloth, edits) if abs(each[0] - was) < _AT_A_SUN * side]
    if addition.kind is Kind.LOGO and (seated := _in_a_sun(cloth, addition, suns)):
        return seated
    if ringed := _round_the_rings(cloth, edits, addition, _SHRINKING, level_of(cloth, addition)):
        return ringed
    costs = _costs(cloth, edits)
    away = abs(costs.xs + 1j * costs.ys[:, None] - was)
    astray = _AWAY * away / side
    if addition.centre[0] == 0.5:
        astray += _OFF_CENTRE * np.sqrt(abs(costs.xs) / side)
    found = _cheapest(cloth, costs, addition, astray, _SHRINKING)
    stays = abs(point_on(layout, found.centre) - was) < costs.xs[1] - costs.xs[0]
    return replace(found, centre=addition.centre) if stays else found


def _cheapest(
    cloth: Worked, costs: _Costs, addition: Addition, astray: Numbers, scales: Sequence[float]
) -> Addition:
    totals = np.array(
        [
            costs.under(_outline(cloth, addition, scale)) + _SMALLER * (1 - scale) + astray
            for scale in scales
        ]
    )
    best, row, column = np.unravel_index(totals.argmin(), totals.shape)
    return _put(cloth, addition, complex(costs.xs[column], costs.ys[row]), scales[int(best)])


def _put(cloth: Worked, addition: Addition, at: complex, scale: float) -> Addition:
    least, most = SIZES[0] / min(addition.scale, 1), SIZES[1] / max(addition.scale, 1)
    size = min(max(round(scale * addition.size, 6), 1.001 * least), 0.999 * most)
    centre = in_reach(shares_of(at, cloth.layout), cloth.layout)
    return replace(addition, centre=centre, size=addition.size if scale == 1 else size)


def _unit(cloth: Worked, addition: Addition) -> float:
    """Return how many of the finished cloth's units one of an addition's own makes."""
    side = min(cloth.layout.size)
    if not addition.kind.stands_once:
        side = min(cloth.sheet.size) * cloth.view.scale
    return addition.scale * addition.size * side / addition.motif.shape.size


def _outline(cloth: Worked, addition: Addition, scale: float = 1) -> Shape:
    """Return an addition's silhouette about its middle, in the finished cloth's units."""
    motif, scale = addition.motif, scale * _unit(cloth, addition)
    place = Transform.to(-motif.shape.middle).then(Transform.to(0, addition.turn, scale=scale))
    return Placement(motif.silhouette, place).on_cloth


def _suns(cloth: Worked, edits: Edits) -> list[tuple[complex, list[float]]]:
    """Return the middle of each vacant sun, and the radii to which it can be hollowed."""
    if cloth.takes_words_last:
        return []
    whole = {each.id: len(each.parts) for each in cloth.movables.values()}
    onto = cloth.onto_cloth
    return [
        (onto.at(sun.centre), [each * sun.move.scale * onto.scale for each in hollows(sun.movable)])
        for sun in posed(cloth, edits)
        if sun.movable.disc and len(sun.movable.parts) == whole.get(sun.id)
    ]


def _in_a_sun(
    cloth: Worked, logo: Addition, suns: Sequence[tuple[complex, list[float]]]
) -> Addition | None:
    """Return a logo that is sized to take the place of a sun's centre, if one is near its size."""
    reach, (least, most) = float(abs(_outline(cloth, logo).vertices).max()), _TO_FIT_A_SUN
    half = min(cloth.layout.size) / 2
    fits = [
        (at, scale)
        for at, radii in suns
        for radius in radii
        if least < (scale := (radius - _MARGIN) / reach) < most and abs(at) + radius < half
    ]
    return _put(cloth, logo, *min(fits, key=lambda fit: abs(np.log(fit[1])))) if fits else None


def _costs(cloth: Worked, edits: Edits) -> _Costs:
    drawing = edited(cloth, edits)
    step = max(drawing.width, drawing.height) / _CELLS
    xs, ys = (_axis(side, step) for side in (drawing.width, drawing.height))
    field = drawing.regions[MODULES.index(MODULE_NAMED["ground"])]
    in_frame = ~_covered(field, xs, ys) & bool(field)
    costs = _OFF_THE_FIELD * in_frame.astype(float)
    for module, region in zip(MODULES, drawing.regions, strict=True):
        if module.role in _COSTS:
            cost = _ON_A_CREATURE if module in CREATURES else _COSTS[module.role]
            costs = np.maximum(costs, cost * _covered(region, xs, ys))
    # Stems belong to no region, so the shapes themselves are counted.
    ornament = (
        each.on_cloth
        for layer in drawing.layers
        for each in layer.placements
        if layer.module != "ground" and each.ink is not Ink.PANEL
    )
    costs = np.maximum(costs, _IN_THE_FIELD * (_covered(ornament, xs, ys) & ~in_frame))
    for figure in posed(cloth, edits):
        onto = (Placement(shape, to.then(cloth.onto_cloth)) for shape, to, _ink in figure.outlines)
        cost = _ON_AN_ADDITION if figure.addition else 1
        costs = np.maximum(costs, cost * _covered((each.on_cloth for each in onto), xs, ys))
    hem = _HEM * min(drawing.width, drawing.height)
    outside = (abs(xs) > drawing.width / 2 - hem) | (abs(ys[:, None]) > drawing.height / 2 - hem)
    if drawing.round:
        outside = np.hypot(xs, ys[:, None]) > drawing.width / 2 - hem
    costs[outside] = _OFF_THE_CLOTH
    panels = (
        each for layer in drawing.layers for each in layer.placements if each.ink is Ink.PANEL
    )
    on_panel = _covered((each.on_cloth for each in panels), xs, ys).astype(float)
    return _Costs(xs, ys, costs, on_panel, in_frame)


def _cost(hidden: Numbers, white: Numbers) -> Numbers:
    """Weigh by the root, since even a small bite shows. Words that change ink are hard to read."""
    return np.asarray(np.sqrt(hidden.clip(0)) + _ACROSS_A_PANEL * 4 * white * (1 - white))


def _axis(length: float, step: float) -> Numbers:
    reach = int(length / 2 / step)
    return step * np.arange(-reach, reach + 1, dtype=float)


def _covered(outlines: Iterable[Shape], xs: Numbers, ys: Numbers) -> NDArray[np.bool_]:
    covered = np.zeros((len(ys), len(xs)), bool)
    for outline in outlines:
        outline.mark(covered, xs, ys)
    return covered


def _means(values: Numbers, mask: NDArray[np.bool_]) -> Numbers:
    """Return the mean of the values under a mask, with its middle on each cell."""
    padded = np.pad(values, [(side // 2, side // 2) for side in mask.shape], mode="edge")
    spectrum = np.fft.rfft2(padded) * np.fft.rfft2(mask, padded.shape).conj()
    sums = np.fft.irfft2(spectrum, padded.shape)[: len(values), : values.shape[1]]
    # Rounded, so that equal places tie in the same way on every machine.
    return np.asarray((sums / mask.sum()).round(6))
