"""The close and the small scale."""

from itertools import combinations

import numpy as np
import pytest

from patterns.compose.all_over.spacing import Torus
from patterns.compose.cloth import compose, worked
from patterns.design import Design
from patterns.genes import Composition, Tone
from patterns.geometry.placed import Ink
from patterns.layouts import layout_named
from patterns.library import PLAIN
from patterns.modules import MODULES
from patterns.products import PRODUCTS
from patterns.render.paths import placements_within
from tests.patterns.cloths import INDEX, layer_of, random_design, sampled

CROPPED = [Composition.TREE, Composition.VINE]


@pytest.mark.parametrize("shape", ["square", "round", "18x7"])
@pytest.mark.parametrize("composition", CROPPED)
def test_a_close_window_leaves_cloth_for_a_bleed_and_ignores_the_motifs(composition, shape):
    first, second = (
        compose(random_design(seed).styled(composition=composition, scale="close"), shape)
        for seed in (1, 2)
    )
    middle, zoom = first.window
    assert first.window == second.window and 1.1 < zoom < 1.901 and first.overhangs
    for side, offset in ((first.width, middle.real), (first.height, middle.imag)):
        assert (side / 2 - abs(offset)) * zoom - side / 2 > 45


@pytest.mark.parametrize("composition", [each for each in Composition if each not in CROPPED])
@pytest.mark.parametrize("shape", ["square", "18x7"])
def test_any_other_close_cloth_is_redrawn_and_no_creature_is_cut(composition, shape):
    design = random_design(1).styled(composition=composition, cast="birds", scale="close")
    close = compose(design, shape)
    assert close.window is None and close.overhangs and layer_of(close, "bird").placements
    for name in ("bird", "fish"):
        for each in layer_of(close, name).placements:
            assert (np.abs(each.on_cloth.points) < (close.width / 2, close.height / 2)).all()


@pytest.mark.parametrize("index", range(8))
@pytest.mark.parametrize(("cast", "name"), [("birds", "bird"), ("water", "fish")])
def test_a_close_emblems_creature_is_whole_and_fills_its_rings(cast, name, index):
    design = random_design(index, **{name: index})
    close = compose(design.styled(composition="emblem", cast=cast, scale="close"))
    [creature] = layer_of(close, name).placements
    inner = min(
        np.abs(each.on_cloth.vertices).min() for each in layer_of(close, "guard").placements
    )
    assert 0.35 * close.width < inner < close.width / 2
    assert 0.85 * inner < np.abs(creature.on_cloth.vertices).max() < inner


def test_pointing_follows_the_window():
    close = compose(random_design(1).styled(composition="tree", scale="close"))
    [sun] = close.regions[INDEX["centre"]]
    assert abs(close.window.middle) > 50 and sun.size > 100
    drawn = layer_of(close, "centre").placements[0].on_cloth.middle
    assert close.module_at(drawn.real, drawn.imag) == INDEX["centre"]


def test_every_composition_has_a_small_print_of_its_own_and_every_tone_shows():
    xs = np.linspace(-490, 490, 70)

    def inks(**style):
        drawing = compose(random_design(3).styled(scale="small", **style))
        return sampled(drawing, xs, xs, Ink.PANEL if drawing.white else Ink.DARK)

    for composition in Composition:
        tones = [inks(composition=composition, tone=tone) for tone in Tone]
        assert all((a != b).mean() > 0.005 for a, b in combinations(tones, 2)), composition
    prints = [inks(composition=each) for each in Composition]
    assert all((a != b).mean() > 0.1 for a, b in combinations(prints, 2))


@pytest.mark.parametrize("shape", ["square", "round", "1x4", "runner", "round tiny"])
def test_a_small_print_goes_on_through_the_bleed(shape):
    small = compose(random_design(4).styled(composition="vine", scale="small"), shape)
    top, half = small.height / 2, small.width / 2
    figures = (layer_of(small, name) for name in ("flower", "bird", "fish"))
    past = [
        each for layer in figures for each in placements_within(layer, -half, top, half, top + 200)
    ]
    assert small.overhangs and any(each.on_cloth.bounds[1] > top for each in past)


