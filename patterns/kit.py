"""A kit says what a genome means: the options on offer for each gene."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np

from patterns.errors import InputError
from patterns.genes import GENES, STYLE_GENES, Gene, Keys, keys_from_names
from patterns.library import PLAIN, built_in_keys, usual_keys
from patterns.modules import MODULES
from patterns.system.language import _
from patterns.tags import is_funerary

MOTIFS_PER_MODULE = 4
MOST_PER_MODULE = 100


@dataclass(frozen=True)
class Kit:
    choices: tuple[tuple[str, ...], ...]
    """Keys for each of the first of `GENES`, the modules at least. Any other keeps its default.

    A genome holds one index into each.
    """
    widens: bool = False
    """Whether a search may bring in the rest of the library. Never, if a person picked the kit."""

    def __post_init__(self) -> None:
        if not len(MODULES) <= (actual := len(self.choices)) <= len(GENES):
            message = _("A kit has options for {least} to {most} genes, not {actual}.")
            raise InputError(message.format(least=len(MODULES), most=len(GENES), actual=actual))
        for gene, keys in zip(self.genes, self.choices, strict=True):
            _check_options(gene, keys)

    @classmethod
    def drawn(cls, seed: int, per_module: int = MOTIFS_PER_MODULE) -> Self:
        """Make the paper's space: built-in motifs for each module by lot, on the medallion."""
        return cls(_by_lot(seed, per_module))

    @classmethod
    def varied(cls, seed: int, per_module: int = MOTIFS_PER_MODULE) -> Self:
        """Make a kit like `drawn`, with every option of the style, and no funerary motif."""
        motifs = _by_lot(seed, per_module, left_out=is_funerary)
        return cls((*motifs, *map(usual_keys, STYLE_GENES)), widens=True)

    @property
    def genes(self) -> tuple[Gene, ...]:
        return GENES[: len(self.choices)]

    @cached_property
    def sizes(self) -> tuple[int, ...]:
        return tuple(map(len, self.choices))

    @property
    def all_keys(self) -> tuple[str, ...]:
        """The keys of the motifs that have artwork, once each."""
        keys = (key for keys in self.choices[: len(MODULES)] for key in keys)
        return tuple(key for key in dict.fromkeys(keys) if key != PLAIN.key)

    @property
    def by_name(self) -> dict[str, tuple[str, ...]]:
        return {gene.name: keys for gene, keys in zip(self.genes, self.choices, strict=True)}

    def keys(self, genome: Sequence[int]) -> Keys:
        """Return the design that a genome stands for."""
        indexed = zip(self.genes, self.choices, genome, strict=False)
        return keys_from_names({gene.name: keys[option] for gene, keys, option in indexed})

    def genome(self, keys: Keys) -> tuple[int, ...]:
        """Return the genome of a design that the kit offers."""
        return tuple(offered.index(key) for offered, key in zip(self.choices, keys, strict=False))

    def extended(self, additions: Mapping[str, Sequence[str]]) -> Self:
        """Add options, by gene name, at the end, so that every earlier genome keeps its meaning.

        If a gene that it lacks is to have more than its default, the kit gains the genes up to the
        end of that one's group. Later groups stay out, so a stored session replays as it was made.
        """
        offered = {**{gene.name: (gene.default,) for gene in STYLE_GENES}, **self.by_name}
        choices = tuple(
            tuple(dict.fromkeys((*offered[gene.name], *additions.get(gene.name, ()))))
            for gene in GENES
        )
        lacking = list(zip(GENES, choices, strict=True))[len(self.choices) :]
        last_group = max((gene.group for gene, keys in lacking if keys[1:]), default=-1)
        gained = sum(gene.group <= last_group for gene, _keys in lacking)
        return replace(self, choices=choices[: len(self.choices) + gained])

    def including(self, keys: Sequence[str]) -> Self:
        """Add what a design needs."""
        return self.extended({gene.name: [key] for gene, key in zip(GENES, keys, strict=False)})


def _by_lot(
    seed: int, count: int, left_out: Callable[[str], bool] = lambda _key: False
) -> tuple[tuple[str, ...], ...]:
    """Return so many of each module's built-in motifs, in the library's order."""
    rng, choices = np.random.default_rng([seed, *b"kit"]), []
    for keys in map(built_in_keys, MODULES):
        drawn = [index for index in rng.permutation(len(keys)) if not left_out(keys[index])]
        choices.append(tuple(keys[index] for index in sorted(drawn[:count])))
    return tuple(choices)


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
