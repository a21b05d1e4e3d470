"""A picture on its way to a file, a strip at a time, so that it is never whole in memory."""

from collections.abc import Generator, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from patterns.compose.cloth import compose
from patterns.design import Design
from patterns.export.bleed import with_bleed
from patterns.export.colour import cmyk_press, srgb_profile
from patterns.export.order import Format, Order
from patterns.geometry.placed import Drawing
from patterns.render import BLOCK_HEIGHT, BLOCK_WIDTH, blocks, cut_out
from patterns.render.dye import dye_alone, dyed
from patterns.render.view import View
from patterns.system.progress import Progress, step

STRIP_ROWS = 64
WORKERS = 2
"""Threads that paint. Pillow and NumPy free Python's lock too little to keep more busy."""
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
    """The rows, top down, `STRIP_ROWS` at a time. Only a round or bare PNG's are RGBA."""


@contextmanager
def painted_in_strips(design: Design, order: Order, progress: Progress) -> Iterator[StripPicture]:
    drawing = with_bleed(compose(design, order.layout), order.size)
    view = order.size.view(drawing, order.layout)
    with closing(_strips(drawing, order, view, progress)) as painted:
        yield for_writing(painted, view.size, design, order)


def for_writing(
    strips: Iterator[Image.Image], size: tuple[int, int], design: Design, order: Order
) -> StripPicture:
    """Return painted strips as a picture in the colours that the order's format holds."""
    profile = srgb_profile().tobytes()
    if (order.layout.round or order.bare_cloth) and order.format is not Format.PNG:
        strips = map(_on_white, strips)
    if order.cmyk_profile is not None:
        press = cmyk_press(Path(order.cmyk_profile))
        profile, strips = press.profile, map(press.from_srgb.apply, strips)
    return StripPicture(*size, order.size.dpi, design.code, profile, strips)


def painted_block(drawing: Drawing, order: Order, view: View) -> Image.Image:
    return (dye_alone if order.bare_cloth else dyed)(drawing, order.shown_finish, view)


def _strips(
    drawing: Drawing, order: Order, view: View, progress: Progress
) -> Generator[Image.Image, None, None]:
    """Yield the picture's strips from the top, while workers paint the band that follows."""
    tops, workers = range(0, view.height, BLOCK_HEIGHT), ThreadPoolExecutor(WORKERS, "laran-export")

    def started(top: int) -> list[Future[Image.Image]]:
        band = view.part(
            view.left, view.top + top, view.width, min(BLOCK_HEIGHT, view.height - top)
        )
        return [workers.submit(painted_block, drawing, order, block) for block in blocks(band)]

    try:
        following = started(0)
        for index, top in enumerate(tops):
            band, following = following, started(top + BLOCK_HEIGHT)
            painted, written = (step(progress, 2 * index + half, 2 * len(tops)) for half in (0, 1))
            pictures: list[Image.Image] = []
            for block in band:
                painted(len(pictures) / len(band))
                pictures.append(block.result())
            for row in range(0, pictures[0].height, STRIP_ROWS):
                written(row / BLOCK_HEIGHT)
                rows = min(STRIP_ROWS, pictures[0].height - row)
                strip = Image.new(pictures[0].mode, (view.width, rows), None)
                for column, picture in enumerate(pictures):
                    strip.paste(picture, (column * BLOCK_WIDTH, -row))
                place = view.part(view.left, view.top + top + row, view.width, rows)
                yield cut_out(strip, drawing, place, bleed_px=-view.left)
    finally:
        workers.shutdown(cancel_futures=True)


def _on_white(strip: Image.Image) -> Image.Image:
    paper = Image.new("RGB", strip.size, "white")
    paper.paste(strip, mask=strip)
    return paper
