"""After any edit, and on any product that it is carried to, every figure is whole or gone."""

from dataclasses import replace

import numpy as np
import pytest

from patterns import editing
from patterns.edits import Kind
from patterns.figures import figure_named, figures_of
from patterns.geometry.clipping import union_of
from patterns.products import PRODUCTS
from tests.patterns.test_editing import first, piece_of

CRANES = "264153626177-830"


def bitten(piece):
    """The ids of the figures from whose wax an edited figure takes more than a speck."""
    figures = [each for each in figures_of(piece) if len(each.wax) and not is_stem(each)]
    edited = {each.id for each in (*piece.edits.changes, *piece.edits.additions)}
    found = set()
    for front in (each for each in figures if each.id in edited):
        over = union_of(front.silhouettes).offset(2)
        for behind in figures:
            is_near = np.hypot(*np.subtract(front.centre, behind.centre)) < front.size + behind.size
            if (
                behind is not front
                and is_near
                and not (over ^ union_of(behind.silhouettes)).is_empty()
            ):
                found |= {behind.id} if (over ^ union_of(behind.wax)).area() > 12 else set()
    return found


def is_stem(figure):
    return figure.kind is Kind.PLANT and figure.silhouettes[0].transform.origin == 0


def bigger(piece, what="bird", scale=1.44):
    return editing.edit(piece, first(piece, what).id, scale=scale, copies=True)


@pytest.mark.parametrize("code", [CRANES, "162062351420-131", "226723234242-002"])
def test_bigger_birds_bite_nothing_on_any_product(code):
    scarf = editing.with_border(bigger(piece_of(code)), 0.75)
    assert first(scarf, "bird").scale == 1.44
    for product in "scarf", "tote", "stole", "fan":
        assert bitten(replace(scarf, layout=PRODUCTS[product].layout)) == set(), product


def test_a_dragged_figure_bites_none_of_its_own_size():
    before = piece_of(CRANES)
    bird = first(before, "bird")
    for centre in (0.3, 0.75), (0.44, 0.2), (0.2, 0.45):
        after = editing.edit(before, bird.id, centre=centre, copies=True)
        assert figure_named(after, bird.id).centre == pytest.approx(centre)
        assert bitten(after) <= {first(before, "butterfly").id}


def test_a_sun_draws_back_from_birds_that_grow_into_it_and_recovers():
    before = piece_of("162062351420-131")
    after, sun = bigger(before, scale=1.2), first(before, Kind.SUN)
    assert (
        figure_named(after, sun.id).centre == sun.centre and figure_named(after, sun.id).scale < 1
    )
    assert bigger(after, scale=1) == before


def test_bigger_birds_follow_a_thinner_border_outwards():
    before = bigger(piece_of(CRANES), scale=1.2)
    after = editing.with_border(before, 0.5)
    assert first(after, "bird").centre[1] < first(before, "bird").centre[1] - 0.015


@pytest.mark.parametrize("code", ["020063756535-830", "270230032100-224-2400"])
@pytest.mark.parametrize("product", ["scarf", "tote", "stole"])
def test_bigger_birds_never_drive_out_the_sun(code, product):
    def suns(piece):
        figures = figures_of(replace(piece, layout=PRODUCTS[product].layout))
        return [each.id for each in figures if each.kind is Kind.SUN]

    assert suns(bigger(piece_of(code), scale=1.3)) == suns(piece_of(code)) != []


@pytest.mark.parametrize("product", ["scarf", "tote", "stole"])
def test_a_bigger_bird_stays_on_a_cloth_that_has_no_frame(product):
    piece = bigger(piece_of("414204232074-211-4100"), scale=1.3)
    piece = replace(piece, layout=PRODUCTS[product].layout)
    for bird in (each for each in figures_of(piece) if each.module == "bird"):
        assert (2 * np.abs(bird.outlines[0].bounds).reshape(2, 2) < piece.layout.size).all()


@pytest.mark.parametrize("code", ["477053210643-102", "626203301707-130", "004011142012-310"])
@pytest.mark.parametrize("scale", [1.2, 1.44])
def test_birds_that_faced_each_other_still_do_when_they_are_bigger(code, scale):
    figures = figures_of(bigger(piece_of(code), scale=scale))
    (x, y), (other_x, other_y) = (each.centre for each in figures if each.module == "bird")
    assert (1 - x, y) == pytest.approx((other_x, other_y), abs=0.005)


def test_a_bird_with_no_other_room_flies_across_the_sun():
    assert first(bigger(piece_of("245725236576-221")), Kind.SUN)


def test_no_corner_is_left_with_the_last_of_four_butterflies():
    figures = figures_of(bigger(piece_of("510460224124-030")))
    assert sum(each.module == "butterfly" for each in figures) != 1
