"""Wherever words or a logo stand, proposed or dragged, they leave nothing half eaten."""

from dataclasses import replace

import numpy as np
import pytest

from patterns import editing
from patterns.compose.margins import share_covered
from patterns.edits import Kind, Wording
from patterns.figures import figure_named, figures_of
from patterns.geometry.placed import Ink
from patterns.geometry.shape import Shape
from patterns.layouts import layout_named
from patterns.lettering import with_logo, with_text
from patterns.products import PRODUCTS
from tests.patterns.cloths import layer_of
from tests.patterns.test_editing import SQUARE_O, drawn, first, piece_of

pytestmark = pytest.mark.usefixtures("qapp")

TREE, MEDALLION = "250000237202-103", "560702313755-002"
SPRIGS, WHITE_PRINT = "571437542343-102-1010", "170175251566-032-0010"
NAME = Wording("丹寨 Danzhai")
MASCOT = replace(SQUARE_O, key="logo-o", shape=Shape.annulus(25, 50), silhouette=Shape.disc(53))


def words_of(piece):
    return next(each for each in figures_of(piece) if each.kind is Kind.LETTERING)


def has_cartouche(piece):
    return len(words_of(piece).wax) > 1


def composed(piece):
    return {each.id: each for each in figures_of(piece) if not each.addition}


def covered(figure, by):
    return max(share_covered(x.on_cloth.vertices[::3], by.silhouettes) for x in figure.wax)


def test_words_get_a_cartouche_on_a_band_and_none_on_bare_cloth():
    solo = piece_of("772151222254-405-3000")
    assert not has_cartouche(with_text(solo, NAME))
    on_border = with_text(piece_of(TREE), NAME, centre=(0.5, 0.93))
    assert has_cartouche(on_border)
    border = layer_of(drawn(on_border), "border").placements
    plate = words_of(on_border).silhouettes
    inside = [each._replace(shape=words_of(on_border).addition.motif.silhouette) for each in plate]
    assert not any(share_covered(each.on_cloth.vertices[::20], inside) for each in border)


@pytest.mark.parametrize("code", [TREE, MEDALLION])
def test_dragged_words_never_cut_a_small_figure(code):
    lettered = with_text(piece_of(code), Wording("Danzhai"))
    for centre in np.random.default_rng(1).uniform(0.2, 0.8, (5, 2)).tolist():
        piece = editing.edit(lettered, "added-1", centre=centre)
        words = words_of(piece)
        small = (x for x in composed(piece).values() if x.size < 0.3 and x.kind is Kind.FIGURE)
        assert [x.id for x in small if covered(x, words) > 0.01] == []


def test_a_figure_that_words_only_touch_steps_aside_and_comes_back():
    before = piece_of(MEDALLION)
    bird = max((x for x in figures_of(before) if x.module == "bird"), key=lambda x: x.centre[1])
    foot = 0.5 - bird.outlines[0].bounds[3] / 1000
    after = with_text(before, Wording("Dan"), centre=(0.5, foot - 0.005), size=0.08)
    stepped = figure_named(after, bird.id)
    assert stepped.centre[1] > bird.centre[1] and stepped.scale >= 0.6
    assert covered(stepped, words_of(after)) == 0 and after.edits.changes == ()
    turned = figure_named(editing.edit(after, bird.id, turn=2), bird.id)
    assert (turned.centre, turned.scale) == (pytest.approx(stepped.centre), stepped.scale)
    away = editing.edit(after, "added-1", centre=(0.5, 0.04))
    assert figure_named(away, bird.id).centre == bird.centre


def test_on_a_print_a_sprig_leaves_whole_or_stays_whole():
    before = piece_of(SPRIGS)
    after = with_text(before, NAME, centre=(0.5, 0.5))
    old, new = (layer_of(drawn(each), "flower").placements for each in (before, after))
    assert {each.shape for each in new} <= {each.shape for each in old}
    bits_of_a_sprig = 6
    assert len(new) < len(old) and (len(old) - len(new)) % bits_of_a_sprig == 0


