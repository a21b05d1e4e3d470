"""Turns a design into a `Drawing`. Any thread may call these functions."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import cycle
from zlib import crc32

from patterns.compose import frieze
from patterns.compose.filler import Obstacle, fill, obstacle
from patterns.compose.fitting import is_drawn_for, suited
from patterns.compose.wobble import by_hand
from patterns.design import Design
from patterns.layouts import layout_named
from patterns.layouts.plan import Layout, Ring, Run, Spots
from patterns.layouts.swatch import swatch_layout
from patterns.modules import MODULES, Module
from patterns.motif import Ground, Motif
from patterns.placed import Drawing, Ink, Layer, Placement, Transform
from patterns.shape import Shape


@dataclass(frozen=True)
class _Part:
    """What one motif adds to a layout, whatever its neighbours are."""

    layer: Layer
    region: tuple[Shape, ...]
    margins: tuple[Placement, ...] = ()
    """Its silhouettes, which stay dark on a pale field."""
    obstacle: Obstacle | None = None


def compose(design: Design, layout: str = "square") -> Drawing:
    """Raises InputError if there is no such layout."""
    motifs = map(suited, design.motifs, MODULES)
    return _drawing(tuple(zip(MODULES, motifs, strict=True)), layout_named(layout))


@lru_cache(maxsize=256)
def swatch(motif: Motif, module: Module) -> Drawing:
    """One motif alone on a square of cloth, as it stands in `module`."""
    motif = suited(motif, module)
    return _drawing(((module, motif),), swatch_layout(motif, module))


@lru_cache(maxsize=48)
def _drawing(chosen: tuple[tuple[Module, Motif], ...], layout: Layout) -> Drawing:
    parts = {
        module.name: _part(motif, module, layout) for module, motif in chosen if not motif.ground
    }
    figures = list(parts.values())
    for module, motif in chosen:
        if motif.ground:
            parts[module.name] = _ground(motif.ground, module, layout, figures)
    return Drawing(
        tuple(parts[module.name].layer for module, _motif in chosen),
        layout.width,
        layout.height,
        layout.wraps_x,
        layout.wraps_y,
        tuple(parts[module.name].region if module.name in parts else () for module in MODULES),
    )


def _ground(ground: Ground, module: Module, layout: Layout, others: Sequence[_Part]) -> _Part:
    placements = fill(ground, layout, [part.obstacle for part in others if part.obstacle])
    if ground.pale_field:
        margins = [margin for part in others for margin in part.margins]
        placements = [Placement(layout.field, Transform(), Ink.PALE), *margins, *placements]
    return _Part(Layer(module.name, tuple(placements)), (layout.field,))


@lru_cache(maxsize=256)
def _part(motif: Motif, module: Module, layout: Layout) -> _Part:
    match stand := layout.stands[module.name]:
        case Spots(setting=Shape() as setting):
            return _in_setting(motif, module, layout, stand, setting)
        case Spots():
            return _in_field(motif, module, layout, stand.places)
        case Ring():
            return _in_ring(motif, module, layout, stand)
        case Run():
            return _in_run(motif, module, layout, stand)


def _in_setting(
    motif: Motif, module: Module, layout: Layout, spots: Spots, setting: Shape
) -> _Part:
    wax = [frieze.in_frame(shape) for shape in (motif.shape, spots.trim) if shape]
    layer = Layer(module.name, _at_each(wax, spots.places, layout))
    return _Part(layer, _outlines(setting, spots.places, layout))


def _in_field(motif: Motif, module: Module, layout: Layout, places: Sequence[Transform]) -> _Part:
    if not is_drawn_for(motif, module):
        # A person's own drawing may hold writing, which must not be mirrored.
        places = [Transform(a=-1).then(place) if place.flips else place for place in places]
    # Neighbours differ, and yet each variant is used more than once.
    seeds = [crc32(motif.key.encode()) + step for step in range(1 if len(places) < 4 else 2)]

    def in_turn(shape: Shape, ink: Ink) -> tuple[Placement, ...]:
        variants = cycle([by_hand(shape, seed) for seed in seeds])
        return layout.wrapped(Placement(next(variants), place, ink) for place in places)

    margins = in_turn(motif.silhouette, Ink.DARK)
    return _Part(
        Layer(module.name, in_turn(motif.shape, Ink.WAX)),
        tuple(margin.on_cloth for margin in margins),
        margins,
        obstacle(layout, motif.shape, motif.silhouette, [each.transform for each in margins]),
    )


def _in_ring(motif: Motif, module: Module, layout: Layout, ring: Ring) -> _Part:
    cells, rails = frieze.bent_band(motif, module.height, ring)
    wax = [frieze.in_frame(shape) for shape in (cells, rails, ring.trim) if shape]
    layer = Layer(module.name, _at_each(wax, ring.places, layout))
    region = _outlines(frieze.bent_region(ring), ring.places, layout)
    if not ring.in_field:
        return _Part(layer, region)
    silhouette = frieze.bent_silhouette(motif, module.height, ring)
    margins = _at_each([frieze.in_frame(silhouette)], ring.places, layout, Ink.DARK)
    places = [margin.transform for margin in margins]
    return _Part(layer, region, margins, obstacle(layout, cells, silhouette, places))


def _in_run(motif: Motif, module: Module, layout: Layout, run: Run) -> _Part:
    wax = _at_each(frieze.straight_band(motif, module.height, run), run.places, layout)
    if run.cornered:
        corner = Transform.to((run.inner + module.height / 2) * (1 + 1j))
        corners = [corner.then(place) for place in run.places]
        wax += _at_each([frieze.corner_piece(motif, module.height)], corners, layout)
    region = _outlines(frieze.straight_region(module.height, run), run.places, layout)
    return _Part(Layer(module.name, wax), region)


def _at_each(
    shapes: Sequence[Shape], places: Sequence[Transform], layout: Layout, ink: Ink = Ink.WAX
) -> tuple[Placement, ...]:
    return layout.wrapped(Placement(shape, place, ink) for shape in shapes for place in places)


def _outlines(shape: Shape, places: Sequence[Transform], layout: Layout) -> tuple[Shape, ...]:
    return tuple(placement.on_cloth for placement in _at_each([shape], places, layout))
