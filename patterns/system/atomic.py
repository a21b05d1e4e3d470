"""Writes a file whole or not at all."""

import errno
import os
import platform
import re
import secrets
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, TypeVar
from zlib import crc32

from patterns.system.access import copy_access
from patterns.system.language import _
from patterns.system.presence import exists, is_file

THIS_COMPUTER = f"{crc32(platform.node().encode(errors='replace')):08x}"
DRAFT = re.compile(r"\.laran-(?:(?P<computer>[0-9a-f]{8})-(?P<pid>\d{1,9})-)?[0-9a-f]{8}\.part")
ABANDONED_AFTER_SECONDS = 24 * 3600
"""The age at which another computer's draft is removed, since its writer cannot be looked up."""
PATIENCE_SECONDS = (0.02, 0.05, 0.2) if sys.platform == "win32" else ()
"""The pauses between tries at a file that another program holds, as Windows lets it."""
DRAFT_PATIENCE_SECONDS = 60
"""How long a virus scanner or a sync client may hold a finished draft. A large one takes long."""
_SHARING_VIOLATION = 32

T = TypeVar("T")


class DraftHeldError(PermissionError):
    """The file is complete, but another program kept it from being renamed. Its draft stays."""


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Give a binary file that takes the name `path` only once it is complete and on the disk.

    Until then it is a hidden draft, and an earlier file of that name stays whole. Whoever could use
    that file can use the new one. The draft of a writer that was killed is removed by the next one
    to write in that folder.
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
                copy_access(target, file)
                flush_to_disk(file.fileno())
            _put_in_place(draft, target)
        except DraftHeldError:
            raise
        except BaseException:
            with suppress(OSError):
                draft.unlink()
            raise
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
    """Return `step()`, trying again while another program briefly holds its file."""
    for pause in PATIENCE_SECONDS:
        with suppress(PermissionError):
            return step()
        time.sleep(pause)
    return step()


class _AbandonedError(Exception):
    pass


def _require_file_or_nothing(target: Path) -> None:
    if not exists(target):
        return
    if not is_file(target):
        message = _("“{path}” is a folder or a device, not a file. Choose another name.")
        raise FileExistsError(message.format(path=target))
    effective = os.access in os.supports_effective_ids
    if not os.access(target, os.W_OK, effective_ids=effective):
        message = _("“{path}” is read-only. Choose another name, or allow writing to it.")
        raise PermissionError(message.format(path=target))


def _put_in_place(draft: Path, target: Path) -> None:
    deadline = time.monotonic() + DRAFT_PATIENCE_SECONDS
    while True:
        try:
            patiently(lambda: draft.replace(target))
        except PermissionError as error:
            # Windows reports a held draft as a sharing violation, and a held target as no access.
            if target.exists() and getattr(error, "winerror", None) != _SHARING_VIOLATION:
                message = _(
                    "“{name}” is open in another program. Close it there, or choose another name."
                )
                raise PermissionError(message.format(name=target.name)) from error
            if time.monotonic() >= deadline:
                message = _(
                    "“{name}” is complete, but another program, such as a virus scanner, is holding"
                    " it as “{draft}”. Rename that file before you close Laran."
                )
                raise DraftHeldError(message.format(name=target.name, draft=draft)) from None
            time.sleep(0.1)
        else:
            return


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
        case errno.ENAMETOOLONG:
            message = _("“{name}” is too long a name for this disk. Choose a shorter one.")
        case _:
            message = _("“{name}” could not be written: {reason}. Try another name or disk.")
    return message.format(name=path.name, folder=path.parent, reason=error.strerror)
