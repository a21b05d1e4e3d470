"""Turns what a recipe draws into artwork that wax could have made."""

import json
from dataclasses import replace
from typing import Any

import shapely
from shapely.affinity import translate

from patterns.errors import InputError
from patterns.modules import Role
from patterns.motif import Form, Ground, Motif
from tools.drawing.catalogue import Listing, select
from tools.drawing.geometry import geometric_entries
from tools.drawing.recipe import Recipe
from tools.drawing.toolkit.figure import Figure, as_figure, scaled
from tools.drawing.toolkit.great import GREAT, drawn_great
from tools.drawing.toolkit.pen import Wax, box, union
from tools.drawing.toolkit.waxing import as_shape, as_waxed, pieces
from tools.drawing.water import water_entries

MARGIN = 4
"""How far a silhouette stands outside the wax."""
NARROWEST_BAY = 10
"""A silhouette bridges any gap narrower than this, or than half of it in the other forms."""
SMALLEST_HOLLOW = 250
"""The area from which ground that a form nearly encloses is left out of its silhouette."""
SILHOUETTE_TOLERANCE = 0.3
ENVELOPE_TOLERANCE = 0.5
CURLED_RADIUS = 120


def tag_table() -> str:
    """Return the text of the shipped table of tags, for the whole library."""
    names = {
        key: " ".join(str(tag.name).lower() for tag in recipe.tags)
        for key, _, recipe in (*select([]), *geometric_entries(), *water_entries())
    }
    return json.dumps(names, indent=2) + "\n"


def build_motif(entry: Listing) -> Motif:
    """Draw a recipe as a motif. Raises InputError if the drawing does not suit its module."""
    key, module, recipe = entry
    if (module.role is Role.FRIEZE) != (recipe.pitch > 0):
        raise InputError(f"{key}: a frieze needs a pitch, and nothing else has one.")
    label = key, module.role, recipe.name, recipe.note
    drawn = recipe.draw()
    if isinstance(drawn, Ground):
        return Motif(*label, drawn.emblem, drawn.emblem, ground=drawn)
    figure = as_figure(drawn)
    if module.role is Role.FRIEZE:
        cell = as_shape(one_cell(figure.wax, recipe.pitch, module.height))
        corner = as_shape(as_waxed(recipe.corner())) if recipe.corner else None
        return Motif(*label, cell, cell, recipe.pitch, corner)
    wax = as_waxed(figure.wax)
    _check_inside(key, wax, shapely.Polygon(module.envelope))
    room = _without_holes(_dilated(figure.silhouette | wax, MARGIN, NARROWEST_BAY))
    return Motif(*label, as_shape(wax), as_shape(room, SILHOUETTE_TOLERANCE))


def with_forms(motif: Motif, recipe: Recipe) -> Motif:
    """Adds a figure's other forms. The great one takes some seconds."""
    names = {*recipe.forms, *["great"] * (motif.role is Role.FIGURE)}
    forms: dict[str, Any] = {name: build_form(recipe, name) for name in names}
    return replace(motif, **forms)


def build_form(recipe: Recipe, name: str) -> Form:
    if name == "great":
        usual = recipe.forms.get("single", recipe.draw)
        return form_of(drawn_great(recipe.forms.get("great", usual)), GREAT)
    if name == "great_curled":
        return form_of(drawn_great(lambda: in_disc(as_figure(recipe.forms[name]()))), GREAT)
    figure = as_figure(recipe.forms[name]())
    return form_of(in_disc(figure) if name == "curled" else figure)


def form_of(figure: Figure, scale: float = 1) -> Form:
    """Turn a figure drawn at `scale` times its size into a form at its own size."""
    wax = as_waxed(figure.wax)
    # A margin shrinks less than a line does, so that a great figure keeps some air round it.
    outline = figure.silhouette | wax
    room = _without_holes(
        _opened(_dilated(outline, MARGIN * scale**0.5, NARROWEST_BAY / 2), outline)
    )
    return Form(
        as_shape(scaled(wax, 1 / scale)), as_shape(scaled(room, 1 / scale), SILHOUETTE_TOLERANCE)
    )


def in_disc(figure: Figure) -> Figure:
    """Centre a figure and scale it to fill the disc of the curled form."""
    hull = figure.silhouette.convex_hull
    middle = complex(*shapely.minimum_bounding_circle(hull).centroid.coords[0])
    return figure.placed(-middle).scaled(CURLED_RADIUS / shapely.minimum_bounding_radius(hull))


def one_cell(wax: Wax, pitch: float, height: float) -> Wax:
    """Cut one period out of the endless band, so that strokes run on from cell to cell."""
    band = union(translate(wax, step * pitch) for step in range(-2, 3))
    # Cutting last keeps the cut edges square.
    return as_waxed(band & box(-5, -5, pitch + 5, height + 5)) & box(0, 0, pitch, height)


def _check_inside(key: str, wax: Wax, envelope: Wax) -> None:
    if outside := pieces(wax - envelope.buffer(ENVELOPE_TOLERANCE)):
        worst = max(outside, key=lambda piece: piece.area).centroid
        raise InputError(
            f"{key} leaves its envelope near ({worst.x:.0f}, {worst.y:.0f}). Draw it smaller."
        )


def _dilated(outline: Wax, margin: float, bay: float) -> Wax:
    return outline.buffer(margin + bay / 2).buffer(-bay / 2)


def _opened(room: Wax, outline: Wax) -> Wax:
    """Cut a slit into each large hollow that only the margin closes, so that it is no hole."""
    slits = []
    shapely.prepare(outline)
    for piece in pieces(room):
        for hole in piece.interiors:
            if shapely.Polygon(hole).area > SMALLEST_HOLLOW:
                ways = shapely.shortest_line(shapely.points(hole.coords), piece.exterior)
                clear = ways[~shapely.dwithin(outline, ways, 1)]
                slits += [way.buffer(0.7) for way in sorted(clear, key=shapely.length)[:1]]
    return room - union(slits)


def _without_holes(room: Wax) -> Wax:
    return union(shapely.Polygon(piece.exterior) for piece in pieces(room))
