"""White panels, round cloths, rectangles and lengths of yardage, in every kind of file."""

import numpy as np
import pytest
from PIL import Image

from patterns.compose.cloth import compose
from patterns.design import Design
from patterns.export.documents.separations import BORDER
from patterns.export.lines import fine_line
from patterns.export.order import Kind, Paper
from patterns.export.page import MARGIN
from patterns.export.size import Size
from patterns.finish import Finish, Palette
from tests.patterns.export.ordering import drawn_pages, in_pixels, made
from tests.platforms import run_program

pytestmark = pytest.mark.usefixtures("qapp")
MOTIFS = "021000012010"
COUNTERCHANGE, WHITE = (Design.from_code(f"{MOTIFS}-3{tone}0") for tone in "23")
DPI, PX_PER_MM, SIDE_MM = 127, 5, 140


def greys(path):
    picture = Image.open(path).convert("RGBA")
    paper = Image.new("RGBA", picture.size, "white")
    return np.asarray(Image.alpha_composite(paper, picture).convert("L"), int)


def in_greys(white_ground=False):
    return Finish(Palette("#000000", "#808080", "#ffffff", "#000000", white_ground), flat=True)


@pytest.mark.parametrize(
    ("design", "layout", "white_ground"),
    [(COUNTERCHANGE, "square", False), (COUNTERCHANGE, "round", True), (WHITE, "square", False)],
)
def test_every_file_puts_the_same_ink_in_the_same_place(tmp_path, design, layout, white_ground):
    def file(name, **choices):
        size, finish = Size(SIDE_MM, dpi=DPI), in_greys(white_ground)
        return made(tmp_path / name, size, design, layout=layout, finish=finish, **choices)

    picture, side = greys(file("a.png")), SIDE_MM * PX_PER_MM
    y, x = np.ogrid[:side, :side]
    on_cloth = (np.hypot(x - side / 2, y - side / 2) < side / 2 - 3) | (layout != "round")
    dark, pale, white = ((picture == level) & on_cloth for level in (0, 128, 255))
    assert min(dark.mean(), white.mean()) > 0.1

    def shows(page, corner_mm, on_dark, on_pale, on_white):
        cloth = page[corner_mm * PX_PER_MM :, corner_mm * PX_PER_MM :][:side, :side]
        expected = (dark, on_dark), (pale, on_pale), (white, on_white)
        return all((abs(cloth[where] - level) < 64).mean() > 0.9 for where, level in expected)

    drawn = tmp_path / "svg.png"
    run_program("rsvg-convert", "-w", str(side), "-o", drawn, file("a.svg"))
    assert shows(greys(drawn), 0, 0, 128, 255)
    assert shows(*drawn_pages(file("cloth.pdf"), DPI), 0, 0, 128, 255)
    (wax,) = drawn_pages(file("wax.pdf", kind=Kind.WAX, paper=Paper.A4), DPI, "-f", "2")
    assert shows(wax, MARGIN, 255, 166, 0)
    first, second = drawn_pages(file("baths.pdf", kind=Kind.SEPARATIONS), DPI)
    assert shows(first, BORDER, 0, 0, 255) and shows(second, BORDER, 0, 255, 255)


@pytest.mark.parametrize("width_px", [300, 1600])
def test_dyed_cloth_has_the_tones_of_the_flat_one(tmp_path, width_px):
    flat, dyed = (
        greys(
            made(tmp_path / "a.png", in_pixels(width_px), COUNTERCHANGE, finish=Finish(flat=flat))
        )
        for flat in (True, False)
    )
    assert (abs(flat - dyed) < 64).mean() > 0.93


def test_a_white_cloth_has_a_white_hem_and_its_dark_lines_are_measured(tmp_path):
    size = Size(100, dpi=50, bleed_mm=10)
    assert (greys(made(tmp_path / "a.png", size, WHITE, finish=in_greys()))[:15] == 255).all()
    dark = Design.from_code(f"{MOTIFS}-300")
    assert fine_line(compose(WHITE)) == pytest.approx(fine_line(compose(dark)), rel=0.25)


@pytest.mark.parametrize("suffix", ["png", "tiff", "jpg"])
def test_a_round_cloth_has_a_round_bleed_and_bare_corners(tmp_path, suffix):
    size = Size(100, dpi=DPI, bleed_mm=10)
    picture = greys(made(tmp_path / f"a.{suffix}", size, layout="round"))
    y, x = np.ogrid[-299.5:300, -299.5:300]
    radius = np.hypot(x, y)
    assert picture[radius > 310].min() > 245 and picture[abs(radius - 275) < 20].max() < 80


def test_the_same_proportions_give_the_same_picture_at_any_size(tmp_path):
    small, large = (
        Image.open(made(tmp_path / f"{size.dpi}.png", size, COUNTERCHANGE, layout="18x7"))
        for size in (Size(90, dpi=254), Size(1800, dpi=25))
    )
    assert (small.size, large.size) == ((900, 350), (1772, 689))
    few = [
        np.asarray(each.convert("L").resize((180, 70), Image.BOX), int) for each in (small, large)
    ]
    assert abs(few[0] - few[1]).mean() < 12


@pytest.mark.parametrize(("layout", "repeats"), [("half-drop", (3, 2)), ("runner", (2, 1))])
def test_a_length_of_yardage_is_whole_tiles(tmp_path, layout, repeats):
    def file(name, repeats):
        size = Size(60, dpi=DPI, repeats=repeats)
        return made(tmp_path / name, size, layout=layout, finish=in_greys())

    tile, length = greys(file("tile.png", (1, 1))), greys(file("length.png", repeats))
    assert abs(length - np.tile(tile, repeats[::-1])).mean() < 0.5
    (page,) = drawn_pages(file("length.pdf", repeats), DPI)
    assert (abs(page[: len(length), : length.shape[1]] - length) < 128).mean() > 0.95
