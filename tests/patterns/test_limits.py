"""The rules that hold every dialled cloth to the limits of `benchmarks.art`."""

from dataclasses import replace

import numpy as np
import pytest

from benchmarks.art import Cloth, findings
from patterns.compose.boldness import waxable
from patterns.compose.clearance import kept_clear
from patterns.compose.cloth import plan_for, worked
from patterns.compose.forms import fitted
from patterns.compose.plan import ALONE, FitArea, Lines, Plan
from patterns.compose.prominence import Prominence
from patterns.compose.room import BEARINGS, bearings
from patterns.design import Design
from patterns.geometry.gauge import gauged_line
from patterns.geometry.placed import Ink
from patterns.geometry.shape import Shape
from patterns.layouts import layout_named
from patterns.library import ARTWORK, REDRAWN, SUFFIX, built_in_motif, variant_of
from patterns.modules import MODULE_NAMED, Role
from patterns.motif import decode_motif

pytestmark = pytest.mark.usefixtures("qapp")

HARD_CLOTHS = {
    "the side flowers of a posy": [
        ("377022670303-531-3301", "19x21 small"),
        ("105462431606-733-0301", "round small"),
        ("072210243117-721-2321", "4x1"),
        ("144746077407-022-4300", "runner"),
    ],
    "a small figure's lines": [
        ("731025564557-033-3202", "19x21 small"),
        ("235572450210-204-2401", "round small"),
    ],
    "great rays round a band": [
        ("157505545061-022-0401", "half-drop"),
        ("030263506750-012-2400", "half-drop"),
    ],
    "a visitor beside a stem": [
        ("735403026735-435-2202", "1x3"),
        ("352446540533-405-4102", "1x4"),
        ("332311005623-113-3000", "1x3"),
    ],
    "a flower in a creature's envelope": [
        ("742534064705-032-3302", "repeat"),
        ("640752643537-000-3302", "square small"),
    ],
    "a great posy": [("556725676745-221-3302", "half-drop")],
    "fine work in the second dip": [
        ("222710004122-435-2301", "1x3"),
        ("222710004122-435-2301", "round small"),
        ("715624417424-731-3101", "round small"),
        ("407677400322-302-0301", "18x7"),
        ("376550650057-220-2011", "round small"),
        ("746130430243-404-1301", "repeat"),
        ("542775244003-501-0301", "18x7"),
    ],
    "a bold bird's feet": [("760140201540-104-4102", "4x3")],
    "wood that changes ink": [
        ("727020105237-125-3320", "7x18"),
        ("257737071125-425-2000", "4x1"),
        ("637753112256-425-1002", "1x4"),
        ("040167211157-425-4101", "3x4"),
        ("603615263756-425-2101", "18x7"),
    ],
    "holes": [
        ("561000612474-733-4001", "runner"),
        ("700261321064-803-4202", "runner"),
        ("423066336623-223-4102", "runner"),
        ("163177553057-113-4101", "runner"),
        ("100743031216-804-4301", "repeat"),
    ],
    "a slight solo": [
        ("402350562507-805-3002", "1x4"),
        ("270530107047-805-0101", "1x3"),
        ("043647675563-835-1402", "7x18"),
        ("703353634446-235-3201", "1x4"),
        ("015302241111-505-2301", "19x21 small"),
        ("437504022177-635-2202", "runner"),
        ("723743614607-005-1202", "4x3"),
    ],
    "a pieced design with a plain guard": [
        ("07464675p133-235-0401", "half-drop"),
        ("07464675p133-435-0401", "runner"),
        ("07464675p133-635-0401", "runner"),
    ],
    "a crowded solo": [
        ("112731111067-825-2401", "18x7"),
        ("101775222502-415-1301", "square small"),
        ("600346463026-015-2101", "7x18"),
        ("675651503050-115-0002", "round"),
        ("242602227300-815-0200", "round small"),
        ("161545774412-815-0400", "3x4"),
        ("502153777473-615-2301", "round"),
        ("643017675532-815-3301", "half-drop"),
    ],
    "too little white": [
        ("075714166150-825-3402", "4x1"),
        ("703455363645-020-3411", "19x21 small"),
        ("662253464360-520-1211", "square small"),
        ("124262036607-525-4401", "half-drop"),
        ("666326562545-625-0301", "half-drop"),
        ("766546372607-025-3101", "round"),
        ("537657723776-825-4101", "19x21 small"),
        ("222100004122-825-4201", "4x3"),
    ],
    "too much wash": [
        ("160776111357-421-1111", "half-drop"),
        ("674742070732-133-4411", "4x3"),
        ("157605764776-132-4411", "round"),
        ("543442751700-132-0001", "round"),
        ("606252641311-130-0101", "square"),
    ],
    "too much white": [
        ("423575011245-525-4402", "round"),
        ("773426457330-625-4202", "round small"),
        ("133757705676-824-4302", "half-drop"),
    ],
}


