"""The small scale: the heart of each composition, as a print that covers the cloth.

In each, some figures are pale if the cloth is dipped twice, and stand on white if it is dark and
white. Density says how far apart they are, and whether the gaps are filled.
"""

from collections.abc import Callable
from dataclasses import replace
from itertools import product
from typing import NamedTuple

import numpy as np

from patterns.compose.all_over import marks, nets, nursery, sprigs
from patterns.compose.all_over.spacing import Lattice
from patterns.compose.all_over.spread import Shade, Spread
from patterns.compose.all_over.stamps import (
    BIRD,
    BLOCK,
    BUD,
    BUTTERFLY,
    CURLED_FISH,
    FISH,
    FLORET,
    HEAD,
    NOTHING,
    PLANT,
    SPRAY,
    SPRIG,
    Stamp,
    first_of,
    grown_part,
    is_plant,
    own_stamp,
    subject,
)
from patterns.compose.all_over.tosses import LEAST_ROOM, strew, toss
from patterns.compose.cast import WITHOUT_ANIMALS
from patterns.compose.draft import Brief
from patterns.compose.plan import Plan, Spots, within
from patterns.genes import Cast, Composition, Density
from patterns.geometry.curves import round_about, stretched
from patterns.geometry.placed import Ink, Transform
from patterns.geometry.shape import Shape
from patterns.layouts import Detail


class _Spacing(NamedTuple):
    air: float
    """The room round a figure."""
    filled: bool


_SPACINGS = {
    Density.RICH: _Spacing(5, True),
    Density.BALANCED: _Spacing(13, True),
    Density.AIRY: _Spacing(22, True),
    Density.CLEAR: _Spacing(7, False),
    Density.OPEN: _Spacing(16, False),
    Density.SOLO: _Spacing(26, False),
}
_ZOOM, _ON_A_SMALL_PRODUCT = 1.26, 1.42
"""Any smaller, the lines would be too fine to wax on a cushion, or on a fan."""
_DITSY = 0.84
"""How much finer a print of tossed flowers is worked."""
_IN_ROWS = 1.25
"""How much larger a shoal is worked, whose figures would be lost in their lanes."""
_STRIPE = 46
_SUN = Stamp((("centre", Spots((Transform.to(scale=0.7),))),), 64 + 64j, 0)
"""The centre's motif. Any smaller, a dragon or a frog would be a blot."""
_GREATER_SUN = Stamp((("centre", Spots((Transform.to(scale=0.95),))),), 88 + 88j, 0)
_BLOOM = Stamp((grown_part("head", Transform.to(-50j, scale=0.9)),), 53 + 53j)
_SMALLER_BLOOM = Stamp((grown_part("head", Transform.to(-42j, scale=0.76)),), 45 + 45j)
_LOZENGE = replace(BUTTERFLY, half=58 + 58j, tilt=0)
"""The geometric figure that stands for the butterfly."""


def small_plan(brief: Brief) -> Plan:
    """Returns the plan of a composition's all-over print."""
    seed = list(Composition).index(brief.composition)
    is_ditsy = (brief.composition, brief.cast) == (Composition.VINE, Cast.FLOWERS)
    zoom = _ON_A_SMALL_PRODUCT if brief.small else _ZOOM * (_DITSY if is_ditsy else 1)
    is_shoal = brief.composition is Composition.PAIR and brief.cast not in WITHOUT_ANIMALS
    if is_shoal and not brief.small:
        zoom *= _IN_ROWS
    spread = Spread(brief, zoom, seed)
    draw = _buds if brief.layout.detail is Detail.TINY else _PRINTS[brief.composition]
    draw(spread, _SPACINGS[brief.density])
    return spread.plan()


def _companion(spread: Spread, lead: Stamp) -> Stamp:
    """Returns a smaller figure, round enough to stand on a moon."""
    second = BLOCK if spread.brief.cast is Cast.GEOMETRY else BUD if lead is HEAD else HEAD
    return first_of(spread.brief, second, BLOCK)


