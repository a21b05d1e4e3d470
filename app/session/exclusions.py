"""Never: what the person keeps out of later rounds. It is one option, or all of a kind."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from patterns.compose.cast import WITH_ANIMALS
from patterns.creatures import may_be_creature, without_creatures
from patterns.errors import InputError
from patterns.genes import GENE_NAMED, Gene
from patterns.kit import MOST_PER_MODULE, Kit
from patterns.library import PLAIN
from patterns.modules import CREATURES, FLOWER, Module
from patterns.system.language import _
from patterns.tags import is_sorted

NamedOption = tuple[str, str]
"""A gene's name and an option's key."""

_CAST = GENE_NAMED["cast"]


def _is_figure(module: Module, key: str) -> bool:
    return module in (FLOWER, *CREATURES) and key != PLAIN.key


_KINDS: dict[str, Callable[[Module, str], bool]] = {
    "animals": may_be_creature,
    "figures": _is_figure,
}


class Never(NamedTuple):
    """An option of the gene with this name or, with no gene, a kind of motif in every gene."""

    gene: str | None
    key: str

    def covers(self, gene: Gene, key: str) -> bool:
        if self.gene is not None:
            return (self.gene, self.key) == (gene.name, key)
        if gene is _CAST:
            return self == ANIMALS and key in WITH_ANIMALS
        return gene.module is not None and _KINDS[self.key](gene.module, key)


ANIMALS, FIGURES = Never(None, "animals"), Never(None, "figures")


def check_known(never: Never) -> None:
    if never.gene not in GENE_NAMED and never not in (ANIMALS, FIGURES):
        raise InputError(f"an exclusion of {never.gene} {never.key}")


def contradicting(locks: Mapping[int, int], nevers: Sequence[Never], kit: Kit) -> dict[int, int]:
    """Return the locks on options that are excluded."""
    return {
        gene: option
        for gene, option in locks.items()
        if any(never.covers(kit.genes[gene], kit.choices[gene][option]) for never in nevers)
    }


def is_brought_back(nevers: Sequence[Never], gene: Gene, key: str) -> bool:
    """Return whether something that a cloth shows is excluded, in whichever gene's place.

    A cast draws one option for another, so excluding options alone cannot prevent that.
    """
    is_motif = gene.module is not None and key != PLAIN.key
    return any(never.covers(gene, key) or (is_motif and key == never.key) for never in nevers)


def substitutes(never: Never, kit: Kit) -> dict[str, tuple[str, ...]]:
    """Return, by gene name, the options that rounds need in place of an excluded kind."""
    found: dict[str, tuple[str, ...]] = {}
    for gene, keys in zip(kit.genes, kit.choices, strict=True):
        if never == FIGURES and gene.module in (FLOWER, *CREATURES):
            found[gene.name] = (PLAIN.key,)
        needs_others = gene.module in CREATURES or all(never.covers(gene, key) for key in keys)
        if never == ANIMALS and gene.module and needs_others:
            own = _own_flowers(kit) if gene.module in CREATURES else ()
            room = MOST_PER_MODULE - len(keys)
            found[gene.name] = own[:room] or without_creatures(gene.module)
        if gene is _CAST and needs_others:
            found[gene.name] = (gene.default,)
    return found


def _own_flowers(kit: Kit) -> tuple[str, ...]:
    """Return the kit's flowers that show no animal, if it has only sorted own drawings there."""
    flowers = kit.by_name[FLOWER.name]
    is_studios = all(map(is_sorted, flowers))
    return tuple(key for key in flowers if is_studios and not may_be_creature(FLOWER, key))


def check_leaves_options(
    nevers: Sequence[Never], kit: Kit, unused: frozenset[NamedOption] = frozenset()
) -> None:
    """Raise InputError if these would leave a gene with nothing to show."""
    for gene, keys in zip(kit.genes, kit.choices, strict=True):
        if not _allowed(gene, keys, tuple(nevers), unused):
            message = _("That would leave no option for “{gene}”. Swap another one in first.")
            raise InputError(message.format(gene=gene.title.local))


@lru_cache(maxsize=8)
def excluded_options(
    kit: Kit, nevers: tuple[Never, ...], unused: frozenset[NamedOption]
) -> frozenset[tuple[int, int]]:
    """Return the (gene, option) pairs that the search must leave out. Each gene keeps one."""
    excluded = set()
    for index, (gene, keys) in enumerate(zip(kit.genes, kit.choices, strict=True)):
        # A correction in an earlier round can take away the last option that was allowed.
        allowed = _allowed(gene, keys, nevers, unused) or _allowed(gene, keys, nevers) or keys
        excluded |= {(index, option) for option, key in enumerate(keys) if key not in allowed}
    return frozenset(excluded)


def _allowed(
    gene: Gene,
    keys: Iterable[str],
    nevers: tuple[Never, ...],
    unused: frozenset[NamedOption] = frozenset(),
) -> list[str]:
    return [
        key
        for key in keys
        if (gene.name, key) not in unused and not any(never.covers(gene, key) for never in nevers)
    ]
