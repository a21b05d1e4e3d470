"""The right design, at the right size, reaches the files that the window exports."""

import os
import sys
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest
from PIL import Image

from app.gui.state.exports import export_job, is_being_exported
from app.gui.state.work import stop_all_jobs
from tests.app.gui.test_collection_page import card_of, keep_only
from tests.patterns.export.test_glyphs import IN_NO_FONT


def held_job(*paths):
    """Start an export to these paths that lasts until the event that is returned is set."""
    release = Event()

    def work(progress):
        while not release.wait(0.01):
            progress(0)

    export_job(work, paths).start()
    return release


def choose(person, position):
    genome = person.session.current.genomes[position]
    person.desk.change(lambda session: session.choose(genome))
    return person.session.design(genome).code


def collection_page(person):
    person.click(person.panel.hand.collection)
    return person.window.stage.collection


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux needs it")
def test_an_export_and_its_painters_give_way_to_the_window(qtbot, tmp_path):
    def work(_progress):
        with ThreadPoolExecutor(1) as painters:
            return painters.submit(os.nice, 0).result()

    window, job = os.nice(0), export_job(work, [tmp_path / "scarf.png"])
    with qtbot.waitSignal(job.succeeded) as ended:
        job.start()
    assert ended.args == [min(window + 10, 19)] and os.nice(0) == window


def test_only_exports_that_share_a_file_wait_and_the_last_wins(qtbot, tmp_path):
    def writing(name, text):
        job = export_job(lambda _progress: (tmp_path / name).write_text(text), [tmp_path / name])
        job.start()
        return job

    (tmp_path / "sub").mkdir()
    release = held_job(tmp_path / "a")
    try:
        _second, cancelled, last = (writing("sub/../a", text) for text in "234")
        cancelled.cancel()
        cancelled.wait()
        writing("b", "other").wait()
        assert (tmp_path / "b").exists() and not (tmp_path / "a").exists()
        release.set()
        last.wait()
    finally:
        stop_all_jobs()
    assert (tmp_path / "a").read_text() == "4" and not is_being_exported(tmp_path / "a")


def test_a_second_export_to_a_name_that_is_not_yet_written_asks_and_wins(person, tmp_path):
    path = tmp_path / "a.png"
    release = held_job(path)
    for width_cm in ("5.08", "2.54"):
        person.press("Ctrl+E")
        person.start_export(path, width_cm)
        person.click_button("Replace")
        person.activate()
    release.set()
    person.wait_for_work()
    assert Image.open(path).width == 300


def test_a_collection_exported_twice_at_once_ends_as_the_later_one(person, tmp_path):
    def send():
        person.click(page.export)
        person.fill(person.dialog.folder, tmp_path / "out")
        person.fill(person.dialog.dpi, 20)
        person.click(person.dialog.export_button)
        person.click_button("Replace")

    release = held_job(tmp_path / "out" / "board.pdf")
    choose(person, 0)
    page = collection_page(person)
    keep_only(person, page, "Coaster")
    person.click(card_of(page, "Scarf"))
    person.fill(page.title, "Shop")
    send()
    code = choose(person, 1)
    person.click(card_of(page, "Scarf"))
    send()
    release.set()
    person.wait_for_work()
    files = {path.name: Image.open(path).info["Title"] for path in tmp_path.glob("out/*.png")}
    assert files == {"Shop-coaster-indigo-10x10cm.png": code}
    assert "“earlier”: Shop-scarf-indigo-90x90cm.png" in person.desk.notice.text


@pytest.mark.parametrize("title", ["Yardage", "Fan"])
def test_alter_refuses_two_sides_for_a_product_that_has_one(person, title):
    choose(person, 0)
    person.click(card_of(collection_page(person), title).alter)
    dialog = person.dialog
    person.fill(dialog.width_cm, "60x40")
    dialog.width_cm.editingFinished.emit()
    dialog.accept()
    assert dialog.isVisible() and "width alone" in dialog.warning.text()
    person.fill(dialog.width_cm, "60x60")
    dialog.accept()
    assert not dialog.isVisible()


def test_a_board_that_would_have_boxes_cannot_be_sent(person):
    choose(person, 0)
    page = collection_page(person)
    person.fill(page.title, f"Shop {IN_NO_FONT}")
    person.click(page.export)
    dialog = person.dialog
    person.wait_until(lambda: "U+187F7" in dialog.board.picture.text())
    person.fill(dialog.dpi, 100)
    assert "cannot be drawn" in dialog.warning.text() and not dialog.export_button.isEnabled()
