"""The window's one state. It changes the open session, runs the jobs and holds the notice."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from PyQt5.QtCore import pyqtSignal

from app.errors import MISTAKES
from app.gui.state import sessions
from app.gui.state.collecting import Collecting
from app.gui.state.hand import Hand, Page, Spot, Subject
from app.gui.state.render_queue import RenderQueue
from app.gui.state.work import Job
from app.session import Proposal, Session
from patterns.design import Design
from patterns.system.language import _
from surrogate.history import Genome, Progress

__all__ = ["Desk", "Notice", "Page", "Spot", "Subject"]


class Move(NamedTuple):
    """A step of the session that put another design in hand, which Undo and Redo retrace."""

    step: object
    before: Subject
    after: Subject


class Notice(NamedTuple):
    text: str
    offers: tuple[str, ...]
    """The names of the commands that are offered with it."""
    lasting: bool = False
    """It stays through ratings, until the next round or notice."""
    folder: Path | None = None
    """Where the files are that it tells of."""


class Desk(Hand):
    """Anyone reads its fields. Only its own methods set them, and they then send `changed`."""

    zoom_asked = pyqtSignal(float)
    library_changed = pyqtSignal()
    language_changed = pyqtSignal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.render_queue = RenderQueue()
        self.tasks: dict[Job, str] = {}
        """The jobs that are running, and what to call them."""
        self.asking: Job | None = None
        self.notice: Notice | None = None
        self.collecting = Collecting()

    def _begin_round(self) -> None:
        super()._begin_round()
        self._moves: list[Move] = []

    @property
    def busy(self) -> bool:
        """While the next round is made or another file is read, the session stays as it is."""
        return self.asking is not None

    @property
    def unsaved(self) -> bool:
        return self.session.path is None or self.session.unsaved

    def notify(
        self, text: str, *offers: str, lasting: bool = False, folder: Path | None = None
    ) -> None:
        """Say something in the side panel, until the session next changes."""
        self.notice = Notice(text, offers, lasting, folder) if text else None
        self.changed.emit()

    def change(self, step: Callable[[Session], object]) -> None:
        """The one way to change the session."""
        if not self.busy:
            if self.notice and not self.notice.lasting:
                self.notice = None
            try:
                step(self.session)
            except MISTAKES as error:
                self.failed.emit(error)
        self._catch_up()

    def bring_in(self, design: Design, *, swapped: bool = False) -> None:
        """Show a pasted design, or one that the person has `swapped` for the subject."""
        old = self.subject.genome if swapped else None
        known, last = self._genome_of(design), self.session.undoable
        if known is None or (swapped and known != old):
            self.change(lambda session: session.bring_in(design, instead_of=old))
        # The change may have been refused.
        if genome := self._genome_of(design):
            if self.session.undoable is not last:
                self._moves.append(
                    Move(self.session.undoable, self.subject, self.subject_of(genome))
                )
            self.turn_to(Page.CLOSE_UP, self.subject_of(genome), self.pinned if swapped else None)

    def answer(self, index: int | None) -> None:
        """Pick one of the options of Polish's question, or skip it."""
        question = self.polish.question
        if question is None or not question.options or self.busy:
            return
        if index is None:
            self.change(lambda session: session.skip(question.options))
        else:
            before = self.subject
            self.subject, self.tried = self.subject_of(question.options[index]), None
            self.change(lambda session: session.pick(question.options, index))
            self._moves.append(Move(self.session.undoable, before, self.subject))

    def undo(self) -> None:
        if move := self._move_of(self.session.undoable):
            self.subject = move.before
        self.change(Session.undo)

    def redo(self) -> None:
        if move := self._move_of(self.session.redoable):
            self.page, self.subject = Page.CLOSE_UP, move.after
        self.change(Session.redo)

    def ask(self, *, by_hand: bool = False, around: Genome | None = None) -> None:
        """Make the next round on a worker. The session itself changes only on this thread."""
        if self.busy:
            return
        session, self.notice = self.session, None
        self.asking = Job(lambda progress: session.propose(by_hand, around, progress))
        self.asking.succeeded.connect(self._accept)
        self.run(self.asking, _("Making the next round"))

    def open_session(self, path: Path) -> None:
        """Read it on a worker. This session stays as it is meanwhile, since it may be the same."""

        def read(progress: Progress) -> Session:
            session = Session.open(path)
            progress(1)  # The chance for Cancel.
            return session

        self.stop_asking()
        self.asking = Job(read)
        self.asking.succeeded.connect(self.switch_to)
        self.run(self.asking, _("Opening the session"))

    def run(self, job: Job, title: str) -> None:
        """Start `job`, with its progress and Cancel in the side panel."""
        self.tasks[job] = title
        job.ended.connect(lambda: self._end(job))
        job.failed.connect(self.failed)
        self.changed.emit()
        job.start()

    def switch_to(self, session: Session) -> None:
        sessions.remember(session)
        self.replace_session(session)

    def replace_session(self, session: Session) -> None:
        self.stop_asking()
        self.session.close()
        self.session, self.notice, self.collecting = session, None, Collecting()
        self._begin_round()
        self.changed.emit()

    def stop_asking(self) -> None:
        if job := self.asking:
            job.cancel()
            job.wait()

    def close(self) -> None:
        self.blockSignals(True)
        self.insights.forget()
        self.polish.end()
        self.render_queue.close()
        self.session.close()

    def _move_of(self, step: object) -> Move | None:
        return next((move for move in self._moves if move.step is step), None)

    def _genome_of(self, design: Design) -> Genome | None:
        session = self.session
        met = (*session.current.genomes, *session.edits)
        return next((each for each in met if session.design(each).keys == design.keys), None)

    def _accept(self, proposal: Proposal) -> None:
        self.change(lambda session: session.accept(proposal))

    def _end(self, job: Job) -> None:
        del self.tasks[job]
        if job is self.asking:
            self.asking = None
        self._catch_up()
