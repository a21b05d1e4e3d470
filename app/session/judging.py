"""What a person says about designs. Each step is checked, belongs to a branch and can be undone."""

from collections.abc import Mapping, Sequence

from msgspec import structs

from app.session import checks, events, stored
from app.session.file import SessionFile
from app.session.keeping import Keeping
from app.session.motifs import check_fit
from app.session.stopwatch import Stopwatch
from app.session.timeline import Timeline
from app.session.tree import Visit
from patterns.design import Design
from patterns.errors import InputError
from patterns.modules import MODULES
from patterns.system.language import _
from surrogate.history import (
    Genome,
    Rating,
    Round,
)
from surrogate.settings import N_


class Judging(Keeping):
    """The part of a `Session` that takes ratings, marks and picks, and moves through them."""

    def __init__(self, file: SessionFile, timeline: Timeline) -> None:
        super().__init__(file, timeline)
        self._stopwatch = Stopwatch()

    # Rating

    @property
    def visit(self) -> Visit:
        """The round on screen, with its number and its ratings."""
        return self._timeline.tree.head.visit

    @property
    def current(self) -> Round:
        return self.visit.round

    @property
    def round_number(self) -> int:
        return self.visit.number

    @property
    def scores(self) -> dict[int, Rating]:
        """This round's ratings, by position. In a review, one stands for its design's twins."""
        own = {r.position: r for r in self.visit.ratings if r.position is not None}
        if self.current.predictions is None:
            return own
        by_design = {rating.genome: rating for rating in own.values()}
        shown = enumerate(self.current.genomes)
        return {at: by_design[genome] for at, genome in shown if genome in by_design} | own

    @property
    def ratings(self) -> list[Rating]:
        """What the person gave on this branch, oldest first."""
        return [rating for visit in self._timeline.branch.visits for rating in visit.ratings]

    def note_activity(self) -> None:
        """The person is still looking, though nothing changed. It keeps a rating's time running."""
        self._stopwatch.note_activity()

    def tell(self, scores: Mapping[int, float], unsure: bool = False) -> None:
        """Rate designs by their position in this round. A second score replaces the first."""
        with self._lock:
            shown = self.current
            told = [(checks.checked_position(key, shown), score) for key, score in scores.items()]
            self._rate([(shown.genomes[at], at, score) for at, score in told], unsure)

    def rate(self, genome: Sequence[int], score: float, unsure: bool = False) -> None:
        """Rate any design, in this round or not."""
        with self._lock:
            checked, shown = self._checked(genome), self.current.genomes
            self._rate(
                [(checked, shown.index(checked) if checked in shown else None, score)], unsure
            )

    def confirm(self, position: int) -> None:
        """Agree with a prediction: its middle becomes the person's rating."""
        with self._lock:
            shown = self.current
            position = checks.checked_position(position, shown)
            if shown.predictions is None:
                raise InputError(_("This round has no predictions to confirm. Give a score."))
            middle = sum(shown.predictions[position]) / 2
            self._rate([(shown.genomes[position], position, middle)], confirmed=True)

    def clear(self, position: int) -> None:
        """Make a design of this round unrated again."""
        position = checks.checked_position(position, self.current)
        if position in self.scores:
            self._record(events.Cleared(self._holder(position)))

    # Steering

    @property
    def marks(self) -> Mapping[tuple[int, int], bool]:
        return self._timeline.branch.marks

    @property
    def locks(self) -> Mapping[int, int]:
        return self._timeline.branch.locks

    @property
    def edits(self) -> tuple[Genome, ...]:
        """The designs that were brought in on this branch."""
        return self._timeline.branch.edits

    def mark(self, module: int, motif: int, liked: bool | None = True) -> None:
        """Like or dislike one of a module's motifs. None takes the mark back."""
        module = checks.checked_module(module, self.kit.sizes)
        motif = checks.checked_motif(motif, self.kit.sizes[module])
        if self.marks.get((module, motif)) != liked:
            self._record(events.Marked(module, motif, liked))

    def lock(self, module: int, motif: int | None) -> None:
        """Give every later design this motif. None takes the lock back."""
        module = checks.checked_module(module, self.kit.sizes)
        if motif is not None:
            motif = checks.checked_motif(motif, self.kit.sizes[module])
        if self.locks.get(module) != motif:
            self._record(events.Locked(module, motif))

    def bring_in(self, design: Design, instead_of: Sequence[int] | None = None) -> Genome:
        """Add a pasted design, or one refined from `instead_of`. What the kit lacks joins it."""
        with self._lock:
            original = None if instead_of is None else self._checked(instead_of)
            genome = self.kit.including(design.keys).genome(design.keys)
            for motif, module in zip(design.motifs, MODULES, strict=True):
                check_fit(motif.key, motif.role, module)
            if genome not in self.edits or original not in (None, genome):
                self._motifs.adopt(design.motifs)
                self._record(events.BroughtIn(design.keys, original))
            return genome

    def pick(self, options: Sequence[Sequence[int]], index: int) -> None:
        """Of these designs, the person preferred `options[index]`."""
        index = checks.checked_index(index, max(len(options), 1), N_("A position"))
        self._record(events.Picked(tuple(map(self._checked, options)), index))

    def skip(self, options: Sequence[Sequence[int]]) -> None:
        """Pass over a question. It is not asked again in this round."""
        self._record(events.Picked(tuple(map(self._checked, options)), None))

    # Moving through the history

    @property
    def undoable(self) -> events.Step | None:
        here = self._timeline.tree.head
        return here.step if here.parent else None

    @property
    def redoable(self) -> events.Step | None:
        return next((node.step for node in self._timeline.tree.undone[-1:]), None)

    @property
    def visits(self) -> tuple[Visit, ...]:
        """Every round of every branch. A visit's id is its index here."""
        return self._timeline.tree.visits

    def undo(self) -> None:
        self._record(self._timeline.tree.undoing())

    def redo(self) -> None:
        self._record(events.Redone())

    def go_to(self, visit_id: int) -> None:
        """Return to a round. A change there counts in the later ones; asking makes a branch."""
        visit_id = checks.checked_index(visit_id, len(self.visits), N_("A visit"))
        if visit_id != self.visit.id:
            self._record(self._timeline.tree.going_to(visit_id))

    def _holder(self, position: int) -> int:
        """Where a design's rating goes: in a review, to the first of its twins."""
        shown, rating = self.current, self.scores.get(position)
        if rating and rating.position is not None:
            return rating.position
        return shown.genomes.index(shown.genomes[position]) if shown.predictions else position

    def _rate(
        self,
        told: Sequence[tuple[Genome, int | None, float]],
        unsure: bool = False,
        confirmed: bool = False,
    ) -> None:
        if not told:
            return
        index, score_of = self.round_number - 1, checks.checked_score
        ratings = {}
        for genome, position, score in told:
            at = None if position is None else self._holder(position)
            rating = stored.Rating(genome, score_of(score), index, at, unsure, confirmed)
            ratings[genome if self.current.predictions else at] = rating
        seconds = round(self._stopwatch.read() / len(ratings), 3)
        timed = tuple(structs.replace(rating, seconds=seconds) for rating in ratings.values())
        self._record(events.Rated(timed))

    def _apply(self, event: events.Event) -> None:
        super()._apply(event)
        if isinstance(event, events.Rated | events.Shown | events.WentTo):
            self._stopwatch.restart()
        else:
            self._stopwatch.note_activity()
