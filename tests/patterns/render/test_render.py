from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pytest
from PIL import ImageColor
from PyQt5.QtCore import QRect

from patterns.compose.crackle import crackle
from patterns.finish import INDIGO, Finish
from patterns.geometry.placed import Drawing, Ink, Layer, Placement, Transform
from patterns.geometry.shape import Shape
from patterns.render import render_picture, render_region

FLAT = Finish(flat=True)


def box(left, bottom, right, top):
    return [(left, bottom), (right, bottom), (right, top), (left, top)]


def placed(*rings, ink=Ink.WAX, x=0):
    return Placement(Shape.from_rings(rings), Transform(e=x), ink)


def pixels(image):
    raw = np.frombuffer(image.constBits().asstring(image.sizeInBytes()), np.uint8)
    return raw.reshape(image.height(), image.width(), 4)[..., 2::-1].astype(int)


# A frame at the top left, a pale field with a dark patch, and a diamond across the side edges.
DIAMOND = [(-23, 0), (4, -31), (29, 3), (0, 27)]
SAMPLER = Drawing(
    (
        Layer("frame", (placed(box(-80, 10, -20, 50), box(-60, 20, -40, 40)),)),
        Layer("diamond", (placed(DIAMOND, x=-100), placed(DIAMOND, x=100))),
        Layer("dark", (placed(box(20, -40, 40, -20), ink=Ink.DARK),)),
        Layer("pale", (placed(box(-30, -50, 60, 30), ink=Ink.PALE),)),
    ),
    width=200,
    height=120,
    wraps_x=True,
)
ALL_WAX = Drawing((Layer("wax", (placed(box(-200, -200, 200, 200)),)),), 300, 300, True, True)


@pytest.mark.parametrize("width_px", [200, 600])
def test_inks_cover_each_other_in_order_with_y_up_and_holes_kept(width_px):
    picture = pixels(render_picture(SAMPLER, FLAT, width_px))
    scale = width_px // 200
    assert picture.shape == (120 * scale, width_px, 3)
    for (x, y), colour in {
        (-70, 45): INDIGO.cloth,
        (-50, 30): INDIGO.dark,
        (-25, 20): INDIGO.cloth,
        (0, 0): INDIGO.pale,
        (30, -30): INDIGO.dark,
        (-70, -45): INDIGO.dark,
    }.items():
        assert tuple(picture[(60 - y) * scale, (100 + x) * scale]) == ImageColor.getrgb(colour)


@pytest.mark.parametrize("width_px", [250, 700, 1500])
def test_a_region_is_that_part_of_the_whole_picture(width_px):
    whole = pixels(render_picture(SAMPLER, Finish(), width_px))
    left, top, side = width_px // 7, width_px // 11, width_px // 2
    part = pixels(render_region(SAMPLER, Finish(), width_px, QRect(left, top, side, side)))
    assert np.abs(part - whole[top : top + side, left : left + side]).max() <= 6


@pytest.mark.parametrize("width_px", [251, 703, 2111])
@pytest.mark.parametrize("drawing", [SAMPLER, ALL_WAX])
def test_the_cloth_runs_on_across_an_edge_that_wraps(drawing, width_px):
    heavy = Finish(crackle=1)
    across = pixels(render_region(drawing, heavy, width_px, QRect(width_px - 40, 0, 80, 600)))
    start = pixels(render_region(drawing, heavy, width_px, QRect(0, 0, 40, 600)))
    assert np.abs(across[:, 40:] - start).max() <= 6
    steps = np.abs(np.diff(across, axis=1)).mean(axis=(0, 2))
    assert steps[39] <= np.delete(steps, 39).max()


def test_past_an_edge_that_does_not_wrap_there_is_only_ground():
    above = pixels(render_region(SAMPLER, FLAT, 200, QRect(0, -120, 200, 120)))
    assert (above == ImageColor.getrgb(INDIGO.dark)).all()


def test_texture_follows_its_seed_and_keeps_the_colours():
    first, again, other = (
        pixels(render_region(SAMPLER, Finish(texture_seed=seed), 200, QRect(0, 0, 200, 120)))
        for seed in (1, 1, 2)
    )
    assert (first == again).all() and (first != other).any()
    flat = pixels(render_picture(SAMPLER, FLAT, 200))
    assert np.abs((first - flat).mean(axis=(0, 1))).max() < 6


def test_a_print_shows_the_same_cloth_as_its_thumbnail():
    small = pixels(render_picture(ALL_WAX, Finish(), 100))[..., 0]
    large = pixels(render_picture(ALL_WAX, Finish(), 900))[..., 0]
    reduced = large.reshape(100, 9, 100, 9).mean(axis=(1, 3))
    assert np.corrcoef(small.ravel(), reduced.ravel())[0, 1] > 0.85


def test_crackle_grows_from_none_and_spares_the_ground():
    def stained(drawing, strength):
        unbroken = pixels(render_picture(drawing, Finish(crackle=0), 400))
        cracked = pixels(render_picture(drawing, Finish(crackle=strength), 400))
        return (unbroken - cracked > 20).mean()

    assert pixels(render_picture(ALL_WAX, Finish(crackle=0), 400)).min() > 180
    assert 0 < stained(ALL_WAX, 0.2) < stained(ALL_WAX, 0.5) < stained(ALL_WAX, 1)
    assert stained(replace(ALL_WAX, layers=()), 1) == 0


def test_a_crack_that_leaves_the_cloth_comes_back_on_the_other_side():
    placements = crackle(300, 200, 5, 1).layers[0].placements
    leaving = [each for each in placements if each.shape.bounds[2] > 150]
    assert leaving
    assert all(Placement(each.shape, Transform(e=-300)) in placements for each in leaving)


def test_heavier_crackle_keeps_the_cracks_of_a_lighter_one():
    light, heavy = (crackle(300, 200, 6, strength).layers[0].placements for strength in (0.3, 1))
    assert light and heavy[: len(light)] == light


def test_threads_that_share_the_caches_paint_the_same_picture():
    finish = Finish(texture_seed=99)
    with ThreadPoolExecutor(4) as pool:
        pictures = list(pool.map(lambda _: render_picture(SAMPLER, finish, 222), range(8)))
    assert all(picture == pictures[0] for picture in pictures)


def test_on_a_white_ground_the_motifs_take_the_dye_and_the_ground_cracks():
    palette = replace(INDIGO, white_ground=True)
    picture = pixels(render_picture(SAMPLER, Finish(palette, flat=True), 200))
    assert tuple(picture[15, 30]) == ImageColor.getrgb(INDIGO.dark)
    assert tuple(picture[105, 30]) == ImageColor.getrgb(INDIGO.cloth)
    bare = replace(ALL_WAX, layers=())
    assert pixels(render_picture(bare, Finish(palette, crackle=1), 400)).min() < 120


def test_in_a_print_a_straight_edge_wanders_with_the_threads_and_stays_sharp():
    # At 12 px a unit, this is 30 units of the frame's left side.
    edge = pixels(render_region(SAMPLER, Finish(crackle=0), 2400, QRect(210, 180, 60, 360)))[..., 0]
    crossings = (edge < 128).sum(axis=1)
    assert 0.3 < crossings.std() < 3 and abs(crossings.mean() - 30) < 2
    assert ((edge > 70) & (edge < 180)).sum(axis=1).mean() < 6
