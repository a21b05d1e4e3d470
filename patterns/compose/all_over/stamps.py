"""The small figures of an all-over print, each about the origin, and which of them a design has."""

from dataclasses import dataclass, replace

import numpy as np

from patterns.compose.cast import LEADS
from patterns.compose.draft import Brief
from patterns.compose.plan import ALONE, Discs, FitArea, Growth, Lines, PlantPart, Pose, Spots
from patterns.compose.prominence import Prominence
from patterns.compose.room import BEARINGS
from patterns.genes import Cast, Composition
from patterns.geometry.curves import Curve, strip, through
from patterns.geometry.placed import Transform

Piece = tuple[str, FitArea | Growth | Lines | Spots]
_to = Transform.to


@dataclass(frozen=True, eq=False)
class Stamp:
    """One small figure: slots in one or more modules, which are placed together."""

    pieces: tuple[Piece, ...]
    half: complex
    """Half of its width and of its height."""
    tilt: float = 180
    """How far it may be turned. A fish on its back is a dead one."""

    @property
    def radius(self) -> float:
        return max(self.half.real, self.half.imag)

    @property
    def room(self) -> Discs:
        """Discs that cover it, along its length."""
        short = min(self.half.real, self.half.imag)
        if self.radius < 1.2 * short:
            return Discs(np.zeros(1, complex), np.array([self.radius]))
        end = (self.radius - 0.85 * short) * (1 if self.half.real > short else 1j)
        return Discs(end * np.array([-1, 0, 1], complex), np.full(3, short))


def grown_part(part: PlantPart, *places: Transform) -> Piece:
    """Returns a piece that is one part of the flower, at some places."""
    return "flower", Growth(places, part, Prominence.LEAD)


def _stalk(path: Curve) -> Piece:
    halves = np.linspace(1.9, 1.3, len(path))
    return "flower", Lines(ALONE, strip(path, -halves, halves), strip(path, -5, 5))


def _fitted(name: str, half: complex, tilt: float, pose: Pose | None = None) -> Stamp:
    """Returns a module's figure in an oval, which a curled creature would not fill."""
    turns = np.exp(2j * np.pi * np.arange(BEARINGS) / BEARINGS)
    reach = (np.abs(turns.real / half.real) ** 3 + np.abs(turns.imag / half.imag) ** 3) ** (-1 / 3)
    middle = np.zeros(1, complex)
    area = FitArea(ALONE, middle, reach[None], 0, False, 0, 1, 0, Prominence.LEAD, pose)
    return Stamp(((name, area),), half, tilt)


BIRD = _fitted("bird", 92 + 54j, 18)
FISH = _fitted("fish", 92 + 52j, 28)
CURLED_FISH = _fitted("fish", 84 + 84j, 0, "curled")
BUTTERFLY = _fitted("butterfly", 66 + 58j, 75)
CENTRE = Stamp((("centre", Spots((_to(scale=0.54),))),), 50 + 50j, 0)
BLOCK = Stamp((("block", Spots((_to(scale=0.76),))),), 33 + 33j, 0)
HEAD = Stamp((grown_part("head", _to(-33j, scale=0.6)),), 35 + 35j)
BUD = Stamp((grown_part("bud", _to(-26j, scale=0.88)),), 18 + 26j)
LEAF = Stamp((grown_part("leaflet", _to(1 - 23j, scale=0.82)),), 12 + 24j)
FLORET = Stamp(
    (
        _stalk(through(3 - 37j, -24j, -12j)),
        grown_part("bud", _to(-15j, scale=0.86)),
        grown_part("leaflet", _to(1 - 30j, 50, scale=0.66), _to(-19j, -52, True, 0.58)),
    ),
    31 + 35j,
)
"""A bud between two leaves."""
SPRIG = Stamp(
    (
        _stalk(through(13 - 62j, 3 - 36j, -2j)),
        grown_part("head", _to(-6j, scale=0.6)),
        grown_part("leaflet", _to(8 - 51j, 58, scale=0.78), _to(4 - 40j, -62, True, 0.72)),
    ),
    42 + 64j,
)
SPRAY = Stamp(
    (
        _stalk(through(-8 - 54j, 1 - 24j, 8j)),
        _stalk(through(-2 - 36j, -9 - 22j, -15 - 12j)),
        grown_part("bud", _to(3j, -4, scale=0.86), _to(-13 - 16j, 36, scale=0.76)),
        grown_part("leaflet", _to(-3 - 39j, -52, True, 0.8)),
    ),
    40 + 55j,
)
"""Two buds and a leaf."""
PLANT = Stamp(
    (
        _stalk(through(5 - 88j, -64j, -30j, 24j)),
        grown_part("head", _to(18j, scale=0.62)),
        grown_part("bud", _to(-14j, 52, scale=0.86), _to(-32j, -44, True, 0.9)),
        grown_part("leaflet", _to(-58j, 44, scale=0.85), _to(-74j, -48, True, 0.9)),
    ),
    52 + 88j,
    0,
)
"""An upright flowering plant."""
NOTHING = Stamp((), 20 + 20j)

_OF_MODULE = {
    "flower": SPRIG,
    "butterfly": BUTTERFLY,
    "bird": BIRD,
    "fish": FISH,
    "centre": CENTRE,
    "block": BLOCK,
}
_HEARTS = {Composition.PAIR: "fish", Composition.EMBLEM: "butterfly", Composition.BANNER: "bird"}
"""The creature that a composition is about, when the cast leaves the choice to it."""


def first_of(brief: Brief, *stamps: Stamp) -> Stamp:
    """Returns the first stamp whose motif is not plain, or one that draws nothing."""
    return next((each for each in stamps if _module(each) not in brief.plain), NOTHING)


def _module(stamp: Stamp) -> str:
    return stamp.pieces[0][0] if stamp.pieces else ""


def own_stamp(brief: Brief) -> Stamp | None:
    """Returns the stamp of a person's own drawing, if the design has one that can stand alone."""
    name = next((name for name in _OF_MODULE if name in brief.own), None)
    # It may hold writing, or a face.
    return replace(_OF_MODULE[name], tilt=min(_OF_MODULE[name].tilt, 30)) if name else None


def subject(brief: Brief, flower: Stamp = SPRIG) -> Stamp:
    """Returns what a print is about: an own drawing, the cast's lead or the composition's.

    `flower` is the form in which a flower is wanted.
    """
    if (own := own_stamp(brief)) and _module(own) != "flower":
        return own
    if brief.cast is Cast.GEOMETRY:
        return first_of(brief, HEAD, CENTRE, BLOCK)
    name = "flower" if own else LEADS.get(brief.cast) or _HEARTS.get(brief.composition, "flower")
    lead = flower if name == "flower" else _OF_MODULE[name]
    return first_of(brief, lead, flower, *_OF_MODULE.values())


def is_plant(stamp: Stamp) -> bool:
    """Whether a stamp has a stalk."""
    return any(isinstance(slot, Lines) for _name, slot in stamp.pieces)
