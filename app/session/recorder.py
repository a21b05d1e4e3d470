"""How a session changes: an event is applied by the code that replays a file, and then saved."""

import threading
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Self

from app.session import events
from app.session.file import NotSavedError, SessionFile
from app.session.journal import Journal, damaged, read_image
from app.session.motifs import Motifs, check_fit
from app.session.timeline import Timeline
from app.session.writer import Late, Writer
from patterns.design import Design
from patterns.errors import InputError
from patterns.modules import MODULES
from patterns.motif import Motif
from patterns.system.language import _
from patterns.system.presence import exists


class Recorder:
    """Keeps a timeline, its motifs and its file in step. Hold `lock` to read and then change."""

    def __init__(self, file: SessionFile, timeline: Timeline) -> None:
        self.file, self.timeline = file, timeline
        self._journal = file.journal
        self._writer: Writer | None = None
        self.motifs = Motifs(file.journal.motifs)
        self.lock = threading.RLock()
        self._closed = False

    @classmethod
    def started(cls, start: events.Started, own_motifs: Iterable[Motif]) -> Self:
        """Begin in memory. Raises InputError if the kit names a motif that is not to be had."""
        journal = Journal()
        journal.add(events.encode_event(start))
        timeline = Timeline.started(events.decode_event(journal.entries[0].body))
        recorder = cls(SessionFile(journal), timeline)
        recorder.motifs.adopt(motif for motif in own_motifs if motif.key in timeline.kit.all_keys)
        recorder.motifs.check_offered(timeline.kit)
        return recorder

    @classmethod
    def opened(cls, path: Path) -> Self:
        """Replay a file. Raises OSError or SessionFileError."""
        image = read_image(path)
        journal = Journal.from_image(image, path)
        try:
            timeline = Timeline.replayed(events.decode_event(e.body) for e in journal.entries)
            Motifs(journal.motifs).check_embedded(timeline.kit, timeline.additions)
        except InputError as error:
            raise damaged(path, error) from error
        return cls(SessionFile(journal, path, image), timeline)

    def until_choice(self) -> Self:
        """Return a copy in memory, as it was when today's chosen design was first chosen."""
        with self.lock:
            journal, timeline = self._journal, self.timeline.until_choice()
            earlier = Journal(journal.entries[: timeline.length], dict(journal.motifs))
        return type(self)(SessionFile(earlier), timeline)

    @property
    def worked_on_at(self) -> float:
        """The time of the last change other than of the title, in seconds since 1970."""
        entries = reversed(self._journal.entries)
        latest = ((entry.at, events.decode_event(entry.body)) for entry in entries)
        return next(at for at, event in latest if not isinstance(event, events.Titled))

    def check_open(self) -> None:
        if self._closed:
            raise InputError(_("This session is closed. Open it again to carry on."))

    def adopt(self, design: Design) -> None:
        """Keep copies of a design's motifs. Raises InputError if the kit cannot take them."""
        for motif, module in zip(design.motifs, MODULES, strict=True):
            check_fit(motif.key, motif.role, module)
        self.timeline.kit.including(design.keys)  # It raises if the kit is full.
        self.motifs.adopt(design.motifs)
        self.adopt_added(design)

    def adopt_added(self, *designs: Design) -> None:
        """Keep copies of the figures and lettering that were added to designs by hand."""
        self.motifs.adopt(each.motif for design in designs for each in design.edits.additions)

    def apply(self, event: events.Event) -> None:
        """Change the timeline and the journal, but not yet the file."""
        self.check_open()
        body = events.encode_event(event)
        # Applied as it will be read back, so a reopened session cannot differ from this one.
        self.timeline.apply(events.decode_event(body))
        self._journal.add(body)

    def write_on_a_thread(self, on_late: Late) -> None:
        """Let each later change return before a slow write ends; `on_late` is then told."""
        self._writer = self._writer or Writer(self.file, on_late)

    @property
    def saving(self) -> bool:
        return self._writer is not None and self._writer.busy

    @property
    def settled_file(self) -> SessionFile:
        """The file, once no write is under way."""
        if self._writer:
            self._writer.wait()
        self.file.journal = self._journal
        return self.file

    def save(self) -> None:
        """Write the file, if there is one. Raises NotSavedError."""
        if self.file.path:
            self.motifs.embed(self.timeline.kit, self.timeline.additions)
            if self._writer:
                self._writer.write(Journal([*self._journal.entries], {**self._journal.motifs}))
            else:
                self.file.save()

    def save_as(self, path: Path, overwrite: bool) -> None:
        with self.lock:
            if exists(path) and not overwrite:
                message = _("{path} already exists. Open it, or choose another name.")
                raise FileExistsError(message.format(path=path))
            self.motifs.embed(self.timeline.kit, self.timeline.additions)
            self.settled_file.save_as(path)

    def close(self) -> None:
        with self.lock, suppress(NotSavedError):
            if not self._closed:
                self._closed = True
                self.settled_file.verify()
