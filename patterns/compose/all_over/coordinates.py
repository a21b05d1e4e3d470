"""The coordinates of a design: takes of a ditsy, a stripe, a lattice and a texture.

They lie beside the design itself, so each has few motifs, much bare cloth, and its lines in pale.
"""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from patterns.compose.all_over import marks, nets
from patterns.compose.all_over.spacing import Lattice
from patterns.compose.all_over.spread import Shade, Spread
from patterns.compose.all_over.stamps import (
    BLOCK,
    BUD,
    CENTRE,
    FLORET,
    HEAD,
    LEAF,
    PLANT,
    SPRAY,
    Stamp,
    first_of,
    is_plant,
    own_stamp,
    subject,
)
from patterns.compose.all_over.textures import texture
from patterns.compose.all_over.tosses import strew, toss
from patterns.compose.cast import WITH_ANIMALS
from patterns.compose.draft import Brief
from patterns.compose.plan import Plan
from patterns.coordinates import Coordinate, Kind
from patterns.genes import Cast, Composition, Scale
from patterns.geometry.placed import Ink
from patterns.geometry.shape import Shape

_ZOOM = 0.88
_WITHOUT_CREATURES = Composition.MEDALLION, Composition.DRUM, Composition.PATCHWORK
"""At the small scale these show no bird or fish, whatever the cast, so nor does their ditsy."""


def coordinate_plan(brief: Brief, coordinate: Coordinate) -> Plan:
    """Returns the plan of one tile of a coordinate."""
    has_none = brief.scale is Scale.SMALL and brief.composition in _WITHOUT_CREATURES
    if coordinate.kind is Kind.DITSY and has_none and brief.cast in WITH_ANIMALS:
        brief = brief._replace(cast=Cast.FLOWERS)
    spread = Spread(brief, _ZOOM, seed=coordinate.take)
    if coordinate.kind is Kind.TEXTURE:
        texture(spread, coordinate.take)
    else:
        _TAKES[coordinate.kind][coordinate.take - 1](spread)
    return spread.plan()


def _least(spread: Spread, flower: Stamp) -> Stamp:
    """Returns a small figure: this form of the flower, unless there is an own drawing to show."""
    own = own_stamp(spread.brief)
    if own:
        return subject(spread.brief, HEAD)
    if spread.brief.cast is Cast.GEOMETRY and is_plant(flower):
        flower = HEAD
    return first_of(spread.brief, flower, BLOCK, subject(spread.brief, HEAD))


def _sprigged(spread: Spread) -> None:
    lead = subject(spread.brief)
    [places] = toss(spread, [lead], 22)
    spread.stamp(lead, places)
    strew(spread, lead, 30)


def _budded(spread: Spread) -> None:
    bud, leaf = _least(spread, FLORET), first_of(spread.brief, LEAF)
    buds, leaves = toss(spread, [bud, leaf], 16)
    spread.stamp(bud, buds)
    spread.stamp(leaf, leaves, Shade.PALE)
    spread.mark(marks.DOT, spread.turned(spread.gaps.filled(3, 22, 14)))


def _set_out(spread: Spread) -> None:
    lead = subject(spread.brief, PLANT)
    size = 2.9 * lead.half + 60 + 50j
    lattice = spread.torus.lattice(size.real, size.imag)
    spread.stamp(lead, spread.at(lattice.at()))
    spread.stamp(lead, spread.at(lattice.at(0.5, 0.5), flip=True))
    spread.mark(marks.BLOSSOM, spread.at(lattice.staggered(0.5)))


def _blossoming(spread: Spread) -> None:
    head, second = _least(spread, HEAD), first_of(spread.brief, HEAD, BLOCK)
    heads, seconds, buds = toss(spread, [head, second, bud := first_of(spread.brief, BUD)], 17)
    spread.stamp(head, heads)
    spread.stamp(second, seconds, Shade.PALE)
    spread.stamp(bud, buds, Shade.PALE)
    spread.mark(marks.SEEDS, spread.turned(spread.gaps.filled(7, 18, 20)), Ink.WAX)


def _sprayed(spread: Spread) -> None:
    spray = first_of(spread.brief, HEAD if spread.brief.cast is Cast.GEOMETRY else SPRAY, BLOCK)
    lead = replace(subject(spread.brief, SPRAY))
    leads, *sprays = toss(spread, [lead, spray, spray], 12)
    spread.stamp(lead, leads)
    spread.stamp(spray, sprays[0] + sprays[1], Shade.PALE)
    spread.mark(marks.DOT, spread.turned(spread.gaps.filled(3, 20, 14)), Ink.WAX)


def _band(spread: Spread, *names: str) -> str:
    """Returns the band to show: one that is an own drawing, or else the first that is not plain."""
    bands = (*names, "guard", "ring", "edging", "halo", "border")
    own = [name for name in bands if name in spread.brief.own and name not in spread.pale_bands]
    return next((name for name in (*own, *bands) if spread.has(name)), names[0])


def _pale_band(spread: Spread, name: str, beside: str) -> str | None:
    """Returns a second band, to be drawn in pale, or None if there is no other."""
    if name == beside or not spread.has(name):
        return None
    spread.pale_bands.add(name)
    return name


