import pytest

from app.gui.state.look import painted_already
from app.session import Session


@pytest.fixture
def proposals(person, monkeypatch):
    """Every round that the method works out from the person's own scores."""
    method, made = type(person.session.method), []
    propose = method.propose

    def watched(self, history, request):
        shown = propose(self, history, request)
        if history == person.session.history:
            made.append(shown)
        return shown

    monkeypatch.setattr(method, "propose", watched)
    return made


def rate_and_pause(person):
    person.press(*"123456789")
    person.wait_until(lambda: person.window.prefetch.idle)


def test_the_next_round_is_made_and_painted_before_it_is_asked_for(person, proposals):
    rate_and_pause(person)
    assert (len(proposals), person.session.round_number) == (1, 1)
    room = person.cards[0].cloth.room()
    assert all(painted_already(person.desk.look(genome), room) for genome in proposals[0].genomes)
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


def test_nothing_is_made_while_a_score_is_missing(person, proposals):
    person.press(*"12345678")
    person.wait_until(lambda: person.window.prefetch.idle)
    assert proposals == []
