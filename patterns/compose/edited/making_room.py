"""How a cloth makes room for words and logos, so that nothing is left half eaten.

A figure that they touch steps aside, a little smaller if need be. One that cannot leaves whole.
Over what can do neither, such as a band, a stem or a great figure, they stand in a cartouche.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np

from patterns.compose.edited.cartouche import in_cartouche
from patterns.compose.edited.movable import Worked, kept_with_cloth
from patterns.compose.edited.poses import Posed, changed_pose, posed
from patterns.compose.edited.survey import Cells, cells_under, footprint, moved, survey
from patterns.compose.margins import margin_round
from patterns.edits import Change, Edits, Kind
from patterns.geometry.placed import Placement
from patterns.geometry.shape import Complexes

LARGE = 0.34
"""As a share of the cloth's shorter side. A larger figure would be missed if it left."""
BURIED = 0.4
"""Even a large figure or a sun leaves once this share of it is covered."""
_AT_HEART, _HEIR = 0.2, 0.36
"""A logo takes the place of a figure if it is this near its middle and this large, for its size."""
_NEAR_HEART = 0.42
"""And this near, if the figure cannot step aside."""
_SCALES = np.array([1, 0.92, 0.84, 0.76, 0.68, 0.6])
_WAYS = np.exp(2j * np.pi * np.arange(16) / 16)
_STEPS = np.append(0, np.outer([0.03, 0.06, 0.1, 0.14, 0.19, 0.25], _WAYS))
"""How far a figure may step, as shares of its size."""
_PROBES = 220
_GRAZED, _BEYOND_ESCAPE = 0.02, 0.7
"""Shares of a figure that are covered."""
_ELBOW_ROOM = {Kind.LETTERING: 3, Kind.LOGO: 10}
"""In cloth units. Words have a margin of their own, too."""


@lru_cache(maxsize=4)
def arranged(cloth: Worked, edits: Edits) -> tuple[Posed, ...]:
    """Return every figure that shows, from back to front, once room is made for words and logos."""
    figures = posed(cloth, edits)
    for words in [each for each in figures if each.makes_room]:
        at = next(index for index, each in enumerate(figures) if each is words)
        figures = (*with_room_for(cloth, words, figures[:at]), *figures[at + 1 :])
    return figures


def with_room_for(cloth: Worked, words: Posed, behind: Sequence[Posed]) -> list[Posed]:
    """Return the figures behind some words as they then stand, and last the words."""
    words = replace(words, replaces=roundels_under(cloth, words))
    framed = in_cartouche(words, cloth.onto_cloth.scale)
    if cloth.takes_words_last:
        return [*behind, framed]
    if any(is_holding(cloth, each, words) for each in behind):
        return [*behind, words]
    for pose in (framed,) if _meets_ornament(cloth, words) else (words, framed):
        near = [each for each in behind if _is_near(cloth, each, pose)]
        after = {each.id: _reaction(cloth, (each, pose)) for each in near}
        if not any(after[each.id] == each and is_under(cloth, each, pose) for each in near):
            break
    return [*filter(None, (after.get(each.id, each) for each in behind)), pose]


def is_under(cloth: Worked, figure: Posed, words: Posed) -> bool:
    """Return whether some words would cut into a figure, and not only stand near it."""
    return bool(np.isin(cells_under(cloth, figure), cells_under(cloth, words), kind="table").any())


def is_holding(cloth: Worked, sun: Posed, logo: Posed) -> bool:
    """Return whether a sun was hollowed for this logo."""
    if not sun.movable.disc or logo.movable.kind is not Kind.LOGO:
        return False
    is_hollow = sun.movable is not cloth.movables[sun.movable.id]
    return is_hollow and abs(sun.centre - logo.centre) < sun.size / 2


def roundels_under(cloth: Worked, logo: Posed) -> tuple[Placement, ...]:
    """Return the outlines of the insets whose place a logo takes."""
    if logo.movable.kind is not Kind.LOGO:
        return ()
    insets = ((each, each.on_cloth) for each in survey(cloth).settings)
    return tuple(each for each, it in insets if _is_heir(logo, it.middle, it.size, _AT_HEART))


def _meets_ornament(cloth: Worked, words: Posed) -> bool:
    found, under = survey(cloth), cells_under(cloth, words)
    fixed = found.insets.copy()
    for each in words.replaces:
        fixed[found.settings[each]] = False
    if found.bands[under].any() or fixed[under].any():
        return True
    # A logo brings its own ground.
    is_mixed = 0 < found.white[under].mean() < 1
    return words.movable.kind is Kind.LETTERING and bool(is_mixed or found.tinted[under].any())


def _is_near(cloth: Worked, figure: Posed, words: Posed) -> bool:
    return abs(cloth.on_tile(figure.centre - words.centre)) < 0.75 * (figure.size + words.size) + 40


