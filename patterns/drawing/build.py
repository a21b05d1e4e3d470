"""Turns what a recipe draws into artwork that wax could have made."""

import shapely
from shapely.affinity import translate

from patterns.drawing.catalogue import Listing
from patterns.drawing.toolkit.figure import as_figure
from patterns.drawing.toolkit.pen import Wax, box, union
from patterns.drawing.toolkit.waxing import as_shape, as_waxed, pieces
from patterns.errors import InputError
from patterns.modules import Role
from patterns.motif import Ground, Motif

MARGIN = 4
"""How far a silhouette stands outside the wax."""
NARROWEST_BAY = 10
"""A silhouette bridges any gap narrower than this."""
SILHOUETTE_TOLERANCE = 0.3
SLOT_TOLERANCE = 0.5


def build_motif(entry: Listing) -> Motif:
    """Raises InputError if the drawing does not suit its module."""
    key, module, recipe = entry
    if (module.role is Role.FRIEZE) != (recipe.pitch > 0):
        raise InputError(f"{key}: a frieze needs a pitch, and nothing else has one.")
    label = key, module.role, recipe.name, recipe.note
    drawn = recipe.draw()
    if isinstance(drawn, Ground):
        return Motif(*label, drawn.emblem, drawn.emblem, ground=drawn)
    figure = as_figure(drawn)
    if module.role is Role.FRIEZE:
        cell = as_shape(_one_cell(figure.wax, recipe.pitch, module.height))
        corner = as_shape(as_waxed(recipe.corner())) if recipe.corner else None
        return Motif(*label, cell, cell, recipe.pitch, corner)
    wax = as_waxed(figure.wax)
    _check_inside(key, wax, shapely.Polygon(module.slot))
    room = _room_taken(figure.silhouette | wax)
    return Motif(*label, as_shape(wax), as_shape(room, SILHOUETTE_TOLERANCE))


def _one_cell(wax: Wax, pitch: float, height: float) -> Wax:
    """One period of the endless band, so that strokes run on unbroken from cell to cell."""
    band = union(translate(wax, step * pitch) for step in range(-2, 3))
    # Cutting last keeps the cut edges square.
    return as_waxed(band & box(-5, -5, pitch + 5, height + 5)) & box(0, 0, pitch, height)


def _check_inside(key: str, wax: Wax, slot: Wax) -> None:
    if outside := pieces(wax - slot.buffer(SLOT_TOLERANCE)):
        worst = max(outside, key=lambda piece: piece.area).centroid
        raise InputError(
            f"{key} leaves its slot near ({worst.x:.0f}, {worst.y:.0f}). Draw that part smaller."
        )


def _room_taken(outline: Wax) -> Wax:
    grown = outline.buffer(MARGIN + NARROWEST_BAY / 2).buffer(-NARROWEST_BAY / 2)
    return union(shapely.Polygon(piece.exterior) for piece in pieces(grown))
