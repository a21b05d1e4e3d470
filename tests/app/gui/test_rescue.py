import signal
import subprocess
import sys

from PyQt5.QtWidgets import QLineEdit

from app.session import Session, rescue_copies
from tests.app.session.sitting import play
from tests.platforms import posix_only


def test_work_that_a_sync_client_replaced_is_offered_at_the_next_launch(person):
    path = person.session.path
    person.press("7")
    older = path.read_bytes()
    person.press("2", "3")
    person.window.file_watch.stop()
    path.write_bytes(older)
    person.press("Ctrl+Q")
    assert "kept a copy" in person.dialog.text()
    person.click_button("Leave Anyway")
    person.window.deleteLater()
    person.start()
    assert "3 ratings" in person.dialog.text()
    person.click_button("Open the Copy")
    assert person.scores == {0: 70, 1: 20, 2: 30}
    assert (rescue_copies(), path.read_bytes()) == ([], older)
    person.restart()
    assert (person.dialog, len(person.scores)) == (None, 3)


def test_a_removed_file_is_noticed_while_the_window_is_idle(person):
    person.press("7")
    person.session.path.unlink()
    person.wait_until(lambda: person.dialog)
    assert "moved or removed" in person.dialog.text()
    assert [len(Session.open(copy).ratings) for copy in rescue_copies()] == [1]


def test_save_as_proposes_a_free_name_and_says_what_replacing_would_lose(person):
    path = person.session.path
    person.press("7")
    with Session.open(path) as other:
        other.tell({1: 10, 2: 20, 3: 30})
    person.press("9")
    person.click_button("Save As…")
    assert person.dialog.findChild(QLineEdit, "fileNameEdit").text() == "scarf (2).laran"
    person.name_file(path)
    assert "holds 3 ratings that this session lacks" in person.dialog.text()
    person.press("Esc")
    assert len(Session.open(path).ratings) == 4
    person.press("Ctrl+Shift+S")
    person.name_file(path)
    person.click_button("Replace")
    assert [rating.score for rating in Session.open(path).ratings] == [70, 90]


@posix_only
def test_a_signal_to_end_rescues_the_session_first(tmp_path):
    with Session.create(tmp_path / "scarf.laran", "random") as session:
        play(session, 1)
    # The watch is slowed, so that only the signal can have made the copy.
    program = (
        "import sys; from pathlib import Path; from PyQt5.QtWidgets import QApplication as A\n"
        "from app import gui; from app.gui import safeguards; safeguards.WATCH_MS = 10**6\n"
        "run = A.exec; A.exec = lambda _self: print(flush=True) or run()\n"
        "gui.run(Path(sys.argv[1]))"
    )
    command = [sys.executable, "-c", program, session.path]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as window:
        window.stdout.readline()
        session.path.unlink()
        window.terminate()
    assert window.returncode == -signal.SIGTERM
    assert [len(Session.open(copy).ratings) for copy in rescue_copies()] == [9]
