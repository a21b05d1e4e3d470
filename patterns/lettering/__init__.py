"""Words and logos on a piece. Each becomes an outline once, and needs no font or file after that.

`glyphs` asks Qt for a text's outlines, and `forms` arranges them. Both load only when needed.
"""

import hashlib
import unicodedata
from dataclasses import replace
from enum import StrEnum
from itertools import compress
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from patterns import editing
from patterns.compose.edited.clear_place import usual_size
from patterns.edits import Kind, Point, Wording
from patterns.errors import InputError
from patterns.geometry.shape import Shape
from patterns.modules import Role
from patterns.motif import MAX_REACH, Motif, decode_motif, encode_motif
from patterns.piece import Piece
from patterns.system.language import Bilingual, _
from patterns.system.progress import Progress, unwatched

if TYPE_CHECKING:
    import shapely

LONGEST_TEXT = 100
EM = 60.0
"""The size of the type, in a motif's units and at first on the cloth too."""
LOGO_MARGIN, LOGO_GAP = 0.025, 0.2
"""As shares of a logo's size: its pale ground's margin, and the widest gap which that bridges."""
_HIGHEST_CAPTION = 0.35


class TextForm(StrEnum):
    LINE = "line"
    COLUMN = "column"
    ARC = "arc"
    SEAL = "seal"


def with_text(
    piece: Piece,
    wording: Wording,
    *,
    centre: Point | None = None,
    size: float | None = None,
    instead_of: str | None = None,
) -> Piece:
    """Letter a piece, or retype the lettering with the id `instead_of`. Raises InputError."""
    motif = lettering(wording)
    if instead_of is not None:
        return editing.redraw(piece, instead_of, motif, wording)
    return _with(piece, motif, Kind.LETTERING, centre, size, wording)


def with_logo(
    piece: Piece, drawn: Motif, *, centre: Point | None = None, size: float | None = None
) -> Piece:
    """Put a logo on a piece, once."""
    return _with(piece, drawn, Kind.LOGO, centre, size)


def _with(
    piece: Piece,
    motif: Motif,
    kind: Kind,
    centre: Point | None,
    size: float | None,
    wording: Wording | None = None,
) -> Piece:
    may_shrink, layout = size is None, piece.layout
    if size is None:
        size = usual_size(motif, kind, layout) * min(layout.size) / layout.size[0]
    return editing.add(
        piece, motif, kind, centre=centre, size=size, wording=wording, may_shrink=may_shrink
    )


def lettering(wording: Wording) -> Motif:
    """Return the outline of some words. Raises InputError if they cannot be drawn."""
    from patterns.lettering.forms import arranged

    text = unicodedata.normalize("NFC", wording.text)
    lines = [" ".join(line.split()) for line in text.splitlines() if line.strip()]
    if sum(map(len, lines)) > LONGEST_TEXT:
        message = _("That is too much to letter. Keep it to {most} characters.")
        raise InputError(message.format(most=LONGEST_TEXT))
    if (form := wording.form or TextForm.LINE) not in list(TextForm):
        message = _("“{form}” is not a way to set words. Use one of: {forms}.")
        raise InputError(message.format(form=form[:20], forms=", ".join(TextForm)))
    wax, plate = arranged(lines, TextForm(form), wording.font, EM)
    return _as_motif("text", " ".join(lines), wax, plate)


def logo(path: Path, progress: Progress = unwatched) -> Motif:
    """Trace a file as it is drawn, with a ground of its own shape. Raises InputError or OSError."""
    from patterns.importing.reading import read_ink
    from patterns.importing.tracing import as_drawn

    return _on_its_ground(as_drawn(read_ink(path, progress)), path.stem[:LONGEST_TEXT])


def without_caption(drawn: Motif) -> Motif | None:
    """Return a logo without the low strip that stands apart under it, or None if it has none."""
    rings = drawn.shape.rings
    lows, highs = (np.array([end(ring[:, 1]) for ring in rings]) for end in (np.min, np.max))
    ceiling = lows.min() + _HIGHEST_CAPTION * (highs.max() - lows.min())
    gaps = [y for y in highs[highs < ceiling] if not ((lows <= y) & (highs > y)).any()]
    if not gaps:
        return None
    kept = Shape.from_rings(compress(rings, lows > max(gaps)))
    return _on_its_ground(kept, drawn.name.en)


def _on_its_ground(dye: Shape, name: str) -> Motif:
    import shapely

    gap, margin = LOGO_GAP / 2 * dye.size, LOGO_MARGIN * dye.size
    solids = shapely.simplify([shapely.Polygon(ring) for ring in dye.rings], margin / 10)
    ground = _filled(shapely.union_all(shapely.buffer(solids, gap))).buffer(margin - gap)
    return _as_motif("logo", name, _polygons_of(dye), ground)


def _polygons_of(shape: Shape) -> "shapely.Geometry":
    import shapely

    return shapely.build_area(
        shapely.multilinestrings([shapely.LinearRing(r) for r in shape.rings])
    )


def _filled(area: "shapely.Geometry") -> "shapely.Geometry":
    import shapely

    return shapely.union_all(shapely.polygons(shapely.get_exterior_ring(shapely.get_parts(area))))


def _as_motif(prefix: str, name: str, wax: "shapely.Geometry", plate: "shapely.Geometry") -> Motif:
    """Return it as a file would give it back, so that the screen shows what is kept."""
    import shapely

    left, bottom, right, top = plate.bounds
    middle = ((left + right) / 2, (bottom + top) / 2)
    scale = min(1, 1.9 * MAX_REACH / max(right - left, top - bottom))

    def shape(area: "shapely.Geometry") -> Shape:
        rings = shapely.get_rings(shapely.get_parts(shapely.orient_polygons(area)))
        return Shape.from_rings((shapely.get_coordinates(r)[:-1] - middle) * scale for r in rings)

    words, no_note = Bilingual(name, name), Bilingual("", "")
    motif = Motif("", Role.FIGURE, words, no_note, shape(wax), shape(_filled(plate).simplify(0.2)))
    key = f"{prefix}-{hashlib.sha256(encode_motif(motif)).hexdigest()[:16]}"
    return decode_motif(encode_motif(replace(motif, key=key)))
