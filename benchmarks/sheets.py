"""Sheets of cloths, to be judged by eye: a hundred by lot, or the pictures in the docs."""

import argparse
from collections.abc import Sequence
from itertools import product
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from patterns.compose.cloth import compose
from patterns.design import Design
from patterns.finish import Finish
from patterns.genes import GENE_NAMED, GENES, Density, Tone
from patterns.layouts import Layout, layout_named
from patterns.library import usual_keys
from patterns.render import render_view
from patterns.render.masks import disc_mask
from patterns.render.view import View

PAPER = "#f4f1ea"
GAP, CAPTION = 10, 22
SHEET_PX = 1200
SHAPES = ("square",) * 6 + ("round", "round", "18x7", "1x3", "3x4", "38x42 small")
PER_SHEET = 12

SAMPLES = (
    "021000012010",
    "250000217202-120",
    "713160210465-221",
    "134240751527-320",
    "204514750216-430",
    "001602031073-520",
    "465566073254-620",
    "276570314036-710",
    "660044235751-801",
)
"""A design for each composition, chosen by eye."""

DIALLED = "021110071202-430"
"""The design on which each dial is turned."""
RANGE = (
    *("222710004122-435-2301", "222104004122-805-4200", "170122432100-804-1200"),
    *("570330032100-224-2400", "417101031567-023-0200", "021734731261-432-4011"),
    *("021734731261-402-4211", "222710034122-412-4311"),
)
"""Designs with several dials turned, chosen by eye."""

Tile = tuple[Image.Image, str]


def picture(design: Design, layout: Layout, side_px: int) -> Image.Image:
    """Renders a cloth with the area of a square of this side."""
    drawing = compose(design, layout)
    view = View.whole(drawing, round(side_px * layout.aspect**0.5))
    cloth = render_view(drawing, Finish(crackle=0.3), view)
    if not layout.round:
        return cloth
    return Image.composite(cloth, Image.new("RGB", cloth.size, PAPER), disc_mask(view))


def sheet(tiles: Sequence[Tile]) -> Image.Image:
    """Lays tiles out in rows, each over its caption."""
    corners, x, y, bottom = [], GAP, GAP, 0
    for image, _caption in tiles:
        if x + image.width + GAP > SHEET_PX:
            x, y = GAP, bottom
        corners.append((x, y))
        x, bottom = x + image.width + GAP, max(bottom, y + image.height + CAPTION)
    page = Image.new("RGB", (SHEET_PX, bottom), PAPER)
    pen, font = ImageDraw.Draw(page), ImageFont.load_default(14)
    for (image, caption), (x, y) in zip(tiles, corners, strict=True):
        page.paste(image, (x, y))
        pen.text((x, y + image.height + 2), caption, "#222", font)
    return page


def by_lot(seed: int) -> dict[str, Image.Image]:
    """Returns sheets of a hundred cloths, in which each style is dealt about equally often."""
    rng = np.random.default_rng(seed)
    columns = [rng.permutation(np.resize(usual_keys(gene), 100)).tolist() for gene in GENES]
    layouts = [layout_named(str(text)) for text in np.resize(SHAPES, 100)]
    layouts.sort(key=lambda layout: (layout.text != "square", layout.aspect))
    tiles = [
        (picture(design, layout, 286), f"{number} {design.code}")
        for number, (layout, *keys) in enumerate(zip(layouts, *columns, strict=True), 1)
        for design in [Design.from_keys(keys)]
    ]
    starts = range(0, len(tiles), PER_SHEET)
    return {f"{start + 1:03}.png": sheet(tiles[start : start + PER_SHEET]) for start in starts}


def for_the_docs() -> dict[str, Image.Image]:
    designs, square = list(map(Design.from_code, SAMPLES)), Layout()
    nine = [
        (picture(each, square, 386), f"{each.style.composition}  {each.code}") for each in designs
    ]
    diamond, vine = designs[3:5]
    styles = [
        *((diamond.styled(tone=tone, density=Density.BALANCED), tone) for tone in Tone),
        *((vine.styled(tone=Tone.DARK, density=each), each) for each in list(Density)[:3]),
    ]
    controls = [(picture(design, square, 287), str(name)) for design, name in styles]
    shapes = [
        (picture(design, layout_named(text), px), text)
        for design, (text, px) in product(
            designs[1:3], (("180x70", 393), ("round", 245), ("38x42 small", 233))
        )
    ]
    yardage = [
        (picture(each, layout_named("repeat"), 386), f"{each.style.composition}  {each.code}")
        for each in designs
    ]
    dials = [
        (picture(Design.from_code(DIALLED).styled(**{dial: step}), square, 228), f"{dial} {step}")
        for dial in ("density", "frame", "cast", "scale", "wax")
        for step in list(GENE_NAMED[dial].option_titles)[3 if dial == "density" else 1 :]
    ]
    together = [(picture(Design.from_code(code), square, 287), code) for code in RANGE]
    return {
        "dials.jpg": sheet(dials),
        "range.jpg": sheet(together),
        "repeats.jpg": sheet(yardage),
        "compositions.jpg": sheet(nine),
        "styles.jpg": sheet(controls),
        "shapes.jpg": sheet(shapes),
    }


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.sheets", description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--docs", action="store_true", help="the pictures of compositions.md")
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    for name, page in (for_the_docs() if arguments.docs else by_lot(arguments.seed)).items():
        page.save(arguments.folder / name, quality=60)


if __name__ == "__main__":
    main()
