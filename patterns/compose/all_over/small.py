"""The small scale: the heart of each composition, as a print that covers the cloth.

In each, some figures are pale if the cloth is dipped twice, and stand on white if it is dark and
white. Density says how far apart they are, and whether the gaps are filled.
"""

from collections.abc import Callable
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from patterns.compose.all_over import marks, nets
from patterns.compose.all_over.spacing import Lattice
from patterns.compose.all_over.spread import Shade, Spread
from patterns.compose.all_over.stamps import (
    BIRD,
    BLOCK,
    BUD,
    CENTRE,
    FISH,
    HEAD,
    PLANT,
    SPRAY,
    SPRIG,
    Stamp,
    first_of,
    is_plant,
    subject,
)
from patterns.compose.all_over.tosses import strew, toss
from patterns.compose.draft import Brief
from patterns.compose.plan import Plan
from patterns.genes import Cast, Composition, Density
from patterns.geometry.curves import stretched
from patterns.geometry.placed import Ink
from patterns.geometry.shape import Shape
from patterns.layouts import Detail


class _Spacing(NamedTuple):
    air: float
    """The room round a figure."""
    filled: bool


_SPACINGS = {
    Density.RICH: _Spacing(9, True),
    Density.BALANCED: _Spacing(17, True),
    Density.AIRY: _Spacing(29, True),
    Density.CLEAR: _Spacing(13, False),
    Density.OPEN: _Spacing(27, False),
    Density.SOLO: _Spacing(42, False),
}
_ZOOM, _ON_A_SMALL_PRODUCT = 1.12, 1.36
"""Any smaller, the lines would be too fine to wax on a cushion, or on a fan."""
_MOON_MARGIN = 9


def small_plan(brief: Brief) -> Plan:
    """Returns the plan of a composition's all-over print."""
    seed = list(Composition).index(brief.composition)
    spread = Spread(brief, _ON_A_SMALL_PRODUCT if brief.small else _ZOOM, seed)
    draw = _buds if brief.layout.detail is Detail.TINY else _PRINTS[brief.composition]
    draw(spread, _SPACINGS[brief.density])
    return spread.plan()


def _companion(spread: Spread, lead: Stamp) -> Stamp:
    """Returns a smaller figure, round enough to stand on a moon."""
    second = BLOCK if spread.brief.cast is Cast.GEOMETRY else BUD if lead is HEAD else HEAD
    return first_of(spread.brief, second, BLOCK)


def _half_drop(spread: Spread, spacing: _Spacing, first: Stamp, second: Stamp) -> Lattice:
    """Sets two figures in staggered rows, which face each other, with a bud between."""
    bud = _bud(spread)
    half = complex(max(first.half.real, second.half.real), max(first.half.imag, second.half.imag))
    size = 2 * half + (2 * bud.radius + 2.6 * spacing.air + 26) * (1 + 1j)
    lattice = spread.torus.lattice(size.real, size.imag)
    spread.stamp(first, spread.at(lattice.at()))
    spread.stamp(second, spread.at(lattice.at(0.5, 0.5), flip=second is not CENTRE))
    places = spread.at(lattice.staggered(0.5, 0))
    spread.stamp(bud, places, Shade.SECOND_DIP)
    spread.moon(bud.radius + max(_MOON_MARGIN, 0.7 * spacing.air), places)
    return lattice


def _bud(spread: Spread) -> Stamp:
    return first_of(spread.brief, BLOCK if spread.brief.cast is Cast.GEOMETRY else BUD, BLOCK)


def _foulard(spread: Spread, spacing: _Spacing) -> None:
    """The medallion's sun, small and ringed with beads, by turns with a flower."""
    sun = first_of(spread.brief, CENTRE, HEAD, subject(spread.brief))
    lattice = _half_drop(spread, spacing, sun, first_of(spread.brief, HEAD, sun))
    if spacing.filled:
        spread.mark(marks.beaded_ring(sun.radius + 10), spread.at(lattice.at()))
        for across, up in product((0.3, -0.3), repeat=2):
            spread.mark(marks.DOT, spread.at(lattice.at(across, up)))


def _grove(spread: Spread, spacing: _Spacing) -> None:
    """The tree as an upright plant, in staggered rows. A cast's creatures live among them."""
    lead = subject(spread.brief, PLANT)
    plant = first_of(spread.brief, PLANT, lead)
    _half_drop(spread, spacing, plant, plant if lead is HEAD else lead)
    if spacing.filled:
        spread.mark(marks.SEEDS, spread.turned(spread.gaps.filled(7, 20, 20)))


def _tossed(spread: Spread, spacing: _Spacing, lead: Stamp, second: Stamp) -> None:
    """Tosses two figures, with a smaller one among them."""
    small = _companion(spread, lead)
    mooned = replace(small, half=small.half + _MOON_MARGIN / 2 * (1 + 1j))
    first, seconds, third, smalls = toss(spread, [lead, second, lead, mooned], spacing.air)
    spread.stamp(lead, first + third)
    spread.stamp(second, seconds, Shade.SECOND_DIP)
    spread.stamp(small, smalls, Shade.SECOND_DIP)
    spread.moon(small.radius + max(_MOON_MARGIN, 0.7 * spacing.air), smalls)
    if spacing.filled:
        strew(spread, lead)


def _shoal(spread: Spread, spacing: _Spacing) -> None:
    """The pair's creatures as a shoal or a flock, all heading one way."""
    brief = spread.brief
    lead = subject(brief, SPRAY)
    # Under these casts, the other module holds a second kind of the same creature.
    other = {Cast.BIRDS: FISH, Cast.WATER: BIRD}.get(brief.cast, lead)
    _tossed(spread, spacing, lead, first_of(brief, other, lead))


