"""When the file cannot be written, the person hears at once and can save elsewhere."""

import errno
import os
import shutil
import tempfile
import threading
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from app.folders import free_path, rescue_folder, sessions_folder
from app.session import NotSavedError, Session, file, rescue_copies
from tests.app.session.sitting import everything_in, play
from tests.platforms import ON_WINDOWS, held_open, posix_only, windows_only

NOBODY = 65534


@contextmanager
def no_room():
    """Make the kernel refuse this process's writes, as it does on a full disk."""
    import resource

    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@contextmanager
def bound_by_permissions():
    if ON_WINDOWS:
        yield
        return
    user = os.geteuid()
    os.seteuid(user or NOBODY)
    try:
        yield
    finally:
        os.seteuid(user)


def assert_saves_elsewhere(session, path, ratings):
    assert session.unsaved
    session.save_as(path)
    assert not session.unsaved
    assert len(session.ratings) == ratings
    assert everything_in(Session.open(path)) == everything_in(session)


@posix_only
def test_a_full_disk(session, path, tmp_path):
    play(session, 1)
    with no_room(), pytest.raises(NotSavedError, match="disk is full"):
        session.tell({0: 70})
    assert len(Session.open(path).ratings) == 9
    assert_saves_elsewhere(session, tmp_path / "elsewhere.laran", ratings=10)


@posix_only
def test_once_there_is_room_the_next_change_saves_the_missed_one_too(session, path):
    with no_room(), pytest.raises(NotSavedError):
        session.tell({0: 70})
    session.tell({1: 30})
    assert [rating.score for rating in Session.open(path).ratings] == [70, 30]


@posix_only
def test_a_failed_save_as_leaves_the_earlier_file_and_carries_on_in_its_own(
    session, path, tmp_path
):
    earlier = tmp_path / "earlier.laran"
    earlier.write_text("mine")
    with no_room(), pytest.raises(OSError, match=r"earlier\.laran"):
        session.save_as(earlier, overwrite=True)
    session.tell({0: 70})
    assert earlier.read_text() == "mine"
    assert sorted(tmp_path.iterdir()) == sorted([earlier, path])
    assert len(Session.open(path).ratings) == 1


@pytest.mark.parametrize(
    ("file_mode", "folder_mode"), [(0o444, 0o777), pytest.param(0o666, 0o555, marks=posix_only)]
)
def test_a_read_only_file_or_folder(tmp_path, file_mode, folder_mode):
    # Not under tmp_path, which another user cannot enter.
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "kept.laran")
        Session.create(path, seed=1).tell({0: 70})
        path.chmod(file_mode)
        path.parent.chmod(folder_mode)
        session = Session.open(path)
        with bound_by_permissions(), pytest.raises(NotSavedError, match="read-only"):
            session.tell({1: 30})
    assert_saves_elsewhere(session, tmp_path / "elsewhere.laran", ratings=2)


@windows_only
@pytest.mark.parametrize("shared", [True, False])
def test_a_file_that_a_sync_client_holds_is_saved_once_it_lets_go(session, path, shared):
    with held_open(path, shared=shared), pytest.raises(NotSavedError, match="program is using it"):
        session.tell({0: 70})
    assert len(Session.open(session.rescue_path).ratings) == 1
    threading.Timer(0.05, held_open(path, shared=shared).close).start()
    session.tell({1: 30})
    assert [rating.score for rating in Session.open(path).ratings] == [70, 30]
    assert rescue_copies() == []


@windows_only
def test_opening_a_file_that_a_sync_client_holds_says_so(session, path):
    with held_open(path, shared=False), pytest.raises(OSError, match="program that is using it"):
        Session.open(path)


def test_a_file_removed_while_open(session, path, tmp_path):
    play(session, 1)
    path.unlink()
    with pytest.raises(NotSavedError, match="removed"):
        session.tell({0: 70})
    assert not path.exists()
    assert_saves_elsewhere(session, tmp_path / "elsewhere.laran", ratings=10)


def test_a_file_replaced_while_open(session, path, tmp_path):
    Session.create(tmp_path / "other.laran", method="bpcm", seed=7)
    shutil.copy(tmp_path / "other.laran", path)
    with pytest.raises(NotSavedError, match="another window"):
        session.tell({0: 70})
    assert Session.open(path).ratings == []


def test_a_file_opened_twice_never_mixes_two_histories(tmp_path):
    sessions_folder().mkdir()
    path = sessions_folder() / "twice.laran"
    first, second = Session.create(path, seed=1), Session.open(path)
    first.tell({0: 10})
    for position in (1, 2):
        with pytest.raises(NotSavedError, match="another window"):
            second.tell({position: 90})
    first.tell({3: 20})
    assert_saves_elsewhere(second, tmp_path / "second.laran", ratings=2)
    assert [rating.score for rating in Session.open(path).ratings] == [10, 20]


