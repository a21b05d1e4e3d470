from PyQt5.QtWidgets import QAbstractButton, QLabel

from app.gui.state.options import Option, options_on_offer
from patterns.genes import GENE_NAMED

DENSITY, CAST = (list(GENE_NAMED).index(name) for name in ("density", "cast"))


def in_view(widget, kind):
    return [each.text() for each in widget.findChildren(kind) if each.isVisible() and each.text()]


def test_the_first_screen_has_one_sentence_one_main_button_and_three_more(designer):
    assert in_view(designer.panel, QLabel) == ["Round 1", designer.panel.advice.text()]
    assert sorted(in_view(designer.panel, QAbstractButton)) == [
        "Dye, layout",
        "Edit this cloth",
        "Next round",
        "Something quite different",
    ]
    assert in_view(designer.window.strip, QLabel) == []


def test_a_cast_is_picked_from_pictures_and_locked_for_later_rounds(designer):
    card = designer.cards[0]
    designer.click(card.pointer, designer.point_on(card, None))
    designer.click_button(Option.on(designer.design, CAST).title)
    designer.click_button("Try others in its place")
    designer.click(designer.swatch("geometry"))
    designer.press("K", "Esc", "Esc", *"129333333")
    designer.next_round()
    session = designer.session
    assert {session.design(each).style.cast for each in session.current.genomes} == {"geometry"}


def test_densities_are_listed_from_the_fullest_to_the_barest(designer):
    keys = [option.key for option in options_on_offer(designer.session, DENSITY)]
    assert keys == ["rich", "balanced", "airy", "clear", "open", "solo"]


def test_a_session_that_is_limited_to_one_cast_still_draws_on_the_whole_library(designer):
    designer.press("Ctrl+N")
    for tile in designer.dialog.picker.shelves[CAST].tiles:
        if tile.key != "flowers":
            tile.click()
    designer.press("Return")
    designer.wait_for_work()
    assert designer.session.kit.widens and designer.session.kit.choices[CAST] == ("flowers",)


def test_a_review_says_how_many_guesses_were_agreed_with(reviewer):
    reviewer.press("C", "Right", "C")
    agreed = sum(rating.confirmed for rating in reviewer.session.visit.ratings)
    reviewer.next_round()
    assert reviewer.panel.outcome.text() == f"Last round you agreed with {agreed} guesses."
    assert "Edit" in reviewer.panel.advice.text()
