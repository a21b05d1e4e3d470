"""Tone: which ink each shape takes, so that screen, vector files and films all agree.

A panel is pale or white, and bands and suns stay dark on it. A figure on white is drawn in dye. One
on pale keeps its wax, with dye inside it and a thin line of dye round it.

A whole field of pale would wash out all that stood on it. So where the panel is the whole field,
the two-dip tone leaves it dark, and tints the plants, and the border or a valance inside it.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from patterns.compose.boldness import swollen
from patterns.compose.draft import BETWEEN
from patterns.compose.filler import field_of
from patterns.compose.manners import wash_under
from patterns.compose.margins import parted
from patterns.compose.parts import Part, PlacedFigure
from patterns.compose.plan import Plan
from patterns.genes import Tone
from patterns.geometry.curves import degrees, round_about
from patterns.geometry.placed import Ink, Layer, Placement, Transform
from patterns.geometry.shape import Shape
from patterns.modules import Role
from patterns.motif import SILHOUETTE_MARGIN, Form
from patterns.system.cache import Megabytes, cached_by_bytes

_KEYLINE = 3
"""The line of dye round a figure on pale. With any more, the figure would look stuck on."""
_BROAD_BORDER = 0.165
"""The least share of the cloth at which one border, in pale, can be told from another."""
_SCALLOP = Shape.polygon(round_about(0, 30, 0, 180))


class Inked(NamedTuple):
    layer: Layer
    backings: tuple[Placement, ...]
    """The dye that lies under it, and belongs to the ground's layer."""


def inked(part: Part, tone: Tone) -> Inked:
    """Returns a part's layer in a tone, and the dye under it. It is cached with the part."""
    tones = _inked.setdefault(part, {})
    return tones.get(tone) or tones.setdefault(tone, _ink(part, part.plan, tone))


_inked: WeakKeyDictionary[Part, dict[Tone, Inked]] = WeakKeyDictionary()


def _ink(part: Part, plan: Plan, tone: Tone) -> Inked:
    if is_tinted(plan, tone):
        return Inked(inked(part, Tone.DARK).layer, _tints(part, plan))
    banded = list(plan.wrapped(part.banded))
    if tone is Tone.WHITE:
        starts = [each.transform.at(complex(*each.shape.points[0])) for each in banded]
        inks = np.where(plan.on_anchor(np.array(starts, complex)), Ink.WAX, Ink.DARK)
        banded = [
            each._replace(ink=wash_under(Ink(ink)) if each.ink is Ink.WASH else Ink(ink))
            for each, ink in zip(banded, inks, strict=True)
        ]
    if plan.splits_ink and (across := across_a_panel(part, tone)):
        placements = (*plan.zoomed(banded), *across.layer.placements)
        return Inked(Layer(part.module.name, placements), across.backings)
    figures: list[Placement] = []
    backings: list[Placement] = []
    is_band = part.module.role is Role.FRIEZE
    for each in part.wrapped_figures:
        share = 0 if tone in (Tone.DARK, Tone.WHITE) else _share_on_panel(each, plan)
        in_dye = tone is Tone.WHITE or (tone is Tone.COUNTERCHANGE and share > 0.7)
        shape, ink = (each.form.on_white, Ink.DARK) if in_dye else (each.form.shape, Ink.WAX)
        figures.append(Placement(shape, each.place, ink))
        if each.form.wash:
            figures.append(Placement(each.form.wash, each.place, wash_under(figures[-1].ink)))
        if share > 0.7 and not in_dye and not is_band:
            backings.append(keyline(each))
        elif share > 0.2 and not in_dye:
            # A sun keeps its dark disc on a pale panel, and on the edge of a white one.
            backings.append(Placement(each.form.silhouette, each.place, Ink.DARK))
    return Inked(Layer(part.module.name, plan.zoomed([*banded, *figures])), plan.zoomed(backings))


def across_a_panel(part: Part, tone: Tone) -> Inked | None:
    """Returns figures that change ink at a panel's edge, or None if they cross no such edge."""
    plan, figures = part.plan, part.wrapped_figures
    if tone in (Tone.DARK, Tone.WHITE) or is_tinted(plan, tone):
        return None
    edges = (each.place.apply(each.form.silhouette.subdivided(8).vertices) for each in figures)
    shares = [float(plan.on_panel(edge).mean()) for edge in edges]
    if set(shares) in (set(), {0}, {1}):
        return None
    panels = [Placement(each, Transform.to(by)) for each in plan.panels for by in plan.neighbours]
    shapes: list[Placement] = []
    for (_id, form, place, _obstacle), share in zip(figures, shares, strict=True):
        inks = [(form.shape, Ink.WAX, form.on_white, Ink.DARK)]
        inks += [(form.wash, Ink.WASH, form.wash, Ink.PALE)] if form.wash else []
        for shape, on_dark, dyed, on_white in inks:
            whole = Placement(shape, place, on_dark)
            if share == 0 or tone is Tone.TWO_DIP:
                shapes.append(whole)
            elif share == 1:
                shapes.append(Placement(dyed, place, on_white))
            else:
                outside, inside = parted(whole, panels)
                if dyed is not shape:
                    _outside, inside = parted(whole._replace(shape=dyed), panels)
                shapes += [outside, inside._replace(ink=on_white)]
    backings = plan.zoomed(map(keyline, figures)) if tone is Tone.TWO_DIP else ()
    placed = plan.zoomed(each for each in shapes if each.shape.lengths)
    return Inked(Layer(part.module.name, placed), backings)


