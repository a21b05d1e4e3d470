"""A session's file: one SQLite database of events that are only ever appended, and its motifs.

The file is open only for the length of a transaction. So it is one whole file at every other
moment, and each write finds out whether it was removed, replaced or written by someone else.
"""

import re
import sqlite3
import time
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path
from typing import NamedTuple, Self

from patterns.atomic import replacing
from patterns.errors import InputError
from patterns.language import _

SUFFIX = ".laran"
APPLICATION_ID = int.from_bytes(b"LARN")
FORMAT_VERSION = 1
MAX_FILE_BYTES = 250_000_000

_SCHEMA = (
    "CREATE TABLE events (id INTEGER PRIMARY KEY, at REAL NOT NULL, body TEXT NOT NULL)",
    "CREATE TABLE motifs (key TEXT NOT NULL, body BLOB NOT NULL)",
)


class SessionFileError(InputError):
    """The file is not a session that this version can open. It was left untouched."""


class NotSavedError(OSError):
    """The change holds in memory but is not in the file. `Session.save_as` loses nothing."""


class Entry(NamedTuple):
    id: int
    at: float
    body: str


class Journal:
    """All of a session's bytes, in memory and, once it has a path, in its file."""

    def __init__(self) -> None:
        self.path: Path | None = None
        self.entries: list[Entry] = []
        self.motifs: dict[str, bytes] = {}
        self._saved_entries = 0
        self._saved_motifs = 0

    @classmethod
    def read(cls, path: Path) -> Self:
        _check_header(path)
        journal = cls()
        try:
            with closing(_connect(path)) as database:
                database.execute("BEGIN")
                # A trigger or a view would be a stranger's code.
                schema = database.execute("SELECT sql FROM sqlite_master ORDER BY name")
                if tuple(sql for (sql,) in schema) != _SCHEMA:
                    raise damaged(path, "unknown tables")
                rows = database.execute("SELECT id, at, CAST(body AS TEXT) FROM events ORDER BY id")
                journal.entries = [Entry(*row) for row in rows]
                journal.motifs = dict(
                    database.execute("SELECT key, CAST(body AS BLOB) FROM motifs")
                )
        except (sqlite3.Error, UnicodeDecodeError) as error:
            if _error_name(error) == "BUSY":
                raise OSError(_("{path} is in use. Try again.").format(path=path)) from error
            raise damaged(path, error) from error
        if any(entry.id != index or not entry.body for index, entry in enumerate(journal.entries)):
            raise damaged(path, "missing events")
        journal._note_saved(path)
        return journal

    @property
    def unsaved(self) -> bool:
        return self.path is not None and self._saved_entries < len(self.entries)

    def add(self, body: str) -> None:
        self.entries.append(Entry(len(self.entries), time.time(), body))

    def save(self) -> None:
        """Append whatever the file lacks, in one transaction. Raises NotSavedError."""
        if self.path is None or not self.unsaved:
            return
        try:
            with closing(_connect(self.path)) as database, database:
                database.execute("BEGIN IMMEDIATE")
                if not self._matches(database):
                    cause = _("it was changed by another window or program")
                    raise _not_saved(self.path, cause)
                motifs = list(self.motifs.items())[self._saved_motifs :]
                _insert(database, self.entries[self._saved_entries :], motifs)
        except sqlite3.Error as error:
            raise _not_saved(self.path, _cause_of(error, self.path)) from error
        self._note_saved(self.path)

    def save_as(self, path: Path) -> None:
        """Write everything to `path`, whole or not at all, and carry on there."""
        with closing(sqlite3.connect(":memory:")) as database:
            database.execute(f"PRAGMA application_id = {APPLICATION_ID}")
            database.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
            database.executescript(";".join(_SCHEMA))
            with database:
                _insert(database, self.entries, self.motifs.items())
            image = database.serialize()
        with replacing(path) as file:
            file.write(image)
            # SQLite would roll a killed writer's journal back into the new file.
            Path(f"{path}-journal").unlink(missing_ok=True)
        self._note_saved(path)

    def owns_file(self) -> bool:
        """Whether the file holds nothing that this journal lacks."""
        if self.path is None:
            return False
        try:
            with closing(_connect(self.path)) as database:
                return self._matches(database)
        except sqlite3.Error:
            return False

    def _matches(self, database: sqlite3.Connection) -> bool:
        last = database.execute("SELECT id, at, body FROM events ORDER BY id DESC LIMIT 1")
        return bool(last.fetchone() == self.entries[self._saved_entries - 1])

    def _note_saved(self, path: Path) -> None:
        self.path = path
        self._saved_entries, self._saved_motifs = len(self.entries), len(self.motifs)


