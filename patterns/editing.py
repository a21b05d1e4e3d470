"""Edits by hand, as pure functions from a piece to a piece. Bad values raise InputError.

Places are shares of the cloth's width and height, from its top left.
"""

from collections.abc import Iterable
from dataclasses import replace
from itertools import count
from typing import Any, NamedTuple

import numpy as np

from patterns.compose.cloth import worked
from patterns.compose.edited import framing
from patterns.compose.edited.carrying import carried
from patterns.compose.edited.clear_place import bent_like, proposed, settled
from patterns.compose.edited.making_room import arranged
from patterns.compose.edited.movable import Worked, point_on, shares_of
from patterns.compose.edited.nudging import beside
from patterns.compose.edited.poses import changed_pose, in_reach, least_turn, turn_of
from patterns.compose.edited.settling import fitted
from patterns.edits import (
    SCALES,
    UNEDITED,
    Addition,
    Change,
    Crop,
    Kind,
    Point,
    Wording,
    check_range,
)
from patterns.errors import InputError
from patterns.figures import figure_named, unknown_figure
from patterns.motif import Motif
from patterns.piece import Piece
from patterns.system.language import _, ngettext

_OFF_THE_CLOTH = 2
"""A place this many cloths past the edge is a mistake. A nearer one is brought onto the cloth."""


def edit(
    piece: Piece,
    id: str,
    *,
    centre: Point | None = None,
    scale: float | None = None,
    turn: float | None = None,
    mirrored: bool | None = None,
    removed: bool | None = None,
    copies: bool = False,
) -> Piece:
    """Change one figure, and with `copies` those that keep its symmetry too.

    What is not given stays. The values are states and not steps: a scale of 1 is the size that it
    was composed or added at, and `turn` is in degrees anticlockwise from how it then stood.
    """
    cloth, given = worked(piece.design, piece.layout), dict[str, Any]()
    if scale is not None:
        given["scale"] = _number(_("A figure's scale"), scale)
    if turn is not None:
        check_range(_("A turn"), (_number(_("A turn"), turn),), -36_000, 36_000)
        given["turn"] = least_turn(float(turn))
    if mirrored is not None:
        given["mirrored"] = bool(mirrored)
    if addition := next((each for each in _additions(piece) if each.id == id), None):
        if centre is not None:
            given["centre"] = _placed(centre, cloth, addition.kind)
        others = [each for each in _additions(piece) if each.id != id]
        return _with_additions(piece, others if removed else [*others, replace(addition, **given)])
    changes = _changes(piece, cloth)
    before = _as_it_stands(piece, id, cloth) or _change(id, changes, cloth)
    if centre is not None:
        given["centre"] = _placed(centre, cloth, Kind.FIGURE)
    if removed is not None:
        given["removed"] = bool(removed)
    after = replace(before, **given)
    if after.scale > before.scale:
        largest = cloth.largest / cloth.movables[after.original].size
        check_range(_("A figure's scale"), (after.scale,), SCALES[0], max(largest, 1))
    if after == before and not copies:
        return piece
    followers = _copies(before, changes, cloth) if copies else []
    made = [*(_following(each, before, after, cloth) for each in followers), after]
    return _with_changes(piece, cloth, changes, made)


def duplicate(piece: Piece, id: str, *, copies: bool = False) -> Piece:
    """Put another of a figure beside it, and with `copies` beside each of those too.

    `newest` then gives its id.
    """
    cloth, figure = worked(piece.design, piece.layout), figure_named(piece, id)
    standing = arranged(cloth, settled(cloth, piece.edits))
    pose = next(each for each in standing if each.id == id)
    step = cloth.onto_cloth.scale * beside(cloth, pose, standing)
    centre = shares_of(point_on(piece.layout, figure.centre) + step, piece.layout)
    centre = _placed(centre, cloth, figure.kind)
    if figure.addition:
        twin = replace(figure.addition, id=_free_id(piece), centre=centre)
        return _with_additions(piece, [*_additions(piece), twin])
    changes = _changes(piece, cloth)
    before = _change(id, changes, cloth)
    after, taken = replace(before, centre=centre), {each.partition("+")[2] for each in changes}
    number = next(each for each in map(str, count(1)) if each not in taken)
    followers = [each for each in _copies(before, changes, cloth) if copies and not each.removed]
    made = [*(_following(each, before, after, cloth) for each in followers), after]
    twins = [replace(each, id=f"{each.original}+{number}") for each in made]
    return _with_changes(piece, cloth, changes, twins)


