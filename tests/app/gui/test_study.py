"""Scripted participants, whose costs and answers are fixed beforehand, in the real window."""

import pytest
from PyQt5.QtWidgets import QAbstractButton, QAction, QLabel, QPushButton

from app.cli import main
from app.gui.state.work import stop_all_jobs
from app.gui.study import open_study
from app.session import Session, rescue_copies
from app.study.participant import Participant
from tests.app.session.sitting import play
from tests.app.spreadsheets import rows_of

# For each method: rounds scored in full, then a key for the first design of each review, then the
# three answers. The surrogate is set to take over after one round.
SCRIPTS = {
    1: {"iif": (3, "", (6, 3, 2)), "nn-iif": (1, "55", (4, 4, 4)), "bpcm": (1, "0C", (2, 6, 5))},
    2: {"iif": (2, "", (7, 2, 1)), "nn-iif": (1, "555", (3, 5, 3)), "bpcm": (1, "CC", (1, 7, 7))},
}
FAVOURITES = {1: ["bpcm", "nn-iif", "iif"], 2: ["bpcm", "iif", "nn-iif"]}


@pytest.fixture
def study(tmp_path):
    folder = tmp_path / "study"
    settings = "--set rated_rounds=1 --set epochs=20"
    assert (
        main(["study", "new", str(folder), *f"--participants 2 --seed 5 {settings}".split()]) == 0
    )
    return folder


def arrive(person, study, number):
    person.window = open_study(Participant(study, number))
    person.window.showNormal()
    person.window.resize(900, 560)
    person.activate()
    return person


def crash(person):
    """Nothing is closed, so only what is already on the disk is left."""
    stop_all_jobs()
    person.desk.blockSignals(True)
    person.desk.render_queue.close()
    person.window.hide()
    person.window.deleteLater()


def go_on(person, *keys):
    person.press(*keys, "Return")
    person.wait_for_work()


def choose(person):
    person.click(person.window.shown.choose)
    person.click_button("Yes, end this part")


def answer(person, answers):
    questions = person.window.shown
    for scale, given in zip(questions.scales.values(), answers, strict=True):
        assert not questions.onward.isEnabled()
        person.click(scale.button(given))
    person.click_button("Continue")


def words_in(window):
    kinds = QLabel, QAbstractButton, QAction
    return " ".join(each.text() for each in window.findChildren(kinds)) + window.windowTitle()


def take_part(person, study, number):
    arrive(person, study, number)
    chosen = {}
    for condition in Participant(study, number).order:
        rounds, reviews, answers = SCRIPTS[number][condition.method]
        person.click_button("Begin")
        for _ in range(rounds):
            go_on(person, *"123456789")
        for key in reviews:
            go_on(person, key)
        assert not any(name in words_in(person.window) for name in ("iif", "bpcm"))
        chosen[condition.method] = person.session.design(person.desk.subject.genome).code
        choose(person)
        answer(person, answers)
    cloths = {each.cloth.look.design.code: each for each in person.window.shown.cloths}
    mistaken = cloths[chosen[FAVOURITES[number][-1]]]
    for cloth in mistaken, mistaken, *(cloths[chosen[name]] for name in FAVOURITES[number]):
        assert not person.window.shown.onward.isEnabled()
        person.click(cloth)
    person.click_button("Finish the study")
    person.click_button("Close")
    assert not person.window.isVisible()
    return chosen


def test_two_participants_go_through_a_study_and_the_report_adds_up(newcomer, study, capsys):
    first = take_part(newcomer, study, 1)
    newcomer.window.deleteLater()
    take_part(newcomer, study, 2)
    out = study.parent / "out"
    assert main(["study", "report", str(study), "-o", str(out)]) == 0

    rows = rows_of((out / "sittings.csv").read_bytes())
    names = "participant part method generations rated corrections ticks evaluated fatigue rank"
    assert [" ".join(row[name] for name in names.split()) for row in rows] == [
        "1 1 iif 4 27 0 0 36 6 3.0",
        "1 2 nn-iif 4 11 2 0 36 4 2.0",
        "1 3 bpcm 4 10 1 1 252 2 1.0",
        "2 1 nn-iif 5 12 3 0 45 3 3.0",
        "2 2 bpcm 4 9 0 2 252 1 1.0",
        "2 3 iif 3 18 0 0 27 7 2.0",
    ]
    assert [row["code"].replace(" ", "") for row in rows[:3]] == list(first.values())
    table = (out / "table.md").read_text("utf-8")
    assert table in capsys.readouterr().out
    lines = [[cell.strip() for cell in line.split("|")[1:-1]] for line in table.splitlines()]
    # With one degree of freedom, t is 12.706; the sem of two values is half their gap.
    assert [line[2:6] for line in lines if line[:1] == ["people"]] == [
        ["iif", "2", "3.5 ± 6.4", "22.5 ± 57.2"],
        ["nn-iif (epochs=20 rated_rounds=1)", "2", "4.5 ± 6.4", "11.5 ± 6.4"],
        ["bpcm (epochs=20 rated_rounds=1)", "2", "4.0 ± 0.0", "9.5 ± 6.4"],
    ]
    assert ["iif", "6.5 ± 6.4", "2.5 ± 6.4", "1.5 ± 6.4", "2.5 ± 6.4"] in lines
    # Both rank the costs alike, so χ² = n (k - 1) = 4 and p = exp(-2). The gaps are 16 and 6.
    [rated] = [line for line in lines if line[:1] == ["Designs rated"]]
    assert rated[1] == "χ² = 4.00, p ≈ 0.135"
    assert rated[3:] == ["11.0", "-52.5 to 74.5", "0.5", "1"]
    assert main(["study", "run", str(study), "1"]) == 1


