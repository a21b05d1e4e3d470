"""Designs to test with, and their geometry as shapely sees it."""

from functools import reduce

import numpy as np
import shapely

from patterns.design import Design
from patterns.geometry.placed import Ink
from patterns.library import built_in_keys, built_in_motif
from patterns.modules import MODULES

INDEX = {module.name: index for index, module in enumerate(MODULES)}


def random_design(seed, **chosen):
    """`chosen` maps a module's name to a motif, or to the index of a built-in one."""
    rng = np.random.default_rng(seed)
    motifs = [built_in_motif(str(rng.choice(built_in_keys(module)))) for module in MODULES]
    for name, motif in chosen.items():
        motifs[INDEX[name]] = built_in_motif(f"{name}-{motif}") if isinstance(motif, int) else motif
    return Design(tuple(motifs))


def layer_of(drawing, name):
    (layer,) = (layer for layer in drawing.layers if layer.module == name)
    return layer


def area_of(shape):
    """What a shape fills by the even-odd rule."""
    rings = (shapely.make_valid(shapely.Polygon(ring), method="structure") for ring in shape.rings)
    return reduce(shapely.symmetric_difference, rings)


def mask_of(placements, xs, ys):
    return reduce(np.logical_or, (each.on_cloth.covers(xs, ys) for each in placements))


def sampled(drawing, xs, ys, bare=Ink.DARK):
    """The topmost ink at each point of a grid."""
    inks = np.full((len(ys), len(xs)), bare)
    placements = [each for layer in drawing.layers for each in layer.placements]
    for ink in sorted(Ink, key=lambda ink: ink.height):
        covered = np.zeros(inks.shape, bool)
        for placement in (each for each in placements if each.ink is ink):
            placement.on_cloth.mark(covered, xs, ys)
        inks[covered] = ink
    return inks
