"""How cloth lies on each product, and laying a picture on such a surface.

A surface takes places on the page, from -1 to 1 each way with y down. It gives the place on the
cloth that shows there, likewise from -1 to 1, and its height in half-widths of the product.
"""

from collections.abc import Callable
from math import pi
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image

from patterns.system.cache import Megabytes, cached_by_bytes

Field = NDArray[np.floating]
Lie = tuple[Field, Field, Field]
Surface = Callable[[Field, Field, float], Lie]
"""A function of x (1, columns), y (rows, 1), and the product's width over its height."""

LIGHT = (0.42, 0.5, 0.76)
"""The direction of the light: from the upper left, and in front."""
ROLL = 0.2
"""The share of a bolt's height that is still rolled up."""


def spread(x: Field, y: Field, aspect: float) -> Lie:
    """Return the surface of light cloth, shaken out, with the marks of its folds still on it."""
    across, down = x * max(aspect, 1), y / min(aspect, 1)
    swell = _creases(across, down, 0.42, 0.42, seed=4)
    waves = np.sin(5.2 * across + 2.6 * down + 1.1 * swell) * (0.7 + 0.3 * swell)
    folds = np.exp(-((across / 0.022) ** 2)) - np.exp(-((down / 0.022) ** 2))
    u = x + (0.022 * x + 0.005 * waves + 0.004 * swell) / max(aspect, 1)
    v = y + (0.028 * y + 0.011 * waves - 0.004 * swell) * min(aspect, 1)
    return u, v, (0.034 * waves + 0.02 * swell + 0.0022 * folds) / max(aspect, 1)


def laid(x: Field, y: Field, aspect: float) -> Lie:
    """Return the surface of heavy cloth on a table."""
    swell = _creases(x * aspect, y, 0.8, 1.2, seed=5)
    return x + 0 * y, 1.02 * y + 0.006 * swell, 0.06 * swell / aspect


def plump(x: Field, y: Field, _aspect: float) -> Lie:
    u, v = x / (1 - 0.085 * (1 - y**2)), y / (1 - 0.095 * (1 - x**2))
    dome = np.sqrt((1 - abs(u) ** 2.6).clip(0) * (1 - abs(v) ** 2.6).clip(0) + 0.002)
    puckers = _creases(x, y, 0.035, 0.2, 1) * v**8 + _creases(x, y, 0.2, 0.035, 2) * u**8
    u, v = (_curved_away(each, 0.3) * (1 - 0.07 * dome) for each in (u, v))
    return u, v, 0.44 * dome + 0.007 * puckers


def bag(x: Field, y: Field, _aspect: float) -> Lie:
    folds = _creases(x, y, 0.11, 0.6, seed=3)
    u = x / (0.97 + 0.022 * y - 0.012 * (1 - y**2)) + 0.004 * folds
    # The mouth sags between the handles, and outside them.
    v = y / 0.98 + 0.007 * (1 - y) * (np.cos(2.6 * pi * (abs(x) - 0.4)) - 1) + 0.002 * folds
    body = np.sqrt((1 - u**8).clip(0) * (1 - v.clip(0) ** 10).clip(0) + 0.002)
    return u, v, 0.1 * body + 0.015 * folds * (1.2 - 0.5 * y)


def hung(x: Field, y: Field, aspect: float) -> Lie:
    fall = (y + 1) / 2
    phase = 8.5 * x + 1.1 * np.sin(3.1 * x + 1) + 0.5 * fall
    depth = 0.2 + 0.8 * fall
    u = x / (0.99 - 0.04 * fall) + 0.014 * depth * (np.sin(2 * phase) + np.cos(phase))
    v = y + fall * aspect * (0.03 + 0.022 * np.sin(phase))
    sleeve = 0.05 * np.exp(-((fall / aspect / 0.035 - 1) ** 2))
    return u, v, 0.085 * depth * np.sin(phase) + sleeve


def quilted(x: Field, y: Field, aspect: float) -> Lie:
    cells = abs(np.sin(2.5 * pi * (x + 1)) * np.sin(round(5 / aspect) / 2 * pi * (y + 1)))
    puffs, swell = np.sqrt(cells + 0.02), _creases(x, y / aspect, 0.5, 0.5, seed=6)
    u = 1.02 * x + 0.004 * swell - 0.008 * x * abs(np.sin(round(5 / aspect) / 2 * pi * (y + 1)))
    v = 1.02 * y + 0.004 * swell - 0.006 * y * abs(np.sin(2.5 * pi * (x + 1)))
    edge = np.sqrt((1 - u**40).clip(0) * (1 - v**50).clip(0) + 0.002)
    return u, v, 0.04 * puffs + 0.03 * edge + 0.015 * swell


