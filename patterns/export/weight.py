"""How many bytes a file is likely to have, and how to bring it under an upload's limit."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from io import BytesIO
from math import prod
from typing import NamedTuple

from PIL import Image

from patterns.compose.cloth import compose
from patterns.design import Design
from patterns.export import RASTER_WRITERS, write_order
from patterns.export.bleed import with_bleed
from patterns.export.order import File, Format, Order
from patterns.export.size import Unit
from patterns.export.strips import STRIP_ROWS, for_writing, painted_block
from patterns.render import cut_out
from patterns.system.language import _
from patterns.system.progress import Progress, unwatched

MEGABYTE = 1_000_000
USUAL_LIMIT_MB = 40
"""A cautious start, until the person types their own service's limit."""
PATCH_WIDTH = 256
PATCHES, FLAT_PATCHES = (34, 21), (233, 144)
"""How many are painted, and the step between their columns: Fibonacci's numbers spread them evenly.

Flat cloth takes more, since all its bytes are in the outlines.
"""
HEADROOM = 0.9
"""The share of a limit that an estimate may fill, since the file may come out larger."""
LOWER_DPIS = 300, 240, 200, 150, 120, 100, 72


class Fit(NamedTuple):
    format: Format
    dpis: tuple[int, ...]
    """The finest at which each file fits."""
    likely_bytes: int
    """Of the largest file."""

    @property
    def dpi(self) -> int:
        """The finest at which all fit."""
        return min(self.dpis)


def likely_bytes(design: Design, order: Order, progress: Progress = unwatched) -> int:
    """Return a file's size: a picture's from patches of it, and any other's by writing it."""
    if not order.format.is_raster:
        write_order(whole := BytesIO(), design, order, progress)
        return len(whole.getvalue())
    drawing = with_bleed(compose(design, order.layout), order.size)
    view = order.size.view(drawing, order.layout)
    width, height = min(PATCH_WIDTH, view.width), min(STRIP_ROWS, view.height)
    count, stride = FLAT_PATCHES if order.finish.flat else PATCHES
    is_clear = drawing.round or order.bare_cloth
    sample = Image.new("RGBA" if is_clear else "RGB", (count * width, height))
    for index in range(count):
        progress(index / count)
        across, down = ((each % count + 0.5) / count for each in (index * stride, index))
        left, top = round(across * (view.width - width)), round(down * (view.height - height))
        part = view.part(view.left + left, view.top + top, width, height)
        patch = cut_out(painted_block(drawing, order, part), drawing, part, -view.left)
        sample.paste(patch, (index * width, 0))

    def written(strip: Image.Image) -> int:
        picture = for_writing(iter([strip]), strip.size, design, order)
        RASTER_WRITERS[order.format](file := BytesIO(), picture)
        return len(file.getvalue())

    header = written(sample.crop((0, 0, 1, 1)))
    return header + round((written(sample) - header) * prod(view.size) / prod(sample.size))


def fitting(
    files_at: Callable[[Format, int], Sequence[File]],
    order: Order,
    limit: float,
    progress: Progress = unwatched,
) -> Fit | None:
    """Return the finest format and dpis at which the files are within `limit` bytes, if any are.

    `order` has the setting to start from, and `files_at` gives the files at another setting.
    """
    found: dict[int, tuple[int, int]] = {}
    for format, dpi in _settings(order):
        files = files_at(format, dpi)
        for index in set(range(len(files))) - set(found):
            size = likely_bytes(files[index].design, files[index].order, progress)
            if not is_over(size, limit):
                found[index] = dpi, size
        if len(found) == len(files):
            dpis, sizes = zip(*(found[index] for index in sorted(found)), strict=True)
            return Fit(format, dpis, max(sizes))
    return None


def at_setting(file: File, format: Format, dpi: int) -> File:
    """Return the same cloth, at the same size in centimetres, in another format and dpi."""
    size = replace(file.order.size, width=file.order.size.width_mm, unit=Unit.MM, dpi=dpi)
    return file._replace(order=replace(file.order, format=format, size=size))


def is_over(likely: int, limit: float) -> bool:
    """Return whether a file of this likely size may pass the limit."""
    return likely > HEADROOM * limit


def in_megabytes(count: float) -> str:
    megabytes = max(count / MEGABYTE, 0.1)
    return _("{size} MB").format(
        size=f"{megabytes:,.0f}" if megabytes >= 10 else f"{megabytes:.1f}"
    )


def _settings(order: Order) -> Iterator[tuple[Format, int]]:
    """Yield settings to try, the finest first. A JPEG could hold neither clear cloth nor CMYK."""
    if not order.format.is_raster:
        return
    format = order.format if order.bare_cloth or order.cmyk_profile else Format.JPEG
    yield format, order.size.dpi
    yield from ((format, dpi) for dpi in LOWER_DPIS if dpi < order.size.dpi)
