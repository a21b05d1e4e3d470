"""What every step of every dial promises, on every composition and kind of shape."""

from itertools import product

import numpy as np
import pytest
from PIL import Image
from pypdf import PdfReader

from benchmarks import art_measures as measures
from patterns.compose.cloth import compose
from patterns.compose.lawful import nearest_good
from patterns.design import Design
from patterns.export.size import Size
from patterns.finish import Finish
from patterns.genes import GENE_NAMED, Composition, Style, Tone
from patterns.geometry.placed import Ink
from patterns.layouts import layout_named
from patterns.render import cloth_picture
from tests.patterns.cloths import layer_of, mask_of, random_design
from tests.patterns.export.ordering import drawn_pages, made
from tests.platforms import run_program

pytestmark = pytest.mark.usefixtures("qapp")

STEPS = [
    (dial, str(step))
    for dial in ("density", "frame", "cast", "scale", "wax")
    for step in GENE_NAMED[dial].option_titles
    if Style()._replace(**{dial: step}).dialled
]
SHAPES = (
    *("square", "round", "18x7", "1x3", "19x21 small", "round small"),
    *("repeat", "half-drop", "runner"),
)
COMPOSITIONS = list(Composition)


def case(step, turn):
    """Deals each step every composition and every shape once, paired anew for the next step."""
    number = STEPS.index(step)
    design = random_design([number, turn]).styled(
        composition=COMPOSITIONS[turn], tone=list(Tone)[(number + turn) % len(Tone)]
    )
    return design, layout_named(SHAPES[(number + turn) % len(SHAPES)])


def greys(drawing):
    return np.asarray(cloth_picture(drawing, Finish(flat=True), 160).convert("L"), int)


@pytest.mark.parametrize(("step", "turn"), [*product(STEPS, range(len(COMPOSITIONS)))], ids=str)
def test_a_step_differs_from_the_last_and_a_repeat_still_meets_itself(step, turn):
    design, layout = case(step, turn)
    dial, key = step
    steps = list(GENE_NAMED[dial].option_titles)
    # Any dial mends the composition and its motifs, so another is turned on both sides.
    other = {"density": "clear"} if dial == "frame" else {"frame": "none"}
    design = design.styled(**other, **{dial: steps[steps.index(key) - 1]})
    turned = design.styled(**{dial: key})
    before, after = compose(design, layout), compose(turned, layout)
    assert (after.width, after.height) == layout.size
    if nearest_good(turned, layout) != nearest_good(design, layout):
        changed = (np.abs(greys(after) - greys(before)) > 24).mean()
        assert changed > 0.005, f"{turned.code} on {layout.text}"
    if layout.wraps_x:
        assert measures.seam(after) <= 0.25, f"{turned.code} on {layout.text}"


@pytest.mark.parametrize("step", STEPS, ids=str)
def test_svg_and_pdf_are_vectors_that_match_the_picture(tmp_path, step):
    design, layout = case(step, 2 * STEPS.index(step) % len(COMPOSITIONS))
    design = design.styled(**dict([step]))
    size = Size(round(100 * min(1, layout.aspect) ** 0.5), dpi=254, bleed_mm=3)
    choices = {"layout": layout, "finish": Finish(flat=True)}
    png, svg, pdf = (
        made(tmp_path / f"a.{end}", size, design, **choices) for end in ("png", "svg", "pdf")
    )
    assert "<image" not in svg.read_text("utf-8") and not PdfReader(pdf).pages[0].images
    picture = on_white(png)
    run_program("rsvg-convert", "-d254", "-p254", "-o", png, svg)
    for drawn in (on_white(png), *drawn_pages(pdf, 254)):
        assert drawn.shape == pytest.approx(picture.shape, abs=1)
        rows, columns = np.minimum(drawn.shape, picture.shape)
        difference = np.abs(drawn[:rows, :columns] - picture[:rows, :columns])
        assert (difference <= 96).mean() > 0.98 and np.median(difference) <= 2, design.code


def on_white(path):
    picture = Image.open(path).convert("RGBA")
    paper = Image.new("RGBA", picture.size, "white")
    return np.asarray(Image.alpha_composite(paper, picture).convert("L"), int)


@pytest.mark.parametrize(
    ("code", "shape", "module"),
    [
        ("374454031436-200-3401", "square", "guard"),
        ("374454031436-200-3401", "runner", "guard"),
        ("674501356006-600-2120", "square", "flower"),
    ],
)
def test_filler_keeps_off_ruled_lines_and_does_not_come_in_at_a_far_edge(code, shape, module):
    drawing = compose(Design.from_code(code), layout_named(shape))
    xs, ys = (np.arange(-side / 2, side / 2, 2) for side in (drawing.width, drawing.height))
    ground = layer_of(drawing, "ground").placements
    filler = [each for each in ground if each.ink is not Ink.DARK and each.shape.size < 200]
    wax = mask_of(layer_of(drawing, module).placements, xs, ys)
    assert wax[mask_of(filler, xs, ys)].mean() < 0.01  # A stem may start on a figure.
