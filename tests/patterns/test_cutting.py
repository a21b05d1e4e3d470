"""Products that are cut from a repeat."""

from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from patterns.compose.cloth import compose
from patterns.design import Design
from patterns.errors import InputError
from patterns.export.lines import fine_line
from patterns.export.lineup import Article
from patterns.export.order import Kind, Order
from patterns.export.presets import Preset
from patterns.export.warnings import warnings
from patterns.finish import Finish
from patterns.layouts import LAYOUTS, WAXED_LINE_MM, layout_named
from patterns.products import OWN, PRODUCTS
from tests.patterns.cloths import sampled
from tests.patterns.export.ordering import drawn_pages, made

REPEAT, HALF_DROP, BAND = TILES = [LAYOUTS[name] for name in ("repeat", "half-drop", "runner")]
STRIPES = Design.from_code("021000022010-700")
WAVES = Design.from_code("346701671263-220")
FLAT = Finish(flat=True)


def grey(path):
    return np.asarray(Image.open(path).convert("L"), int)


def share_unlike(one, other):
    height, width = np.minimum(one.shape, other.shape)
    return np.mean(abs(one[:height, :width] - other[:height, :width]) > 110)


@pytest.mark.parametrize("tile", TILES, ids=lambda tile: tile.name)
@pytest.mark.parametrize("product", [*PRODUCTS.values(), OWN], ids=lambda product: product.name)
def test_every_product_is_cut_at_its_own_size_and_reads_back(product, tile):
    layout, size = product.layout_for(tile), Preset.of(product).size
    Order(size, layout=layout).check()
    assert size.cloth_mm(layout) == pytest.approx((product.made_width_mm, product.height_mm))
    assert layout_named(layout.text) == layout
    assert layout.title == tile.title


@pytest.mark.parametrize(
    ("name", "tile"), [("yardage", REPEAT), ("yardage", HALF_DROP), ("runner", BAND)]
)
def test_a_tile_of_the_products_own_kind_is_left_as_it_is(name, tile):
    assert PRODUCTS[name].layout_for(tile) == PRODUCTS[name].layout_for(tile, 200) == tile


@pytest.mark.parametrize("tile", TILES, ids=lambda tile: tile.name)
def test_the_cloth_is_the_tile_over_and_over_from_its_middle(tile):
    product = OWN.resized(2600, 2100)
    repeat_mm = 700 * tile.aspect if tile is BAND else 1100
    cloth, one = compose(WAVES, product.layout_for(tile, repeat_mm)), compose(WAVES, tile)
    scale = cloth.width * repeat_mm / product.width_mm / one.width
    xs, ys = (np.linspace(-0.499, 0.499, 150) * side for side in (cloth.width, cloth.height))
    (across, columns), (up, rows) = (
        np.unique((along / scale + side / 2) % side - side / 2, return_inverse=True)
        for along, side in ((xs, one.width), (ys, one.height))
    )
    assert np.mean(sampled(cloth, xs, ys) != sampled(one, across, up)[rows][:, columns]) < 0.001


def test_a_shape_on_the_join_of_two_tiles_is_there_once():
    cloth = compose(STRIPES, PRODUCTS["quilt"].layout_for(REPEAT))
    placed = [
        (layer.module, each.shape, each.ink, *np.round(each.transform, 2))
        for layer in cloth.layers
        for each in layer.placements
    ]
    assert len(set(placed)) == len(placed)


@pytest.mark.parametrize(("name", "bands"), [("stole", 1), ("tote", 1), ("hanging", 3)])
def test_whole_bands_fill_the_products_height(name, bands):
    product = PRODUCTS[name]
    band_mm = product.layout_for(BAND).cut.repeat_mm / BAND.aspect
    assert bands * band_mm == pytest.approx(product.height_mm)


@pytest.mark.parametrize(
    ("name", "tile"), [("cushion", REPEAT), ("fan", HALF_DROP), ("coaster", REPEAT), ("fan", BAND)]
)
def test_lines_can_be_waxed_on_a_small_product(name, tile):
    product = PRODUCTS[name]
    cloth = compose(STRIPES, product.layout_for(tile))
    assert fine_line(cloth) * product.width_mm / cloth.width >= WAXED_LINE_MM


@pytest.mark.parametrize("suffix", ["png", "pdf"])
def test_the_bleed_shows_what_a_larger_product_would(tmp_path, qapp, suffix):
    def picture(side_mm, bleed_mm):
        product = replace(OWN.resized(side_mm, side_mm), allowance_mm=bleed_mm)
        size, layout = replace(Preset.of(product).size, dpi=25), product.layout_for(REPEAT, 508)
        path = made(tmp_path / f"{side_mm}.{suffix}", size, WAVES, layout=layout, finish=FLAT)
        return grey(path) if suffix == "png" else drawn_pages(path, 25)[0]

    assert share_unlike(picture(406.4, 152.4), picture(711.2, 0)) < 0.001


@pytest.mark.parametrize(("name", "tile"), [("runner", HALF_DROP), ("yardage", BAND)])
def test_a_runner_or_yardage_of_another_kind_of_tile_meets_itself(name, tile):
    cloth = compose(WAVES, PRODUCTS[name].layout_for(tile, 290))
    edges = np.array([-0.5, 0.5])
    xs, ys = (np.arange(0.13, side, 1) - side / 2 for side in (cloth.width, cloth.height))
    seams = [sampled(cloth, edges * (cloth.width - 0.01), ys).T]
    if name == "yardage":
        seams.append(sampled(cloth, xs, edges * (cloth.height - 0.01)))
    assert all(np.mean(first != second) < 0.02 for first, second in seams)


def test_a_fan_is_round_and_keeps_its_stripes(tmp_path):
    fan = PRODUCTS["fan"]
    size, layout = replace(Preset.of(fan).size, dpi=20), fan.layout_for(REPEAT)
    alpha = np.asarray(Image.open(made(tmp_path / "fan.png", size, STRIPES, layout=layout)))[..., 3]
    assert np.mean(alpha) / 255 == pytest.approx(np.pi / 4, abs=0.01)
    assert layout.shown(STRIPES.style.composition) is STRIPES.style.composition
    assert not warnings(STRIPES, Order(size, layout=layout, kind=Kind.WAX))


def test_a_coaster_is_captioned_with_the_repeat_that_it_is_cut_from():
    coaster = PRODUCTS["coaster"]
    assert Article(coaster, STRIPES, coaster.layout_for(REPEAT)).subject.en == "Repeat"


def test_an_svg_holds_each_shape_once_however_many_tiles_it_shows(tmp_path):
    quilt = PRODUCTS["quilt"]
    size = Preset.of(quilt).size
    one, many = (
        made(tmp_path / f"{name}.svg", size, STRIPES, layout=layout).read_text("utf-8")
        for name, layout in (
            ("one", quilt.layout_for(REPEAT, 1500)),
            ("many", quilt.layout_for(REPEAT, 500)),
        )
    )
    assert many.count("<use") > 2 * one.count("<use")
    assert many.count("<path") == one.count("<path")


@pytest.mark.parametrize(
    ("tile", "repeat_mm", "cause"),
    [
        (LAYOUTS["round"], None, "Only a repeat"),
        (REPEAT, 0, "from 3 to 1000 cm"),
        (REPEAT, float("nan"), "from 3 to 1000 cm"),
        (REPEAT, 60, "up to 100 repeats"),
    ],
)
def test_a_cut_that_cannot_be_made_is_refused(tile, repeat_mm, cause):
    with pytest.raises(InputError, match=cause):
        PRODUCTS["scarf"].layout_for(tile, repeat_mm)
