"""Finds a place for what is added to a cloth, or carried to another shape.

Likely places are found on a map of what it would cost to cover each point. Each is then tried, to
see what steps aside, what leaves and what is covered, and the one that harms least is taken.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from patterns.compose.edited.arcs import Arc, arc_of
from patterns.compose.edited.making_room import is_holding
from patterns.compose.edited.movable import Worked, kept_with_cloth, point_on, shares_of
from patterns.compose.edited.poses import added_pose, in_reach
from patterns.compose.edited.settling import fitted
from patterns.compose.edited.siting import Site
from patterns.compose.edited.suns import hollows
from patterns.edits import SIZES, Addition, Edits, Kind
from patterns.geometry.shape import Complexes, Numbers
from patterns.layouts import Detail, Layout, layout_named
from patterns.motif import Motif

_MOST_OF_CLOTH = 0.6
_LOGO_SIZE, _LOGO_AS_SUBJECT = 0.3, 0.4
"""As shares of the cloth's shorter side. On a small product it is the subject, and not a mark."""
_SHRINKING = {1: 0.0, 0.85: 0.1, 0.72: 0.3, 0.6: 0.8}
"""What it costs words to be made that much smaller."""
_LOGO_SCALES = 1.12, 1, 0.88, 0.76
_SQUEEZED = 0.66
"""A last resort. On a disc a logo is the subject, and would rather displace something."""
_LEAST_IN_A_SUN, _MOST_IN_A_SUN, _IN_A_SUN = 0.68, 1.4, -0.6
_USUAL_REACH = 0.58
"""How far a logo reaches from its middle, for its size. One with corners starts smaller."""
_MARGIN = 9
_WIDEST_ARC = 2.4
"""In radians."""
_CHOSEN_BY_LARAN = {Kind.LETTERING: (0.5, 1.01), Kind.LOGO: (0.4, 2)}
"""The sizes that it proposes, as shares of the usual one."""
_HARMLESS = 0.45
_OUT_OF_LINE = 0.8
"""The cost of a logo and its words that are not one above the other."""
_UNDER_A_LOGO, _UNSETTLING = 0.85, 0.1
_OFF_THE_RINGS, _BENT = 0.5, 0.05
_AWAY = 0.5
"""The cost of standing a whole cloth away from where it stood on another shape."""

Pair = tuple[Addition, Addition]
"""A logo and its words."""
Option = tuple[float, Addition]
"""A place and a size, with what they cost before any harm is counted."""


def usual_size(motif: Motif, kind: Kind, layout: Layout) -> float:
    """Return the size that words or a logo start at, as a share of the cloth's shorter side."""
    if kind is Kind.LOGO:
        is_mark = layout.detail is Detail.FULL and not layout.round
        squarish = min(1, _USUAL_REACH * motif.shape.size / _reach(motif))
        return squarish * (_LOGO_SIZE if is_mark else _LOGO_AS_SUBJECT)
    (left, bottom, right, top), (width, height) = motif.shape.bounds, layout.size
    fitting = _MOST_OF_CLOTH * min(width / (right - left), height / (top - bottom))
    return motif.shape.size * min(1, fitting) / min(width, height)


def proposed(cloth: Worked, edits: Edits, new: Addition, may_shrink: bool) -> list[Addition]:
    """Return the additions with a new one last, in the best place in shares of the finished cloth.

    A logo and a name are placed as a pair, if the first of them is still where Laran put it.
    """
    carried = {each.id for each in edits.additions if each.placed_on != cloth.layout.text}
    edits = settled(cloth, edits)
    found = [*edits.additions, _best(Site(cloth, edits), new, may_shrink)]
    pair = sorted((each for each in found if each.kind.stands_once), key=lambda each: each.kind)
    kinds = [each.kind for each in pair]
    if not (may_shrink and new.kind.stands_once and kinds == [Kind.LETTERING, Kind.LOGO]):
        return found
    site = Site(cloth, replace(edits, additions=tuple(x for x in found if x not in pair)))
    words, logo = pair
    earlier = words if new.kind is Kind.LOGO else logo
    if earlier.turn or not _is_as_proposed(earlier):
        return found
    if earlier.id not in carried and _afresh(cloth, (site.edits, earlier)).centre != earlier.centre:
        return found
    pairs = [(logo, words)]
    if earlier is words:
        logo = _afresh(cloth, (site.edits, logo))
        pairs.append((logo, _afresh(cloth, (site.with_added(logo).edits, words))))
    placed = {each.id: each for each in _together(site, pairs)}
    return [placed.get(each.id, each) for each in found]


@kept_with_cloth
def _afresh(cloth: Worked, adding: tuple[Edits, Addition]) -> Addition:
    edits, addition = adding
    return _best(Site(cloth, edits), _at_usual_size(cloth, addition, 0), may_shrink=True)


