from dataclasses import replace
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image
from PyQt5.QtCore import QRectF
from PyQt5.QtGui import qAlpha

from app.locale import COMPILED
from patterns import editing
from patterns.collection import BoardLanguage, Collection, Colourway, Item, opening_range
from patterns.compose.cloth import compose
from patterns.coordinates import Coordinate
from patterns.design import Design
from patterns.edits import Kind
from patterns.errors import InputError
from patterns.export.delivery import Delivery
from patterns.export.documents.blocks import Block, paged
from patterns.export.documents.board import Board
from patterns.export.documents.motif_list import motifs_of
from patterns.export.documents.shelves import fitted_alike, shelved
from patterns.export.lines import fine_line
from patterns.export.lineup import Lineup
from patterns.export.order import Format, Order
from patterns.export.order import Kind as FileKind
from patterns.export.presets import stem_with_look
from patterns.export.size import Size
from patterns.finish import DYES, INDIGO, Finish
from patterns.genes import Composition, Tone
from patterns.layouts import WAXED_LINE_MM, Layout, layout_named
from patterns.piece import Piece
from patterns.products import OWN, PRODUCTS
from patterns.render.mockups import extent_mm, mock_up
from patterns.system.language import speak
from patterns.system.progress import unwatched
from tests.patterns.export.ordering import PALE_FIELD, WHITE_ONLY, text_of
from tests.patterns.test_editing import SQUARE_O

DESIGN, OTHER = Design.from_code(PALE_FIELD), Design.from_code(WHITE_ONLY)
MADDER = DYES["madder"].palette
NAMES = st.text(max_size=80) | st.text("aA/.\\ \"'<>:*?贵\0", max_size=80)


class CancelledError(Exception):
    pass


def lineup(**fields):
    usual = Collection(items=(Item("coaster"),), colourways=(Colourway(INDIGO),))
    return Lineup.of(
        replace(usual, **fields), Piece(DESIGN, Layout("half-drop")), Finish(flat=True)
    )


def test_a_product_may_have_another_design_composition_or_size():
    items = (
        Item("scarf", piece=Piece(OTHER)),
        Item("stole", size_mm=(2000, 500), composition=Composition.VINE),
        Item("yardage"),
        Item("quilt", ticked=False),
    )
    scarf, stole, yardage = lineup(items=items).print_files(Path(), Format.PNG, 300)
    assert (scarf.design, stole.design.code) == (OTHER, f"{PALE_FIELD}-400")
    assert stole.path.name == f"{PALE_FIELD}-stole-indigo-200x50cm.png"
    assert yardage.order.layout.name == "half-drop" and not yardage.order.bleeds


@settings(max_examples=40)
@given(NAMES, st.lists(NAMES, min_size=1, max_size=3))
def test_any_names_give_distinct_safe_files_in_the_folder(title, names):
    colourways = tuple(Colourway(INDIGO, name) for name in [*names, names[0].upper()[:80]])
    files = lineup(title=title, colourways=colourways).print_files(Path("out"), Format.TIFF, 300)
    assert len({file.path.name.casefold() for file in files}) == len(colourways)
    for path in (file.path for file in files):
        assert path.parent == Path("out") and len(path.name.encode()) < 200
        assert not set(path.name) & set('/\\:*?"<>|\0 ') and path.name[0] not in ".-"


@pytest.mark.parametrize(
    ("name", "size"), [("scarf", (900, 200)), ("fan", (240, 300)), ("own", (5, 5)), ("hat", None)]
)
def test_a_product_that_cannot_be_made_is_refused(name, size):
    with pytest.raises(InputError):
        Item(name, size_mm=size)


@pytest.mark.parametrize(
    ("name", "composition"),
    [
        ("tote", Composition.MEDALLION),
        ("coaster", Composition.MEDALLION),
        *(("fan", each) for each in Composition),
    ],
)
def test_a_small_product_has_lines_wide_enough_to_wax(name, composition):
    product = PRODUCTS[name]
    drawing = compose(DESIGN.styled(composition=composition), product.layout)
    assert fine_line(drawing) * product.width_mm / drawing.width >= WAXED_LINE_MM


@pytest.mark.parametrize("product", [*PRODUCTS.values(), OWN], ids=lambda product: product.name)
def test_a_mock_up_shows_the_dye_and_stays_inside_its_picture(product):
    px_per_mm = 120 / max(extent_mm(product))
    image = mock_up(product, compose(DESIGN, product.layout), Finish(MADDER, flat=True), px_per_mm)
    assert max(image.width(), image.height()) == pytest.approx(120, abs=1)
    right, bottom = image.width() - 1, image.height() - 1
    assert max(qAlpha(image.pixel(x, y)) for x in (0, right) for y in (0, bottom)) < 128
    middle = image.scaled(3, 3, transformMode=1).pixelColor(1, 1)
    assert middle.alpha() > 128 and middle.red() > middle.blue() + 20


