"""The table of genes: a motif for each module, and then the genes of the style.

A new gene goes at the end of `Style` and of `STYLE_GENES`. Its first option is its default, which
must draw every cloth as it was drawn before there was such a gene.
"""

from collections.abc import Mapping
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
    CLEAR = "clear"
    """No filler."""
    OPEN = "open"
    """The lesser figures leave too."""
    SOLO = "solo"
    """The composition's heart alone."""


class Frame(StrEnum):
    FULL = "full"
    SINGLE = "single"
    """The guard alone."""
    RULE = "rule"
    """Two plain lines."""
    MAT = "mat"
    """A broad, bare margin."""
    NONE = "none"


class Cast(StrEnum):
    """What appears on the cloth, in the bands too."""

    ALL = "all"
    BIRDS = "birds"
    WATER = "water"
    FLOWERS = "flowers"
    GEOMETRY = "geometry"


class Scale(StrEnum):
    WHOLE = "whole"
    SMALL = "small"
    """The solo, repeated all over."""
    CLOSE = "close"
    """Enlarged, and running off the edge."""


class Wax(StrEnum):
    """How the inside of a figure is waxed."""

    ENGRAVED = "engraved"
    WASHED = "washed"
    """Pale inside a line."""
    SOLID = "solid"


class Style(NamedTuple):
    """An option for each of `STYLE_GENES`. The default is the paper's cloth."""

    composition: Composition = Composition.MEDALLION
    tone: Tone = Tone.DARK
    density: Density = Density.BALANCED
    frame: Frame = Frame.FULL
    cast: Cast = Cast.ALL
    scale: Scale = Scale.WHOLE
    wax: Wax = Wax.ENGRAVED

    @property
    def dialled(self) -> bool:
        """Whether any dial is turned. A cloth with none is drawn as it always was, for reorders."""
        is_filled = self.density in (Density.BALANCED, Density.AIRY, Density.RICH)
        return not is_filled or self != Style(self.composition, self.tone, self.density)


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
            Density.CLEAR: Bilingual("Clear", "净地"),
            Density.OPEN: Bilingual("Open", "留白"),
            Density.SOLO: Bilingual("Solo", "独纹"),
        },
    ),
    Gene(
        "frame",
        Bilingual("Frame", "边框"),
        group=2,
        option_titles={
            Frame.FULL: Bilingual("Full border", "满边"),
            Frame.SINGLE: Bilingual("One band", "单边"),
            Frame.RULE: Bilingual("Two lines", "双线"),
            Frame.MAT: Bilingual("Wide margin", "宽留边"),
            Frame.NONE: Bilingual("No frame", "无边"),
        },
    ),
    Gene(
        "cast",
        Bilingual("Cast", "题材"),
        group=2,
        option_titles={
            Cast.ALL: Bilingual("Everything", "不限"),
            Cast.BIRDS: Bilingual("Birds", "飞鸟"),
            Cast.WATER: Bilingual("Water", "水族"),
            Cast.FLOWERS: Bilingual("Flowers", "花草"),
            Cast.GEOMETRY: Bilingual("Geometry", "几何"),
        },
    ),
    Gene(
        "scale",
        Bilingual("Scale", "取景"),
        group=2,
        option_titles={
            Scale.WHOLE: Bilingual("Whole", "全幅"),
            Scale.SMALL: Bilingual("Small, all over", "满地小花"),
            Scale.CLOSE: Bilingual("Close up", "特写"),
        },
    ),
    Gene(
        "wax",
        Bilingual("Wax", "蜡法"),
        group=2,
        option_titles={
            Wax.ENGRAVED: Bilingual("Engraved", "细线"),
            Wax.WASHED: Bilingual("Washed", "淡染"),
            Wax.SOLID: Bilingual("Solid", "块面"),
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
