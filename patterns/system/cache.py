"""Caches that are bounded in bytes and safe to share between threads."""

from collections.abc import Callable
from threading import Condition
from typing import Any, TypeVar, cast

from cachetools import LRUCache, cached

Function = TypeVar("Function", bound=Callable[..., Any])


def cached_by_bytes(
    megabytes: int, bytes_of: Callable[[Any], int]
) -> Callable[[Function], Function]:
    """Keep a function's latest results. A thread waits for one that another is working out."""
    results: LRUCache[Any, Any] = LRUCache(megabytes * 2**20, bytes_of)
    return cast(Callable[[Function], Function], cached(results, condition=Condition()))
