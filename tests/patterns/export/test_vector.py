from dataclasses import replace
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image
from pypdf import PdfReader

from patterns.design import Design
from patterns.export.size import Size
from patterns.finish import DYES, Finish
from patterns.library import built_in_motif
from patterns.modules import MODULES
from patterns.system.language import Bilingual
from tests.patterns.cloths import random_design
from tests.patterns.export.ordering import drawn_pages, made
from tests.platforms import run_program

pytestmark = pytest.mark.usefixtures("qapp")
SVG = "{http://www.w3.org/2000/svg}"
POINTS_PER_MM = 72 / 25.4


@pytest.mark.parametrize(
    ("layout", "bleed_mm", "dye"),
    [("square", 0, "indigo"), ("half-drop", 10, "white-ground"), ("runner", 10, "indigo")],
)
def test_svg_and_pdf_match_the_flat_picture(tmp_path, layout, bleed_mm, dye):
    size = Size(126, dpi=254, bleed_mm=bleed_mm)
    choices = {"layout": layout, "finish": Finish(DYES[dye].palette, flat=True)}
    png, svg, pdf = (made(tmp_path / f"a.{end}", size, **choices) for end in ("png", "svg", "pdf"))
    picture = np.asarray(Image.open(png).convert("L"), int)
    run_program("rsvg-convert", "-d254", "-p254", "-o", png, svg)
    height, width = picture.shape
    for drawn in (np.asarray(Image.open(png).convert("L")), *drawn_pages(pdf, 254)):
        assert drawn.shape == pytest.approx(picture.shape, abs=1)
        difference = np.abs(drawn[:height, :width] - picture)
        assert (difference <= 96).mean() > 0.99 and np.median(difference) <= 2


def test_svg_is_in_millimetres_with_a_group_for_each_module_and_shapes_reused(tmp_path):
    root = ElementTree.parse(made(tmp_path / "a.svg", Size(900, bleed_mm=15))).getroot()
    assert (root.get("width"), root.get("viewBox")) == ("930mm", "0 0 930 930")
    groups = root.findall(f"{SVG}g")
    assert sorted(group.get("id") for group in groups) == sorted(each.name for each in MODULES)
    assert all(group.find(f".//{SVG}use") is not None for group in groups)
    assert len(root.findall(f".//{SVG}use")) > 3 * len(root.findall(f".//{SVG}path"))


def test_a_motifs_name_stays_text_in_svg(tmp_path):
    name = "</title><script>鱼 & \x00\x1b"
    fish = replace(built_in_motif("fish-0"), key="own-1", name=Bilingual(name, name))
    root = ElementTree.parse(made(tmp_path / "a.svg", Size(90), random_design(1, fish=fish)))
    assert root.find(f"{SVG}g[@id='fish']/{SVG}title").text.strip() == "</title><script>鱼 &"


def test_pdf_is_vector_at_the_exact_size_with_a_trim_box(tmp_path):
    (page,) = PdfReader(made(tmp_path / "a.pdf", Size(100, bleed_mm=3.5))).pages
    assert np.array(page.mediabox) / POINTS_PER_MM == pytest.approx([0, 0, 107, 107], abs=1e-3)
    assert np.array(page.trimbox) / POINTS_PER_MM == pytest.approx([3.5, 3.5, 103.5, 103.5])
    assert not page.images


@pytest.mark.parametrize("tone", "123")
def test_a_wash_shows_in_svg_and_pdf_as_in_the_flat_picture(tmp_path, tone):
    size, design = Size(126, dpi=254), Design.from_code(f"021723234242-0{tone}3-0001")
    png, svg, pdf = (
        made(tmp_path / f"a.{end}", size, design, finish=Finish(flat=True))
        for end in ("png", "svg", "pdf")
    )
    picture = np.asarray(Image.open(png).convert("L"), int)
    run_program("rsvg-convert", "-d254", "-p254", "-o", png, svg)
    for drawn in (np.asarray(Image.open(png).convert("L")), *drawn_pages(pdf, 254)):
        assert (np.abs(drawn[:1260, :1260] - picture) <= 60).mean() > 0.97
