import re

from PyQt5.QtCore import QPoint
from PyQt5.QtWidgets import QAbstractButton, QApplication, QLabel

from patterns.modules import CREATURES, MODULES

BIRD = MODULES.index(CREATURES[0])


def in_view(widget, kind):
    return [each.text() for each in widget.findChildren(kind) if each.isVisible() and each.text()]


def creatures_of(person):
    design = person.session.design(person.desk.subject.genome)
    return [design.keys[MODULES.index(creature)] for creature in CREATURES]


def test_the_first_screen_has_one_sentence_and_one_button(designer):
    assert in_view(designer.panel, QLabel) == ["Round 1", designer.panel.advice.text()]
    assert in_view(designer.panel, QAbstractButton) == ["Next round"]
    assert in_view(designer.window.strip, QLabel) == []
    designer.press("7")
    assert "Dye, layout" in in_view(designer.panel, QAbstractButton)


def test_one_click_replaces_every_animal_and_teaches_the_search(designer):
    card = designer.cards[0]
    designer.click(card.pointer, designer.point_on(card, BIRD))
    designer.click_button("Replace animals with flowers")
    flowers = creatures_of(designer)
    assert len(set(flowers)) == 3
    assert all(key.startswith("flower-") for key in flowers)
    designer.click_button("Leave only geometry")
    assert creatures_of(designer) == ["plain"] * 3
    assert len(designer.session.history.picks) == 2


def animals_among(motifs):
    words = "bat|bird|butterfly|carp|crane|dragon|egret|fish|frog|moth|phoenix|rooster|shoal|shrimp"
    return [motif.name.en for motif in motifs if re.search(words, motif.name.en.lower())]


def test_flowers_only_also_takes_the_animals_out_of_the_ornaments(designer):
    QApplication.clipboard().setText("147000000547")
    designer.press("Ctrl+V")
    assert len(animals_among(designer.design.motifs)) >= 8
    designer.click_button("Replace animals with flowers")
    assert animals_among(designer.design.motifs) == []


def offer(person, entry):
    person.click_button("No animals…")
    person.pick_in(QApplication.activePopupWidget(), entry)


def test_no_animals_changes_the_best_cloth_and_the_rounds_that_follow(designer):
    designer.press(*"129333333")
    session, best = designer.session, designer.session.design(designer.session.best)
    offer(designer, "Replace animals with flowers")
    assert designer.design.style == best.style and animals_among(designer.design.motifs) == []
    assert [chip.accessibleName() for chip in designer.panel.marks.chips] == ["Never: animals"]
    designer.next_round()
    assert designer.session is session
    for genome in session.current.genomes:
        assert animals_among(session.design(genome).motifs) == []


def test_creatures_are_left_out_of_a_whole_session_from_the_panel(designer):
    designer.press("7")
    offer(designer, "Start a new session, with fewer motifs or compositions…")
    box = designer.dialog.no_creatures
    for left_out in True, False, True:
        designer.click(box, QPoint(8, box.height() // 2))
        assert box.isChecked() == left_out != designer.dialog.picker.has_creatures
    designer.press("Return")
    kit = designer.session.kit
    assert animals_among(map(designer.session.motif, kit.all_keys)) == []
    assert not kit.widens and min(kit.sizes[: len(MODULES)]) >= 5


def test_a_review_says_how_many_guesses_were_agreed_with(reviewer):
    reviewer.press("C", "Right", "C")
    agreed = sum(rating.confirmed for rating in reviewer.session.visit.ratings)
    reviewer.next_round()
    assert reviewer.panel.outcome.text() == f"Last round you agreed with {agreed} guesses."
    assert "Polish" in reviewer.panel.advice.text()
