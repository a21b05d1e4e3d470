import numpy as np
import pytest

from patterns.compose import frieze
from patterns.compose.plan import Ring, Run
from patterns.finish import Finish
from patterns.geometry.placed import Drawing, Layer, Placement, Transform
from patterns.geometry.shape import Shape
from patterns.modules import Role
from patterns.motif import Motif
from patterns.render import render_picture
from patterns.system.language import Bilingual

HERE = (Transform(),)


def cell(shape, pitch):
    return Motif("guard-0", Role.FRIEZE, Bilingual("", ""), Bilingual("", ""), shape, shape, pitch)


def lightness(shape, width, height):
    drawing = Drawing((Layer("guard", (Placement(shape, Transform()),)),), width, height)
    picture = render_picture(drawing, Finish(flat=True), 333)
    return lambda point: picture.pixelColor(
        int((point.real + width / 2) * 333 / width), int((height / 2 - point.imag) * 333 / width)
    ).lightness()


def test_a_waxed_run_shows_no_joints():
    solid = cell(Shape.box(0, 0, 17.3, 24), 17.3)
    cells, _rails = frieze.straight_band(solid, 24, Run(HERE, -12, 728))
    at = lightness(cells, 720, 60)
    along = [at(complex(x)) for x in np.arange(-359, 359)]
    assert min(along) > 200
    assert max(along) - min(along) <= 2


def test_a_waxed_ring_shows_no_joints():
    solid = cell(Shape.box(0, 0, 17.3, 31), 17.3)
    cells, _rails = frieze.bent_band(solid, 31, Ring(HERE, 97, 128))
    at = lightness(cells, 300, 300)
    around = [at(112 * np.exp(1j * angle)) for angle in np.linspace(0, 2 * np.pi, 2000)]
    assert min(around) > 200
    assert max(around) - min(around) <= 2


@pytest.mark.parametrize("pitch", [13, 47, 136])
def test_a_run_holds_whole_cells_from_end_to_end(pitch):
    cells, _rails = frieze.straight_band(
        cell(Shape.box(0, 0, pitch, 24), pitch), 24, Run(HERE, 364, 728)
    )
    left, _bottom, right, _top = cells.bounds
    assert (left, right) == pytest.approx((-364, 364), abs=0.01)
    widths = [np.ptp(ring[:, 0]) for ring in cells.rings]
    assert widths == pytest.approx([pitch] * len(widths), rel=0.15)


def test_a_circle_stays_round_in_a_ring_and_one_stands_on_the_diagonal():
    pearls, _rails = frieze.bent_band(cell(Shape.disc(9, 15 + 15.5j), 30), 31, Ring(HERE, 97, 128))
    pearls = [ring @ [1, 1j] for ring in pearls.rings]
    assert len(pearls) % 4 == 0
    assert min(abs(np.angle(pearl.mean(), deg=True) - 45) for pearl in pearls) < 0.1
    radii = np.abs(pearls[0] - pearls[0].mean())
    assert radii.max() / radii.min() < 1.1
