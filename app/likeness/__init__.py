"""How a kit's cloths look, as the numbers that the search is told; see docs/method.md.

`appearance` says what a design shows, and `traits` makes the network's inputs of that. `prior` adds
what pictures and other tastes say of the traits, from what is `measured` beforehand.
"""

from functools import cache

from patterns.genes import GENES
from patterns.kit import Kit
from patterns.library import usual_keys


@cache
def whole_library() -> Kit:
    return Kit(tuple(map(usual_keys, GENES)))
