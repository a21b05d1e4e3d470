"""The options of a session that evolves a studio's drawings."""

from collections.abc import Sequence

from app.own_motifs import OwnMotif
from patterns.compose.cast import LEADS
from patterns.genes import GENE_NAMED, STYLE_GENES, Cast, Gene
from patterns.kit import MOST_PER_MODULE, Kit
from patterns.library import built_in_keys, usual_keys
from patterns.modules import CREATURES, FLOWER, MODULE_NAMED, MODULES, Module
from patterns.tags import Tag, is_funerary, tags_of


def studio_kit(drawings: Sequence[OwnMotif]) -> Kit:
    """Return a kit of all these drawings, with built-in motifs only in parts that have none.

    A creature's part borrows the studio's flowers, or else its other creatures, before that.
    Raises InputError if a part has more drawings than a session can hold.
    """

    def own(*modules: Module) -> tuple[str, ...]:
        return tuple(dict.fromkeys(each.motif.key for each in drawings if each.module in modules))

    def options(module: Module) -> tuple[str, ...]:
        borrowed = (own(FLOWER) or own(*CREATURES))[:MOST_PER_MODULE] if module in CREATURES else ()
        built_in = tuple(key for key in built_in_keys(module) if not is_funerary(key))
        return own(module) or borrowed or built_in

    def style_options(gene: Gene) -> tuple[str, ...]:
        keys = usual_keys(gene)
        return tuple(filter(is_played, keys)) if gene is GENE_NAMED["cast"] else keys

    def is_played(cast: str) -> bool:
        """Return whether a cast would be about one of the studio's figures."""
        figures = own(MODULE_NAMED[LEADS[Cast(cast)]]) if cast in LEADS else own(FLOWER, *CREATURES)
        return cast == Cast.ALL or any(Tag[cast.upper()] in tags_of(key) for key in figures)

    return Kit((*map(options, MODULES), *map(style_options, STYLE_GENES)))
