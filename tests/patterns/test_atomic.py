import ctypes
import errno
import os
import struct
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path
from types import SimpleNamespace

import pytest

from patterns.system import atomic
from patterns.system.atomic import check_writable, replacing
from tests.platforms import acting_as, held_open, linux_only, needs_root, posix_only, windows_only

NOBODY = 65534
MEI, LAN, STRANGER, STUDIO = 60001, 60002, 60003, 60010


@pytest.fixture
def earlier(tmp_path):
    path = tmp_path / "围巾 一.png"
    path.write_bytes(b"earlier")
    return path


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_the_new_file_appears_only_when_complete_and_keeps_the_old_permissions(earlier):
    earlier.chmod(0o600)
    mode = earlier.stat().st_mode
    with replacing(earlier) as file:
        file.write(b"new")
        file.flush()
        assert earlier.read_bytes() == b"earlier"
    assert contents(earlier.parent) == {earlier.name: b"new"}
    assert earlier.stat().st_mode == mode


def test_an_interruption_leaves_the_earlier_file_and_nothing_else(earlier):
    with pytest.raises(KeyboardInterrupt), replacing(earlier) as file:
        file.write(b"half")
        raise KeyboardInterrupt
    assert contents(earlier.parent) == {earlier.name: b"earlier"}


@posix_only
def test_running_out_of_room_is_reported_and_leaves_the_earlier_file(earlier):
    import resource

    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, limits[1]))
    try:
        with pytest.raises(OSError, match=r"围巾 一.*another"), replacing(earlier) as file:
            file.write(bytes(2000))
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert contents(earlier.parent) == {earlier.name: b"earlier"}


def test_a_missing_folder_is_named(earlier):
    missing = pytest.raises(FileNotFoundError, match=r"nowhere.*does not exist")
    with missing, replacing(earlier.parent / "nowhere" / "a.png"):
        pass


@posix_only
def test_a_link_is_followed_but_only_to_a_file(earlier):
    link, pipe = earlier.with_name("link"), earlier.with_name("pipe")
    link.symlink_to(earlier)
    with replacing(link) as file:
        file.write(b"new")
    assert link.is_symlink() and earlier.read_bytes() == b"new"
    os.mkfifo(pipe)
    with pytest.raises(OSError, match="not a file"), replacing(pipe):
        pass


def test_the_next_writer_clears_up_after_a_killed_one_and_not_after_a_live_one(tmp_path):
    script = (
        "import os, pathlib, sys; from patterns.system.atomic import replacing\n"
        "with replacing(pathlib.Path(sys.argv[1])) as file:\n"
        "    file.write(bytes(100_000)); os.kill(os.getpid(), 9)"
    )
    assert subprocess.run([sys.executable, "-c", script, tmp_path / "a.png"]).returncode in (-9, 9)
    assert len(contents(tmp_path)) == 1
    with replacing(tmp_path / "b.png") as first, replacing(tmp_path / "c.png") as second:
        first.write(b"b")
        second.write(b"c")
    assert contents(tmp_path) == {"b.png": b"b", "c.png": b"c"}


def test_another_computers_draft_is_left_for_a_day(tmp_path):
    old, new = (tmp_path / f".laran-00000000-99999999-{digit * 8}.part" for digit in "12")
    for draft in (old, new):
        draft.touch()
    os.utime(old, (0, 0))
    check_writable(tmp_path / "a.png")
    assert list(tmp_path.iterdir()) == [new]


@windows_only
@pytest.mark.parametrize("shared", [True, False])
def test_a_file_that_another_program_holds_open_is_named(earlier, shared):
    refused = pytest.raises(PermissionError, match="png” is open in another program")
    with held_open(earlier, shared=shared), refused, replacing(earlier) as file:
        file.write(b"new")
    assert contents(earlier.parent) == {earlier.name: b"earlier"}


@windows_only
def test_a_file_that_is_held_for_a_moment_is_waited_for(earlier):
    with replacing(earlier) as file:
        file.write(b"new")
        threading.Timer(0.05, held_open(earlier, shared=False).close).start()
    assert contents(earlier.parent) == {earlier.name: b"new"}


@windows_only
def test_on_windows_the_new_file_keeps_the_old_ones_access_list(earlier):
    def access_list():
        security, size, text = (
            ctypes.create_string_buffer(4096),
            ctypes.c_ulong(),
            ctypes.c_wchar_p(),
        )
        assert system.GetFileSecurityW(str(earlier), dacl, security, 4096, ctypes.byref(size))
        assert system.ConvertSecurityDescriptorToStringSecurityDescriptorW(
            security, 1, dacl, ctypes.byref(text), None
        )
        return text.value

    system, dacl, for_everyone = ctypes.windll.advapi32, 4, ctypes.c_void_p()
    usual = access_list()
    assert system.ConvertStringSecurityDescriptorToSecurityDescriptorW(
        "D:P(A;;FA;;;WD)", 1, ctypes.byref(for_everyone), None
    )
    assert system.SetFileSecurityW(str(earlier), dacl, for_everyone)
    shared = access_list()
    with replacing(earlier) as file:
        file.write(b"new")
    assert access_list() == shared != usual


