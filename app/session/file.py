"""Keeps a journal in the person's file or, whenever that cannot be relied on, in a rescue copy.

Each save replaces the file whole, so at every moment it is one complete file that can be moved.
"""

import ctypes
import errno
import os
import re
import shutil
import stat
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from app.folders import files_in, free_path, rescue_folder, sessions_folder
from app.session import events
from app.session.journal import (
    SUFFIX,
    Journal,
    SessionFileError,
    count_events,
    hot_journal,
    read_image,
)
from patterns.system.atomic import DraftHeldError, flush_to_disk, patiently, replacing
from patterns.system.language import _

BLANK_EVENTS = 2
"""How many events an untouched session has: its start and its first round."""
TURN_WAIT_MS = 10_000


class NotSavedError(OSError):
    """The change holds in memory but is not in the file. `Session.save_as` loses nothing."""


class SessionFile:
    def __init__(self, journal: Journal, path: Path | None = None, image: bytes = b"") -> None:
        """Take charge of `journal`. `image` is the bytes that it was read from, at `path`."""
        self.journal = journal
        self.path = path
        self.rescue_path: Path | None = None
        self.unsaved = False
        self._image = image
        self._stamp: object = None
        self._entries_rescued = 0

    def save(self) -> None:
        """Write the journal to its file, if it has one. Raises NotSavedError."""
        if self.path is None:
            return
        try:
            self._replace(self.path)
        except OSError as error:
            raise self._not_saved(self.path, error) from error

    def save_as(self, path: Path) -> None:
        """Write everything to `path`, whole or not at all, and carry on there."""
        old = self.path
        # A session that lived in the data folder moves out of it.
        moves = old not in (None, path) and self.is_as_left()
        with _sole_writer(path.parent):
            self._write(path)
        if moves and old and old.parent in (sessions_folder().resolve(), rescue_folder().resolve()):
            with suppress(OSError):
                old.unlink()

    def verify(self) -> None:
        """Check that the file holds everything, or raise NotSavedError. Quick if untouched."""
        if self.path is None:
            return
        if self.unsaved:
            self.save()
            return
        try:
            stamp = _stamp_of(self.path.stat())
            if stamp != self._stamp and not (self.is_as_left() or self._has_grown(self.path)):
                raise _ChangedError
            self._stamp = stamp
        except OSError as error:
            raise self._not_saved(self.path, error) from error

    def _replace(self, path: Path) -> None:
        with _sole_writer(path.parent):
            with patiently(lambda: path.open("rb")) as file:
                if file.read(len(self._image) + 1) != self._image:
                    raise _ChangedError
            self._write(path)

    def _write(self, path: Path) -> None:
        image = self.journal.image()
        with replacing(path) as file:
            file.write(image)
            written = os.fstat(file.fileno())
            # SQLite would roll a killed writer's journal back into the new file.
            if stale := hot_journal(path):
                stale.unlink(missing_ok=True)
        if self.rescue_path not in (None, path) and self.rescue_path:
            with suppress(OSError):
                self.rescue_path.unlink()
        self.path, self._image, self.unsaved, self.rescue_path = path, image, False, None
        with suppress(OSError):
            status = path.stat()
            # Unless another writer's file has taken its place already.
            self._stamp = _stamp_of(status) if os.path.samestat(status, written) else None

    def is_as_left(self) -> bool:
        """Return whether the file is byte for byte what was last read or written here."""
        try:
            return self.path is not None and read_image(self.path) == self._image
        except (OSError, SessionFileError):
            return False

    def _has_grown(self, path: Path) -> bool:
        """Return whether the file holds all of this journal, as when another window carried on."""
        try:
            return Journal.from_image(read_image(path), path).holds(self.journal)
        except SessionFileError:
            return False

    def _not_saved(self, path: Path, error: OSError) -> NotSavedError:
        self.unsaved = True
        self._rescue(path)
        if self.rescued or len(self.journal.entries) <= BLANK_EVENTS:
            message = _(
                "{path} could not be saved: {cause}. Nothing is lost if you save it elsewhere now."
            )
        else:
            message = _(
                "{path} could not be saved: {cause}. No rescue copy could be written either, so the"
                " latest changes will be lost unless you save it on another disk now."
            )
        return NotSavedError(message.format(path=path, cause=_cause_of(error, path)))

    def _rescue(self, path: Path) -> None:
        """Bring the rescue copy up to date, if the data folder can be written."""
        entries = len(self.journal.entries)
        up_to_date = self.rescued and self.rescue_path and os.path.lexists(self.rescue_path)
        if entries <= BLANK_EVENTS or up_to_date:
            return
        self._entries_rescued = 0
        with suppress(OSError):
            rescue_folder().mkdir(parents=True, exist_ok=True)
            copy = self.rescue_path or _free_rescue_path(self._title_as_stem() or path.stem)
            with replacing(copy) as file:
                file.write(self.journal.image())
            self.rescue_path, self._entries_rescued = copy, entries

    def _title_as_stem(self) -> str:
        """Return the session's title, without the characters that a file's name may not have."""
        newest_first = (events.decode_event(e.body) for e in reversed(self.journal.entries))
        title = next((each.title for each in newest_first if isinstance(each, events.Titled)), "")
        return re.sub(r'[\x00-\x1f<>:"/\\|?*]', " ", title).strip(" .")

    @property
    def rescued(self) -> bool:
        """Whether a rescue copy holds everything."""
        return self.rescue_path is not None and self._entries_rescued == len(self.journal.entries)