def is_tinted(plan: Plan, tone: Tone) -> bool:
    """Whether the two-dip tone tints the plants and the border, and leaves the field dark."""
    # A fan has too little to tint.
    enough = ("border" if plan.round else "flower") in plan.slots and plan.may_tint
    return tone is Tone.TWO_DIP and enough and not plan.splits_ink and is_all_panel(plan)


def _tints(part: Part, plan: Plan) -> tuple[Placement, ...]:
    """Returns what lies under a part on a tinted cloth: pale for flowers and border, else dye."""
    # A tile has no frame to show its tone, so its butterflies do.
    if part.module.name == "flower" or (part.module.name == "butterfly" and plan.wraps_x):
        return plan.zoomed(
            Placement(outline, each.place, Ink.PALE)
            for each in part.wrapped_figures
            for outline in _without_holes(each.form.shape)
        )
    if part.module.name == "border":
        share = sum(run.area for run in part.region) / (plan.area * plan.zoom**2)
        if share > _BROAD_BORDER or plan.round or plan.wraps_x:
            return tuple(Placement(run, Transform(), Ink.PALE) for run in part.region)
        return () if plan.frameless else plan.zoomed(_valance(plan.field))
    return () if plan.round or plan.wraps_x else plan.zoomed(map(keyline, part.wrapped_figures))


def _valance(field: Shape) -> Iterator[Placement]:
    """Yields pale scallops that hang from the frame of a straight-sided field."""
    for start, side in zip(field.vertices, field.edges, strict=True):
        count, along = round(abs(side) / _SCALLOP.size), side / abs(side)
        for step in range(count):
            middle = start + side * (step + 0.5) / count - 1j * along * BETWEEN
            scale = abs(side) / count / _SCALLOP.size
            yield Placement(_SCALLOP, Transform.to(middle, degrees(along), scale=scale), Ink.PALE)


def keyline(figure: PlacedFigure) -> Placement:
    """Returns the dye that lies under a figure on pale cloth, and shows as a thin line round it."""
    outline = _outlined(figure.form, round(_KEYLINE / figure.place.scale, 1))
    return Placement(outline, figure.place, Ink.DARK)


@cached_by_bytes(Megabytes.KEYLINES, lambda shape: shape.nbytes)
def _outlined(form: Form, width: float) -> Shape:
    """Returns a form's silhouette, drawn in to within `width` of its wax."""
    margin = np.abs(np.subtract(form.silhouette.bounds, form.shape.bounds)).max()
    return swollen(form.silhouette, min(0, width - min(margin, SILHOUETTE_MARGIN)))


@lru_cache(maxsize=32)
def is_all_panel(plan: Plan) -> bool:
    """Whether panels cover nearly all of the open field."""
    if plan.frameless and plan.panel_area < 0.6 * plan.area:
        return False  # A close cloth's field may be only the part that its window shows.
    on_panel = plan.on_panel(field_of(plan).loose_sites.points[::7])
    return bool(on_panel.sum() > 0.8 * len(on_panel))


def panels(plan: Plan, tone: Tone) -> tuple[Placement, ...]:
    """Returns the large shapes of a tone: its panels, and the dark bands or anchors on them."""
    if tone is Tone.DARK or is_tinted(plan, tone):
        return ()
    if tone is Tone.WHITE:
        outlines = [(anchor, Ink.DARK) for anchor in plan.anchors]
    else:
        ink = Ink.PALE if tone is Tone.TWO_DIP else Ink.PANEL
        outlines = [(panel, ink) for panel in plan.panels]
        outlines += [(band, Ink.DARK) for band in plan.bands]
    return plan.zoomed(plan.wrapped(Placement(each, Transform(), ink) for each, ink in outlines))


def _share_on_panel(figure: PlacedFigure, plan: Plan) -> float:
    """Returns the share of a figure's outline that lies on a panel."""
    # A solo's rays may stand round a moon, which their rail touches.
    edge = (figure.form.silhouette if plan.splits_ink else figure.form.shape).points
    probes = edge[:: len(edge) // 16 + 1] @ np.array([1, 1j])
    return float(plan.on_panel(figure.place.apply(probes)).mean())


@lru_cache(maxsize=128)
def _without_holes(wax: Shape) -> list[Shape]:
    """Returns a shape's outer rings, grouped so that none lies inside another and cancels it."""
    starts = np.cumsum([0, *wax.lengths[:-1]])
    areas = np.add.reduceat((wax.vertices.conj() * wax.edges).imag, starts)
    outer = np.flatnonzero(areas * areas[np.abs(areas).argmax()] > 0)
    low, high = (each.reduceat(wax.points, starts)[outer] for each in (np.minimum, np.maximum))
    depths = ((low[:, None] > low) & (high[:, None] < high)).all(axis=2).sum(axis=1)
    rings = wax.rings
    return [Shape.from_rings(rings[index] for index in outer[depths == n]) for n in set(depths)]
