"""What every plan and part keeps to, whatever its composition."""

from dataclasses import replace

import numpy as np
import pytest

from patterns.compose.cloth import plan_for
from patterns.compose.ground import ground_layer
from patterns.compose.parts import part_of
from patterns.compose.plan import FitArea, Growth, Spots
from patterns.compose.prominence import Prominence
from patterns.compose.tone import inked
from patterns.genes import Composition, Tone
from patterns.geometry.placed import Placement, Transform
from patterns.layouts import layout_named
from patterns.library import PLAIN, built_in_motif
from patterns.modules import MODULE_NAMED
from tests.patterns.cloths import INDEX, random_design

FIGURES = ("flower", "bird", "fish", "butterfly")
BIRD = MODULE_NAMED["bird"]


def plan_of(composition, shape="square", **chosen):
    design = random_design(0, **chosen).styled(composition=composition)
    return plan_for(design, layout_named(shape))


def prominences_in(plan, name):
    slots = plan.slots.get(name, ())
    return {slot.prominence for slot in slots if isinstance(slot, Spots | FitArea | Growth)}


@pytest.mark.parametrize("shape", ["square", "18x7", "round", "round small", "repeat", "runner"])
@pytest.mark.parametrize("composition", Composition)
def test_every_composition_has_a_lead_figure(composition, shape):
    plan = plan_of(composition, shape)
    assert any(Prominence.LEAD in prominences_in(plan, name) for name in FIGURES)


def test_a_stand_in_takes_the_prominence_of_the_place():
    assert prominences_in(plan_of(Composition.EMBLEM), "flower") == {Prominence.LEAST}
    without = plan_of(Composition.EMBLEM, butterfly=PLAIN)
    assert prominences_in(without, "flower") == {Prominence.LEAST, Prominence.LEAD}


@pytest.mark.parametrize("shape", ["square", "repeat"])
@pytest.mark.parametrize("composition", Composition)
def test_a_figure_keeps_its_id_and_its_place_when_its_motif_changes(composition, shape):
    plan = plan_of(composition, shape)
    bird, posy = (part_of(built_in_motif(key), BIRD, plan, 0) for key in ("bird-0", "flower-3"))
    middles = {
        each.id: Placement(each.form.shape, each.place).on_cloth.middle for each in bird.figures
    }
    assert len(middles) == len(bird.figures) == sum(len(slot.places) for slot in plan.slots["bird"])
    assert {each.id for each in posy.figures} == set(middles)
    for named in middles:
        forms = [each for each in posy.figures if each.id == named]
        middle = np.mean([Placement(each.form.shape, each.place).on_cloth.middle for each in forms])
        assert min(middles, key=lambda other: abs(middles[other] - middle)) == named


def test_the_ink_the_region_and_the_filler_follow_a_part_s_figures():
    design = random_design(0, ground=0).styled(composition=Composition.PAIR)
    plan = plan_for(design, layout_named("square"))
    part = part_of(design.motifs[INDEX["bird"]], BIRD, plan, 0)
    (bird,) = part.figures
    moved = replace(part, figures=(bird._replace(place=bird.place.then(Transform.to(-500j))),))

    (drawn,) = inked(moved, Tone.DARK).layer.placements
    assert drawn.on_cloth.middle.imag < 0 < part.region[0].middle.imag
    assert moved.region[0].middle == pytest.approx(drawn.on_cloth.middle, abs=10)

    def sprigs_within(outline, parts):
        layer = ground_layer(design.motifs[INDEX["ground"]].ground, parts, plan, design.style)
        points = [each.on_cloth.middle for each in layer.placements]
        return sum(outline.covers([at.real], [at.imag])[0, 0] for at in points)

    assert sprigs_within(moved.region[0], [moved]) == 0
    assert sprigs_within(part.region[0], [moved]) > 0
