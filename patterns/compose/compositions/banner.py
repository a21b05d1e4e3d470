"""Banner: files of creatures in rows, sky over land over water, with no frame."""

from itertools import cycle

from patterns.compose.bands import stripe, sun
from patterns.compose.draft import BETWEEN, Draft, row
from patterns.compose.figures import file, fit, stand_in
from patterns.genes import Frame
from patterns.geometry.placed import Transform
from patterns.geometry.shape import Shape

_Row = tuple[tuple[str, ...], float]
"""The modules that walk in a row, and its usual depth."""

_SUNS: _Row = (("sun",), 335)
_SMALL_SUNS: _Row = (("sun",), 240)
"""The row of suns on a small cloth. A deeper one would leave the creatures too fine to wax."""
_SHORT: list[_Row] = [(("flower", "bird"), 185), _SUNS, (("fish",), 185)]
_USUAL: list[_Row] = [(("bird",), 195), _SUNS, (("flower", "butterfly"), 170), (("fish",), 195)]
_FURTHER: list[_Row] = [(("flower", "butterfly"), 185), (("bird",), 195), _SUNS, (("fish",), 195)]


def banner(draft: Draft) -> None:
    # Bands run out to the cloth's edge, as woven stripes do.
    edge = draft.width / 2 - 3 if draft.brief.frame is Frame.FULL else draft.a + BETWEEN
    rows = _rows(draft)
    narrow = "guard" if draft.rules.extra_band else "border" if len(rows) < 4 else "halo"
    usual = ["guard"] if draft.small else ["border", narrow, "border", "guard"]
    dividers = [name for name, _row in zip(cycle(usual), rows[1:])]
    ruled = sum(draft.depth(name) + 2 * BETWEEN for name in dividers)
    scale = (2 * draft.b - ruled) / sum(depth for _names, depth in rows)

    top = draft.b
    for index, (names, depth) in enumerate(rows):
        depth *= scale
        middle = 1j * (top - depth / 2)
        if index % 2:
            side = draft.width / 2 if draft.brief.frame is Frame.FULL else draft.a
            draft.flush_panel(Shape.box(-side, top - depth - 2, side, top + 2))
        if names == ("sun",):
            _suns(draft, middle, depth)
        else:
            file(draft, names, draft.a, depth, (Transform.to(middle),), flip=index % 2 == 1)
        top -= depth + BETWEEN
        for name in dividers[index : index + 1]:
            level = 1j * (top - draft.depth(name) / 2)
            stripe(draft, name, level - edge, level + edge)
            top -= draft.depth(name) + BETWEEN


def _rows(draft: Draft) -> list[_Row]:
    """Returns as many rows as fill the cloth without much stretching."""
    short, most_stretch = draft.rules.banner_short, draft.rules.banner_stretch
    rows, further = list(_SHORT if draft.b < short else _USUAL), cycle(_FURTHER)
    while 2 * draft.b > sum(55 + most_stretch * depth for _names, depth in rows):
        rows.insert(-1, next(further))
    suns = _SMALL_SUNS if draft.small else _SUNS
    rows = [each for each in rows if each is _SUNS or stand_in(draft, each[0][-1])]
    return [suns if each is _SUNS else each for each in rows]


def _suns(draft: Draft, middle: complex, depth: float) -> None:
    """Places a row of suns, with a butterfly on either side of each."""
    between = max(195, 0.85 * depth)
    count = max(1, int((2 * draft.a - between) / (depth + between) + 0.3))
    radius = min(depth / 2 - 4, (2 * draft.a - 185 * (count + 1)) / (2 * count))
    gap = (2 * draft.a - 2 * radius * count) / (count + 1)
    step = gap + 2 * radius
    sun(draft, radius, row(count, step, middle))
    cell = Shape.box(-gap / 2, -depth / 2, gap / 2, depth / 2)
    fit(draft, "butterfly", cell, row(count + 1, step, middle), axis=0)
