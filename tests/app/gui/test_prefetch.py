import pytest

from app.gui.state import prefetch
from app.gui.state.look import painted_already
from app.session import Session
from patterns.compose import cloth
from patterns.layouts import layout_named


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


def test_rounds_are_rehearsed_while_scores_are_missing_and_nothing_is_recorded(person, monkeypatch):
    rehearsed = []
    person.press(*"12345678")
    monkeypatch.setattr(prefetch, "paint_afresh", lambda look, _room: rehearsed.append(look))
    person.wait_until(lambda: person.window.prefetch.idle)
    assert len(rehearsed) == 4 * 9
    assert (len(person.session.ratings), len(person.session.visits)) == (8, 1)


def test_nothing_is_rehearsed_while_most_scores_are_still_to_come(person, monkeypatch):
    rehearsed = []
    person.press(*"123")
    monkeypatch.setattr(prefetch, "paint_afresh", lambda look, _room: rehearsed.append(look))
    person.wait_until(lambda: person.window.prefetch.idle)
    assert rehearsed == []


def test_the_cloths_of_a_new_shape_are_shared_with_an_apprentice(designer, monkeypatch):
    designer.wait_for_cloths()
    draw, drawn = cloth._drawing, []

    def watched(chosen, plan, style, size):
        drawn.append((style.composition, size))
        return draw(chosen, plan, style, size)

    monkeypatch.setattr(cloth, "_drawing", watched)
    designer.desk.change(lambda session: session.set_layout("23x13"))
    designer.wait_for_cloths()
    size = layout_named("23x13").size
    assert all(card.cloth.painted.drawing.width == size[0] for card in designer.cards)
    first = [(card.cloth.look.design.composition, size) for card in designer.cards[:2]]
    assert [each for each in drawn if each[1] == size][:2] == first
    assert len([each for each in drawn if each[1] == size]) < 9
