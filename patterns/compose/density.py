"""What each density means, as one row of numbers. No other code here asks which density it has."""

from typing import Literal, NamedTuple

from patterns.genes import Density

CLOSE = 2.5
"""The filler's standoff where it has little room, and would otherwise not show at all."""

TreeHabit = Literal["spreading", "fan", "level"]


class DensityRules(NamedTuple):
    """All that density decides. The defaults are the balanced one. Lengths are in plan units."""

    # The size of the work
    fineness: float = 1.12
    """Plan units for each cloth unit, on a framed cloth."""
    tile_zoom: float = 0.9
    """Cloth units for each plan unit, on a repeat or a runner."""
    air: float = 4
    """The least room round a figure's silhouette."""

    # Bands
    extra_band: bool = False
    """Whether frames and drums have one more band, and long borders more blocks."""

    # Flowers
    flower_scales: tuple[float, ...] = (1.05, 0.9, 0.76)
    """The sizes at which a plant tries to bear flowers."""
    smallest_strewn: float = 0.68
    """The least scale of a flower that fills a gap."""

    lesser_figures: bool = True
    """Whether the least prominent figures are there."""

    # The ground
    filled: bool = True
    """Whether the ground's motif is sown."""
    widest_hole: float = 0
    """The bare circle that takes a flower, as a share of the cloth's shorter side. At 0, none."""
    standoff: float = 3 * CLOSE
    """How far the filler keeps from figures."""
    between_sprays: float = 0
    """How far apart the filler's sprays are. At 0 it is a carpet."""
    less_white: float = 0
    """The share of the cloth by which it may be darker than its tone, before strokes swell."""

    # Which arrangement each composition takes
    medallion_figures: float = 1
    """The scale of the figures round a medallion's sun."""
    tree: TreeHabit = "spreading"
    round_tree: TreeHabit = "spreading"
    shore_swing: float = 0.3
    """How far the pair's shore winds, as a share of its bay."""
    vine: Literal["rising right", "rising left", "spiral"] = "rising right"
    """The stem's course, on a cloth that is nearly square."""
    banner_short: float = 420
    """A banner with less than this half-height has three rows."""
    banner_stretch: float = 1.12
    """How much deeper than usual a banner's rows may be, before it gains one."""
    emblem_full_height: bool = False
    """Whether a square emblem has its broad bands at the sides, to leave its figure the height."""
    packed_repeats: bool = False
    """Whether the medallion's tile holds its pattern twice, and the vine's is drawn closer."""


_BALANCED = DensityRules()
_RULES = {
    Density.BALANCED: _BALANCED,
    Density.AIRY: DensityRules(
        tile_zoom=0.96,
        air=5,
        flower_scales=(1.25, 1.05, 0.9),
        smallest_strewn=0.95,
        standoff=CLOSE,
        # Any further apart, they would look like smudges and not like a pattern.
        between_sprays=120,
        less_white=0.06,
        medallion_figures=0.92,
        tree="fan",
        shore_swing=0.24,
        vine="rising left",
        banner_short=500,
        banner_stretch=1.4,
        emblem_full_height=True,
    ),
    Density.RICH: DensityRules(
        fineness=1.3,
        tile_zoom=0.78,
        air=3,
        extra_band=True,
        medallion_figures=0.92,
        tree="level",
        round_tree="level",
        shore_swing=0.44,
        vine="spiral",
        packed_repeats=True,
    ),
}
_RULES[Density.CLEAR] = _BALANCED._replace(
    fineness=1.06,
    tile_zoom=0.96,
    air=7,
    filled=False,
    less_white=1,
    banner_short=500,
    widest_hole=0.29,
)
_RULES[Density.OPEN] = _RULES[Density.AIRY]._replace(
    fineness=1.06, air=10, filled=False, lesser_figures=False, less_white=1, widest_hole=0.45
)
_RULES[Density.SOLO] = _RULES[Density.AIRY]._replace(filled=False, less_white=1)


def calmed(rules: DensityRules) -> DensityRules:
    """Returns the rules for a composition that is all bands already, and would blur to grey."""
    return rules._replace(extra_band=False, fineness=min(rules.fineness, 1.16))


def density_rules(density: Density, small: bool = False) -> DensityRules:
    """Returns a density's rules. A `small` product has no room for what an extra band brings."""
    rules = _RULES[density]
    if small and rules.extra_band:
        return rules._replace(
            extra_band=False, medallion_figures=_BALANCED.medallion_figures, vine=_BALANCED.vine
        )
    return rules
