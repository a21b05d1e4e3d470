"""Arranges things on a wall: in rows to one scale, or gathered round the first of them."""

from collections.abc import Sequence
from math import ceil, inf
from typing import NamedTuple

from PyQt5.QtCore import QRectF

LARGEST_SCALE = 0.4
SHRINKING = 0.97
GAP = 3
WIDE = 1.6
"""A hero that is this much wider than it is high has the top of the wall to itself."""


class Shelves(NamedTuple):
    scale: float
    boxes: list[QRectF]
    """Where each thing stands, in the order given."""
    height: float


def gathered(hero_aspect: float, others: int, width: float, height: float) -> list[QRectF]:
    """Return a large cell for the hero, and then small ones beside it and in rows below it."""
    beside = 0 if hero_aspect > WIDE or others < 2 else 2 if others <= 5 else 3
    below = others - beside
    rows = ceil(below / (4 if below <= 8 else 7))
    across = ceil(below / rows) if rows else 1
    row_height = min(width / max(across, 3), height * (0.3 if rows < 2 else 0.5 / rows))
    top, side = height - rows * row_height, width / (beside + 1) if beside else 0
    cells = [QRectF(0, 0, width - side, top)]
    cells += [QRectF(width - side, top * at / beside, side, top / beside) for at in range(beside)]
    pitch = width / max(across, 3)
    for row in range(rows):
        count = min(across, below - row * across)
        left, y = (width - count * pitch) / 2, top + row * row_height
        cells += [QRectF(left + at * pitch, y, pitch, row_height) for at in range(count)]
    return cells


def fitted_alike(sizes: Sequence[tuple[float, float]], cells: Sequence[QRectF]) -> list[QRectF]:
    """Return a box in the middle of each cell. Things of one size get boxes of one size."""
    scales: dict[tuple[float, float], float] = {}
    for size, cell in zip(sizes, cells, strict=True):
        scales[size] = min(scales.get(size, inf), cell.width() / size[0], cell.height() / size[1])
    boxes = [QRectF(0, 0, *(side * scales[size] for side in size)) for size in sizes]
    for box, cell in zip(boxes, cells, strict=True):
        box.moveCenter(cell.center())
    return boxes


def shelved(
    sizes: Sequence[tuple[float, float]],
    width: float,
    height: float,
    label: tuple[float, float],
    largest: float = LARGEST_SCALE,
) -> Shelves:
    """Arrange things in rows at the largest scale that fits, with room for a `label` under each."""
    label_width, label_height = label
    scale = min(min(width / across, (height - label_height) / down) for across, down in sizes)
    scale = min(scale, largest)
    tallest_first = sorted(range(len(sizes)), key=lambda index: -sizes[index][1])
    while True:
        spans = [max(across * scale, label_width) + GAP for across, _down in sizes]
        rows: list[list[int]] = []
        for index in tallest_first:
            roomy = (
                row for row in rows if sum(spans[each] for each in [*row, index]) <= width + GAP
            )
            if (row := next(roomy, None)) is None:
                rows.append(row := [])
            row.append(index)
        heights = [sizes[row[0]][1] * scale + label_height + GAP for row in rows]
        if sum(heights) <= height:
            break
        scale *= SHRINKING

    boxes, top = [QRectF()] * len(sizes), 0.0
    for row, row_height in zip(rows, heights, strict=True):
        spare = (width - sum(spans[each] for each in row)) / (len(row) + 1)
        left, floor = spare, top + row_height - label_height - GAP
        for index in sorted(row):
            across, down = (side * scale for side in sizes[index])
            boxes[index] = QRectF(left + (spans[index] - across) / 2, floor - down, across, down)
            left += spans[index] + spare
        top += row_height
    return Shelves(scale, boxes, top)
