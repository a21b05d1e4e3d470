import signal
import subprocess
import sys

import pytest
from PyQt5.QtWidgets import QLineEdit

from app.folders import rescue_folder
from app.session import Session, rescue_copies
from patterns.collection import Collection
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
    assert "this session lacks:\n• 3 ratings\n\n" in person.dialog.text()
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


def test_replacing_a_file_names_all_that_it_holds_and_keeps_a_copy(person, tmp_path):
    person.press("7")
    with Session.open(person.session.path) as other:
        other.save_as(tmp_path / "client.laran")
        other.choose(other.current.genomes[2])
        other.star(other.current.genomes[3])
        other.set_collection(Collection("Spring"))
        other.set_title("For Mei")
        other.mark(4, 2)
        other.lock(0, 1)
        other.set_layout("round")
    before = other.path.read_bytes()
    person.press("Ctrl+Shift+S")
    person.name_file(other.path)
    assert [line[2:] for line in person.dialog.text().splitlines() if line[:1] == "•"] == [
        "the chosen design",
        "the collection",
        "1 favourite",
        "1 mark",
        "1 lock",
        "the session's name",
        "its shape and dye",
    ]
    person.click_button("Replace")
    assert Session.open(other.path).chosen is None
    assert [copy.read_bytes() for copy in rescue_copies()] == [before]
    person.restart()
    person.click_button("Open the Copy")
    assert person.session.collection.title == "Spring"


def test_a_file_of_which_no_copy_can_be_kept_is_not_replaced_unasked(person, tmp_path):
    rescue_folder().write_text("a file, where the folder should be")
    (other := tmp_path / "notes.laran").write_text("mine")
    person.press("Ctrl+Shift+S")
    person.name_file(other)
    person.click_button("Replace")
    assert "No copy of notes.laran could be kept" in person.dialog.text()
    assert other.read_text() == "mine"
    person.click_button("Replace Anyway")
    assert Session.open(other).seed == person.session.seed


@posix_only
@pytest.mark.parametrize("ending", ["SIGTERM", "SIGHUP"])
def test_a_signal_to_end_asks_if_there_is_no_rescue_copy(tmp_path, ending):
    with Session.create(tmp_path / "scarf.laran", "random") as session:
        play(session, 1)
    rescue_folder().write_text("a file, where the folder should be")
    program = (
        "import sys; from pathlib import Path; from PyQt5.QtWidgets import QApplication as A\n"
        "from PyQt5.QtWidgets import QMessageBox as Box\n"
        "from app import gui; from app.gui import safeguards; safeguards.WATCH_MS = 10**6\n"
        "run = A.exec; A.exec = lambda _self: print(flush=True) or run()\n"
        "Box.open = lambda box: print(repr(box.text()), flush=True)\n"
        "gui.run(Path(sys.argv[1]))"
    )
    command = [sys.executable, "-c", program, session.path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as window:
        try:
            window.stdout.readline()
            session.path.unlink()
            for _ in range(2):
                window.send_signal(signal.Signals[ending])
                assert "There is no rescue copy" in window.stdout.readline()
            assert window.poll() is None
        finally:
            window.kill()
