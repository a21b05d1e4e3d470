"""“What else is worth a look?” asks about one gene at a time. A worker finds the question."""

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
        self.thorough = False
        """It goes on through the genes that are not worth asking about."""
        self.question: Question | None = None
        """None while it is being worked out."""
        self._asked_after: object = None
        self.succeeded.connect(self._keep)

    def begin(self, session: Session, around: Genome | None, thorough: bool) -> None:
        """Start asking about a design, or else about the one that the method thinks best."""
        self.active, self.thorough = True, thorough
        # Whoever asks wants a question, even if none is worth much.
        self._find(session, around, thorough=True)

    def follow(self, session: Session, around: Genome) -> None:
        if self.active and session.undoable is not self._asked_after:
            self._find(session, around, self.thorough)

    def end(self) -> None:
        self.stop()
        self.active, self.question = False, None

    def _find(self, session: Session, around: Genome | None, thorough: bool) -> None:
        self.question, self._asked_after = None, session.undoable
        self.ask(lambda _progress: Question(session.question(around, thorough)))

    def _keep(self, question: Question) -> None:
        self.question = question
