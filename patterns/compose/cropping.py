"""The close scale: chooses a window on a cloth, and enlarges what it shows to the cloth's size.

The window follows from the plan alone, so it stays where it is when a motif or the tone changes.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import compress, groupby, product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from patterns.compose.cast import WITHOUT_ANIMALS
from patterns.compose.draft import LONG, Brief
from patterns.compose.parts import PlacedFigure, part_of
from patterns.compose.plan import FitArea, Plan, Slot
from patterns.genes import Cast, Composition, Density, Scale
from patterns.geometry.placed import Drawing, Layer, Placement, Transform, Window, extents
from patterns.geometry.shape import Complexes, Numbers, Shape
from patterns.layouts import Detail, Layout
from patterns.library import built_in_key, built_in_motif
from patterns.modules import CREATURES, FLOWER

ROW_ZOOM = 1.25
"""A long solo is drawn for its window, which is therefore always the same."""
_ROW = 1.9
"""The length over width from which a solo is still a row of figures in that window."""
_BLEED = 55
"""How much cloth there is past every edge of a window, in the enlarged cloth's units."""
_KEPT = 250
"""How far past the edge shapes are kept, for the widest bleed."""
_REDRAWN = 1.45
"""How much larger a ruled cloth or a repeat is drawn."""
_FREE = Composition.TREE, Composition.VINE
"""The full compositions that bear cutting."""
_ZOOMS = np.arange(1.15, 1.91, 0.05)
_LEEWAY = 0.26
"""How far a window's zoom may be from its aim."""
_DOMINANT = 0.55
_MOST, _MOST_IF_FREE = 0.8, 0.95
"""The share of a creature that must show. With no symmetry, any cut looks like an accident."""
_CLEAR_OF_HEADS, _CLEAR_IF_FREE = 14, 30
_HEAD = 0.22
"""The share of a bird's or a fish's outline that counts as its head."""


class _Aim(NamedTuple):
    """The window that suits a composition, if it cuts no head."""

    zoom: float
    middle: complex = 0
    """As a share of how far a window can slide."""
    on_axis: bool = True
    """Whether only its zoom may vary. A symmetrical cloth cut unevenly looks miscut."""


_AIMS = {
    Composition.TREE: _Aim(1.5, 1j),
    Composition.VINE: _Aim(1.6, on_axis=False),
}
_SOLO_AIMS = {
    Composition.TREE: _Aim(1.6, 0.8j),
    Composition.MEDALLION: _Aim(1.45),
    Composition.DRUM: _Aim(1.2),
    Composition.PAIR: _Aim(1.15),
    Composition.PATCHWORK: _Aim(1.15),
    Composition.BANNER: _Aim(1.15),
    Composition.EMBLEM: _Aim(1.2, on_axis=False),
    Composition.VINE: _Aim(1.55, 0.5 + 0.4j, on_axis=False),
}
_CENTRED = _Aim(1.6)


class _Figure(NamedTuple):
    outline: Complexes
    head: Complexes
    area: float
    slot: tuple[str, int]
    """Its module, and the index of its slot there."""


def redrawn_by(brief: Brief) -> float:
    """Returns how much larger a close cloth is drawn, if it is not cropped. Any other has 1."""
    return _REDRAWN if brief.scale is Scale.CLOSE and not is_cropped(brief) else 1


def is_cropped(brief: Brief) -> bool:
    """Whether a window is cut from the cloth. What is ruled would look miscut."""
    layout = brief.layout
    is_free = brief.composition in _FREE or brief.density is Density.SOLO or _is_heart(layout)
    return brief.scale is Scale.CLOSE and is_free and not (layout.wraps_x or brief.stitched)


def is_drawn_for_its_window(brief: Brief) -> bool:
    """Whether a close cloth is a long solo's row, whose window is always the same."""
    layout = brief.layout
    if not is_cropped(brief) or _is_heart(layout) or brief.density is not Density.SOLO:
        return False
    is_plant = brief.composition in (Composition.TREE, Composition.VINE)
    return not is_plant and max(layout.aspect, 1 / layout.aspect) > _ROW


def _is_heart(layout: Layout) -> bool:
    """Whether it is a coaster or a fan, which shows only the heart of a composition."""
    return layout.detail is Detail.TINY or (layout.round and layout.detail is Detail.SMALL)