def add(
    piece: Piece,
    motif: Motif,
    kind: Kind = Kind.FIGURE,
    *,
    centre: Point | None = None,
    size: float = 0.2,
    wording: Wording | None = None,
    may_shrink: bool = False,
) -> Piece:
    """Put a figure, lettering or a logo on the cloth. With no `centre`, it takes a clear place.

    `size` is its longer side, as a share of the cloth's width. `newest` then gives its id.
    If it `may_shrink`, it is made smaller where that finds it a much clearer place.
    """
    cloth = worked(piece.design, piece.layout)
    on, enlarged = (cloth.layout, 1.0) if kind.stands_once else (cloth.sheet, cloth.view.scale)
    units = _number(_("A figure's size"), size) * piece.layout.size[0] / enlarged
    made = Addition(_free_id(piece), motif, kind, (0.5, 0.5), round(units / min(on.size), 6))
    placed_on = piece.layout.text if kind.stands_once else ""
    made = replace(made, wording=wording, placed_on=placed_on, makes_room=True)
    others = list(_additions(piece))
    if centre is None:
        *others, made = proposed(cloth, piece.edits, made, may_shrink)
        centre = made.centre
    made = replace(made, centre=_placed(centre, cloth, kind))
    return _with_additions(piece, [*others, made])


def redraw(piece: Piece, id: str, motif: Motif, wording: Wording | None = None) -> Piece:
    """Give an addition another outline, in the same place and with the same units."""
    old = figure_named(piece, id).addition
    if old is None:
        raise unknown_figure(id)
    size = round(old.size * motif.shape.size / old.motif.shape.size, 6)
    new = replace(old, motif=motif, size=size, wording=wording)
    new = bent_like(worked(piece.design, piece.layout), old, new)
    return _with_additions(piece, [new if each.id == id else each for each in _additions(piece)])


def newest(before: Piece, after: Piece) -> str:
    """Return the id of the figure that `add` or `duplicate` made."""
    if len(after.edits.additions) > len(before.edits.additions):
        return after.edits.additions[-1].id
    return after.edits.changes[-1].id


def has_border(piece: Piece) -> bool:
    cloth = worked(piece.design, piece.layout)
    return framing.has_border(cloth.plan, cloth.style)


def with_border(piece: Piece, width: float) -> Piece:
    """Make the border `width` times as wide as it was composed. The field takes up the slack."""
    edits = replace(piece.edits, border=_number(_("The border's width"), width))
    if edits.border != 1 and not has_border(piece):
        raise InputError(_("This cloth has no border. Give it a frame first."))
    return piece.with_edits(edits)


def has_crop(piece: Piece) -> bool:
    return worked(piece.design, piece.layout).window is not None


def with_crop(piece: Piece, slide: Point = (0, 0), zoom: float = 1) -> Piece:
    """Slide and zoom a close crop from how it was composed, as far as there is cloth to show."""
    crop = Crop(_point(_("A crop's slide"), slide), _number(_("A crop's zoom"), zoom))
    plain = piece.with_edits(replace(piece.edits, crop=Crop()))
    if crop == Crop():
        return plain
    if (window := worked(plain.design, plain.layout).window) is None:
        raise InputError(_("Only a close crop can be slid and zoomed."))
    crop = framing.crop_between(window, framing.slid(window, crop, piece.layout), piece.layout)
    return piece.with_edits(replace(piece.edits, crop=crop))


def dropped_by(before: Piece, after: Piece) -> list[str]:
    """Return a sentence for each kind of edit that `before` shows and `after` would not."""
    old, new = (_shown(each) for each in (before, after))
    kept = {each.id for each in new.additions}
    dropped = len(old.figures - new.figures) + sum(each.id not in kept for each in old.additions)
    stunted = len((old.sizes & new.figures) - new.sizes)
    unplaced = len((old.places & new.sizes) - new.places)
    sentences = (
        (
            dropped,
            ngettext(
                "The edit to {count} figure will not show.",
                "The edits to {count} figures will not show.",
                dropped,
            ),
        ),
        (
            stunted,
            ngettext(
                "{count} figure has no room to grow as much.",
                "{count} figures have no room to grow as much.",
                stunted,
            ),
        ),
        (
            unplaced,
            ngettext(
                "{count} figure keeps its size, but not its place.",
                "{count} figures keep their size, but not their places.",
                unplaced,
            ),
        ),
        (old.border and not new.border, _("The border's new width will not show.")),
        (old.crop and not new.crop, _("The crop that you set will not show.")),
    )
    return [sentence.format(count=count) for count, sentence in sentences if count]


class _Shown(NamedTuple):
    """Which of a piece's edits show on it."""

    figures: set[Change]
    sizes: set[Change]
    places: set[Change]
    additions: tuple[Addition, ...]
    border: bool
    crop: bool


def _shown(piece: Piece) -> _Shown:
    edits = UNEDITED if piece.layout.is_coordinate else piece.edits
    cloth = worked(piece.design, piece.layout)
    _changes, dropped, unplaced = carried(edits.changes, cloth)
    figures = set(edits.changes) - set(dropped)
    grown = [(each.sort, each.scale) for each in fitted(cloth, edits.changes)]
    sizes = {each for each in figures if each.scale <= 1 or (each.sort, each.scale) in grown}
    border, crop = edits.border != 1 and has_border(piece), edits.crop != Crop() and has_crop(piece)
    return _Shown(figures, sizes, figures - set(unplaced), edits.additions, border, crop)