def _bud(spread: Spread) -> Stamp:
    return first_of(spread.brief, BLOCK if spread.brief.cast is Cast.GEOMETRY else BUD, BLOCK)


def _foulard(spread: Spread, spacing: _Spacing) -> None:
    """The medallion's sun, small and ringed with beads, by turns with a flower."""
    # The water's centres would be odd creatures to repeat.
    is_water = spread.brief.cast is Cast.WATER and "centre" not in spread.brief.own
    sun = first_of(
        spread.brief, CURLED_FISH if is_water else _GREATER_SUN, HEAD, subject(spread.brief)
    )
    second = first_of(spread.brief, _BLOOM, sun)
    moon = sun.radius + 7
    lattice, grown = _filled(spread, (2 * moon + 70 + 1.6 * spacing.air) * (1 + 1j))
    suns = within(spread.at(lattice.at()), (grown,))
    spread.stamp(sun, suns)
    spread.mark(marks.beaded_ring(moon + 7), suns, Ink.WAX)
    spread.panel(Shape.disc(moon), suns)
    spread.stamp(second, within(spread.at(lattice.at(0.5, 0.5)), (grown,)), Shade.SECOND_DIP)
    spread.mark(marks.BLOSSOM, spread.at(lattice.staggered(0.5, 0)))
    if spacing.filled:
        for across, up in product((0.5, -0.5), (0.2, -0.2)):
            spread.mark(marks.DOT, spread.at(lattice.staggered(across, up)))


def _filled(spread: Spread, cell: complex) -> tuple[Lattice, Transform]:
    """Returns the lattice nearest to this cell, and the scaling that fits figures to its own."""
    # A small product's figures cannot shrink far, and keep lines that wax can make.
    roomy = cell * (1.12 if spread.small else 1)
    lattice = spread.torus.lattice(roomy.real, roomy.imag)
    scale = min(lattice.cell.real / cell.real, 1.06 * lattice.cell.imag / cell.imag)
    return lattice, Transform.to(scale=round(scale, 2))


def _grove(spread: Spread, spacing: _Spacing) -> None:
    """The tree as an upright plant, in staggered rows. A cast's creatures live among them."""
    lead = subject(spread.brief, PLANT)
    if spread.brief.cast is Cast.GEOMETRY:
        lead = plant = first_of(spread.brief, _LOZENGE, lead)
        # An ornament fills its room to the edge, where a plant leaves air between its leaves.
        spacing = spacing._replace(air=spacing.air + 12)
    else:
        plant = first_of(spread.brief, PLANT, lead)
    pitch = plant.half.real + lead.half.real + spacing.air + 14
    lattice, grown = _filled(spread, complex(2 * pitch, 2 * plant.half.imag + 20 + spacing.air))
    places = within(spread.at(lattice.at(0.5, 0.5), flip=True), (grown,))
    spread.stamp(plant, within(spread.at(lattice.at()), (grown,)))
    spread.stamp(lead, places)
    spread.dips_panels = True
    # The plants have the lanes, since a small creature shows best on the dark.
    half = lattice.cell.real / 2 * (plant.half.real + spacing.air / 2) / pitch
    xs, _step = nets.columns(spread, lattice.cell.real)
    reach = spread.height / 2 + 1
    spread.panel(Shape.box(-half, -reach, half, reach), spread.at(xs))
    nets.pinstripes(spread, xs, -half - 4, half + 4, ink=Ink.PALE)
    if lead.half.imag < 0.7 * plant.half.imag:
        between = within(spread.at(lattice.at(0.5, 0)), (grown,))
        spread.stamp(first_of(spread.brief, FLORET), between)
    if spacing.filled:
        spread.mark(marks.SEEDS, spread.turned(spread.gaps.filled(7, 12, 14)))


