"""The tone of an all-over print, which has no large shape to show it by.

A second dip makes some of the figures pale, or the lanes that they are in. On a cloth that is dark
and white, those on the plan's small panels or in its bank of cloud are drawn in dye.
"""

from dataclasses import replace
from functools import lru_cache
from itertools import compress

import numpy as np

from patterns.compose.all_over.clouds import CloudBank
from patterns.compose.all_over.spacing import Torus
from patterns.compose.all_over.spread import SOWN_SIZE, AllOverPlan, Shade
from patterns.compose.boldness import FINEST, swelling, swollen
from patterns.compose.fitting import suited
from patterns.compose.manners import wash_under
from patterns.genes import Tone
from patterns.geometry.placed import Drawing, Ink, Layer, Placement, Transform, extents
from patterns.geometry.shape import Shape
from patterns.library import PLAIN, is_built_in
from patterns.modules import MODULE_NAMED, MODULES, Role
from patterns.motif import Motif

_GROUND = MODULE_NAMED["ground"]
_FIGURES = {module.name for module in MODULES if module.envelope}
_PUFF = Shape.disc(60)


def dyed(plain: Drawing, plan: AllOverPlan, ground: Motif, tone: Tone) -> Drawing:
    """Returns a print in a tone, given its motifs alone in wax on a dark cloth."""
    layers = [_inked(layer, plan, tone) for layer in plain.layers]
    index = [layer.module for layer in layers].index(_GROUND.name)
    under, added = _ground_layer(plan, ground, tone), layers[index].placements
    if tone is Tone.TWO_DIP and plan.dips_panels:
        added = (*_backings(plain, plan), *added)
    layers[index] = Layer(_GROUND.name, under.placements + added) if added else under
    own = plain.own if is_built_in(ground.key) else plain.own | {_GROUND.name}
    return replace(plain, layers=tuple(layers), white=tone is Tone.WHITE, own=own)


def _backings(plain: Drawing, plan: AllOverPlan) -> list[Placement]:
    """Returns the dye under the figures in pale lanes, where their wax alone would be faint."""
    outlines = [
        outline
        for module, region in zip(MODULES, plain.regions, strict=True)
        if module.role is Role.FIGURE
        for outline in region
    ]
    on_pale = plan.on_panel(np.array([each.middle for each in outlines], complex) / plan.zoom)
    return [Placement(each, Transform(), Ink.DARK) for each in compress(outlines, on_pale)]


@lru_cache(maxsize=32)
def _ground_layer(plan: AllOverPlan, ground: Motif, tone: Tone) -> Layer:
    line = Ink.DARK if tone is Tone.WHITE else Ink.WAX
    placements = [each._replace(ink=line) if each.ink is Ink.WAX else each for each in plan.marks]
    if plan.sown and ground is not PLAIN:
        seed = _sown(ground, plan)
        placements += [Placement(seed, place, Ink.PALE) for place in plan.sown]
    if tone is Tone.COUNTERCHANGE or (tone is Tone.TWO_DIP and plan.dips_panels):
        ink = Ink.PANEL if tone is Tone.COUNTERCHANGE else Ink.PALE
        placements += [Placement(panel, Transform(), ink) for panel in plan.panels]
    if tone is Tone.COUNTERCHANGE and plan.bank:
        placements = _banked(placements, plan.bank)
    return Layer(_GROUND.name, plan.zoomed(_wrapped(placements, plan)))


def _banked(marks: list[Placement], bank: CloudBank) -> list[Placement]:
    """Returns a bank of cloud, and the marks but for those that would fray its edge."""
    middles = np.array([each.transform.origin for each in marks], complex)
    frays = bank.crosses(middles, np.array([each.shape.size / 2 for each in marks]))
    puffs = (
        Placement(_PUFF, Transform.to(centre, scale=2 * radius / _PUFF.size), Ink.PANEL)
        for centre, radius in zip(*(each.tolist() for each in bank.puffs), strict=True)
    )
    return [*compress(marks, ~frays), *puffs, *bank.engraving]


def _wrapped(placements: list[Placement], plan: AllOverPlan) -> list[Placement]:
    """Returns what `Plan.wrapped` does, and is quick for thousands of marks."""
    lowest, highest = extents(placements)
    half, found = np.array([plan.width, plan.height]) / 2, []
    for shift in plan.neighbours:
        step, move = np.array([shift.real, shift.imag]), Transform.to(shift)
        shows = ((lowest + step < half) & (highest + step > -half)).all(axis=1)
        shown = [placements[index] for index in np.flatnonzero(shows).tolist()]
        found += [Placement(shape, place.then(move), ink) for shape, place, ink in shown]
    return found


def _sown(motif: Motif, plan: AllOverPlan) -> Shape:
    """Returns the piece of a ground that is nearest to the size of a gap, about the origin."""
    ground = suited(motif, _GROUND).ground
    assert ground
    shapes = [sprig.inked[0][1] for sprig in (*ground.growing, *ground.scattered)]
    shape = min(shapes, key=lambda each: abs(np.log(each.size / SOWN_SIZE)))
    scale = min(1.5, SOWN_SIZE / shape.size)
    shape = swollen(shape, swelling(scale, FINEST, plan, 0.25))
    return shape.with_vertices((shape.vertices - shape.middle) * scale)


@lru_cache(maxsize=128)
def _inked(layer: Layer, plan: AllOverPlan, tone: Tone) -> Layer:
    line = Ink.DARK if tone is Tone.WHITE else Ink.WAX
    inks = np.full(len(layer.placements), line)
    if layer.module in plan.pale_bands:
        inks[:] = Ink.PALE
    elif layer.placements and plan.sites and layer.module in _FIGURES:
        middles = np.mean(extents(layer.placements), axis=0) @ np.array([1, 1j]) / plan.zoom
        sites, shades = map(np.array, zip(*plan.sites, strict=True))
        is_pale = shades >= (Shade.SECOND_DIP if tone is Tone.TWO_DIP else Shade.PALE)
        if is_pale.any():
            steps = (middles[:, None] - sites).astype(np.complex64)
            apart = np.abs(Torus(plan.width, plan.height).wrapped(steps))
            inks[is_pale[apart.argmin(axis=1)]] = Ink.PALE
        if tone is Tone.COUNTERCHANGE:
            inks[plan.bank.holds(middles) if plan.bank else plan.on_panel(middles)] = Ink.DARK
    placements = (
        each._replace(ink=Ink(ink) if each.ink is Ink.WAX else wash_under(Ink(ink)))
        for each, ink in zip(layer.placements, inks.tolist(), strict=True)
        if each.ink is Ink.WAX or ink != Ink.PALE  # A wash would fill a pale figure in.
    )
    return Layer(layer.module, tuple(placements))
