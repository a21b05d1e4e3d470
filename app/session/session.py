"""The Session: all that a person can do and see. Each change is checked, and becomes an event."""

import secrets
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any, NamedTuple, Self

from msgspec import structs

from app.errors import BAD_INPUT
from app.session import checks, events, inheritance, stored, widening
from app.session.file import SessionFile
from app.session.journal import Journal, damaged, read_image
from app.session.motifs import Motifs, check_fit
from app.session.prefetch import Prefetch
from app.session.recording import AnyPath, Recording
from app.session.stopped import Stopped
from app.session.stopwatch import Stopwatch
from app.session.timeline import Timeline
from app.session.tree import Visit
from patterns.collection import Collection
from patterns.design import Design
from patterns.errors import InputError
from patterns.finish import Finish, Palette
from patterns.kit import Kit
from patterns.language import _
from patterns.layouts import Layout, layout_named
from patterns.modules import MODULES
from patterns.motif import Motif
from surrogate.history import (
    Genome,
    History,
    Likeness,
    Progress,
    Rating,
    Request,
    Round,
    best_rated,
)
from surrogate.methods import DEFAULT_METHOD, Method, make_method
from surrogate.settings import N_, Settings

LONGEST_TITLE = 80


class Proposal(NamedTuple):
    """A round that is made but not yet shown."""

    round: Round
    history: History
    """What it was made from."""
    additions: widening.Additions
    """What the kit must gain to show it."""
    drawings: tuple[Motif, ...]
    """The own drawings among those."""


class Session(Recording):
    """Make one with `create` or `open`.

    A bad argument raises InputError and changes nothing. A change that cannot be written raises
    NotSavedError and holds in memory. `propose`, `prefetch` and `question` may run on a worker.
    """

    def __init__(self, file: SessionFile, timeline: Timeline, method: Method) -> None:
        super().__init__(file, timeline)
        self._method = method
        self._prefetch = Prefetch(method)
        self._stopwatch = Stopwatch()
        self._offers_own_drawings = True
        self._panels: str | None = None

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
        session._offers_own_drawings = offer_own_drawings
        session._panels = panels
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
        return type(self)(SessionFile(earlier), timeline, self._method)

    # How it was set up

    @property
    def seed(self) -> int:
        return self._timeline.start.seed

    @property
    def method(self) -> Method:
        return self._method

    @property
    def method_name(self) -> str:
        return self._timeline.start.method

    @property
    def settings(self) -> Mapping[str, Any]:
        """The method's, and any in the file that it does not know."""
        return asdict(self._method.settings) | self._timeline.start.settings

    @property
    def why_stopped(self) -> str | None:
        """Why no further round can be made, if the file names an unknown method or setting."""
        return self._method.explanation if isinstance(self._method, Stopped) else None

    @property
    def kit(self) -> Kit:
        return self._timeline.kit

    @property
    def starting_kit(self) -> Kit:
        return self._timeline.start.kit.live()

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
        return self._seeing(self._timeline.history, self.kit, {})

    @property
    def surrogate_ready(self) -> bool:
        """Whether the next round is the surrogate's, unless it is asked for by hand."""
        return self._method.takes_over(self.history)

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
        wide = kit
        drawings: Mapping[str, Motif] = {}
        if self._widens and self._offers_own_drawings and not any(widening.rest_of_library(kit)):
            wide, drawings = widening.with_own_drawings(kit)
        shown = self._prefetch.propose(self._seeing(history, wide, drawings), request)
        # A method with nothing to train never reports, and Cancel must hold for it too.
        progress(1)
        if wide == kit:
            return Proposal(shown, history, (), ())
        shown, additions = widening.narrowed(shown, wide, kit)
        added = tuple(drawings[key] for keys in additions for key in keys)
        return Proposal(shown, history, additions, added)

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

    # Keeping designs. These belong to no branch, so going back never takes them away.

    @property
    def favourites(self) -> tuple[Genome, ...]:
        return tuple(self._timeline.favourites)

    @property
    def chosen(self) -> Genome | None:
        return self._timeline.chosen

    @property
    def best(self) -> Genome | None:
        """The chosen design, else the one whose latest rating is highest, on any branch."""
        return self.chosen or best_rated(self._timeline.tree.ratings_in_force)

    def star(self, genome: Sequence[int], starred: bool = True) -> None:
        self._record(events.Starred(self._checked(genome), starred))

    def choose(self, genome: Sequence[int] | None) -> None:
        """Name the final design. None takes the choice back."""
        self._record(events.Chosen(None if genome is None else self._checked(genome)))

    @property
    def title(self) -> str:
        """Empty until the person gives one."""
        return self._timeline.title

    def set_title(self, text: str) -> None:
        title = "".join(filter(str.isprintable, " ".join(text.split())))[:LONGEST_TITLE]
        if title != self.title:
            self._record(events.Titled(title))

    @property
    def collection(self) -> Collection | None:
        return self._timeline.collection

    def set_collection(self, collection: Collection) -> None:
        if collection != self.collection:
            self._record(events.Collected(stored.Collection.of(collection)))

    # How designs look

    @property
    def layout(self) -> str:
        return self._timeline.layout

    @property
    def finish(self) -> Finish:
        return self._timeline.finish

    @property
    def own_palette(self) -> Palette | None:
        """The last colours of the person's own, whichever dye is in use now."""
        return self._timeline.own_palette

    def set_layout(self, layout: str | Layout) -> None:
        """A name, such as `round`, or proportions, such as `180x70`."""
        self._record(events.Restyled(layout_named(layout).text, stored.Finish.of(self.finish)))

    def set_finish(self, finish: Finish) -> None:
        """The session keeps its own texture, whatever `finish` names."""
        finish = replace(finish, texture_seed=self.finish.texture_seed)
        self._record(events.Restyled(self.layout, stored.Finish.of(finish)))

    def motif(self, key: str) -> Motif:
        """The session's own copy if it has one, which a redrawn library leaves alone."""
        return self._motifs.get(key)

    def design(self, genome: Sequence[int]) -> Design:
        return self.design_of(self.kit.keys(self._checked(genome)))

    def design_of(self, keys: Sequence[str]) -> Design:
        return Design.from_keys(keys, self.motif)

    @property
    def _widens(self) -> bool:
        return self.kit.widens and self._method.sees

    def _widen(self) -> None:
        if self._widens and any(additions := widening.rest_of_library(self.kit)):
            self._apply(events.Widened(additions))

    def _seeing(self, history: History, kit: Kit, drawings: Mapping[str, Motif]) -> History:
        """`history` over the options of `kit`, with what is known of them before any rating."""

        def looks() -> Likeness | None:
            from app.likeness import likeness

            return likeness(kit, lambda key: drawings.get(key) or self.motif(key), self._panels)

        taste = inheritance.inherited(self._timeline.start.taste, kit)
        return replace(history, sizes=kit.sizes, inherited=taste, likeness=looks)

    def _checked(self, genome: Sequence[int]) -> Genome:
        return checks.checked_genome(self.kit.padded(genome), self.kit.sizes)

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
