"""The outlines of a line of text, as the installed fonts shape it."""

import numpy as np
import pyclipper
import shapely
from PyQt5.QtGui import QFont, QFontDatabase, QTransform

from patterns.errors import InputError
from patterns.render.fonts import (
    CHINESE_FAMILIES,
    application,
    check_glyphs,
    glyph_runs,
    system_font,
)
from patterns.system.language import _

_PIXELS = 1000
"""Glyphs are drawn this large, so that their curves are flattened finely."""
_STEPS = 8
"""Clipper works in whole numbers: this many to a pixel."""
_TOLERANCE = 1.5


def font_named(family: str) -> QFont:
    """Return an installed font, or the system's for no name. Raises InputError."""
    application()
    font = system_font()
    if family:
        if family not in QFontDatabase().families():
            message = _("The font “{family}” is not installed. Choose another.")
            raise InputError(message.format(family=family[:60]))
        font.setFamily(family)
        font.setFamilies([family, *CHINESE_FAMILIES])
    font.setPixelSize(_PIXELS)
    font.setWeight(QFont.Weight.DemiBold)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


def outline(text: str, font: QFont) -> shapely.Geometry:
    """Return the text's area, in ems with y up. Raises InputError for a character with no glyph."""
    check_glyphs(text)
    rings = []
    for run in glyph_runs(text, font):
        for index, at in zip(run.glyphIndexes(), run.positions(), strict=True):
            path = run.rawFont().pathForGlyph(index).translated(at)
            for polygon in path.toSubpathPolygons(QTransform.fromScale(_STEPS, -_STEPS)):
                points = map(polygon.at, range(polygon.size()))
                rings.append([(round(point.x()), round(point.y())) for point in points])
    # A glyph's strokes may overlap, and its neighbours too.
    simple = pyclipper.SimplifyPolygons(rings, pyclipper.PFT_NONZERO) if rings else []
    solids: list[shapely.Geometry] = []
    holes: list[shapely.Geometry] = []
    for ring in simple:
        area = shapely.Polygon(np.array(ring) / _STEPS / _PIXELS).buffer(0)
        (solids if pyclipper.Orientation(ring) else holes).append(area)
    # An island in a counter, as in 回, is a solid of its own, which the hole round it must spare.
    pieces = [
        solid - shapely.union_all([hole for hole in holes if hole.area < solid.area])
        for solid in solids
    ]
    return shapely.union_all(pieces).simplify(_TOLERANCE / _PIXELS)
