"""Makes the `Drawing` of an edited cloth: what stayed, and in front of it what was changed."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np

from patterns.compose.edited.clearing import Yielding, in_the_way, yielded
from patterns.compose.edited.inking import GROUND, Shapes, in_front, on_finished, under_its_rays
from patterns.compose.edited.making_room import arranged
from patterns.compose.edited.movable import Movable, Worked, is_disc_at
from patterns.compose.edited.poses import LETTERING, Posed
from patterns.compose.edited.regrowing import regrown
from patterns.compose.ground import underlay
from patterns.compose.margins import cut_back
from patterns.compose.parts import Part
from patterns.compose.ripples import ripples_round
from patterns.compose.tone import inked
from patterns.edits import Edits, Kind
from patterns.geometry.placed import Drawing, Ink, Layer, Placement, Transform, extents
from patterns.geometry.shape import Shape
from patterns.library import is_built_in
from patterns.modules import MODULES

_FRAME = "guard", "border", "edging", "block"
_NEAR_THE_EDGE, _ASKEW = 0.2, 0.03
_SLIVER = 32
"""A band that a cartouche would leave narrower than this is taken out beside it."""


def edited(cloth: Worked, edits: Edits) -> Drawing:
    """Return the drawing of a cloth with a person's edits."""
    figures = arranged(cloth, edits)
    stayed = {each.id for each in figures if not each.edit}
    left = [each for id, each in cloth.movables.items() if id not in stayed]
    came = [each for each in figures if each.edit]
    words = [each for each in came if each.movable.kind.stands_once]
    later = [each for each in words if cloth.takes_words_last or each.cartouche]
    came = [each for each in came if each not in later]

    hollow = [
        each.movable
        for each in figures
        if not each.edit and each.movable is not cloth.movables[each.id]
    ]
    parts = _parts_without(cloth, [*left, *(_taken_from(cloth, each) for each in hollow)])
    panels, behind = _what_stayed(cloth, parts, left, hollow)
    sprigs = regrown(cloth, came if cloth.takes_words_last else [*came, *later], left)
    shapes = _stacked(cloth, behind, came)
    shapes[GROUND] = [*panels, *shapes[GROUND], *sprigs]
    own = {
        each.movable.module
        for each in (*came, *later)
        if (added := each.addition) and not is_built_in(added.motif.key)
    }
    whole = replace(
        cloth.drawing,
        layers=_layers(shapes, cloth.drawing),
        regions=_regions(cloth, parts, came),
        own=cloth.drawing.own | own,
        overhangs=cloth.drawing.overhangs or _overhangs(cloth, came),
    )
    brittle = {each.shape for each in sprigs}
    return _with_words(cloth.finished(whole), cloth, later, brittle, figures)


def _taken_from(cloth: Worked, hollow: Movable) -> Movable:
    """Return what a sun gave up to hold a logo."""
    whole = cloth.movables[hollow.id]
    return replace(whole, parts=tuple(each for each in whole.parts if each not in hollow.parts))


def _parts_without(cloth: Worked, left: Sequence[Movable]) -> list[Part]:
    shares: dict[str, list[Part]] = defaultdict(list)
    for part in (part for each in left for part in each.parts):
        shares[part.module.name].append(part)
    return [_part_without(part, *shares[part.module.name]) for part in cloth.parts.values()]


@lru_cache(maxsize=64)
def _part_without(part: Part, *shares: Part) -> Part:
    if not shares:
        return part
    gone = {each for share in shares for each in (*share.banded, *share.band_outlines)}
    figures = {each for share in shares for each in share.figures}
    return replace(
        part,
        banded=tuple(each for each in part.banded if each not in gone),
        band_outlines=tuple(each for each in part.band_outlines if each not in gone),
        figures=tuple(each for each in part.figures if each not in figures),
    )


def _what_stayed(
    cloth: Worked, parts: Sequence[Part], left: Sequence[Movable], hollow: Sequence[Movable]
) -> tuple[list[Placement], Shapes]:
    """Return the panels, which no margin cuts, and all else that stayed but for the filler."""
    bare = underlay(cloth.ground, [], cloth.plan, cloth.style)
    panels = [each for each in bare if each.ink is not Ink.DARK]
    # The disc behind a logo stays whole too, or the ground would show round it like a halo.
    discs = [
        each
        for each in bare
        if each.ink is Ink.DARK and any(is_disc_at(each.shape, sun.frame.origin) for sun in hollow)
    ]
    suns = [each for each in left if each.disc]
    skipped = {
        *panels,
        *discs,
        *(each for each in bare if any(_is_disc_of(sun, each) for sun in suns)),
    }
    under = underlay(cloth.ground, parts, cloth.plan, cloth.style)
    shapes = {GROUND: [each for each in under if each not in skipped]}
    shapes[GROUND] += ripples_round(parts, cloth.plan)
    for part in parts:
        shapes[part.module.name] = list(inked(part, cloth.style.tone).layer.placements)
    return [*panels, *map(under_its_rays, discs)], shapes


def _is_disc_of(sun: Movable, dye: Placement) -> bool:
    assert sun.disc
    return is_disc_at(dye.shape, sun.frame.origin) and abs(dye.shape.size - sun.disc.size) < 1


