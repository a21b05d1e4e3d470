"""How a varied kit takes in the rest of the library.

The built-in motifs join it all at once, and the search shows one when it is worth showing. The
person's own drawings join only as they are shown, so that a session which is mailed to a client
holds none that were never on its screen.
"""

from collections.abc import Mapping
from dataclasses import replace

from app.own_motifs import own_motifs
from patterns.kit import MOST_PER_MODULE, Kit
from patterns.library import usual_keys
from patterns.motif import Motif
from surrogate.history import Round

OWN_PER_MODULE = 8
"""The newest so many. More would crowd out the built-in ones, and each costs ratings to judge."""

Additions = tuple[tuple[str, ...], ...]
"""For each gene, the keys that go on the end of its options."""


def extended(kit: Kit, additions: Additions) -> Kit:
    pairs = zip(kit.choices, additions, strict=True)
    return replace(kit, choices=tuple((*offered, *added) for offered, added in pairs))


def rest_of_library(kit: Kit) -> Additions:
    return _lacking(kit, [usual_keys(gene) if gene.module else () for gene in kit.genes])


def with_own_drawings(kit: Kit) -> tuple[Kit, Mapping[str, Motif]]:
    """The kit that a search draws on, and the drawings in it by key."""
    newest = sorted(own_motifs(), key=lambda own: own.path.stat().st_mtime, reverse=True)
    keys = [
        tuple(own.motif.key for own in newest if own.module == gene.module)[:OWN_PER_MODULE]
        for gene in kit.genes
    ]
    return extended(kit, _lacking(kit, keys)), {own.motif.key: own.motif for own in newest}


def narrowed(shown: Round, wide: Kit, kit: Kit) -> tuple[Round, Additions]:
    """What `kit` must gain to show a round that was made from `wide`, and that round in it."""
    designs = [wide.keys(genome) for genome in shown.genomes]
    additions = _lacking(kit, [tuple(dict.fromkeys(keys)) for keys in zip(*designs, strict=True)])
    return replace(shown, genomes=tuple(map(extended(kit, additions).genome, designs))), additions


def _lacking(kit: Kit, wanted: list[tuple[str, ...]]) -> Additions:
    return tuple(
        tuple(key for key in keys if key not in offered)[: MOST_PER_MODULE - len(offered)]
        for offered, keys in zip(kit.choices, wanted, strict=True)
    )
