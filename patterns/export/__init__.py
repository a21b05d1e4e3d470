"""Writes designs as files. Every file is drawn afresh, and appears whole or not at all."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from patterns.atomic import replacing
from patterns.compose import compose
from patterns.design import Design
from patterns.export.png import write_png
from patterns.export.raster import Raster, srgb_profile, strips
from patterns.export.size import Size
from patterns.finish import Finish
from patterns.progress import Progress, step, unwatched


@dataclass(frozen=True)
class Order:
    """One design, and how it is to be made."""

    design: Design
    finish: Finish
    layout: str
    size: Size


def export(files: Sequence[tuple[Order, Path]], progress: Progress = unwatched) -> list[Path]:
    """Write each order to its path, replacing what is there."""
    for index, (order, path) in enumerate(files):
        drawing = compose(order.design, order.layout)
        view = order.size.view(drawing)
        painted = strips(drawing, order.finish, view, step(progress, index, len(files)))
        profile = srgb_profile().tobytes()
        with replacing(path) as file:
            write_png(file, Raster(*view.size, order.size.dpi, order.design.code, profile, painted))
    return [path for _order, path in files]