def test_on_macos_the_drive_is_flushed_before_the_file_takes_its_name(earlier, monkeypatch):
    def control(descriptor, command):
        asked.append((command, os.fstat(descriptor).st_size, earlier.read_bytes()))
        raise OSError(errno.ENOTSUP, "as on a network drive")

    asked = []
    with monkeypatch.context() as as_on_macos:
        as_on_macos.setattr(sys, "platform", "darwin")
        as_on_macos.setattr(atomic, "copy_access", lambda _old, _new: None)
        as_on_macos.setitem(sys.modules, "fcntl", SimpleNamespace(fcntl=control, F_FULLFSYNC=51))
        with replacing(earlier) as file:
            file.write(b"new")
    assert (asked, earlier.read_bytes()) == ([(51, 3, b"earlier")], b"new")


def test_a_full_disk_is_named(earlier, monkeypatch):
    def full(_descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match="disk is too full"), replacing(earlier) as file:
        file.write(b"new")
    assert contents(earlier.parent) == {earlier.name: b"earlier"}


@posix_only
def test_a_read_only_folder_is_named(earlier):
    earlier.parent.chmod(0o555)
    user = os.geteuid()
    os.seteuid(user or NOBODY)  # Root may write anywhere.
    try:
        with pytest.raises(PermissionError, match="another folder"):
            check_writable(earlier)
    finally:
        os.seteuid(user)
        earlier.parent.chmod(0o755)
    assert contents(earlier.parent) == {earlier.name: b"earlier"}


def test_checking_a_place_changes_nothing(earlier):
    check_writable(earlier)
    check_writable(earlier.with_name("new.png"))
    assert contents(earlier.parent) == {earlier.name: b"earlier"}


@pytest.fixture
def shared():
    """Mei's file, in a folder that every user can write in."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o777)
        path = Path(folder, "scarf.png")
        path.write_bytes(b"earlier")
        os.chown(path, MEI, STUDIO)
        path.chmod(0o660)
        yield path


def can_write(path, user, *groups):
    with acting_as(user, *groups):
        return os.access(path, os.R_OK | os.W_OK, effective_ids=True)


@needs_root
def test_the_owner_the_group_and_the_attributes_are_kept(shared):
    os.setxattr(shared, "user.xdg.tags", b"client")
    with replacing(shared) as file:
        file.write(b"new")
    status = shared.stat()
    assert (status.st_uid, status.st_gid, status.st_mode & 0o777) == (MEI, STUDIO, 0o660)
    assert {name: os.getxattr(shared, name) for name in os.listxattr(shared)}.items() >= {
        ("user.xdg.tags", b"client")
    }


@needs_root
def test_a_colleagues_save_locks_out_neither_the_group_nor_the_owner(shared):
    with acting_as(LAN, STUDIO), replacing(shared) as file:
        file.write(b"new")
    assert shared.stat().st_gid == STUDIO
    assert can_write(shared, MEI) and can_write(shared, STRANGER, STUDIO)
    assert not can_write(shared, STRANGER)


@needs_root
def test_a_file_shared_by_an_access_list_stays_open_to_the_same_people(shared):
    # As after `setfacl -m u:LAN:rw`.
    entries = (1, 6, -1), (2, 6, LAN), (4, 6, -1), (16, 6, -1), (32, 0, -1)
    packed = b"".join(struct.pack("<HHi", *entry) for entry in entries)
    os.setxattr(shared, "system.posix_acl_access", struct.pack("<I", 2) + packed)
    for saver in LAN, MEI, LAN:
        with acting_as(saver), replacing(shared) as file:
            file.write(b"new")
        assert can_write(shared, MEI) and can_write(shared, LAN)
        assert can_write(shared, STRANGER, STUDIO)
        assert not can_write(shared, STRANGER, saver)


def scan_drafts(monkeypatch, seconds):
    """Refuse to rename a draft for a while, with the error that Windows gives."""
    rename, until = Path.replace, time.monotonic() + seconds

    def replace(draft, target):
        if time.monotonic() < until:
            error = PermissionError(errno.EACCES, "used by another process")
            error.winerror = 32
            raise error
        return rename(draft, target)

    monkeypatch.setattr(Path, "replace", replace)


def test_a_scanner_that_holds_the_draft_for_over_a_second_is_waited_for(earlier, monkeypatch):
    scan_drafts(monkeypatch, 1.2)
    with replacing(earlier) as file:
        file.write(b"new")
    assert contents(earlier.parent) == {earlier.name: b"new"}


def test_a_finished_draft_that_is_never_let_go_is_kept_and_named(earlier, monkeypatch):
    scan_drafts(monkeypatch, 1000)
    monkeypatch.setattr(atomic, "DRAFT_PATIENCE_SECONDS", 0)
    with pytest.raises(PermissionError, match="scanner") as held, replacing(earlier) as file:
        file.write(b"new")
    assert file.name in str(held.value)
    assert contents(earlier.parent) == {earlier.name: b"earlier", Path(file.name).name: b"new"}


@linux_only
def test_the_longest_name_is_written_and_a_longer_one_is_named(tmp_path):
    with replacing(tmp_path / ("染" * 85)) as file:
        file.write(b"new")
    with pytest.raises(OSError, match="shorter"):
        check_writable(tmp_path / ("染" * 86))
    assert contents(tmp_path) == {"染" * 85: b"new"}
