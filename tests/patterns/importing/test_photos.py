"""Photographs of pages and of cloth come out right, or can be put right."""

import numpy as np
import pytest
import shapely

from patterns.compose.fitting import as_printed
from patterns.errors import InputError
from patterns.importing.adjustments import FRAME, Adjustments, Framing, Pick
from patterns.importing.proof import proof
from patterns.importing.tracing import trace
from patterns.library import built_in_motif
from patterns.modules import MODULE_NAMED
from patterns.setting import Setting
from tests.patterns.importing.samples import (
    HARD,
    agreement,
    every_reading,
    expected,
    ink_of,
    motif_of,
    saved,
    traced,
)
from tests.patterns.importing.scenes import SCENES, on_a_pale_table

# No lens would show that page so, and its shape has to be given.
FILES = sorted(
    path
    for path in HARD.iterdir()
    if len(path.suffixes) == 1 or path.suffix != ".png"
    if not path.name.startswith(("perspective", "cutout"))
)


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_a_hard_file_needs_no_adjustment(path):
    motif = motif_of(path.read_bytes(), fill="outline-only" in path.name)
    assert agreement(motif, expected(path.stem)) > 0.97


def test_a_cut_out_that_overhangs_its_paper_is_among_the_readings():
    name = "cutout-overhangs-paper--fish"
    motifs = every_reading((HARD / f"{name}.jpg").read_bytes())
    assert any(agreement(motif, expected(name)) > 0.97 for motif in motifs)


def test_the_edge_of_a_page_on_a_table_of_its_own_colour_is_a_piece_apart():
    photo, _inked = on_a_pale_table(np.random.default_rng(0))
    tracing = trace(ink_of(photo))
    edge = int(np.argmax(shapely.area(shapely.envelope(tracing.pieces))))
    assert tracing.pick(tracing.spot_on(edge)).keep is False


@pytest.mark.parametrize(
    "scene",
    [each for each in SCENES if each is not on_a_pale_table],
    ids=lambda each: each.__name__,
)
def test_a_scene_made_by_lot_is_right_in_some_reading(scene):
    photo, inked = scene(np.random.default_rng(0))
    assert any(agreement(motif, inked > 0.5) > 0.95 for motif in every_reading(photo))


def test_there_is_no_reading_past_the_last():
    readings = ink_of((HARD / "neighbours-in-cloth-crop--fish.jpg").read_bytes())
    for number in 0, len(readings.inks) + 1:
        with pytest.raises(InputError, match=f"The last is {len(readings.inks)}"):
            traced(readings, reading=number)


@pytest.mark.parametrize("weight", [1, 3])
def test_line_weight_closes_no_gap_in_writing(weight):
    content = (HARD / "wordmark-dropped--panda.png").read_bytes()
    readings = ink_of(content, crop=(0, 0.8, 1, 1))
    rings = len(traced(readings).shape.lengths)
    bold = traced(readings, setting=Setting(line_weight=weight))
    assert len(as_printed(bold, MODULE_NAMED["bird"]).lengths) >= rings


@pytest.mark.parametrize("key", ["bird-0", "butterfly-3", "flower-6"])
def test_a_drawing_in_many_pieces_that_is_cropped_close_stays_whole(key):
    drawing = proof(built_in_motif(key).shape, 500)
    assert agreement(motif_of(saved(drawing)), np.asarray(drawing) < 128) > 0.97


def test_a_neighbour_that_was_left_out_can_be_brought_back():
    ink = ink_of((HARD / "neighbours-in-cloth-crop--fish.jpg").read_bytes())
    tracing = trace(ink)
    pick = tracing.pick(tracing.spot_on(1))
    assert pick.keep
    assert tracing.is_kept.sum() == 1
    assert trace(ink, Adjustments(picks=(pick,))).is_kept.sum() == 2
    assert tracing.pick(tracing.spot_on(0)) is None, "the last piece stays"
    with pytest.raises(InputError, match="Keep one"):
        traced(ink, picks=(Pick((0.3, 0.58), keep=False),))


def test_the_page_can_be_given_or_denied():
    name = "page-becomes-figure--from-a-chair"
    content = (HARD / f"{name}.jpg").read_bytes()
    corners = (0.3, 0.25), (0.7, 0.25), (0.945, 0.79), (0.055, 0.79)
    assert agreement(traced(ink_of(content, corners=corners)), expected(name)) > 0.95
    as_taken = traced(ink_of(content, corners=FRAME, crop=(0.3, 0.3, 0.7, 0.6)))
    width, height = np.ptp(as_taken.shape.points, axis=0)
    assert width / height == pytest.approx(1.19, abs=0.05)


@pytest.mark.parametrize(
    "framing",
    [
        {"crop": (0.5, 0, 0.4, 1)},
        {"crop": (0, 0, 1.2, 1)},
        {"corners": FRAME[::-1]},
        {"corners": (*FRAME[:2], FRAME[3], FRAME[2])},
        {"proportion": 0},
    ],
)
def test_an_impossible_framing_is_refused(framing):
    with pytest.raises(InputError):
        Framing(**framing)