def damaged(path: Path, detail: object) -> SessionFileError:
    message = _("{path} is damaged or cut short ({detail}). Open another copy of it.")
    return SessionFileError(message.format(path=path, detail=str(detail)[:200]))


def _check_header(path: Path) -> None:
    """Read the header as bytes, since SQLite may write to any database that it opens."""
    if not path.is_file():
        message = _("There is no session file at {path}. Check the name and the folder.")
        raise FileNotFoundError(message.format(path=path))
    with path.open("rb") as file:
        header = file.read(100)
    size, magic = path.stat().st_size, b"SQLite format 3\0"
    if not header:
        raise SessionFileError(_("{path} is empty. Open another copy of it.").format(path=path))
    if len(header) < 100 and magic.startswith(header[:16]):
        raise damaged(path, f"{size} bytes")
    if header[:16] != magic or int.from_bytes(header[68:72]) != APPLICATION_ID:
        message = _("{path} is not a Laran session. Choose a file that Laran saved.")
        raise SessionFileError(message.format(path=path))
    if int.from_bytes(header[60:64]) > FORMAT_VERSION:
        message = _("{path} was saved in a newer format. Update Laran to open it.")
        raise SessionFileError(message.format(path=path))
    if size > MAX_FILE_BYTES:
        message = _("{path} is larger than a session can be ({limit} MB).")
        raise SessionFileError(message.format(path=path, limit=MAX_FILE_BYTES // 1_000_000))
    # SQLite reads the missing end of a last page as zeros, and says nothing.
    if size % 512:
        raise damaged(path, f"{size} bytes")


def _connect(path: Path) -> sqlite3.Connection:
    # SQLite takes no host in an address, so a Windows share's name goes into the path.
    address = re.sub("^file://(?!/)", "file:////", path.as_uri())
    # mode=rw, so that a removed file is an error and not a new, empty database.
    database = sqlite3.connect(f"{address}?mode=rw", 2, isolation_level=None, uri=True)
    try:
        database.executescript("PRAGMA trusted_schema = OFF; PRAGMA synchronous = EXTRA")
    except sqlite3.Error:
        database.close()
        raise
    return database


def _insert(
    database: sqlite3.Connection, entries: list[Entry], motifs: Iterable[tuple[str, bytes]]
) -> None:
    database.executemany("INSERT INTO motifs VALUES (?, ?)", motifs)
    database.executemany("INSERT INTO events VALUES (?, ?, ?)", entries)


def _error_name(error: Exception) -> str:
    """`READONLY` for SQLITE_READONLY_DIRECTORY, and so on."""
    return getattr(error, "sqlite_errorname", "SQLITE_").split("_")[1]


def _cause_of(error: sqlite3.Error, path: Path) -> str:
    if not path.exists():
        return _("it was moved or removed")
    return {
        "FULL": _("the disk is full"),
        "IOERR": _("the disk is full or failing"),
        "READONLY": _("it or its folder is read-only"),
        "CANTOPEN": _("its folder cannot be written to"),
        "BUSY": _("another program is using it"),
    }.get(_error_name(error), str(error))


def _not_saved(path: Path, cause: str) -> NotSavedError:
    message = _("{path} could not be saved: {cause}. Nothing is lost if you save it elsewhere now.")
    return NotSavedError(message.format(path=path, cause=cause))
