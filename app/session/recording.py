"""How a session changes: an event is applied by the code that replays a file, and then saved."""

import threading
from collections import Counter
from contextlib import suppress
from os import PathLike
from pathlib import Path
from typing import Self

from app.session import events
from app.session.file import NotSavedError, SessionFile
from app.session.motifs import Motifs
from app.session.timeline import Timeline
from patterns.design import full_keys
from patterns.errors import InputError
from patterns.system.language import _

AnyPath = str | PathLike[str]


class Recording:
    """The part of a `Session` that keeps its timeline and its file in step."""

    def __init__(self, file: SessionFile, timeline: Timeline) -> None:
        self._file = file
        self._timeline = timeline
        self._motifs = Motifs(file.journal.motifs)
        self._lock = threading.RLock()
        self._closed = False

    def save_as(self, path: AnyPath, overwrite: bool = False) -> None:
        """Write the whole session to `path` and carry on there.

        A session that lived in the data folder moves out of it; any other file stays as it was.
        """
        path = Path(path).resolve()
        with self._lock:
            if path.exists() and not overwrite:
                message = _("{path} already exists. Open it, or choose another name.")
                raise FileExistsError(message.format(path=path))
            self._motifs.embed(self._timeline.kit)
            self._file.save_as(path)

    def ratings_beyond(self, other: "Recording") -> int:
        """How many ratings, on any branch, this session has that `other` lacks."""
        return (self._every_rating() - other._every_rating()).total()

    def verify(self) -> None:
        """Raises NotSavedError, after making a rescue copy, unless the file holds everything."""
        with self._lock:
            self._file.verify()

    def close(self) -> None:
        """Everything is in the file or, if `unsaved` says otherwise, in a rescue copy."""
        with self._lock, suppress(NotSavedError):
            if not self._closed:
                self._closed = True
                self._file.verify()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self.close()

    @property
    def path(self) -> Path | None:
        return self._file.path

    @property
    def unsaved(self) -> bool:
        """Whether the file lacks a change, after a NotSavedError."""
        return self._file.unsaved

    def owns_file(self) -> bool:
        """Whether its file is as this session left it, and so holds nobody else's work."""
        return self._file.is_as_left()

    @property
    def rescue_path(self) -> Path | None:
        """While the session is unsaved, a copy in the data folder that holds everything."""
        return self._file.rescue_path if self._file.rescued else None

    def _every_rating(self) -> Counter[object]:
        kit = self._timeline.kit
        return Counter(
            (full_keys(kit.keys(rating.genome)), rating.score, rating.round, rating.position)
            for visit in self._timeline.tree.visits
            for rating in visit.ratings
        )

    def _check_open(self) -> None:
        if self._closed:
            raise InputError(_("This session is closed. Open it again to carry on."))

    def _record(self, event: events.Event) -> None:
        with self._lock:
            self._check_open()
            self._apply(event)
            if self.path:
                self._motifs.embed(self._timeline.kit)
                self._file.save()

    def _apply(self, event: events.Event) -> None:
        body = events.encode_event(event)
        # Applied as it will be read back, so a reopened session cannot differ from this one.
        self._timeline.apply(events.decode_event(body))
        self._file.journal.add(body)
