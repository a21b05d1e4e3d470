"""Caches that are bounded in bytes and safe to share between threads."""

from collections.abc import Callable
from threading import Condition
from typing import Any, TypeVar, cast

from cachetools import LRUCache, cached

Function = TypeVar("Function", bound=Callable[..., Any])


class Megabytes:
    """The budget of every large cache. Their sum bounds what a long sitting adds to memory."""

    # Composing
    CLOTHS = 24
    PARTS = 32
    STRAIGHT_BANDS = 6
    BENT_BANDS = 4
    LAST_RINGS = 3
    WOBBLED_FORMS = 8
    FIGURE_OUTLINES = 3
    BOLDER_SHAPES = 8
    SPACED_SHAPES = 8
    KEYLINES = 4
    MARGINS = 2
    CUT_SHAPES = 8
    FILLER_GRIDS = 16
    FILLER_FIELDS = 6
    FILLER_SPRIGS = 16

    # Painting
    QT_PATHS = 16
    STAMPS = 16
    LAYER_MASKS = 40
    DYE_PLATES = 32
    TEXTURES = 16
    MOCKUP_LIGHTING = 16

    # The window
    PICTURES = 32


def cached_by_bytes(
    megabytes: int, bytes_of: Callable[[Any], int]
) -> Callable[[Function], Function]:
    """Keep a function's latest results. A thread waits for one that another is working out."""
    results: LRUCache[Any, Any] = LRUCache(megabytes * 2**20, bytes_of)
    return cast(Callable[[Function], Function], cached(results, condition=Condition()))
