"""Turns a design into a `Drawing`. Any thread may call these functions."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from functools import lru_cache, partial
from itertools import product

from patterns.compose.all_over.dyeing import dyed
from patterns.compose.all_over.spread import AllOverPlan
from patterns.compose.boldness import bolder_by, white_lacking
from patterns.compose.cast import recast, rooms_handed_over
from patterns.compose.cropping import is_cropped, trimmed, window_on
from patterns.compose.draft import Brief
from patterns.compose.edited.clear_place import settled
from patterns.compose.edited.drawing import edited
from patterns.compose.edited.framing import frame_bands, has_border, no_larger, slid
from patterns.compose.edited.movable import Worked
from patterns.compose.fitting import is_drawn_for, suited
from patterns.compose.ground import ground_layer
from patterns.compose.lawful import nearest_good
from patterns.compose.parts import Part, part_of
from patterns.compose.plan import Plan
from patterns.compose.swatch import swatch_plan
from patterns.compose.tone import inked
from patterns.compose.whiteness import BROAD_BANDS, is_too_blue
from patterns.design import Design
from patterns.genes import Composition, Density, Scale, Style, Tone, Wax
from patterns.geometry.placed import Drawing, Ink, Layer, Placement, Transform, bytes_held
from patterns.layouts import Layout, layout_named
from patterns.library import BREAKERS, DRAGON, FIERCE, PLAIN, REDRAWN, is_built_in, variant_of
from patterns.modules import MODULE_NAMED, MODULES, Module
from patterns.motif import Motif
from patterns.system.cache import Megabytes, cached_by_bytes

_GROUND = MODULE_NAMED["ground"]
_SHARE_OF_PARTS = 400_000


def compose(design: Design, layout: Layout | str = "square") -> Drawing:
    """Returns the drawing of a design on a layout. Raises InputError if there is no such layout."""
    layout = layout_named(layout)
    return composed(_shown(design, layout), layout)


def worked(design: Design, layout: Layout) -> Worked:
    """Returns the cloth that a design's edits to figures are made on."""
    bare = replace(design.edits, changes=(), additions=())
    return _worked_lately(_shown(replace(design, edits=bare), layout), layout)


def _shown(design: Design, layout: Layout) -> Design:
    shown = recast(nearest_good(design, layout), layout)
    # Edits were made on the design's own cloth, and mean nothing on a coordinate.
    return shown if layout.is_coordinate else design.with_genes_of(shown)


def motifs_drawn(design: Design, layout: Layout) -> tuple[Motif, ...]:
    """Returns the motif that each module draws if it has a place, for naming and picturing it."""
    motifs = recast(design, layout).motifs
    return tuple(variant_of(each, REDRAWN) for each in motifs) if design.style.dialled else motifs


@lru_cache(maxsize=512)
def swatch(motif: Motif, module: Module) -> Drawing:
    """Returns a drawing of one motif alone on a square of cloth, as it looks in `module`."""
    plan = swatch_plan(motif, module)
    return _drawing({module: motif}, plan, Style(), (plan.width, plan.height)).drawing


def plan_for(design: Design, layout: Layout) -> Plan:
    """Returns a design's plan, which it shares with those that differ only in motifs or tone."""
    return _plan(_brief_for(design, layout))


def _brief_for(design: Design, layout: Layout) -> Brief:
    chosen = dict(zip(MODULES, design.motifs, strict=True))
    plain = frozenset(module.name for module, motif in chosen.items() if motif is PLAIN)
    mirrors = "ground" in plain or is_drawn_for(chosen[_GROUND], _GROUND)
    drawn, line = (layout.cut.tile, layout.cut.finest_line) if layout.cut else (layout, 0)
    style = design.style
    if style.scale is Scale.SMALL and layout.wraps_y and not drawn.wraps_y:
        drawn = Layout("repeat")  # A runner's print has no hems, in which its rows could close up.
    brief = Brief(layout.shown(style.composition), drawn, style.density, plain, mirrors, line)
    brief = brief._replace(heirs=rooms_handed_over(recast(design, layout), brief.composition))
    if style.scale is Scale.SMALL or style.density is Density.SOLO:
        own = (module.name for module, motif in chosen.items() if not is_built_in(motif.key))
        brief = brief._replace(own=frozenset(own), heirs=frozenset())
    if style.density is Density.OPEN and ("butterfly", "fish") in brief.heirs:
        brief = brief._replace(fierce=chosen[MODULE_NAMED["fish"]].key == DRAGON)
    if brief.composition is Composition.MEDALLION and not drawn.wraps_y:
        brief = brief._replace(unbroken=chosen[MODULE_NAMED["border"]].key == BREAKERS)
    return brief._replace(
        frame=style.frame, cast=style.cast, scale=style.scale, dialled=style.dialled
    )


def _bytes_of(drawing: Drawing) -> int:
    """Estimates a drawing's memory: its ground, and a share of the layers that `part_of` keeps."""
    if drawing.layers[0].beyond:
        # Cut from a repeat, it has its own placements in every layer, and keeps the tile's too.
        return 2 * bytes_held([each for layer in drawing.layers for each in layer.placements])
    return bytes_held(drawing.layers[MODULES.index(_GROUND)].placements) + _SHARE_OF_PARTS


@cached_by_bytes(Megabytes.CLOTHS, _bytes_of)
def composed(design: Design, layout: Layout) -> Drawing:
    edits = design.edits
    if edits.changes or edits.additions or edits.sparse:
        bare = replace(design, edits=replace(edits, changes=(), additions=()))
        cloth = _worked_lately(bare, layout)
        return edited(cloth, settled(cloth, edits))
    cloth = _worked(design, layout)
    return cloth.finished(cloth.drawing)


