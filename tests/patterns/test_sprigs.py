"""The vine's small prints are even, and show young creatures or an own drawing."""

import numpy as np
import pytest

from patterns.compose.all_over import herbs
from patterns.compose.all_over.jostling import jostled
from patterns.compose.all_over.scatter import scattered
from patterns.compose.all_over.spacing import Torus
from patterns.compose.cloth import compose, plan_for
from patterns.compose.plan import Discs
from patterns.design import Design
from patterns.geometry.placed import Ink
from patterns.layouts import LAYOUTS
from patterns.library import REDRAWN, built_in_motif, variant_of
from tests.patterns.cloths import layer_of


@pytest.mark.parametrize("torus", [Torus(800, 800), Torus(2000, 700), Torus(800, 800, True)])
@pytest.mark.parametrize(("pitch", "kinds"), [(60, 3), (70, 2), (180, 4)])
def test_slanting_rows_are_even_for_all_points_and_for_each_kind(torus, pitch, kinds):
    points, least = torus.slanted(pitch, kinds)

    def nearest(some):
        some = torus.copied(some)
        apart = np.abs(torus.wrapped(some[:, None] - some))
        return np.sort(apart, axis=1)[:, 1]

    assert nearest(points) == pytest.approx(least)
    assert least > 0.7 * pitch
    for kind in range(kinds):
        assert nearest(points[kind::kinds]).min() > 0.65 * pitch * kinds**0.5


@pytest.mark.parametrize("torus", [Torus(945, 945), Torus(1900, 740), Torus(945, 945, True)])
@pytest.mark.parametrize("air", [16, 30])
def test_scattered_herbs_keep_apart_and_face_every_way(torus, air):
    rooms = [herbs.in_berry().room, herbs.in_flower().room, herbs.fiddlehead().room]
    kinds = scattered(torus, [[room] for room in rooms], air, np.random.default_rng(1))
    centres, radii = [], []
    for (points, angles), room in zip(kinds, rooms, strict=True):
        ways = np.exp(1j * np.radians(angles))
        assert abs(ways.mean()) < 0.3 and abs((ways**2).mean()) < 0.3
        centres += list(torus.copied(points[:, None] + ways[:, None] * room.centres).ravel())
        radii += list(np.resize(room.radii, len(centres) - len(radii)))
    gaps = np.abs(torus.wrapped(np.subtract.outer(centres, centres))) - np.add.outer(radii, radii)
    owners = np.arange(len(radii)) // 2
    assert gaps[owners[:, None] != owners].min() > air / 5


@pytest.mark.parametrize("key", ["centre-5", "bird-6", "fish-1", "butterfly-7"])
def test_every_creature_of_the_cast_is_shown_young_and_at_play(key):
    drawing = compose(Design.from_code("521761731261-400-4010"))
    motif = variant_of(built_in_motif(key), REDRAWN)
    placements = layer_of(drawing, key.partition("-")[0]).placements
    poses = {len(form.shape.lengths) for form in (motif.young, motif.playing)}
    assert {len(each.shape.lengths) for each in placements} == poses


def test_the_young_come_in_many_sizes():
    drawing = compose(Design.from_code("021734731261-432-4010"))
    sizes = [
        each.on_cloth.size
        for name in ("bird", "fish", "butterfly")
        for each in layer_of(drawing, name).placements
    ]
    assert max(sizes) > 2 * min(sizes)


def test_jostling_parts_rooms_across_the_cloths_edge():
    torus, room = Torus(400, 400), Discs(np.array([-30, 30], complex), np.array([40.0, 40]))
    points, scale = jostled(torus, np.array([190, -190 + 20j]), [room, room], 40, 10)
    first, second = points[:, None] + room.centres
    assert scale == 1 and np.abs(torus.wrapped(first[:, None] - second)).min() > 90


def test_the_curls_in_the_bank_of_cloud_lie_on_its_white_and_outside_its_rooms():
    bank = plan_for(Design.from_code("021734731261-422-4011"), LAYOUTS["square"]).bank
    points = np.concatenate([each.on_cloth.vertices for each in bank.engraving])

    def beyond(discs):
        return np.abs(bank.torus.wrapped(points[:, None] - discs.centres)) - discs.radii

    assert len(bank.engraving) > 40
    assert beyond(bank.puffs).min(axis=1).max() < -3 and beyond(bank.inside).min() > -5


@pytest.mark.parametrize("shape", ["square", "half-drop", "18x7", "square small"])
@pytest.mark.parametrize("cast", "012")
def test_each_figure_is_wholly_in_the_bank_of_cloud_or_wholly_out(cast, shape):
    drawing = compose(Design.from_code(f"021734731261-420-4{cast}10"), shape)
    puffs = [each for each in layer_of(drawing, "ground").placements if each.ink is Ink.PANEL]
    centres = np.array([each.transform.origin for each in puffs])
    radii = np.array([each.on_cloth.size / 2 for each in puffs])
    figures = [
        each for name in ("bird", "fish", "flower") for each in layer_of(drawing, name).placements
    ]
    assert {each.ink for each in figures} == {Ink.DARK, Ink.WAX}
    for figure in figures:
        shape = figure.on_cloth
        points = shape.vertices[
            (np.abs(shape.points) < (drawing.width / 2, drawing.height / 2)).all(axis=1)
        ]
        on_white = (np.abs(points[:, None] - centres) < radii).any(axis=1)
        assert (on_white == (figure.ink is Ink.DARK)).all()
