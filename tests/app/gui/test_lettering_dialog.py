from pathlib import Path

from PyQt5.QtWidgets import QFileDialog

from app.gui.dialogs.lettering import ask_lettering
from patterns.edits import Wording


def ask(person, piece, figure_id=None):
    results = []
    dialog = ask_lettering(person.window, person.desk, piece, results.append, figure_id)
    person.activate()
    return dialog, results


def test_enter_at_once_after_typing_takes_the_last_words_and_they_can_be_retyped(designer):
    dialog, results = ask(designer, designer.desk.piece)
    designer.fill(dialog.text, "丹寨")
    designer.click_button("As a seal")
    font = dialog.fonts.currentText()
    designer.click(dialog.add_button)
    designer.wait_until(lambda: results)
    [first] = results[0].edits.additions
    assert first.wording == Wording("丹寨", font, "seal")

    dialog, results = ask(designer, results[0], first.id)
    assert dialog.text.text() == "丹寨"
    designer.fill(dialog.text, "Danzhai")
    designer.press("Return")
    designer.wait_until(lambda: results)
    [second] = results[0].edits.additions
    assert (second.wording.text, second.centre) == ("Danzhai", first.centre)


def test_no_words_and_an_unreadable_logo_get_a_message(designer, tmp_path):
    dialog, results = ask(designer, designer.desk.piece)
    designer.press("Return")
    designer.wait_until(lambda: "no words" in dialog.warning.text())
    (tmp_path / "logo.png").write_text("not a picture")
    designer.click(dialog.logo_button)
    designer.name_file(tmp_path / "logo.png")
    designer.wait_until(lambda: "logo.png" in dialog.warning.text())
    assert dialog.isVisible() and results == []
    designer.click(dialog.logo_button)
    files = dialog.findChildren(QFileDialog)[-1]
    assert Path(files.directory().path()) == tmp_path and "*.png" in files.selectedNameFilter()
    files.reject()
    dialog.reject()


def test_the_caption_under_a_logo_can_be_left_out(designer, tmp_path):
    head = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">'
    head += '<circle cx="50" cy="35" r="30"/>'
    (tmp_path / "bare.svg").write_text(f"{head}</svg>")
    (tmp_path / "named.svg").write_text(f'{head}<path d="M10 80h35v12H10zM55 80h35v12H55z"/></svg>')
    dialog, results = ask(designer, designer.desk.piece)
    dialog.take_logo(str(tmp_path / "bare.svg"))
    designer.wait_until(lambda: dialog.lettered.edits)
    assert not dialog.no_caption.isVisible()
    dialog.take_logo(str(tmp_path / "named.svg"))
    designer.wait_until(dialog.no_caption.isVisible)
    assert len(dialog.lettered.edits.additions[0].motif.shape.lengths) == 3
    dialog.no_caption.click()
    designer.click(dialog.add_button)
    designer.wait_until(lambda: results)
    assert len(results[0].edits.additions[0].motif.shape.lengths) == 1