def _tossed(spread: Spread, spacing: _Spacing, lead: Stamp, second: Stamp) -> None:
    """Tosses two figures, with a smaller one among them."""
    small = _companion(spread, lead)
    # On a moon, a small flower would stare like an eye, and a whole figure makes a crest.
    radius = 0.55 * abs(second.half) + 0.45 * second.radius
    crest = replace(second, half=radius * (1 + 1j) / LEAST_ROOM * 1.16)
    third = SPRAY if lead is SPRIG else lead
    firsts, crests, thirds, smalls = toss(spread, [lead, crest, third, small], spacing.air)
    spread.stamp(lead, firsts)
    spread.stamp(third, thirds, Shade.SECOND_DIP if is_plant(third) else Shade.NEVER)
    spread.stamp(second, crests)
    spread.stamp(small, smalls, Shade.SECOND_DIP)
    middles = np.array([each.origin for each in crests], complex)
    apart = np.abs(spread.torus.wrapped(middles[:, None] - middles))
    spread.moon(min(radius + 0.5 * spacing.air, apart[apart > 0].min(initial=1e3) / 2 - 4), crests)
    # A toss leaves holes, which would show from across a room.
    bud = _bud(spread)
    holes = spread.gaps.filled(bud.radius - 2, 0.6 * spacing.air + 2)
    spread.stamp(bud, spread.turned(holes), Shade.SECOND_DIP)
    if spacing.filled:
        strew(spread, lead)


def _shoal(spread: Spread, spacing: _Spacing) -> None:
    """The pair's creatures as a shoal or a flock among flowers, in waving lanes."""
    brief = spread.brief
    lead = subject(brief, SPRIG)
    # Under birds and water, the other module holds a second kind of the same creature.
    other = {Cast.BIRDS: FISH, Cast.WATER: BIRD, Cast.ALL: BIRD}.get(brief.cast, _BLOOM)
    between = first_of(brief, FLORET)
    if is_ruled := brief.cast is Cast.GEOMETRY:
        lead, other, between = first_of(brief, _LOZENGE, lead), HEAD, NOTHING
    other = first_of(brief, other, lead)
    size = 2 * lead.half + spacing.air * (0.6 + 0.4j) + (20 + 16j if is_ruled else 62 + 20j)
    lattice, grown = _filled(spread, complex(size.real, 2 * size.imag))
    at = nets.waves(spread, lattice, Ink.WAX, is_ruled)
    for stamp, share, flip in ((lead, 0, False), (other, 0.5, True)):
        for each, across in ((stamp, share), (between, share + 0.5)):
            points, slopes = at(lattice.at(across, share))
            places = (
                grown.then(Transform.to(point, slope * (not is_ruled), flip and not is_ruled))
                for point, slope in zip(points.tolist(), slopes.tolist(), strict=True)
            )
            spread.stamp(each, tuple(places))
    spread.dips_panels = True
    if spacing.filled:
        drop = marks.BUBBLE if lead is FISH else marks.SEEDS
        spread.mark(drop, spread.turned(spread.gaps.filled(7, 5, 14)))


def _sprigs(spread: Spread, spacing: _Spacing) -> None:
    """The vine as florets, as a cast's young among flowers, or as sprigs round an own drawing."""
    brief, lead = spread.brief, subject(spread.brief)
    if brief.cast is Cast.GEOMETRY:
        _ogees(spread, spacing, first_of(brief, _LOZENGE, lead), HEAD)
    elif own_stamp(brief) or not spread.has("flower"):
        _tossed(spread, spacing, first_of(brief, SPRIG, lead), lead)
    elif brief.cast is Cast.FLOWERS:
        sprigs.florets(spread, *spacing)
    else:
        nursery.young(spread, *spacing)


