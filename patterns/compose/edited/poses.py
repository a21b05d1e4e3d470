"""Where each figure of an edited cloth now stands."""

from typing import NamedTuple

from patterns.compose.edited.carrying import carried
from patterns.compose.edited.movable import Movable, Worked, point_on
from patterns.compose.forms import GREAT
from patterns.compose.parts import FigureId, Part, PlacedFigure
from patterns.edits import Addition, Change, Edits, Point
from patterns.geometry.placed import Transform
from patterns.layouts import Layout
from patterns.library import is_built_in
from patterns.modules import Module, Role
from patterns.motif import Form
from patterns.system.language import Bilingual

ADDED = Module("added", Bilingual("Added figures", "添加的纹样"), Role.FIGURE)
LETTERING = Module("lettering", Bilingual("Words and logos", "文字与标志"), Role.FIGURE)
TITLES = {module.name: module.title for module in (ADDED, LETTERING)}
"""Of the layers that only an edited cloth has."""
_RIM = 0.48
"""How far out a figure's middle may be on a round cloth, as a share of its width."""


class Posed(NamedTuple):
    """A figure, and the map that takes it from where it was composed to where it stands."""

    id: str
    movable: Movable
    move: Transform
    edit: Change | Addition | None = None

    @property
    def centre(self) -> complex:
        return self.move.at(self.movable.frame.origin)


def posed(cloth: Worked, edits: Edits) -> list[Posed]:
    """Return every figure that shows, from back to front. The edited ones come last."""
    changes = carried(edits.changes, cloth).changes
    changed = {each.id for each in changes}
    found = [
        Posed(id, each, Transform()) for id, each in cloth.movables.items() if id not in changed
    ]
    found += [changed_pose(cloth, each) for each in changes if not each.removed]
    additions = sorted(edits.additions, key=lambda each: each.kind.stands_once)
    return found + [_added_pose(cloth, each) for each in additions]


def changed_pose(cloth: Worked, change: Change) -> Posed:
    movable = cloth.movables[change.original]
    start = end = movable.pivot
    if change.centre:
        start, end = movable.frame.origin, cloth.point(change.centre)
    move = Transform.to(end, change.turn, change.mirrored, change.scale)
    return Posed(change.id, movable, Transform.to(-start).then(move), change)


def in_reach(centre: Point, layout: Layout) -> Point:
    """Return a place on the cloth: come round again in a repeat, or else stopped at the edge."""
    x, y = (
        value % 1 if wraps else min(max(value, 0), 1)
        for value, wraps in zip(centre, (layout.wraps_x, layout.wraps_y), strict=True)
    )
    if layout.round and (out := abs(complex(x - 0.5, y - 0.5)) / _RIM) > 1:
        x, y = 0.5 + (x - 0.5) / out, 0.5 + (y - 0.5) / out
    return round(x, 6), round(y, 6)


def _added_pose(cloth: Worked, addition: Addition) -> Posed:
    # What stands once belongs to the finished cloth, however that is cut or cropped.
    layout, onto_plan = cloth.layout, cloth.onto_cloth.inverse
    if not addition.kind.stands_once:
        layout, onto_plan = cloth.sheet, Transform.to(scale=1 / cloth.plan.zoom)
    motif, at = addition.motif, onto_plan.at(point_on(layout, in_reach(addition.centre, layout)))
    size = addition.size * min(layout.size) * onto_plan.scale
    form: Form = motif.single or motif.whole
    if is_built_in(motif.key) and size * addition.scale > GREAT * form.shape.size:
        form = motif.great or form
    place = Transform.to(-form.shape.middle).then(Transform.to(scale=size / form.shape.size))
    module = LETTERING if addition.kind.stands_once else ADDED
    figure = PlacedFigure(FigureId(module.name, 0, 0), form, place, form)
    part = Part(module, cloth.plan, (), (), (figure,))
    id, here = addition.id, Transform()
    movable = Movable(id, module.name, addition.kind, module.name, (part,), here, size, here, id)
    move = Transform.to(at, addition.turn, addition.mirrored, addition.scale)
    return Posed(id, movable, move, addition)
