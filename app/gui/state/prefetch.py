"""Makes and paints the next round while the person is still looking at this one.

Nothing is shown or saved. Once Next could be pressed, the very round that it would make is painted.
While scores are missing, a few rounds are rehearsed on supposed ones: the real round will share
most of its compositions and motifs with those, and find them drawn already.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import cycle, islice
from operator import lt
from statistics import quantiles

from PyQt5.QtCore import QObject, QSize, QTimer

from app.gui.state.desk import Desk, Page
from app.gui.state.look import Look, paint_afresh, paint_to_fit
from app.gui.state.work import LatestWork, Work
from patterns.apprentice import Apprentice
from patterns.compose.cloth import composed
from patterns.layouts import layout_named
from surrogate.history import TOP_SCORE, History, Progress, Rating, Request, Round
from surrogate.methods import Method

PAUSE_MS = 10
REHEARSAL_PAUSE_MS = 150
"""Longer, so that it keeps out of the way of quick rating."""
REHEARSALS = {1: 4, 2: 2, 3: 2, 4: 1}
"""By the number of scores that are missing, beside one before the first score. The last ones are
the most like the real round. Together they leave Next little but the filler to draw."""
PLANS_WORTH_SHARING = 5
UNSHARED = 2
"""The window composes and paints this many cloths in the time that an apprentice takes to start."""
SUPPOSED_DECILES = 4, 7, 1, 5, 2, 8, 0


class Prefetch(QObject):
    def __init__(self, desk: Desk, tile_room: Callable[[], QSize], parent: QObject) -> None:
        super().__init__(parent)
        self._desk, self._tile_room = desk, tile_room
        self._followed: object = None
        self._layouts = {desk.session.layout}
        self._unmade: list[Work] = []
        self._unpainted: list[Look] = []
        self._real = False
        """Whether the round in hand is the one that Next would make."""
        self._proposing = LatestWork(self)
        self._proposing.succeeded.connect(self._proposed)
        self._pause = QTimer(self)
        self._pause.setSingleShot(True)
        self._pause.timeout.connect(self._go_on)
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
        self._unmade, self._unpainted = [], []

    def _follow(self) -> None:
        desk, session = self._desk, self._desk.session
        history = session.history
        # Rehearsals would only slow another page, or an export.
        at_leisure = desk.page is Page.GRID and not desk.tasks
        followed = history, session.layout, session.finish, desk.busy, at_leisure
        if followed == self._followed:
            return
        self._followed = followed
        self.stop()
        if session.layout not in self._layouts:
            self._layouts.add(session.layout)
            self._share_new_layout()
        if desk.busy:
            return
        missing = desk.missing
        self._real = not missing
        if self._real:
            self._unmade = [session.prefetch]
            self._pause.start(PAUSE_MS)
        elif at_leisure and (turns := REHEARSALS.get(len(missing), not session.scores)):
            rehearse = partial(_rehearse, session.method, history, missing)
            self._unmade = [partial(rehearse, turn) for turn in range(turns)]
            self._pause.start(REHEARSAL_PAUSE_MS)

    def _share_new_layout(self) -> None:
        """Nothing of it is drawn yet, so the later cloths are composed on another core."""
        session = self._desk.session
        designs = [session.design(genome) for genome in session.current.genomes]
        plans = {(design.composition, design.density) for design in designs}
        if self._desk.page is Page.GRID and len(plans) >= PLANS_WORTH_SHARING:
            with Apprentice() as apprentice:
                for design in designs[UNSHARED:]:
                    apprentice.take_on(composed, design, layout_named(session.layout))

    def _go_on(self, _painted: object = None) -> None:
        if not self._desk.render_queue.idle:
            # What the person is waiting for comes first.
            self._pause.start(PAUSE_MS)
        elif self._unpainted:
            # A rehearsal's pictures are not kept, or they would push out the real round's.
            paint = paint_to_fit if self._real else paint_afresh
            work = partial(paint, self._unpainted.pop(0), self._tile_room())
            self._desk.render_queue.paint(self, work, self._go_on, urgent=False)
        elif self._unmade:
            self._proposing.ask(self._unmade.pop(0))

    def _proposed(self, coming: Round) -> None:
        # An own drawing that the round would bring in is not in the kit until Next is pressed.
        sizes = self._desk.session.kit.sizes
        known = (genome for genome in coming.genomes if all(map(lt, genome, sizes)))
        self._unpainted = [self._desk.look(genome) for genome in known]
        self._go_on()


def _supposing(history: History, positions: Sequence[int], turn: int) -> History:
    """With a middling, a high or a low score for each of `positions`, by turns."""
    recent = [rating.score for rating in history.ratings[-18:]]
    deciles = quantiles(recent if len(recent) > 1 else (0, TOP_SCORE), n=10, method="inclusive")
    scores = islice(cycle(deciles[each] for each in SUPPOSED_DECILES), turn, None)
    index, shown = len(history.rounds) - 1, history.rounds[-1]
    supposed = (
        Rating(shown.genomes[at], score, index, at)
        for at, score in zip(positions, scores, strict=False)
    )
    return replace(history, ratings=(*history.ratings, *supposed))


def _rehearse(
    method: Method, history: History, missing: Sequence[int], turn: int, progress: Progress
) -> Round:
    return method.propose(_supposing(history, missing, turn), Request(progress=progress))