@pytest.mark.parametrize("mishap", ["older copy", "removed", "renamed", "emptied"])
def test_closing_rescues_what_the_file_no_longer_holds(session, path, tmp_path, mishap):
    play(session, 1)
    older = path.read_bytes()
    play(session, 3)
    {
        "older copy": lambda: path.write_bytes(older),
        "removed": path.unlink,
        "renamed": lambda: path.rename(tmp_path / "renamed.laran"),
        "emptied": lambda: path.write_bytes(b""),
    }[mishap]()
    session.close()
    assert rescue_copies() == [session.rescue_path]
    assert len(session.ratings) == 36
    assert everything_in(Session.open(session.rescue_path)) == everything_in(session)


def test_each_change_that_cannot_be_saved_is_rescued_at_once_until_save_as(session, path):
    path.unlink()
    for position in range(2):
        with pytest.raises(NotSavedError):
            session.tell({position: 70})
        [copy] = rescue_copies()
        assert len(Session.open(copy).ratings) == position + 1
    session.save_as(path)
    session.close()
    assert rescue_copies() == []


def test_nothing_is_rescued_when_another_window_only_carried_on(session, path):
    play(session, 1)
    Session.open(path).tell({0: 70})
    session.close()
    assert (session.unsaved, rescue_copies()) == (False, [])


def test_of_two_saves_in_the_same_instant_one_is_kept_and_one_refused(tmp_path):
    def rate(session, score):
        together.wait()
        with suppress(NotSavedError):
            session.tell({0: score})
            acknowledged.append(score)

    for turn in range(10):
        path, together, acknowledged = tmp_path / f"{turn}.laran", threading.Barrier(2), []
        both = Session.create(path, "random"), Session.open(path)
        threads = [threading.Thread(target=rate, args=(each, at)) for at, each in enumerate(both)]
        for thread in threads:
            thread.start()
        for thread in threads:
            thread.join()
        assert [rating.score for rating in Session.open(path).ratings] == acknowledged


def test_a_file_is_read_again_only_once_something_else_has_touched_it(tmp_path, monkeypatch):
    session, read = Session.create(tmp_path / "a.laran", "iif", seed=1), []
    monkeypatch.setattr(file, "read_image", lambda path: read.append(path) or path.read_bytes())
    session.tell({0: 50})
    session.verify()
    assert not read
    shutil.copy(session.path, tmp_path / "copy")
    (tmp_path / "copy").replace(session.path)
    session.verify()
    assert read == [session.path]


@posix_only
def test_a_full_data_folder_is_not_said_to_hold_a_copy(session, path):
    path.unlink()
    with pytest.raises(NotSavedError, match="Nothing is lost"):
        session.tell({0: 70})
    session.rescue_path.unlink()
    with no_room(), pytest.raises(NotSavedError, match="No rescue copy"):
        session.verify()
    assert (session.rescue_path, rescue_copies()) == (None, [])


@posix_only
@pytest.mark.parametrize("letters", [82, 83])
def test_the_longest_names_are_saved_opened_and_rescued(tmp_path, letters):
    path = tmp_path / f"{'染' * letters}.laran"
    for score in 10, 20:
        Session.create(path, "random").tell({0: score})
        session = Session.open(path)
        path.unlink()
        session.close()
    assert sorted(Session.open(copy).ratings[0].score for copy in rescue_copies()) == [10, 20]


@posix_only
def test_a_derived_name_fits_a_disk_with_a_lower_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "pathconf", lambda _folder, _name: 143)
    assert free_path(tmp_path, "染" * 82, ".laran").name == f"{'染' * 45}.laran"


def test_a_rescue_copy_is_named_by_the_sessions_title(session, path):
    session.set_title("../Mei: 1/2?")
    path.unlink()
    session.close()
    assert session.rescue_path == rescue_folder().resolve() / "Mei  1 2.laran"


def test_a_share_that_opens_no_file_for_both_reading_and_writing(session, path, monkeypatch):
    def as_on_the_share(self, mode="r", *rest, **named):
        if "+" in mode:
            raise OSError(errno.ENOTSUP, "Operation not supported")
        return usual(self, mode, *rest, **named)

    usual = Path.open
    monkeypatch.setattr(Path, "open", as_on_the_share)
    session.tell({0: 70})
    assert len(Session.open(path).ratings) == 1
