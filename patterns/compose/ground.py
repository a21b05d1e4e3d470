"""Makes the ground's layer: the panels, the dye under figures, and the filler round them."""

from collections.abc import Iterable, Sequence

from patterns.compose.as_drawn import ground_as_drawn
from patterns.compose.density import density_rules
from patterns.compose.filler import Sowing, fill
from patterns.compose.parts import Part
from patterns.compose.plan import Plan
from patterns.compose.ripples import ripples_round
from patterns.compose.tone import inked, is_all_panel, is_tinted, keyline, panels
from patterns.genes import Composition, Style, Tone, Wax
from patterns.geometry.placed import Ink, Layer, Placement, Transform
from patterns.motif import Ground

_OPEN = (Composition.TREE, Composition.PAIR, Composition.VINE, Composition.EMBLEM)
"""The compositions that leave wide stretches to the filler, which must therefore be calmer."""

# Filler in full contrast would drown the figures.
_QUIET = dict.fromkeys(Ink, Ink.PALE)
_ON_DARK = _QUIET | {Ink.WAX: Ink.WAX}
_DYED = dict.fromkeys(Ink, Ink.DARK)


def ground_layer(ground: Ground | None, parts: Sequence[Part], plan: Plan, style: Style) -> Layer:
    """Returns the panels, the dye under bands and figures, and the filler round the parts."""
    under = *underlay(ground, parts, plan, style), *ripples_round(parts, plan)
    return Layer("ground", (*under, *sprigs_round(parts, ground, plan, style)))


def underlay(
    ground: Ground | None, parts: Sequence[Part], plan: Plan, style: Style
) -> tuple[Placement, ...]:
    """Returns the panels, and the dye under bands and figures."""
    # In any other style the tone alone says where the field is pale.
    if ground is not None and ground.pale_field and ground_as_drawn(style):
        return _pale_field(parts, plan)
    backings = (each for part in parts for each in inked(part, style.tone).backings)
    return (*panels(plan, style.tone), *backings)


def sprigs_round(
    parts: Iterable[Part], ground: Ground | None, plan: Plan, style: Style
) -> list[Placement]:
    """Returns the filler, grown round the parts."""
    if ground is None or not density_rules(style.density).filled:
        return []
    return fill(ground, plan, [part.obstacle for part in parts], sowing_for(ground, plan, style))


def _pale_field(parts: Sequence[Part], plan: Plan) -> tuple[Placement, ...]:
    """Returns a ground's own pale field, and the dye that parts it from figures and bands."""
    margins: list[Placement] = []
    for each in (each for part in parts for each in part.wrapped_figures):
        whole = Placement(each.form.silhouette, each.place, Ink.DARK)
        margins.append(keyline(each) if plan.standoff else whole)
    bands = [Placement(band, Transform(), Ink.DARK) for band in plan.bands]
    field = Placement(plan.field, Transform(), Ink.PALE)
    return plan.zoomed([field, *dict.fromkeys(margins), *bands])


def sowing_for(ground: Ground, plan: Plan, style: Style) -> Sowing:
    """Returns the inks, gaps and line weight with which a ground is grown in this style."""
    if ground_as_drawn(style):
        return Sowing(self_sown=plan.standoff > 0)
    drawn = {ink for sprig in (*ground.growing, *ground.scattered) for ink, _shape in sprig.inked}
    all_white = drawn == {Ink.WAX} and not ground.pale_field
    # In the open, white tendrils would tangle with the plants.
    tangles = all_white and bool(ground.growing) and style.composition in _OPEN
    on_dark = _QUIET if tangles or (ground.pale_field and Ink.DARK not in drawn) else _ON_DARK
    # A ground of nothing but white dots would vanish if they were pale on white.
    on_white = _DYED if all_white and not ground.growing else _QUIET
    sprays = density_rules(style.density).between_sprays
    bolder = ground.pale_field * (0.35 if style.composition in _OPEN else 0.7)
    sowing = Sowing(on_dark, on_dark, True, sprays, bolder=bolder)
    if all_white:
        # These were drawn very fine, for full contrast on the paper's cloth.
        all_panel = style.tone is Tone.COUNTERCHANGE and is_all_panel(plan)
        faint = tangles or all_panel or style.tone is Tone.WHITE
        sowing = sowing._replace(bolder=1.1 if faint else 0.45)
    wider = 4 * (style.composition in _OPEN or plan.round) + 2 * (style.tone is Tone.WHITE)
    if style.wax is Wax.WASHED:
        wider += 9  # Pale filler would merge with pale figures.
    match style.tone:
        case Tone.TWO_DIP if not is_tinted(plan, style.tone):
            # White filler would outshine the figures.
            sowing, wider = sowing._replace(panel_inks=_DYED), wider + 7
        case Tone.COUNTERCHANGE:
            sowing = sowing._replace(panel_inks=on_white)
        case Tone.WHITE:
            sowing = sowing._replace(inks=on_white, panel_inks=on_white)
    return sowing if sowing.sprays else sowing._replace(wider=wider)
