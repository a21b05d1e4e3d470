"""The window of a study's participant: the usual desk, pages and commands, but fewer of them.

`window` shows whichever comes next: a `sitting`, or one of the `screens` around the sittings.
"""

from app.gui.error_reporter import ErrorReporter
from app.gui.language import apply_language
from app.gui.launch import create_application
from app.gui.safeguards import SignalWatch
from app.gui.study.window import StudyWindow
from app.study.participant import Participant
from app.study.rescue import rescued_sittings, restore_damaged


def open_study(participant: Participant) -> StudyWindow:
    apply_language()
    restore_damaged(participant)
    window = StudyWindow(participant)
    window.show()
    window.offer_rescued(rescued_sittings(participant))
    return window


def run(participant: Participant) -> int:
    application = create_application()
    window = open_study(participant)
    ErrorReporter(window)
    SignalWatch(window)
    status = application.exec()
    window.close()
    return status
