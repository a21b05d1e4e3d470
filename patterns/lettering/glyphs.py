"""The outlines of a line of text, as the installed fonts shape it."""

import numpy as np
import shapely
from PyQt5.QtGui import QFont, QFontDatabase, QTransform

from patterns.errors import InputError
from patterns.geometry.clipping import Area, FillRule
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
            for polygon in path.toSubpathPolygons(QTransform.fromScale(1, -1)):
                points = map(polygon.at, range(polygon.size()))
                rings.append(np.array([(point.x(), point.y()) for point in points]) / _PIXELS)
    # A glyph's strokes may overlap, and its neighbours too.
    simple = Area(rings, FillRule.NonZero).simplify(_TOLERANCE / _PIXELS) if rings else Area()
    outlines = [shapely.LinearRing(ring) for ring in simple.to_polygons()]
    return shapely.build_area(shapely.node(shapely.GeometryCollection(outlines)))
