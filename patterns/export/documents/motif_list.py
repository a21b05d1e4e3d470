"""The motifs that a board or a design sheet names: those that are drawn, as they are drawn."""

from collections.abc import Iterable
from dataclasses import replace

from patterns.compose.all_over.spread import AllOverPlan
from patterns.compose.as_drawn import ground_as_drawn
from patterns.compose.cloth import compose, motifs_drawn, plan_for
from patterns.compose.density import density_rules
from patterns.design import Design
from patterns.layouts import Layout
from patterns.library import PLAIN, is_built_in, module_of
from patterns.modules import MODULES, Module, Role
from patterns.motif import Motif
from patterns.system.language import Bilingual


def motifs_of(cloths: Iterable[tuple[Design, Layout]]) -> list[tuple[Module, Motif]]:
    """Return each motif that is drawn, once, by module. A fish anywhere counts as a fish."""
    found: dict[str, tuple[Module, Motif]] = {}
    for design, layout in cloths:
        drawn = {layer.module for layer in compose(design, layout).layers if layer.placements}
        for module, chosen in zip(MODULES, motifs_drawn(design, layout), strict=True):
            motif = _ground_shown(chosen, design, layout) if module.role is Role.FILLER else chosen
            if module.name in drawn and motif is not PLAIN:
                found.setdefault(motif.key, (module_of(motif.key) or module, motif))
    return sorted(found.values(), key=lambda pair: MODULES.index(pair[0]))


def _ground_shown(motif: Motif, design: Design, layout: Layout) -> Motif:
    """Return the ground as this cloth has it, or `PLAIN` if its layer is only panels and dots."""
    plan = plan_for(design, layout)
    if isinstance(plan, AllOverPlan):
        is_drawn, keeps_field = bool(plan.sown), False
    else:
        is_drawn = density_rules(design.style.density).filled
        keeps_field = ground_as_drawn(design.style)
    if not is_drawn:
        return PLAIN
    has_own_field = is_built_in(motif.key) and motif.ground and motif.ground.pale_field
    if keeps_field or not has_own_field:
        return motif
    name, note = motif.name, motif.note
    return replace(
        motif,
        name=Bilingual(name.en.removesuffix(" on a pale field"), name.zh.removeprefix("浅地")),
        note=Bilingual("", "") if "field" in note.en else note,
    )
