"""The part of a picture that is searched for ink: the page, laid flat, within the crop."""

from dataclasses import dataclass

import cv2
import numpy as np
import shapely
from numpy.typing import NDArray
from PIL import Image

from patterns.importing.adjustments import FRAME, WHOLE, Corners, Framing
from patterns.importing.backdrop import flattened
from patterns.importing.bitmap import Bitmap
from patterns.importing.limits import NoDrawingError
from patterns.importing.outline import Matrix, projected
from patterns.importing.page import FoundPage
from patterns.importing.source import Source

FLAT_PX = 2400
INSET = 0.012
"""The page's very edge has the table's colour and a shadow. As a share of the picture."""
USUAL_FOCAL_LENGTH = 0.8
"""Of a phone's camera, as a share of the picture's longer side."""
USUAL_PAGES = np.array([210 / 297, 1, 297 / 210])


@dataclass(frozen=True, eq=False)
class Sheet:
    source: Source
    outline: shapely.Polygon
    """In shares of `source`."""
    to_picture: Matrix
    """From those to shares of the picture in the file."""


def sheet_of(source: Source, page: FoundPage | None, framing: Framing) -> Sheet:
    outline, crop = shapely.box(*WHOLE), framing.crop
    if page is None:
        return Sheet(source, shapely.box(*crop), np.eye(3))
    # Only the sides that show are drawn in, so that the frame stays where it is.
    outline -= (outline - page.outline.buffer(1e-6)).buffer(INSET)
    if page.corners is None or (source.is_vector and _is_upright(page.corners)):
        return Sheet(source, _largest(outline & shapely.box(*crop)), np.eye(3))

    picture = np.array(
        _opaque(source.view(WHOLE, 2 * FLAT_PX if isinstance(source, Bitmap) else FLAT_PX))
    )
    return _laid_flat(
        picture, page.corners, _largest(outline & shapely.box(*crop)), framing.proportion
    )


def _largest(shapes: shapely.Geometry) -> shapely.Polygon:
    largest = max(shapely.get_parts(shapes), key=shapely.area, default=None)
    if largest is None or largest.area < 1e-5:
        raise NoDrawingError
    return largest


def _is_upright(corners: Corners) -> bool:
    outline = shapely.Polygon(corners)
    return bool(outline.area > 0.98 * outline.envelope.area)


def _opaque(picture: Image.Image) -> Image.Image:
    if picture.mode != "RGBA":
        return picture.convert("RGB")
    colours, _ground = flattened(picture)
    return Image.fromarray(np.rint(255 * np.moveaxis(colours, 0, 2)).astype(np.uint8))


def _laid_flat(
    picture: NDArray[np.uint8], corners: Corners, outline: shapely.Polygon, proportion: float | None
) -> Sheet:
    size = np.array(picture.shape[1::-1])
    square = np.array(FRAME, np.float32)
    from_page = np.asarray(
        cv2.getPerspectiveTransform(square, np.array(corners, np.float32)), float
    )
    on_page = projected(outline, np.linalg.inv(from_page))
    left, top, right, bottom = on_page.bounds
    to_picture = from_page @ [[right - left, 0, left], [0, bottom - top, top], [0, 0, 1]]

    sides = np.array([(proportion or _proportion(from_page, size)) * (right - left), bottom - top])
    # As many pixels as the picture has of it, so that its grain stays as fine.
    sides *= min(np.sqrt(outline.area * size.prod() / sides.prod()), FLAT_PX / sides.max())
    width, height = np.rint(sides).astype(int).clip(4).tolist()
    half_pixel = np.array([[1, 0, 0.5], [0, 1, 0.5], [0, 0, 1]])
    to_pixels = np.linalg.inv(half_pixel) @ np.diag([*size, 1]) @ to_picture
    flat = cv2.warpPerspective(
        picture,
        to_pixels @ np.diag([1 / width, 1 / height, 1]) @ half_pixel,
        (width, height),
        flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP,
        borderMode=cv2.BORDER_REPLICATE,
    )
    outline = projected(outline, np.linalg.inv(to_picture))
    return Sheet(Bitmap(Image.fromarray(flat)), outline, to_picture)


def _proportion(from_page: Matrix, size: NDArray[np.int64]) -> float:
    """The page's width over its height (Zhang and He, 2007, "Whiteboard scanning").

    The more the page slants, the more that depends on the lens and on any cropping, which are
    unknown, and so the readier it is taken for a sheet of A4 or a square.
    """
    centred = np.diag([*size / size.max(), 1]) @ [[1, 0, -0.5], [0, 1, -0.5], [0, 0, 1]] @ from_page
    unusual = np.linspace(-0.8, 1.2, 101)
    lenses = np.ones((len(unusual), 3))
    lenses[:, 2] = USUAL_FOCAL_LENGTH * np.exp(unusual)
    across, down = lenses * centred[:, 0], lenses * centred[:, 1]
    widths, heights = np.linalg.norm(across, axis=1), np.linalg.norm(down, axis=1)
    skews = (across * down).sum(axis=1) / (widths * heights)
    # The likeliest lens is a usual one that makes the page's corners square.
    measured = (widths / heights)[np.argmin((unusual / 0.35) ** 2 + (skews / 0.03) ** 2)]
    slant = np.abs(np.log(np.abs(1 + from_page[2, :2]))).sum()
    misfits = np.abs(np.log(measured / USUAL_PAGES))
    return float(USUAL_PAGES[misfits.argmin()] if misfits.min() < 0.5 * slant else measured)
