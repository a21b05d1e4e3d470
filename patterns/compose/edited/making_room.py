"""How a cloth makes room for words and logos, so that nothing is left half eaten.

A figure that they touch steps aside, a little smaller if need be. One that cannot leaves whole.
Over what can do neither, such as a band, a stem or a great figure, they stand in a cartouche.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np

from patterns.compose.edited.cartouche import in_cartouche
from patterns.compose.edited.jostling import (
    BURIED,
    is_large,
    is_near,
    jostled,
    may_yield,
    stepped_aside,
)
from patterns.compose.edited.movable import Worked, kept_with_cloth
from patterns.compose.edited.poses import Posed, posed
from patterns.compose.edited.survey import Cells, cells_under, moved, survey
from patterns.compose.margins import margin_round
from patterns.edits import Edits, Kind
from patterns.geometry.placed import Placement

_AT_HEART, _HEIR = 0.2, 0.36
"""A logo takes the place of a figure if it is this near its middle and this large, for its size."""
_NEAR_HEART = 0.42
"""And this near, if the figure cannot step aside."""
_ELBOW_ROOM, _ROUND_A_PLATE = {Kind.LETTERING: 8, Kind.LOGO: 20}, 3
"""In cloth units. Words have a margin of their own, too."""


@lru_cache(maxsize=4)
def arranged(cloth: Worked, edits: Edits) -> tuple[Posed, ...]:
    """Return every figure that shows, from back to front, once room is made for words and logos."""
    figures = jostled(cloth, posed(cloth, edits))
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
    earlier = tuple(each for each in behind if each.makes_room)
    for pose in (framed,) if _meets_ornament(cloth, words) else (words, framed):
        near = [each for each in behind if is_near(cloth, each, pose)]
        after = {each.id: _reaction(cloth, (each, pose, earlier)) for each in near}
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


@lru_cache(maxsize=8)
def _room_of(cloth: Worked, words: Posed) -> Cells:
    """Return where no figure may stand beside some words."""
    lattice, outlines = survey(cloth).lattice, moved(words.outlines, cloth.onto_cloth)
    beyond = _ROUND_A_PLATE if words.cartouche else _ELBOW_ROOM[words.movable.kind]
    return lattice.holding(lattice.within(margin_round(outlines, beyond)))


def share_under(cloth: Worked, figure: Posed, words: Posed) -> float:
    """Return the share of a figure that is in the way of some words."""
    own = cells_under(cloth, figure)
    return np.count_nonzero(_room_of(cloth, words)[own]) / len(own)


@kept_with_cloth
def _reaction(cloth: Worked, meeting: tuple[Posed, Posed, tuple[Posed, ...]]) -> Posed | None:
    """Return how a figure stands once words are in front of it, or None if it leaves.

    It does not step into the words and logos that stood there earlier.
    """
    figure, words, earlier = meeting
    if figure.is_placed_by_hand or not may_yield(cloth, figure):
        return figure
    if not (share := share_under(cloth, figure, words)):
        return figure
    if takes_place_of(words, figure, _AT_HEART):
        return None
    room = np.any([_room_of(cloth, each) for each in (words, *earlier)], axis=0)
    if stepped := stepped_aside(cloth, figure, room):
        return stepped
    if not is_under(cloth, figure, words):
        return figure
    if takes_place_of(words, figure):
        return None
    is_missed = figure.movable.disc or is_large(cloth, figure)
    return figure if is_missed and share < BURIED else None


def takes_place_of(logo: Posed, figure: Posed, within: float = _NEAR_HEART) -> bool:
    return logo.movable.kind is Kind.LOGO and _is_heir(logo, figure.centre, figure.size, within)


def _is_heir(logo: Posed, centre: complex, size: float, within: float) -> bool:
    return abs(logo.centre - centre) < within * size and logo.size > _HEIR * size
