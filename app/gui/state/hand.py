"""What the person has in hand: the page, the design and the motif, and how cloths are shown."""

from enum import Enum, auto
from typing import NamedTuple

from PyQt5.QtCore import QObject, pyqtSignal

from app.gui.state.insights import Insights
from app.gui.state.look import Look
from app.gui.state.polish import Polish, Question
from app.gui.state.preferences import preferences
from app.session import Session
from patterns.design import Design
from patterns.finish import Finish
from surrogate.history import Genome, Interval, Rating

PREVIEW_REPEATS = 3
HINTED_ROUNDS = 2


class Page(Enum):
    GRID = auto()
    CLOSE_UP = auto()
    COMPARE = auto()
    TASTE = auto()
    METHOD = auto()
    COLLECTION = auto()


class Subject(NamedTuple):
    """A design that commands can act on."""

    genome: Genome
    position: int | None
    """Its place in this round, if it has one."""


class Spot(NamedTuple):
    """One gene of one design."""

    subject: Subject
    gene: int

    @property
    def option(self) -> int:
        return self.subject.genome[self.gene]


class Hand(QObject):
    """The part of the `Desk` that reads the session and never changes it."""

    changed = pyqtSignal()
    failed = pyqtSignal(Exception)
    """One of `MISTAKES`, which the person must see."""
    focus_asked = pyqtSignal()
    """The keys should go back to the page."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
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
        self._intervals: tuple[object, dict[Rating, Interval]] = None, {}
        self._latest: tuple[object, dict[Genome, Rating]] = None, {}
        self.changed.connect(self._keep_learning)
        self.changed.connect(self._note_activity)
        self._begin_round()

    def _begin_round(self) -> None:
        self._visit_id: int = self.session.visit.id
        self.insights.forget()
        self.polish.end()
        self.page: Page = Page.GRID
        self._page_before: Page = Page.GRID
        self.subject: Subject = self.subject_at(next(iter(self.missing), 0))
        self.pinned: int | None = None
        """The gene of the subject that was clicked, or reached by key."""
        self.hovered: Spot | None = None
        self.tried: Design | None = None
        """What the close-up shows in place of the subject, while another motif is pointed at."""
        self._doubted: set[Subject] = set()
        """Designs that were flagged “not sure” before they had a score."""
        self.flagging_missing: bool = False
        """Next was pressed too early, so the unrated designs are pointed out."""

    # Reading

    @property
    def missing(self) -> list[int]:
        """The positions that still need a score. A review needs none."""
        shown, scores = self.session.current, self.session.scores
        positions = () if shown.predictions else range(len(shown.genomes))
        return [position for position in positions if position not in scores]

    @property
    def subject_in_view(self) -> bool:
        """Nothing is done to a design that the person is not looking at."""
        return self.page in (Page.GRID, Page.CLOSE_UP, Page.COMPARE)

    @property
    def spot(self) -> Spot | None:
        """The motif that a like, a dislike or a lock would be about."""
        return self.hovered if self.pinned is None else Spot(self.subject, self.pinned)

    def subject_at(self, position: int) -> Subject:
        return Subject(self.session.current.genomes[position], position)

    def subject_of(self, genome: Genome) -> Subject:
        shown = self.session.current.genomes
        return Subject(genome, shown.index(genome) if genome in shown else None)

    def rating(self, subject: Subject) -> Rating | None:
        """What it was given in this round or, if it is not in this round, most lately."""
        if subject.position is not None:
            return self.session.scores.get(subject.position)
        if self._latest[0] is not (ratings := self.session.history.ratings):
            self._latest = ratings, {each.genome: each for each in self.session.ratings}
        return self._latest[1].get(subject.genome)

    def prediction(self, subject: Subject) -> Interval | None:
        predictions = self.session.current.predictions
        if predictions is None or subject.position is None:
            return None
        return predictions[subject.position]

    def interval(self, subject: Subject) -> Interval | None:
        """The interval fitness that the session's method makes of its score. A tick has none."""
        rating, session = self.rating(subject), self.session
        if rating is None or rating.confirmed or session.why_stopped:
            return None
        history = session.history
        if self._intervals[0] is not history.ratings:
            intervals = zip(history.ratings, session.method.intervals(history), strict=True)
            self._intervals = history.ratings, dict(intervals)
        return self._intervals[1].get(rating)

    def original(self, position: int) -> int:
        """Where this design first is in a review, whose copies share one score."""
        shown = self.session.current
        return shown.genomes.index(shown.genomes[position]) if shown.predictions else position

    def unsure(self, subject: Subject) -> bool:
        rating = self.rating(subject)
        return rating.unsure if rating else subject in self._doubted

    def look(self, genome: Genome, *, small: bool = False) -> Look:
        session = self.session
        repeats = PREVIEW_REPEATS if self.tiling and not small else 1
        finish = self._tried_finish or session.finish
        return Look(session.design(genome), session.layout, finish, repeats)

    # What is in hand

    def select(self, subject: Subject) -> None:
        if subject != self.subject:
            self.polish.end()
            self.subject, self.tried = subject, None
            if self.page is not Page.CLOSE_UP:
                self.pinned = None
            self.changed.emit()

    def pin(self, gene: int | None) -> None:
        self.polish.end()
        self.pinned, self.hovered, self.tried = gene, None, None
        self.changed.emit()

    def hover(self, spot: Spot | None) -> None:
        if spot != self.hovered:
            self.hovered = spot
            self.changed.emit()

    def try_on(self, design: Design | None) -> None:
        tried = None if design == self.session.design(self.subject.genome) else design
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
        self.turn_to(Page.GRID, self.subject_at(self.missing[0]))
        self.focus_asked.emit()

    def turn_to(self, page: Page, subject: Subject | None = None, pin: int | None = None) -> None:
        if page is not self.page:
            self._page_before = self.page if page is Page.CLOSE_UP else Page.GRID
        self.polish.end()
        self.page, self.subject = page, subject or self.subject
        self.pinned, self.hovered, self.tried = pin, None, None
        self._catch_up()

    def start_polish(self, design: Genome | None, *, thorough: bool = False) -> None:
        """On `design`, or else on the best."""
        shown = design or self.session.best
        self.turn_to(Page.CLOSE_UP, self.subject_of(shown) if shown else None)
        self.polish.begin(self.session, design, thorough)
        self.changed.emit()

    def toggle_page(self, page: Page) -> None:
        self.turn_to(self._page_before if page is self.page else page)

    def go_back(self) -> None:
        if self.pinned is not None and self.page is not Page.CLOSE_UP:
            self.pin(None)
        else:
            self.turn_to(self._page_before)

    def toggle_dyeing(self) -> None:
        self.dyeing = not self.dyeing
        self.changed.emit()

    def toggle_tiling(self) -> None:
        self.tiling = not self.tiling
        preferences().setValue("tiling", self.tiling)
        self.changed.emit()

    def toggle_hint(self) -> None:
        self.hinting = not self.hinting
        preferences().setValue("hinting", self.hinting)
        self.changed.emit()

    def _pose(self, question: Question) -> None:
        self.pinned, self.tried = question.gene, None
        if question.options and self.subject.genome not in question.options:
            self.subject = self.subject_of(question.options[0])
        self.changed.emit()

    def _note_activity(self) -> None:
        """Looking closer is time spent on a rating, and no break."""
        self.session.note_activity()

    def _keep_learning(self) -> None:
        if self.page is Page.TASTE:
            self.insights.follow(self.session.history)

    def _catch_up(self) -> None:
        """Make what is in hand agree with the session, and have the window follow."""
        # The kit gains the genes of the style when a design with another style is brought in.
        self.subject = self.subject._replace(genome=self.session.kit.padded(self.subject.genome))
        if self.session.visit.id != self._visit_id:
            self._begin_round()
            if self.hinting and self.session.round_number > HINTED_ROUNDS:
                self.toggle_hint()
        self.polish.follow(self.session, self.subject.genome)
        if self.page is Page.COMPARE and len(self.session.favourites) < 2:
            self.page = Page.GRID
        if self.page is Page.GRID and self.subject.position is None:
            self.subject, self.pinned = self.subject_at(next(iter(self.missing), 0)), None
        self.changed.emit()