def _ogees(spread: Spread, spacing: _Spacing, lead: Stamp, second: Stamp) -> None:
    """Sets two figures by turns in a net of waving lines."""
    cell = complex(2.3 * lead.half.real, 4.2 * lead.half.imag) + (26 + spacing.air) * (1 + 1.5j)
    lattice, grown = _filled(spread, cell)
    lattice = spread.torus.clear_of_edges(lattice)
    nets.ogees(spread, lattice, Ink.WAX)
    places = spread.at(lattice.at(0.5, 0.5), flip=True)
    spread.stamp(lead, within(spread.at(lattice.at()), (grown,)))
    second = first_of(spread.brief, second, lead)
    spread.stamp(second, within(places, (grown,)))
    spread.dips_panels = True
    if spacing.filled:
        tips = np.concatenate([lattice.staggered(0, up) for up in (0.3, -0.3)])
        spread.mark(marks.BLOSSOM, spread.at(tips))
    ys = np.linspace(-0.4, 0.4, 41)
    side = (lattice.cell.real / 4 - 5) * (1 + np.cos(2 * np.pi * ys)) - 3
    edge = side + 1j * lattice.cell.imag * ys
    spread.panel(Shape.polygon([*edge, *-edge]), places)


def _flight(spread: Spread, spacing: _Spacing) -> None:
    """The emblem's great figure many times over, in a net with a flower."""
    lead = subject(spread.brief, HEAD)
    if spread.brief.cast is Cast.GEOMETRY:
        _honeycomb(spread, spacing, first_of(spread.brief, _LOZENGE, lead))
    elif lead is HEAD:
        _ogees(spread, spacing, _BLOOM, SPRAY)
    else:
        _ogees(spread, spacing, lead, _BLOOM)


def _honeycomb(spread: Spread, spacing: _Spacing, lead: Stamp) -> None:
    """Sets an ornament in each cell of a tortoiseshell."""
    width = 2 * lead.radius + 16 + spacing.air
    lattice = spread.torus.lattice(width, 3**0.5 * width)
    nets.tortoiseshell(spread, lattice, Ink.WAX if spacing.filled else Ink.PALE)
    places = spread.at(lattice.at(0.5, 0.5))
    spread.stamp(lead, spread.at(lattice.at()))
    spread.stamp(first_of(spread.brief, HEAD, lead), places, Shade.SECOND_DIP)
    a, b = lattice.cell.real / 2 - 9, lattice.cell.imag / 3 - 10
    spread.panel(stretched(a, b, 1 - 0.5j, 1 + 0.5j, 1j, -1 + 0.5j, -1 - 0.5j, -1j), places)


def _trellis(spread: Spread, spacing: _Spacing) -> None:
    """The diamond as a trellis, with the lead and a bud in its lozenges by turns."""
    lead = subject(spread.brief, HEAD)
    # A creature's lozenges are large already, and a small flower would be stranded in one.
    is_roomy = lead.radius > 60
    air = (0.5 if is_roomy else 1.1) * spacing.air
    size = 2.6 * lead.half + (44 + air) * (1 + 1.25j) + 30j * is_roomy
    lattice, grown = _filled(spread, size)
    lattice = spread.torus.clear_of_edges(lattice)
    nets.trellis(spread, lattice, Ink.PALE if spacing.filled else Ink.WAX, beaded=False)
    spread.stamp(lead, within(spread.at(lattice.at()), (grown,)))
    places = spread.at(lattice.at(0.5, 0.5))
    second = first_of(spread.brief, _BLOOM, BLOCK) if is_roomy else _companion(spread, lead)
    spread.stamp(second, within(places, (grown,)))
    spread.dips_panels = True
    half = lattice.cell / 2 * (1 - 52 / abs(lattice.cell))
    spread.panel(stretched(half.real, half.imag, 1, 1j, -1, -1j), places)