def taut(x: Field, y: Field, _aspect: float) -> Lie:
    return x + 0 * y, y + 0 * x, 0.08 * (1 - x**2 - y**2)


def bolt(x: Field, y: Field, aspect: float) -> Lie:
    """Return the surface of a roll at the top, with a length let down from under it."""
    fall = (((y + 1) / 2 - ROLL) / (1 - ROLL)).clip(0)
    turn = ((y + 1) / ROLL - 1).clip(-1, 1)
    phase = 9.5 * x + 1.2 * np.sin(2.7 * x + 2) + 0.8 * fall
    u = x / (1 - 0.035 * fall) + 0.014 * fall * (np.sin(2 * phase) + np.cos(phase))
    # The roll shows half its girth, so the pattern keeps its proportions where it faces us.
    rolled = ROLL * (np.arcsin(turn) + pi / 2) - 1
    v = np.where(turn < 1, rolled, y + fall * (0.025 + 0.02 * np.sin(phase)))
    return u, v, 0.07 * fall * np.sin(phase) + ROLL / aspect * np.sqrt(1.002 - turn**2)


def draped(cloth: Image.Image, surface: Surface, size: tuple[int, int]) -> Image.Image:
    """Return `cloth` laid on a surface and lit, in RGBA. It should be a little over `size`."""
    lit = _lit(surface, size)
    across, down = lit.across * (cloth.width - 1), lit.down * (cloth.height - 1)
    *colours, opacity = cv2.split(
        cv2.remap(np.asarray(cloth.convert("RGBA")), across, down, cv2.INTER_LINEAR)
    )
    shaded = [cv2.convertScaleAbs(colour * lit.shade + lit.sheen) for colour in colours]
    return Image.fromarray(cv2.merge([*shaded, cv2.convertScaleAbs(opacity * lit.inside)]))


class _Lit(NamedTuple):
    """A lit surface: for each pixel, all that does not depend on the cloth."""

    across: Field
    down: Field
    shade: Field
    sheen: Field
    inside: Field


@cached_by_bytes(Megabytes.MOCKUP_LIGHTING, lambda lit: sum(field.nbytes for field in lit))
def _lit(surface: Surface, size: tuple[int, int]) -> _Lit:
    width, height = size
    x, y = ((np.arange(side, dtype=np.float32) + 0.5) / side * 2 - 1 for side in size)
    u, v, rise = np.broadcast_arrays(*surface(x[None], y[:, None], width / height))
    slope_down, slope_right = np.gradient(rise * width / 2)
    facing = LIGHT[0] * slope_right + LIGHT[1] * slope_down + LIGHT[2]
    light = (facing / np.sqrt(1 + slope_right**2 + slope_down**2)).clip(0)
    # In pixels from the hem, which gives the outline a soft edge.
    within = np.minimum((1 - abs(u)) * width / 2, (1 - abs(v)) * height / 2)
    places = (((each + 1) / 2).clip(0, 1) for each in (u, v))
    # Level cloth keeps its own colours.
    shade, sheen = 1 + 0.72 * (light - LIGHT[2]), 60 * (light - LIGHT[2]).clip(0)
    fields = (*places, shade, sheen, (within + 0.5).clip(0, 1))
    return _Lit(*(field.astype(np.float32) for field in fields))


def _curved_away(place: Field, share: float) -> Field:
    """Return the place on the cloth that shows, where a rounded thing turns away at its edges."""
    inside = place.clip(-1, 1)
    return np.asarray(place + share * (np.arcsin(inside) * 2 / pi - inside))


def _creases(x: Field, y: Field, width: float, height: float, seed: int) -> Field:
    """Return smooth noise with a spread of about 1, the same at any number of pixels."""

    def bells(places: Field, spacing: float) -> Field:
        steps = places.reshape(-1, 1) / spacing - np.arange(-32, 33, dtype=np.float32)
        return np.asarray(np.exp(-(steps.clip(-6, 6) ** 2)))

    heights = np.random.default_rng(seed).standard_normal((65, 65), np.float32)
    return np.asarray(0.8 * bells(y, height) @ heights @ bells(x, width).T)
