"""True fish that leap in a ring, head at the top. Each fits a disc of radius 120."""

from tools.drawing.motifs.fish import fishes
from tools.drawing.toolkit.anatomy import FISH, fan, fin, fish_face, fish_tail, plume, spiny_fin
from tools.drawing.toolkit.bands import streaks
from tools.drawing.toolkit.botany import lotus_flower, white_leaf
from tools.drawing.toolkit.curves import LEFT, RIGHT, arc, circle, section, spline
from tools.drawing.toolkit.figure import Figure, Part, joined, stacked
from tools.drawing.toolkit.pen import hook, union
from tools.drawing.toolkit.ribbon import along
from tools.drawing.toolkit.trim import fringe

_SPINE = spline(92 + 30j, 42 + 58j, -18 + 56j, -58 + 12j, -50 - 40j, -14 - 64j)
_TAIL_ROOT = -20 - 62j


def _leaping(body: Figure, *behind: Part) -> Figure:
    return fish_face(stacked(joined(*behind), body), 89 + 30j, 64 + 52j, 9.5)


def _back_fin(count: int) -> Figure:
    roots = section(_SPINE, 0.78, 0.26) * 1.25
    return fan(roots, circle(0, 118, 226, 104), count, 7.5, bend=-0.17)


def _breast_fin() -> Figure:
    return fan(arc(10 + 32j, 34 + 30j), arc(-12 - 14j, 34 - 18j, -0.15), 3, 7, bend=0.16)


def _forked_tail() -> Figure:
    return stacked(
        white_leaf(_TAIL_ROOT, 96 - 62j, 9, -0.12),
        plume(spline(_TAIL_ROOT, 4 - 84j, 34 - 98j, 62 - 92j), 11, 9, RIGHT, (streaks, 1)).placed(
            4j
        ),
        plume(spline(_TAIL_ROOT, 26 - 56j, 66 - 44j, 92 - 18j), 11, 11, LEFT, (streaks, 1)),
    )


def carp() -> Figure:
    body = along(_SPINE, 37, FISH, bow=0.28).banded(*fishes.CARP, blunt=7)
    barbel = hook(spline(88 + 36j, 104 + 34j, 113 + 18j), 7, RIGHT, 3.6)
    return joined(_leaping(body, _back_fin(8), _breast_fin(), _forked_tail()), barbel)


def slim_fish() -> Figure:
    ribbon = along(_SPINE * 1.08, 36, FISH)
    body = ribbon.banded(*fishes.HERRINGBONED, blunt=6)
    fins = joined(
        spiny_fin(section(ribbon.right, 0.26, 0.86), 17, RIGHT),
        hook(spline(30 + 32j, 10 + 14j, -2 - 8j), 15, LEFT, 7, 1.5),
        fish_tail(_SPINE * 1.08, 88).placed(-2 + 4j, 4),
    )
    return fish_face(stacked(fins, body), 96 + 33j, 70 + 54j, 8.5)


def goldfish() -> Figure:
    spine = spline(92 + 36j, 46 + 56j, -4 + 54j, -42 + 32j)
    body = along(spine, 41, fishes.PLUMP, bow=0.25).banded(*fishes.GOLDFISH, blunt=8)
    root = -34 + 38j
    tail = stacked(
        plume(spline(root, -76 + 34j, -102 - 4j, -96 - 52j), 12, 10, LEFT, (streaks, 1)).placed(
            0, -6
        ),
        plume(spline(root, -42 - 4j, -16 - 34j, 22 - 34j), 13, 12, LEFT, (streaks, 1)),
        plume(spline(root, -74 - 14j, -52 - 78j, 14 - 104j), 17, 9, LEFT, *fishes.VEIL),
        plume(spline(root, -54 - 18j, -4 - 66j, 62 - 72j, 96 - 44j), 16, 14, LEFT, *fishes.VEIL),
    )
    fins = (
        fin(20 + 76j, spline(-64 + 76j, -44 + 102j, -6 + 112j), -30),
        fin(40 + 34j, spline(84 - 4j, 62 - 16j, 34 - 8j), 20),
    )
    return fish_face(stacked(joined(tail, fins), body), 89 + 36j, 65 + 55j, 10)


def catfish() -> Figure:
    ribbon = along(_SPINE, 38, fishes.BLUNT, bow=0.25)
    whiskers = union(
        hook(spline(84 + 44j, 104 + 40j, 114 + 16j), 9, RIGHT, 4.4),
        hook(spline(82 + 26j, 80 + 8j, 64 - 6j), 9, RIGHT, 4.4),
    )
    mane = fringe(section(ribbon.right, 0.24, 0.92), 17, RIGHT, lean=0.8, pitch=8, width=5)
    body = ribbon.banded(*fishes.CATFISH, blunt=7)
    return joined(_leaping(body, mane, _breast_fin(), _forked_tail()), whiskers)


def lotus_fish() -> Figure:
    ribbon = along(_SPINE, 36, FISH)
    body = ribbon.banded(*fishes.SCALED, blunt=6)
    back = spiny_fin(section(ribbon.right, 0.26, 0.86), 18, RIGHT)
    return _leaping(body, back, lotus_flower().placed(_TAIL_ROOT + 4, -66))
