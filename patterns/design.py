"""A design is one motif for each module; its code names them in one character each."""

import hashlib
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from string import ascii_lowercase, digits
from typing import Self

from patterns.errors import InputError
from patterns.language import _
from patterns.library import built_in_index, built_in_keys, built_in_motif
from patterns.modules import MODULES, Module
from patterns.motif import Motif

DIGITS = digits + ascii_lowercase
IMPORTED = "_"


@dataclass(frozen=True)
class Design:
    motifs: tuple[Motif, ...]
    """In the order of `MODULES`."""

    @classmethod
    def from_code(cls, code: str) -> Self:
        """Raises InputError, naming the cause, if `code` is not a design."""
        # Chinese input methods type full-width digits, spaces and dashes.
        characters = re.sub(r"[\s\-‐-―\u200b\ufeff]", "", unicodedata.normalize("NFKC", code))
        if len(characters) != len(MODULES):
            message = _("A design code has {expected} characters, and “{code}” has {actual}.")
            raise InputError(
                message.format(expected=len(MODULES), code=characters[:40], actual=len(characters))
            )
        return cls(tuple(map(_motif_named_by, characters, MODULES)))

    @property
    def keys(self) -> tuple[str, ...]:
        return tuple(motif.key for motif in self.motifs)

    @property
    def code(self) -> str:
        return design_code(self.keys)

    @property
    def file_stem(self) -> str:
        """The code, with a hash where the code alone does not say which motifs are meant."""
        if IMPORTED not in self.code:
            return self.code
        return f"{self.code}-{hashlib.sha256(' '.join(self.keys).encode()).hexdigest()[:6]}"


def design_code(keys: Sequence[str]) -> str:
    indices = map(built_in_index, MODULES, keys)
    return "".join(IMPORTED if index is None else DIGITS[index] for index in indices)


def _motif_named_by(character: str, module: Module) -> Motif:
    if character == IMPORTED:
        message = _("“_” in a code stands for an imported motif. Use the session that holds it.")
        raise InputError(message)
    keys = built_in_keys(module)
    index = DIGITS.find(character.lower())
    if not 0 <= index < len(keys):
        message = _("“{character}” names no {module} motif. Use 0 to {last}.")
        raise InputError(
            message.format(character=character, module=module.name, last=DIGITS[len(keys) - 1])
        )
    return built_in_motif(keys[index])
