"""A design is a motif for each module and a style. Its code has one character for each gene."""

import hashlib
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import accumulate, islice
from string import ascii_lowercase, digits
from typing import Self

from patterns.edits import UNEDITED, Edits
from patterns.errors import InputError
from patterns.genes import GENES, Gene, Keys, Style
from patterns.library import built_in_motif, further_keys, usual_keys
from patterns.modules import MODULES
from patterns.motif import Motif
from patterns.system.language import _

DIGITS = digits + ascii_lowercase
IMPORTED = "_"
EDITED = "+edits"
"""Ends the code of a cloth that was edited by hand, which the code alone does not give."""
_FURTHER_DIGITS = "p" + "qrstuvwxy"
"""Plain, then the flowers. They stand well clear of a module's own motifs, which may yet grow."""
_GROUP_SIZES = tuple(Counter(gene.group for gene in GENES).values())
_CODE_LENGTHS = tuple(accumulate(_GROUP_SIZES))


@dataclass(frozen=True)
class Design:
    """An option for each gene, with the artwork of its motifs, and any edits made by hand."""

    motifs: tuple[Motif, ...]
    """In the order of `MODULES`."""
    style: Style = Style()  # noqa: RUF009 - a tuple cannot change
    edits: Edits = UNEDITED
    """They are no part of `keys`. They ride here so that every picture and file gets them."""

    @classmethod
    def from_keys(cls, keys: Sequence[str], motif: Callable[[str], Motif] = built_in_motif) -> Self:
        """Look up the options of the first genes; the rest keep their defaults."""
        count = len(MODULES)
        if len(keys) < count:
            raise ValueError(f"A design needs a key for each of {count} modules, not {len(keys)}")
        return cls(tuple(map(motif, keys[:count])), _style_with(*keys[count:]))

    @classmethod
    def from_code(cls, code: str) -> Self:
        """Read a code. Raises InputError, naming the cause, if it is not a design's."""
        # Chinese input methods type full-width digits, spaces and dashes.
        characters = re.sub(r"[\s\-‐-―\u200b\ufeff]", "", unicodedata.normalize("NFKC", code))
        if characters.endswith(EDITED):
            message = _(
                "That cloth was edited by hand, so its code alone does not give it. "
                "Use the session that holds it, or leave out “{mark}” for the unedited cloth."
            )
            raise InputError(message.format(mark=EDITED))
        if len(characters) not in _CODE_LENGTHS:
            *shorter, most = map(str, _CODE_LENGTHS)
            message = _("A design code has {few} or {most} characters, and “{code}” has {count}.")
            few, code = _(", ").join(shorter), characters[:40]
            raise InputError(message.format(few=few, most=most, code=code, count=len(characters)))
        return cls.from_keys(list(map(_key_named_by, characters, GENES)))

    def styled(self, **keys: str) -> Self:
        """Return it with other options for genes of the style, as in `styled(tone="white")`."""
        return replace(self, style=_restyled(self.style, keys))

    def with_genes_of(self, other: "Design") -> Self:
        """Return it with another design's motifs and style. Its own edits stay."""
        return replace(self, motifs=other.motifs, style=other.style)

    @property
    def keys(self) -> Keys:
        return (*(motif.key for motif in self.motifs), *map(str, self.style))

    @property
    def code(self) -> str:
        return design_code(self.keys) + EDITED * bool(self.edits)

    @property
    def file_stem(self) -> str:
        """The code, with a hash where the code alone does not give the cloth."""
        if gives_the_cloth(self.code):
            return self.code
        keys = " ".join(motif.key for motif in self.motifs)
        keys += self.edits.digest if self.edits else ""
        return f"{self.code}-{hashlib.sha256(keys.encode()).hexdigest()[:6]}"


@lru_cache(maxsize=256)
def _style_with(*keys: str) -> Style:
    """Return the style whose first genes have these options."""
    return _restyled(Style(), dict(zip(Style._fields, keys, strict=False)))


def _restyled(style: Style, keys: Mapping[str, str]) -> Style:
    return style._replace(**{name: type(getattr(style, name))(key) for name, key in keys.items()})


def gives_the_cloth(code: str) -> bool:
    """Return whether a code says all: its cloth has no own drawing, and was not edited by hand."""
    return IMPORTED not in code and not code.endswith(EDITED)


def design_code(keys: Sequence[str]) -> str:
    """Return the code of a design. Groups of zeros at its end are left out."""
    pairs = zip(GENES, keys, strict=False)
    characters = (_characters(gene).get(key, IMPORTED) for gene, key in pairs)
    groups = ["".join(islice(characters, size)) for size in _GROUP_SIZES]
    while groups[1:] and not groups[-1].strip("0"):
        groups.pop()
    return "-".join(groups)


@cache
def _characters(gene: Gene) -> dict[str, str]:
    """Return the character that a code has for each of a gene's options, by key."""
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
