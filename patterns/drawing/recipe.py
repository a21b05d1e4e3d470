"""A recipe is a built-in motif before it is drawn."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from shapely.geometry.base import BaseGeometry

from patterns.modules import Wording


class Silhouetted(Protocol):
    @property
    def wax(self) -> BaseGeometry: ...

    @property
    def silhouette(self) -> BaseGeometry: ...


@dataclass(frozen=True)
class Recipe:
    name: Wording
    note: Wording
    """What the motif is said to mean. No batik maker has checked these, so they claim little."""
    draw: Callable[[], BaseGeometry | Silhouetted]
    """Draws in the module's own coordinates. A frieze cell may reach into its neighbours."""
    pitch: float = 0
    """The distance from one frieze cell to the next."""