@lru_cache(maxsize=32)
def window_on(plan: Plan, brief: Brief) -> Window:
    """Returns the window nearest to the composition's aim that keeps heads, and is balanced."""
    if is_drawn_for_its_window(brief):
        return Window(0j, ROW_ZOOM)
    aim = _aim_for(brief)
    half = complex(*brief.layout.size) / 2
    middles, zooms, misses = map(np.array, zip(*_candidates(aim, half, plan.round), strict=True))
    merits, leaning = -misses, np.zeros(len(zooms), complex)
    figures = _figures(plan, brief.cast)
    for figure in figures:
        places, has_head = _seen(figure, middles, zooms, brief)
        share = np.isfinite(places).mean(axis=1)
        weight = figure.area * zooms**2 / (4 * half.real * half.imag)
        merits += weight * np.where(has_head, 0.6 * share**2, -5 * share)
        if figure.area > _DOMINANT * sum(each.area for each in figures):
            merits += has_head  # It is what the cloth is about, so no window may look away.
        leaning += weight * np.nansum(places, axis=1) / len(figure.outline)
    best = np.argmax(merits - 0.8 * np.abs(leaning.real))
    return Window(complex(middles[best]), float(zooms[best]))


def _seen(
    figure: _Figure, middles: Complexes, zooms: Numbers, brief: Brief
) -> tuple[Complexes, NDArray[np.bool_]]:
    """Returns where a figure's outline is in each window, and which show its head and most of it.

    The places are (windows, points), as shares of half the window, and NaN outside it.
    """
    layout = brief.layout
    half = complex(*layout.size) / 2

    def shown(points: Complexes, margin: float = 0) -> Complexes:
        steps = (points - middles[:, None]) * zooms[:, None]
        across, up = steps.real / (half.real - margin), steps.imag / (half.imag - margin)
        reach = np.hypot(across, up) if layout.round else np.maximum(abs(across), abs(up))
        return np.where(reach < 1, across + 1j * up, np.nan)

    places = shown(figure.outline)
    is_long = max(layout.aspect, 1 / layout.aspect) > LONG
    is_free = brief.composition is Composition.VINE and not is_long
    most, clear = (_MOST_IF_FREE, _CLEAR_IF_FREE) if is_free else (_MOST, _CLEAR_OF_HEADS)
    has_head = np.isfinite(shown(figure.head, clear)).all(axis=1)
    return places, has_head & (np.isfinite(places).mean(axis=1) > most)


@lru_cache(maxsize=32)
def trimmed(plan: Plan, brief: Brief) -> Plan:
    """Returns the plan without the creatures that its window beheads, or filler far outside it.

    Slots keep their indices, so that a figure has the same id in both plans.
    """
    window = window_on(plan, brief)
    middles, zooms = np.array([window.middle]), np.array([window.zoom])
    figures = _figures(plan, brief.cast)
    whole = {each.slot for each in figures if _seen(each, middles, zooms, brief)[1][0]}
    is_about_them = brief.density is Density.SOLO
    is_kept = is_about_them or brief.cast in WITHOUT_ANIMALS or _is_heart(brief.layout)
    cut = set() if is_kept else {each.slot for each in figures} - whole
    slots = {
        name: tuple(
            replace(slot, places=()) if (name, index) in cut else slot
            for index, slot in enumerate(each)
        )
        for name, each in plan.slots.items()
    }
    reach = (complex(*brief.layout.size) / 2 + _BLEED * (1 + 1j)) / window.zoom
    corners = (window.middle + np.array([reach, -reach])) / plan.zoom
    corners = np.concatenate([move.apply(corners) for move in plan.symmetries])
    field = plan.field
    if plan.round:
        return replace(plan, slots=slots)
    x, y = field.vertices.real, field.vertices.imag
    x, y = (each.clip(to.min(), to.max()) for each, to in ((x, corners.real), (y, corners.imag)))
    return replace(plan, slots=slots, field=field.with_vertices(x + 1j * y))