@lru_cache(maxsize=8)
def _room_of(cloth: Worked, words: Posed) -> Cells:
    """Return where no figure may stand beside some words."""
    lattice, outlines = survey(cloth).lattice, moved(words.outlines, cloth.onto_cloth)
    beyond = _ELBOW_ROOM[Kind.LETTERING] if words.cartouche else _ELBOW_ROOM[words.movable.kind]
    return lattice.holding(lattice.within(margin_round(outlines, beyond)))


def share_under(cloth: Worked, figure: Posed, words: Posed) -> float:
    """Return the share of a figure that is in the way of some words."""
    own = cells_under(cloth, figure)
    return np.count_nonzero(_room_of(cloth, words)[own]) / len(own)


@kept_with_cloth
def _reaction(cloth: Worked, meeting: tuple[Posed, Posed]) -> Posed | None:
    """Return how a figure stands once words are in front of it, or None if it leaves."""
    figure, words = meeting
    if (figure.edit and not figure.stepped_aside) or figure.movable.is_stem:
        return figure
    if not (share := share_under(cloth, figure, words)):
        return figure
    if takes_place_of(words, figure, _AT_HEART):
        return None
    if figure.movable.disc:
        return figure if share < BURIED else None
    if share < _BEYOND_ESCAPE and (stepped := _stepped_aside(cloth, figure, words)):
        return stepped
    if not is_under(cloth, figure, words):
        return figure
    if takes_place_of(words, figure):
        return None
    is_large = figure.size * cloth.onto_cloth.scale > LARGE * min(cloth.layout.size)
    return figure if is_large and share < BURIED else None


def takes_place_of(logo: Posed, figure: Posed, within: float = _NEAR_HEART) -> bool:
    return logo.movable.kind is Kind.LOGO and _is_heir(logo, figure.centre, figure.size, within)


def _is_heir(logo: Posed, centre: complex, size: float, within: float) -> bool:
    return abs(logo.centre - centre) < within * size and logo.size > _HEIR * size


def _stepped_aside(cloth: Worked, figure: Posed, words: Posed) -> Posed | None:
    """Return a figure after the least change that clears some words, and takes nobody's room."""
    lattice, onto, movable = survey(cloth).lattice, cloth.onto_cloth, figure.movable
    is_plant, was = movable.kind is Kind.PLANT, figure.move.scale
    pivot = onto.at(figure.move.at(movable.pivot))
    edge = rim_of(cloth, figure) - pivot
    # A flower stays on its stem.
    steps = _STEPS[: 1 if is_plant else None] * figure.size * onto.scale
    scales = _SCALES[_SCALES * was >= _SCALES[-1]]
    if max(abs(onto.at(each.centre).real) for each in (figure, words)) < 2 * lattice.step:
        steps = steps[abs(steps.real) < 0.01]  # Both stay on the centre line.
    taken = _room_of(cloth, words)
    if not is_plant:
        others = _taken(cloth, None).copy()
        others[cells_under(cloth, figure)] = False
        taken = taken | others
    steps, scales = (each.ravel() for each in np.meshgrid(steps, scales))
    # Of equal steps it takes the one away from the words, so that mirror images stay so.
    away = (steps * np.conj(np.sign(pivot - onto.at(words.centre)))).real
    effort = (abs(steps) + 0.3 * abs(steps.real) - 0.01 * away) / (figure.size * onto.scale)
    ways = np.argsort((1 - scales + effort).round(6), kind="stable")
    for probes in edge[::13], edge:
        tried = lattice.index(pivot + steps[ways, None] + scales[ways, None] * probes)
        is_clear = ~taken[tried].any(axis=1)
        ways, tried = ways[is_clear], tried[is_clear]
    # One that runs off a close crop may, but no further.
    ways = ways[lattice.hem[tried].sum(axis=1) <= lattice.hem[lattice.index(pivot + edge)].sum()]
    if not len(ways):
        return None
    step, scale = complex(steps[ways[0]]) / onto.scale, round(was * float(scales[ways[0]]), 6)
    centre = None if is_plant else cloth.shares(figure.centre + step)
    change = Change(figure.id, movable.sort, cloth.home(movable), centre, scale)
    stepped = replace(changed_pose(cloth, change), stepped_aside=True)
    return None if share_under(cloth, stepped, words) > _GRAZED else stepped


@kept_with_cloth
def rim_of(cloth: Worked, figure: Posed) -> Complexes:
    """Return points along a figure's outline, on the finished cloth."""
    outlines = [each.on_cloth for each in figure.outlines]
    apart = sum(each.outline_length for each in outlines) / _PROBES
    points = np.concatenate([each.subdivided(apart).vertices for each in outlines])
    points = points[np.unique(np.round(points / apart), return_index=True)[1]]
    return cloth.onto_cloth.apply(points)


@kept_with_cloth
def _taken(cloth: Worked, _key: None) -> Cells:
    """Return where the composed cloth has anything but filler, and its frame."""
    found, figures = survey(cloth), posed(cloth, Edits())
    feet = np.concatenate([footprint(cloth, each) for each in figures])
    taken = found.fixed | found.frame | found.lattice.holding(feet)
    taken[-1] = False
    return taken