def _worked(design: Design, layout: Layout) -> Worked:
    chosen = dict(zip(MODULES, design.motifs, strict=True))
    if design.style.dialled:
        chosen = {module: variant_of(motif, REDRAWN) for module, motif in chosen.items()}
    brief = _brief_for(design, layout)
    if brief.fierce:
        chosen = {module: variant_of(motif, FIERCE) for module, motif in chosen.items()}
    plan, edits = _plan(brief), design.edits
    framed = field = None
    if edits.border != 1 and has_border(plan, design.style):
        framed, field = plan if edits.border < 1 else None, plan.field
        plan = _plan(brief._replace(widths=frozenset(product(frame_bands(plan), [edits.border]))))
    if isinstance(plan, AllOverPlan):
        dark = design.style._replace(tone=Tone.DARK)
        tile = _drawing(chosen | {_GROUND: PLAIN}, plan, dark, brief.layout.size)
        dye = partial(dyed, plan=plan, ground=chosen[_GROUND], tone=design.style.tone)
        return replace(tile, layout=layout, dye=dye)
    window = slid(window_on(plan, brief), edits.crop, layout) if is_cropped(brief) else None
    if window and window == window_on(plan, brief):
        plan = trimmed(plan, brief)  # A window that a person has slid may show any of it.
    if _may_have_holes(brief, plan):
        from patterns.compose.holes import without_holes  # As late as `drafted`.

        parts = _placed_parts(chosen, plan, 0, design.style.wax, framed)
        plan = without_holes(plan, parts.values(), brief)
    whole = _drawing(chosen, plan, design.style, brief.layout.size, framed)
    return replace(whole, layout=layout, window=window, composed_field=field, sparse=edits.sparse)


def _may_have_holes(brief: Brief, plan: Plan) -> bool:
    """Whether a cloth is meant to be full, and yet has no filler. Flowers must be on it already."""
    is_whole = brief.scale is Scale.WHOLE and not brief.plain
    return brief.rules.widest_hole > 0 and is_whole and "flower" in plan.slots


_worked_lately = lru_cache(maxsize=8)(_worked)


@lru_cache(maxsize=32)
def _plan(brief: Brief) -> Plan:
    # Imported only now: the window is shown before any cloth is composed.
    from patterns.compose.drafting import drafted

    return drafted(brief)


def _bolder(parts: Collection[Part], ground: Layer, plan: Plan, style: Style) -> float:
    """Returns what each side of a stroke must gain for the cloth to be white enough. Mostly 0."""
    if style.tone is Tone.WHITE or style.wax is Wax.WASHED:
        return 0
    lacking = white_lacking(sum(part.wax_area for part in parts), plan, style)
    if lacking > 0:
        lacking -= sum(each.shape.area for each in ground.placements if each.ink is Ink.WAX)
    return bolder_by(lacking, sum(part.outline_length for part in parts)) if lacking > 0 else 0


def _placed_parts(
    chosen: Mapping[Module, Motif], plan: Plan, bolder: float, wax: Wax, framed: Plan | None
) -> dict[Module, Part]:
    """Places every motif but the ground. The filler, the inks and the regions follow from these."""
    parts = {
        module: part_of(motif, module, plan, bolder, wax)
        for module, motif in chosen.items()
        if module is not _GROUND
    }
    if framed:
        composed = _placed_parts(chosen, framed, bolder, wax, None)
        return {module: no_larger(part, composed[module]) for module, part in parts.items()}
    return parts


def _drawing(
    chosen: Mapping[Module, Motif],
    plan: Plan,
    style: Style,
    size: tuple[float, float],
    framed: Plan | None = None,
) -> Worked:
    """Places the motifs, grows the ground round them, and gives each shape its ink.

    `framed` is the plan before its border was made thinner, whose figures keep their size.
    """
    parts = _placed_parts(chosen, plan, 0, style.wax, framed)
    if is_too_blue(parts.values(), plan, style):
        bands = {module: chosen[module] for module in BROAD_BANDS}
        parts |= _placed_parts(bands, plan, 0, Wax.ENGRAVED, framed)
    layers, regions = {}, {module: part.region for module, part in parts.items()}
    ground = None
    if motif := chosen.get(_GROUND):
        ground = None if motif is PLAIN else suited(motif, _GROUND).ground
        layers[_GROUND] = ground_layer(ground, list(parts.values()), plan, style)
        regions[_GROUND] = (Placement(plan.field, Transform.to(scale=plan.zoom)).on_cloth,)
    # A cloth is meant to be bare where it is plain, and an own drawing has its own line weight.
    full = all(motif is not PLAIN and is_built_in(motif.key) for motif in chosen.values())
    if full and parts and layers and (by := _bolder(parts.values(), layers[_GROUND], plan, style)):
        parts = _placed_parts(chosen, plan, by, style.wax, framed)
    layers |= {module: inked(part, style.tone).layer for module, part in parts.items()}
    drawing = Drawing(
        tuple(layers[module] for module in chosen),
        *size,
        plan.wraps_x,
        plan.wraps_y,
        tuple(regions.get(module, ()) for module in MODULES),
        white=style.tone is Tone.WHITE,
        round=plan.round,
        overhangs=plan.frameless,
        dialled=style.dialled,
        own=frozenset(
            module.name for module, motif in chosen.items() if not is_built_in(motif.key)
        ),
        stripes=tuple(
            Placement(stripe, Transform.to(scale=plan.zoom)).on_cloth
            for stripe in plan.on_tile(plan.stripes)
        ),
    )
    return Worked(drawing, plan, parts, ground, style)
