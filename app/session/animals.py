"""Once a person has taken every animal out of a cloth, no round has one until they put one back."""

from collections.abc import Sequence

from patterns.creatures import may_be_creature
from patterns.kit import Kit
from patterns.modules import MODULES
from surrogate.history import Genome, Pick


def barred(picks: Sequence[Pick], kit: Kit) -> frozenset[tuple[int, int]]:
    """The (gene, option) pairs that later rounds leave out."""

    def is_animal(gene: int, option: int) -> bool:
        return gene < len(MODULES) and may_be_creature(MODULES[gene], kit.choices[gene][option])

    def has_animal(genome: Genome) -> bool:
        return any(is_animal(gene, option) for gene, option in enumerate(genome))

    for pick in reversed(picks):
        if not has_animal(pick.winner) and any(map(has_animal, pick.losers)):
            options = ((gene, at) for gene, size in enumerate(kit.sizes) for at in range(size))
            return frozenset(each for each in options if is_animal(*each))
        if any(is_animal(gene, option) for gene, option, _other in pick.preferences()):
            break
    return frozenset()
