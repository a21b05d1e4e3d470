"""How closely SVG and PDF match the PNG, and whether a repeat's seam can be measured.

It needs rsvg-convert and pdftoppm.
"""

import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from PyQt5.QtGui import QGuiApplication

from patterns.design import Design
from patterns.export import File, export
from patterns.export.order import Format, Order
from patterns.export.size import Size, Unit
from patterns.finish import Finish
from patterns.genes import GENES
from patterns.layouts import LAYOUTS
from patterns.library import usual_keys

SEED = 2000
DESIGNS = 3
WIDTH_PX = 2000
TOLERANCE = 96

Greys = NDArray[np.int_]


def greys(path: Path) -> Greys:
    """Return the grey levels of a PNG, SVG or PDF, drawn `WIDTH_PX` wide."""
    drawn, width = path.with_name("drawn.png"), str(WIDTH_PX)
    if path.suffix == ".svg":
        subprocess.run(["rsvg-convert", "-w", width, "-o", drawn, path], check=True)
    elif path.suffix == ".pdf":
        options = ["-png", "-singlefile", "-scale-to-x", width, "-scale-to-y", "-1"]
        subprocess.run(["pdftoppm", *options, path, drawn.with_suffix("")], check=True)
    with Image.open(path if path.suffix == ".png" else drawn) as picture:
        paper = Image.new("RGBA", picture.size, "white")
        return np.asarray(Image.alpha_composite(paper, picture.convert("RGBA")).convert("L"), int)


def agreement(picture: Greys, drawn: Greys) -> float:
    """The share of pixels within `TOLERANCE`. A reader may round the page up by a pixel."""
    height, width = picture.shape
    return float((np.abs(drawn[:height, :width] - picture) <= TOLERANCE).mean())


def seam_rank(picture: Greys, axis: int) -> float:
    """The share of neighbouring columns or rows that differ less than the last and the first."""
    steps = np.abs(picture - np.roll(picture, 1, axis)).mean(axis=1 - axis)
    return float((steps[1:] < steps[0]).mean())


def report(design: Design, layout_name: str, folder: Path) -> str:
    def made(format: Format, flat: bool = True) -> Greys:
        order = Order(Size(WIDTH_PX, Unit.PX), format, LAYOUTS[layout_name], Finish(flat=flat))
        return greys(export([File(design, order, folder / order.file_name("cloth"))])[0])

    layout, flat = LAYOUTS[layout_name], made(Format.PNG)
    svg, pdf = (agreement(flat, made(format)) for format in (Format.SVG, Format.PDF))
    axes = [axis for axis, wraps in ((1, layout.wraps_x), (0, layout.wraps_y)) if wraps]
    dyed = made(Format.PNG, flat=False) if axes else flat
    ranks = "  ".join(f"{seam_rank(dyed, axis):4.0%}" for axis in axes)
    return f"{layout_name:10} {design.code:17} {svg:8.2%} {pdf:8.2%}   {ranks}"


def main() -> None:
    _fonts = QGuiApplication(["laran", "-platform", "offscreen"])
    rng = np.random.default_rng(SEED)
    print(f"{'':28} {'SVG':>8} {'PDF':>8}   seam rank")
    with TemporaryDirectory() as folder:
        for layout_name in LAYOUTS:
            for _ in range(DESIGNS):
                design = Design.from_keys([str(rng.choice(usual_keys(gene))) for gene in GENES])
                print(report(design, layout_name, Path(folder)), flush=True)


if __name__ == "__main__":
    main()
