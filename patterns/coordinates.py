"""A coordinate is a quiet repeat that goes with a design. `compose.all_over` draws them."""

import re
from dataclasses import dataclass
from enum import StrEnum
from typing import Self

from patterns.errors import InputError
from patterns.system.language import Bilingual, _

TAKES = 5
"""How many versions there are of each kind."""


class Kind(StrEnum):
    DITSY = "ditsy"
    STRIPE = "stripe"
    LATTICE = "lattice"
    TEXTURE = "texture"


_TITLES = {
    Kind.DITSY: Bilingual("Ditsy", "碎花"),
    Kind.STRIPE: Bilingual("Stripe", "条纹"),
    Kind.LATTICE: Bilingual("Lattice", "格纹"),
    Kind.TEXTURE: Bilingual("Texture", "肌理"),
}
_USUALLY_OPPOSITE = Kind.DITSY, Kind.LATTICE


@dataclass(frozen=True)
class Coordinate:
    """Which of a design's coordinates is meant. Raises InputError if there is no such take."""

    kind: Kind
    take: int
    """From 1 to `TAKES`."""
    opposite: bool
    """Whether its ground is white for a dark design, and dark for a white one."""

    def __post_init__(self) -> None:
        if not 1 <= self.take <= TAKES:
            raise InputError(_("A coordinate’s take is from 1 to {most}.").format(most=TAKES))

    @classmethod
    def usual(cls, kind: Kind, take: int = 1) -> Self:
        """Returns a kind on its usual ground: two kinds share the design's, and two do not."""
        return cls(kind, take, kind in _USUALLY_OPPOSITE)

    @classmethod
    def named(cls, text: str) -> Self:
        """Reads `text`, such as `ditsy`, `ditsy-3` or `ditsy-3-same`. Raises InputError."""
        found = re.fullmatch(rf"({'|'.join(Kind)})(?:-(\d{{1,9}}))?(?:-(same|opposite))?", text)
        if not found:
            message = _(
                "There is no coordinate called “{name}”. Use one of: {names}. "
                "A take and a ground may follow, as in ditsy-2-same or stripe-3-opposite."
            )
            raise InputError(message.format(name=text[:40], names=", ".join(Kind)))
        kind, take, ground = Kind(found[1]), int(found[2] or 1), found[3]
        return cls(kind, take, ground == "opposite") if ground else cls.usual(kind, take)

    @property
    def text(self) -> str:
        """Its shortest name. It has no spaces, so it can stand in a file's name."""
        words = [str(self.kind), *([str(self.take)] if self.take > 1 else [])]
        if self != self.usual(self.kind, self.take):
            words.append("opposite" if self.opposite else "same")
        return "-".join(words)

    @property
    def title(self) -> Bilingual:
        return _TITLES[self.kind]
