"""Solos: one subject on bare cloth."""

from dataclasses import replace

import numpy as np
import pytest

from benchmarks.art_measures import bare_share
from patterns.compose.cloth import compose, plan_for
from patterns.compose.plan import Growth
from patterns.compose.solos.florets import POSES, floret, floret_cover
from patterns.design import Design
from patterns.genes import Composition
from patterns.geometry.placed import Ink
from patterns.layouts import layout_named
from patterns.library import built_in_motif
from tests.patterns.cloths import layer_of, random_design, sampled


def test_a_figure_changes_ink_exactly_at_the_panels_edge():
    design = random_design(1).styled(composition="emblem", density="solo", frame="none")
    axis = np.arange(-449.3, 450, 2)
    on_dark, changed = (
        sampled(compose(design.styled(tone=tone)), axis, axis) for tone in ("dark", "counterchange")
    )
    figure, right = on_dark == Ink.WAX, axis > 0
    assert figure[:, right].sum() > 5000
    assert ((changed == Ink.WAX) == figure)[:, ~right].mean() > 0.9995
    assert ((changed == Ink.DARK) == figure)[:, right].mean() > 0.9995


@pytest.mark.parametrize("layout", ["square", "1x3", "round small", "runner"])
@pytest.mark.parametrize("composition", Composition)
def test_a_solo_can_be_one_motif_and_nothing_else(composition, layout):
    design = Design.from_code("ppppp2pppppp").styled(composition=composition, density="solo")
    assert [each.module for each in compose(design, layout).layers if each.placements] == ["fish"]


@pytest.mark.parametrize("composition", Composition)
def test_an_own_drawing_has_a_place_in_every_solo(composition):
    own = replace(built_in_motif("fish-0"), key="own-1")
    design = random_design(2, fish=own).styled(composition=composition, density="solo")
    assert layer_of(compose(design), "fish").placements


@pytest.mark.parametrize("flower", range(8))
def test_boughs_in_full_blossom_leave_most_of_the_cloth_bare(flower):
    assert bare_share(compose(Design.from_code(f"222{flower}10004122-415-4300"))) > 0.55


@pytest.mark.parametrize("frame", ["full", "single", "rule", "mat", "none"])
def test_boughs_bear_the_chosen_flower_in_every_corner(frame):
    design = Design.from_code("222510004122-435-2300").styled(frame=frame)
    plan = plan_for(design, layout_named("square"))
    [heads] = [s for s in plan.slots["flower"] if isinstance(s, Growth) and s.part == "head"]
    outer = [each for each in heads.places if min(abs(each.e), abs(each.f)) > 0.14 * plan.width]
    assert len({(each.e > 0, each.f > 0) for each in outer}) == 4


@pytest.mark.parametrize("view", [view for view, pose in POSES.items() if not pose.sepals])
def test_a_floret_hides_all_that_its_lines_enclose(view):
    outside = floret(view, 30, 2, "blush").wax - floret_cover(view, 30).offset(1.5)
    assert outside.area() < 1


@pytest.mark.parametrize("layout", ["square", "18x7"])
@pytest.mark.parametrize("wax", ["engraved", "washed"])
def test_only_washed_boughs_have_a_pale_hem(wax, layout):
    drawing = compose(Design.from_code("222710004122-435-2300").styled(wax=wax), layout)
    xs, ys = np.array([-0.3, 0.2]) * drawing.width, np.array([drawing.height / 2 - 2])
    assert ((sampled(drawing, xs, ys) == Ink.PALE) == (wax == "washed")).all()


@pytest.mark.parametrize("tone", ["white", "counterchange"])
def test_washed_blossom_on_white_is_drawn_mostly_in_the_pale_dip(tone):
    drawing = compose(Design.from_code("222710004122-435-2301").styled(tone=tone))
    placed = layer_of(drawing, "flower").placements
    pale, dark = (
        sum(each.on_cloth.area for each in placed if each.ink is ink)
        for ink in (Ink.PALE, Ink.DARK)
    )
    assert pale > 3 * dark > 0
