"""Filler: sprigs that spring from the figures and from each other, and curl into the gaps."""

from patterns.filler.field import Obstacle, obstacle
from patterns.filler.growth import fill

__all__ = ["Obstacle", "fill", "obstacle"]
