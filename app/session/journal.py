"""Turns a session's events and motifs into the bytes of one SQLite database, and back.

The database is built and read in memory. SQLite would change a file page by page, and a kill
between two pages leaves it needing a second file, which nobody knows to keep beside it.
"""

import os
import sqlite3
import time
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path
from typing import NamedTuple, Self

from app.session.migrations import FORMAT_VERSION, upgraded
from patterns.errors import InputError
from patterns.system.atomic import patiently
from patterns.system.language import _
from patterns.system.presence import is_file

SUFFIX = ".laran"
APPLICATION_ID = int.from_bytes(b"LARN")
MAX_FILE_BYTES = 250_000_000

_ROWS_AT_ONCE = 300
_SCHEMA = (
    "CREATE TABLE events (id INTEGER PRIMARY KEY, at REAL NOT NULL, body TEXT NOT NULL)",
    "CREATE TABLE motifs (key TEXT NOT NULL, body BLOB NOT NULL)",
)


class SessionFileError(InputError):
    """The file is not a session that this version can open. It was left untouched."""


class Entry(NamedTuple):
    id: int
    at: float
    body: str


@dataclass
class Journal:
    entries: list[Entry] = field(default_factory=list)
    """The events, oldest first, in today's format whatever that of the file."""
    motifs: dict[str, bytes] = field(default_factory=dict)

    @classmethod
    def from_image(cls, image: bytes, path: Path) -> Self:
        """Parse the bytes that `read_image` gave for `path`. Raises SessionFileError."""
        try:
            with _in_memory() as database:
                _load(database, image)
                query = "SELECT id, CAST(at AS REAL), CAST(body AS TEXT) FROM events ORDER BY id"
                rows = [Entry(*row) for row in database.execute(query)]
                motifs = dict(database.execute("SELECT key, CAST(body AS BLOB) FROM motifs"))
            if any(row.id != index or not row.body for index, row in enumerate(rows)):
                raise InputError("missing events")
            bodies = upgraded([row.body for row in rows], _version(image))
        except (sqlite3.Error, UnicodeDecodeError, InputError) as error:
            raise damaged(path, error) from error
        entries = [row._replace(body=body) for row, body in zip(rows, bodies, strict=True)]
        return cls(entries, motifs)

    def image(self) -> bytes:
        with _in_memory() as database:
            database.execute(f"PRAGMA application_id = {APPLICATION_ID}")
            database.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
            database.executescript(";".join(_SCHEMA))
            with database:
                _insert(database, "motifs", list(self.motifs.items()))
                _insert(database, "events", self.entries)
            return database.serialize()

    def add(self, body: str) -> None:
        self.entries.append(Entry(len(self.entries), time.time(), body))

    def holds(self, other: "Journal") -> bool:
        """Return whether this is `other`, or a later state of it."""
        return self.entries[: len(other.entries)] == other.entries


def _in_memory() -> "closing[sqlite3.Connection]":
    if not hasattr(sqlite3.Connection, "serialize"):
        message = _("This Python's SQLite cannot save sessions. Use the Python from python.org.")
        raise OSError(message)
    return closing(sqlite3.connect(":memory:"))


def _insert(database: sqlite3.Connection, table: str, rows: Sequence[tuple[object, ...]]) -> None:
    """Insert rows in batches.

    `executemany` lets go of Python's lock for every row, and waits for it during an export.
    """
    for start in range(0, len(rows), _ROWS_AT_ONCE):
        batch = rows[start : start + _ROWS_AT_ONCE]
        places = ",".join([f"({','.join('?' * len(batch[0]))})"] * len(batch))
        database.execute(f"INSERT INTO {table} VALUES {places}", list(chain.from_iterable(batch)))


def damaged(path: Path, detail: object) -> SessionFileError:
    message = _("{path} is damaged or cut short ({detail}). Open another copy of it.")
    return SessionFileError(message.format(path=path, detail=str(detail)[:200]))


def read_image(path: Path) -> bytes:
    """Return the bytes of a session file. Raises OSError or SessionFileError."""
    try:
        patiently(lambda: _check_header(path))
    except PermissionError as error:
        message = _(
            "{path} cannot be read. Close any program that is using it, or check its permissions."
        )
        raise PermissionError(message.format(path=path)) from error
    if hot_journal(path):
        _roll_back(path)
    return patiently(path.read_bytes)


def hot_journal(path: Path) -> Path | None:
    """Return the rollback file that a killed writer of format 1 left beside `path`, if any."""
    journal = Path(f"{path}-journal")
    # The longer name may pass the disk's limit, which is no error here.
    return journal if os.path.lexists(journal) else None


def count_events(path: Path) -> int:
    """Return how many events a file holds, without parsing them. Raises as `read_image` does."""
    try:
        with _in_memory() as database:
            _load(database, read_image(path))
            return int(database.execute("SELECT count(*) FROM events").fetchone()[0])
    except (sqlite3.Error, UnicodeDecodeError) as error:
        raise damaged(path, error) from error


def _load(database: sqlite3.Connection, image: bytes) -> None:
    database.deserialize(image)
    database.execute("PRAGMA trusted_schema = OFF")
    # A trigger or a view would be a stranger's code.
    schema = database.execute("SELECT sql FROM sqlite_master ORDER BY name")
    if tuple(sql for (sql,) in schema) != _SCHEMA:
        raise sqlite3.DatabaseError("unknown tables")


def _version(header: bytes) -> int:
    return int.from_bytes(header[60:64])


def _check_header(path: Path) -> None:
    if not is_file(path):
        message = _("There is no session file at {path}. Check the name, the folder and the drive.")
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
    if _version(header) > FORMAT_VERSION:
        message = _("{path} was saved in a newer format. Update Laran to open it.")
        raise SessionFileError(message.format(path=path))
    if size > MAX_FILE_BYTES:
        message = _("{path} is larger than a session can be ({limit} MB).")
        raise SessionFileError(message.format(path=path, limit=MAX_FILE_BYTES // 1_000_000))
    # SQLite reads the missing end of a last page as zeros, and says nothing.
    if size % 512:
        raise damaged(path, f"{size} bytes")


def _roll_back(path: Path) -> None:
    """Have SQLite undo what a kill left half done in a file of format 1, by reading it."""
    try:
        with closing(sqlite3.connect(path, timeout=2)) as database:
            database.execute("PRAGMA user_version")
    except sqlite3.OperationalError as error:
        raise OSError(_("{path} is in use. Try again.").format(path=path)) from error
    except sqlite3.Error as error:
        raise damaged(path, error) from error
