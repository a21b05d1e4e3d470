"""Draws a panel's contact sheets for a labeller, and files the scores that come back.

    python -m tools.likeness.sheets draw 7 FOLDER    writes sheet-1.png to sheet-8.png
    python -m tools.likeness.sheets check 7 FOLDER   reads FOLDER/scores.csv
    python -m tools.likeness.sheets keep 7 FOLDER    adds it to tools/likeness/panels/07.csv

`scores.csv` has the heading `cloth` and then each brief in words, and a row for each cloth: its
number, and a score for each brief. 50 is "the right direction", 100 "I would buy it as it is".
The sheets show no codes, so the labeller judges the pictures alone.

A new panel's cloths are drawn by lot, and most suit no brief. So one that is already fitted gets
cloths that its briefs should like, and the heading in `scores.csv` is written for the labeller.
"""

import argparse
import csv
import sys
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from app.likeness import whole_library
from app.likeness.appearance import appearance
from app.likeness.measured import tastes
from app.likeness.traits import Traits
from patterns.compose.cloth import compose
from patterns.design import Design
from patterns.finish import Finish
from patterns.genes import Density, Scale, Style
from patterns.render import cloth_picture
from surrogate.space import Space
from tools.likeness.measure import SQUARE

PANELS = Path(__file__).with_name("panels")
CLOTHS, UNDIALLED, BEST_OF = 160, 0.2, 40
COLUMNS, ROWS = 5, 4
CLOTH_PX, GAP_PX, NUMBER_PX = 270, 14, 26
FILLED = Density.BALANCED, Density.AIRY, Density.RICH
SCALES = Scale.WHOLE, Scale.SMALL, Scale.WHOLE, Scale.CLOSE
"""Half are whole, since only those show their frame."""


def filed(panel: int) -> list[list[str]]:
    """Return the rows of a panel's file, which a new panel lacks."""
    path = PANELS / f"{panel:02}.csv"
    return list(csv.reader(path.read_text("utf-8").splitlines())) if path.is_file() else []


def designs(panel: int) -> list[Design]:
    """Return the next cloths that a panel should see, in the order of their numbers."""
    rng = np.random.default_rng([panel, 27, len(filed(panel))])
    if panel not in tastes().panels:
        return _by_lot(CLOTHS, rng)
    kit, briefs = whole_library(), tastes().worths[tastes().panels == panel]
    traits, drawn = Traits(appearance(kit, SQUARE)), []
    for worths in np.resize(briefs, (CLOTHS, briefs.shape[1])):
        lot = _by_lot(BEST_OF, rng)
        inputs = traits.traits(np.array([kit.genome(each.keys) for each in lot])) @ traits.centring
        drawn.append(lot[np.argmax(inputs @ worths)])
    return [drawn[index] for index in rng.permutation(CLOTHS)]


def _by_lot(count: int, rng: np.random.Generator) -> list[Design]:
    kit, undialled = whole_library(), round(count * UNDIALLED)
    space, drawn = Space(kit.sizes), []
    for index, genome in enumerate(space.balanced(undialled, rng).tolist()):
        design = Design.from_keys(kit.keys(genome))
        style = Style(*design.style[:2], FILLED[index % len(FILLED)])
        drawn.append(Design(design.motifs, style))
    for index, genome in enumerate(space.balanced(count - undialled, rng).tolist()):
        drawn.append(Design.from_keys(kit.keys(genome)).styled(scale=SCALES[index % len(SCALES)]))
    return [drawn[index] for index in rng.permutation(count)]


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
    (folder / "codes.txt").write_text("\n".join(each.code for each in cloths), "utf-8")
    if rows := filed(panel):
        _write(folder / "scores.csv", [["cloth", *rows[0][1:]]])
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
    if (earlier := filed(panel)) and earlier[0][1:] != head[1:]:
        sys.exit(f"The heading must have the briefs of panel {panel}, in their order.")
    codes = (folder / "codes.txt").read_text("utf-8").split()
    coded = ([code, *row[1:]] for code, row in zip(codes, rows, strict=True))
    return [["code", *head[1:]], *coded]


def check(panel: int, folder: Path) -> None:
    head, *rows = labelled(panel, folder)
    print(f"{len(rows)} cloths, each scored for {len(head) - 1} briefs.")


def keep(panel: int, folder: Path) -> None:
    head, *rows = labelled(panel, folder)
    _write(PANELS / f"{panel:02}.csv", [head, *filed(panel)[1:], *rows])


def _write(path: Path, rows: list[list[str]]) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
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
