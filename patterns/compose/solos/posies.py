"""The ways in which a spray's small blossom crowds together, with leaves tucked behind it."""

from typing import Literal, NamedTuple

from patterns.compose.solos.florets import View

Posy = Literal["cluster", "crowd", "tinted", "trio", "pair", "single", "nodding", "sprig"]


class Member(NamedTuple):
    """One blossom or leaf of a posy that grows up from the origin."""

    view: View | Literal["leaf"]
    at: complex
    angle: float
    scale: float = 1
    tinted: bool = False


POSIES: dict[Posy, tuple[Member, ...]] = {
    "cluster": (
        Member("open", 4 + 24j, 10, 1.15),
        Member("turned", -46 + 46j, 55, tinted=True),
        Member("side", 30 + 56j, -34),
        Member("cup", -14 + 88j, 12, tinted=True),
        Member("leaf", 20 + 18j, -78, 1.1),
        Member("leaf", -44 + 52j, 48, 0.9),
    ),
    "trio": (
        Member("turned", 18 + 30j, -25),
        Member("open", -30 + 16j, 30, 0.75, tinted=True),
        Member("behind", -16 + 62j, 0),
        Member("bud", 22 + 82j, -14),
        Member("leaf", 24 + 26j, -62),
    ),
    "crowd": (
        Member("open", -22 + 52j, 20, 1.1, tinted=True),
        Member("turned", 32 + 50j, -50, 0.9),
        Member("cup", 8 + 92j, -10, tinted=True),
        Member("leaf", -30 + 54j, 72, 0.9),
    ),
    "tinted": (
        Member("turned", 8 + 42j, -14, 1.15, tinted=True),
        Member("cup", -36 + 34j, 52),
        Member("leaf", 20 + 40j, -76, 0.8),
    ),
    "pair": (
        Member("open", -8 + 18j, 25),
        Member("side", 22 + 34j, -48),
        Member("leaf", -10 + 24j, 24),
        Member("leaf", -16 + 20j, 70, 0.75),
    ),
    "single": (Member("open", 10j, 0, 0.75), Member("leaf", 4 + 12j, -40, 0.75)),
    "nodding": (Member("side", -6 + 24j, 16), Member("cup", 26 + 18j, -56)),
    "sprig": (Member("turned", 14j, 0, 0.75, tinted=True),),
}
"""The members of each, from the front to the back."""