def _aim_for(brief: Brief) -> _Aim:
    layout = brief.layout
    if layout.detail is Detail.TINY:
        return _Aim(1.3)
    if _is_heart(layout):
        return _Aim(1.15)  # A fan's few figures are large already.
    aims = _SOLO_AIMS if brief.density is Density.SOLO else _AIMS
    aim = aims.get(brief.composition, _CENTRED)
    if layout.round and brief.composition is Composition.PAIR:
        return _Aim(1)  # One of the two, off to a side, would leave a dead wedge.
    if aim is _AIMS[Composition.TREE] and (layout.round or layout.aspect > LONG):
        return aim._replace(zoom=1.3)  # Any lower or closer, it would cut the sun in two.
    if layout.round and aim is _SOLO_AIMS[Composition.TREE]:
        return _Aim(1.2)  # Any closer, its moon would leave slivers at the rim.
    if layout.round:
        return aim._replace(zoom=min(aim.zoom, 1.5), middle=0 if aim.on_axis else aim.middle / 2)
    is_long = max(layout.aspect, 1 / layout.aspect) > LONG
    return aim._replace(zoom=min(aim.zoom, 1.45), middle=0) if is_long else aim


def _candidates(aim: _Aim, half: complex, round: bool) -> Iterator[tuple[complex, float, float]]:
    """Yields each window's middle and zoom, and how far it is from the aim."""
    shares = np.linspace(-1, 1, 9).tolist()
    zooms = _ZOOMS[np.abs(_ZOOMS - aim.zoom) < _LEEWAY].tolist()
    xs, ys = ([0], [aim.middle.imag]) if aim.on_axis else (shares, shares)
    for zoom, x, y in product(zooms, xs, ys):
        slide = half * (1 - 1 / zoom) - _BLEED / zoom * (1 + 1j)
        slide = complex(max(slide.real, 0), max(slide.imag, 0))
        if not round or abs(complex(x, y)) <= 1:
            miss = 0.14 * abs(complex(x, y) - aim.middle) + 0.4 * abs(zoom - aim.zoom)
            yield complex(x * slide.real, y * slide.imag), zoom, miss


@lru_cache(maxsize=4)
def _figures(plan: Plan, cast: Cast) -> list[_Figure]:
    """Returns the figures that the plan would have with each module's first motif."""
    figures = []
    # Only outlines are wanted, and weighting their lines would be slow.
    sketch = replace(plan, finest_line=0, finest_gap=0, least_line=0)
    for module in (*CREATURES, FLOWER):
        slots = plan.slots.get(module.name, ())
        # Only a flower that stands alone counts: a plant may well run off the edge.
        counted = [module is not FLOWER or _is_lone(slot) for slot in slots]
        if not any(counted):
            continue
        faces_right = module.name in ("bird", "fish") and cast not in WITHOUT_ANIMALS
        part = part_of(built_in_motif(built_in_key(module, 0)), module, sketch, 0)
        for id, forms in groupby(part.figures, key=lambda each: each.id):
            if counted[id.slot]:
                figures.append(_figure(list(forms), plan.zoom, faces_right))
    return figures


def _figure(forms: Sequence[PlacedFigure], zoom: float, faces_right: bool) -> _Figure:
    silhouette = Shape.joined([each.form.silhouette for each in forms])
    points = silhouette.vertices[:: len(silhouette.points) // 32 + 1]
    if faces_right:
        head = points[points.real >= np.quantile(points.real, 1 - _HEAD)]
    else:
        head = np.array([complex(silhouette.middle.real, silhouette.bounds[3])])
    place = forms[0].place.then(Transform.to(scale=zoom))
    area = silhouette.area * place.scale**2
    return _Figure(place.apply(points), place.apply(head), area, forms[0].id[:2])


def _is_lone(slot: Slot) -> bool:
    return isinstance(slot, FitArea) and len(slot.places) == 1


def cropped(whole: Drawing, window: Window) -> Drawing:
    """Returns what a window shows of a drawing, at the drawing's own size."""
    size = whole.width, whole.height
    return replace(
        whole,
        layers=tuple(_cropped_layer(layer, window, *size) for layer in whole.layers),
        regions=tuple(
            tuple(Placement(outline, window.onto_cloth).on_cloth for outline in region)
            for region in whole.regions
        ),
        stripes=(),
        overhangs=True,
        window=window,
    )


@lru_cache(maxsize=128)
def _cropped_layer(layer: Layer, window: Window, width: float, height: float) -> Layer:
    move = window.onto_cloth
    moved = [each._replace(transform=each.transform.then(move)) for each in layer.placements]
    lowest, highest = extents(moved)
    reach = np.array([width, height]) / 2 + _KEPT
    near = ((lowest < reach) & (highest > -reach)).all(axis=1)
    return replace(layer, placements=tuple(compress(moved, near)))
