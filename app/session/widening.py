"""How a varied kit takes in the rest of the library.

The built-in motifs join it all at once, and the search shows one when it is worth showing. The
person's own drawings join only as they are shown, so that a session which is mailed to a client
holds none that were never on its screen.
"""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from app.own_motifs import own_motifs
from app.session.stored import Options
from patterns.kit import MOST_PER_MODULE, Kit
from patterns.library import usual_keys
from patterns.motif import Motif
from surrogate.history import Round

OWN_PER_MODULE = 8
"""The newest so many. More would crowd out the built-in ones, and each costs ratings to judge."""


def rest_of_library(kit: Kit) -> Options:
    """Return the built-in motifs that `kit` lacks."""
    return _lacking(kit, {gene.name: usual_keys(gene) for gene in kit.genes if gene.module})


def with_own_drawings(kit: Kit) -> tuple[Kit, Mapping[str, Motif]]:
    """Return the kit that a search draws on, and the drawings in it by key."""
    newest = sorted(own_motifs(), key=lambda own: own.path.stat().st_mtime, reverse=True)
    keys = {
        gene.name: [own.motif.key for own in newest if own.module == gene.module][:OWN_PER_MODULE]
        for gene in kit.genes
    }
    return kit.extended(_lacking(kit, keys)), {own.motif.key: own.motif for own in newest}


def narrowed(shown: Round, wide: Kit, kit: Kit) -> tuple[Round, Options]:
    """Return a round that was made from `wide` in terms of `kit`, and what `kit` must gain."""
    designs = [wide.keys(genome) for genome in shown.genomes]
    columns = map(dict.fromkeys, zip(*designs, strict=True))
    additions = _lacking(kit, dict(zip(kit.by_name, columns, strict=False)))
    return replace(shown, genomes=tuple(map(kit.extended(additions).genome, designs))), additions


def _lacking(kit: Kit, wanted: Mapping[str, Iterable[str]]) -> Options:
    lacking = {}
    for name, offered in kit.by_name.items():
        if keys := [key for key in wanted.get(name, ()) if key not in offered]:
            lacking[name] = tuple(keys[: MOST_PER_MODULE - len(offered)])
    return {name: keys for name, keys in lacking.items() if keys}
