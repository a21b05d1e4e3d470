"""A border that repeats along its length: creatures face the sun, between two hems."""

from patterns.compose.bands import BLOCK, SUN, block, sun
from patterns.compose.draft import BETWEEN, Draft, row
from patterns.compose.figures import put
from patterns.compose.plan import ALONE, HALF_TURN, MIRROR, Run, within
from patterns.placed import Transform


def runner(draft: Draft) -> None:
    period = draft.width
    for name in filter(draft.has, ("edging", "border", "guard")):
        inner = draft.b - draft.depth(name) + 2 * (name == "edging")
        if name == "border" and draft.has("block"):
            runs = within(HALF_TURN, row(2, period / 2))
            draft.add(name, Run(runs, inner, period / 2 - 2 * BLOCK, overhang=BLOCK))
            block(draft, within(HALF_TURN, row(2, period / 2, complex(period / 4, inner + BLOCK))))
        else:
            draft.add(name, Run(HALF_TURN, inner, period, outer_rail=name != "edging"))
        draft.b = inner - BETWEEN
    draft.panel(draft.field)
    sun(draft, SUN, ALONE)
    put(draft, "flower", (Transform.to(complex(period / 2, 1 - draft.b)),))
    put(draft, "bird", within(MIRROR, (Transform.to(341 + 94j, flip=True),)))
    put(draft, "fish", within(MIRROR, (Transform.to(356 - 92j, flip=True),)))
    put(draft, "butterfly", (Transform.to(period / 2 + 38j, 180),))
