"""Writes a file whole or not at all."""

import errno
import os
import platform
import re
import secrets
import shutil
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, TypeVar
from zlib import crc32

from patterns.system.language import _

THIS_COMPUTER = f"{crc32(platform.node().encode(errors='replace')):08x}"
DRAFT = re.compile(r"\.laran-(?:(?P<computer>[0-9a-f]{8})-(?P<pid>\d{1,9})-)?[0-9a-f]{8}\.part")
ABANDONED_AFTER_SECONDS = 24 * 3600
"""For a draft on a shared drive, whose writer cannot be looked up from here."""
PATIENCE_SECONDS = (0.02, 0.05, 0.2) if sys.platform == "win32" else ()
"""On Windows, a virus scanner or a sync client holds each new file for a moment."""

T = TypeVar("T")


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Give a binary file that takes the name `path` only once it is complete and on the disk.

    Until then it is a hidden draft, and an earlier file of that name stays whole. The draft of a
    writer that was killed is removed by the next one to write in that folder.
    """
    try:
        target = Path(os.path.realpath(path))
        _require_file_or_nothing(target)
        _remove_abandoned_drafts(target.parent)
        name = f".laran-{THIS_COMPUTER}-{os.getpid()}-{secrets.token_hex(4)}.part"
        draft = target.with_name(name)
        try:
            with draft.open("xb") as file:
                yield file
                file.flush()
                flush_to_disk(file.fileno())
            _put_in_place(draft, target)
        finally:
            with suppress(OSError):
                draft.unlink()
    except OSError as error:
        if error.errno is None:
            raise
        raise type(error)(_explained(error, path)) from error


def check_writable(path: Path) -> None:
    """Raise now what `replacing` would raise at its start. Nothing is changed."""
    with suppress(_AbandonedError), replacing(path):
        raise _AbandonedError


def flush_to_disk(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":
        import fcntl

        # There, fsync stops at the drive's cache. Some network drives can do no more.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def patiently(step: Callable[[], T]) -> T:
    """Wait out another program that holds the file only briefly."""
    for pause in PATIENCE_SECONDS:
        with suppress(PermissionError):
            return step()
        time.sleep(pause)
    return step()


class _AbandonedError(Exception):
    pass


def _require_file_or_nothing(target: Path) -> None:
    if target.exists() and not target.is_file():
        message = _("“{path}” is a folder or a device, not a file. Choose another name.")
        raise FileExistsError(message.format(path=target))
    if target.exists() and not os.access(target, os.W_OK):
        message = _("“{path}” is read-only. Choose another name, or allow writing to it.")
        raise PermissionError(message.format(path=target))


def _put_in_place(draft: Path, target: Path) -> None:
    with suppress(OSError):
        shutil.copymode(target, draft)
    try:
        patiently(lambda: draft.replace(target))
    except PermissionError as error:
        # The folder took the draft, so the fault is the old file's: Windows keeps one that is open.
        message = _("“{name}” is open in another program. Close it there, or choose another name.")
        raise PermissionError(message.format(name=target.name)) from error


def _remove_abandoned_drafts(folder: Path) -> None:
    for draft in folder.glob(".laran-*.part"):
        with suppress(OSError):
            if _is_abandoned(draft):
                draft.unlink()


def _is_abandoned(draft: Path) -> bool:
    from psutil import pid_exists  # Seldom needed, so it does not slow the launch.

    if not (name := DRAFT.fullmatch(draft.name)):
        return False
    if name["computer"] == THIS_COMPUTER and not pid_exists(int(name["pid"])):
        return True
    return time.time() - draft.stat().st_mtime > ABANDONED_AFTER_SECONDS


def _explained(error: OSError, path: Path) -> str:
    match error.errno:
        case errno.ENOENT | errno.ENOTDIR:
            message = _("The folder “{folder}” does not exist. Create it, or choose another.")
        case errno.EACCES | errno.EPERM | errno.EROFS:
            message = _("“{name}” cannot be written in “{folder}”. Choose another folder.")
        case errno.ENOSPC | errno.EDQUOT:
            message = _("The disk is too full for “{name}”. Free some space, or use another disk.")
        case _:
            message = _("“{name}” could not be written: {reason}. Try another name or disk.")
    return message.format(name=path.name, folder=path.parent, reason=error.strerror)
