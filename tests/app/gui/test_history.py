def stops(person):
    return person.window.strip.branches.stops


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
