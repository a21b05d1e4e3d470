"""How many pictures of a folder are traced rightly, by default and in some reading.

    python -m benchmarks.tracing FOLDER [--expected FILE] [--sheet OUT.png]

A picture is judged against NAME.expected.png beside it, or against the one file given. The sheet
shows every picture and its readings, for those that can only be judged by eye.
"""

import argparse
from pathlib import Path
from time import perf_counter

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageOps

from patterns.errors import InputError
from patterns.importing.adjustments import MOST_READINGS, Adjustments
from patterns.importing.pixels import erode
from patterns.importing.proof import proof
from patterns.importing.reading import read_ink
from patterns.importing.tracing import trace

Mask = NDArray[np.bool_]

COMPARED_PX, NEAR_PX = 600, 6
LEAST_AGREEMENT, LEAST_OVERLAP = 0.97, 0.9
CELL_PX = 230


def fitted(picture: Image.Image) -> Mask:
    """Returns the dark part of a picture, cropped to itself and centred in a square."""
    inked = picture.convert("L").point(lambda level: 255 * (level < 128))
    square = (COMPARED_PX, COMPARED_PX)
    inked = ImageOps.pad(inked.crop(inked.getbbox()), square, Image.Resampling.BILINEAR)
    return np.asarray(inked) > 127


def is_right(traced: Mask, expected: Mask) -> bool:
    """Returns whether 97% of each one's ink is within 1% of the other's, and solid ones overlap."""
    for first, second in (traced, expected), (expected, traced):
        away = cv2.distanceTransform((~first).astype(np.uint8), cv2.DIST_L2, cv2.DIST_MASK_PRECISE)
        if (away[second] <= NEAR_PX).mean() <= LEAST_AGREEMENT:
            return False
    is_solid = erode(expected, NEAR_PX).sum() > 0.2 * expected.sum()
    return not is_solid or (traced & expected).sum() >= LEAST_OVERLAP * (traced | expected).sum()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--expected", type=Path, help="what every picture should become")
    parser.add_argument("--sheet", type=Path, help="a picture of all the readings to write")
    arguments = parser.parse_args()
    answers = (".expected.png", ".filled.png")
    paths = sorted(path for path in arguments.folder.iterdir() if not path.name.endswith(answers))
    sheet = Image.new("RGB", ((MOST_READINGS + 1) * CELL_PX, len(paths) * CELL_PX), "#ccd")
    verdicts = []
    for row, path in enumerate(paths):
        started = perf_counter()
        try:
            readings = read_ink(path)
        except InputError as error:
            print(error)
            readings = None
        seconds, proofs = perf_counter() - started, []
        if readings:
            numbers = range(1, len(readings.inks) + 1)
            motifs = [trace(readings, Adjustments(reading=number)).motif for number in numbers]
            proofs = [proof(motif.shape, COMPARED_PX) for motif in motifs]
            for column, picture in enumerate([Image.fromarray(readings.picture), *proofs]):
                cell = ImageOps.contain(picture, (CELL_PX - 8, CELL_PX - 8))
                sheet.paste(cell, (column * CELL_PX, row * CELL_PX))
        ImageDraw.Draw(sheet).text((2, row * CELL_PX), path.stem, "red")
        answer, marks = arguments.expected or path.with_suffix(answers[0]), "?" * len(proofs)
        if answer.exists():
            expected = fitted(Image.open(answer))
            verdicts.append([is_right(fitted(picture), expected) for picture in proofs])
            marks = "".join("+" if right else "-" for right in verdicts[-1])
        print(f"{marks:{MOST_READINGS}} {seconds:5.2f} s  {path.name}")
    if verdicts:
        first, some = (sum(any(each[:count]) for each in verdicts) for count in (1, MOST_READINGS))
        print(f"Of {len(verdicts)}, {first} are right by default and {some} in some reading.")
    if arguments.sheet:
        sheet.save(arguments.sheet)


if __name__ == "__main__":
    main()
