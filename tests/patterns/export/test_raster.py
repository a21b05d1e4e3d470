import io

import numpy as np
import pytest
from PIL import Image, ImageCms, ImageColor
from PyQt5.QtGui import QColorSpace, QImage

from patterns.compose.cloth import compose
from patterns.design import Design
from patterns.export.colour import srgb_profile
from patterns.export.formats.tiff import write_tiff
from patterns.export.size import Size
from patterns.export.strips import STRIP_ROWS, StripPicture
from patterns.finish import INDIGO, Finish
from patterns.layouts import Layout
from patterns.render import qt_image, render_view
from tests.patterns.export.ordering import PALE_FIELD, black_ink_profile, in_pixels, made

FLAT = Finish(flat=True)
SIZE = Size(100, dpi=150)


@pytest.fixture(scope="module")
def cloth():
    drawing = compose(Design.from_code(PALE_FIELD))
    return render_view(drawing, Finish(), SIZE.view(drawing, Layout()))


@pytest.mark.parametrize("suffix", [".png", ".tiff", ".jpg"])
def test_a_picture_is_the_cloth_with_its_dpi_profile_and_code(tmp_path, cloth, suffix):
    path = made(tmp_path / f"围巾 1{suffix}", SIZE)
    expected = cloth
    if suffix == ".jpg":
        cloth.save(tmp_path / "whole.jpg", quality=95, subsampling=0)
        expected = Image.open(tmp_path / "whole.jpg")
    with Image.open(path) as picture:
        assert picture.size == (591, 591)
        assert np.array_equal(picture, expected)
        assert picture.info["dpi"] == pytest.approx((150, 150), abs=0.02)
        assert PALE_FIELD in (picture.info.get("Title"), picture.getexif().get(270))
        assert "sRGB" in ImageCms.getProfileDescription(io.BytesIO(picture.info["icc_profile"]))
        assert suffix != ".tiff" or picture.info["compression"] == "tiff_lzw"


def test_another_reader_accepts_the_png(tmp_path, cloth):
    read = QImage(str(made(tmp_path / "a.png", SIZE)))
    read.setColorSpace(QColorSpace())
    assert read == qt_image(cloth)


@pytest.mark.parametrize("suffix", [".png", ".tiff", ".jpg"])
@pytest.mark.parametrize("width", [16, 64, 129])
def test_pictures_of_one_strip_or_just_over_are_whole(tmp_path, suffix, width):
    with Image.open(made(tmp_path / f"a{suffix}", in_pixels(width), finish=FLAT)) as picture:
        assert np.asarray(picture).shape == (width, width, 3)


def test_bleed_is_ground_around_a_square_and_more_pattern_around_a_repeat(tmp_path):
    def pixels(layout, bleed_mm):
        size = in_pixels(200, dpi=254, bleed_mm=bleed_mm)
        return np.asarray(Image.open(made(tmp_path / "a.png", size, finish=FLAT, layout=layout)))

    square = pixels("square", 3)
    assert np.array_equal(square[30:-30, 30:-30], pixels("square", 0))
    assert (square[:30] == ImageColor.getrgb(INDIGO.dark)).all()
    wrapped = np.pad(pixels("repeat", 0), [(30, 30), (30, 30), (0, 0)], "wrap")
    assert np.abs(pixels("repeat", 3) - wrapped.astype(int)).max() <= 4


@pytest.mark.parametrize(
    ("layout", "axes"), [("repeat", (0, 1)), ("half-drop", (0, 1)), ("runner", (1,))]
)
def test_a_seam_is_no_larger_a_step_than_others(tmp_path, layout, axes):
    picture = np.asarray(Image.open(made(tmp_path / "a.png", in_pixels(601), layout=layout)), int)
    for axis in axes:
        steps = np.abs(picture - np.roll(picture, 1, axis)).mean(axis=(1 - axis, 2))
        assert steps[0] <= steps[1:].max()


def test_a_tiff_is_converted_through_the_printers_profile(tmp_path):
    profile = tmp_path / "印厂.icc"
    profile.write_bytes(black_ink_profile())
    path = made(tmp_path / "a.tiff", in_pixels(200), finish=FLAT, cmyk_profile=str(profile))
    with Image.open(path) as picture:
        assert (picture.mode, picture.info["icc_profile"]) == ("CMYK", profile.read_bytes())
        inks = np.asarray(picture)
    assert inks[..., :3].max() == 0 and inks[0, 0, 3] > 200 and inks[..., 3].min() < 40


def test_a_cmyk_tiff_keeps_each_ink_in_its_own_channel():
    inks = np.random.default_rng(0).integers(256, size=(STRIP_ROWS + 9, 77, 4), dtype=np.uint8)
    strips = (
        Image.frombytes("CMYK", (77, len(rows)), rows) for rows in np.split(inks, [STRIP_ROWS])
    )
    write_tiff(file := io.BytesIO(), StripPicture(77, len(inks), 300, "", b"profile", strips))
    assert np.array_equal(Image.open(file), inks)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "cannot be read"),
        (b"", "not a CMYK"),
        (srgb_profile().tobytes(), "not a CMYK"),
        (black_ink_profile()[:300], "not a CMYK"),
    ],
    ids=["missing", "empty", "rgb", "cut short"],
)
def test_a_wrong_profile_is_refused(tmp_path, content, cause):
    if content is not None:
        (tmp_path / "p.icc").write_bytes(content)
    with pytest.raises(ValueError, match=cause):
        made(tmp_path / "a.tiff", in_pixels(200), cmyk_profile=str(tmp_path / "p.icc"))
    assert not (tmp_path / "a.tiff").exists()