def test_a_roundel_that_gives_way_on_a_print_takes_its_ring_of_dots_with_it():
    before = piece_of("630345333524-013-4410")
    after = with_text(before, NAME, centre=(0.5, 0.71), size=0.45)

    def shrunk(module):
        old, new = (layer_of(drawn(each), module).placements for each in (before, after))
        least = 0.95 * min(each.transform.scale for each in old)
        return sum(each.transform.scale < least for each in new)

    assert shrunk("ground") == shrunk("centre") > 0


def test_words_on_a_white_print_are_in_dye():
    lettering = layer_of(drawn(with_text(piece_of(WHITE_PRINT), NAME)), "lettering")
    assert {each.ink for each in lettering.placements} == {Ink.DARK}


@pytest.mark.parametrize("code", [TREE, MEDALLION, SPRIGS])
@pytest.mark.parametrize("product", ["tote", "fan", "coaster"])
def test_a_mascot_and_a_name_arrive_on_every_product_large_and_apart(code, product):
    scarf = with_text(with_logo(piece_of(code), SQUARE_O), NAME)
    piece = replace(scarf, layout=PRODUCTS[product].layout)
    logo, words = figure_named(piece, "added-1"), words_of(piece)
    reach = abs(logo.outlines[0].vertices - logo.outlines[0].middle).max() / piece.layout.size[0]
    assert reach > 0.1 and words.size > 0.27
    assert covered(logo, words) < 0.02
    if (code, product) != (TREE, "fan"):  # That is a bough, which has no centre line.
        assert logo.centre[0] == words.centre[0] == 0.5


@pytest.mark.parametrize("code", [TREE, "250000217202-120"])
def test_a_mascot_in_a_tree_leaves_the_frame_of_a_tote_whole(code):
    before = replace(piece_of(code), layout=PRODUCTS["tote"].layout)
    after = with_logo(before, MASCOT)
    assert layer_of(drawn(after), "edging") is layer_of(drawn(before), "edging")


def test_a_name_takes_the_place_of_a_creature_that_is_feet_up_on_a_tote():
    before = replace(piece_of("235504445237-512"), layout=PRODUCTS["tote"].layout)
    low, high = sorted(
        (x for x in figures_of(before) if x.module == "bird"), key=lambda x: -x.centre[1]
    )
    after = composed(with_text(before, NAME))
    assert low.id not in after and after[high.id].scale == 1


def test_a_line_follows_the_rim_of_a_fan_that_it_is_carried_to_but_not_if_it_is_typed_there():
    scarf, fan = piece_of("020063756535-830"), PRODUCTS["fan"].layout
    carried = replace(with_text(scarf, NAME), layout=fan)
    assert words_of(carried).addition.wording.form == "arc" and not has_cartouche(carried)
    assert words_of(with_text(replace(scarf, layout=fan), NAME)).addition.wording == NAME


def test_words_over_the_lines_of_a_pieced_cloth_get_a_cartouche():
    pieced = replace(piece_of("222521015241-201-4401"), layout=PRODUCTS["fan"].layout)
    assert has_cartouche(with_text(pieced, NAME, centre=(0.5, 0.84), size=0.4))


@pytest.mark.parametrize("code", [TREE, "235504445237-512", "571437542343-102-1010"])
def test_a_name_ends_under_its_mascot_whichever_came_first(code):
    fan = replace(piece_of(code), layout=PRODUCTS["fan"].layout)
    carried = replace(with_text(piece_of(code), NAME), layout=fan.layout)
    for piece in (
        with_text(with_logo(fan, MASCOT), NAME),
        with_logo(with_text(fan, NAME), MASCOT),
        with_logo(carried, MASCOT),
    ):
        (x, y), (words_x, words_y) = first(piece, Kind.LOGO).centre, words_of(piece).centre
        assert abs(words_x - x) < 0.01 and words_y > y


