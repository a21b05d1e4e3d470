import numpy as np
import pytest
from PyQt5.QtCore import QSize, Qt
from PyQt5.QtTest import QTest

from app.gui.state.drawn import distinct_options
from app.gui.state.look import Place, paint_afresh
from app.gui.state.options import STYLE, options_on_offer
from app.gui.state.survey import survey
from patterns.compose.cloth import motifs_drawn
from patterns.finish import Finish
from patterns.genes import Composition, Tone
from patterns.kit import Kit
from patterns.layouts import LAYOUTS
from patterns.products import PRODUCTS

RING, FLOWER, BIRD, FISH, EDGING = 1, 3, 4, 5, 11
COMPOSITION, TONE, DENSITY = STYLE[:3]


def designs(person):
    return [card.cloth.look.design for card in person.cards]


def test_the_first_screen_has_nine_compositions_and_one_sentence(newcomer):
    person = newcomer.start()
    assert person.session.kit.choices == Kit.varied(person.session.seed).choices
    assert {design.style.composition for design in designs(person)} == set(Composition)
    panel = person.panel
    assert not any(each.isVisible() for each in (panel.hint, panel.taste))


def test_every_composition_can_be_pointed_at(designer):
    for card in designer.cards:
        piece = designer.desk.piece_of(card.subject)
        gene, part = next(iter(survey(piece).parts.items()))
        designer.move(card.cloth, designer.point_on(card, gene))
        motif = motifs_drawn(piece.design, piece.layout)[gene]
        assert card.pointer.caption == " · ".join(dict.fromkeys([part, motif.name.en]))


def test_the_style_is_liked_and_locked_as_a_motif_is(designer):
    card = designer.cards[0]
    design = card.cloth.look.design
    designer.click(card.cloth, designer.point_on(card, None))
    styles = designer.window.stage.grid.popover.styles
    designer.click(styles.buttons[TONE])
    designer.click_button("Like")
    designer.click(styles.buttons[COMPOSITION])
    designer.click_button("Lock")
    assert designer.session.marks == {(TONE, card.subject.genome[TONE]): True}
    assert designer.panel.marks.chips[0].accessibleName().startswith("Locked: Composition · ")
    designer.press("Esc")
    designer.rate_rounds(1)
    assert {each.style.composition for each in designs(designer)} == {design.style.composition}


def test_the_edit_page_leaves_a_part_plain_and_puts_a_flower_for_a_creature(designer):
    whole = next(card for card in designer.cards if not card.cloth.look.design.style.dialled)
    designer.desk.select(whole.subject)
    style = designer.design.style
    for gene, key in (BIRD, "plain"), (FISH, "flower-2"):
        designer.desk.pin(gene)
        designer.press("R")
        designer.click(designer.swatch(key))
        designer.wait_for_cloths(designer.window.stage.edit.cloth)
    assert (designer.design.code[BIRD : FISH + 1], designer.design.style) == ("ps", style)
    assert designer.session.piece.design == designer.design


def test_the_edit_page_reaches_the_style_from_the_papers_space_too(person):
    person.press("7", "Left", "R")
    person.click(person.window.stage.edit.inspector.overview.tiles[TONE])
    assert not person.window.commands["lock"].isEnabled()
    person.click(person.swatch("white"))
    assert person.design.style.tone is Tone.WHITE
    person.press("Ctrl+Z")
    assert (person.design.style.tone, person.desk.subject.position) == (Tone.DARK, 0)


@pytest.mark.parametrize(("product", "columns"), [("stole", 2), ("hanging", 5)])
def test_long_cloths_are_arranged_to_fill_the_room(designer, product, columns):
    layout = PRODUCTS[product].layout
    designer.press("Ctrl+D")
    designer.choose(designer.panel.dye.shape.shapes, layout.text)
    cloth = designer.cards[0].cloth
    designer.wait_for_cloths(cloth)
    assert designer.window.stage.grid.columns == columns
    size = cloth.painted.image.size()
    assert size.width() / size.height() == pytest.approx(layout.aspect, rel=0.02)
    designer.score(designer.cards[8], 100)
    assert designer.scores == {8: 100}


def test_own_proportions_are_typed_and_refused_past_the_limit(designer):
    designer.press("Ctrl+D")
    shape = designer.panel.dye.shape
    designer.choose(shape.shapes, None)
    before = designer.session.layout
    for typed, layout in ("500x20", before), ("１.２m×４０cm", "3x1"):
        designer.fill(shape.sides, typed)
        QTest.keyClick(shape.sides, Qt.Key_Return)
        assert designer.session.layout == layout
        assert shape.problem.isVisible() == (layout == before)


def test_a_round_cloth_says_which_relative_it_shows(designer):
    designer.press("Ctrl+D")
    designer.choose(designer.panel.dye.shape.shapes, "round")
    for card, design in zip(designer.cards, designs(designer), strict=True):
        stands_in = LAYOUTS["round"].shown(design.style.composition) != design.style.composition
        assert ("shown as" in card.pointer.caption) == stands_in
    designer.wait_for_cloths(designer.cards[0].cloth)
    assert designer.cards[0].cloth.painted.image.pixelColor(2, 2).alpha() == 0


def test_a_swatch_shows_where_the_options_differ_in_every_composition(designer):
    for card in designer.cards:
        look = card.cloth.look._replace(finish=Finish(flat=True))
        piece = designer.desk.piece_of(card.subject)
        for gene in survey(piece).parts.keys() & {RING, FLOWER, EDGING}:
            options = distinct_options(options_on_offer(designer.session, gene), piece)
            pictures = [
                paint_afresh(
                    look._replace(
                        design=option.placed_in(look.design),
                        detail=Place(look.design, gene),
                    ),
                    QSize(60, 60),
                ).image
                for option in options[:2]
            ]
            first, second = (
                np.frombuffer(each.bits().asstring(each.sizeInBytes()), np.uint8)
                for each in pictures
            )
            assert np.mean(abs(first.astype(int) - second) > 30) > 0.02, (look.design.code, gene)
