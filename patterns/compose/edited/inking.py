"""Gives a figure that was changed or added its lines and its inks, where it now stands."""

from collections import defaultdict
from dataclasses import replace
from functools import lru_cache
from itertools import product

from patterns.compose.boldness import FINEST, swelling, swollen
from patterns.compose.edited.movable import Worked, kept_with_cloth
from patterns.compose.edited.poses import LETTERING, Posed
from patterns.compose.fitting import knifed
from patterns.compose.ground import underlay
from patterns.compose.manners import own_in_manner
from patterns.compose.margins import less, margin_round
from patterns.compose.parts import PlacedFigure
from patterns.compose.tone import across_a_panel, inked
from patterns.edits import Kind
from patterns.geometry.placed import Ink, Placement, Transform
from patterns.geometry.shape import Shape
from patterns.library import is_built_in
from patterns.motif import Form

GROUND = "ground"
Shapes = dict[str, list[Placement]]
"""By the name of their layer."""
_UNDER_THE_RAYS = 1.5
_MOST_SWELLING = 0.4
"""What the strokes of a figure that was made smaller may gain. More would close its gaps."""


@kept_with_cloth
def in_front(cloth: Worked, figure: Posed) -> Shapes:
    """Return a figure's shapes on the sheet, with the dye that lies under them."""
    plan, shapes = cloth.plan, defaultdict[str, list[Placement]](list)
    if figure.movable.kind is Kind.LOGO:
        return {LETTERING.name: list(plan.zoomed(plan.wrapped(_logo(figure))))}
    if disc := figure.movable.disc:
        dye = Placement(disc, figure.move, Ink.DARK)
        is_hollow = figure.movable is not cloth.movables[figure.movable.id]
        shapes[GROUND] += plan.zoomed(plan.wrapped([under_its_rays(dye) if is_hollow else dye]))
    bare = set(underlay(cloth.ground, [], plan, cloth.style))
    for part in figure.parts:
        # What is banded stands on a sun's dark disc, whatever the tone.
        shapes[part.module.name] += plan.zoomed(plan.wrapped(part.banded))
        figures = tuple(_redrawn(each, figure, cloth) for each in part.figures)
        loose = replace(part, banded=(), band_outlines=(), figures=figures)
        if across := across_a_panel(loose, cloth.style.tone):
            shapes[part.module.name] += across.layer.placements
            shapes[GROUND] += across.backings
        elif figures:
            shapes[part.module.name] += inked(loose, cloth.style.tone).layer.placements
            under = underlay(cloth.ground, [loose], plan, cloth.style)
            shapes[GROUND] += [each for each in under if each not in bare]
    return shapes


def under_its_rays(disc: Placement) -> Placement:
    """Return a hollow sun's disc, reaching under its rays. No rail hides their join any more."""
    return margin_round([disc], _UNDER_THE_RAYS)[0]._replace(ink=disc.ink)


def on_finished(
    cloth: Worked, words: Posed, is_white: bool
) -> tuple[list[Placement], list[Placement]]:
    """Return words or a logo on a finished cloth, and their margins, which cut its panels too."""
    ink, layout = Ink.DARK if is_white else Ink.WAX, cloth.layout
    [[figure]] = (part.figures for part in words.parts)
    is_logo = words.movable.kind is Kind.LOGO
    shapes = _logo(words) if is_logo else [Placement(figure.form.shape, figure.place, ink)]
    if words.cartouche and words.cartouche.rules.lengths:
        shapes.append(Placement(words.cartouche.rules, figure.place, ink))
    across, up = (
        (0, -side, side) if wraps else (0,)
        for side, wraps in zip(layout.size, (layout.wraps_x, layout.wraps_y), strict=True)
    )
    moves = [cloth.onto_cloth.then(Transform(e=x, f=y)) for x, y in product(across, up)]
    wax, margins = (
        [each._replace(transform=each.transform.then(move)) for each in group for move in moves]
        for group in (shapes, words.margins)
    )
    return wax, margins


def _logo(logo: Posed) -> list[Placement]:
    [[figure]] = (part.figures for part in logo.parts)
    dye = Placement(figure.form.shape, figure.place, Ink.DARK)
    return [dye, Placement(_pale_ground(figure.form), figure.place)]


@lru_cache(maxsize=32)
def _pale_ground(logo: Form) -> Shape:
    return less(logo.silhouette, [logo.shape])


def _redrawn(each: PlacedFigure, figure: Posed, cloth: Worked) -> PlacedFigure:
    """Return a form with lines that suit its new size. Words are left exactly as they are."""
    form, scale, added = each.form, each.place.scale, figure.addition
    if figure.movable.kind.stands_once or figure.movable.module in cloth.drawing.own:
        return each
    if added and not is_built_in(added.motif.key):
        if added.motif.setting:
            form = Form(knifed(form.shape, added.motif, scale), form.silhouette)
        return each._replace(form=own_in_manner(form, cloth.style.wax, scale))
    had = 0 if added else swelling(scale / figure.move.scale, FINEST, cloth.plan, 0)
    by = min(round(swelling(scale, FINEST, cloth.plan, 0) - had, 2), _MOST_SWELLING)
    return each._replace(form=replace(form, shape=swollen(form.shape, by))) if by > 0 else each
