import pytest

from app.session import Session


@pytest.fixture
def proposals(person, monkeypatch):
    """Every round that the method works out."""
    method, made = type(person.session.method), []
    propose = method.propose
    monkeypatch.setattr(method, "propose", lambda *asked: made.append(propose(*asked)) or made[-1])
    return made


def rate_and_pause(person):
    person.press(*"123456789")
    person.wait_until(lambda: person.window.prefetch.idle)


def test_the_next_round_is_made_before_it_is_asked_for(person, proposals):
    rate_and_pause(person)
    assert (len(proposals), person.session.round_number) == (1, 1)
    person.next_round()
    assert proposals == [person.session.current]


def test_a_score_changed_after_the_prefetch_still_decides_the_round(person, proposals):
    rate_and_pause(person)
    [prefetched] = proposals
    for card in person.cards[:4]:
        person.score(card, 100)
    unhurried = Session.create(None, "bpcm", seed=7)
    unhurried.tell(person.scores)
    person.next_round()
    assert person.session.current == unhurried.ask() != prefetched
