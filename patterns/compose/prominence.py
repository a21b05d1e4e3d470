"""How much each figure's place matters to its composition: lead, companion or least."""

from enum import Enum, auto

from patterns.genes import Composition


class Prominence(Enum):
    """A slot's part in its composition. A figure that stands in for another takes the other's."""

    LEAST = auto()
    """It fills a corner or a gap, and would be missed the least."""
    COMPANION = auto()
    LEAD = auto()
    """It is what the composition is about."""


_BIRD_AND_FISH = ("bird", "fish")
_LEADS_AND_LEAST = {
    Composition.MEDALLION: (_BIRD_AND_FISH, ("butterfly",)),
    Composition.TREE: (("flower",), ("butterfly",)),
    Composition.PAIR: (_BIRD_AND_FISH, ("butterfly",)),
    Composition.DIAMOND: (("butterfly",), _BIRD_AND_FISH),
    Composition.VINE: (("flower",), ("butterfly",)),
    Composition.DRUM: (_BIRD_AND_FISH, ("butterfly", "flower")),
    Composition.PATCHWORK: (_BIRD_AND_FISH, ()),
    Composition.BANNER: (_BIRD_AND_FISH, ("butterfly",)),
    Composition.EMBLEM: (("butterfly",), ("flower",)),
}


def leaving(composition: Composition) -> set[str]:
    """Returns the modules that leave an open cloth."""
    # A corner or a patch that lost its figure would look forgotten. An emblem keeps its boughs.
    instead = {Composition.MEDALLION: ("flower",), Composition.EMBLEM: _BIRD_AND_FISH}
    return set(instead.get(composition, _LEADS_AND_LEAST[composition][1]))


def prominences(composition: Composition) -> dict[str, Prominence]:
    """Returns the prominence of the places that a composition keeps for each figure's module."""
    leads, least = _LEADS_AND_LEAST[composition]
    return (
        dict.fromkeys(("flower", "bird", "fish", "butterfly"), Prominence.COMPANION)
        | dict.fromkeys(leads, Prominence.LEAD)
        | dict.fromkeys(least, Prominence.LEAST)
    )
