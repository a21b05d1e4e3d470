"""Grounds of loose stamps. They look alike at any angle, since the filler turns them."""

from patterns.motif import Ground
from tools.drawing.geometry.lines import nested, star
from tools.drawing.motifs.ground.stems import sprig
from tools.drawing.toolkit.pen import disc


def stars() -> Ground:
    large = sprig(pale=star(8, 13, 7) - disc(0, 4.4), wax=disc(0, 2.3))
    return Ground(scattered=(large, sprig(pale=disc(0, 3))), spacing=11)


def rings() -> Ground:
    large = sprig(pale=nested(disc(0, 9.5), (3.2,)))
    return Ground(scattered=(large, sprig(pale=disc(0, 3.2))), spacing=9)
