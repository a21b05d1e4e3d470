"""What a person has taken out of a cloth altogether stays out of later rounds, until they put one
back: its animals, or all of its figures."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from patterns.creatures import may_be_creature
from patterns.kit import Kit
from patterns.library import PLAIN
from patterns.modules import CREATURES, FLOWER, MODULES, Module
from surrogate.history import Genome, Pick

Options = frozenset[tuple[int, int]]
"""(gene, option) pairs."""


def barred(picks: Sequence[Pick], kit: Kit) -> Options:
    if not picks:
        return frozenset()
    kinds = (_options(kit, is_of_kind) for is_of_kind in (may_be_creature, _is_figure))
    return frozenset().union(*(kind for kind in kinds if _was_taken_out(kind, picks)))


def _is_figure(module: Module, key: str) -> bool:
    return module in (FLOWER, *CREATURES) and key != PLAIN.key


@lru_cache(maxsize=8)
def _options(kit: Kit, is_of_kind: Callable[[Module, str], bool]) -> Options:
    """Cached, since the window reads the history many times for each change."""
    return frozenset(
        (gene, option)
        for gene, module in enumerate(MODULES)
        for option, key in enumerate(kit.choices[gene])
        if is_of_kind(module, key)
    )


def _was_taken_out(kind: Options, picks: Sequence[Pick]) -> bool:
    def has_one(genome: Genome) -> bool:
        return not kind.isdisjoint(enumerate(genome))

    for pick in reversed(picks):
        if not has_one(pick.winner) and any(map(has_one, pick.losers)):
            return True
        if any((gene, option) in kind for gene, option, _other in pick.preferences()):
            break
    return False
