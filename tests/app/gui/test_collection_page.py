from dataclasses import replace

import pytest
from PIL import Image
from PyQt5.QtCore import QPoint
from PyQt5.QtGui import QColor, QImage

from app.gui.commands.exporting import export_favourites
from app.gui.dialogs.collection.item import Sequel
from app.gui.state.collecting import collection_of
from app.gui.state.desk import Page
from app.session import Session
from patterns import editing
from patterns.compose.cloth import plan_for
from patterns.export import lines
from patterns.figures import figures_of
from patterns.genes import Composition
from patterns.products import PRODUCTS


@pytest.fixture
def page(person):
    genomes = person.session.current.genomes
    person.desk.change(lambda session: (session.choose(genomes[0]), session.star(genomes[1])))
    person.click(person.panel.hand.collection)
    return person.window.stage.collection


def card_of(page, title):
    return next(card for card in page.wall.cards if card.tick.accessibleName() == title)


def keep_only(person, page, title):
    for card in page.wall.cards:
        if card.tick.isChecked() != (card.tick.accessibleName() == title):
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
        "board-pages",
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


def test_thin_lines_are_pointed_out_before_the_export_and_do_not_stop_it(person, page, monkeypatch):
    monkeypatch.setattr(lines, "PRINTED_LINE_MM", 5)
    keep_only(person, page, "Coaster")
    person.click(page.export)
    dialog = person.dialog
    person.wait_until(dialog.thin_lines.isVisible)
    assert dialog.thin_lines.text.text().startswith("Coaster: The ")
    assert dialog.export_button.isEnabled()
    person.choose(dialog.format, "")
    assert not dialog.thin_lines.isVisible()


def test_a_product_takes_another_favourite_composition_and_size(person, page):
    person.click(card_of(page, "Tote").alter)
    dialog = person.dialog
    person.click(dialog.front.prints.button(5))
    person.click(dialog.front.compositions.button(3))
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
    assert all(path.name in person.desk.notice.text for path in (tmp_path / "out").glob("*.*"))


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


def test_a_fan_is_offered_no_two_compositions_that_are_drawn_alike(person, page):
    person.click(card_of(page, "Fan").alter)
    buttons = person.dialog.front.compositions.buttons()
    offered = [each for each, it in zip(Composition, buttons, strict=True) if it.isVisible()]
    design, fan = person.session.piece.design, PRODUCTS["fan"].layout

    def places(composition):
        plan = plan_for(replace(design, style=design.style._replace(composition=composition)), fan)
        return str({name: [x.places for x in slots] for name, slots in plan.slots.items()})

    assert sorted(map(places, offered)) == sorted(set(map(places, Composition)))
    assert any(each.isChecked() and each.isVisible() for each in buttons)


def test_a_coaster_is_offered_no_compositions_since_it_shows_none(person, page):
    person.click(card_of(page, "Coaster").alter)
    assert not any(each.isVisible() for each in person.dialog.front.compositions.buttons())
    assert person.dialog.front.prints.button(5).isVisible()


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
    assert {path.name for path in tmp_path.glob("*/*")} == {"board.pdf", "board.jpg", "board-pages"}


def test_the_page_says_for_as_long_as_it_is_true_that_nothing_is_being_saved(person, page):
    person.session.path.unlink()
    person.click(card_of(page, "Scarf"))
    person.click_button("Later")
    person.click(card_of(page, "Tote"))
    assert page.unsaved.isVisible() and "save_as" in page.unsaved.buttons


def test_a_hotels_range_is_a_few_clicks_from_the_opening_range(person, page, tmp_path):
    for card in (card_of(page, "Scarf"), card_of(page, "Tote"), page.colourways.cards[1].tick):
        person.click(card)
    person.click(page.export)
    names = [file.path.name for file in person.dialog._planned().files]
    stem = person.session.piece.design.file_stem
    prints = "cushion", "cushion-ditsy", "cushion-stripe", "yardage-ditsy", "yardage-stripe"
    assert names == [
        f"{stem}-{each}-{dye}-45x45cm.png" for each in prints for dye in ("indigo", "madder")
    ]


def test_a_duplicate_takes_a_name_a_coordinate_a_scale_a_back_and_its_yardage(person, page):
    person.click(card_of(page, "Cushion").alter)
    person.click(person.dialog.sequels[Sequel.DUPLICATE])
    dialog = person.dialog
    person.fill(dialog.name, "R&D")
    person.click(dialog.front.prints.button(3))
    person.click(dialog.front.takes.button(1))
    person.click(dialog.front.opposite, QPoint(8, 8))
    assert not dialog.front.repeated.isVisible() and not dialog.sequels[Sequel.EDIT].isVisible()
    person.fill(dialog.front.scale, "1")
    dialog.accept()
    assert "A repeat is from" in dialog.warning.text()
    person.fill(dialog.front.scale, "60")
    person.click(dialog.has_back, QPoint(8, 8))
    dialog.faces.setCurrentIndex(0)
    person.click(dialog.sequels[Sequel.YARDAGE])
    hero, copy, yardage = Session.open(person.session.path).collection.items[1:4]
    assert (hero.coordinate, copy.name, copy.repeat_mm) == (None, "R&D", 600)
    assert copy.coordinate.text == yardage.coordinate.text == "lattice-2-same"
    assert (copy.back.coordinate.text, yardage.size_mm) == ("texture", (600, 600))


