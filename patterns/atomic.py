"""Writes a file whole or not at all."""

import errno
import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from patterns.language import _

OPEN_FILES = Path("/proc/self/fd")


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Give a binary file that takes the name `path` only once it is complete and on the disk.

    Until then an earlier file of that name stays whole. On Linux the new file has no name at all,
    so even a killed process leaves nothing behind. Elsewhere it is a hidden `.part` file.
    """
    try:
        target = Path(os.path.realpath(path))
        _require_file_or_nothing(target)
        draft = target.with_name(f".laran-{secrets.token_hex(4)}.part")
        nameless = _nameless_file(target.parent)
        try:
            with nameless or draft.open("xb") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
                if nameless:
                    _give_name(nameless, draft if target.exists() else target)
            if draft.exists():
                with suppress(OSError):
                    shutil.copymode(target, draft)
                draft.replace(target)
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


class _AbandonedError(Exception):
    pass


def _require_file_or_nothing(target: Path) -> None:
    if target.exists() and not target.is_file():
        message = _("“{path}” is a folder or a device, not a file. Choose another name.")
        raise FileExistsError(message.format(path=target))
    if target.exists() and not os.access(target, os.W_OK):
        message = _("“{path}” is read-only. Choose another name, or allow writing to it.")
        raise PermissionError(message.format(path=target))


def _nameless_file(folder: Path) -> BinaryIO | None:
    if not hasattr(os, "O_TMPFILE") or not OPEN_FILES.is_dir():
        return None
    try:
        return os.fdopen(os.open(folder, os.O_TMPFILE | os.O_WRONLY, 0o666), "wb")
    except OSError:
        # FAT and network drives have no such files. Any other fault recurs with the named one.
        return None


def _give_name(file: BinaryIO, path: Path) -> None:
    # Only when given a folder's descriptor does os.link follow the link in /proc.
    open_files = os.open(OPEN_FILES, os.O_RDONLY)
    try:
        os.link(str(file.fileno()), path, src_dir_fd=open_files)
    finally:
        os.close(open_files)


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
