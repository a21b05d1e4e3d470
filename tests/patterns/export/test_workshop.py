"""The wax drawing, the separations, the design sheet and the thin-line warning."""

from dataclasses import replace

import numpy as np
import pytest
from PIL import Image
from pypdf import PdfReader

from patterns.compose.cloth import compose
from patterns.design import Design
from patterns.export.documents.separations import BORDER
from patterns.export.documents.wax import OVERLAP, Tiling
from patterns.export.lines import fine_line, narrow_gap, thin_line_warning
from patterns.export.order import Format, Kind, Order, Paper
from patterns.export.page import MARGIN
from patterns.export.size import Size
from patterns.finish import Finish, Palette
from patterns.geometry.placed import Drawing, Layer, Placement, Transform
from patterns.geometry.shape import Shape
from patterns.library import built_in_motif
from patterns.system.language import Bilingual
from tests.patterns.cloths import random_design
from tests.patterns.export.ordering import (
    PALE_FIELD,
    WHITE_ONLY,
    drawn_pages,
    in_pixels,
    made,
    text_of,
)
from tests.platforms import run_program

pytestmark = pytest.mark.usefixtures("qapp")
DPI, PX_PER_MM = 127, 5


def dips(folder, width_mm, white_ground=False):
    """How many baths colour each pixel, read from a flat picture."""
    finish = Finish(Palette("#ffffff", "#808080", "#000000", "#000000", white_ground), flat=True)
    picture = Image.open(made(folder / "dips.png", Size(width_mm, dpi=DPI), finish=finish))
    return np.asarray(picture.convert("L")) / 127.5


@pytest.mark.parametrize("white_ground", [False, True])
def test_the_sheets_of_a_wax_drawing_join_into_the_cloth_at_full_size(tmp_path, white_ground):
    finish = Finish(replace(Finish().palette, white_ground=white_ground))
    path = made(tmp_path / "wax.pdf", Size(200), kind=Kind.WAX, finish=finish)
    left, right = drawn_pages(path, DPI, "-f", "2")
    margin, overlap, side = (PX_PER_MM * mm for mm in (MARGIN, OVERLAP, 200))
    width = (side + overlap) // 2
    left, right = (page[margin : margin + side, margin : margin + width] for page in (left, right))
    # The crosses, like the drawing under them, fall on each other.
    assert (np.abs(left[:, -overlap:] - right[:, :overlap]) < 96).mean() > 0.97
    joined, baths = np.hstack([left, right[:, overlap:]]), dips(tmp_path, 200, white_ground)
    assert (joined[baths == 0] < 64).mean() > 0.97 and (joined[baths == 2] > 192).mean() > 0.97
    assert all(words in text_of(path) for words in ("A1", "A2", "100 mm", "2 sheets", PALE_FIELD))


def test_more_sheets_hardly_make_a_larger_file(tmp_path):
    few, many = (made(tmp_path / f"{mm}.pdf", Size(mm), kind=Kind.WAX) for mm in (200, 700))
    assert len(PdfReader(many).pages) > 10 and many.stat().st_size < 1.5 * few.stat().st_size


def test_the_ruler_is_100_mm_long_and_outlines_use_little_ink(tmp_path):
    path = made(tmp_path / "wax.pdf", Size(190), kind=Kind.WAX, outline=True, paper=Paper.A3)
    (page,) = drawn_pages(path, DPI, "-f", "2")
    assert page.shape == pytest.approx((420 * PX_PER_MM, 297 * PX_PER_MM), abs=1)
    ruler = np.flatnonzero((page[-19 * PX_PER_MM : -16 * PX_PER_MM, :1000] < 200).any(axis=0))
    assert np.ptp(ruler) / PX_PER_MM == pytest.approx(100, abs=0.4)
    assert 0.02 < (page[50:1000, 50:1000] < 100).mean() < 0.25
    assert (np.abs(page[50:1000, 50:1000] - 230) <= 1).mean() > 0.02, "the pale field is tinted"


@pytest.mark.parametrize("paper", Paper)
@pytest.mark.parametrize("cloth", [(10, 10), (190, 265), (191, 266), (900, 457), (5000, 5000)])
def test_tiles_fit_the_paper_overlap_and_cover_the_cloth(paper, cloth):
    tiling = Tiling(*paper.size_mm, *cloth)
    first, last = tiling.tile(0, 0), tiling.tile(tiling.rows - 1, tiling.columns - 1)
    assert (first.left(), first.top(), last.right(), last.bottom()) == pytest.approx((0, 0, *cloth))
    assert first.width() <= paper.size_mm[0] - 2 * MARGIN
    assert first.height() <= paper.size_mm[1] - 2 * MARGIN - 8
    assert first.right() - tiling.tile(0, 1).left() == pytest.approx(OVERLAP)


