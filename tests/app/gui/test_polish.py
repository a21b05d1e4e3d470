from PyQt5.QtCore import Qt
from PyQt5.QtTest import QTest


def question(person):
    person.wait_until(lambda: person.desk.polish.question)
    return person.desk.polish.question


def swatches(person):
    return list(person.window.stage.edit.inspector.part.swatches.options)


def test_a_question_shows_each_option_in_place_and_one_click_answers(reviewer):
    reviewer.click_button("Edit this cloth")
    reviewer.click_button("What else is worth a look?")
    asked, session = question(reviewer), reviewer.session
    shown = [swatch.cloth.look.design for swatch in swatches(reviewer)]
    assert shown == [session.design(genome) for genome in asked.options]
    assert {swatch.cloth.look.detail.module for swatch in swatches(reviewer)} == {asked.gene}

    before = reviewer.desk.subject
    reviewer.click(swatches(reviewer)[-1])
    assert question(reviewer).gene != asked.gene
    assert reviewer.desk.subject.genome == asked.options[-1]
    reviewer.press("Ctrl+Z")
    assert reviewer.desk.subject == before

    reviewer.press("Ctrl+Y")
    question(reviewer)
    reviewer.click_button("Choose as Final")
    reviewer.restart()
    assert reviewer.session.chosen == asked.options[-1]


def test_skipping_moves_on_until_nothing_is_left_to_ask(reviewer):
    reviewer.press("P")
    genes, go_on = [], reviewer.window.stage.edit.inspector.part.go_on
    while (gene := question(reviewer).gene) is not None or go_on.isVisible():
        if gene is None:
            reviewer.click(go_on)
        else:
            assert gene not in genes
            genes.append(gene)
            reviewer.click_button("No preference, skip")
    assert sorted(genes) == list(range(12))
    assert "Nothing more" in reviewer.window.stage.edit.inspector.part.question.text()


def test_the_second_half_of_a_double_click_answers_nothing(reviewer):
    reviewer.press("P")
    asked = question(reviewer)
    QTest.mouseDClick(swatches(reviewer)[0], Qt.LeftButton)
    QTest.mouseRelease(swatches(reviewer)[0], Qt.LeftButton)
    assert reviewer.desk.polish.question is asked


def test_a_swap_on_the_edit_page_is_evidence(reviewer):
    before = reviewer.session.history
    reviewer.edit(4)
    options = reviewer.window.stage.edit.inspector.part.swatches.options
    reviewer.click(next(swatch for swatch in options if not swatch.isChecked()))
    assert len(reviewer.session.history.picks) == len(before.picks) + 1
