import numpy as np
import pytest
import shapely

from tools.drawing.toolkit.bands import comb, pearls, solid
from tools.drawing.toolkit.curves import LEFT, RIGHT, arc, circle, curl, distances, spline
from tools.drawing.toolkit.figure import Figure, layered, placed, stacked
from tools.drawing.toolkit.fills import curls, largest_circle
from tools.drawing.toolkit.pen import GAP, KNIFE, box, disc, line, outline, polygon
from tools.drawing.toolkit.ribbon import Sector, along
from tools.drawing.toolkit.trim import footholds
from tools.drawing.toolkit.waxing import pieces

STRIP = along(arc(0, 100), 20, profile=(1, 1), bow=0)


def dye_of(figure):
    return figure.silhouette - figure.wax


def test_curves_that_meet_end_to_end_make_a_polygon():
    edge = [*spline(2 - 2j, 18 + 5j, 41.5), *spline(41.5, 35 - 7.6j, 25 - 15j), 2 - 6j]
    assert polygon(edge).area > 300


@pytest.mark.parametrize("turn", [LEFT, RIGHT])
def test_a_curl_winds_to_the_side_asked_for(turn):
    assert curl(arc(0, 30), 10, turn)[-1] == pytest.approx(30 + 10j * turn, abs=2)


def test_placing_flips_then_turns_then_moves():
    centre = placed(disc(10, 1), at=5, angle=90, flip=True).centroid
    assert (centre.x, centre.y) == pytest.approx((5, -10))


def test_a_front_part_clears_a_margin_of_dye():
    behind, front = sorted(pieces(layered(disc(0, 40), disc(0, 10)).wax), key=lambda p: -p.area)
    assert behind.distance(front) == pytest.approx(GAP, abs=0.1)


def test_stacking_closes_the_outline_that_it_cuts():
    hollow = Figure(outline(box(0, 0, 60, 30)), box(0, 0, 60, 30))
    front = box(40, -10, 80, 40)
    assert any(piece.interiors for piece in pieces(stacked(hollow, front).wax))
    assert not any(piece.interiors for piece in pieces(layered(hollow, front).wax))


def test_a_band_keeps_to_its_share_and_inside_the_outline():
    left, bottom, right, top = dye_of(STRIP.banded((solid, 1), (comb, 2), (solid, 1))).bounds
    assert (left, right) == pytest.approx((25 + KNIFE / 2, 75 - KNIFE / 2), abs=0.1)
    assert max(top, -bottom) < 20 - KNIFE


def test_a_sector_is_banded_along_its_margin():
    fan = Sector(0, circle(0, 90, 120, 60)).banded((solid, 1), (pearls, 0.3), (solid, 0.7))
    radii = np.hypot(*shapely.get_coordinates(dye_of(fan)).T)
    assert (radii.min(), radii.max()) == pytest.approx((45 + KNIFE / 2, 58.5 - KNIFE / 2), abs=0.2)


def test_a_pattern_makes_way_for_what_will_lie_on_it():
    wing = disc(50 + 20j, 15)
    assert dye_of(STRIP.banded((comb, 1), under=wing)).distance(wing) > GAP + KNIFE


def test_curls_leave_no_room_for_another():
    area = disc(0, 45) | box(0, -12, 110, 12)
    assert largest_circle(area - curls(area))[1] < 7


def test_a_fringe_is_spaced_by_its_tips_and_not_its_roots():
    edge = circle(0, 30, 0, 180)
    inside, outside = (footholds(edge, reach, pitch=5) for reach in (15, -15))
    assert np.diff(distances(inside)).mean() == pytest.approx(10, rel=0.1)
    assert np.diff(distances(outside)).mean() == pytest.approx(10 / 3, rel=0.1)


def test_a_line_is_one_knife_wide():
    assert largest_circle(line([0, 50]))[1] == pytest.approx(KNIFE / 2, abs=0.05)
