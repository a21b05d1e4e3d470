"""What SVG and PDF have in common: plain colours, and repeats and bleed made of shapes."""

from dataclasses import replace
from itertools import product
from math import ceil

from patterns.export.bleed import identity, with_bleed
from patterns.export.size import Size
from patterns.finish import Palette
from patterns.geometry.placed import Drawing, Ink, Layer, Placement, Transform
from patterns.render.paths import placements_within

BLACK, GREY, WHITE = "#000000", "#a6a6a6", "#ffffff"
PALE_INKS = Ink.PALE, Ink.WASH


def ink_colours(palette: Palette) -> dict[Ink, str]:
    """Return the colour of each ink, from the lowest up."""
    return {
        Ink.PANEL: palette.figure,
        Ink.PALE: palette.pale,
        Ink.DARK: palette.ground,
        Ink.WASH: palette.pale,
        Ink.WAX: palette.figure,
    }


def base_colour(drawing: Drawing, palette: Palette) -> str:
    """Return the colour under every shape, which is also that of the hem."""
    return palette.figure if drawing.white else palette.ground


def whole_piece(drawing: Drawing, size: Size) -> Drawing:
    """Return all the drawing's repeats and its bleed as one larger drawing."""
    drawing = with_bleed(drawing, size)
    bleed, (across, down) = size.bleed_mm / size.mm_per_unit(drawing), size.repeats
    right, top = across * drawing.width / 2 + bleed, down * drawing.height / 2 + bleed
    shifts = list(
        product(
            _shifts(drawing.width, across, bleed if drawing.wraps_x else 0),
            _shifts(drawing.height, down, bleed if drawing.wraps_y else 0),
        )
    )

    def continued(layer: Layer) -> Layer:
        # A shape on an edge is there twice already, so the next repeat brings it once more.
        unique: dict[object, Placement] = {}
        for x, y in shifts:
            for each in placements_within(layer, -right - x, -top - y, right - x, top - y):
                moved = each._replace(transform=each.transform.then(Transform(e=x, f=y)))
                unique[identity(moved)] = moved
        return Layer(layer.module, tuple(unique.values()))

    layers = tuple(map(continued, drawing.layers))
    return replace(drawing, layers=layers, width=2 * right, height=2 * top)


def _shifts(period: float, repeats: int, bleed: float) -> list[float]:
    further = ceil(bleed / period)
    return [period * (each - (repeats - 1) / 2) for each in range(-further, repeats + further)]


def number(value: float) -> str:
    """Return a number as short text with no exponent, which PDF cannot read."""
    return f"{value:z.6f}".rstrip("0").rstrip(".")


def has_pale(drawing: Drawing) -> bool:
    """Return whether the cloth has pale shapes, and so takes a second waxing and bath."""
    inks = {each.ink for layer in drawing.layers for each in layer.placements}
    return not inks.isdisjoint(PALE_INKS)