@kept_with_cloth
def settled(cloth: Worked, edits: Edits) -> Edits:
    """Return edits with each word and logo that was placed on another shape in a good place.

    That is its own place if it harms nothing there.
    """
    here, edits = cloth.layout.text, replace(edits, changes=fitted(cloth, edits.changes))
    placed = {each.id: each for each in edits.additions if each.placed_on in ("", here)}
    strangers = [each for each in edits.additions if each.id not in placed]
    for each in sorted(strangers, key=lambda each: each.kind is not Kind.LOGO):
        site = Site(cloth, replace(edits, additions=tuple(placed.values())))
        placed[each.id] = replace(_carried(site, replace(each, makes_room=True)), placed_on=here)
    kinds = sorted(each.kind for each in strangers if _is_as_proposed(each))
    if len(strangers) == len(kinds) and kinds == [Kind.LETTERING, Kind.LOGO]:
        words, logo = (placed.pop(each.id) for each in sorted(strangers, key=lambda x: x.kind))
        site = Site(cloth, replace(edits, additions=tuple(placed.values())))
        placed |= {each.id: each for each in _together(site, [(logo, words)])}
    return replace(edits, additions=tuple(placed[each.id] for each in edits.additions))


def _together(site: Site, pairs: Sequence[Pair]) -> Pair:
    """Return the best of some places for a logo and its words, or else one right under the other.

    The first is kept, unless another is plainly better.
    """
    cloth = site.cloth

    def cost(logo: Addition, words: Addition, limit: float) -> float:
        total = _logo_cost(logo.size / usual_size(logo.motif, logo.kind, cloth.layout))
        total += _OUT_OF_LINE * (abs(logo.centre[0] - words.centre[0]) > 0.003)
        for its_site, each in (site, logo), (site.with_added(logo), words):
            at = np.array([point_on(cloth.layout, each.centre)])
            total += float(its_site.astray(each, at, _half_height(cloth, each))[0])
            total += its_site.harm(each, limit - total)
        return round(total, 6)

    least, best = cost(*pairs[0], np.inf) - _UNSETTLING, pairs[0]
    for tried in *pairs[1:], *_lockups(site, *pairs[-1]):
        if (total := cost(*tried, least)) < least:
            least, best = total, tried
    return best


def _lockups(site: Site, logo: Addition, words: Addition) -> Iterator[Pair]:
    """Yield a logo with its words right under it, unless a sun holds the logo or they are bent."""
    cloth, pose = site.cloth, added_pose(site.cloth, logo)
    if arc_of(words) or any(is_holding(cloth, sun, pose) for sun in site.with_added(logo).figures):
        return
    for scale in _LOGO_SCALES[1:]:
        above = _at_usual_size(cloth, logo, 0, scale)
        below = _at_usual_size(cloth, words, 0, _UNDER_A_LOGO * scale)
        for places in site.likely_lockups(above, below):
            yield _put(cloth, above, places[0], 1), _put(cloth, below, places[1], 1)


def _at_usual_size(cloth: Worked, addition: Addition, at: complex, scale: float = 1) -> Addition:
    usual = usual_size(addition.motif, addition.kind, cloth.layout)
    return _put(cloth, addition, at, scale * usual / addition.size)


def _is_as_proposed(addition: Addition) -> bool:
    """Return whether words or a logo have a size that Laran might have given them."""
    usual = usual_size(addition.motif, addition.kind, layout_named(addition.placed_on))
    least, most = _CHOSEN_BY_LARAN[addition.kind]
    return addition.scale == 1 and least < addition.size / usual < most


def _carried(site: Site, addition: Addition) -> Addition:
    layout = site.cloth.layout
    was = point_on(layout, in_reach(addition.centre, layout))
    if _is_as_proposed(addition):
        # A size that Laran chose to suit one shape is chosen again for this one.
        addition = _at_usual_size(site.cloth, addition, was)
    elif not (site.hubs and arc_of(addition)) and site.harm(addition) < _HARMLESS:
        return addition
    return _best(site, addition, True, was)


