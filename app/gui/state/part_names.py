"""Names the parts of a cloth for where they are on it, which differs with the composition."""

from collections.abc import Sequence
from functools import lru_cache

from app.gui.state.drawn import drawn_option
from app.gui.state.options import Option
from patterns.compose.cast import recast
from patterns.compose.cloth import plan_for
from patterns.compose.lawful import nearest_good
from patterns.compose.plan import Joints, Plan, Ring, Run, Slot, Winding
from patterns.design import Design
from patterns.genes import GENES, Frame
from patterns.layouts import Layout, layout_named
from patterns.library import PLAIN, module_of
from patterns.modules import MODULE_NAMED, Module, Role
from patterns.system.language import _

_SPECIES = {"fish": ["fish", "carp"], "butterfly": ["butterfly"]}
"""For the modules that also hold other creatures, words in the names of their own."""
_CORNERS = 4
_WIDEST_SUN = 0.3
"""A ring that starts farther out than this share of the cloth is part of the frame."""


def part_name(design: Design, gene: int, layout: Layout | str) -> str:
    """Return what a gene is called on this cloth: by where it is, or by what stands there."""
    module, name = GENES[gene].module, ""
    if module and module.role is Role.FIGURE:
        name = _figure_name(drawn_option(design, gene, layout), module)
    elif module and module.role is Role.FRIEZE:
        name = _band_name(module, *_planned(design, layout_named(layout)))
    elif module and module.name == "block":
        name = _block_name(*_planned(design, layout_named(layout)))
    return name or GENES[gene].title.local


def _figure_name(drawn: Option, module: Module) -> str:
    """Return the title of a figure's module, unless it is untrue: a dragon is no fish."""
    home = module_of(drawn.key)
    if drawn.key == PLAIN.key:
        return module.title.local
    words = home and _SPECIES.get(home.name, [""])
    is_true = words and any(each in drawn.motif.name.en.lower() for each in words)
    return home.title.local if home and is_true else drawn.name


@lru_cache(maxsize=32)
def _planned(design: Design, layout: Layout) -> tuple[Plan, Frame]:
    """Return a cloth's plan, and the frame that it is drawn with. A repeat has none."""
    drawn = recast(nearest_good(design, layout), layout)
    plan = plan_for(drawn, layout)
    return plan, Frame.NONE if plan.wraps_y else drawn.style.frame


def _band_name(module: Module, plan: Plan, frame: Frame) -> str:
    """Return a band's name, or nothing where its module's own title is true."""
    slots = plan.slots.get(module.name, ())
    kinds, is_framed = set(map(type, slots)), frame is Frame.FULL
    if not slots or (is_framed and module.name in ("border", "edging")):
        return ""
    if frame is Frame.SINGLE and module.name == "guard":
        return MODULE_NAMED["border"].title.local
    if Joints in kinds:
        return _("Dividing bands")
    if Winding in kinds and module.name != "border":
        return _("Winding band")
    if module.name in ("ring", "halo") and any(_is_round_a_sun(each, plan) for each in slots):
        return ""
    ways = _ways(slots)
    if is_framed and module.name == "guard" and (len(ways) != 1 or plan.wraps_x):
        return ""
    if not ways:
        return _("Broad ring") if module.name == "border" else _("Narrow ring")
    if module.name == "border":
        return _("Broad band")
    if len(ways) > 1:
        return _("Crossing bands")
    return _("Band across") if ways.pop() else _("Upright band")


def _ways(slots: Sequence[Slot]) -> set[bool]:
    """Return, for the straight bands, whether each runs across."""
    places = (place for slot in slots if isinstance(slot, Run) for place in slot.places)
    return {abs(place.a) > abs(place.b) + 1e-6 for place in places}


def _is_round_a_sun(slot: Slot, plan: Plan) -> bool:
    return isinstance(slot, Ring) and (
        plan.wraps_x
        or slot.inner * slot.places[0].scale < _WIDEST_SUN * max(plan.width, plan.height)
    )


def _block_name(plan: Plan, frame: Frame) -> str:
    places = {
        (round(place.e), round(place.f))
        for slot in plan.slots.get("block", ())
        for place in slot.places
    }
    if frame is not Frame.FULL:
        return _("Small rosettes")
    is_cornered = len(places) <= _CORNERS and not (plan.round or plan.wraps_x)
    return "" if is_cornered else _("Rosettes in the border")
