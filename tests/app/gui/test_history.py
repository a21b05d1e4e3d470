from PyQt5.QtWidgets import QScrollArea

from app.session import Session


def stops(person):
    return [stop for _index, stop in sorted(person.window.strip.branches.stops.items())]


def test_going_back_and_carrying_on_makes_a_branch_and_loses_nothing(person):
    person.rate_rounds(1)
    person.press("8")
    person.click(stops(person)[0])
    person.press("0")
    person.next_round()
    person.restart()
    assert [stop.accessibleName() for stop in stops(person)] == ["Round 1", "Round 2", "Round 2b"]
    assert [stop.isChecked() for stop in stops(person)] == [False, False, True]
    person.press("Ctrl+Up")
    assert person.scores == {0: 80}
    person.press("Ctrl+Down")
    assert person.scores == {}


def test_a_long_history_opens_at_its_last_round_and_scrolls_to_any_other(person, tmp_path):
    with Session.create(None, "random", seed=1) as session:
        for _ in range(59):
            session.ask()
        session.save_as(tmp_path / "long.laran")
    person.quit()
    person.start(session.path)

    def in_view():
        return {s.accessibleName(): s for s in stops(person) if not s.visibleRegion().isEmpty()}

    person.wait_until(lambda: "Round 60" in in_view())
    assert [name for name, stop in in_view().items() if stop.isChecked()] == ["Round 60"]
    person.window.strip.findChild(QScrollArea).verticalScrollBar().setValue(2000)
    number, stop = list(in_view().items())[2]
    person.wait_for_cloths(stop.cloth)
    person.click(stop)
    assert number == f"Round {person.session.round_number}" != "Round 60"
    assert stop.cloth.look.design == person.cards[0].cloth.look.design


def test_undo_and_redo_name_their_step(person):
    centre = person.cards[1].cloth.look.design.motifs[0].name.en
    person.press("7", "]", "L", "K", "Left", "Backspace")
    person.restart()
    labels = []
    for _ in range(5):
        labels.append(person.label_of("undo"))
        person.press("Ctrl+Z")
    assert labels == [
        "Undo Clearing Design 1",
        f"Undo Locking Centre · {centre}",
        f"Undo Liking Centre · {centre}",
        "Undo Score of 70 for Design 1",
        "Undo",
    ]
    person.pick("Edit", "Redo Score of 70 for Design 1")
    assert person.scores == {0: 70}


def test_undo_goes_back_to_the_design_so_that_a_slip_is_retyped(person):
    person.press("7", "1", "Ctrl+Z", "2")
    assert person.scores == {0: 70, 1: 20}


def test_a_correction_outlasts_a_next_that_is_pressed_by_habit_and_undone(person):
    person.rate_rounds(2)
    person.click(stops(person)[1])
    person.press("]", "K", "1")
    locks, scores = dict(person.session.locks), person.scores
    assert (len(locks), scores[0]) == (1, 10)
    person.next_round()
    person.press("Ctrl+Z")
    person.click(stops(person)[2])
    person.restart()
    assert (person.session.visit.id, person.session.locks) == (2, locks)
    person.click(stops(person)[1])
    assert person.scores == scores
