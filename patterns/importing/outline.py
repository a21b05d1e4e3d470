"""Outlines a map of ink."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import contourpy
import numpy as np
import shapely
from numpy.typing import NDArray
from PIL import Image

from patterns.errors import InputError
from patterns.importing.limits import NoDrawingError
from patterns.system.language import _

Pieces = NDArray[np.object_]
"""Polygons."""
Choice = NDArray[np.bool_]
"""One value for each piece."""
Matrix = NDArray[np.floating]
"""(3, 3): a projective map of the plane."""

MOST_PIECES = 2000


@dataclass(frozen=True, eq=False)
class InkMap:
    """One reading of a picture."""

    strength: NDArray[np.uint8]
    """(height, width), from 0 on bare ground to 255 in full ink. Halfway is the best outline."""
    clutter: NDArray[np.bool_]
    """Where pieces are left out, until the person brings them back."""
    edge: NDArray[np.float64]
    """(n, 2): the outline of the sheet, in pixels. It may reach past the map."""
    to_picture: Matrix
    """From pixels to shares of the picture."""

    @cached_property
    def figure(self) -> NDArray[np.bool_]:
        return (self.strength > 127) & ~self.clutter

    def thumbnail(self, px: int) -> NDArray[np.uint8]:
        """Returns the figure in a square that it just fits, from 0 on the ground to 255."""
        figure = Image.fromarray(self.figure).convert("L")
        figure = figure.crop(figure.getbbox())
        square = Image.new("L", (max(figure.size),) * 2)
        square.paste(
            figure, ((square.width - figure.width) // 2, (square.height - figure.height) // 2)
        )
        return np.asarray(square.resize((px, px), Image.Resampling.HAMMING))

    @property
    def seen(self) -> shapely.Polygon:
        """As much of the sheet as the map shows."""
        return shapely.Polygon(self.edge) & shapely.box(0, 0, *self.strength.shape[::-1])


class Readings(NamedTuple):
    inks: tuple[InkMap, ...]
    """The likeliest first."""
    picture: NDArray[np.uint8]
    """(height, width, 3): a small copy of the whole file, to show."""
    corners: NDArray[np.float64]
    """(4, 2): those of the page that was laid flat, or else of the picture."""

    def numbered(self, reading: int) -> InkMap:
        if not 1 <= reading <= len(self.inks):
            message = _("There is no reading {reading} of this picture. The last is {last}.")
            raise InputError(message.format(reading=reading, last=len(self.inks)))
        return self.inks[reading - 1]


def projected(shapes: shapely.Geometry, matrix: Matrix) -> shapely.Geometry:
    def project(points: NDArray[np.float64]) -> NDArray[np.float64]:
        rays = points @ matrix[:, :2].T + matrix[:, 2]
        return np.asarray(rays[:, :2] / rays[:, 2:])

    return shapely.transform(shapes, project)


def outline(ink: InkMap, threshold: float = 0.5) -> Pieces:
    """Largest first, in pixels, with y down. Raises NoDrawingError if there are none."""
    pieces = contours(ink.strength, 255 * threshold)
    if not len(pieces):
        raise NoDrawingError
    return np.asarray(pieces[np.argsort(-shapely.area(pieces), kind="stable")[:MOST_PIECES]])


def is_clutter(pieces: Pieces, ink: InkMap) -> Choice:
    """Returns which pieces the reading leaves out, which is never all of them."""
    x, y = shapely.get_coordinates(shapely.point_on_surface(pieces)).astype(int).T
    height, width = ink.clutter.shape
    found = ink.clutter[y.clip(0, height - 1), x.clip(0, width - 1)]
    return np.asarray(found & ~found.all())


def line_width(shapes: Pieces | shapely.MultiPolygon) -> float:
    """Return the mean width of the lines, taking the shapes for long strokes."""
    return float(2 * np.sum(shapely.area(shapes)) / np.sum(shapely.length(shapes)))


def contours(strength: NDArray[np.uint8], level: float) -> Pieces:
    padded = np.pad(strength, 1)
    rows, columns = (np.flatnonzero(padded.max(axis) >= level) for axis in (1, 0))
    if not len(rows):
        return np.empty(0, object)
    # Only round the ink, since the generator keeps several numbers for every pixel.
    ys, xs = (
        np.arange(max(inked[0] - 1, 0), min(inked[-1] + 2, side))
        for inked, side in zip((rows, columns), padded.shape, strict=True)
    )
    generator = contourpy.contour_generator(
        xs, ys, padded[ys][:, xs], fill_type=contourpy.FillType.ChunkCombinedOffsetOffset
    )
    points, rings, polygons = (chunks[0] for chunks in generator.filled(level, 256))
    if points is None:
        return np.empty(0, object)
    offsets = (np.asarray(rings, np.int64), np.asarray(polygons, np.int64))
    return np.asarray(
        shapely.from_ragged_array(shapely.GeometryType.POLYGON, points - 0.5, offsets)
    )


def extent_of(pieces: Pieces) -> float:
    left, top, right, bottom = shapely.total_bounds(pieces)
    return float(max(right - left, bottom - top))