def _sprigs(spread: Spread, spacing: _Spacing) -> None:
    """The vine as tossed sprigs, among which a cast's creatures move."""
    lead = subject(spread.brief)
    if is_plant(lead):
        _tossed(spread, spacing, lead, SPRAY)
    else:
        _tossed(spread, spacing, first_of(spread.brief, SPRIG, lead), lead)


def _flight(spread: Spread, spacing: _Spacing) -> None:
    """The emblem's great figure, many times over and every way up that suits it."""
    lead = subject(spread.brief, HEAD)
    # A copy is no `BIRD` or `FISH`, so it does not follow the shoal's current.
    _tossed(spread, spacing, replace(lead), replace(lead))


def _trellis(spread: Spread, spacing: _Spacing) -> None:
    """The diamond as a trellis, with the lead and a bud in its lozenges by turns."""
    lead = subject(spread.brief, HEAD)
    size = 2.75 * lead.half + (60 + 1.6 * spacing.air) * (1 + 1.25j) + 22j * (lead.radius > 60)
    lattice = spread.torus.lattice(size.real, size.imag)
    nets.trellis(spread, lattice, Ink.PALE if spacing.filled else Ink.WAX, beaded=False)
    spread.stamp(lead, spread.at(lattice.at()))
    places = spread.at(lattice.at(0.5, 0.5))
    spread.stamp(_companion(spread, lead), places, Shade.SECOND_DIP)
    half = lattice.cell / 2 * (1 - 52 / abs(lattice.cell))
    spread.panel(stretched(half.real, half.imag, 1, 1j, -1, -1j), places)


def _coins(spread: Spread, spacing: _Spacing) -> None:
    """The drum's faces as overlapping circles, with its star in every other one."""
    face = first_of(spread.brief, CENTRE, HEAD, subject(spread.brief))
    side = 4.1 * max(face.radius, CENTRE.radius) + 1.5 * spacing.air
    lattice = spread.torus.lattice(side, side)
    nets.coins(spread, lattice, Ink.PALE if spacing.filled else Ink.WAX)
    spread.stamp(face, spread.at(lattice.at()))
    places, small = spread.at(lattice.at(0.5, 0.5)), first_of(spread.brief, HEAD, BLOCK)
    spread.stamp(small, places, Shade.SECOND_DIP)
    spread.moon(small.radius + _MOON_MARGIN, places)


def _checks(spread: Spread, spacing: _Spacing) -> None:
    """The patchwork as a check of straight lines, with blocks and flowers by turns."""
    patch = first_of(spread.brief, HEAD, BLOCK, subject(spread.brief))
    side = 4 * patch.radius + 60 + 2.4 * spacing.air
    lattice = spread.torus.lattice(side, side)
    nets.checks(spread, lattice, Ink.WAX if spacing.filled else Ink.PALE)
    spread.stamp(patch, spread.at(lattice.staggered()))
    places = spread.at(lattice.staggered(0.5, 0))
    spread.stamp(first_of(spread.brief, BLOCK, BUD), places, Shade.SECOND_DIP)
    a, b = lattice.cell.real / 4 - 12, lattice.cell.imag / 4 - 12
    spread.panel(Shape.box(-a, -b, a, b), places)


def _stripes(spread: Spread, spacing: _Spacing) -> None:
    """The banner as a shirting stripe: narrow bands, and between them files of the lead."""
    lead = subject(spread.brief, SPRAY)
    lane = 2 * lead.half.real + 14 + spacing.air
    xs, step = nets.columns(spread, 2 * (lane + 44))
    for index, name in enumerate(("guard", "ring")):
        spread.stripe(name, xs + (2 * index - 1) * step / 4)
        if spacing.filled or not spread.has(name):
            nets.pinstripes(spread, xs + (2 * index - 1) * step / 4, -22, 22, ink=Ink.PALE)
    pitch = 2 * lead.half.imag + 40 + 1.5 * spacing.air
    spread.stamp(lead, spread.at(nets.up_each(spread, xs, pitch)))
    second = _companion(spread, lead)
    places = spread.at(nets.up_each(spread, xs + step / 2, pitch, 0.5))
    spread.stamp(second, places, Shade.SECOND_DIP)
    half, reach = step / 4 - 28, spread.height / 2 + 1
    spread.panel(Shape.box(-half, -reach, half, reach), spread.at(xs + step / 2))


def _buds(spread: Spread, spacing: _Spacing) -> None:
    """A coaster has room for the simplest forms only."""
    lattice, bud = spread.torus.lattice(120, 120), _bud(spread)
    spread.stamp(bud, spread.at(lattice.at()))
    places = spread.at(lattice.at(0.5, 0.5))
    spread.stamp(bud, places, Shade.SECOND_DIP)
    spread.moon(bud.radius + 5, places)
    if spacing.filled:
        spread.mark(marks.SEEDS, spread.at(lattice.staggered(0.5, 0)))


_PRINTS: dict[Composition, Callable[[Spread, _Spacing], None]] = {
    Composition.MEDALLION: _foulard,
    Composition.TREE: _grove,
    Composition.PAIR: _shoal,
    Composition.DIAMOND: _trellis,
    Composition.VINE: _sprigs,
    Composition.DRUM: _coins,
    Composition.PATCHWORK: _checks,
    Composition.BANNER: _stripes,
    Composition.EMBLEM: _flight,
}
