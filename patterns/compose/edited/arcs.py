"""Bends words that were set round an arc to follow another circle. This needs no font."""

import hashlib
from dataclasses import replace
from math import copysign, pi
from typing import NamedTuple

import numpy as np

from patterns.edits import Addition
from patterns.geometry.shape import Complexes, Shape
from patterns.motif import MAX_REACH, Motif, decode_motif, encode_motif

_OFF_CENTRE = 0.02
_STRAIGHT = 1e6
"""The radius of a circle that cannot be told from a line."""


class Arc(NamedTuple):
    """The circle that an outline follows, in its own units."""

    motif: Motif
    middle: complex
    level: float
    """How far above the circle's middle the words are. Under it, they curve the other way."""
    height: float

    @property
    def length(self) -> float:
        return float(np.ptp(self._straight(self.motif.silhouette).real))

    def bent(self, level: float) -> tuple[Motif, float]:
        """Return the outline at another level, and how far above its circle's middle that is."""
        radius = copysign(max(abs(level), self.length / pi, self.height), level)

        def curved(shape: Shape) -> Shape:
            shape = shape.subdivided(self.height / 8)
            flat = self._straight(shape)
            turned = 1j * (radius + flat.imag) * np.exp(-1j * flat.real / radius)
            return shape.with_vertices(turned - 1j * radius)

        wax, plate = curved(self.motif.shape), curved(self.motif.silhouette)
        made = replace(self.motif, key="", shape=wax, silhouette=plate)
        key = f"text-{hashlib.sha256(encode_motif(made)).hexdigest()[:16]}"
        made = decode_motif(encode_motif(replace(made, key=key)))
        return made, level + made.shape.middle.imag

    def _straight(self, shape: Shape) -> Complexes:
        polar = (shape.vertices - self.middle) / (1j * self.level)
        return np.asarray(self.level * (1j * (abs(polar) - 1) - np.angle(polar)))


def arc_of(words: Addition, form: str = "arc") -> Arc | None:
    """Return the circle of one row of words that stands upright on the centre line, in that form.

    The circle of the form `line` is a very large one.
    """
    said, plate = words.wording, words.motif.silhouette
    if not said or (said.form or "line") != form or len(said.text.splitlines()) > 1:
        return None
    if words.turn or abs(words.centre[0] - 0.5) > _OFF_CENTRE:
        return None
    left, bottom, right, top = plate.bounds
    if form == "line":
        line = Arc(words.motif, plate.middle - 1j * _STRAIGHT, _STRAIGHT, top - bottom)
        return line if line.length + line.height < 1.9 * MAX_REACH else None
    ys, aside = np.linspace(bottom, top, 4000), (right - left) / 4
    middle, side = (ys[column] for column in plate.covers([0.0, aside], ys).T)
    if not (len(middle) and len(side)) or abs(drop := middle[-1] - side[-1]) < 0.5:
        return None
    centre = float(middle[-1] - (aside**2 + drop**2) / (2 * drop))
    arc = Arc(words.motif, 1j * centre, float(middle.mean()) - centre, float(np.ptp(middle)))
    return arc if arc.length + arc.height < 1.9 * MAX_REACH else None