@pytest.mark.parametrize(
    ("code", "shape"),
    [pytest.param(*each, id=kind) for kind, cloths in HARD_CLOTHS.items() for each in cloths],
)
def test_a_hard_cloth_keeps_every_limit(code, shape):
    cloth = Cloth(Design.from_code(code), layout_named(shape))
    assert [each for each in findings(cloth) if not each.passes] == []


@pytest.mark.parametrize("width", [0.5, 2, 7])
def test_the_gauge_reads_a_line_whichever_way_its_rings_run(width):
    ring = Shape.annulus(60, 60 + width)
    assert [gauged_line(each) for each in (ring, ring.hole)] == pytest.approx([width] * 2, abs=0.1)


@pytest.mark.parametrize("scale", [0.3, 0.45, 0.6, 1.1])
@pytest.mark.parametrize("key", ["fish-2", "flower-2", "butterfly-7"])
def test_a_figure_of_any_size_has_lines_that_wax_can_make(key, scale):
    plan = plan_for(Design.from_code("021723234242-003"), layout_named("round small"))
    bold = waxable(variant_of(built_in_motif(key), REDRAWN).shape, scale, plan, 0)
    assert gauged_line(bold) * scale >= plan.least_line > 0


def test_no_built_in_form_needs_gauging_once_it_is_spaced_for_a_square():
    plan, scale = plan_for(Design.from_code("021723234242-003"), layout_named("square")), 0.52
    motifs = (decode_motif(file.read_bytes()) for file in ARTWORK.rglob(f"*{SUFFIX}"))
    for motif in (each for each in motifs if each.role in (Role.FIGURE, Role.ROUNDEL)):
        for name, form in {"whole": motif.whole, **motif.forms}.items():
            if not name.startswith("great"):
                bold = waxable(form.shape, scale, plan, 0)
                assert gauged_line(bold) * scale > 1.2 * plan.least_line, (motif.key, name)


@pytest.mark.parametrize(("style", "is_washed"), [("130", False), ("100", True), ("333", True)])
def test_a_border_loses_its_wash_only_where_a_white_cloth_would_turn_blue(style, is_washed):
    cloth = worked(Design.from_code(f"606252641311-{style}-0101"), layout_named("square"))
    inks = {each.ink for each in cloth.parts[MODULE_NAMED["border"]].banded}
    assert (Ink.WASH in inks) == is_washed


def room_beside_a_stem(x):
    origins, reach = np.zeros(1, complex), np.full((1, BEARINGS), 100.0)
    room = FitArea(ALONE, origins, reach, 0, False, 0, np.inf, 0, Prominence.LEAD)
    stem = Shape.box(x, -200, x + 10, 200)
    slots = {"bird": (room,), "flower": (Lines(ALONE, stem, stem),)}
    plan = Plan(500, 500, slots, Shape.box(-250, -250, 250, 250))
    return kept_clear(plan).slots["bird"][0]


def test_a_room_ends_at_a_stem_and_is_given_up_if_one_runs_through_it():
    beside = room_beside_a_stem(70)
    assert beside.reach[0, [0, BEARINGS // 2]] == pytest.approx([70, 100], abs=3)
    assert beside.places and not room_beside_a_stem(5).places


@pytest.mark.parametrize("key", ["flower-4", "flower-7"])
def test_a_great_posy_keeps_to_a_room_that_its_usual_form_just_fills(key):
    motif, module = variant_of(built_in_motif(key), REDRAWN), MODULE_NAMED["fish"]

    def extents(area):
        figure, place = fitted(motif, module, area, False)
        points = place.apply(Shape.joined([each.shape for each in figure]).subdivided(1).vertices)
        found = np.zeros(BEARINGS)
        np.maximum.at(found, bearings(points), np.abs(points))
        return found, place.scale

    turns = np.exp(2j * np.pi * (np.arange(BEARINGS) + 0.5) / BEARINGS)
    strip = 1 / np.maximum(np.abs(turns.real) / 200, np.abs(turns.imag) / 80)
    loose = FitArea(ALONE, np.zeros(1, complex), strip[None], 0, False, 0, 9, 0, Prominence.LEAD)
    usual, usual_scale = extents(loose)
    tight = replace(loose, reach=(usual[None] / usual_scale + 5) * 2.5)
    plan = Plan(900, 900, {"fish": (tight,)}, Shape.box(-900, -900, 900, 900))
    assert (extents(tight)[0] > tight.reach[0] + 2).any()
    assert (extents(kept_clear(plan).slots["fish"][0])[0] < tight.reach[0] + 2).all()


def test_only_a_cloth_with_a_hole_gains_flowers():
    design = Design.from_code("561000612474-733-4001")
    square, runner = map(layout_named, ("square", "runner"))
    assert worked(design, square).plan is plan_for(design, square)
    assert (
        worked(design, runner).plan.slots["flower"][:-1] == plan_for(design, runner).slots["flower"]
    )
