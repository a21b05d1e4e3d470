"""Widens strokes, where a motif is shown too small to make or a cloth would be too dark.

With no dial turned, every stroke swells alike. Otherwise none is widened at a gap's expense,
unless it would be too fine to wax.
"""

from dataclasses import replace
from functools import lru_cache
from math import ceil, floor, log
from weakref import WeakKeyDictionary

import numpy as np

from patterns.compose.density import density_rules
from patterns.compose.plan import Plan
from patterns.compose.wobble import LONGEST_EDGE
from patterns.genes import Style, Tone
from patterns.geometry.clipping import Area, FillRule, area_of, shape_of
from patterns.geometry.gauge import gauged_line
from patterns.geometry.shape import Shape
from patterns.geometry.widths import fine_line, grown, spaced
from patterns.layouts import GAP_PER_LINE
from patterns.motif import Motif
from patterns.system.cache import Megabytes, cached_by_bytes

FINEST, FINEST_WHEN_GREAT = 1.6, 0.78
"""The fine lines of any built-in motif, and of any great form, before they are scaled."""
_STEP = 0.05
"""The step to which swellings are rounded up, so that designs share their shapes."""
_MOST_LINES = 1.26
"""Nearly all of a motif's lines are this much wider than its finest."""
_NARROW_GAPS = {FINEST: 1.45, FINEST_WHEN_GREAT: 0.36}
"""The narrow gaps of the motifs that have each of those lines."""
_OF_THE_MEAN = 0.67
"""Nearly all of its lines are at least this share of their mean width."""
_LINE_MARGIN, _GAP_MARGIN = 1.18, 1.27
"""Lines and gaps are made this much wider than their limits, which leaves room for the wobble."""
_SURE = 1.02
"""Another gauge may read a line this much finer."""
_NEVER_FINER = {FINEST: 1, FINEST_WHEN_GREAT: 0.6}
"""No form has finer lines, even as the side flower of a posy. A large one need not be gauged."""
_AMPLE = 1.9
_SPACED_BEYOND = 1.7
"""A built-in form that is spaced for `_AMPLE` times its limit meets any limit up to this."""
_FINEST_WASH = 1.15
"""Any built-in wash can be made at a scale at which lines this fine can."""
_WASH_MARGINS = 1.55, 1.85
"""Those of its lines and gaps, which are wide since its cuts taper."""
_RESPACINGS = (1.25, 1.15), (1.15, 0.8), (1.15, 0.4)
"""The lines and gaps that are tried in turn, as shares of their limits."""
_REWEIGHTINGS = 1, 1.15, 1.4, 1.8
_SQUEEZED = 0.95
_INTO_RAIL = 0.5
_SCALE_STEP = 1.08
"""Sizes this near to each other share their spaced shapes."""
_MOST = 0.5
"""The most that a stroke gains on each side. Any more would close the gaps in a figure."""
_SWELLING = 0.8
"""The share of all outlines that swells. Rails and stems keep their width."""

_LEAST_WHITE = {Tone.DARK: 0.23, Tone.TWO_DIP: 0.23, Tone.COUNTERCHANGE: 0.315}
_WHITER_ON_A_PANEL = 0.36
"""The least share of a white panel that is white where it would otherwise have been dark."""


def swelling(scale: float, finest: float, plan: Plan, bolder: float) -> float:
    """Returns what a motif shown at `scale` gains on each side of its strokes, in its own units."""
    wanted = max(bolder / scale, (plan.finest_line / scale - finest) / 2)
    return _STEP * max(0, ceil(wanted / _STEP - 0.1))


