import pytest
from PyQt5.QtCore import QPoint
from PyQt5.QtGui import QColor, QImage

from app.gui.state.desk import Page
from app.session import Session
from patterns.genes import Composition


@pytest.fixture
def page(person):
    genomes = person.session.current.genomes
    person.desk.change(lambda session: (session.choose(genomes[0]), session.star(genomes[1])))
    person.click(person.panel.hand.collection)
    return person.window.stage.collection


def card_of(page, title):
    return next(card for card in page.wall.cards if card.tick.text() == title)


def keep_only(person, page, title):
    for card in page.wall.cards:
        if card.tick.isChecked() != (card.tick.text() == title):
            person.click(card)


def test_a_collection_is_made_exported_and_still_there_after_a_restart(person, page, tmp_path):
    keep_only(person, page, "Coaster")
    person.click(page.colourways.cards[1].tick)
    person.fill(page.colourways.name, "晚霞")
    person.fill(page.title, "Shop/27")
    person.click(page.export)
    board = person.dialog.board.picture
    person.wait_until(board.pixmap)
    shown = board.pixmap().toImage()
    person.fill(person.dialog.folder, tmp_path / "out")
    person.fill(person.dialog.dpi, 9000)
    assert "Coaster: " in person.dialog.warning.text()
    person.fill(person.dialog.dpi, 30)
    person.click(person.dialog.export_button)
    person.wait_for_work()
    names = {f"Shop-27-coaster-{dye}-10x10cm.png" for dye in ("indigo", "晚霞")}
    assert {path.name for path in (tmp_path / "out").iterdir()} == names | {
        "board.pdf",
        "board.jpg",
    }
    written = QImage(str(tmp_path / "out" / "board.jpg")).scaledToWidth(shown.width())
    assert abs(written.height() - shown.height()) <= 2
    assert "4 files" in page.notice.text.text()
    person.click_button("Show the folder")
    assert person.desktop.opened == [tmp_path / "out"]

    saved = person.session.collection
    person.restart()
    person.click(person.panel.hand.collection)
    assert person.session.collection == saved
    assert person.window.stage.collection.title.text() == "Shop/27"


def test_a_product_takes_another_favourite_composition_and_size(person, page):
    person.click(card_of(page, "Tote").alter)
    dialog = person.dialog
    person.click(dialog.designs.button(1))
    person.click(dialog.compositions.button(3))
    person.fill(dialog.width_cm, "200x40")
    dialog.accept()
    assert dialog.isVisible() and "four times" in dialog.warning.text()
    person.fill(dialog.width_cm, "30")
    dialog.accept()
    session = person.session
    [tote] = [item for item in session.collection.items if item.product_name == "tote"]
    assert (tote.size_mm, tote.composition) == ((300, 400), Composition.DIAMOND)
    assert tote.piece == session.starred[0]


def test_a_dragged_colour_shows_on_the_products_before_it_is_saved(person, page):
    def is_red():
        middle = scarf.image and scarf.image.scaled(3, 3, transformMode=1).pixelColor(1, 1)
        return middle and middle.red() > middle.blue()

    scarf, picker = card_of(page, "Scarf").view, page.colourways.picker
    person.click(picker.colour_buttons["dark"])
    hue = picker.editor.sliders[0]
    hue.setSliderDown(True)
    hue.setValue(0)
    person.wait_until(is_red)
    assert person.session.collection.colourways[0].palette == person.session.finish.palette
    hue.setSliderDown(False)
    assert QColor(person.session.collection.colourways[0].palette.dark).hue() == 0


def test_keys_do_not_change_the_rounds_behind_the_page(person, page):
    person.press("Esc", *"555555555")
    person.click(person.panel.hand.collection)
    person.press("Return", "Ctrl+Z", "9")
    assert person.desk.page is Page.COLLECTION and not person.desk.tasks
    assert len(person.scores) == 9 and len(set(person.scores.values())) == 1


def test_rating_goes_on_during_an_export_and_cancel_says_what_is_complete(person, page, tmp_path):
    keep_only(person, page, "Quilt")
    person.click(page.export)
    person.fill(person.dialog.folder, tmp_path / "out")
    person.click(person.dialog.export_button)
    person.press("Esc", "7")
    assert person.scores
    [job] = person.desk.tasks
    job.cancel()
    person.wait_for_work()
    assert "stopped" in person.desk.notice.text
    assert all(path.name in person.desk.notice.text for path in (tmp_path / "out").glob("*"))


def test_edits_are_undone_and_redone_one_by_one(person, page):
    def shown():
        return len(page.colourways.cards), card_of(page, "Scarf").tick.isChecked()

    assert not page.undo.isEnabled()
    person.click(card_of(page, "Scarf"))
    person.click(page.colourways.remove)
    person.click(page.undo)
    assert shown() == (3, False)
    person.press("Ctrl+Z", "Ctrl+Z")
    assert shown() == (3, True)
    person.press("Ctrl+Y", "Ctrl+Y", "Ctrl+Y")
    assert shown() == (2, False)
    person.press("Ctrl+Z")
    person.click(page.colourways.add)
    person.press("Ctrl+Y")
    assert shown() == (4, False)
    assert len(Session.open(person.session.path).collection.colourways) == 4


def test_names_are_whole_and_nothing_ticked_is_explained(person, page):
    names = [card.name.text() for card in page.colourways.cards]
    assert names == ["Indigo", "Madder red", "Pagoda-bud green"]
    person.click(page.colourways.cards[0].tick)
    assert page.unready.isVisible() and not page.export.isEnabled()


def test_a_name_that_is_typed_just_before_quitting_is_kept(person, page):
    path = person.session.path
    person.fill(page.client, "Mei")
    person.quit()
    assert Session.open(path).collection.client == "Mei"


def test_the_products_are_shown_only_in_a_colourway_that_will_be_made(person, page):
    box = page.colourways
    person.click(box.cards[1].thumbnail)
    assert box.shown.title.en == "Madder red"
    assert box.shown in person.session.collection.ticked_colourways
    person.click(box.cards[1].tick)
    assert box.shown.title.en == "Indigo"


def test_a_coaster_is_offered_no_compositions_since_it_shows_none(person, page):
    person.click(card_of(page, "Coaster").alter)
    assert not any(each.isVisible() for each in person.dialog.compositions.buttons())
    assert person.dialog.designs.button(1).isVisible()


def test_print_files_can_be_flat_or_left_out_and_go_beside_the_last_export(person, page, tmp_path):
    keep_only(person, page, "Coaster")
    person.press("Esc", "Ctrl+E")
    person.export_small(tmp_path / "scarf.png")
    person.click(person.panel.hand.collection)
    person.click(page.export)
    dialog = person.dialog
    person.click(dialog.textured, QPoint(8, 8))
    assert [file.order.finish.flat for file in dialog._planned().files] == [True]
    person.choose(dialog.format, "")
    person.click(dialog.export_button)
    person.wait_for_work()
    assert {path.name for path in tmp_path.glob("*/*")} == {"board.pdf", "board.jpg"}


def test_the_page_says_for_as_long_as_it_is_true_that_nothing_is_being_saved(person, page):
    person.session.path.unlink()
    person.click(card_of(page, "Scarf"))
    person.click_button("Later")
    person.click(card_of(page, "Tote"))
    assert page.unsaved.isVisible() and "save_as" in page.unsaved.buttons
