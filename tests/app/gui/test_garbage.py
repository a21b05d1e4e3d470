"""Old objects are seldom collected, so nothing large may need a collection to go."""

import gc
import weakref

import pytest
from PyQt5.QtCore import QEvent, Qt
from PyQt5.QtWidgets import QApplication

from app.gui import garbage
from app.gui.state.work import CancelledError, Job
from patterns.errors import InputError


class Large:
    pass


@pytest.fixture(autouse=True)
def no_collections():
    gc.disable()
    yield
    gc.enable()


def is_gone(reference):
    QApplication.sendPostedEvents(None, QEvent.DeferredDelete)
    return reference() is None


@pytest.mark.parametrize("error", [CancelledError, InputError])
def test_a_job_that_stops_early_lets_go_of_what_it_held(qapp, error):
    held = []

    def work(_progress):
        large = Large()
        held.append(weakref.ref(large))
        raise error

    job = Job(work)
    job.start()
    job.wait()
    assert is_gone(held[0])


def test_a_session_that_was_left_goes(person):
    person.new_session()
    person.rate_rounds(1)
    left = weakref.ref(person.session)
    person.new_session()
    person.wait_until(lambda: is_gone(left))


@pytest.mark.parametrize("command", ["new", "recent", "export", "import", "words"])
def test_a_closed_dialog_goes(person, command):
    person.press("R")
    person.window.commands[command].trigger()
    closed = weakref.ref(person.dialog)
    person.dialog.reject()
    person.wait_until(lambda: is_gone(closed))


def test_old_cycles_are_collected_only_when_the_person_turns_away():
    cycle = Large()
    cycle.itself, dropped = cycle, weakref.ref(cycle)
    for _ in range(garbage.MIDDLE_COLLECTIONS + 1):
        gc.collect(1)
    del cycle
    garbage.collect_if_away(Qt.ApplicationActive)
    assert dropped()
    garbage.collect_if_away(Qt.ApplicationInactive)
    assert not dropped()
