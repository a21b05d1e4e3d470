"""Makes and paints the next round while the person's hand is on its way to Next."""

from collections.abc import Callable, Iterable
from functools import partial
from operator import lt

from PyQt5.QtCore import QObject, QSize, QTimer

from app.gui.state.desk import Desk
from app.gui.state.look import Look, paint_to_fit
from app.gui.state.work import LatestWork
from patterns.kit import Kit
from surrogate.history import Genome, History, Round

PAUSE_MS = 30


class Prefetch(QObject):
    """Nothing is shown or saved. It only fills the caches that Next then draws on."""

    def __init__(self, desk: Desk, tile_room: Callable[[], QSize], parent: QObject) -> None:
        super().__init__(parent)
        self._desk, self._tile_room = desk, tile_room
        self._subject: History | Kit | None = None
        self._unpainted: list[Look] = []
        self._proposing = LatestWork(self)
        self._proposing.succeeded.connect(self._proposed)
        self._pause = QTimer(self)
        self._pause.setSingleShot(True)
        self._pause.timeout.connect(self._begin)
        desk.changed.connect(self._follow)
        self._follow()

    @property
    def idle(self) -> bool:
        waiting = self._pause.isActive() or self._proposing.busy
        return not waiting and self._desk.render_queue.idle

    def stop(self) -> None:
        self._pause.stop()
        self._proposing.stop()
        self._desk.render_queue.withdraw(self)

    def _follow(self) -> None:
        desk = self._desk
        subject = desk.session.kit if desk.missing else desk.session.history
        if subject != self._subject:
            self._subject = subject
            self.stop()
            self._pause.start(PAUSE_MS)

    def _begin(self) -> None:
        if self._desk.busy or not self._desk.render_queue.idle:
            # What the person is waiting for comes first.
            self._pause.start(PAUSE_MS)
        elif isinstance(self._subject, Kit):
            # The next round is not known yet, but any of these motifs may be in it.
            sizes = self._subject.sizes
            self._paint(tuple(step % size for size in sizes) for step in range(max(sizes)))
        else:
            self._proposing.ask(self._desk.session.prefetch)

    def _proposed(self, coming: Round) -> None:
        # An own drawing that the round would bring in is not in the kit until Next is pressed.
        sizes = self._desk.session.kit.sizes
        self._paint(genome for genome in coming.genomes if all(map(lt, genome, sizes)))

    def _paint(self, genomes: Iterable[Genome]) -> None:
        self._unpainted = [self._desk.look(genome) for genome in genomes]
        self._paint_next()

    def _paint_next(self, _last: object = None) -> None:
        if self._unpainted and not self._desk.busy:
            work = partial(paint_to_fit, self._unpainted.pop(0), self._tile_room())
            self._desk.render_queue.paint(self, work, self._paint_next, urgent=False)
