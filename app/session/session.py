"""The Session: all that a person can do and see. Each change is checked, and becomes an event."""

import secrets
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any, Self

from msgspec import structs

from app.errors import BAD_INPUT
from app.session import checks, events, inheritance, stored
from app.session.file import SessionFile
from app.session.journal import Journal, damaged, read_image
from app.session.keeping import Keeping
from app.session.motifs import Motifs, check_fit
from app.session.recording import AnyPath
from app.session.search import Proposal, Search
from app.session.stopped import Stopped
from app.session.stopwatch import Stopwatch
from app.session.timeline import Timeline
from app.session.tree import Visit
from patterns.design import Design
from patterns.errors import InputError
from patterns.finish import Finish
from patterns.kit import Kit
from patterns.language import _
from patterns.layouts import Layout, layout_named
from patterns.modules import MODULES
from patterns.motif import Motif
from surrogate.history import (
    Genome,
    History,
    Progress,
    Rating,
    Request,
    Round,
)
from surrogate.methods import DEFAULT_METHOD, Method, make_method
from surrogate.settings import N_, Settings


class Session(Keeping):
    """Make one with `create` or `open`.

    A bad argument raises InputError and changes nothing. A change that cannot be written raises
    NotSavedError and holds in memory. `propose`, `prefetch` and `question` may run on a worker.
    """

    def __init__(self, file: SessionFile, timeline: Timeline, method: Method) -> None:
        super().__init__(file, timeline)
        self._search = Search(method, timeline.start.taste, self.motif)
        self._stopwatch = Stopwatch()

    @classmethod
    def create(
        cls,
        path: AnyPath | None,
        method: str | Method = DEFAULT_METHOD,
        seed: int | None = None,
        *,
        settings: Mapping[str, Any] | None = None,
        kit: Kit | None = None,
        layout: str | Layout = "square",
        own_motifs: Iterable[Motif] = (),
        taste_from: "AnyPath | Session | None" = None,
        offer_own_drawings: bool = True,
        panels: str | None = None,
    ) -> Self:
        """Start a session in a new file, or in memory if `path` is None.

        `own_motifs` are the imported motifs that `kit` names. `taste_from` is an earlier session to
        start from. A varied kit draws on this machine's own drawings if `offer_own_drawings`.
        `panels` is for benchmarks: the only model-labelled panels that the search may know.
        """
        seed = secrets.randbelow(10**9) if seed is None else checks.checked_seed(seed)
        if isinstance(method, str):
            method = make_method(method, settings or {})
        kit, finish = kit or Kit.drawn(seed), Finish(texture_seed=seed)
        if not isinstance(taste_from, Session | None):
            taste_from = cls.open(taste_from)
        start = events.Started(
            seed,
            method.name,
            asdict(method.settings),
            stored.Kit.of(kit),
            layout_named(layout).text,
            stored.Finish.of(finish),
            inheritance.learned(taste_from.history, taste_from.kit) if taste_from else {},
        )
        journal = Journal()
        journal.add(events.encode_event(start))
        timeline = Timeline.started(events.decode_event(journal.entries[0].body))
        session = cls(SessionFile(journal), timeline, method)
        session._motifs.adopt(motif for motif in own_motifs if motif.key in kit.all_keys)
        session._motifs.check_offered(session.kit)
        session._search.offers_own_drawings, session._search.panels = offer_own_drawings, panels
        if start.taste:
            session._widen()
        session.ask()
        if path is not None:
            session.save_as(path)
        return session

    @classmethod
    def open(cls, path: AnyPath, method: Method | None = None) -> Self:
        """Replay a file's stored outcomes; nothing is retrained. Raises SessionFileError.

        A file never names code to load, so a `method` from outside Laran has to be given again.
        """
        path = Path(path).resolve()
        image = read_image(path)
        journal = Journal.from_image(image, path)
        try:
            timeline = Timeline.replayed(events.decode_event(e.body) for e in journal.entries)
            Motifs(journal.motifs).check_embedded(timeline.kit)
        except InputError as error:
            raise damaged(path, error) from error
        start = timeline.start
        if method and method.name != start.method:
            raise InputError(f"{path} was made with “{start.method}”, not “{method.name}”.")
        try:
            method = method or make_method(start.method, start.settings)
        except BAD_INPUT as error:
            method = Stopped(Settings(), str(error))
        return cls(SessionFile(journal, path, image), timeline, method)

    def until_choice(self) -> Self:
        """A copy in memory, as it was when the design that is chosen now was first chosen."""
        with self._lock:
            journal, timeline = self._file.journal, self._timeline.until_choice()
            earlier = Journal(journal.entries[: timeline.length], dict(journal.motifs))
        return type(self)(SessionFile(earlier), timeline, self.method)

    # How it was set up

    @property
    def seed(self) -> int:
        return self._timeline.start.seed

    @property
    def method(self) -> Method:
        return self._search.method

    @property
    def method_name(self) -> str:
        return self._timeline.start.method

    @property
    def settings(self) -> Mapping[str, Any]:
        """The method's, and any in the file that it does not know."""
        return asdict(self.method.settings) | self._timeline.start.settings

    @property
    def why_stopped(self) -> str | None:
        """Why no further round can be made, if the file names an unknown method or setting."""
        return self.method.explanation if isinstance(self.method, Stopped) else None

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

    @property
    def history(self) -> History:
        return self._search.informed(self._timeline.history, self.kit, {})

    @property
    def surrogate_ready(self) -> bool:
        """Whether the next round is the surrogate's, unless it is asked for by hand."""
        return self.method.takes_over(self.history)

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

    def ask(
        self,
        by_hand: bool = False,
        around: Sequence[int] | None = None,
        progress: Progress = Request.progress,
    ) -> Round:
        """Make the next round: one to rate in full if `by_hand`, and like `around` if given."""
        return self.accept(self.propose(by_hand, around, progress))

    def propose(
        self,
        by_hand: bool = False,
        around: Sequence[int] | None = None,
        progress: Progress = Request.progress,
    ) -> Proposal:
        """The slow half of `ask`, which changes nothing. Its last answer is remembered."""
        with self._lock:
            self._check_open()
            history, kit = self.history, self.kit
            request = Request(by_hand, None if around is None else self._checked(around), progress)
        proposal = self._search.propose(history, kit, request)
        # A method with nothing to train never reports, and Cancel must hold for it too.
        progress(1)
        return proposal

    def accept(self, proposal: Proposal) -> Round:
        """The quick half of `ask`: show the round, unless the session has changed since."""
        with self._lock:
            self._check_open()
            if self.history != proposal.history:
                raise InputError(_("The session changed while the round was made. Ask again."))
            if proposal.drawings:
                self._motifs.adopt(proposal.drawings)
                self._apply(events.Widened(proposal.additions))
            try:
                self._record(events.Shown(stored.Round.of(proposal.round)))
            except InputError as error:
                raise RuntimeError(f"{self.method_name} proposed a bad round: {error}") from error
            return self.current

    def prefetch(self, progress: Progress = Request.progress) -> Round:
        """The round that `ask()` would make now, and then makes at once. Nothing is recorded."""
        return self.propose(progress=progress).round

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

    def question(
        self, around: Sequence[int] | None = None, thorough: bool = False
    ) -> tuple[Genome, ...]:
        """The best design, or `around`, with each option of the gene most worth asking about.

        Empty if nothing is worth asking or, if `thorough`, once every free gene has been asked.
        """
        from surrogate.questions import question

        with self._lock:
            history, skipped = self.history, self._timeline.branch.skipped
            design = None if around is None else self._checked(around)
        return question(history, design, skipped, thorough)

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

    def _widen(self) -> None:
        if any(additions := self._search.additions(self.kit)):
            self._apply(events.Widened(additions))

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
        if isinstance(event, events.Rated | events.Marked | events.Picked | events.BroughtIn):
            self._widen()
