"""Patchwork: a quilt of guard sashes, with one subject in each square and a chequer of panels."""

from collections import defaultdict
from itertools import product

from patterns.compose.bands import crossing, frame, ring, stripe, sun
from patterns.compose.draft import Draft, row
from patterns.compose.figures import fit
from patterns.compose.plan import ALONE, HALF_TURN, around, within
from patterns.curves import sector
from patterns.placed import Transform
from patterns.shape import Shape


def patchwork(draft: Draft) -> None:
    frame(draft, "edging", "border", "ring")
    if draft.round:
        _wheel(draft)
    else:
        _quilt(draft)


def _quilt(draft: Draft) -> None:
    sash = draft.depth("guard")
    # Never four across: the motifs would blur to grey.
    across = min(3, max(1, int((2 * draft.short + sash) / 235)))
    along = across * max(draft.a, draft.b) / draft.short
    along = 2 * max(0, round((along - 1) / 2)) + 1
    columns, rows = (along, across) if draft.wide else (across, along)
    x, y = (2 * draft.a + sash) / columns, (2 * draft.b + sash) / rows
    _sashes(draft, columns, rows, x, y)

    squares: dict[tuple[str, float], list[Transform]] = defaultdict(list)
    for i, j in product(range(columns), range(rows)):
        middle = complex(x * (i - (columns - 1) / 2), y * (j - (rows - 1) / 2))
        right, up = i - columns // 2, j - rows // 2
        name = [["sun", "bird"], ["fish", "corner"]][right % 2][up % 2]
        if name == "corner":
            name = "butterfly" if (right + up) % 4 else "flower"
        flip = name != "sun" and (middle.real > 1 or (right == 0 and up < 0))
        squares[name, 0].append(Transform.to(middle, flip=flip))
    cell = Shape.box(-x / 2, -y / 2, x / 2, y / 2)
    inside = Shape.box(sash / 2 - x / 2, sash / 2 - y / 2, x / 2 - sash / 2, y / 2 - sash / 2)
    for (name, _angle), places in squares.items():
        if name == "sun":
            sun(draft, (min(x, y) - sash) / 2 - 4, tuple(places))
            continue
        if name in ("bird", "fish"):
            draft.panel(inside, tuple(places))
        fit(
            draft,
            name,
            cell,
            tuple(places),
            largest=1.9,
            axis=None if name in ("bird", "fish") else 0,
            sway=30 * (name in ("bird", "fish")),
        )


def _sashes(draft: Draft, columns: int, rows: int, x: float, y: float) -> None:
    gap = draft.depth("guard") / 2
    crossing(draft, "guard", within(row(columns - 1, x), row(rows - 1, 1j * y)))
    level = within(row(columns, x), row(rows - 1, 1j * y))
    stripe(draft, "guard", gap - x / 2, x / 2 - gap, level)
    upright = within(row(columns - 1, x), row(rows, 1j * y))
    stripe(draft, "guard", 1j * (gap - y / 2), 1j * (y / 2 - gap), upright)


def _wheel(draft: Draft) -> None:
    """On a round cloth the sashes are spokes."""
    rim, hub = draft.a, 0.36 * draft.a
    draft.symmetries = HALF_TURN
    sun(draft, hub - 6, ALONE)
    ring(draft, "guard", hub, ALONE)
    hub += draft.depth("guard")
    stripe(draft, "guard", hub, rim + 4, around(8, Transform.to(angle=22.5)))
    wedge = sector(hub, rim, 67.5, 112.5)
    draft.panel(wedge, around(4))
    for name, angle in (("bird", 0), ("butterfly", 45), ("fish", 90), ("flower", 135)):
        creature = angle % 90 == 0
        places = around(2, Transform.to(angle=angle))
        fit(draft, name, wedge, places, sway=30 * creature, axis=None if creature else 0)
