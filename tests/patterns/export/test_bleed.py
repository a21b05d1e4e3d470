from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from patterns.design import Design
from patterns.export.order import Kind
from patterns.export.size import Size
from patterns.finish import Finish
from patterns.genes import Composition, Tone
from tests.patterns.export.ordering import drawn_pages, made
from tests.platforms import run_program

BANNER = Design.from_code("250000237202-120").styled(composition=Composition.BANNER)
UNFRAMED = Design.from_code("25000023p20p-120")
"""With no guard or edging, the border across each end goes from edge to edge."""
FLAT, DPI, BLEED = Finish(flat=True), 50, 60
"""The bleed is in pixels."""
SIZE = Size(304.8, dpi=DPI, bleed_mm=BLEED / DPI * 25.4)


def in_grey(path, design, size=SIZE, **choices):
    made(path, size, design, finish=FLAT, **choices)
    if path.suffix == ".pdf":
        return drawn_pages(path, DPI)[-1]
    if path.suffix == ".svg":
        svg, path = path, path.with_suffix(".png")
        run_program("rsvg-convert", "-d", str(DPI), "-p", str(DPI), "-o", path, svg)
    return np.asarray(Image.open(path).convert("L"), int)


def assert_runs_on(grey, near_px=4):
    """Rows that are patterned or tinted just inside the trim are so out to the file's edge."""
    marked = np.abs(grey[BLEED:-BLEED] - grey[0, 0]) > 40
    for side in (marked, marked[:, ::-1]):
        inside = side[:, BLEED : BLEED + near_px].any(axis=1)
        assert inside.sum() > 20
        for part in (side[:, : BLEED // 2], side[:, BLEED // 2 : BLEED]):
            assert part.any(axis=1)[inside].mean() > 0.9


@pytest.mark.parametrize("tone", Tone)
@pytest.mark.parametrize("suffix", [".png", ".svg", ".pdf"])
def test_a_banners_stripes_and_panels_run_through_the_bleed(qapp, tmp_path, tone, suffix):
    assert_runs_on(in_grey(tmp_path / f"a{suffix}", BANNER.styled(tone=tone)))


@pytest.mark.parametrize("layout", ["18x7", "1x3", "19x21 small"])
def test_they_do_so_in_any_shape(tmp_path, layout):
    assert_runs_on(in_grey(tmp_path / "a.tiff", BANNER, layout=layout))


def test_they_do_so_on_a_film(qapp, tmp_path):
    border = round(30 / 25.4 * DPI) + 1
    film = in_grey(tmp_path / "a.pdf", BANNER, kind=Kind.SEPARATIONS)
    assert_runs_on(film[border:-border, border:-border])


def test_the_bands_of_an_unframed_cloth_run_on_whichever_way_they_lie(tmp_path):
    assert_runs_on(in_grey(tmp_path / "a.png", UNFRAMED))
    assert_runs_on(in_grey(tmp_path / "b.png", UNFRAMED, layout="2x1").T, near_px=2)


@pytest.mark.parametrize("design", [BANNER, UNFRAMED], ids=["banner", "unframed"])
def test_bleed_changes_nothing_but_the_last_of_the_hem(tmp_path, design):
    bled = in_grey(tmp_path / "a.png", design)[BLEED:-BLEED, BLEED:-BLEED]
    plain = in_grey(tmp_path / "b.png", design, replace(SIZE, bleed_mm=0))
    assert np.abs(bled - plain)[:, 4:-4].max() < 64


@pytest.mark.parametrize("composition", sorted(set(Composition) - {Composition.BANNER}))
def test_a_frame_has_bare_ground_beyond_it(tmp_path, composition):
    grey = in_grey(tmp_path / "a.png", BANNER.styled(composition=composition))
    grey[BLEED:-BLEED, BLEED:-BLEED] = grey[0, 0]
    assert np.ptp(grey) == 0
