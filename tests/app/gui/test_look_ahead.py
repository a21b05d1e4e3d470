from app.session import Session


def test_a_score_changed_after_the_look_ahead_still_decides_the_round(person, qtbot):
    person.press(*"123456789")
    qtbot.wait(400)
    foreseen = person.session.foresee()
    assert person.session.round_number == 1
    for card in person.cards[:4]:
        person.score(card, 100)
    unhurried = Session.create(None, "bpcm", seed=7)
    unhurried.tell({at: rating.score for at, rating in person.session.scores.items()})
    person.next_round()
    assert person.session.current == unhurried.ask() != foreseen
