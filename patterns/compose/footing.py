"""Sets a bird's weight on its feet. As drawn, it would touch a bough with the tip of one claw."""

from dataclasses import replace
from functools import lru_cache

import numpy as np

from patterns.geometry.placed import Transform
from patterns.geometry.shape import Shape
from patterns.motif import Form

_TOES = 6.5
"""How much of a foot is pressed flat."""
_LEFT_OF_THEM = 0.01
"""The share of its height that this keeps, so that no edge vanishes."""
_MOST_LOST = 108
"""The area of two feet's toes. A bird that would lose more has a wing or a tail as low as them."""


def standing(form: Form, place: Transform, bough: complex) -> tuple[Form, Transform]:
    """Returns a bird with its toes pressed flat, and the place at which it rests on `bough`."""
    soles = form.shape.bounds[1] + _TOES
    shape, wash = _pressed(form.shape, soles), form.wash and _pressed(form.wash, soles)
    if form.shape.area - shape.area > _MOST_LOST:
        shape, wash = form.shape, form.wash
    step = Transform.to(1j * (place.inverse.at(bough).imag - shape.bounds[1]))
    return replace(form, shape=shape, wash=wash), step.then(place)


@lru_cache(maxsize=16)
def _pressed(shape: Shape, soles: float) -> Shape:
    below = np.maximum(0, soles - shape.vertices.imag)
    return shape.with_vertices(shape.vertices + 1j * (1 - _LEFT_OF_THEM) * below)
