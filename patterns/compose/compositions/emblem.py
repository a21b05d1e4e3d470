"""Great butterfly: one figure fills the cloth, under the sun, with birds above and fish below."""

from patterns.compose.bands import ends, frame, storeys, sun
from patterns.compose.draft import Draft
from patterns.compose.figures import SMALLEST, fit, put, strew
from patterns.compose.plan import MIRROR, Places, within
from patterns.curves import oval, polar, sector
from patterns.placed import Transform
from patterns.shape import Shape


def emblem(draft: Draft) -> None:
    frame(draft, "edging")
    ends(draft, "border")
    ends(draft, "ring", "guard")
    draft.symmetries = MIRROR
    places, a, b = storeys(draft, 1.05, "guard")
    draft.panel(draft.field)
    halves = within(places, MIRROR)
    k = min(a, b) / 450
    radius = 112 * k
    sun(draft, radius, within(places, (Transform.to(1j * (b - radius - 3)),)))

    # The lesser figures take the corners, and the great one all that they leave.
    if draft.round:
        _round_the_rim(draft, halves)
    else:
        _in_the_corners(draft, halves, a, b, k)
    span = min(a, 1.12 * b)
    middle, half = -0.75 * radius, min(b - 0.75 * radius, 0.9 * span)
    fit(
        draft,
        "butterfly",
        Shape.box(-span, middle - half, span, middle + half),
        places,
        axis=0,
        largest=3.4,
    )
    strew(draft, Shape.box(0, -b, a, b), halves, lambda _point: 0)


def _in_the_corners(draft: Draft, halves: Places, a: float, b: float, k: float) -> None:
    wide, tall = min(a - 108 * k, 400 * k), max(160, 190 * k + 0.25 * (b - 450 * k))
    fit(
        draft,
        "bird",
        oval(complex(a - wide / 2 + 8, b - tall / 2 + 8), wide + 24, tall + 24),
        halves,
        flip=True,
        sway=10,
    )
    pool = Shape.polygon(
        [
            complex(a - wide, -b),
            complex(a, -b),
            complex(a, 1.1 * tall - b),
            complex(a - 0.75 * wide, 0.85 * tall - b),
            complex(a - wide, 0.55 * tall - b),
        ]
    )
    fit(draft, "fish", pool, halves, flip=True, sway=10)
    scale = max(SMALLEST, 1.1 * k)
    root = complex(a - 66 * scale, 1.1 * tall - b + 2)
    put(draft, "flower", within(halves, (Transform.to(root, scale=scale),)))


def _round_the_rim(draft: Draft, halves: Places) -> None:
    rim = draft.a
    scale = max(SMALLEST, rim / 560)
    put(
        draft,
        "flower",
        within(halves, (Transform.to(polar(rim - 68 * scale, -18) - 61j * scale, scale=scale),)),
    )
    fit(
        draft,
        "bird",
        sector(rim - max(150, 0.34 * rim), rim, 27, 80),
        halves,
        -36,
        flip=True,
        sway=10,
        bend=rim,
    )
    fit(
        draft,
        "fish",
        sector(rim - max(150, 0.34 * rim), rim, -80, -27),
        halves,
        36,
        flip=True,
        sway=10,
        bend=-rim,
    )
