"""A design is a motif for each module and a style. Its code has one character for each gene."""

import hashlib
import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from string import ascii_lowercase, digits
from typing import Self

from patterns.errors import InputError
from patterns.genes import GENES, Composition, Density, Gene, Style, Tone
from patterns.library import built_in_motif, further_keys, usual_keys
from patterns.modules import MODULES
from patterns.motif import Motif
from patterns.system.language import _

DIGITS = digits + ascii_lowercase
IMPORTED = "_"
_FURTHER_DIGITS = "p" + "qrstuvwxy"
"""Plain, then the flowers. They stand well clear of a module's own motifs, which may yet grow."""


@dataclass(frozen=True)
class Design:
    motifs: tuple[Motif, ...]
    """In the order of `MODULES`."""
    composition: Composition = Composition.MEDALLION
    tone: Tone = Tone.DARK
    density: Density = Density.BALANCED

    @classmethod
    def from_keys(cls, keys: Sequence[str], motif: Callable[[str], Motif] = built_in_motif) -> Self:
        """From twelve keys or fifteen. `motif` finds a motif by its key."""
        *motifs, composition, tone, density = full_keys(keys)
        return cls(
            tuple(map(motif, motifs)), Composition(composition), Tone(tone), Density(density)
        )

    @classmethod
    def from_code(cls, code: str) -> Self:
        """Raises InputError, naming the cause, if `code` is not a design."""
        # Chinese input methods type full-width digits, spaces and dashes.
        characters = re.sub(r"[\s\-‐-―\u200b\ufeff]", "", unicodedata.normalize("NFKC", code))
        if len(characters) not in (len(MODULES), len(GENES)):
            message = _("A design code has 12 or 15 characters, and “{code}” has {actual}.")
            raise InputError(message.format(code=characters[:40], actual=len(characters)))
        return cls.from_keys(list(map(_key_named_by, characters, GENES)))

    @property
    def style(self) -> Style:
        return Style(self.composition, self.tone, self.density)

    @property
    def keys(self) -> tuple[str, ...]:
        """One for each of `GENES`."""
        return (*(motif.key for motif in self.motifs), *map(str, self.style))

    @property
    def code(self) -> str:
        return design_code(self.keys)

    @property
    def file_stem(self) -> str:
        """The code, with a hash where the code alone does not say which motifs are meant."""
        if IMPORTED not in self.code:
            return self.code
        keys = " ".join(motif.key for motif in self.motifs)
        return f"{self.code}-{hashlib.sha256(keys.encode()).hexdigest()[:6]}"


def full_keys(keys: Sequence[str]) -> tuple[str, ...]:
    """One for each of `GENES`: twelve keys alone mean the default style."""
    return (*keys, *map(str, Style())) if len(keys) == len(MODULES) else tuple(keys)


def design_code(keys: Sequence[str]) -> str:
    pairs = zip(GENES, full_keys(keys), strict=True)
    characters = "".join(_characters(gene).get(key, IMPORTED) for gene, key in pairs)
    return f"{characters[: len(MODULES)]}-{characters[len(MODULES) :]}".removesuffix("-000")


@cache
def _characters(gene: Gene) -> dict[str, str]:
    """By key."""
    usual = dict(zip(usual_keys(gene), DIGITS, strict=False))
    return usual | dict(zip(further_keys(gene), _FURTHER_DIGITS, strict=False))


def _key_named_by(character: str, gene: Gene) -> str:
    if character == IMPORTED and gene.module:
        message = _("“_” in a code stands for an imported motif. Use the session that holds it.")
        raise InputError(message)
    for key, its_character in _characters(gene).items():
        if its_character == character.lower():
            return key
    last = DIGITS[len(usual_keys(gene)) - 1]
    if gene.module:
        message = _("“{character}” names no {module} motif. Use 0 to {last}.")
        raise InputError(message.format(character=character, module=gene.name, last=last))
    message = _("“{character}” names no {gene}. Use 0 to {last}.")
    raise InputError(message.format(character=character, gene=gene.title.local.lower(), last=last))
