"""Plans a small square that shows one motif alone."""

from patterns.compose.fitting import suited
from patterns.compose.forms import in_envelope
from patterns.compose.plan import ALONE, Plan, Run, Slot, Spots
from patterns.geometry.placed import Transform
from patterns.geometry.shape import Shape
from patterns.library import PLAIN
from patterns.modules import Module, Role
from patterns.motif import SILHOUETTE_MARGIN, Motif

_FIGURE_MARGIN = 1.1
_HEIGHTS_OF_FRIEZE = 3.2


def swatch_plan(motif: Motif, module: Module) -> Plan:
    """Returns the plan of a square just large enough to show the motif."""
    if module.role is Role.FILLER or motif is PLAIN:
        return _OPEN
    if module.role is Role.FRIEZE:
        pitch = suited(motif, module).pitch
        side = pitch * max(1, round(_HEIGHTS_OF_FRIEZE * module.height / pitch))
        outer_rail = module.name not in ("halo", "edging")
        return _square(side, {module.name: (Run(ALONE, -module.height / 2, side, outer_rail),)})
    wax = Shape.joined([form.shape for form in in_envelope(motif, module)])
    spots = Spots((Transform.to(-wax.middle),), setting=Shape.box(*wax.bounds))
    return _square(_FIGURE_MARGIN * wax.size, {module.name: (spots,)})


def _square(side: float, slots: dict[str, tuple[Slot, ...]]) -> Plan:
    # Vines root just outside the field, and their roots must be on the cloth.
    edge = side / 2 - SILHOUETTE_MARGIN - 1
    return Plan(side, side, slots, Shape.box(-edge, -edge, edge, edge))


_OPEN = _square(200, {})
"""An empty square. All grounds share it, and so its grid."""