@settings(max_examples=30)
@given(st.lists(st.tuples(st.integers(30, 4900), st.integers(30, 4900)), min_size=1, max_size=24))
def test_things_stand_apart_and_to_one_scale(sizes):
    scale, boxes, height = shelved(sizes, 172, 150, (25, 8))
    assert np.allclose([box.getRect()[2:] for box in boxes], np.multiply(sizes, scale))
    assert height <= 150 and all(-1e-6 <= box.left() < box.right() <= 172.001 for box in boxes)
    assert not any(first.intersects(second) for first, second in combinations(boxes, 2))


@pytest.mark.parametrize("language", [BoardLanguage.ENGLISH, BoardLanguage.CHINESE])
def test_the_board_says_it_all_in_its_language_and_names_stay_text(qapp, tmp_path, language):
    title, client, night = '<b>春/夏</b> "2027"', "O'Neill & (Co)\\", "夜 %s {0}"
    colourways = (Colourway(MADDER, night),)
    collection = lineup(title=title, client=client, colourways=colourways, language=language)
    board, picture, _coaster = Delivery(collection, tmp_path / "new", Format.SVG, 300).write()
    text, centre = "".join(text_of(board).split()), DESIGN.motifs[0]
    for words in (title, client, night, "#76201f", "Ø 10 cm", PALE_FIELD):
        assert "".join(words.split()) in text
    for words in (centre.name, centre.note, PRODUCTS["coaster"].title):
        assert ("".join(words.en.split()) in text) == (language is not BoardLanguage.CHINESE)
        assert (words.zh in text) == (language is not BoardLanguage.ENGLISH)
    assert Image.open(picture).width == 1440 and picture.stat().st_size < 5e6


def test_the_board_names_each_motif_once_as_what_it_is_and_only_if_it_is_drawn(qapp, tmp_path):
    def said(product, design):
        collection = Collection(items=(Item(product),), colourways=(Colourway(INDIGO),))
        shown = Lineup.of(collection, Piece(design), Finish(flat=True))
        return text_of(Delivery(shown, tmp_path / product, Format.SVG, 300).write()[0])

    flower, bird, fish = DESIGN.motifs[3:6]
    flowery = replace(DESIGN, motifs=(*DESIGN.motifs[:4], flower, *DESIGN.motifs[5:]))
    text = said("cushion", flowery)
    assert text.count(flower.name.en) == 1 and "Bird ·" not in text and fish.name.en in text
    text = said("coaster", DESIGN.styled(composition=Composition.PAIR))
    assert "Bird and fish" not in text and text.count(DESIGN.motifs[0].name.en) == 2
    assert bird.name.en not in text and fish.name.en not in text
    text = said("cushion", Design.from_code("100020000500-000-0400"))
    assert "Eight-pointed star" in text and "Chevrons" in text and "Chevron star" in text
    assert not any(word in text for word in ("Swallow", "Coiled dragon", "Carp", "Birds and"))
    svg = next((tmp_path / "cushion").rglob("*.svg")).read_text(encoding="utf-8")
    assert "<title>Eight-pointed star</title>" in svg and "Swallow" not in svg


@pytest.mark.parametrize("tone", [Tone.DARK, Tone.WHITE])
def test_the_board_names_the_reversed_dye_truly_in_any_tone(qapp, tmp_path, tone):
    colourways = (Colourway(DYES["white-ground"].palette),)
    collection = Collection(items=(Item("coaster"),), colourways=colourways)
    shown = Lineup.of(collection, Piece(DESIGN.styled(tone=tone)), Finish(flat=True))
    text = text_of(Delivery(shown, tmp_path, Format.SVG, 300).write()[0])
    assert "Indigo, reversed" in text and "on white" not in text


def test_a_cancelled_delivery_says_what_is_complete_and_leaves_nothing_else(qapp, tmp_path):
    def cancel_in_the_second_print_file(share):
        shares.append(share)
        if len(delivery.complete) == 3 and share > 0.7:
            raise CancelledError

    shares, colourways = [], (Colourway(INDIGO), Colourway(MADDER))
    delivery = Delivery(lineup(colourways=colourways), tmp_path, Format.PNG, 100)
    with pytest.raises(CancelledError):
        delivery.write(cancel_in_the_second_print_file)
    assert set(tmp_path.glob("*.*")) == set(delivery.complete) == set(delivery.paths[:3])
    assert "3 of 4" in delivery.account() and "indigo-10x10cm.png" in delivery.account()
    assert np.diff(shares).min() > -1e-9


def test_a_print_file_is_named_as_its_title_and_colourway_are_spelled():
    named = lineup(title="ผ้าไทย", colourways=(Colourway(INDIGO, "สีน้ำเงิน"),))
    [file] = named.print_files(Path(), Format.PNG, 300)
    assert file.path.name == "ผ้าไทย-coaster-สีน้ำเงิน-10x10cm.png"


def test_a_cancelled_delivery_names_the_earlier_files_that_it_did_not_replace(qapp, tmp_path):
    def cancel_after_the_board(_share):
        if len(delivery.complete) == 2:
            raise CancelledError

    old = Delivery(lineup(), tmp_path, Format.SVG, 300).write()[-1]
    delivery = Delivery(lineup(), tmp_path, Format.SVG, 300)
    with pytest.raises(CancelledError):
        delivery.write(cancel_after_the_board)
    assert f"earlier export: {old.name}" in delivery.account()