def waxable(
    shape: Shape, scale: float, plan: Plan, bolder: float, finest: float = FINEST, own: bool = False
) -> Shape:
    """Returns a figure's wax as bold as it must be at `scale`. `finest` is its line as drawn."""
    least = _SURE * plan.least_line / scale
    if plan.finest_gap and _is_cramped(shape, scale, finest, plan):
        bold = _spaced(shape, *_weights(scale, plan, bolder))
        if not own and plan.finest_line > _AMPLE * plan.least_line and least < _SPACED_BEYOND:
            return bold
    else:
        by = _even_swelling(scale, finest, plan, bolder)
        bold = swollen(shape, by) if by else shape
    # Those rules go by what motifs are usually like, so their result is measured.
    if least > _NEVER_FINER[finest] and _gauged(bold) < least:
        return _held_to(shape, _STEP * ceil(least / _STEP))
    return bold


def waxable_wash(wash: Shape, line: Shape, scale: float, plan: Plan) -> Shape:
    """Returns the wash under a line, with its strokes and cuts wide enough at `scale`."""
    if _FINEST_WASH * scale >= plan.least_line:
        return wash
    least = plan.least_line / _SCALE_STEP ** floor(log(scale, _SCALE_STEP))
    stroke, gap = (margin * least for margin in _WASH_MARGINS)
    wide = _spaced(wash, round(stroke, 1), round(GAP_PER_LINE * gap, 1), 0)
    # A wash that grew past the line round it would show as a fringe.
    return _no_larger(wide, wash) if line.size >= wash.size else wide


@lru_cache(maxsize=32)
def _no_larger(shape: Shape, than: Shape) -> Shape:
    outer = than.with_rings(than.ring_areas * than.ring_areas.sum() > 0)
    inside = Area([ring.astype(float) for ring in outer.rings], FillRule.NonZero)
    return shape_of(area_of(shape) ^ inside)


def _gauged(shape: Shape) -> float:
    return _gauges.get(shape) or _gauges.setdefault(shape, gauged_line(shape))


_gauges: WeakKeyDictionary[Shape, float] = WeakKeyDictionary()


@lru_cache(maxsize=32)
def _held_to(shape: Shape, line: float) -> Shape:
    """Returns the gentlest redrawing of a shape whose lines measure at least `line`."""
    from patterns.geometry.weighting import weighted  # Slow to import, and seldom needed.

    for wider, share_of_gap in _RESPACINGS:
        bold = spaced(shape, wider * line, share_of_gap * GAP_PER_LINE * line)
        if gauged_line(bold) >= line:
            return bold
    # Edges that move any further cross, and leave slivers. Through pixels, they merge instead.
    for wider in _REWEIGHTINGS:
        bold = weighted(shape, wider * line)
        if gauged_line(bold) >= line:
            break
    return bold


def waxable_cell(motif: Motif, scale: float, plan: Plan, bolder: float, height: float) -> Motif:
    """Returns a frieze as bold as it must be at `scale`."""
    # Measuring is slow, so it comes last.
    if plan.finest_gap and (
        _is_cramped(motif.shape, scale, FINEST, plan)
        or _fine_line_of(motif) * scale < plan.finest_line
    ):
        return _spaced_cell(motif, *_weights(scale, plan, bolder), height)
    by = _even_swelling(scale, FINEST, plan, bolder)
    return _swollen_cell(motif, by, height) if by else motif


def _even_swelling(scale: float, finest: float, plan: Plan, bolder: float) -> float:
    """Returns what every stroke gains alike: on a dialled cloth, only what the gaps can spare."""
    if not plan.finest_gap:
        return swelling(scale, finest, plan, bolder)
    spare = (_NARROW_GAPS[finest] - plan.finest_gap / scale) / 2
    return _STEP * max(0, floor(min(bolder / scale, spare) / _STEP))


def _is_cramped(shape: Shape, scale: float, finest: float, plan: Plan) -> bool:
    """Whether a motif's lines or gaps are likely to be too fine at `scale`."""
    return (
        _NARROW_GAPS[finest] * scale < plan.finest_gap
        or _MOST_LINES * finest * scale < plan.finest_line
        # A shape that is all line, as a washed one is, shows it in its mean width.
        or _OF_THE_MEAN * 2 * shape.area / shape.outline_length * scale < plan.finest_line
    )


