"""Stands things in rows, all to one scale, as large as an area allows."""

from collections.abc import Sequence
from typing import NamedTuple

from PyQt5.QtCore import QRectF

LARGEST_SCALE = 0.4
SHRINKING = 0.97
GAP = 3


class Shelves(NamedTuple):
    scale: float
    boxes: list[QRectF]
    """Where each thing stands, in the order given."""
    height: float


def shelved(
    sizes: Sequence[tuple[float, float]], width: float, height: float, label: tuple[float, float]
) -> Shelves:
    """Arrange things in rows at the largest scale that fits, with room for a `label` under each."""
    label_width, label_height = label
    scale = min(min(width / across, (height - label_height) / down) for across, down in sizes)
    scale = min(scale, LARGEST_SCALE)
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
