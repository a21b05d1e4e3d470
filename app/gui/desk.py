"""The open session, and what the person has in hand. Every part of the window reads this."""

from collections.abc import Callable
from enum import Enum, auto
from gettext import gettext as _
from typing import NamedTuple

from PyQt5.QtCore import QObject, pyqtSignal

from app.gui.cloth.easel import Easel
from app.gui.cloth.view import Look
from app.gui.work import Job
from app.session import Session
from surrogate.history import Genome, Interval, Rating


class Page(Enum):
    GRID = auto()
    CLOSE_UP = auto()


class Subject(NamedTuple):
    """A design that commands can act on."""

    genome: Genome
    position: int | None
    """Its place in this round, if it has one."""


class Notice(NamedTuple):
    text: str
    offers: tuple[str, ...]
    """The names of the commands that are offered with it."""


class Desk(QObject):
    changed = pyqtSignal()
    failed = pyqtSignal(Exception)
    """A ValueError or OSError that the person must see."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.easel = Easel()
        self.tasks: dict[Job, str] = {}
        """The jobs that are running, and what to call them."""
        self.asking: Job | None = None
        self.session = session
        self.notice: Notice | None = None
        self.page = Page.GRID
        self.subject: Subject = self.subject_at(next(iter(self.missing), 0))
        self.flagging_missing = False
        """Next was pressed too early, so the unrated designs are pointed out."""
        self._visit_id = session.visit.id

    @property
    def busy(self) -> bool:
        """While the next round is made, the session must stay as it is."""
        return self.asking is not None

    @property
    def unsaved(self) -> bool:
        return self.session.path is None or self.session.unsaved

    @property
    def missing(self) -> list[int]:
        """The positions that still need a score. A review needs none."""
        shown, scores = self.session.current, self.session.scores
        positions = () if shown.predictions else range(len(shown.genomes))
        return [position for position in positions if position not in scores]

    def subject_at(self, position: int) -> Subject:
        return Subject(self.session.current.genomes[position], position)

    def subject_of(self, genome: Genome) -> Subject:
        shown = self.session.current.genomes
        return Subject(genome, shown.index(genome) if genome in shown else None)

    def rating(self, subject: Subject) -> Rating | None:
        """What it was given in this round or, if it is not in this round, most lately."""
        if subject.position is not None:
            return self.session.scores.get(subject.position)
        return next((r for r in reversed(self.session.ratings) if r.genome == subject.genome), None)

    def prediction(self, subject: Subject) -> Interval | None:
        predictions = self.session.current.predictions
        return (
            predictions[subject.position] if predictions and subject.position is not None else None
        )

    def look(self, genome: Genome) -> Look:
        return Look(self.session.design(genome), self.session.layout, self.session.finish)

    def select(self, subject: Subject) -> None:
        if subject != self.subject:
            self.subject = subject
            self.changed.emit()

    def turn_to(self, page: Page, subject: Subject | None = None) -> None:
        self.page, self.subject = page, subject or self.subject
        if page is Page.GRID and self.subject.position is None:
            self.subject = self.subject_at(0)
        self.changed.emit()

    def notify(self, text: str, *offers: str) -> None:
        """Say something in the side panel, until the session next changes."""
        self.notice = Notice(text, offers) if text else None
        self.changed.emit()

    def change(self, step: Callable[[Session], object]) -> None:
        """The one way to change the session from the interface thread."""
        if self.busy:
            return
        try:
            step(self.session)
        except (ValueError, OSError) as error:
            self.failed.emit(error)
        self.notice = None
        self._catch_up()

    def ask(self, *, by_hand: bool = False) -> None:
        """Make the next round on a worker."""
        if self.busy:
            return
        session, self.notice = self.session, None
        self.asking = Job(lambda progress: session.ask(by_hand, progress=progress))
        self.run(self.asking, _("Making the next round"))

    def run(self, job: Job, title: str) -> None:
        """Start `job`, with its progress and Cancel in the side panel."""
        self.tasks[job] = title
        job.ended.connect(lambda: self._end(job))
        job.failed.connect(self.failed)
        job.start()
        self.changed.emit()

    def replace_session(self, session: Session) -> None:
        self.stop_asking()
        self.session.close()
        self.session, self.notice = session, None
        self._begin_round()
        self.changed.emit()

    def stop_asking(self) -> None:
        if job := self.asking:
            job.cancel()
            job.wait()

    def _begin_round(self) -> None:
        self._visit_id = self.session.visit.id
        self.page = Page.GRID
        self.subject = self.subject_at(next(iter(self.missing), 0))
        self.flagging_missing = False

    def _catch_up(self) -> None:
        if self.session.visit.id != self._visit_id:
            self._begin_round()
        self.changed.emit()

    def _end(self, job: Job) -> None:
        del self.tasks[job]
        if job is self.asking:
            self.asking = None
        self._catch_up()