@pytest.mark.parametrize("density", ["rich", "clear"])
@pytest.mark.parametrize("cast", ["all", "birds", "water", "flowers"])
@pytest.mark.parametrize("composition", ["pair", "vine", "emblem"])
def test_tossed_figures_do_not_touch(composition, cast, density):
    design = random_design(5).styled(
        composition=composition, cast=cast, density=density, scale="small"
    )
    cloth = worked(design, layout_named("half-drop"))
    torus, sites = Torus(cloth.plan.width, cloth.plan.height), [at for at, _ in cloth.plan.sites]
    xs = np.arange(-torus.width / 2, torus.width / 2, 3)
    owners = np.full((len(xs), len(xs)), -1)
    for figure in (each for part in cloth.parts.values() for each in part.wrapped_figures):
        shape = figure.form.shape.with_vertices(figure.place.apply(figure.form.shape.vertices))
        site = np.abs(torus.wrapped(shape.middle - np.array(sites))).argmin()
        covered = np.zeros(owners.shape, bool)
        shape.mark(covered, xs, xs)
        assert set(owners[covered].tolist()) <= {-1, site}
        owners[covered] = site


def test_a_toss_is_even_and_has_no_rows():
    torus = Torus(1000, 1000)
    points, _kinds = torus.tossed(np.array([70.0, 50]), np.random.default_rng(1))
    apart = np.abs(torus.wrapped(points[:, None] - points)) + 1e4 * np.eye(len(points))
    assert apart.min() > 75

    def strongest_rows(points):
        """1 if every point lies on one set of parallel lines."""
        across, up = np.mgrid[-14:15, 1:15].reshape(2, -1, 1)
        waves = np.exp(2j * np.pi * (across * points.real + up * points.imag) / 1000)
        return np.abs(waves.mean(axis=1)).max()

    assert strongest_rows(points) < 0.5 < 0.99 < strongest_rows(torus.lattice(170, 170).staggered())


@pytest.mark.parametrize("kept", ["nothing", "flower", "bird", "centre", "guard"])
def test_a_small_print_is_drawn_whatever_is_plain(kept):
    design = random_design(6, **{each.name: PLAIN for each in MODULES if each.name != kept})
    for composition in Composition:
        small = compose(design.styled(composition=composition, scale="small"))
        shown = {layer.module for layer in small.layers if layer.placements}
        assert shown <= {kept, "ground"}
        assert kept in shown or kept in ("nothing", "guard"), composition


def test_yardage_from_a_small_runner_is_the_repeat():
    design = random_design(7).styled(composition="vine", scale="small")
    yardage = compose(design, PRODUCTS["yardage"].layout_for(layout_named("runner")))
    xs = np.linspace(-480, 480, 50)
    # Its lines are widened for its own size, so a few points differ.
    assert (sampled(yardage, xs, xs) == sampled(compose(design, "repeat"), xs, xs)).mean() > 0.98


def test_a_figure_on_a_prints_edge_is_drawn_once():
    small = compose(Design.from_code("010505445101-603-0010"), "square small")
    placed = [
        (each.shape, round(each.transform.e, 2), round(each.transform.f, 2))
        for each in layer_of(small, "flower").placements
    ]
    assert len(set(placed)) == len(placed)


def test_a_wash_gives_way_to_solid_wax_on_the_second_dip():
    design = random_design(8).styled(composition="drum", tone="two-dip")
    assert compose(design.styled(wax="washed")) is compose(design.styled(wax="solid"))


@pytest.mark.parametrize("shape", ["square", "4x3", "1x3"])
@pytest.mark.parametrize("code", ["021541715700-400-4020", "021561715700-404-4120"])
def test_the_birds_of_a_close_vine_stand_on_its_wood(code, shape):
    drawing = compose(Design.from_code(code), shape)
    wood = np.concatenate(
        [each.on_cloth.subdivided(2).vertices for each in layer_of(drawing, "flower").placements]
    )
    birds = [each.on_cloth.vertices for each in layer_of(drawing, "bird").placements]
    soles = [each[each.imag.argmin()] for each in birds]
    seen = [each for each in soles if abs(each.imag) < drawing.height / 2]
    assert seen and max(np.abs(wood - each).min() for each in seen) < 6
