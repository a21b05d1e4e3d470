import pytest
from PyQt5.QtCore import QEvent, Qt
from PyQt5.QtTest import QTest
from PyQt5.QtWidgets import QApplication

from app.session import Never, Session
from patterns.design import Design
from patterns.kit import Kit
from patterns.library import built_in_keys
from patterns.modules import MODULES

BIRD, FISH, BORDER = 4, 5, 9


def test_hovering_outlines_the_module_and_names_its_motif(person):
    card = person.cards[3]
    at = person.point_on(card, BIRD)
    plain = card.grab().toImage()
    person.move(card.cloth, at)
    assert card.pointer.caption == f"Bird · {card.cloth.look.design.motifs[BIRD].name.en}"
    assert card.grab().toImage() != plain
    person.press("L")
    assert person.session.marks == {(BIRD, card.subject.genome[BIRD]): True}
    QApplication.sendEvent(card.cloth, QEvent(QEvent.Leave))
    assert card.grab().toImage() == plain


def test_a_click_on_a_motif_offers_like_dislike_and_lock(person):
    card = person.cards[2]
    target = FISH, card.subject.genome[FISH]
    person.click(card.cloth, person.point_on(card, FISH))
    popover = person.window.stage.grid.popover
    assert popover.note.text() == card.cloth.look.design.motifs[FISH].note.en
    assert not popover.geometry().intersects(card.geometry())
    person.click_button("Dislike")
    assert person.session.marks == {target: False}
    person.click_button("Like")
    assert person.session.marks == {target: True}
    person.click_button("Like")
    person.click_button("Lock")
    assert (person.session.marks, person.session.locks) == ({}, dict([target]))
    person.press("7")
    assert person.scores == {2: 70}
    assert not popover.isVisible()


def test_marks_and_locks_stay_in_view_and_can_be_taken_back(person):
    person.press("]", "K", "]", "D", "Esc")
    person.restart()
    names = [chip.accessibleName() for chip in person.panel.marks.chips if chip.isVisible()]
    assert [name.split(" · ")[0] for name in names] == [
        "Locked: Centre",
        "Disliked: Band round the sun",
    ]
    person.click(person.panel.marks.chips[0])
    person.click(person.panel.marks.chips[0])
    assert (person.session.marks, person.session.locks) == ({}, {})
    assert not person.panel.marks.isVisible()


def test_locks_that_leave_few_designs_show_those_and_say_so(reviewer):
    locked = reviewer.cards[0].subject.genome
    reviewer.press(*["]", "K"] * (len(MODULES) - 1), "Esc")
    reviewer.next_round()
    assert [card.subject.genome[:-1] for card in reviewer.cards] == [locked[:-1]] * 4
    assert reviewer.panel.outlook.text() == "Your locks leave only 4 possible designs."


def test_the_edit_page_tries_and_picks_any_motif_of_the_library(person):
    original = person.session.design(person.cards[0].subject.genome)
    person.press("5", "Left", "Space")
    page = person.window.stage.close_up
    person.click(page.cloth, person.point_on(page.card, BORDER))
    person.click_button("Try others in its place")
    page = person.window.stage.edit
    options = {motif.key: option for option, motif in page.inspector.part.swatches.options.items()}
    assert tuple(options) == (*built_in_keys(MODULES[BORDER]), "plain")
    key = next(key for key in options if key not in person.session.kit.choices[BORDER])

    QApplication.sendEvent(options[key], QEvent(QEvent.Enter))
    assert page.cloth.look.design.keys[BORDER] == key
    assert person.session.edits == ()
    person.click(options[key])
    QApplication.sendEvent(options[key], QEvent(QEvent.Leave))
    person.press("Ctrl+Z")
    assert page.cloth.look.design == original
    person.press("Ctrl+Y", "Space", "9", "S")

    person.restart()
    [edit] = person.session.edits
    assert person.session.design(edit).keys == (
        *original.keys[:BORDER],
        key,
        *original.keys[BORDER + 1 :],
    )
    assert person.session.favourites == (edit,)
    assert person.scores == {0: 50}
    person.click(person.panel.hand.thumbnail)
    assert person.window.stage.close_up.card.bar.score == 90


def test_the_edit_page_works_by_keyboard_alone(person):
    person.press("]", "]", "R")
    part = person.window.stage.edit.inspector.part
    option = next(option for option in part.swatches.options if not option.isChecked())
    for _ in range(40):
        if not option.hasFocus():
            QTest.keyClick(QApplication.focusWidget(), Qt.Key_Tab)
    person.press("Space")
    assert (
        person.session.design(person.desk.subject.genome).keys[1]
        == part.swatches.options[option].key
    )


def test_more_like_this_starts_a_round_around_a_design(person):
    origin = person.cards[0].subject.genome
    person.press("Space")
    person.click_button("More like this")
    person.wait_for_work()
    assert person.cards[0].isVisible()
    changes = [sum(map(int.__ne__, card.subject.genome, origin)) for card in person.cards]
    assert (person.session.round_number, len(changes)) == (2, 9)
    assert max(changes) <= 4


@pytest.mark.parametrize(
    ("key", "done"),
    [
        ("S", lambda person: person.session.favourites == person.session.current.genomes[:1]),
        ("]", lambda person: person.desk.pinned == 1),
        ("K", lambda person: person.session.locks == {0: person.session.current.genomes[0][0]}),
        ("Ctrl+E", lambda person: person.dialog),
    ],
)
def test_a_key_ends_the_trial_of_a_motif_and_acts_on_the_design(person, key, done):
    page = person.edit(0)
    option = next(
        option for option in page.inspector.part.swatches.options if not option.isChecked()
    )
    QApplication.sendEvent(option, QEvent(QEvent.Enter))
    person.press(key)
    assert done(person)
    assert page.cloth.look.design == person.session.design(person.desk.subject.genome)


def test_the_edit_page_scrolls_to_the_present_motif(person):
    person.desk.pin(BIRD)
    person.press("R")
    person.click(person.swatch("flower-7"))
    person.press("]", "[")
    person.wait_until(lambda: not person.swatch("flower-7").visibleRegion().isEmpty())


def test_a_cast_is_named_and_ruled_out_by_what_it_draws(newcomer, tmp_path):
    keys = Design.from_code("000020000000-000-0200").keys
    kit = Kit(tuple((key,) for key in keys)).extended(
        {name: [f"{name}-{n}" for n in range(4)] for name in ("centre", "fish", "border")}
    )
    Session.create(tmp_path / "pond.laran", "bpcm", seed=7, kit=kit).close()
    person = newcomer.start(tmp_path / "pond.laran")
    card = person.cards[0]
    person.move(card.cloth, person.point_on(card, BIRD))
    assert card.pointer.caption == "Centipede dragon"
    person.click(card.cloth, person.point_on(card, BIRD))
    assert person.window.stage.grid.popover.name.text() == "Centipede dragon"
    person.click_button("Never")
    assert person.session.exclusions == (Never("fish", "fish-2"),)