def test_each_bath_has_a_separation_with_the_same_marks(tmp_path):
    path = made(tmp_path / "baths.pdf", Size(200), kind=Kind.SEPARATIONS)
    pages, baths, border = drawn_pages(path, DPI), dips(tmp_path, 200), BORDER * PX_PER_MM
    assert len(pages) == 2 and "Bath 2 of 2" in text_of(path)
    for number, page in enumerate(pages, 1):
        dyed = page[border : border + len(baths), border : border + len(baths)] < 128
        assert dyed[np.abs(baths - number) < 0.01].mean() > 0.95
        assert dyed[np.abs(baths - number + 1) < 0.01].mean() < 0.05
    above = [page[: border - 2] for page in pages]
    assert np.array_equal(*above) and above[0].min() < 100


@pytest.mark.parametrize(
    "choices", [{"kind": Kind.WAX}, {"kind": Kind.WAX, "outline": True}, {"kind": Kind.SEPARATIONS}]
)
def test_workshop_papers_print_in_black_ink_alone(tmp_path, choices):
    path = made(tmp_path / "a.pdf", Size(200), **choices)
    assert PdfReader(path).pdf_header == "%PDF-1.6"
    pages = tmp_path / "%d.tiff"
    run_program("gs", "-q", "-sDEVICE=tiff32nc", "-r40", "-o", pages, path)
    inks = [np.asarray(Image.open(page)).max(axis=(0, 1)) for page in tmp_path.glob("*.tiff")]
    assert len(inks) > 1 and all(most.tolist() == [0, 0, 0, 255] for most in inks)


def test_a_design_with_no_pale_shapes_takes_one_bath(tmp_path):
    path = made(tmp_path / "a.pdf", Size(200), Design.from_code(WHITE_ONLY), kind=Kind.SEPARATIONS)
    assert len(PdfReader(path).pages) == 1


def test_the_design_sheet_is_one_page_of_searchable_text_and_a_picture(tmp_path):
    own = replace(built_in_motif("fish-0"), key="own-1", name=Bilingual("<b>(fly\\)", "鲤鱼 狗牙"))
    design = random_design(2, fish=own)
    path = made(tmp_path / "sheet.pdf", Size(450), design, kind=Kind.SHEET, layout="runner")
    (page,) = PdfReader(path).pages
    assert len(page.images) == 1
    names = [name for motif in design.motifs for name in (motif.name.en, motif.name.zh)]
    text = "".join(text_of(path).split())
    for words in (design.code, "45 ×", "Indigo", "#142046", "#ece8da", *names):
        assert "".join(words.split()) in text


@pytest.mark.parametrize("width", [1.2, 2.35, 5])
@pytest.mark.parametrize("angle", [3, 40])
def test_line_width_is_measured(width, angle):
    bar = Shape.box(-60, 0, 60, width)
    bars = tuple(Placement(bar, Transform.to(12j * row, angle)) for row in range(-3, 4))
    assert fine_line(Drawing((Layer("bars", bars),), 200, 200)) == pytest.approx(width, abs=0.2)


def test_thin_lines_bring_a_warning_that_names_a_size_which_cures_it():
    drawing = compose(Design.from_code(PALE_FIELD))
    wax = Order(Size(100), Format.PDF, kind=Kind.WAX)
    cure_cm = int(thin_line_warning(drawing, wax).split()[-2])
    assert thin_line_warning(drawing, replace(wax, size=Size(10 * cure_cm))) is None
    assert thin_line_warning(drawing, replace(wax, size=Size(10 * cure_cm - 10)))
    assert thin_line_warning(drawing, Order(Size(900), min_line_mm=5))
    assert thin_line_warning(drawing, Order(Size(50)))
    assert thin_line_warning(drawing, Order(in_pixels(100))) is None


@pytest.mark.parametrize("gap", [1, 2.35])
def test_narrow_gaps_are_measured_and_warned_of_though_the_lines_are_wide(gap):
    bar = Shape.box(-60, 0, 60, 6)
    bars = (Transform.to((6 + gap) * 1j * row).then(Transform.to(0, 20)) for row in range(-4, 5))
    drawing = Drawing((Layer("bars", tuple(Placement(bar, each) for each in bars)),), 200, 200)
    assert narrow_gap(drawing) == pytest.approx(gap, abs=0.2)
    wax = Order(Size(30), Format.PDF, kind=Kind.WAX)
    warning = thin_line_warning(drawing, wax)
    assert "gaps" in warning
    cured = replace(wax, size=Size(10 * int(warning.split()[-2])))
    assert thin_line_warning(drawing, cured) is None
