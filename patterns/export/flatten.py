"""Merges a drawing's overlapping shapes into one region for each colour that shows."""

from dataclasses import replace

import numpy as np

from patterns.finish import Palette
from patterns.geometry.clipping import Area, area_of, shape_of, union_of
from patterns.geometry.placed import Drawing, Ink, Layer, Placement, Transform
from patterns.geometry.shape import Shape
from patterns.system.progress import Progress

DISC_SIDES = 720
INKS = {"dye": Ink.DARK, "pale-dip": Ink.PALE, "cloth": Ink.WAX}
"""The layers of a flattened drawing."""


def flattened(
    drawing: Drawing, palette: Palette, bare_cloth: bool, progress: Progress
) -> tuple[Drawing, Palette]:
    """Return the same cloth as regions that do not overlap, and the palette that colours them.

    They need no ground, and end at the cloth's edge. With `bare_cloth` the undyed one is left out.
    """
    ground, figure = ("cloth", "dye") if palette.white_ground else ("dye", "cloth")
    shows = {Ink.PANEL: figure, Ink.DARK: ground, Ink.WAX: figure}
    placements = [each for layer in drawing.layers for each in layer.placements]
    regions, uncovered = dict.fromkeys(INKS, Area()), area_of(_edge(drawing))
    for done, ink in enumerate(sorted(Ink, key=lambda ink: -ink.height)):
        progress(done / len(Ink))
        shapes = union_of(each for each in placements if each.ink is ink)
        # Neighbours of one colour are joined, or a knife would cut between them.
        regions[shows.get(ink, "pale-dip")] += uncovered ^ shapes
        uncovered -= shapes
    regions[figure if drawing.white else ground] += uncovered
    if bare_cloth:
        del regions["cloth"]
    layers = []
    for name, region in regions.items():
        progress(1)
        if not region.is_empty():
            layers.append(Layer(name, (Placement(shape_of(region), Transform(), INKS[name]),)))
    return replace(drawing, layers=tuple(layers)), replace(palette, white_ground=False)


def _edge(drawing: Drawing) -> Shape:
    right, top = drawing.width / 2, drawing.height / 2
    if drawing.round:
        return Shape.polygon(right * np.exp(2j * np.pi * np.arange(DISC_SIDES) / DISC_SIDES))
    return Shape.box(-right, -top, right, top)
