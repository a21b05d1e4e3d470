"""Filler: sprigs that spring from the figures and from each other, and curl into the gaps."""

from patterns.compose.filler.field import Obstacle, field_of, obstacle
from patterns.compose.filler.growth import Sowing, fill

__all__ = ["Obstacle", "Sowing", "field_of", "fill", "obstacle"]
