"""A small square that shows one motif alone."""

from patterns.layouts.plan import Layout, Run, Spots, Stand
from patterns.modules import Module, Role
from patterns.motif import SILHOUETTE_MARGIN, Motif
from patterns.placed import Transform
from patterns.shape import Shape

_GROUND_SIDE = 200
_MARGIN = 1.1


def swatch_layout(motif: Motif, module: Module) -> Layout:
    stands: dict[str, Stand] = {}
    side: float = _GROUND_SIDE
    if module.role is Role.FRIEZE:
        side = motif.pitch * max(1, round(3.2 * module.height / motif.pitch))
        open_edged = module.name in ("halo", "edging")
        stands[module.name] = Run((Transform(),), -module.height / 2, side, not open_edged)
    elif module.role is not Role.FILLER:
        left, bottom, right, top = motif.shape.bounds
        side = _MARGIN * motif.shape.size
        centred = Transform.to(-complex(left + right, bottom + top) / 2)
        stands[module.name] = Spots((centred,), panel=Shape.box(left, bottom, right, top))
    edge = side / 2 - SILHOUETTE_MARGIN - 1
    field = Shape.box(-edge, -edge, edge, edge)
    return Layout(module.title, side, side, stands, field, symmetries=(Transform(),))
