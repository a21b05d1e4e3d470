from datetime import datetime
from threading import Event

from PyQt5.QtCore import Qt
from PyQt5.QtTest import QTest

from app.folders import sessions_folder
from app.session import Session
from patterns.finish import DYES, Finish
from patterns.kit import Kit
from tests.platforms import MARKUP


def test_the_first_run_saves_every_rating_in_the_data_folder(newcomer):
    newcomer.start().press("7")
    [path] = sessions_folder().iterdir()
    assert [rating.score for rating in Session.open(path).ratings] == [70]


def test_a_restart_offers_to_carry_on(person):
    person.press("7", "2")
    person.restart()
    assert "Welcome back" in person.panel.notice.text.text()
    assert person.cards[2].hasFocus()
    person.click_button("Carry on")
    assert not person.panel.notice.isVisible()
    assert person.scores == {0: 70, 1: 20}


def test_a_restart_survives_a_damaged_last_session(person):
    path = person.session.path
    person.quit()
    path.write_bytes(b"rubbish")
    person.start()
    assert "not a Laran session" in person.panel.notice.text.text()
    assert path.read_bytes() == b"rubbish"


def test_save_as_moves_the_session_out_of_the_data_folder(newcomer, tmp_path):
    person = newcomer.start()
    person.press("7", "Ctrl+Shift+S")
    person.name_file(tmp_path / "蜡染 围巾")
    person.press("3")
    assert person.window.windowTitle() == "蜡染 围巾 – Laran"
    assert not list(sessions_folder().iterdir())
    assert len(Session.open(tmp_path / "蜡染 围巾.laran").ratings) == 2


def test_new_leaves_the_old_session_in_recent(person):
    path = person.session.path
    person.press("7")
    person.new_session()
    assert person.scores == {}
    person.pick("File", "Open Recent…")
    person.click(next(tile for tile in person.dialog.tiles if tile.path == path).picture)
    person.wait_for_work()
    assert person.scores == {0: 70}


def test_the_gallery_pictures_and_renames_sessions(person, monkeypatch):
    with monkeypatch.context() as past:
        past.setattr("time.time", datetime(2024, 3, 9, 14, 5).timestamp)
        person.press("2", "9")
    path, best = person.session.path, person.session.design(person.session.best)
    person.new_session()
    person.press("Ctrl+Shift+O")
    this, other = person.dialog.tiles
    person.wait_until(other.name.isEnabled)
    assert other.picture.cloth.look.design.keys == best.keys
    for tile, name in (this, "<b>披肩"), (other, "For Mei"):
        person.fill(tile.name, name)
        QTest.keyClick(tile.name, Qt.Key_Return)
    assert person.dialog.isVisible()
    assert person.window.windowTitle() == "<b>披肩 – Laran"
    assert Session.open(path).title == "For Mei"
    assert other.facts.text() == "2024-03-09 14:05\n2 ratings"


def test_a_new_session_keeps_the_taste_only_if_asked(reviewer):
    reviewer.pick("File", "New, Keeping My Taste…")
    reviewer.press("Return")
    reviewer.wait_for_work()
    inherited = reviewer.session
    plain = Session.create(None, seed=inherited.seed, kit=Kit.varied(inherited.seed))
    assert inherited.ratings == []
    assert inherited.current.genomes != plain.current.genomes
    reviewer.new_session()
    seed = reviewer.session.seed
    assert reviewer.session.current == Session.create(None, seed=seed, kit=Kit.varied(seed)).current


def test_starting_a_session_can_be_cancelled_and_leaves_no_file(person, monkeypatch):
    earlier, create, may_end = person.session, Session.create, Event()

    def slowly(*arguments, **choices):
        may_end.wait(60)
        return create(*arguments, **choices)

    monkeypatch.setattr(Session, "create", slowly)
    person.press("Ctrl+N", "Return", "7")
    [row] = person.panel.tasks.rows.values()
    person.wait_until(row.isVisible)
    person.click(row.cancel)
    may_end.set()
    person.wait_for_work()
    person.press("2")
    assert (person.session, person.scores) == (earlier, {0: 20})
    assert not list(sessions_folder().glob("*"))


def test_open_shows_another_session(person, tmp_path):
    with Session.create(tmp_path / "other.laran", seed=3) as other:
        other.tell({5: 12})
    person.press("Ctrl+O")
    person.name_file(other.path)
    person.wait_for_work()
    assert [card.bar.score for card in person.cards] == [None] * 5 + [12] + [None] * 3


def test_a_bad_file_is_named_and_changes_nothing(person, tmp_path):
    (bad := tmp_path / f"{MARKUP}notes.laran").write_text("shopping list")
    person.press("7", "Ctrl+O")
    person.name_file(bad)
    person.wait_for_work()
    assert f"{bad} is not a Laran session" in person.dialog.text()
    person.press("Return", "4")
    assert person.scores == {0: 70, 1: 40}


def test_undo_and_redo_cross_rounds(person):
    person.press(*"123456789")
    person.next_round()
    second = person.session.current
    person.press("Ctrl+Z", "Ctrl+Z")
    assert (person.panel.heading.text(), len(person.scores)) == ("Round 1", 8)
    person.press("Ctrl+Shift+Z", "Ctrl+Y")
    assert person.session.current == second


def test_the_choice_can_be_changed_and_taken_back(person):
    person.press("F")
    person.click(person.cards[3].bar, person.cards[3].bar.rect().topLeft())
    person.click(person.cards[3].tools["choose"])
    assert person.session.chosen == person.cards[3].subject.genome
    assert not person.cards[0].tools["choose"].isChecked()
    person.press("F")
    assert not person.panel.hand.isVisible()


def test_keeping_my_taste_keeps_the_shape_and_the_dye(person):
    madder = Finish(DYES["madder"].palette)
    person.desk.change(lambda session: (session.set_layout("5x2"), session.set_finish(madder)))
    person.press("7", "Ctrl+Shift+N", "Return")
    person.wait_for_work()
    assert not person.session.ratings
    assert (person.session.layout, person.session.finish.palette) == ("5x2", madder.palette)
