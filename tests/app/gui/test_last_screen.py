import pytest

from app.folders import last_screen_file
from app.gui.state import last_screen, look
from app.session import Session


@pytest.fixture
def painted(monkeypatch):
    """The designs that are painted, but for rehearsals."""
    paint, designs = look.paint_afresh, []
    monkeypatch.setattr(look, "paint_afresh", lambda *what: designs.append(what) or paint(*what))
    return designs


def relaunch(person, painted, meanwhile=lambda: None):
    """The cards' pictures before and after, as if in a new process."""
    person.wait_for_cloths()
    before = [card.cloth.painted for card in person.cards]
    person.quit()
    meanwhile()
    look._kept.clear()
    painted.clear()
    person.start().wait_for_cloths()
    return before, [card.cloth.painted for card in person.cards]


def test_a_later_launch_shows_the_same_cloths_without_painting_them(person, painted):
    person.desk.change(lambda session: session.set_layout("round"))
    spot = person.point_on(person.cards[0], 4)
    before, after = relaunch(person, painted)
    assert painted == []
    assert [each.image for each in after] == [each.image for each in before]
    assert person.cards[0].pointer.module_at(spot) == 4


@pytest.mark.parametrize("change", ["cache", "session", "code"])
def test_they_are_painted_afresh_if_anything_has_changed(person, painted, monkeypatch, change):
    def meanwhile():
        if change == "cache":
            last_screen_file().write_bytes(last_screen_file().read_bytes()[:-1] + b"?")
        elif change == "session":
            with Session.open(person.session.path) as session:
                session.set_title("Changed elsewhere")
        else:
            monkeypatch.setattr(last_screen, "_code", lambda: 1)

    relaunch(person, painted, meanwhile)
    assert len(painted) >= 9