def _best(site: Site, new: Addition, may_shrink: bool, was: complex | None = None) -> Addition:
    def astray(at: Complexes, half_height: float) -> Numbers:
        away = 0 if was is None else _AWAY * abs(at - was) / min(site.cloth.layout.size)
        return site.astray(new, at, half_height) + away

    cloth, options = site.cloth, list[Option]()
    # A line that is carried to a small disc would otherwise have to cut through its rings.
    is_small_disc = cloth.layout.round and cloth.layout.detail is not Detail.FULL
    may_bend = was is not None and is_small_disc and not cloth.takes_words_last
    scales = {each: _logo_cost(each) for each in _LOGO_SCALES}
    scales |= {} if cloth.layout.round else {_SQUEEZED: _logo_cost(_SQUEEZED)}
    scales = scales if new.kind is Kind.LOGO else _SHRINKING
    for scale, cost in scales.items() if may_shrink else [(1, 0.0)]:
        sized = _put(cloth, new, 0, scale)
        half = _half_height(cloth, sized)
        made = list(_round_the_hubs(site, sized, "arc"))
        # An arc that ignores the rings is a last resort.
        extras = [0.0] * len(made)
        if not (made and (cloth.layout.round or cloth.takes_words_last)):
            places = site.likely_places(sized, astray(site.lattice.points, half))
            extras += [_OFF_THE_RINGS * bool(made and site.is_ringed)] * len(places)
            made += [_put(cloth, sized, at, 1) for at in places]
        if may_bend:
            made += _round_the_hubs(site, sized, "line")
            extras += [_BENT] * (len(made) - len(extras))
        at = np.array([point_on(cloth.layout, each.centre) for each in made])
        options += zip((cost + astray(at, half) + extras).tolist(), made, strict=True)
    for cost, seated in _in_suns(site, new) if new.kind is Kind.LOGO and may_shrink else ():
        at = np.array([point_on(cloth.layout, seated.centre)])
        options.append((float(astray(at, 0)[0]) + cost, seated))
    least, best = np.inf, new
    for cost, option in sorted(options, key=lambda each: round(each[0], 6)):
        if cost < least and (total := round(cost + site.harm(option, least - cost), 6)) < least:
            least, best = total, option
    return best


def _logo_cost(scale: float) -> float:
    """Return what it costs a logo to be smaller than usual. To be larger is a small gain."""
    smaller = -float(np.log(scale))
    return smaller * (0.35 if smaller < 0 else 1.6 + 5 * smaller)


def _in_suns(site: Site, logo: Addition) -> Iterator[tuple[float, Addition]]:
    """Yield a logo that is sized to take the place of a sun's centre, and what that costs."""
    cloth = site.cloth
    reach = _unit(cloth, logo) * _reach(logo.motif)
    for sun in site.vacant_suns:
        at, unit = cloth.onto_cloth.at(sun.centre), sun.move.scale * cloth.onto_cloth.scale
        for radius in hollows(sun.movable):
            room = min(unit * radius - _MARGIN, _MOST_IN_A_SUN * reach)
            if room > _LEAST_IN_A_SUN * reach:
                gain = _IN_A_SUN * (len(sun.movable.parts) > 1)  # If it has rings or rays to keep.
                yield _logo_cost(room / reach) + gain, _put(cloth, logo, at, room / reach)


def _round_the_hubs(site: Site, words: Addition, form: str) -> Iterator[Addition]:
    """Yield words of that form on the clearest circles about a cloth's rings, or about its logo."""
    if words.wording and (arc := arc_of(words, form)):
        words = replace(words, wording=replace(words.wording, form="arc"))
        length, height = (_unit(site.cloth, words) * each for each in (arc.length, arc.height))
        least = max(length / _WIDEST_ARC, 2 * height)
        for hub in site.hubs:
            for level in site.likely_levels(hub, length, height, least):
                yield _on_circle(site.cloth, words, arc, hub, level)


def _on_circle(cloth: Worked, words: Addition, arc: Arc, hub: float, level: float) -> Addition:
    """Return an arc of words that is bent about a height on the centre line, this far above it."""
    unit = _unit(cloth, words)
    motif, middle = arc.bent(level / unit)
    longer = motif.shape.size / words.motif.shape.size
    return _put(cloth, replace(words, motif=motif), 1j * (hub + unit * middle), longer)


def bent_like(cloth: Worked, old: Addition, new: Addition) -> Addition:
    """Return retyped words on the circle of those that they replace, if both are in an arc."""
    if not ((was := arc_of(old)) and (arc := arc_of(new))):
        return new
    unit = _unit(cloth, old)
    hub = (
        point_on(cloth.layout, old.centre).imag + unit * (was.middle - old.motif.shape.middle).imag
    )
    return _on_circle(cloth, new, arc, hub, unit * was.level)


def _put(cloth: Worked, addition: Addition, at: complex, scale: float) -> Addition:
    least, most = SIZES[0] / min(addition.scale, 1), SIZES[1] / max(addition.scale, 1)
    size = min(max(round(scale * addition.size, 6), 1.001 * least), 0.999 * most)
    centre = in_reach(shares_of(at, cloth.layout), cloth.layout)
    return replace(addition, centre=centre, size=addition.size if scale == 1 else size)


def _reach(motif: Motif) -> float:
    return float(abs(motif.silhouette.vertices - motif.shape.middle).max())


def _half_height(cloth: Worked, addition: Addition) -> float:
    return _unit(cloth, addition) * float(np.ptp(addition.motif.silhouette.vertices.imag)) / 2


def _unit(cloth: Worked, addition: Addition) -> float:
    """Return how many of the finished cloth's units one of an addition's own makes."""
    side = min(cloth.layout.size)
    if not addition.kind.stands_once:
        side = min(cloth.sheet.size) * cloth.view.scale
    return addition.scale * addition.size * side / addition.motif.shape.size