def _ticking(spread: Spread) -> None:
    band = _band(spread, "guard")
    edge = spread.depth(band) / 2
    xs, step = nets.columns(spread, 190 + 2 * edge)
    spread.stripe(band, xs)
    nets.pinstripes(spread, xs, -edge - 9, edge + 9, -edge - 17, edge + 17)
    if second := _pale_band(spread, "ring", band):
        spread.stripe(second, xs + step / 2)
    else:
        nets.pinstripes(spread, xs + step / 2, -4, 4, ink=Ink.PALE)


def _creeping(spread: Spread) -> None:
    xs, step = nets.columns(spread, 210)
    nets.creepers(spread, xs)
    nets.pinstripes(spread, xs + step / 2, -10, 10, ink=Ink.PALE)
    spread.mark(marks.DOT, spread.at(nets.up_each(spread, xs + step / 2, 13)), Ink.WAX)


def _awning(spread: Spread) -> None:
    band = _band(spread, "edging")
    edge = spread.depth(band) / 2
    xs, step = nets.columns(spread, 150 + 4 * edge)
    reach = spread.height / 2 + 1
    spread.mark(Shape.box(-13, -reach, 13, reach), spread.at(xs))
    spread.stripe(band, xs - 19 - edge, 90, rails=False)
    spread.stripe(band, xs + 19 + edge, -90, rails=False)
    spread.mark(marks.LOZENGE, spread.at(nets.up_each(spread, xs + step / 2, 40)))


def _shirting(spread: Spread) -> None:
    figure = _least(spread, FLORET)
    xs, step = nets.columns(spread, 2 * figure.half.real + 85)
    nets.pinstripes(spread, xs + step / 2, -12, 12, ink=Ink.PALE)
    nets.pinstripes(spread, xs + step / 2, 0)
    spread.stamp(figure, spread.at(nets.up_each(spread, xs, 2 * figure.half.imag + 50)))
    spread.mark(marks.SEEDS, spread.at(nets.up_each(spread, xs, 2 * figure.half.imag + 50, 0.5)))


def _tiers(spread: Spread) -> None:
    band = _band(spread, "ring")
    lattice = spread.torus.lattice(spread.width, 150 + spread.depth(band))
    spread.stripe(band, lattice.at(), 0)
    if second := _pale_band(spread, "edging", band):
        spread.stripe(second, lattice.at(0, 0.5), 0, rails=False)
    row = marks.beads(marks.line(-spread.width / 2 + 6, spread.width / 2 - 6), 12, 2.4)
    for side in (1, -1):
        spread.mark(row, spread.at(lattice.at() + side * 1j * (spread.depth(band) / 2 + 12)))


def _cells(spread: Spread, figure: Stamp, times: complex, more: complex) -> Lattice:
    """Returns a lattice whose cells grow with the figure that they hold."""
    width, height = times.real * figure.half.real, times.imag * figure.half.imag
    return spread.torus.lattice(width + more.real, height + more.imag)


def _beaded(spread: Spread) -> None:
    figure = _least(spread, BLOCK if spread.brief.cast is Cast.GEOMETRY else FLORET)
    lattice = _cells(spread, figure, 3 + 3j, 70 + 95j)
    nets.trellis(spread, lattice, Ink.PALE, beaded=True)
    spread.stamp(figure, spread.at(lattice.staggered()))


def _ogee(spread: Spread) -> None:
    figure = _least(spread, HEAD)
    lattice = _cells(spread, figure, 2.4 + 4j, 80 + 130j)
    nets.ogees(spread, lattice, Ink.PALE)
    spread.stamp(figure, spread.at(lattice.staggered()))


def _coined(spread: Spread) -> None:
    figure = first_of(spread.brief, BLOCK, BUD)
    lattice = spread.torus.lattice(170, 170)
    nets.coins(spread, lattice, Ink.PALE)
    spread.stamp(figure, spread.at(lattice.at()))
    spread.mark(marks.BLOSSOM, spread.at(lattice.at(0.5, 0.5)), Ink.WAX)


def _checked(spread: Spread) -> None:
    figure = _least(spread, HEAD)
    side = 4 * figure.radius + 130
    lattice = spread.torus.lattice(side, side)
    nets.checks(spread, lattice, Ink.PALE)
    spread.stamp(figure, spread.at(lattice.staggered()))
    spread.mark(marks.BLOSSOM, spread.at(lattice.staggered(0.5)))


def _shelled(spread: Spread) -> None:
    figure = CENTRE if "centre" in spread.brief.own else first_of(spread.brief, HEAD, BLOCK)
    side = 2 * figure.radius + 30
    # Every third hexagon holds the figure, so that no two of them are neighbours.
    threes = spread.torus.lattice(3 * side, 3**0.5 * side)
    points = np.concatenate([threes.at(third / 3) for third in range(3)])
    nets.tortoiseshell(spread, Lattice(points, threes.cell - threes.cell.real * 2 / 3), Ink.PALE)
    spread.stamp(figure, spread.at(threes.staggered()))
    for third in (1, 2):
        spread.mark(marks.BLOSSOM, spread.at(threes.staggered(third / 3)))


_TAKES: dict[Kind, tuple[Callable[[Spread], None], ...]] = {
    Kind.DITSY: (_sprigged, _budded, _set_out, _blossoming, _sprayed),
    Kind.STRIPE: (_ticking, _creeping, _awning, _shirting, _tiers),
    Kind.LATTICE: (_beaded, _ogee, _coined, _checked, _shelled),
}