def test_in_chinese_the_files_have_chinese_names_and_the_board_is_chinese_first(qapp, tmp_path):
    ditsy = Item("cushion", coordinate=Coordinate.named("ditsy-2-same"))
    items = Item("cushion", back=ditsy), Item("spoonflower")
    spring = lineup(title="春", items=items, colourways=(Colourway(MADDER),))
    speak(COMPILED)
    assert [path.name for path in Delivery(spring, tmp_path, Format.SVG, 300).paths] == [
        "提案板.pdf",
        "提案板.jpg",
        "春-靠垫-茜草红-45x45cm.svg",
        "春-靠垫-背面-碎花-2-同底-茜草红-45x45cm.svg",
        "春-spoonflower-茜草红-45.7x45.7cm.svg",
    ]
    text = text_of(Delivery(lineup(), tmp_path, None, 300).write()[0])
    assert text.index("蜡染风格系列") < text.index("Batik-style collection")


@pytest.mark.parametrize(
    ("first", "second", "earlier"), [(None, COMPILED, "较早的文件"), (COMPILED, None, "earlier")]
)
def test_an_earlier_export_in_the_other_language_is_known(qapp, tmp_path, first, second, earlier):
    speak(first)
    other = lineup(items=(Item("coaster", piece=Piece(OTHER)),))
    board, _picture, old = Delivery(other, tmp_path, Format.SVG, 300).write()
    speak(second)
    (delivery := Delivery(lineup(), tmp_path, Format.SVG, 300)).write()
    assert [path.name for path in (tmp_path / earlier).iterdir()] == [old.name]
    moved, left = delivery.leftover_notes()
    assert old.name in moved and board.name in left


@pytest.mark.parametrize(
    ("layout", "kind", "english", "chinese"),
    [
        ("square", "cloth", "a-madder.pdf", "a-茜草红.pdf"),
        ("half-drop", "wax", "a-half-drop-madder-wax.pdf", "a-跳接四方连续-茜草红-画蜡稿.pdf"),
        ("stripe-3", "sheet", "a-stripe-3-madder-sheet.pdf", "a-条纹-3-茜草红-设计说明单.pdf"),
    ],
)
def test_a_single_file_is_named_in_the_spoken_language(layout, kind, english, chinese):
    order = Order(Size(333), Format.PDF, layout_named(layout), Finish(MADDER), FileKind(kind))
    for catalogue, name in (None, english), (COMPILED, chinese):
        speak(catalogue)
        assert order.file_name(stem_with_look("a", order)) == name


@pytest.mark.parametrize("kind", [Kind.LETTERING, Kind.LOGO, Kind.FIGURE])
def test_a_hero_with_words_or_a_logo_goes_on_the_tote(kind):
    hero = editing.add(Piece(DESIGN), SQUARE_O, kind, centre=(0.5, 0.5), size=0.1)
    articles = Lineup.of(opening_range(hero), hero, Finish()).ticked
    [tote] = (each for each in articles if each.product.name == "tote")
    assert bool(tote.design.edits) == (kind is not Kind.FIGURE)


def test_a_built_in_dye_keeps_its_name_on_a_waxed_ground():
    assert Colourway(replace(MADDER, white_ground=True)).title.en == "Madder red, waxed ground"


def test_a_sparse_ranges_board_has_two_pages_and_names_no_ground_or_sun(qapp, tmp_path):
    hero = Piece(Design.from_code("473701666447-425-4302"))
    collection = Collection(items=opening_range(hero).items[1:4], colourways=(Colourway(INDIGO),))
    shown = Lineup.of(collection, hero, Finish(flat=True))
    text = text_of(Delivery(shown, tmp_path, None, 300).write()[0])
    assert len(list((tmp_path / "board-pages").iterdir())) == 2
    assert "Pear bough" in text and "shown larger" in text
    assert "Background" not in text and "the sun" not in text


def test_a_ground_is_said_to_be_on_a_pale_field_only_where_it_is():
    def names(design):
        return [motif.name.en for _module, motif in motifs_of([(design, Layout())])]

    leafy = Design.from_code("021000022010")
    assert "Leaves on a pale field" in names(leafy)
    assert "Leaves" in names(leafy.styled(tone=Tone.WHITE))


def test_things_of_one_size_are_shown_at_one_size():
    cells = [QRectF(0, 0, side, side) for side in (60, 40, 60)]
    boxes = fitted_alike([(450, 450), (450, 450), (900, 900)], cells)
    assert [box.width() for box in boxes] == pytest.approx([40, 40, 60])


def test_the_last_page_is_not_left_nearly_empty():
    assert list(map(len, paged([Block(20, print)] * 11, 250))) == [6, 5]


def test_many_faces_are_shown_to_scale_on_several_pages(qapp):
    items = (Item("cushion", back=Item("cushion")),) * 9
    assert len(Board(lineup(items=items), unwatched).pages()) >= 4