def _weights(scale: float, plan: Plan, bolder: float) -> tuple[float, float, float]:
    """Returns a motif's least line, least gap and growth, in its own units."""
    shown = _SCALE_STEP ** floor(log(scale, _SCALE_STEP))
    line, gap = _LINE_MARGIN * plan.finest_line, _GAP_MARGIN * plan.finest_gap
    return round(line / shown, 1), round(gap / shown, 1), round(bolder / shown, 1)


_spaced = cached_by_bytes(Megabytes.SPACED_SHAPES, lambda shape: shape.nbytes)(spaced)


@lru_cache(maxsize=128)
def _spaced_cell(motif: Motif, line: float, gap: float, growth: float, height: float) -> Motif:
    cell = spaced(motif.shape.subdivided(LONGEST_EDGE), line, gap, growth, motif.pitch)
    corner = motif.corner and spaced(motif.corner, line, gap, growth)
    # A band has too little room to spare for every gap to survive, and its lines come first.
    lacking = line / _LINE_MARGIN - fine_line(cell, line, motif.pitch)
    if lacking > 0.09 * line:
        cell = grown(cell, lacking / 2, motif.pitch)
    # One that outgrew its band would be refitted to it, as an own drawing is.
    inside = cell.vertices.real + 1j * cell.vertices.imag.clip(-_INTO_RAIL, height + _INTO_RAIL)
    wash = motif.wash and _still_under(motif.wash, motif.shape, cell)
    return replace(motif, shape=cell.with_vertices(inside), corner=corner, wash=wash)


def _still_under(wash: Shape, drawn: Shape, kept: Shape) -> Shape:
    """Returns a wash without the pieces that lay under strokes which have been left out."""
    if len(kept.lengths) == len(drawn.lengths):
        return wash
    was_under, is_under = (
        np.logical_or.reduceat(line.holds(wash.vertices), wash.ring_starts)
        for line in (drawn, kept)
    )
    is_hole = wash.ring_areas * wash.ring_areas.sum() < 0
    return wash.with_rings(is_hole | is_under | ~was_under)


@lru_cache(maxsize=256)
def _fine_line_of(motif: Motif) -> float:
    """Returns how fine a frieze's lines are, where a hand has squeezed its cells."""
    return _SQUEEZED * fine_line(motif.shape, 2 * FINEST, motif.pitch)


def white_lacking(wax: float, plan: Plan, style: Style) -> float:
    """Returns the area by which this much wax falls short of the tone's least, in plan units."""
    least = _LEAST_WHITE[style.tone] - density_rules(style.density).less_white
    if style.tone is Tone.COUNTERCHANGE:
        wax += _WHITER_ON_A_PANEL * plan.panel_area
    return least * plan.area - wax


def bolder_by(area: float, outline: float) -> float:
    """Returns what each side of every stroke must gain, to add this area along this outline."""
    return min(_MOST, _STEP * ceil(area / (_SWELLING * outline) / _STEP))


@cached_by_bytes(Megabytes.BOLDER_SHAPES, lambda shape: shape.nbytes)
def swollen(shape: Shape, by: float) -> Shape:
    """Returns the shape with every edge moved out by `by`, or in if that is negative."""
    return shape.with_vertices(shape.vertices + by * shape.outward)


@lru_cache(maxsize=128)
def _swollen_cell(motif: Motif, by: float, height: float) -> Motif:
    """Returns a frieze with wider strokes. Its cut ends stay put, so that cells still meet."""
    before, after = motif.shape.vertices, swollen(motif.shape, by).vertices
    after = after.real.clip(0, motif.pitch) + 1j * after.imag.clip(0, height)
    cut = np.abs(before.real - motif.pitch / 2) > motif.pitch / 2 - 0.02
    cell = motif.shape.with_vertices(np.where(cut, before, after))
    return replace(motif, shape=cell, corner=motif.corner and swollen(motif.corner, by))
