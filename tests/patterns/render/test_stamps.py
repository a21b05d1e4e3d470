import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PyQt5.QtGui import QImage, QTransform

from patterns.geometry.placed import Placement, Transform
from patterns.geometry.shape import Shape
from patterns.library import built_in_motif
from patterns.render.paths import fill_all, painting
from patterns.render.stamps import stamp_all

PLACES = st.builds(
    Transform.to,
    st.complex_numbers(max_magnitude=100),
    st.sampled_from([0, 45, 90, 180, 270]) | st.floats(0, 360),
    st.booleans(),
)


def painted(fill, placement, from_cloth, width, height):
    image = QImage(width, height, QImage.Format_Alpha8)
    image.fill(0)
    with painting(image) as painter:
        fill(painter, [placement], from_cloth)
    return np.frombuffer(image.constBits().asstring(image.sizeInBytes()), np.uint8).astype(int)


@given(st.sampled_from(["bird-0", "flower-1"]), PLACES)
def test_a_stamp_is_the_shape_painted_afresh(key, place):
    figure = Placement(built_in_motif(key).shape, place)
    stamped, fresh = (
        painted(fill, figure, QTransform(0.3, 0, 0, -0.3, 60, 50.5), 120, 101)
        for fill in (stamp_all, fill_all)
    )
    assert fresh.any() and abs(stamped - fresh).max() <= 24


@pytest.mark.parametrize("vertices", [300, 2**15 - 1, 2**15])
def test_a_large_frame_that_slants_by_less_than_a_pixel_is_stamped_whole(vertices):
    outer = Shape.polygon([10 + 10j, 1390 + 10.9j, 1390 + 1390j, 10.9 + 1390j])
    frame = Shape.joined(
        [outer, Shape.polygon(700 + 700j + 500 * 1j ** np.linspace(0, 4, vertices - 4))]
    )
    stamped, fresh = (
        painted(fill, Placement(frame, Transform()), QTransform(), 1400, 1400)
        for fill in (stamp_all, fill_all)
    )
    assert fresh.any() and abs(stamped - fresh).max() <= 24
