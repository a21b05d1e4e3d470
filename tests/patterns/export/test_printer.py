from dataclasses import replace
from itertools import combinations
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

from patterns.compose.cloth import compose
from patterns.design import Design
from patterns.export import File, export
from patterns.export.flatten import flattened
from patterns.export.order import SUFFIXES, Format, Kind, Order
from patterns.export.size import Size
from patterns.export.weight import at_setting, fitting, likely_bytes
from patterns.finish import DYES, INDIGO, Finish
from patterns.layouts import layout_named
from patterns.system.progress import unwatched
from tests.patterns.export.ordering import PALE_FIELD, in_pixels, made, text_of
from tests.platforms import run_program

PANELLED = Design.from_code("453144135126-223")
SIDE = 600


def drawn(path):
    """A file as RGBA, by other people's programs."""
    out = path.with_name(f"{path.name}.png")
    if path.suffix == ".svg":
        run_program("rsvg-convert", "-w", str(SIDE), "-o", out, path)
    elif path.suffix == ".pdf":
        options = "-png", "-transp", "-singlefile", "-scale-to", str(SIDE)
        run_program("pdftocairo", *options, path, path)
    return np.asarray(Image.open(path if path.suffix == ".png" else out).convert("RGBA"), int)


@pytest.mark.parametrize(
    ("name", "dye", "layout"),
    [
        ("a.png", "indigo", "round"),
        ("a.png", "white-ground", "square"),
        ("a.svg", "white-ground", "ditsy"),
        ("a.pdf", "indigo", "square"),
    ],
)
def test_bare_cloth_is_clear_where_it_was_undyed_and_nowhere_else(
    qapp, tmp_path, name, dye, layout
):
    palette = DYES[dye].palette
    look = {"design": PANELLED, "layout": layout, "finish": Finish(palette, flat=True)}
    whole = drawn(made(tmp_path / "whole.png", in_pixels(SIDE), **look))
    bare = drawn(made(tmp_path / name, in_pixels(SIDE, dpi=72), bare_cloth=True, **look))
    for colour, opacity in ((palette.cloth, 0), (palette.dark, 255)):
        where = (whole == (*bytes.fromhex(colour[1:]), 255)).all(axis=2)
        assert where.mean() > 0.02 and (abs(bare[where, 3] - opacity) < 100).mean() > 0.995
    assert not bare[whole[..., 3] == 0, 3].any()


def test_bare_cloth_keeps_its_crackle_and_is_white_in_a_jpeg(tmp_path):
    def opacity(crackle):
        look = {"finish": Finish(crackle=crackle), "bare_cloth": True}
        return drawn(made(tmp_path / "a.png", in_pixels(SIDE), PANELLED, **look))[..., 3]

    unbroken = opacity(0) == 0
    assert opacity(1)[unbroken].max() > 40
    jpeg = made(tmp_path / "a.jpg", in_pixels(SIDE), PANELLED, bare_cloth=True)
    assert np.median(np.asarray(Image.open(jpeg))[unbroken]) >= 252


def test_a_cutters_svg_is_the_same_cloth_in_plain_paths(tmp_path):
    size = Size(450, bleed_mm=10)
    usual = made(tmp_path / "usual.svg", size, PANELLED)
    cut = made(tmp_path / "cut.svg", size, PANELLED, for_cutter=True)
    elements = list(ElementTree.parse(cut).iter())
    assert {each.tag.partition("}")[2] for each in elements} == {"svg", "title", "g", "path"}
    assert not any(each.get("transform") or each.get("clip-path") for each in elements)
    assert (abs(drawn(cut) - drawn(usual)).max(axis=2) < 96).mean() > 0.999


def test_flattened_regions_cover_the_cloth_once():
    drawing = compose(Design.from_code(PALE_FIELD), layout_named("repeat"))
    regions = flattened(drawing, INDIGO, False, unwatched)[0].layers
    shapes = [layer.placements[0].shape for layer in regions]
    assert len(shapes) == 3
    assert sum(each.area for each in shapes) == pytest.approx(drawing.width**2, rel=1e-4)
    xs = np.linspace(-499.7, 499.9, 150)
    covered = [np.asarray(each.covers(xs, xs)) for each in shapes]
    assert not any((first & second).any() for first, second in combinations(covered, 2))


def test_an_inks_reference_is_on_its_own_separation(qapp, tmp_path):
    inks = ((INDIGO.dark, "19-4052 TCX"), ("#123456", "unused"))
    path = made(tmp_path / "a.pdf", Size(200), kind=Kind.SEPARATIONS, inks=inks)
    pale, dark = text_of(path).split("\f")[:2]
    assert "19-4052 TCX" in dark and "TCX" not in pale and "unused" not in pale + dark


@pytest.mark.parametrize("suffix", [".png", ".jpg", ".tiff", ".svg"])
def test_a_files_likely_size_is_near_its_real_one(tmp_path, suffix):
    order = Order(Size(300, dpi=150, bleed_mm=15), SUFFIXES[suffix])
    [path] = export([File(PANELLED, order, tmp_path / f"a{suffix}")])
    assert likely_bytes(PANELLED, order) == pytest.approx(path.stat().st_size, rel=0.1)


@pytest.mark.parametrize(("bare", "format"), [(False, Format.JPEG), (True, Format.PNG)])
def test_the_setting_that_is_offered_fits(tmp_path, bare, format):
    file = File(PANELLED, replace(Order(Size(200)), bare_cloth=bare), tmp_path / "a")
    fit = fitting(lambda *setting: [at_setting(file, *setting)], file.order, 1.5e6)
    [path] = export([at_setting(file, fit.format, fit.dpi)])
    assert fit.format is format and 0.5e6 < path.stat().st_size < 1.5e6
