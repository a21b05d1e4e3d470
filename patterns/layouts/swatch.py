"""A small square that shows one motif alone."""

from patterns.language import Bilingual
from patterns.layouts.plan import Layout, Run, Spots, Stand
from patterns.modules import Module, Role
from patterns.motif import SILHOUETTE_MARGIN, Motif
from patterns.placed import Transform
from patterns.shape import Shape

_FIGURE_MARGIN = 1.1
_HEIGHTS_OF_FRIEZE = 3.2


def swatch_layout(motif: Motif, module: Module) -> Layout:
    if module.role is Role.FILLER:
        return _GROUND
    if module.role is Role.FRIEZE:
        side = motif.pitch * max(1, round(_HEIGHTS_OF_FRIEZE * module.height / motif.pitch))
        outer_rail = module.name not in ("halo", "edging")
        run = Run((Transform(),), -module.height / 2, side, outer_rail)
        return _square(side, {module.name: run})
    left, bottom, right, top = motif.shape.bounds
    centred = Transform.to(-complex(left + right, bottom + top) / 2)
    spots = Spots((centred,), setting=Shape.box(left, bottom, right, top))
    return _square(_FIGURE_MARGIN * motif.shape.size, {module.name: spots})


def _square(side: float, stands: dict[str, Stand]) -> Layout:
    # Vines root just outside the field, and their roots must be on the cloth.
    edge = side / 2 - SILHOUETTE_MARGIN - 1
    field = Shape.box(-edge, -edge, edge, edge)
    return Layout(Bilingual("Swatch", "小样"), side, side, stands, field, symmetries=(Transform(),))


_GROUND = _square(200, {})
"""One for all grounds, so that they share its grid."""