def _changes(piece: Piece, cloth: Worked) -> dict[str, Change]:
    return {each.id: each for each in settled(cloth, piece.edits).changes}


def _change(id: str, changes: dict[str, Change], cloth: Worked) -> Change:
    """Return how a composed figure or a duplicate now differs, which may be not at all."""
    if not isinstance(id, str) or not (id in changes or id in cloth.movables):
        raise unknown_figure(id)
    if id in changes:
        return changes[id]
    return Change(id, cloth.movables[id].sort, cloth.home(cloth.movables[id]))


def _as_it_stands(piece: Piece, id: str, cloth: Worked) -> Change | None:
    """Return how a figure stepped aside, if it did. An edit goes on from there."""
    found = (each for each in arranged(cloth, settled(cloth, piece.edits)) if each.id == id)
    return next((x.edit for x in found if x.stepped_aside and isinstance(x.edit, Change)), None)


def _copies(change: Change, changes: dict[str, Change], cloth: Worked) -> list[Change]:
    family, suffix = cloth.movables[change.original].family, change.id[len(change.original) :]
    ids = (id + suffix for id, each in cloth.movables.items() if each.family == family)
    shown = (id for id in ids if id != change.id and (id in changes or not suffix))
    return [_change(id, changes, cloth) for id in shown]


def _following(copy: Change, before: Change, after: Change, cloth: Worked) -> Change:
    """Return a copy that has done what its figure did, as its image in their symmetry."""
    old, new, its = (changed_pose(cloth, each) for each in (before, after, copy))
    image = old.movable.seat.inverse.then(its.movable.seat)._replace(e=0, f=0)
    step = old.move.inverse.then(new.move)
    move = its.move.then(image.inverse).then(step).then(image)
    centre = copy.centre
    if after.centre != before.centre or (centre and after.centre):
        point = its.centre + image.at(cloth.on_tile(new.centre - old.centre))
        centre = in_reach(cloth.shares(point), cloth.sheet)
    return replace(
        copy,
        centre=centre,
        scale=min(max(round(copy.scale * after.scale / before.scale, 6), SCALES[0]), SCALES[1]),
        turn=turn_of(move),
        mirrored=move.flips,
        removed=copy.removed if after.removed == before.removed else after.removed,
    )


def _with_changes(
    piece: Piece, cloth: Worked, changes: dict[str, Change], made: list[Change]
) -> Piece:
    """Return the piece with `made` in front of its other changes."""
    if all(each == changes[each.id] if each.id in changes else each.is_idle for each in made):
        return piece
    ids = {each.id for each in made}
    changes = {id: each for id, each in changes.items() if id not in ids}
    changes |= {each.id: replace(each, makes_room=True, made_on=cloth.layout.text) for each in made}
    family = [changes[made[-1].id], *_copies(made[-1], changes, cloth)]
    shared = len({(each.scale, each.removed) for each in family}) == 1
    changes |= {each.id: replace(each, shared=shared) for each in family}
    kept = tuple(each for each in changes.values() if not each.is_idle)
    return piece.with_edits(replace(piece.edits, changes=kept, additions=_additions(piece)))


def _additions(piece: Piece) -> tuple[Addition, ...]:
    """Return the additions where they show. An edit keeps them there, so that none jumps aside."""
    return settled(worked(piece.design, piece.layout), piece.edits).additions


def _with_additions(piece: Piece, additions: Iterable[Addition]) -> Piece:
    return piece.with_edits(replace(piece.edits, additions=tuple(additions)))


def _free_id(piece: Piece) -> str:
    taken = {each.id for each in piece.edits.additions}
    return next(id for number in count(1) if (id := f"added-{number}") not in taken)


def _placed(centre: Point, cloth: Worked, kind: Kind) -> Point:
    """Return a place on the cloth as it is kept: within reach, and in shares of its sheet."""
    x, y = _point(_("A figure's place"), centre)
    check_range(_("A figure's place"), (x, y), -_OFF_THE_CLOTH, 1 + _OFF_THE_CLOTH)
    on_cloth = in_reach((x, y), cloth.layout)
    if kind.stands_once:
        return on_cloth
    point = cloth.onto_cloth.inverse.at(point_on(cloth.layout, on_cloth))
    return in_reach(cloth.shares(point), cloth.sheet)


def _point(what: str, point: Any) -> Point:
    try:
        x, y = point
    except (TypeError, ValueError) as error:
        raise InputError(_("{what} is a pair of numbers.").format(what=what)) from error
    return _number(what, x), _number(what, y)


def _number(what: str, value: object) -> float:
    if not (isinstance(value, int | float | np.integer | np.floating) and -1e12 < value < 1e12):
        message = _("{what} must be an ordinary number, and cannot be {value}.")
        raise InputError(message.format(what=what, value=f"{value!s:.20}"))
    return round(float(value), 6)
