"""Makes and paints the next round while the person is still looking at this one.

Once Next could be pressed, the very round that it would make is painted. Nothing is shown or saved.
"""

from collections.abc import Callable, Iterator
from functools import partial
from operator import lt

from PyQt5.QtCore import QObject, QSize, QTimer

from app.gui.state.desk import Desk
from app.gui.state.look import Look, paint_to_fit, painted_already
from app.gui.state.work import LatestWork
from surrogate.history import Round

PAUSE_MS = 10


class Prefetch(QObject):
    """Follows the desk, and starts afresh whenever a change would alter the next round."""

    def __init__(self, desk: Desk, tile_room: Callable[[], QSize], parent: QObject) -> None:
        super().__init__(parent)
        self._desk, self._tile_room = desk, tile_room
        self._followed: object = None
        self._unmade = False
        self._unpainted: list[Look] = []
        self._proposing = LatestWork(self)
        self._proposing.succeeded.connect(self._proposed)
        self._pause = QTimer(self)
        self._pause.setSingleShot(True)
        self._pause.timeout.connect(self._go_on)
        desk.changed.connect(self._follow)
        desk.round_coming.connect(self._begin_painting)
        self._follow()

    @property
    def idle(self) -> bool:
        waiting = self._pause.isActive() or self._proposing.busy
        return not waiting and self._desk.render_queue.idle

    def stop(self) -> None:
        self._pause.stop()
        self._proposing.stop()
        self._desk.render_queue.withdraw(self)
        self._unmade, self._unpainted = False, []

    def _follow(self) -> None:
        desk, session = self._desk, self._desk.session
        best = desk.scorecard.starred_best
        followed = session.history, session.layout, session.finish, desk.busy, best
        if followed == self._followed:
            return
        self._followed = followed
        self.stop()
        if not desk.busy and (best or not desk.scorecard.missing):
            self._unmade = True
            self._pause.start(PAUSE_MS)

    def _go_on(self, _painted: object = None) -> None:
        if not self._desk.render_queue.idle:
            # What the person is waiting for comes first.
            self._pause.start(PAUSE_MS)
        elif self._unpainted:
            work = partial(paint_to_fit, self._unpainted.pop(0), self._tile_room())
            self._desk.render_queue.paint(self, work, self._go_on, urgent=False)
        elif self._unmade:
            self._unmade = False
            best = self._desk.scorecard.starred_best
            self._proposing.ask(partial(self._desk.session.prefetch, preferring=best))

    def _proposed(self, coming: Round) -> None:
        self._unpainted = [*self._looks_of(coming)]
        self._go_on()

    def _begin_painting(self, coming: Round) -> None:
        """Paint a round's first cloth while the round is saved and its cards are laid out."""
        first, room = next(self._looks_of(coming), None), self._tile_room()
        if first and not painted_already(first, room):
            work = partial(paint_to_fit, first, room)
            self._desk.render_queue.paint(self, work, lambda _painted: None)

    def _looks_of(self, coming: Round) -> Iterator[Look]:
        # An own drawing that the round would bring in is not in the kit until it is shown.
        sizes = self._desk.session.kit.sizes
        known = (genome for genome in coming.genomes if all(map(lt, genome, sizes)))
        return map(self._desk.look, known)
