"""Writes designs as files. Every file is drawn afresh, and appears whole or not at all.

An `Order` says what to make. Pictures go through `strips` to `png`, `tiff` or `jpeg`; `svg` stands
alone; and `documents` gives `pdf` its pages: the cloth, `wax`, `separations` or a `sheet`.
A `lineup` turns a collection into orders, and a `delivery` writes them with its board.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate
from math import prod
from pathlib import Path
from typing import BinaryIO

from patterns.design import Design
from patterns.export.documents.pages import pages
from patterns.export.formats.jpeg import write_jpeg
from patterns.export.formats.png import write_png
from patterns.export.formats.svg import write_svg
from patterns.export.formats.tiff import write_tiff
from patterns.export.order import File, Format, Order
from patterns.export.presets import stem_with_look
from patterns.export.strips import painted_in_strips
from patterns.system.atomic import replacing
from patterns.system.progress import Progress, between, step, unwatched

__all__ = ["File", "export", "files_in", "typed_path"]

RASTER_WRITERS = {Format.PNG: write_png, Format.TIFF: write_tiff, Format.JPEG: write_jpeg}


def typed_path(text: str) -> Path:
    """Return a typed path with `~/` as the home folder. Any other tilde is part of a name."""
    return Path(text).expanduser() if Path(text).parts[:1] == ("~",) else Path(text)


def files_in(
    folder: Path, orders: Iterable[tuple[Design, Order]], *, with_look: bool = False
) -> list[File]:
    """Name each file after its design, and its look if asked. Namesakes get a number as well."""
    met: Counter[str] = Counter()
    files = []
    for design, order in {
        (each.keys, each.edits, order): (each, order) for each, order in orders
    }.values():
        stem = stem_with_look(design.file_stem, order) if with_look else design.file_stem
        if order.layout.is_coordinate and not with_look:
            stem += "-" + (order.layout.cut.tile if order.layout.cut else order.layout).text
        met[stem] += 1
        name = order.file_name(stem if met[stem] == 1 else f"{stem}-{met[stem]}")
        files.append(File(design, order, folder / name))
    return files


def export(
    files: Sequence[File],
    progress: Progress = unwatched,
    written: Callable[[Path], None] = lambda _path: None,
) -> list[Path]:
    """Check every order, then write the files, replacing any that have their names."""
    for file in files:
        file.order.check()
    marks = list(accumulate((_effort(file.order) for file in files), initial=0))
    for index, (design, order, path) in enumerate(files):
        this_file = between(progress, marks[index] / marks[-1], marks[index + 1] / marks[-1])
        with replacing(path) as stream:
            write_order(stream, design, order, this_file)
            this_file(1)
        written(path)
    return [file.path for file in files]


def _effort(order: Order) -> int:
    return prod(order.size.pixels(order.layout)) if order.format.is_raster else 1


def write_order(stream: BinaryIO, design: Design, order: Order, progress: Progress) -> None:
    if order.format is Format.SVG:
        write_svg(stream, design, order, progress)
    elif order.format is Format.PDF:
        from patterns.export.formats.pdf import write_pdf  # pypdf would slow the launch.

        document = pages(design, order, step(progress, 0, 2))
        write_pdf(stream, document, design.code, step(progress, 1, 2))
    else:
        with painted_in_strips(design, order, progress) as picture:
            RASTER_WRITERS[order.format](stream, picture)
