"""How a cloth is dyed. None of this changes which design it is."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from patterns.errors import InputError
from patterns.system.language import Bilingual, _


@dataclass(frozen=True)
class Palette:
    """The colours of a dyed cloth, as `#rrggbb` in sRGB."""

    dark: str
    """After every dip."""
    pale: str
    """After the first dip."""
    cloth: str
    """Under the wax."""
    crack: str
    white_ground: bool = False
    """The ground is waxed and the motifs take the dye, in place of the other way round."""

    def __post_init__(self) -> None:
        for colour in (self.dark, self.pale, self.cloth, self.crack):
            _channels(colour)

    @classmethod
    def own(
        cls, dark: str, cloth: str, pale: str | None = None, white_ground: bool = False
    ) -> Self:
        """Make a palette of a person's colours. Those not given are thinner dips of the dye."""
        pale = pale or _mixed(dark, cloth, 0.45)
        return cls(dark, pale, cloth, _mixed(dark, pale, 0.35), white_ground)

    @property
    def ground(self) -> str:
        return self.cloth if self.white_ground else self.dark

    @property
    def figure(self) -> str:
        return self.dark if self.white_ground else self.cloth


def _channels(colour: str) -> bytes:
    if not re.fullmatch("#[0-9a-fA-F]{6}", colour):
        message = _("“{colour}” is not a colour. Write it as #rrggbb, such as #142046.")
        raise InputError(message.format(colour=colour[:40]))
    return bytes.fromhex(colour[1:])


def _mixed(first: str, second: str, share: float) -> str:
    pairs = zip(_channels(first), _channels(second), strict=True)
    return "#" + bytes(round(start + share * (end - start)) for start, end in pairs).hex()


class Dye(NamedTuple):
    title: Bilingual
    palette: Palette


INDIGO = Palette(dark="#142046", pale="#6084b2", cloth="#ece8da", crack="#2c467a")

DYES = {
    "indigo": Dye(Bilingual("Indigo", "靛蓝"), INDIGO),
    "white-ground": Dye(
        Bilingual("Indigo, reversed", "靛蓝（反色）"),
        Palette("#1a2c5e", "#8fabcd", "#f0ede2", "#4a6a9f", white_ground=True),
    ),
    "madder": Dye(
        Bilingual("Madder red", "茜草红"), Palette("#76201f", "#c9795f", "#f2e7d3", "#94382d")
    ),
    "yam": Dye(
        Bilingual("Dye-yam brown", "薯莨褐"), Palette("#43261a", "#a9764b", "#eee1c6", "#684028")
    ),
    "gardenia": Dye(
        Bilingual("Gardenia gold", "栀子黄"), Palette("#96600f", "#d6a848", "#f7f0db", "#ad7a20")
    ),
    "safflower": Dye(
        Bilingual("Safflower red on yellow", "红花红配黄"),
        Palette("#c81e2d", "#f2a51f", "#fff6df", "#d8472b"),
    ),
    "pagoda": Dye(
        Bilingual("Pagoda-bud green", "槐米绿"), Palette("#173b34", "#76996f", "#eeebd3", "#33604d")
    ),
    "gromwell": Dye(
        Bilingual("Gromwell purple", "紫草紫"), Palette("#382144", "#93749f", "#eee7e0", "#5a3d69")
    ),
    "gallnut": Dye(
        Bilingual("Gallnut black", "五倍子黑"), Palette("#201f24", "#7f7c80", "#eae5d8", "#45434b")
    ),
}


OWN_COLOURS = Bilingual("Own colours", "自定义颜色")


def dye_name(palette: Palette) -> str | None:
    """Return the key in `DYES` of these colours on either ground, or None for own colours."""
    either = palette, replace(palette, white_ground=not palette.white_ground)
    return next((name for name, dye in DYES.items() if dye.palette in either), None)


def palette_named(text: str) -> Palette:
    """Parse a key of `DYES`, or colours: `dark,cloth` or `dark,pale,cloth`, with or without `#`."""
    words = re.findall(r"[^\s,、]+", unicodedata.normalize("NFKC", text).lower())
    if dye := DYES.get("-".join(words)):
        return dye.palette
    match ["#" + word.removeprefix("#") for word in words]:
        case [dark, cloth]:
            return Palette.own(dark, cloth)
        case [dark, pale, cloth]:
            return Palette.own(dark, cloth, pale)
    message = _("“{name}” is not a palette. Use {names}, or colours such as 142046,6084b2,ece8da.")
    raise InputError(message.format(name=text[:40], names=", ".join(DYES)))


def palette_name(palette: Palette) -> str:
    """Return a palette's name for a file: its key in `DYES`, or its colours."""
    colours = "-".join(each[1:] for each in (palette.dark, palette.pale, palette.cloth))
    own = f"{colours}-white-ground" if palette.white_ground else colours
    return next((name for name, dye in DYES.items() if dye.palette == palette), own)


InkReferences = tuple[tuple[str, str], ...]
"""Colours, as `#rrggbb`, each with the designer's own name for its ink, such as `19-4052 TCX`."""
LONGEST_REFERENCE = 32


def reference_of(colour: str, references: InkReferences) -> str:
    return dict(references).get(colour.lower(), "")


def with_references(references: InkReferences, given: Mapping[str, str]) -> InkReferences:
    """Return the references with those `given` by colour. An empty one is taken away."""
    for colour, reference in given.items():
        _channels(colour)
        if len(reference) > LONGEST_REFERENCE:
            message = _("An ink's reference has up to {most} characters.")
            raise InputError(message.format(most=LONGEST_REFERENCE))
    merged = dict(references) | {colour.lower(): text.strip() for colour, text in given.items()}
    return tuple((colour, text) for colour, text in sorted(merged.items()) if text)


@dataclass(frozen=True)
class Finish:
    palette: Palette = INDIGO
    crackle: float = 0.5
    """From 0 (unbroken wax) to 1 (heavy)."""
    flat: bool = False
    """Plain colours, with no dye texture or crackle."""
    texture_seed: int = 0
    """One for a whole session, so that texture never sways a rating."""

    def __post_init__(self) -> None:
        if not 0 <= self.crackle <= 1:
            message = _("Crackle runs from 0 (none) to 1 (heavy), so {value} is out of range.")
            raise InputError(message.format(value=self.crackle))
        if self.texture_seed < 0:
            raise InputError(_("A texture seed is a whole number from 0 up."))
