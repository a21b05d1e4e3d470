import threading

import pytest
from PyQt5.QtCore import QEvent, QPoint, Qt
from PyQt5.QtGui import QKeyEvent
from PyQt5.QtTest import QTest
from PyQt5.QtWidgets import QApplication

from app.session import Session


@pytest.fixture
def slow_round(person, monkeypatch):
    """Makes the next round wait, reporting progress, until the event is set."""
    go_on, propose = threading.Event(), Session.propose

    def waiting(session, by_hand=False, around=None, progress=None, different=False):
        while not go_on.wait(0.01):
            progress(0.5)
        return propose(session, by_hand, around, progress, different)

    monkeypatch.setattr(Session, "propose", waiting)
    return go_on


def test_a_design_starts_plainly_unrated(person):
    assert [(card.bar.score, card.bar.readout) for card in person.cards] == [(None, "–")] * 9
    assert person.cards[0].accessibleDescription() == "Not rated"


@pytest.mark.parametrize("score", [0, 37, 100])
def test_one_click_gives_a_score(person, score):
    person.score(person.cards[4], score)
    assert person.scores == {4: score}


def test_a_drag_gives_one_score_where_it_ends(person):
    bar = person.cards[2].bar
    QTest.mousePress(bar, Qt.LeftButton, pos=bar.point_of(20).toPoint())
    person.move(bar, bar.point_of(60), Qt.LeftButton)
    assert (bar.readout, person.scores) == ("60", {})
    QTest.mouseRelease(bar, Qt.LeftButton, pos=QPoint(300, -50))
    assert person.scores == {2: 100}
    person.press("Ctrl+Z")
    assert person.scores == {}


def test_the_window_follows_a_score_and_the_move_after_it_at_once(person):
    selected = []
    person.desk.changed.connect(lambda: selected.append(person.desk.subject.position))
    person.press("7")
    assert selected == [1]


def test_number_keys_score_and_move_on(person):
    person.press("7", "0", "T", "Down", "9", "Left", "PgUp", "Up", "Up", "PgDown", "PgDown")
    assert person.scores == {0: 60, 1: 0, 2: 100, 6: 95}
    person.press("Backspace")
    assert 0 not in person.scores


def test_a_key_held_down_rates_one_design(person):
    for repeat in False, True, True:
        event = QKeyEvent(QEvent.KeyPress, Qt.Key_5, Qt.NoModifier, "5", repeat)
        QApplication.sendEvent(QApplication.focusWidget(), event)
    assert person.scores == {0: 50}


def test_next_names_the_unrated_designs_and_goes_to_the_first(person):
    person.press("5", "5", "Right", "5", "5", "5", "5", "Right", "5", "Return")
    assert person.panel.notice.text.text() == "Designs 3, 8 are not rated yet."
    assert person.cards[2].hasFocus()
    assert person.session.round_number == 1
    person.press("6")
    assert person.cards[7].hasFocus()
    person.press("Return")
    assert person.panel.notice.text.text() == "Design 8 is not rated yet."
    person.click_button("Go on without them")
    person.wait_for_work()
    assert (person.session.round_number, len(person.session.ratings)) == (2, 8)


def test_a_double_click_advances_once(reviewer):
    person = reviewer
    person.next_round()
    QTest.mouseDClick(person.panel.next, Qt.LeftButton)
    QTest.mouseRelease(person.panel.next, Qt.LeftButton)
    person.wait_for_work()
    assert person.session.round_number == 7
    assert "You scored nothing" in person.panel.outcome.text()


def test_another_round_can_be_rated_by_hand_after_the_fifth(reviewer):
    person = reviewer
    person.press("Ctrl+Z")
    person.click(person.panel.by_hand)
    person.wait_for_work()
    assert person.session.current.predictions is None
    assert person.panel.phase.text() == "Rating by hand"


def test_something_quite_different_needs_no_score(person):
    before = person.session.current.genomes
    person.click(person.panel.different)
    person.wait_for_work()
    assert (person.session.round_number, person.session.ratings) == (2, [])
    assert not set(before) & set(person.session.current.genomes)


def test_a_slow_round_shows_progress_takes_no_scores_and_can_be_cancelled(person, slow_round):
    person.press(*"123456789", "Return", "0")
    [row] = person.panel.tasks.rows.values()
    person.wait_until(lambda: row.isVisible() and row.bar.value() == 50)
    person.click(row.cancel)
    person.wait_for_work()
    assert (person.session.round_number, person.scores[8]) == (1, 90)
    assert person.panel.next.isEnabled()


def test_quitting_while_a_round_is_made_keeps_the_ratings(person, slow_round):
    person.press(*"123456789", "Return")
    person.restart()
    assert len(person.scores) == 9


def test_the_cloths_take_nearly_all_of_the_height(person):
    person.wait_for_cloths()
    assert person.window.size().height() == 700
    assert 3 * person.cards[0].cloth.cloth_rect().height() > 0.88 * 700


def test_not_sure_goes_with_a_score_given_before_or_after(person):
    person.press("U", "6", "4", "Left")
    person.click(person.cards[1].tools["unsure"])
    person.restart()
    assert [card.bar.readout for card in person.cards[:3]] == ["60?", "40?", "–"]
    person.press("Left", "U")
    assert [rating.unsure for rating in person.session.ratings] == [True, False]


def test_one_click_confirms_a_prediction_and_silence_stores_nothing(reviewer):
    card = reviewer.cards[4]
    reviewer.click(card.tools["confirm"])
    reviewer.press("C", "Left", "C")
    reviewer.restart()
    [rating] = reviewer.session.scores.values()
    assert (rating.position, rating.confirmed) == (4, True)
    assert rating.score == sum(reviewer.session.current.predictions[4]) / 2
    assert [card.tools["confirm"].isChecked() for card in reviewer.cards].count(True) == 1