def _coins(spread: Spread, spacing: _Spacing) -> None:
    """The drum's faces as overlapping circles, with its star in every other one."""
    # These casts' centres may be creatures, which would be blots among the circles.
    has_blots = spread.brief.cast in (Cast.ALL, Cast.WATER)
    usual = _SMALLER_BLOOM if spread.small else _BLOOM if has_blots else _SUN
    usual = _SUN if "centre" in spread.brief.own else usual
    face = first_of(spread.brief, usual, HEAD, subject(spread.brief))
    side = 4 * max(face.radius, _SUN.radius * (not spread.small), 45) + 1.5 * spacing.air
    lattice = spread.torus.lattice(side, side)
    nets.coins(spread, lattice, Ink.PALE if spacing.filled else Ink.WAX)
    spread.stamp(face, spread.at(lattice.at()))
    places = spread.at(lattice.at(0.5, 0.5))
    small = first_of(spread.brief, _SMALLER_BLOOM, BLOCK)
    spread.stamp(small, places, Shade.SECOND_DIP)
    arcs = [round_about(0.5 + 0.5j, 0.5, 258, 192) * 1j**turn for turn in range(4)]
    between = Transform(a=lattice.cell.real, d=lattice.cell.imag).apply(np.concatenate(arcs))
    spread.panel(Shape.polygon(between * (1 - 12 / abs(lattice.cell))), places)


def _checks(spread: Spread, spacing: _Spacing) -> None:
    """The patchwork as a check of straight lines, with two flowers by turns."""
    patch = first_of(spread.brief, HEAD, BLOCK, subject(spread.brief))
    side = 4 * patch.radius + 62 + 1.5 * spacing.air
    lattice, grown = _filled(spread, complex(side, side))
    nets.checks(spread, lattice, Ink.WAX if spacing.filled else Ink.PALE)
    spread.stamp(patch, within(spread.at(lattice.staggered()), (grown,)))
    places = spread.at(lattice.staggered(0.5, 0))
    # A block's frog or fish would be garbled at this size.
    is_block = spread.brief.cast is Cast.GEOMETRY or "block" in spread.brief.own
    second = first_of(spread.brief, BLOCK if is_block else FLORET, BLOCK, BUD)
    spread.stamp(second, within(places, (grown,)))
    spread.dips_panels = True
    a, b = lattice.cell.real / 4 - 12, lattice.cell.imag / 4 - 12
    spread.panel(Shape.box(-a, -b, a, b), places)


def _stripes(spread: Spread, spacing: _Spacing) -> None:
    """The banner as a shirting stripe: narrow bands, and between them files of the lead."""
    lead = subject(spread.brief, SPRAY)
    second = _companion(spread, lead)
    lanes = [2 * each.half.real + 8 + 0.7 * spacing.air for each in (lead, second)]
    xs, step = nets.columns(spread, sum(lanes) + 2 * _STRIPE)
    xs = xs + step / 2 * (len(xs) % 2 == 0)  # The cloth's sides then cut no file of the lead.
    scale = (step - 2 * _STRIPE) / sum(lanes)
    grown = Transform.to(scale=round(min(scale, 1.25), 2))
    for side, name in ((-1, "guard"), (1, "ring")):
        middles = xs + side * (scale * lanes[0] + _STRIPE) / 2
        spread.stripe(name, middles)
        if spacing.filled or not spread.has(name):
            nets.pinstripes(spread, middles, -22, 22, ink=Ink.PALE)
    for stamp, middles in ((lead, xs), (second, xs + step / 2)):
        # A file of creatures alone would look stamped.
        between = first_of(spread.brief, BUD) if stamp in (BIRD, FISH) else None
        pitch = grown.scale * (2.2 * stamp.half.imag + 8 + spacing.air + 44 * bool(between))
        # Neighbouring files face each other, unless each must be the last one dropped.
        turns = 1 if spread.torus.dropped else 2
        for turn in range(turns):
            files = np.sort(spread.torus.wrapped(middles))[turn::turns]
            places = spread.at(nets.up_each(spread, files, pitch), flip=turn == 1)
            spread.stamp(stamp, within(places, (grown,)))
            if between:
                spread.stamp(between, spread.at(nets.up_each(spread, files, pitch, 0.5)))
    half, reach = scale * lanes[1] / 2 - 3, spread.height / 2 + 1
    spread.panel(Shape.box(-half, -reach, half, reach), spread.at(xs + step / 2))
    spread.dips_panels = True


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
