"""A kit says what a genome means: the options on offer for each gene."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np

from patterns.design import full_keys
from patterns.errors import InputError
from patterns.genes import GENES, STYLE_GENES, Gene, Style
from patterns.library import PLAIN, built_in_keys, usual_keys
from patterns.modules import MODULES
from patterns.system.language import _

MOTIFS_PER_MODULE = 4
MOST_PER_MODULE = 100


@dataclass(frozen=True)
class Kit:
    choices: tuple[tuple[str, ...], ...]
    """Keys for each of `GENES`, or for the twelve modules alone, which means the default style.

    A genome holds one index into each.
    """
    widens: bool = False
    """Whether a search may bring in the rest of the library. Never, if a person picked the kit."""

    def __post_init__(self) -> None:
        if len(self.choices) not in (len(MODULES), len(GENES)):
            message = _("A kit has options for 12 or 15 genes, not {actual}.")
            raise InputError(message.format(actual=len(self.choices)))
        for gene, keys in zip(self.genes, self.choices, strict=True):
            _check_options(gene, keys)

    @classmethod
    def drawn(cls, seed: int, per_module: int = MOTIFS_PER_MODULE) -> Self:
        """The paper's space: built-in motifs for each module, drawn at random, on the medallion."""
        rng = np.random.default_rng([seed, *b"kit"])
        return cls(
            tuple(
                tuple(keys[index] for index in sorted(rng.permutation(len(keys))[:per_module]))
                for keys in map(built_in_keys, MODULES)
            )
        )

    @classmethod
    def varied(cls, seed: int, per_module: int = MOTIFS_PER_MODULE) -> Self:
        """`drawn`, with every composition, tone and density."""
        motifs = cls.drawn(seed, per_module).choices
        return cls((*motifs, *map(usual_keys, STYLE_GENES)), widens=True)

    @property
    def genes(self) -> tuple[Gene, ...]:
        return GENES[: len(self.choices)]

    @cached_property
    def sizes(self) -> tuple[int, ...]:
        return tuple(map(len, self.choices))

    @property
    def all_keys(self) -> tuple[str, ...]:
        """Of the motifs that have artwork, once each."""
        keys = (key for keys in self.choices[: len(MODULES)] for key in keys)
        return tuple(key for key in dict.fromkeys(keys) if key != PLAIN.key)

    def padded(self, genome: Sequence[int]) -> tuple[int, ...]:
        """A genome from before the kit gained the genes of the style, as it now reads."""
        missing = len(self.choices) - len(genome) if len(genome) == len(MODULES) else 0
        return (*genome, *[0] * missing)

    def keys(self, genome: Sequence[int]) -> tuple[str, ...]:
        pairs = zip(self.choices, self.padded(genome), strict=True)
        return tuple(keys[option] for keys, option in pairs)

    def genome(self, keys: Sequence[str]) -> tuple[int, ...]:
        """From twelve keys or fifteen, all of which the kit must offer."""
        pairs = zip(self._full_choices, full_keys(keys), strict=True)
        return tuple(offered.index(key) for offered, key in pairs)[: len(self.choices)]

    def including(self, keys: Sequence[str]) -> Self:
        """Add what a design needs at the end, so that every earlier genome keeps its meaning.

        A kit of twelve genes gains the other three when a design has another style.
        """
        keys = full_keys(keys)
        choices = tuple(
            offered if key in offered else (*offered, key)
            for offered, key in zip(self._full_choices, keys, strict=True)
        )
        same_genes = keys[len(MODULES) :] == Style()
        return replace(self, choices=choices[: len(self.choices)] if same_genes else choices)

    @property
    def _full_choices(self) -> tuple[tuple[str, ...], ...]:
        return (*self.choices, *((str(key),) for key in Style()))[: len(GENES)]


def _check_options(gene: Gene, keys: Sequence[str]) -> None:
    some_and_distinct = 0 < len(keys) == len(set(keys))
    if gene.module is None:
        if not (some_and_distinct and set(keys) <= set(gene.option_titles)):
            message = _("{gene} needs at least one of these, and none twice: {options}.")
            options = ", ".join(gene.option_titles)
            raise InputError(message.format(gene=gene.title.local, options=options))
    elif not some_and_distinct:
        message = _("The {module} module needs at least one motif, and none twice.")
        raise InputError(message.format(module=gene.name))
    elif len(keys) > MOST_PER_MODULE:
        message = _("A session holds at most {limit} motifs for a part. Start a new one.")
        raise InputError(message.format(limit=MOST_PER_MODULE))
