"""Draws a panel's contact sheets for a labeller, and files the scores that come back.

    python -m tools.likeness.sheets draw 7 FOLDER    writes sheet-1.png to sheet-8.png
    python -m tools.likeness.sheets check 7 FOLDER   reads FOLDER/scores.csv
    python -m tools.likeness.sheets keep 7 FOLDER    files it as tools/likeness/panels/07.csv

`scores.csv` has the heading `cloth` and then each brief in words, and a row for each cloth: its
number, and a score for each brief. 50 is "the right direction", 100 "I would buy it as it is".
The sheets show no codes, so the labeller judges the pictures alone.
"""

import argparse
import csv
import sys
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from app.likeness import whole_library
from patterns.compose.cloth import compose
from patterns.design import Design
from patterns.finish import Finish
from patterns.genes import Density, Scale, Style
from patterns.render import cloth_picture
from surrogate.space import Space

PANELS = Path(__file__).with_name("panels")
CLOTHS, UNDIALLED = 160, 32
COLUMNS, ROWS = 5, 4
CLOTH_PX, GAP_PX, NUMBER_PX = 270, 14, 26
FILLED = Density.BALANCED, Density.AIRY, Density.RICH
SCALES = Scale.WHOLE, Scale.SMALL, Scale.WHOLE, Scale.CLOSE
"""Half are whole, since only those show their frame."""


def designs(panel: int) -> list[Design]:
    """Return a panel's cloths, in the order of their numbers."""
    kit, rng = whole_library(), np.random.default_rng([panel, 27])
    space = Space(kit.sizes)
    drawn = []
    for index, genome in enumerate(space.balanced(UNDIALLED, rng).tolist()):
        design = Design.from_keys(kit.keys(genome))
        style = Style(*design.style[:2], FILLED[index % len(FILLED)])
        drawn.append(Design(design.motifs, style))
    for index, genome in enumerate(space.balanced(CLOTHS - UNDIALLED, rng).tolist()):
        drawn.append(Design.from_keys(kit.keys(genome)).styled(scale=SCALES[index % len(SCALES)]))
    return [drawn[index] for index in rng.permutation(CLOTHS)]


def contact_sheet(cloths: list[Design], first_number: int) -> Image.Image:
    width, height = CLOTH_PX + GAP_PX, CLOTH_PX + GAP_PX + NUMBER_PX
    page = Image.new("RGB", (COLUMNS * width + GAP_PX, ROWS * height + GAP_PX), "#c9c4ba")
    pen, font = ImageDraw.Draw(page), ImageFont.load_default(NUMBER_PX - 4)
    for index, design in enumerate(cloths):
        left, top = GAP_PX + index % COLUMNS * width, GAP_PX + index // COLUMNS * height
        pen.text((left, top), str(first_number + index), "black", font)
        picture = cloth_picture(compose(design, "square"), Finish(), CLOTH_PX)
        page.paste(picture, (left, top + NUMBER_PX))
    return page


def draw(panel: int, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    cloths, count = designs(panel), COLUMNS * ROWS
    for sheet, start in enumerate(range(0, CLOTHS, count), 1):
        path = folder / f"sheet-{sheet}.png"
        contact_sheet(cloths[start : start + count], start + 1).save(path)
        print(path)


def labelled(panel: int, folder: Path) -> list[list[str]]:
    """Return the rows of the folder's `scores.csv` with codes for numbers, or exit on a fault."""
    text = (folder / "scores.csv").read_text("utf-8")
    head, *rows = ([cell.strip() for cell in row] for row in csv.reader(text.splitlines()) if row)
    if [row[0] for row in rows] != [str(number + 1) for number in range(CLOTHS)]:
        sys.exit(f"After the heading, give one row for each of the cloths 1 to {CLOTHS}, in order.")
    for number, *scores in rows:
        if len(scores) != len(head) - 1 or not all(s.isdigit() and int(s) <= 100 for s in scores):
            sys.exit(f"Cloth {number} needs {len(head) - 1} whole scores from 0 to 100.")
    coded = ([design.code, *row[1:]] for design, row in zip(designs(panel), rows, strict=True))
    return [["code", *head[1:]], *coded]


def check(panel: int, folder: Path) -> None:
    head, *rows = labelled(panel, folder)
    print(f"{len(rows)} cloths, each scored for {len(head) - 1} briefs.")


def keep(panel: int, folder: Path) -> None:
    rows = labelled(panel, folder)
    PANELS.mkdir(exist_ok=True)
    with (PANELS / f"{panel:02}.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows(rows)


if __name__ == "__main__":
    actions = {action.__name__: action for action in (draw, check, keep)}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("action", choices=actions)
    parser.add_argument("panel", type=int)
    parser.add_argument("folder", type=Path)
    args = parser.parse_args()
    actions[args.action](args.panel, args.folder)
