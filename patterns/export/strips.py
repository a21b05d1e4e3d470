"""A picture on its way to a file, a strip at a time, so that it is never whole in memory."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from PIL import Image

from patterns.compose.cloth import compose
from patterns.design import Design
from patterns.export.colour import cmyk_press, srgb_profile
from patterns.export.order import Format, Order
from patterns.finish import Finish
from patterns.placed import Drawing
from patterns.progress import Progress, step
from patterns.render import BLOCK_PX, cut_out, render_view
from patterns.render.view import View

STRIP_ROWS = 64
SOFTWARE = "Laran"


@dataclass(frozen=True)
class StripPicture:
    width: int
    height: int
    dpi: int
    code: str
    profile: bytes
    """The ICC profile that says what the pixels' numbers mean."""
    strips: Iterator[Image.Image]
    """From the top down. All but the last are `STRIP_ROWS` high. Only a round PNG's are RGBA."""

    @classmethod
    def of(cls, design: Design, order: Order, progress: Progress) -> Self:
        drawing = compose(design, order.layout)
        view = order.size.view(drawing, order.layout)
        profile, strips = srgb_profile().tobytes(), _strips(drawing, order.finish, view, progress)
        if drawing.round and order.format is not Format.PNG:
            strips = map(_on_white, strips)
        if order.cmyk_profile is not None:
            press = cmyk_press(Path(order.cmyk_profile))
            profile, strips = press.profile, map(press.from_srgb.apply, strips)
        return cls(view.width, view.height, order.size.dpi, design.code, profile, strips)


def _strips(
    drawing: Drawing, finish: Finish, view: View, progress: Progress
) -> Iterator[Image.Image]:
    tops = range(0, view.height, BLOCK_PX)
    for index, top in enumerate(tops):
        painted, written = (step(progress, 2 * index + half, 2 * len(tops)) for half in (0, 1))
        height = min(BLOCK_PX, view.height - top)
        across = view.part(view.left, view.top + top, view.width, height)
        band = render_view(drawing, finish, across, painted)
        for row in range(0, height, STRIP_ROWS):
            written(row / height)
            part = across.part(
                across.left, across.top + row, view.width, min(STRIP_ROWS, height - row)
            )
            strip = band.crop((0, row, view.width, row + part.height))
            yield cut_out(strip, drawing, part, bleed_px=-view.left)


def _on_white(strip: Image.Image) -> Image.Image:
    paper = Image.new("RGB", strip.size, "white")
    paper.paste(strip, mask=strip)
    return paper
