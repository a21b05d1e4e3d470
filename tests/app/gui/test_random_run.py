"""Seeded random clicks and keys in the real window. `LARAN_RANDOM_SEED` picks another run.

Each chapter steers back to its own part of the window, and goes on until that has been used.
"""

import os
import random
import shutil
from collections import Counter

import pytest
from PyQt5.QtWidgets import QApplication

from app.cli import main
from app.gui.commands.files import open_session
from app.gui.state.desk import Page
from app.gui.study.screens import Screen
from app.session import Session
from app.session.migrations import FORMAT_VERSION
from app.study.participant import Participant, Step
from tests.app.gui.monkey import EDIT_KEYS, KEYS, Monkey
from tests.app.gui.test_study import arrive, crash
from tests.app.session.sitting import everything_in
from tests.app.session.test_formats import FORMATS, version_of
from tests.app.spreadsheets import rows_of

SEED = int(os.environ.get("LARAN_RANDOM_SEED", 1))
STEPS = {
    "anywhere": 1000,
    "polish": 150,
    "hand": 200,
    "edits": 150,
    "collection": 300,
    "format 1": 300,
}
MOST_STEPS = 3000
"""Of one chapter. Only a window that leads nowhere would take so many."""
HAND_AND_NEVER = {"choose", "revise", "take_in_hand", "exclude", "undo", "redo"}


@pytest.fixture
def monkey(newcomer, tmp_path, monkeypatch):
    return Monkey(newcomer, random.Random(SEED), tmp_path, monkeypatch)


def chapter(monkey, name, until, steer=lambda: None, **habits):
    person, first = monkey.person, monkey.steps
    while monkey.steps < first + STEPS[name] or not until():
        assert monkey.steps < first + MOST_STEPS, name
        if not (person.dialog or QApplication.activePopupWidget()):
            steer()
        before = person.session
        monkey.step(**habits)
        if person.session is not before and person.session.path != before.path:
            assert_saved(before)
    monkey.come_to_rest()
    assert_saved(person.session)


def counted(method, calls):
    def call(*arguments, **named):
        calls[method.__name__] += 1
        return method(*arguments, **named)

    return call


def assert_saved(session):
    assert everything_in(Session.open(session.path)) == everything_in(session)


def test_random_clicks_and_keys_raise_nothing_and_lose_nothing(
    designer, monkey, tmp_path, monkeypatch
):
    person, desk, during = designer, designer.desk, monkey.during
    refused = []
    desk.failed.connect(lambda error: refused.append(str(error)))
    for _ in range(5):
        person.press(*monkey.rng.choices("123456789", k=9), "Return")
        monkey.finish_work()
    person.window.resize(960, 540)  # Smaller cloths are quicker to paint.
    chapter(monkey, "anywhere", lambda: during["Making the next round"] and during["Exporting"])

    def to_polish():
        if not desk.polish.active:
            person.press("P")
        person.wait_until(lambda: not desk.polish.busy)

    def has_picked():
        return any(len(pick.losers) > 1 for pick in person.session.history.picks)

    chapter(monkey, "polish", has_picked, to_polish, using=0.6)

    reached = Counter()
    for name in HAND_AND_NEVER:
        monkeypatch.setattr(Session, name, counted(getattr(Session, name), reached))

    def to_edit():
        if desk.page is not Page.EDIT or desk.polish.active:
            person.press("Esc", "Esc", "R")
        tray = person.window.stage.edit.toolbox.versions.tray
        versions = [each for each in tray.thumbnails if each.isVisible()]
        if versions and monkey.rng.random() < 0.05:
            person.click(monkey.rng.choice(versions))

    keys = [*KEYS, *["Ctrl+Z", "Ctrl+Y", "F"] * 20]
    chapter(monkey, "hand", lambda: set(reached) == HAND_AND_NEVER, to_edit, using=0.6, keys=keys)

    made = set()

    def to_handles():
        if desk.page is not Page.EDIT:
            person.press("Esc", "Esc", "R")
        page, edits = person.window.stage.edit, desk.piece.edits
        made.update(name for name in ("changes", "additions") if getattr(edits, name))
        if desk.page is Page.EDIT and not desk.busy and monkey.rng.random() < 0.3:
            person.wait_until(lambda: page.cloth.is_ready)
            before = desk.piece.edits
            monkey.drag(page.cloth)
            made.update(["a drag"] * (desk.piece.edits != before))

    keys = [*EDIT_KEYS * 12, *KEYS]
    chapter(monkey, "edits", lambda: len(made) == 3, to_handles, using=0.35, keys=keys)

    def to_collection():
        if desk.page is not Page.COLLECTION:
            person.press("Esc", "Esc", "5")
            person.window.commands["collection"].trigger()

    def has_delivered():
        return during["Exporting the collection"] and any(tmp_path.glob("*/board.jpg"))

    keys = [*KEYS, *["Ctrl+Z", "Ctrl+Y"] * 20]
    chapter(monkey, "collection", has_delivered, to_collection, using=0.7, keys=keys)

    old = shutil.copy(FORMATS / "1.laran", tmp_path / "old.laran")
    shown_before = [visit.round.predictions for visit in Session.open(old).visits]
    open_session(person.window, old)
    monkey.finish_work()
    chapter(monkey, "format 1", lambda: version_of(old) == FORMAT_VERSION)
    shown = [visit.round.predictions for visit in Session.open(old).visits]
    assert shown[: len(shown_before)] == shown_before
    person.quit()
    # The window offers nothing that it must then refuse, but it cannot know the clipboard.
    assert all("code" in message for message in refused), refused


def test_a_participant_who_clicks_at_random_and_crashes_gets_through_a_study(monkey, tmp_path):
    study, out = tmp_path / "study", tmp_path / "out"
    setup = f"--participants 1 --styles --seed {SEED} --set rated_rounds=1 --set epochs=20"
    assert main(["study", "new", str(study), *setup.split()]) == 0
    person, participant, given = arrive(monkey.person, study, 1), Participant(study, 1), {}
    while not participant.record.ranks:
        assert monkey.steps < MOST_STEPS
        session = person.session
        if person.dialog and len(session.visits) < 3:
            person.press("Esc")  # Choosing so early would leave the surrogate out.
        monkey.step(using=0.7 if isinstance(person.window.shown, Screen) else 0.1)
        if session.ratings:
            given[session.path] = session.ratings
        if monkey.steps % 60 == 0:
            monkey.come_to_rest()
            crash(person)
            arrive(person, study, 1)
    assert participant.place.step is Step.DONE
    for part in participant.parts:
        sitting = Session.open(participant.path(part))
        assert sitting.ratings == given[sitting.path]
        assert [visit.parent for visit in sitting.visits][1:] == [*range(len(sitting.visits) - 1)]
        assert not (sitting.marks or sitting.locks or sitting.edits or sitting.favourites)
    assert main(["study", "report", str(study), "-o", str(out)]) == 0
    assert [row["finished"] for row in rows_of((out / "sittings.csv").read_bytes())] == ["True"] * 3
