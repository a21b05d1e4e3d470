"""The window's one state. It changes the open session, runs the jobs and holds the notice."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from PyQt5.QtCore import QObject, pyqtSignal

from app.errors import MISTAKES
from app.gui.state import sessions
from app.gui.state.collecting import Collecting
from app.gui.state.editing import Borrowed, Grasp, Scope, Selection, gene_of
from app.gui.state.insights import Insights
from app.gui.state.look import Look
from app.gui.state.polish import Polish, Question
from app.gui.state.preferences import preferences
from app.gui.state.render_queue import RenderQueue
from app.gui.state.scorecard import Scorecard
from app.gui.state.subject import Page, Spot, Subject
from app.gui.state.work import Job
from app.session import Proposal, Session
from patterns.design import Design
from patterns.editing import dropped_by
from patterns.figures import figures_of
from patterns.finish import Finish
from patterns.layouts import layout_named
from patterns.piece import Piece
from patterns.system.language import _
from surrogate.history import Genome, Progress, Rating

__all__ = ["Desk", "Notice", "Page", "Spot", "Subject"]

PREVIEW_REPEATS = 3
HINTED_ROUNDS = 2


class Move(NamedTuple):
    """A step of the session that put another design on the page, which Undo and Redo retrace."""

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


class Desk(QObject):
    """Holds the window's state. Only its own methods set its fields, and they send `changed`."""

    scorecard_type = Scorecard
    changed = pyqtSignal()
    failed = pyqtSignal(Exception)
    """One of `MISTAKES`, which the person must see."""
    edits_at_stake = pyqtSignal(list, object)
    """What a change would do to edits, in sentences, and the step that makes it all the same."""
    focus_asked = pyqtSignal()
    """The keys should go back to the page."""
    round_coming = pyqtSignal(object)
    """A `Round` is about to be saved and shown."""
    _written = pyqtSignal(object)
    zoom_asked = pyqtSignal(float)
    library_changed = pyqtSignal()
    language_changed = pyqtSignal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session, self.scorecard = session, self.scorecard_type(session)
        self.tiling: bool = preferences().value("tiling", True, bool)
        """Whether a repeat is shown several times over."""
        self.hinting: bool = preferences().value("hinting", True, bool)
        self.dyeing: bool = False
        """Whether the controls for dye and layout are out."""
        self._tried_finish: Finish | None = None
        self.insights: Insights = Insights(self)
        self.insights.succeeded.connect(self.changed)
        self.insights.failed.connect(self.failed)
        self.polish = Polish(self)
        self.polish.succeeded.connect(self._pose)
        self.polish.failed.connect(self.failed)
        self.render_queue = RenderQueue()
        self.tasks: dict[Job, str] = {}
        """The jobs that are running, and what to call them."""
        self.asking: Job | None = None
        self.notice: Notice | None = None
        self.collecting = Collecting()
        self._saved_ratings: tuple[Rating, ...] = ()
        self._written.connect(self._end_slow_write)
        self._take_over_writing()
        self.changed.connect(self._keep_learning)
        self.changed.connect(self._note_activity)
        self._begin_round()

    def _begin_round(self) -> None:
        self._visit_id: int = self.session.visit.id
        self.insights.forget()
        self.polish.end()
        self.page: Page = Page.GRID
        self._page_before: Page = Page.GRID
        self.subject: Subject = self.subject_at(next(iter(self.scorecard.missing), 0))
        self.pinned: int | None = None
        """The gene of the subject that was clicked, or reached by key."""
        self.hovered: Spot | None = None
        self.tried: Design | None = None
        """What the Edit page shows in place of the subject, while another motif is pointed at."""
        self.selection: Selection = Selection()
        self.borrowed: Borrowed | None = None
        """What the Edit page works on in place of the subject."""
        self._doubted: set[Subject] = set()
        """Designs that were flagged “not sure” before they had a score."""
        self.flagging_missing: bool = False
        """Next was pressed too early, so the unrated designs are pointed out."""
        self._moves: list[Move] = []

    # Reading

    @property
    def busy(self) -> bool:
        """Whether the session must stay as it is, while a round is made or a file is read."""
        return self.asking is not None

    @property
    def unsaved(self) -> bool:
        return self.session.path is None or self.session.unsaved

    @property
    def subject_in_view(self) -> bool:
        """Whether the page shows the subject. Nothing is done to a design that is out of sight."""
        return not self.borrowed and (
            self.page.shows_one_cloth or self.page in (Page.GRID, Page.COMPARE)
        )

    @property
    def spot(self) -> Spot | None:
        """The motif that a like, a dislike or a lock would be about."""
        if self.borrowed:
            return None
        return self.hovered if self.pinned is None else Spot(self.subject, self.pinned)

    def subject_at(self, position: int) -> Subject:
        return Subject(self.session.current.genomes[position], position)

    def subject_of(self, genome: Genome) -> Subject:
        shown = self.session.current.genomes
        return Subject(genome, shown.index(genome) if genome in shown else None)

    def subject_for(self, piece: Piece) -> Subject:
        plain = self.subject_of(self.session.kit.genome(piece.design.keys))
        return plain if piece == self.piece_of(plain) else plain._replace(kept=piece)

    def piece_of(self, subject: Subject) -> Piece:
        session = self.session
        return subject.kept or Piece(session.design(subject.genome), layout_named(session.layout))

    @property
    def piece(self) -> Piece:
        """The subject as a piece, or the piece that was handed over to be edited."""
        return self.borrowed.piece if self.borrowed else self.piece_of(self.subject)

    @property
    def grasp(self) -> Grasp | None:
        """The selected figure, if it is still on the cloth."""
        id, scope = self.selection.figure, self.selection.scope
        found = (each for each in (figures_of(self.piece) if id else ()) if each.id == id)
        return next((Grasp(self.piece, each, scope) for each in found), None)

    def is_on_its_way(self, rating: Rating) -> bool:
        """Return whether a rating has yet to reach a slow disk, and so cannot be shown as given."""
        return self.session.saving and rating not in self._saved_ratings

    def is_chosen(self, subject: Subject) -> bool:
        session = self.session
        return session.chosen == subject.genome and session.is_in_hand(self.piece_of(subject))

    def unsure(self, subject: Subject) -> bool:
        rating = self.scorecard.rating(subject)
        return rating.unsure if rating else subject in self._doubted

    def look(self, shown: Genome | Piece, *, small: bool = False) -> Look:
        """Return how a piece appears now, or a genome in the session's layout."""
        piece = shown if isinstance(shown, Piece) else self.piece_of(Subject(shown, None))
        repeats = PREVIEW_REPEATS if self.tiling and not small else 1
        finish = self.borrowed.finish if self.borrowed else self._tried_finish
        return Look.of(piece, finish or self.session.finish, repeats)

    # Looking

    def select(self, subject: Subject) -> None:
        if subject != self.subject:
            self._select(subject)
            self.changed.emit()

    def pin(self, gene: int | None) -> None:
        self._point(gene, Selection())
        self.changed.emit()

    def select_figure(self, id: str) -> None:
        self._point_at_figure(self.piece, id)
        self.changed.emit()

    def set_scope(self, scope: Scope) -> None:
        self.selection = self.selection._replace(scope=scope)
        self.changed.emit()

    def toggle_adding(self) -> None:
        self._point(None, Selection(adding=not self.selection.adding))
        self.changed.emit()

    def hover(self, spot: Spot | None) -> None:
        if spot != self.hovered:
            self.hovered = spot
            self.changed.emit()

    def try_on(self, design: Design | None) -> None:
        tried = None if design == self.piece.design else design
        if tried != self.tried:
            self.tried = tried
            self.changed.emit()

    def try_finish(self, finish: Finish | None) -> None:
        """Show every cloth in it, while a colour is being dragged."""
        self._tried_finish = finish
        self.changed.emit()

    def doubt(self, subject: Subject, doubted: bool) -> None:
        if doubted != (subject in self._doubted):
            self._doubted ^= {subject}
            self.changed.emit()

    def flag_missing(self) -> None:
        self.flagging_missing = True
        self.turn_to(Page.GRID, self.subject_at(self.scorecard.missing[0]))
        self.focus_asked.emit()

    def turn_to(self, page: Page, subject: Subject | None = None, pin: int | None = None) -> None:
        self._turn(page)
        self.subject, self.borrowed = subject or self.subject, None
        self._point(pin, Selection())
        self._catch_up()

    def edit_piece(
        self,
        piece: Piece,
        keep: Callable[[Session, Piece], object],
        title: str = "",
        finish: Finish | None = None,
    ) -> None:
        """Open the Edit page on any piece. `keep` stores it after each edit, Undo and Redo."""
        self._turn(Page.EDIT)
        self.borrowed = Borrowed(piece, keep, title, finish)
        self._point(None, Selection())
        self.changed.emit()

    def start_polish(self, subject: Subject | None, *, thorough: bool = False) -> None:
        """Ask about the details of `subject`, or else of the best design."""
        best = self.session.best
        self.turn_to(Page.EDIT, subject or (self.subject_of(best) if best else None))
        self.polish.begin(self.session, subject.genome if subject else None, thorough)
        self.changed.emit()

    def enlarge(self, piece: Piece) -> None:
        self.turn_to(Page.CLOSE_UP, self.subject_for(piece))

    def toggle_page(self, page: Page) -> None:
        self.turn_to(self._page_before if page is self.page else page)

    def go_back(self) -> None:
        """Let go of what is selected or, if nothing is, leave the page."""
        is_out = self.page is Page.EDIT and (self.dyeing or self.polish.active)
        if is_out or self.pinned is not None or self.selection != Selection():
            self.pin(None)
        else:
            self.leave_page()

    def leave_page(self) -> None:
        self.turn_to(self._page_before)

    def toggle_dyeing(self) -> None:
        dyeing = not self.dyeing
        if self.page is Page.EDIT:
            self._point(None, Selection())
        self.dyeing = dyeing
        self.changed.emit()

    def toggle_tiling(self) -> None:
        self.tiling = not self.tiling
        preferences().setValue("tiling", self.tiling)
        self.changed.emit()

    def toggle_hint(self) -> None:
        self.hinting = not self.hinting
        preferences().setValue("hinting", self.hinting)
        self.changed.emit()

    # Changing the session

    def notify(
        self, text: str, *offers: str, lasting: bool = False, folder: Path | None = None
    ) -> None:
        """Say something in the side panel, until the session next changes."""
        self.notice = Notice(text, offers, lasting, folder) if text else None
        self.changed.emit()

    def change(
        self, step: Callable[[Session], object], onward: Callable[[], Subject] | None = None
    ) -> None:
        """Make a change to the session, and show it. There is no other way to make one.

        `onward` then names the design to select, so that the window follows both at once.
        """
        session = self.session
        if not self.busy:
            if self.notice and not self.notice.lasting:
                self.notice = None
            is_large = self.page.shows_one_cloth and not self.borrowed
            if not session.saving:
                self._saved_ratings = session.history.ratings
            shown, was_in_hand = self.subject, is_large and session.is_in_hand(self.piece)
            try:
                step(session)
            except MISTAKES as error:
                self.failed.emit(error)
            follows = was_in_hand and self.subject is shown and session.holds_piece
            if follows and (held := session.piece):
                self.subject = self.subject if held == self.piece else self.subject_for(held)
        if onward and (subject := onward()) != self.subject:
            self._select(subject)
        self._catch_up()

    def paste(self, design: Design) -> None:
        """Bring a design into the session, and enlarge it."""
        piece = Piece(design, layout_named(self.session.layout))
        if design.keys in map(self.session.kit.keys, self.session.current.genomes):
            self.turn_to(Page.CLOSE_UP, self.subject_of(self.session.kit.genome(design.keys)))
        else:
            self.pin(None)
            self._make(piece, lambda session: session.bring_in(design), Page.CLOSE_UP)

    def revise(self, design: Design, *, supersedes: bool = False) -> None:
        """Give the piece another design's genes. `supersedes` is as in `Session.revise`."""
        after = self.piece.with_genes_of(design)
        self.unless_dropping(self.piece, after, lambda: self.alter(after, supersedes=supersedes))

    def alter(self, after: Piece, *, select: str | None = None, supersedes: bool = False) -> None:
        """Save a change to the piece, as one step to undo, and perhaps `select` a figure of it."""
        before, borrowed = self.piece, self.borrowed
        if select:
            self._point_at_figure(after, select)
        if after == before:
            self.changed.emit()
        elif borrowed:
            self.change(lambda session: borrowed.edit(session, after))
        else:
            step = partial(Session.revise, before=before, after=after, supersedes=supersedes)
            self._make(after, step, Page.EDIT)

    def reshape(self, layout: str) -> None:
        """Give the rounds, the design in hand and the piece that is being edited another shape."""
        session, shape = self.session, layout_named(layout)

        def step() -> None:
            if self.page is Page.EDIT and self.subject.kept:
                self.subject = self.subject._replace(kept=replace(self.piece, layout=shape))
            self.change(lambda session: session.set_layout(layout))

        held = session.piece if session.holds_piece and self.page is not Page.EDIT else None
        before = held or self.piece
        self.unless_dropping(before, replace(before, layout=shape), step)

    def unless_dropping(self, before: Piece, after: Piece, step: Callable[[], object]) -> None:
        """Take a step that turns `before` into `after`, but ask first if edits would not show."""
        if before.edits and (sentences := dropped_by(before, after)):
            self.edits_at_stake.emit(sentences, step)
        else:
            step()

    def take_in_hand(self, piece: Piece) -> None:
        self.change(lambda session: session.take_in_hand(piece))
        self.turn_to(self.page if self.page.shows_one_cloth else Page.EDIT, self.subject_for(piece))

    def answer(self, index: int | None) -> None:
        """Pick one of the options of the question, or skip it."""
        question = self.polish.question
        if question is None or not question.options or self.busy:
            return
        if index is None:
            self.change(lambda session: session.skip(question.options))
            return
        before, asked_about = self.subject, self.piece
        picked = asked_about.with_genes_of(self.session.design(question.options[index]))

        def pick() -> None:
            self.subject, self.tried = self.subject_for(picked), None
            self.change(lambda session: session.pick(question.options, index, on=asked_about))
            self._moves.append(Move(self.session.undoable, before, self.subject))

        self.unless_dropping(asked_about, picked, pick)

    def undo(self) -> None:
        if move := self._move_of(self.session.undoable):
            self.subject = move.before
        self.change(Session.undo)

    def redo(self) -> None:
        if move := self._move_of(self.session.redoable):
            self._turn(self.page if self.page.shows_one_cloth else Page.EDIT)
            self.subject = move.after
        self.change(Session.redo)

    def ask(
        self, *, by_hand: bool = False, around: Genome | None = None, different: bool = False
    ) -> None:
        """Make the next round on a worker. The session itself changes only on this thread."""
        if self.busy:
            return
        session, self.notice = self.session, None
        self.asking = Job(lambda progress: session.propose(by_hand, around, progress, different))
        self.asking.succeeded.connect(self._accept)
        self.run(self.asking, _("Making the next round"))

    def open_session(self, path: Path) -> None:
        """Open a file on a worker. This session waits meanwhile, since it may be the same."""

        def read(progress: Progress) -> Session:
            session = Session.open(path)
            progress(1)  # The chance for Cancel.
            return session

        self._switch_when_ready(read, _("Opening the session"))

    def start_session(self, finish: Finish | None = None, **choices: Any) -> None:
        """Make a session and its first round on a worker. `choices` are for `Session.create`."""
        make = partial(sessions.new_session, finish, **choices)
        self._switch_when_ready(make, _("Starting the session"))

    def _switch_when_ready(self, make: Callable[[Progress], Session], title: str) -> None:
        self.stop_asking()
        self.asking = Job(make)
        self.asking.succeeded.connect(self.switch_to)
        self.run(self.asking, title)

    def run(self, job: Job, title: str) -> None:
        """Start `job`, with its progress and Cancel in the side panel."""
        self.tasks[job] = title
        job.ended.connect(self._end)
        job.failed.connect(self.failed)
        job.start()  # First, so that work which is ready at once ends before the window repaints.
        self.changed.emit()

    def switch_to(self, session: Session) -> None:
        sessions.remember(session)
        self.replace_session(session)

    def replace_session(self, session: Session) -> None:
        self.stop_asking()
        self.session.close()
        self.session, self.scorecard = session, self.scorecard_type(session)
        self.notice, self.collecting = None, Collecting()
        self._take_over_writing()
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

    # Keeping the page in step with the session

    def _select(self, subject: Subject) -> None:
        self.polish.end()
        self.subject, self.tried = subject, None
        self.pinned, self.selection = None, Selection()

    def _turn(self, page: Page) -> None:
        if page is not self.page and not (page.shows_one_cloth and self.page.shows_one_cloth):
            self._page_before = self.page if page.shows_one_cloth else Page.GRID
        if page is not self.page and Page.EDIT in (page, self.page):
            self.dyeing = False
        self.page = page

    def _point(self, gene: int | None, selection: Selection) -> None:
        self.polish.end()
        self.pinned, self.selection, self.hovered, self.tried = gene, selection, None, None
        self.dyeing &= self.page is not Page.EDIT

    def _point_at_figure(self, piece: Piece, id: str) -> None:
        """Select a figure and its part. The scope stays for as long as some figure is selected."""
        gene = next((gene_of(each) for each in figures_of(piece) if each.id == id), None)
        self._point(gene, Selection(id, self.selection.scope))

    def _make(self, piece: Piece, step: Callable[[Session], object], page: Page) -> None:
        """Take a step that makes `piece`, and show that on `page`, unless the step was refused."""
        before, last = self.subject, self.session.undoable

        def make(session: Session) -> None:
            try:
                step(session)
            finally:  # A step that could not be saved was still taken.
                if piece.design.keys in map(session.kit.keys, session.edits):
                    # With the session's own copies of the motifs.
                    design = session.design(session.kit.genome(piece.design.keys))
                    held = session.piece if session.is_in_hand(piece) else None
                    self.subject = self.subject_for(held or piece.with_genes_of(design))
                    self.tried = None
                    self._turn(page)

        self.change(make)
        if self.session.undoable is not last:
            self._moves.append(Move(self.session.undoable, before, self.subject))

    def _take_over_writing(self) -> None:
        self.session.write_on_a_thread(self._written.emit)

    def _end_slow_write(self, error: BaseException | None) -> None:
        self.changed.emit()
        if isinstance(error, MISTAKES):
            self.failed.emit(error)
        elif error:
            raise error

    def _move_of(self, step: object) -> Move | None:
        return next((move for move in self._moves if move.step is step), None)

    def _accept(self, proposal: Proposal) -> None:
        self.round_coming.emit(proposal.round)
        self.change(lambda session: session.accept(proposal))

    def _end(self) -> None:
        # A slot that was given the job would keep it, and its session, in a cycle.
        job = next(job for job in self.tasks if not job.running)
        del self.tasks[job]
        if job is self.asking:
            self.asking = None
            if job.has_succeeded:
                return  # The window is about to follow its result.
        self._catch_up()

    def _pose(self, question: Question) -> None:
        self.pinned, self.tried = question.gene, None
        if question.options and self.subject.genome not in question.options:
            self.subject = self.subject_of(question.options[0])
        self.changed.emit()

    def _note_activity(self) -> None:
        """Count looking closer as time spent on a rating, and not as a break."""
        self.session.note_activity()

    def _keep_learning(self) -> None:
        if self.page is Page.TASTE:
            self.insights.follow(self.session.history)

    def _catch_up(self) -> None:
        """Make the page and the subject agree with the session, and have the window follow."""
        kit = self.session.kit
        # The kit gains the genes of the style when a design with another style is brought in.
        self.subject = self.subject._replace(genome=kit.genome(kit.keys(self.subject.genome)))
        if self.session.visit.id != self._visit_id:
            self._begin_round()
            if self.hinting and self.session.round_number > HINTED_ROUNDS:
                self.toggle_hint()
        self.polish.follow(self.session, self.subject.genome)
        if self.page is Page.COMPARE and len(self.session.starred) < 2:
            self.page = Page.GRID
        if self.page is Page.GRID and self.subject.position is None:
            self.subject, self.pinned = self.subject_at(next(iter(self.scorecard.missing), 0)), None
        if self.page is Page.GRID:
            self.subject = self.subject._replace(kept=None)
        self.changed.emit()
