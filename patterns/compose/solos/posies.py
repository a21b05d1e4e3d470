"""The ways in which a spray's small blossom crowds together, with leaves tucked behind it."""

from typing import Literal, NamedTuple

from patterns.compose.solos.florets import View

Posy = Literal["cluster", "trio", "pair", "single", "nodding", "sprig"]


class Member(NamedTuple):
    """One blossom or leaf of a posy that grows up from the origin."""

    view: View | Literal["leaf"]
    at: complex
    angle: float
    scale: float = 1


POSIES: dict[Posy, tuple[Member, ...]] = {
    "cluster": (
        Member("open", 4 + 24j, 10, 1.15),
        Member("turned", -46 + 46j, 55),
        Member("side", 30 + 56j, -34),
        Member("cup", -14 + 88j, 12),
        Member("leaf", 20 + 18j, -78, 1.1),
        Member("leaf", -44 + 52j, 48, 0.9),
    ),
    "trio": (
        Member("turned", 18 + 30j, -25),
        Member("open", -30 + 16j, 30, 0.75),
        Member("behind", -16 + 62j, 0),
        Member("bud", 22 + 82j, -14),
        Member("leaf", 24 + 26j, -62),
    ),
    "pair": (
        Member("open", -8 + 18j, 25),
        Member("side", 22 + 34j, -48),
        Member("leaf", -10 + 24j, 24),
        Member("leaf", -16 + 20j, 70, 0.75),
    ),
    "single": (Member("open", 10j, 0, 0.75), Member("leaf", 4 + 12j, -40, 0.75)),
    "nodding": (Member("side", -6 + 24j, 16), Member("cup", 26 + 18j, -56)),
    "sprig": (Member("turned", 14j, 0, 0.75),),
}
"""The members of each, from the front to the back."""
