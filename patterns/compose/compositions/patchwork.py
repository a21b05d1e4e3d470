"""Patchwork: a quilt of guard sashes, with one subject in each square and a chequer of panels."""

from collections import defaultdict
from itertools import product

from patterns.compose.bands import crossing, ring, stripe, sun
from patterns.compose.density import CLOSE
from patterns.compose.draft import Draft, row
from patterns.compose.figures import fit, put, unsown
from patterns.compose.plan import ALONE, around, within
from patterns.genes import Cast
from patterns.geometry.curves import polar
from patterns.geometry.placed import Transform
from patterns.geometry.shape import Shape


def patchwork(draft: Draft) -> None:
    draft.standoff = 3 * CLOSE if draft.brief.dialled else CLOSE
    if draft.round:
        _windows(draft)
    else:
        _quilt(draft)


def _quilt(draft: Draft) -> None:
    sash = draft.depth("guard")
    # In any smaller squares, the motifs would blur to grey.
    length = max(draft.a, draft.b) / draft.short
    across = 2 if length > 1.9 else 3
    along = 2 * round((across * length - 1) / 2) + 1
    columns, rows = (along, across) if draft.wide else (across, along)
    x, y = (2 * draft.a + sash) / columns, (2 * draft.b + sash) / rows
    _sashes(draft, columns, rows, x, y)

    squares: dict[str, list[Transform]] = defaultdict(list)
    for i, j in product(range(columns), range(rows)):
        middle = complex(x * (i - (columns - 1) / 2), y * (j - (rows - 1) / 2))
        name = _subject(i - columns // 2, j - rows // 2)
        if name == "butterfly" and not draft.rules.lesser_figures:
            name = "flower"
        # Creatures and butterflies face the middle.
        right, low = middle.real > 1, middle.imag < -1
        flip = name not in ("sun", "flower") and (right or (middle.real == 0 and low))
        upright = Transform(d=-1 if name == "butterfly" and low else 1)
        squares[name].append(upright.then(Transform.to(middle, flip=flip)))
    a, b = (x - sash) / 2 - 3, (y - sash) / 2 - 3
    square = Shape.box(-a, -b, a, b)
    for name, found in squares.items():
        places = tuple(found)
        if name == "sun":
            # Rays would leave the centre too small to see, and the frame shows them.
            sun(draft, min(a, b) - 3, places, rayed=not draft.shows("halo"))
        elif name == "flower":
            fit(draft, name, square, places, largest=1.9, axis=0)
        elif name == "butterfly":
            fit(draft, name, square, places, -135, axis=0)
        else:
            draft.flush_panel(square, places)
            # A posy would leave most of a square bare.
            if draft.brief.cast is Cast.FLOWERS:
                fit(draft, name, square, places, largest=2.4, pose="straight")
            else:
                fit(draft, name, square, places, sway=30)
            if draft.brief.dialled:
                # Filler in every square would turn the whole quilt grey.
                unsown(draft, places, a, b)


def _subject(right: int, up: int) -> str:
    """Returns what goes in the square that is so many from the middle one."""
    if (right + up) % 2:
        return "bird" if up % 2 else "fish"
    return "sun" if up % 2 == 0 else "butterfly" if (right + up) % 4 else "flower"


def _sashes(draft: Draft, columns: int, rows: int, x: float, y: float) -> None:
    gap = draft.depth("guard") / 2
    crossing(draft, "guard", within(row(columns - 1, x), row(rows - 1, 1j * y)))
    level = within(row(columns, x), row(rows - 1, 1j * y))
    stripe(draft, "guard", gap - x / 2, x / 2 - gap, level)
    upright = within(row(columns - 1, x), row(rows, 1j * y))
    stripe(draft, "guard", 1j * (gap - y / 2), 1j * (y / 2 - gap), upright)


def _windows(draft: Draft) -> None:
    """Places six round patches about the sun, on a round cloth. Wedges would make an iron cross."""
    radius = draft.a / 3
    inner = radius - draft.depth("guard") - 2
    sun(draft, radius - 4, ALONE)
    for name, angle in (("bird", 90), ("butterfly", 30), ("fish", 150)):
        places = tuple(Transform.to(side * polar(2 * radius, angle)) for side in (1, -1))
        ring(draft, "guard", inner, places)
        draft.panel(Shape.disc(inner), places)
        fit(draft, name, Shape.disc(inner), places, axis=0 if name == "butterfly" else None)
    scale = draft.a / 640
    between = Transform.to(1j * (draft.a - 128 * scale), scale=scale).then(Transform.to(angle=30))
    put(draft, "flower", around(6, between))
