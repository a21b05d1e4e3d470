"""What tells the eight birds apart. A tail points up from the origin, and a crest stands on it."""

from collections.abc import Callable
from typing import NamedTuple

from patterns.geometry.curves import polar
from tools.drawing.toolkit.curves import LEFT, RIGHT, arc, spline
from tools.drawing.toolkit.figure import Figure, joined
from tools.drawing.toolkit.pen import NOTHING, Wax, hook, pin, teardrop, union
from tools.drawing.young.feathers import Feather, Finish, beaded, eyed, fan, pale, slit


class Plumage(NamedTuple):
    tail: Callable[[], Figure]
    crest: Callable[[], Wax]
    beak: float = 17
    """Its length."""


def _tail(*feathers: tuple[Finish, float, float, float], bend: float = 0) -> Figure:
    """Lay feathers front to back, each given by its finish, angle, length and width."""
    return fan(
        Feather(finish, arc(-8j, polar(length, 90 + turn), bend), width)
        for finish, turn, length, width in feathers
    )


def _plumes() -> Figure:
    return _tail((beaded, 4, 64, 20), (pale, 30, 54, 20), (pale, -22, 52, 20), bend=-0.1)


def _curls() -> Figure:
    return joined(
        hook(spline(-6j, 10 + 20j, 19 + 42j), 11, RIGHT, 8, 1.1),
        hook(spline(-6j, -10 + 20j, -19 + 42j), 11, LEFT, 8, 1.1),
        _tail((beaded, 0, 63, 18)),
    )


def _fork() -> Figure:
    return _tail((beaded, 28, 62, 18), (beaded, -24, 62, 18), (pale, 2, 48, 20))


def _paddles() -> Figure:
    return _tail(
        (beaded, 12, 62, 20), (pale, 36, 58, 20), (pale, -12, 58, 20), (beaded, 61, 50, 18),
        (beaded, -37, 52, 18), bend=-0.03,
    )  # fmt: skip


def _train() -> Figure:
    return _tail(*((eyed, turn, 60 - abs(turn) / 5, 22) for turn in (6, 31, -19, 56, -44)))


def _bustle() -> Figure:
    return _tail(*((slit, turn, 58 - abs(turn) / 5, 17) for turn in (-20, 3, 26, 49)), bend=-0.1)


def _sickles() -> Figure:
    return _tail(
        (beaded, 10, 63, 19), (pale, -15, 56, 20), (pale, 35, 56, 20), (slit, 60, 44, 15), bend=-0.2
    )


def _quills() -> Figure:
    return _tail((eyed, 6, 60, 24), (pale, 38, 52, 22), (pale, -26, 52, 22))


def _tuft(*turns: float, length: float = 17, width: float = 8) -> Wax:
    quills = (arc(polar(2, turn) - 4j, polar(length, turn), -0.12) for turn in turns)
    return union(teardrop(quill, width, tip=2.4) for quill in quills)


def _comb() -> Wax:
    return union(
        teardrop(arc(0.5 * tip.real - 6j, tip), 13, tip=12) for tip in (13 + 6j, 12j, -13 + 6j)
    )


def _pins() -> Wax:
    return union(pin(arc(-4j, polar(17, turn), -0.08), 3.4) for turn in (68, 98, 128))


PLUMAGES = (
    Plumage(_plumes, lambda: _tuft(112, 150, length=19)),
    Plumage(_curls, lambda: hook(spline(-4j, 6j, -6 + 16j), 6, LEFT, 5, 1)),
    Plumage(_fork, lambda: NOTHING),
    Plumage(_paddles, lambda: _tuft(66, 106, 146)),
    Plumage(_train, _pins),
    Plumage(_bustle, lambda: _tuft(140, length=18), beak=26),
    Plumage(_sickles, _comb),
    Plumage(_quills, lambda: _tuft(88, 130)),
)
"""The pheasant, phoenix, swallow, songbird, peacock, crane, rooster and Jiyu."""
