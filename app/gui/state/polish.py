"""Polish asks about one gene at a time. This keeps its question up to date, on a worker."""

from typing import NamedTuple

from PyQt5.QtCore import QObject

from app.gui.state.work import LatestWork
from app.session import Session
from surrogate.history import Genome


class Question(NamedTuple):
    options: tuple[Genome, ...]
    """They differ in one gene. There are none if nothing is worth asking."""

    @property
    def gene(self) -> int | None:
        columns = enumerate(zip(*self.options, strict=True))
        return next((gene for gene, column in columns if len(set(column)) > 1), None)


class Polish(LatestWork):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.active = False
        self.question: Question | None = None
        """None while it is being worked out."""
        self._asked_at: object = None
        self.succeeded.connect(self._keep)

    def begin(self, session: Session, around: Genome | None) -> None:
        """On that design, or else on the one that the method thinks best."""
        self.active, self.question, self._asked_at = True, None, session.history
        self.ask(lambda _progress: Question(tuple(session.question(around))))

    def follow(self, session: Session, around: Genome) -> None:
        if self.active and session.history != self._asked_at:
            self.begin(session, around)

    def end(self) -> None:
        self.stop()
        self.active, self.question = False, None

    def _keep(self, question: Question) -> None:
        self.question = question
