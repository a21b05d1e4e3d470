import io

import numpy as np
import pytest
from PIL import Image, ImageCms

from patterns.compose import compose
from patterns.design import Design
from patterns.export import Order, export
from patterns.export.size import Size
from patterns.finish import Finish
from patterns.render import render_view

CODE = "021000012010"


def test_a_png_is_the_cloth_with_its_dpi_profile_and_code(tmp_path):
    order = Order(Design.from_code(CODE), Finish(), "square", Size(100, dpi=150))
    export([(order, tmp_path / "围巾 1.png")])
    drawing = compose(order.design)
    with Image.open(tmp_path / "围巾 1.png") as picture:
        assert picture.size == (591, 591)
        assert np.array_equal(picture, render_view(drawing, Finish(), order.size.view(drawing)))
        assert picture.info["dpi"] == pytest.approx((150, 150), abs=0.02)
        assert picture.info["Title"] == CODE
        assert "sRGB" in ImageCms.getProfileDescription(io.BytesIO(picture.info["icc_profile"]))
