"""Merges a drawing's overlapping shapes into one region for each colour that shows."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

import numpy as np
import pyclipper

from patterns.finish import Palette
from patterns.geometry.placed import Drawing, Ink, Layer, Placement, Transform
from patterns.geometry.shape import Shape
from patterns.system.progress import Progress

STEPS_PER_UNIT = 50
"""Clipper works in whole numbers, and its time grows with the rows that have a vertex."""
DISC_SIDES = 720
INKS = {"dye": Ink.DARK, "pale-dip": Ink.PALE, "cloth": Ink.WAX}
"""The layers of a flattened drawing."""

Rings = list[list[list[int]]]


def flattened(
    drawing: Drawing, palette: Palette, bare_cloth: bool, progress: Progress
) -> tuple[Drawing, Palette]:
    """Return the same cloth as regions that do not overlap, and the palette that colours them.

    They need no ground, and end at the cloth's edge. With `bare_cloth` the undyed one is left out.
    """
    ground, figure = ("cloth", "dye") if palette.white_ground else ("dye", "cloth")
    shows = {Ink.PANEL: figure, Ink.DARK: ground, Ink.WAX: figure}
    placements = [each for layer in drawing.layers for each in layer.placements]
    regions: dict[str, Rings] = {name: [] for name in INKS}
    uncovered = _rings([Placement(_edge(drawing), Transform())])
    for done, ink in enumerate(sorted(Ink, key=lambda ink: -ink.height)):
        progress(done / len(Ink))
        if shapes := _rings(each for each in placements if each.ink is ink):
            shown = _clipped(uncovered, shapes, pyclipper.CT_INTERSECTION)
            regions[shows.get(ink, "pale-dip")] += shown
            uncovered = _clipped(uncovered, shapes, pyclipper.CT_DIFFERENCE)
    regions[figure if drawing.white else ground] += uncovered
    if bare_cloth:
        del regions["cloth"]
    layers = []
    for name, parts in regions.items():
        progress(1)
        # Neighbours of one colour are joined, or a knife would cut between them.
        if rings := _clipped(parts, [], pyclipper.CT_UNION):
            shape = Shape.from_rings(np.divide(ring, STEPS_PER_UNIT) for ring in rings)
            layers.append(Layer(name, (Placement(shape, Transform(), INKS[name]),)))
    return replace(drawing, layers=tuple(layers)), replace(palette, white_ground=False)


def _edge(drawing: Drawing) -> Shape:
    right, top = drawing.width / 2, drawing.height / 2
    if drawing.round:
        return Shape.polygon(right * np.exp(2j * np.pi * np.arange(DISC_SIDES) / DISC_SIDES))
    return Shape.box(-right, -top, right, top)


def _rings(placements: Iterable[Placement]) -> Rings:
    """Return the placed shapes' rings, wound so that the non-zero rule fills their union."""
    wound: dict[Shape, list[np.ndarray]] = {}
    rings = []
    for shape, transform, _ink in placements:
        if shape not in wound:
            whole = [np.rint(ring * STEPS_PER_UNIT).astype(int).tolist() for ring in shape.rings]
            simple = pyclipper.SimplifyPolygons(whole, pyclipper.PFT_EVENODD)
            wound[shape] = [np.array(ring) @ (1, 1j) / STEPS_PER_UNIT for ring in simple]
        for ring in wound[shape]:
            placed = transform.apply(ring[::-1] if transform.flips else ring) * STEPS_PER_UNIT
            rings.append(np.rint(np.column_stack((placed.real, placed.imag))).astype(int).tolist())
    return rings


def _clipped(subject: Rings, clip: Rings, operation: int) -> Rings:
    clipper = pyclipper.Pyclipper()
    for rings, role in ((subject, pyclipper.PT_SUBJECT), (clip, pyclipper.PT_CLIP)):
        with suppress(pyclipper.ClipperException):  # None of the rings has an area.
            clipper.AddPaths(rings, role)
    return (
        list(clipper.Execute(operation, pyclipper.PFT_NONZERO, pyclipper.PFT_NONZERO))
        if subject
        else []
    )
