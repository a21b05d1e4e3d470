"""A design's coordinates, as layouts, as drawings and as files."""

from dataclasses import replace
from itertools import combinations, product

import numpy as np
import pytest
from PIL import Image

from app.cli import main
from app.gui.dialogs.export.form import OrderForm
from app.session import Session
from benchmarks import art_measures as measures
from patterns.compose.cloth import compose
from patterns.coordinates import TAKES, Coordinate, Kind
from patterns.errors import InputError
from patterns.export.order import Format, Order
from patterns.export.presets import PRESETS
from patterns.layouts import coordinate_layout, layout_named
from patterns.library import PLAIN, built_in_motif
from patterns.modules import MODULES
from patterns.piece import Piece
from patterns.products import PRODUCTS
from tests.patterns.cloths import layer_of, random_design, sampled

pytestmark = pytest.mark.usefixtures("qapp")

ALL = [Coordinate.usual(kind, take) for kind, take in product(Kind, range(1, TAKES + 1))]
CASTS = "all", "birds", "water", "flowers", "geometry"
XS = np.linspace(-355, 355, 90)


def test_a_coordinate_and_a_product_cut_from_it_read_back():
    for usual, opposite in product(ALL, (False, True)):
        tile = coordinate_layout(replace(usual, opposite=opposite))
        for layout in (tile, *(each.layout_for(tile) for each in PRODUCTS.values())):
            assert layout_named(layout.text) == layout and layout.is_coordinate


@pytest.mark.parametrize("text", ["ditsy-0", "ditsy-6", "stripe-pale", "lattice-"])
def test_an_unknown_take_or_ground_is_refused(text):
    with pytest.raises(InputError, match="coordinate"):
        layout_named(text)


@pytest.mark.parametrize("tone", ["dark", "two-dip", "counterchange", "white"])
def test_two_have_the_designs_ground_and_two_the_other(tone):
    design = random_design(1).styled(tone=tone)
    same = {kind for kind in Kind if compose(design, kind).white == (tone == "white")}
    assert same == {"stripe", "texture"}
    assert compose(design, "ditsy-same").white == (tone == "white")


@pytest.mark.parametrize("coordinate", ALL, ids=lambda each: each.text)
def test_each_meets_itself_and_is_mostly_bare(coordinate):
    number = ALL.index(coordinate)
    design = random_design(number).styled(cast=CASTS[(number + number // TAKES) % len(CASTS)])
    tile = compose(design, coordinate_layout(replace(coordinate, opposite=False)))
    assert tile.wraps_x and tile.wraps_y and measures.seam(tile) <= 0.25
    assert 0.03 < (sampled(tile, XS, XS) != 1).mean() < 0.4


@pytest.mark.parametrize("kind", Kind)
def test_the_takes_differ(kind):
    design = random_design(2)
    takes = [compose(design, f"{kind}-{take}-same") for take in range(1, TAKES + 1)]
    inks = [sampled(each, XS, XS) for each in takes]
    assert all((a != b).mean() > 0.08 for a, b in combinations(inks, 2))


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        *(("bird", "ditsy"), ("flower", "ditsy"), ("centre", "ditsy"), ("fish", "lattice")),
        *(("border", "stripe"), ("ground", "texture")),
    ],
)
def test_an_own_drawing_is_shown_and_never_mirrored(name, kind):
    own = replace(built_in_motif("butterfly-2"), key="own-1")
    tile = compose(random_design(3, **{name: own}), kind)
    shown = [each for each in layer_of(tile, name).placements if len(each.shape.lengths) > 20]
    assert name in tile.own and shown
    assert not any(each.transform.flips for each in shown)


def test_a_design_with_every_module_plain_still_has_its_coordinates():
    design = random_design(4, **{each.name: PLAIN for each in MODULES})
    for coordinate in ALL:
        tile = compose(design, coordinate_layout(coordinate))
        assert any(layer.placements for layer in tile.layers), coordinate


def test_the_command_writes_a_tile_of_a_code_or_a_session(tmp_path):
    with Session.create(tmp_path / "a.laran", seed=3) as session:
        session.tell({0: 80})
        code = session.piece.design.code
    for source, name in ((code, "code.png"), (str(session.path), "session.png")):
        words = ["--coordinate", "Ditsy", "--px", "90", "--flat", "-o", str(tmp_path / name)]
        assert main(["export", source, *words]) == 0
    first, second = (
        np.asarray(Image.open(tmp_path / each)) for each in ("code.png", "session.png")
    )
    assert first.shape[:2] == (90, 90) and first.std() > 10 and (first == second).all()


def test_the_command_cuts_a_product_from_a_coordinate(tmp_path, capsys):
    words = ["export", "021000012010", "--coordinate", "stripe-2", "-o", str(tmp_path)]
    assert main([*words, "--preset", "cushion", "--dpi", "10", "--flat"]) == 0
    [file] = tmp_path.iterdir()
    greys = np.asarray(Image.open(file).convert("L"), float)
    assert greys.mean(axis=0).std() > 2 * greys.mean(axis=1).std(), "The stripes are upright."
    assert main([*words, "--layout", "round", "--force"]) != 0
    assert "Leave out --layout" in capsys.readouterr().err


def test_a_session_keeps_a_coordinate_as_a_piece(tmp_path):
    with Session.create(tmp_path / "a.laran", seed=3) as session:
        piece = Piece(session.design(session.current.genomes[0]), layout_named("lattice-3-same"))
        session.take_in_hand(piece)
    with Session.open(tmp_path / "a.laran") as session:
        assert session.piece.layout == piece.layout


def test_the_export_dialog_keeps_a_coordinate_on_any_product(qtbot):
    tile = layout_named("stripe-2")
    form = OrderForm(Order(PRESETS["screen"].size, Format.PNG, tile), [tile])
    qtbot.addWidget(form)
    for name in PRESETS:
        form.preset.setCurrentIndex(form.preset.findData(name))
        form.preset.activated.emit(form.preset.currentIndex())
        layout = form.order().layout
        assert (layout.cut.tile if layout.cut else layout) == tile, name


@pytest.mark.parametrize("composition", ["medallion", "drum", "patchwork", "tree"])
def test_a_small_prints_ditsy_has_birds_only_if_the_print_has(composition):
    design = random_design(1).styled(composition=composition, cast="birds", scale="small")
    hero, ditsy = (layer_of(compose(design, each), "bird") for each in ("square", "ditsy"))
    assert bool(ditsy.placements) == bool(hero.placements) == (composition == "tree")