def test_a_participant_can_only_score_look_go_on_and_choose(newcomer, study):
    person = arrive(newcomer, study, 2)
    person.click_button("Begin")
    go_on(person, "5")
    assert "not rated yet" in person.window.shown.notice.text()
    go_on(person, *"12345678")
    history = person.session.history
    person.press("Ctrl+Z", "Ctrl+Up", "M", "R", "P", "S", "]", "L", "K", "Ctrl+L", "Ctrl+Shift+L")
    person.press("Ctrl+N", "Ctrl+E", "Ctrl+Return", "C")
    assert (person.session.history, person.dialog, person.desk.page.name) == (history, None, "GRID")
    go_on(person)
    assert person.session.round_number == 2, "The one design of nn-iif has to be scored."
    person.press("Space")
    buttons = person.window.shown.stage.close_up.findChildren(QPushButton)
    assert [each.text() for each in buttons] == ["Back"]
    person.press("F", "Return")
    assert (person.session.chosen, person.dialog) == (None, None)


def test_a_sitting_resumes_after_a_crash_and_ends_at_the_limit(newcomer, study):
    with Participant(study, 1).sit(1) as begun:
        session = Session.create(None, "iif", begun.seed, kit=begun.kit)
    play(session, 24)
    session.save_as(begun.path, overwrite=True)
    person = arrive(newcomer, study, 1)
    person.click_button("Carry on")
    person.press(*"1234T")
    best = session.design(session.current.genomes[4]).code
    crash(person)
    arrive(person, study, 1).click_button("Carry on")
    assert "221 of at most 225" in person.window.shown.tally.text()
    person.press(*"1234", "5", "Return")
    crash(person)
    questions = arrive(person, study, 1).window.shown
    assert "225" in questions.text.text()
    assert questions.cloth.look.design.code == best
    assert len(Session.open(begun.path).ratings) == 225
    answer(person, (7, 1, 1))
    assert person.window.shown.heading.text() == "Part 2 of 3"


def test_the_study_waits_while_a_sitting_cannot_be_saved(newcomer, study):
    person = arrive(newcomer, study, 1)
    person.click_button("Begin")
    folder = person.session.path.parent
    away = folder.rename(folder.with_name("away"))
    person.press("7")
    assert "not being saved" in person.window.shown.notice.text()
    choose(person)
    assert person.window.shown.heading.text() == "Please call the researcher"
    away.rename(folder)
    person.click_button("Try again")
    answer(person, (1, 2, 3))
    assert [rating.score for rating in Session.open(folder / "part-1.laran").ratings] == [70]


def lose_all_but_nine_of_36_scores(study, mishap):
    with Participant(study, 1).sit(1) as session:
        play(session, 1)
        older = session.path.read_bytes()
        play(session, 3)
        mishap(session.path, older)
    return session.path


@pytest.mark.parametrize(
    ("mishap", "left"),
    [(lambda path, older: path.write_bytes(older), 9), (lambda path, _: path.unlink(), 0)],
)
def test_a_rescued_sitting_is_offered_to_its_own_participant_alone(newcomer, study, mishap, left):
    path = lose_all_but_nine_of_36_scores(study, mishap)
    assert [copy.stem for copy in rescue_copies()] == ["participant-001 part-1 of study"]
    for opened in newcomer.start, lambda: arrive(newcomer, study, 2):
        assert opened().dialog is None
        newcomer.quit()
    person = arrive(newcomer, study, 1)
    assert "“participant-001 part-1 of study”" in person.dialog.text()
    assert person.dialog.text().endswith(f"copy: 36\nScores in the study's folder: {left}")
    person.click_button("Later")
    person.quit()
    arrive(person, study, 1).click_button("Carry On from the Copy")
    person.click_button("Carry on")
    person.press("7")
    assert (len(Session.open(path).ratings), rescue_copies()) == (37, [])


def test_a_damaged_sitting_is_put_back_from_its_copy(newcomer, study):
    lose_all_but_nine_of_36_scores(study, lambda path, older: path.write_bytes(older[:700]))
    arrive(newcomer, study, 1).click_button("Carry on")
    assert "36 of at most" in newcomer.window.shown.tally.text()
    assert [copy.stat().st_size for copy in rescue_copies()] == [700]


def test_leaving_an_unsaved_sitting_keeps_it_for_the_study(newcomer, study):
    person = arrive(newcomer, study, 1)
    person.click_button("Begin")
    person.session.path.unlink()
    person.press("7", "Ctrl+Q", "Return")
    assert not person.window.isVisible()
    person.window.deleteLater()
    assert "Scores in the copy: 1" in arrive(person, study, 1).dialog.text()