def test_a_name_that_was_put_by_hand_stays_when_a_mascot_joins_it():
    lettered = editing.edit(with_text(piece_of(MEDALLION), NAME), "added-1", centre=(0.4, 0.2))
    assert words_of(with_logo(lettered, MASCOT)).centre == pytest.approx((0.4, 0.2))


def test_a_plate_that_grazes_a_rim_from_the_side_takes_no_wedge_out_of_it():
    fan = replace(piece_of("021541711202-112"), layout=PRODUCTS["fan"].layout)
    after = with_text(fan, NAME, centre=(0.69, 0.66), size=0.42)
    old, new = (
        sum(x.on_cloth.area for x in layer_of(drawn(each), "edging").placements)
        for each in (fan, after)
    )
    assert 0.95 * old < new < old


def test_a_plate_in_the_frame_leaves_the_outer_edge_whole():
    before = piece_of("133036141100-310")
    after = with_text(before, NAME)
    assert has_cartouche(after) and words_of(after).centre[1] > 0.85
    assert layer_of(drawn(after), "edging") is layer_of(drawn(before), "edging")


def test_a_bigger_bird_is_nudged_off_the_hill():
    before = piece_of("6652625p4647-100")
    bird, hill = first(before, "bird"), layer_of(drawn(before), "ring")
    nudged = editing.edit(before, bird.id, scale=1.15, copies=True)
    grown = editing.edit(nudged, bird.id, centre=bird.centre, copies=True)

    def lost(piece):
        now = layer_of(drawn(piece), "ring").placements
        return sum(x.shape.area for x in hill.placements) - sum(x.shape.area for x in now)

    assert lost(nudged) < lost(grown) / 2


def test_a_size_that_is_carried_to_a_tighter_cloth_keeps_off_its_neighbours():
    before = piece_of("6652625p4647-100")
    grown = editing.edit(before, first(before, "butterfly").id, scale=1.5, copies=True)
    tote = replace(grown, layout=layout_named("19x21 small"))
    insect = first(tote, "butterfly")
    others = (x for x in composed(tote).values() if x.module != "butterfly")
    assert insect.scale >= 1.25 and max(covered(each, insect) for each in others) < 0.01


def test_on_a_lopsided_fan_the_name_stands_under_the_mascot():
    scarf = with_logo(with_text(piece_of("600703153746-130"), NAME), MASCOT)
    fan = replace(scarf, layout=PRODUCTS["fan"].layout)
    (x, y), (across, down) = figure_named(fan, "added-2").centre, words_of(fan).centre
    assert across == pytest.approx(x, abs=0.003) and down != y


def test_a_mascot_and_a_name_together_cut_no_figure_of_a_print():
    before = piece_of(SPRIGS, "19x21 small")
    after = with_text(with_logo(before, MASCOT), NAME)
    old, new = (layer_of(drawn(each), "flower").placements for each in (before, after))
    assert len(new) < len(old) and {x.shape for x in new} <= {x.shape for x in old}


def test_the_dye_under_a_figure_of_a_print_leaves_with_it():
    before = piece_of("453302176226-811-2212")

    def dye(piece):
        return [x for x in layer_of(drawn(piece), "ground").placements if x.ink is Ink.DARK]

    under = min(dye(before), key=lambda each: abs(each.on_cloth.middle))
    at = under.on_cloth.middle / 1000
    after = with_logo(before, MASCOT, centre=(0.5 + at.real, 0.5 - at.imag), size=0.12)
    assert set(dye(after)) == set(dye(before)) - {under}


def test_a_name_leaves_birds_as_large_as_they_were_made():
    before = editing.with_border(piece_of("407625022403-530"), 0.56)
    grown = editing.edit(before, first(before, "bird").id, scale=1.44, copies=True)
    after = figures_of(with_text(grown, NAME))
    assert [each.scale for each in after if each.module == "bird"] == [1.44, 1.44]