def _stacked(cloth: Worked, behind: Shapes, came: Sequence[Posed]) -> Shapes:
    """Return every shape by layer, each cut back by the margins of the figures in front of it."""
    stacked: Shapes = defaultdict(list)
    stems = _stems(cloth)
    margins: list[Placement] = []
    off_stems: list[Placement] = []

    def take(shapes: Shapes) -> None:
        for name, placements in shapes.items():
            others = [x for x in placements if x.shape not in stems]
            stacked[name] += cut_back(others, margins, crowded=True)
            stacked[name] += cut_back([x for x in placements if x.shape in stems], off_stems)

    for figure in reversed(came):
        take(in_front(cloth, figure))
        if not figure.movable.is_stem:
            its = [
                Placement(shape, place.then(Transform.to(shift)))
                for shape, place, _ink in figure.margins
                for shift in cloth.plan.neighbours
            ]
            margins += cloth.plan.zoomed(its)
            # A flower or a leaf stays joined to its stem.
            off_stems += cloth.plan.zoomed(its) if figure.movable.kind is not Kind.PLANT else ()
    take(behind)
    return stacked


def _stems(cloth: Worked) -> set[Shape]:
    stems = (each for each in cloth.movables.values() if each.is_stem)
    return {each.form.shape for stem in stems for part in stem.parts for each in part.figures}


def _layers(shapes: Shapes, unedited: Drawing) -> tuple[Layer, ...]:
    """Return the layers. One that did not change is the same object, so it is not painted again."""
    layers = {layer.module: layer for layer in unedited.layers}
    for name, placements in shapes.items():
        if name not in layers or set(placements) != set(layers[name].placements):
            layers[name] = Layer(name, tuple(placements))
    return tuple(layers.values())


def _regions(
    cloth: Worked, parts: Iterable[Part], came: Iterable[Posed]
) -> tuple[tuple[Shape, ...], ...]:
    regions = {each.name: old for each, old in zip(MODULES, cloth.drawing.regions, strict=True)}
    regions |= {part.module.name: part.region for part in parts}
    for part in (part for figure in came if not figure.addition for part in figure.parts):
        regions[part.module.name] += part.region
    return tuple(regions.values())


def _overhangs(cloth: Worked, came: Iterable[Posed]) -> bool:
    """Return whether a figure reaches past an edge that does not wrap, and so into the bleed."""
    outlines = cloth.plan.zoomed(each for figure in came for each in figure.outlines)
    if not outlines or cloth.sheet.wraps_y:
        return False
    reach = np.abs(extents(outlines)).max(axis=(0, 1))
    return cloth.sheet.round or bool((2 * reach > cloth.sheet.size).any())


def _with_words(
    cut: Drawing,
    cloth: Worked,
    words: Sequence[Posed],
    brittle: set[Shape],
    figures: Sequence[Posed],
) -> Drawing:
    """Return a finished cloth with words and logos put on it once."""
    clearing = [each for each in words if cloth.takes_words_last and each.makes_room]
    leaving = [*in_the_way(cloth, clearing, figures)] if clearing else []
    for figure in words:
        shapes, margins = on_finished(cloth, figure, cut.white)
        layers = {}
        for layer in cut.layers:
            its = _with_slivers(margins, layer, cut) if figure.cartouche else margins
            layers[layer.module] = _cut_layer(layer, its, brittle, leaving)
        earlier = layers[LETTERING.name].placements if LETTERING.name in layers else ()
        layers[LETTERING.name] = Layer(LETTERING.name, (*earlier, *shapes))
        cut, leaving = replace(cut, layers=tuple(layers.values())), []
    return cut


def _with_slivers(plates: list[Placement], layer: Layer, cloth: Drawing) -> list[Placement]:
    """Return plates, drawn out towards the edge if they would leave a sliver of a frame's band."""
    if layer.module not in _FRAME or layer.beyond or not layer.placements or cloth.wraps_x:
        return plates
    plate = plates[0]
    at = plate.on_cloth.middle
    aside = complex(at.real / cloth.width, at.imag / cloth.height)
    way = np.sign(1j * at.imag if abs(aside.imag) > abs(aside.real) else at.real)
    if (
        not way
        or (cloth.round and abs((aside / way).imag) > _ASKEW)
        or abs(aside) < _NEAR_THE_EDGE
        or cut_back(layer.placements, plates) == [*layer.placements]
    ):
        return plates
    rim = max((each.on_cloth.vertices / way).real.max() for each in layer.placements)
    left = rim - (plate.on_cloth.vertices / way).real.max()
    if not 0 < left < _SLIVER:
        return plates
    flat = plate.on_cloth.vertices / way
    gap = Shape.box((at / way).real, flat.imag.min(), rim + 1, flat.imag.max())
    return [*plates, Placement(gap.with_vertices(gap.vertices * way), Transform())]


def _cut_layer(
    layer: Layer, margins: Sequence[Placement], brittle: set[Shape], leaving: Sequence[Yielding]
) -> Layer:
    def cut(placements: Sequence[Placement]) -> list[Placement]:
        return cut_back(yielded(placements, leaving), margins, brittle)

    placements, beyond = tuple(cut(layer.placements)), layer.beyond
    if beyond is None and placements == layer.placements:
        return layer
    if beyond is None:
        return Layer(layer.module, placements)
    return Layer(layer.module, placements, lambda *box: cut(beyond(*box)))