def rescue_copies() -> list[Path]:
    """Return the rescue copies that nobody has opened or deleted yet."""
    return files_in(rescue_folder(), SUFFIX)


def keep_rescue_copy(path: Path) -> Path:
    """Copy a file that is about to be replaced, and return the copy's path. Raises OSError."""
    rescue_folder().mkdir(parents=True, exist_ok=True)
    copy = _free_rescue_path(path.stem)
    with suppress(SessionFileError):
        read_image(path)  # It completes a file of format 1 that a kill left half written.
    with path.open("rb") as original, replacing(copy) as file:
        shutil.copyfileobj(original, file)
    return copy


def is_blank(path: Path) -> bool:
    """Return whether the file is a session in which the person has done nothing."""
    try:
        return count_events(path) <= BLANK_EVENTS
    except (OSError, SessionFileError):
        return False


def _free_rescue_path(stem: str) -> Path:
    return free_path(rescue_folder().resolve(), stem, SUFFIX)


class _ChangedError(OSError):
    pass


def _stamp_of(status: os.stat_result) -> tuple[int, ...]:
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


@contextmanager
def _sole_writer(folder: Path) -> Iterator[None]:
    """Keep other sessions from saving here meanwhile, and flush the folder's new entry.

    Some network drives can do neither. There, two saves in the same instant are found out by the
    next `verify`.
    """
    with ExitStack() as stack:
        descriptor = None
        if sys.platform == "win32":
            # A folder cannot be locked there, so all of this person's saves take turns.
            kernel = ctypes.windll.kernel32
            mutex = kernel.CreateMutexW(None, False, "Laran is saving")
            stack.callback(kernel.CloseHandle, mutex)
            kernel.WaitForSingleObject(mutex, TURN_WAIT_MS)
            stack.callback(kernel.ReleaseMutex, mutex)
        else:
            import fcntl

            with suppress(OSError):
                descriptor = os.open(folder, os.O_RDONLY)
                stack.callback(os.close, descriptor)
                fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield
        if descriptor is not None:
            with suppress(OSError):
                flush_to_disk(descriptor)


def _cause_of(error: OSError, path: Path) -> str:
    if isinstance(error, DraftHeldError):
        return _("another program is using it")
    if isinstance(error, _ChangedError):
        return _("it was changed by another window or program")
    # `replacing` rewords the system's error.
    error = error.__cause__ if isinstance(error.__cause__, OSError) else error
    if isinstance(error, FileNotFoundError | NotADirectoryError):
        return _("it was moved or removed")
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return _("the disk is full")
    if isinstance(error, PermissionError) or error.errno == errno.EROFS:
        with suppress(OSError):
            # Windows gives this error for a file that is held open, too.
            of_the_file = str(path) in (error.filename, error.filename2)
            if sys.platform == "win32" and of_the_file and path.stat().st_mode & stat.S_IWRITE:
                return _("another program is using it")
        return _("it or its folder is read-only")
    return error.strerror or str(error)