def test_a_product_can_be_removed_while_a_new_back_is_in_view(person, page):
    person.click(card_of(page, "Cushion").alter)
    person.click(person.dialog.sequels[Sequel.DUPLICATE])
    dialog, count = person.dialog, len(person.session.collection.items)
    person.click(dialog.has_back, QPoint(8, 8))
    assert dialog.is_on_back
    person.click(dialog.sequels[Sequel.REMOVE])
    assert len(person.session.collection.items) == count - 1


def test_an_own_size_is_shown_as_any_thing(person, page):
    person.click(page.own_size)
    person.choose(person.dialog.shown_as, "cushion")
    person.click(person.dialog.front.repeated, QPoint(8, 8))
    person.dialog.accept()
    product, _design, layout, *_names = page._lineup().articles[-1]
    assert (product.thing, product.size_cm, layout.cut.tile.name) == (
        "cushion",
        "60 × 40",
        "repeat",
    )


def test_one_product_is_edited_by_itself(person, page):
    hero = person.session.piece
    person.click(card_of(page, "Cushion").alter)
    person.click(person.dialog.sequels[Sequel.EDIT])
    desk = person.desk
    assert desk.page is Page.EDIT
    edited = editing.edit(desk.piece, figures_of(desk.piece)[0].id, removed=True)
    desk.alter(edited)
    person.press("Esc")
    scarf, cushion = page._lineup().articles[:2]
    assert desk.page is Page.COLLECTION and person.session.piece == hero
    assert cushion.design.edits == edited.edits and not scarf.design.edits


def test_the_studio_and_its_logo_are_remembered(person, page, tmp_path):
    Image.new("RGB", (60, 20), "#00ff00").save(tmp_path / "logo.png")
    (tmp_path / "words.png").write_text("no picture")
    person.click(page.studio)
    dialog = person.dialog
    dialog.take_logo(tmp_path / "words.png")
    assert "words.png" in dialog.warning.text()
    dialog.take_logo(tmp_path / "logo.png")
    person.fill(dialog.studio, "Mei, Lin")
    person.fill(dialog.inks.fields["#142046"], "19-4052 TCX")
    dialog.accept()
    assert person.session.collection.inks == (("#142046", "19-4052 TCX"),)
    with Session.create(tmp_path / "next.laran", seed=1) as other:
        assert collection_of(other).studio == "Mei, Lin"
    keep_only(person, page, "Coaster")
    person.click(page.export)
    person.wait_until(person.dialog.board.picture.pixmap)
    assert person.dialog.board.picture.pixmap().toImage().pixelColor(60, 48).name() == "#00ff00"


def test_a_file_that_is_too_large_to_upload_is_offered_a_setting_that_fits(person, page):
    keep_only(person, page, "Stole")
    person.click(card_of(page, "Coaster"))
    person.click(page.export)
    dialog = person.dialog
    person.wait_until(dialog.upload.offer.isVisible)
    assert "too large" in dialog.upload.verdict.text()
    assert dialog.listing.topLevelItem(0).text(1).endswith(" MB")
    person.click(dialog.upload.offer)
    person.wait_until(lambda: "about" in dialog.upload.verdict.text())
    assert "too large" not in dialog.upload.verdict.text()
    stole, coaster = dialog._planned().files
    assert stole.path.suffix == coaster.path.suffix == ".jpg"
    assert stole.order.size.dpi < coaster.order.size.dpi == 300
    assert dialog.listing.topLevelItem(0).text(2) == f"{stole.order.size.dpi} dpi"

    person.fill(dialog.upload.limit, "10")
    person.wait_until(dialog.upload.offer.isVisible)
    person.click(dialog.upload.offer)
    coarser, coaster = dialog._planned().files
    assert coarser.order.size.dpi < stole.order.size.dpi
    assert coaster.order.size.dpi == 300


def test_all_are_unticked_at_once_and_a_title_given_at_export_names_the_files(person, page):
    person.click(page.untick)
    assert not any(card.tick.isChecked() for card in page.wall.cards)
    person.click(card_of(page, "Coaster"))
    person.click(page.export)
    dialog = person.dialog
    person.fill(dialog.title, "Inn")
    [file] = dialog._planned().files
    assert file.path.parts[-2:] == ("Inn", "Inn-coaster-indigo-10x10cm.png")
    person.wait_until(lambda: person.session.collection.title == "Inn")


def test_a_single_export_has_the_collections_ink_references(person, page):
    page._change(inks=(("#142046", "19-4052 TCX"),))
    export_favourites(person.window)
    assert person.dialog.form.inks.fields["#142046"].text() == "19-4052 TCX"
