from PyQt5.QtCore import Qt
from PyQt5.QtTest import QTest

from app.own_motifs import own_motifs
from patterns.creatures import shows_creature
from tests.app.gui.test_own_drawings import importing, kept_pieces, swap_in
from tests.app.gui.test_polish import question, swatches
from tests.patterns.importing.samples import svg

BIRD, COMPOSITION = 4, 12


def recompose(person, key):
    person.edit(COMPOSITION)
    person.click(person.swatch(key))
    person.wait_until(lambda: key in person.design.keys)


def in_panel(person):
    return person.panel.hand.thumbnail.cloth.look.design


def test_the_panel_exports_and_collects_the_chosen_cloth_as_it_now_is(designer):
    designer.press("F", "7", "Left")
    before = designer.design
    designer.press("R")
    recompose(designer, "tree" if "tree" not in before.keys else "drum")
    after = designer.design
    designer.click_button("Back")
    assert in_panel(designer) == after != before
    designer.click(designer.panel.hand.export)
    assert after.code in designer.dialog.destination.text()
    designer.press("Esc")
    designer.click(designer.panel.hand.collection)
    page = designer.window.stage.collection
    assert {each.design for each in page._lineup().articles} == {after}


def test_polish_carries_on_from_its_last_pick_and_keeps_every_version(reviewer):
    designs = []
    for _ in range(2):
        reviewer.press("P")
        asked, present = question(reviewer), reviewer.desk.subject.genome
        assert not designs or reviewer.design == designs[-1]
        other = next(at for at, each in enumerate(asked.options) if each != present)
        reviewer.click(swatches(reviewer)[other])
        designs.append(reviewer.design)
        reviewer.click_button("Back")
    assert in_panel(reviewer) == designs[1]
    earlier = reviewer.panel.versions.tray.thumbnails
    assert len(earlier) == 2 and earlier[0].cloth.look.design == designs[0]
    reviewer.click(earlier[0])
    assert in_panel(reviewer) == reviewer.design == designs[0]
    assert earlier[0].cloth.look.design == designs[1]


def test_an_equal_score_does_not_take_over_a_collection(designer):
    designer.press("8")
    top = designer.session.piece
    designer.pick("File", "Make a Collection…")
    designer.press("Esc", "8", "9")
    assert designer.session.piece == top and in_panel(designer) == top.design


def test_an_adjusted_drawing_reaches_the_collection_and_has_one_tile(designer, tmp_path):
    discs = "".join(f'<circle cx="{x}" cy="50" r="18"/>' for x in (25, 70, 115, 160))
    (path := tmp_path / "discs.svg").write_text(svg(discs))
    designer.click(importing(designer, path).add_button)
    keys = [own_motifs()[0].motif.key]
    designer.press("F")
    swap_in(designer, keys[0], BIRD)
    designer.click_button("Make a Collection…")
    for piece in range(3):
        designer.click_button("Back")
        designer.click(designer.panel.hand.thumbnail)
        swap_in(designer, keys[-1], BIRD)
        part = designer.window.stage.edit.inspector.part
        designer.click(part.adjust_button)
        kept_pieces(designer, dialog := designer.dialog)
        pieces = dialog.easel.pieces
        QTest.mouseClick(pieces, Qt.LeftButton, pos=pieces.place_of(piece).toPoint())
        assert sum(kept_pieces(designer, dialog)) == 3 - piece
        designer.click(dialog.add_button)
        keys.append(designer.design.keys[BIRD])
        designer.swatch(keys[-1])
        tiles = [each.key for each in part.swatches.options.values() if each.key in keys]
        assert tiles == keys[-1:]
        designer.click_button("Make a Collection…")
        articles = designer.window.stage.collection._lineup().articles
        assert {each.design.keys[BIRD] for each in articles} == {keys[-1]}
    assert len(set(keys)) == 4
    designer.restart()
    assert in_panel(designer).keys[BIRD] == keys[-1]


def test_never_goes_along_with_my_taste_before_any_score(designer):
    designer.desk.change(lambda session: session.never_animals())
    before = designer.session
    designer.press("Ctrl+Shift+N", "Return")
    designer.wait_until(lambda: designer.session is not before)
    assert designer.session.exclusions == before.exclusions


def test_the_first_hint_does_not_push_the_earlier_version_out_of_sight(designer):
    designer.press("F", "7", "Left", "R")
    recompose(designer, "tree" if "tree" not in designer.design.keys else "drum")
    designer.click_button("Back")
    for gene in range(2):
        designer.desk.change(lambda session, gene=gene: session.mark(gene, 0))
    designer.wait_for_work()
    earlier = designer.panel.versions.tray.thumbnails[0]
    assert designer.panel.hint.isVisible()
    designer.wait_until(lambda: earlier.visibleRegion().boundingRect() == earlier.rect())


def test_the_gallery_pictures_a_hand_made_session_by_its_design(designer):
    designer.press("Right", "R")
    recompose(designer, "tree" if "tree" not in designer.design.keys else "drum")
    made = designer.design
    designer.press("Ctrl+Shift+O")
    assert designer.dialog.tiles[0].picture.cloth.look.design == made


def test_a_favourite_is_shown_in_the_layout_in_which_it_was_starred(designer):
    designer.desk.change(lambda session: session.set_layout("repeat"))
    designer.press("S")
    designer.desk.change(lambda session: session.set_layout("square"))
    designer.click(designer.panel.favourites.tray.thumbnails[0])
    assert designer.window.stage.close_up.cloth.look.layout == "repeat"
    designer.press("Ctrl+E")
    assert designer.dialog.form.order().layout.name == "repeat"


def test_never_is_a_chip_that_names_a_lock_against_it_and_can_be_undone(designer):
    looks = ((card, card.cloth.look.design.style) for card in designer.cards)
    card = next(card for card, style in looks if not style.dialled)
    designer.click(card.cloth, designer.point_on(card, BIRD))
    bird, marks = designer.design.motifs[BIRD], designer.panel.marks
    designer.click_button("Never")
    assert [chip.accessibleName() for chip in marks.chips] == [f"Never: Bird · {bird.name.en}"]
    designer.press("Ctrl+Z", "K")
    designer.click_button("Never animals")
    assert bird.name.en in marks.contradiction.text()
    designer.click(marks.chips[1])
    assert not marks.contradiction.isVisible()
    designer.press("Esc", "S")
    designer.next_round()
    keys = (
        key for each in designer.session.current.genomes for key in designer.session.kit.keys(each)
    )
    assert not any(map(shows_creature, keys))
