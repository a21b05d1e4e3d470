"""The table of genes: a motif for each module, and then the genes of the style.

A new gene goes at the end of `Style` and of `STYLE_GENES`. Its first option is its default, which
must draw every cloth as it was drawn before there was such a gene.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from patterns.modules import MODULES, Module
from patterns.system.language import Bilingual


class Composition(StrEnum):
    """Where the modules stand. Here and below, the order is that of a design code."""

    MEDALLION = "medallion"
    TREE = "tree"
    PAIR = "pair"
    DIAMOND = "diamond"
    VINE = "vine"
    DRUM = "drum"
    PATCHWORK = "patchwork"
    BANNER = "banner"
    EMBLEM = "emblem"


class Tone(StrEnum):
    """How a composition's panels are dyed."""

    DARK = "dark"
    TWO_DIP = "two-dip"
    COUNTERCHANGE = "counterchange"
    WHITE = "white"


class Density(StrEnum):
    BALANCED = "balanced"
    AIRY = "airy"
    RICH = "rich"


class Style(NamedTuple):
    """An option for each of `STYLE_GENES`. The default is the paper's cloth."""

    composition: Composition = Composition.MEDALLION
    tone: Tone = Tone.DARK
    density: Density = Density.BALANCED


@dataclass(frozen=True, eq=False)
class Gene:
    """One thing in which designs differ. An option is known by its key, a string."""

    name: str
    """As typed in commands, and stored in files."""
    title: Bilingual
    module: Module | None = None
    """None for a gene of the style."""
    option_titles: Mapping[str, Bilingual] = field(default_factory=dict)
    """By key, for a gene of the style. A module's options are motifs, which carry their names."""
    group: int = 0
    """Which of a code's groups of characters it is in."""

    @property
    def default(self) -> str:
        """The option of a design that does not name this gene. Only the style's genes have one."""
        return str(next(iter(self.option_titles)))


STYLE_GENES = (
    Gene(
        "composition",
        Bilingual("Composition", "构图"),
        group=1,
        option_titles={
            Composition.MEDALLION: Bilingual("Medallion", "团花"),
            Composition.TREE: Bilingual("Tree of life", "生命树"),
            Composition.PAIR: Bilingual("Bird and fish", "鱼鸟相逐"),
            Composition.DIAMOND: Bilingual("Diamond", "菱形"),
            Composition.VINE: Bilingual("Wandering vine", "缠枝"),
            Composition.DRUM: Bilingual("Drum", "铜鼓"),
            Composition.PATCHWORK: Bilingual("Patchwork", "九宫格"),
            Composition.BANNER: Bilingual("Banner", "长幡"),
            Composition.EMBLEM: Bilingual("Great butterfly", "大蝴蝶"),
        },
    ),
    Gene(
        "tone",
        Bilingual("Tone", "色调"),
        group=1,
        option_titles={
            Tone.DARK: Bilingual("Dark", "深地"),
            Tone.TWO_DIP: Bilingual("Two dips", "深浅两染"),
            Tone.COUNTERCHANGE: Bilingual("Dark and white", "深白相间"),
            Tone.WHITE: Bilingual("White", "白地"),
        },
    ),
    Gene(
        "density",
        Bilingual("Density", "疏密"),
        group=1,
        option_titles={
            Density.BALANCED: Bilingual("Balanced", "适中"),
            Density.AIRY: Bilingual("Airy", "疏朗"),
            Density.RICH: Bilingual("Rich", "繁密"),
        },
    ),
)

GENES = (*(Gene(module.name, module.title, module) for module in MODULES), *STYLE_GENES)
GENE_NAMED = {gene.name: gene for gene in GENES}

Keys = tuple[str, ...]
"""A design without its artwork: an option's key for each of `GENES`."""

_DEFAULTS = {gene.name: gene.default for gene in STYLE_GENES}


def keys_from_names(named: Mapping[str, str]) -> Keys:
    """Put options that are given by gene name in order, with the default of any other gene."""
    known = _DEFAULTS | dict(named)
    return tuple(known[gene.name] for gene in GENES)


def keys_by_name(keys: Sequence[str]) -> dict[str, str]:
    """Name the options of the first genes."""
    return dict(zip(GENE_NAMED, keys, strict=False))
