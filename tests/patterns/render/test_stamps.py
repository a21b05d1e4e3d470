import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from PyQt5.QtGui import QImage, QTransform

from patterns.geometry.placed import Placement, Transform
from patterns.library import built_in_motif
from patterns.render.paths import fill_all, painting
from patterns.render.stamps import stamp_all

PLACES = st.builds(
    Transform.to,
    st.complex_numbers(max_magnitude=100),
    st.sampled_from([0, 45, 90, 180, 270]) | st.floats(0, 360),
    st.booleans(),
)


@given(st.sampled_from(["bird-0", "flower-1"]), PLACES)
def test_a_stamp_is_the_shape_painted_afresh(key, place):
    def painted(fill):
        image = QImage(120, 101, QImage.Format_Alpha8)
        image.fill(0)
        with painting(image) as painter:
            fill(
                painter,
                [Placement(built_in_motif(key).shape, place)],
                QTransform(0.3, 0, 0, -0.3, 60, 50.5),
            )
        return np.frombuffer(image.constBits().asstring(image.sizeInBytes()), np.uint8).astype(int)

    fresh = painted(fill_all)
    assert fresh.any() and abs(painted(stamp_all) - fresh).max() <= 24
