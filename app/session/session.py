"""The Session: all that a person or a program can do and read. Each change is one checked event."""

import secrets
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import asdict, replace
from functools import partial
from itertools import islice
from os import PathLike
from pathlib import Path
from typing import Any, Self

from msgspec import structs

from app.errors import BAD_INPUT
from app.session import checks, events, exclusions, inheritance, scores, stored
from app.session.exclusions import ANIMALS, Never
from app.session.hand import Hand, is_asked_about
from app.session.recorder import Recorder
from app.session.scores import Score
from app.session.search import Proposal, Search
from app.session.stopped import Stopped
from app.session.stopwatch import Stopwatch
from app.session.tree import Visit
from app.session.writer import Late
from patterns import editing, lettering
from patterns.collection import Collection
from patterns.design import Design
from patterns.edits import Kind, Point, Wording
from patterns.errors import InputError
from patterns.figures import Figure, figure_named, figures_of
from patterns.finish import Finish, Palette
from patterns.genes import GENES
from patterns.kit import Kit
from patterns.layouts import Layout, layout_named
from patterns.library import built_in_motif, is_built_in
from patterns.motif import Motif
from patterns.piece import Piece
from patterns.system.language import _
from patterns.system.names import typed_name
from surrogate.history import Genome, History, Progress, Rating, Request, Round
from surrogate.methods import DEFAULT_METHOD, Method, make_method
from surrogate.settings import N_, Settings

AnyPath = str | PathLike[str]
AnyDesign = Sequence[int] | Piece
"""A piece, or a genome, which means its design in the session's layout."""

LONGEST_TITLE = 80
_OPINIONS = (
    events.Rated,
    events.Starred,
    events.Marked,
    events.Excluded,
    events.Picked,
    events.Revised,
)


class Session:
    """One person's search for a design. Make one with `create` or `open`.

    A bad argument raises InputError and changes nothing. A change that cannot be written raises
    NotSavedError and holds in memory. `propose`, `prefetch` and `question` may run on a worker.
    """

    def __init__(self, recorder: Recorder, method: Method) -> None:
        self._recorder, self._timeline, self._lock = recorder, recorder.timeline, recorder.lock
        self._search = Search(method, self._timeline.start.taste, recorder.motifs.get)
        self._stopwatch = Stopwatch()

    # Starting, saving and closing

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
        without_panel: int | None = None,
    ) -> Self:
        """Start a session in a new file, or in memory if `path` is None.

        `own_motifs` are the imported motifs that `kit` names. `taste_from` is an earlier session to
        start from. A varied kit draws on this machine's own drawings if `offer_own_drawings`.
        `without_panel` is for benchmarks: a model-labelled panel that the search must not know.
        """
        seed = secrets.randbelow(10**9) if seed is None else checks.checked_seed(seed)
        if isinstance(method, str):
            method = make_method(method, settings or {})
        kit = kit or Kit.drawn(seed)
        if not isinstance(taste_from, Session | None):
            taste_from = cls.open(taste_from)
        start = events.Started(
            seed,
            method.name,
            asdict(method.settings),
            stored.Kit.of(kit),
            layout_named(layout).text,
            stored.Finish.of(Finish(texture_seed=seed)),
            inheritance.learned(taste_from.history, taste_from.kit) if taste_from else {},
            inheritance.kept_out(taste_from.exclusions, kit) if taste_from else (),
        )
        session = cls(Recorder.started(start, own_motifs), method)
        session._search.offers_own_drawings = offer_own_drawings
        session._search.without_panel = without_panel
        if start.taste or start.exclusions:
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
        recorder = Recorder.opened(path)
        start = recorder.timeline.start
        if method and method.name != start.method:
            raise InputError(f"{path} was made with “{start.method}”, not “{method.name}”.")
        try:
            method = method or make_method(start.method, start.settings)
        except BAD_INPUT as error:
            method = Stopped(Settings(), str(error))
        return cls(recorder, method)

    def until_choice(self) -> Self:
        """Return a copy in memory, as it was when today's chosen design was first chosen."""
        return type(self)(self._recorder.until_choice(), self.method)

    def save_as(self, path: AnyPath, overwrite: bool = False) -> None:
        """Write the whole session to `path` and carry on there.

        A session that lived in the data folder moves out of it; any other file stays as it was.
        """
        self._recorder.save_as(Path(path).resolve(), overwrite)

    def verify(self) -> None:
        """Check that the file holds everything, or make a rescue copy and raise NotSavedError."""
        with self._lock:
            self._recorder.settled_file.verify()

    def close(self) -> None:
        """End it. Everything is in the file or, if `unsaved` says otherwise, in a rescue copy."""
        self._recorder.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self.close()

    @property
    def path(self) -> Path | None:
        return self._recorder.file.path

    @property
    def unsaved(self) -> bool:
        """Whether the file lacks a change, after a NotSavedError."""
        return self._recorder.file.unsaved

    def write_on_a_thread(self, on_late: Late) -> None:
        """Let a change return, with `saving` true, if its write is slow. A window needs this."""
        self._recorder.write_on_a_thread(on_late)

    @property
    def saving(self) -> bool:
        """Whether the latest change is still on its way to the disk."""
        return self._recorder.saving

    def owns_file(self) -> bool:
        """Return whether its file is as this session left it, and so holds nobody else's work."""
        return self._recorder.settled_file.is_as_left()

    @property
    def rescue_path(self) -> Path | None:
        """The path of a full copy in the data folder, while the session is unsaved."""
        file = self._recorder.file
        return file.rescue_path if file.rescued else None

    @property
    def worked_on_at(self) -> float:
        return self._recorder.worked_on_at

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
        """The method's settings, and any in the file that it does not know."""
        return asdict(self.method.settings) | self._timeline.start.settings

    @property
    def why_stopped(self) -> str | None:
        """Why no further round can be made, if the file names an unknown method or setting."""
        return self.method.explanation if isinstance(self.method, Stopped) else None

    @property
    def kit(self) -> Kit:
        return self._timeline.kit

    @property
    def starting_kit(self) -> Kit:
        return self._timeline.start.kit.live()

    def motif(self, key: str) -> Motif:
        """Return the session's own copy of a motif, which a redrawn library leaves alone."""
        return self._recorder.motifs.get(key)

    def design(self, genome: Sequence[int]) -> Design:
        return Design.from_keys(self.kit.keys(self._timeline.checked(genome)), self.motif)

    # Searching

    @property
    def history(self) -> History:
        return self._search.informed(self._search.situation(self._timeline))

    @property
    def surrogate_ready(self) -> bool:
        """Whether the next round is the surrogate's, unless it is asked for by hand."""
        return self.method.takes_over(self.history)

    def ask(
        self,
        by_hand: bool = False,
        around: Sequence[int] | None = None,
        progress: Progress = Request.progress,
        different: bool = False,
    ) -> Round:
        """Make the next round: one to rate in full if `by_hand`.

        It is like `around` if that is given, or else quite unlike the last rounds if `different`.
        """
        return self.accept(self.propose(by_hand, around, progress, different))

    def propose(
        self,
        by_hand: bool = False,
        around: Sequence[int] | None = None,
        progress: Progress = Request.progress,
        different: bool = False,
    ) -> Proposal:
        """Do the slow half of `ask`, which changes nothing. Its last answer is remembered."""
        with self._lock:
            self._recorder.check_open()
            situation = self._search.situation(self._timeline)
            like = None if around is None else self._timeline.checked(around)
        request = Request(by_hand, like, progress, different and like is None)
        proposal = self._search.propose(situation, request)
        # A method with nothing to train never reports, and Cancel must hold for it too.
        progress(1)
        return proposal

    def accept(self, proposal: Proposal) -> Round:
        """Do the quick half of `ask`: show the round, unless the session has changed since."""
        with self._lock:
            self._recorder.check_open()
            if self.history != proposal.history:
                raise InputError(_("The session changed while the round was made. Ask again."))
            if proposal.drawings:
                self._recorder.motifs.adopt(proposal.drawings)
                self._recorder.apply(events.Widened(proposal.additions))
            try:
                self._record(events.Shown(stored.Round.of(proposal.round)))
            except InputError as error:
                raise RuntimeError(f"{self.method_name} proposed a bad round: {error}") from error
            return self.current

    def prefetch(
        self, progress: Progress = Request.progress, preferring: Sequence[int] = ()
    ) -> Round:
        """Return the round that `ask()` would make now or after `prefer`, and is then quick to."""
        if not preferring:
            return self.propose(progress=progress).round
        with self._lock:
            situation = self._search.situation(self._timeline)
            history = self._timeline.history_after(self._preferring(preferring, 0))
        request = Request(progress=progress)
        return self._search.propose(situation._replace(history=history), request).round

    def question(
        self, around: Sequence[int] | None = None, thorough: bool = False
    ) -> tuple[Genome, ...]:
        """Return the best design, or `around`, with each option of the gene most worth asking.

        Empty if nothing is worth asking or, if `thorough`, once every free gene has been asked.
        """
        from surrogate.questions import question

        with self._lock:
            history, skipped = self.history, self._timeline.branch.skipped
            design = None if around is None else self._timeline.checked(around)
        return question(history, design, skipped, thorough)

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
        return scores.by_position(self.visit)

    @property
    def ratings(self) -> list[Rating]:
        """What the person gave on this branch, oldest first."""
        return [rating for visit in self._timeline.branch.visits for rating in visit.ratings]

    def note_activity(self) -> None:
        """Keep a rating's time running: the person is still looking, though nothing changed."""
        self._stopwatch.note_activity()

    def tell(self, scores: Mapping[int, float], unsure: bool = False) -> None:
        """Rate designs by their position in this round. A second score replaces the first."""
        with self._lock:
            shown = self.current
            told = [(checks.checked_position(key, shown), score) for key, score in scores.items()]
            self._rate([Score(shown.genomes[at], at, score, unsure) for at, score in told])

    def rate(self, genome: Sequence[int], score: float, unsure: bool = False) -> None:
        """Rate any design, in this round or not."""
        with self._lock:
            checked, shown = self._timeline.checked(genome), self.current.genomes
            position = shown.index(checked) if checked in shown else None
            self._rate([Score(checked, position, score, unsure)])

    def prefer(self, positions: Iterable[int]) -> None:
        """Say that these designs beat the round's others. A round needs no more than this.

        Scores that were given stay. With no positions, the designs that have none count as worse.
        """
        with self._lock:
            event = self._preferring(positions, self._stopwatch.read())
            if event.ratings:
                self._record_ratings(event)

    def confirm(self, position: int) -> None:
        """Agree with a prediction: its middle becomes the person's rating."""
        with self._lock:
            shown = self.current
            position = checks.checked_position(position, shown)
            if shown.predictions is None:
                raise InputError(_("This round has no predictions to confirm. Give a score."))
            middle = sum(shown.predictions[position]) / 2
            self._rate([Score(shown.genomes[position], position, middle, confirmed=True)])

    def clear(self, position: int) -> None:
        """Make a design of this round unrated again."""
        position = checks.checked_position(position, self.current)
        if position in self.scores:
            self._record(events.Cleared(scores.holder(self.visit, position)))

    # Steering

    @property
    def marks(self) -> Mapping[tuple[int, int], bool]:
        return self._timeline.branch.marks

    @property
    def locks(self) -> Mapping[int, int]:
        return self._timeline.branch.locks

    @property
    def exclusions(self) -> tuple[Never, ...]:
        """What later rounds never have, unless it is locked."""
        return tuple(self._timeline.branch.exclusions)

    @property
    def contradicting_locks(self) -> dict[int, int]:
        """The locks that keep an option in every round, though it is excluded."""
        return exclusions.contradicting(self.locks, self.exclusions, self.kit)

    def mark(self, module: int, motif: int, liked: bool | None = True) -> None:
        """Like or dislike an option of any gene, by their indices. None takes the mark back."""
        gene = checks.checked_gene(module, self.kit.sizes)
        option = checks.checked_option(motif, self.kit.sizes[gene])
        if self.marks.get((gene, option)) != liked:
            self._record(events.Marked(gene, option, liked))

    def lock(self, module: int, motif: int | None) -> None:
        """Give every later design this option of any gene. None takes the lock back."""
        gene = checks.checked_gene(module, self.kit.sizes)
        option = None if motif is None else checks.checked_option(motif, self.kit.sizes[gene])
        if self.locks.get(gene) != option:
            self._record(events.Locked(gene, option))

    def never(self, gene: int, option: int, excluded: bool = True) -> None:
        """Keep an option out of every later round. False lets it back in."""
        gene = checks.checked_gene(gene, self.kit.sizes)
        key = self.kit.choices[gene][checks.checked_option(option, self.kit.sizes[gene])]
        self.exclude(Never(GENES[gene].name, key), excluded)

    def never_animals(self, excluded: bool = True) -> None:
        """Keep all animals out of every later round. Flowers take their places."""
        self.exclude(ANIMALS, excluded)

    def exclude(self, never: Never, excluded: bool = True) -> None:
        """Add to `exclusions`, or take one back. Some option of each gene must remain."""
        with self._lock:
            if (never in self.exclusions) != excluded:
                exclusion = (
                    self._search.exclusion(self._timeline, never)
                    if excluded
                    else stored.Exclusion(*never, False)
                )
                self._record(events.Excluded(exclusion))

    # Changing a design

    @property
    def edits(self) -> tuple[Genome, ...]:
        """The designs that were pasted, refined or picked on this branch, oldest first."""
        return tuple(self._timeline.branch.edits)

    @property
    def superseded(self) -> set[str]:
        """The keys of own drawings that an adjusted one has replaced."""
        return {key for _gene, key in self._timeline.branch.superseded}

    def bring_in(self, design: Design, instead_of: Sequence[int] | None = None) -> Genome:
        """Add a pasted design, or one refined from `instead_of`. What the kit lacks joins it.

        If `instead_of` is the design in hand, this one takes its place.
        """
        with self._lock:
            if instead_of is not None:
                before = self.piece_of(instead_of)
                self.revise(before, before.with_genes_of(design), take_up=False)
            elif design.keys not in map(self.kit.keys, self.edits):
                self._recorder.adopt(design)
                self._record(events.Revised(stored.Piece.of(self._in_layout(design))))
            return self.kit.genome(design.keys)

    def revise(
        self,
        before: Piece,
        after: Piece,
        *,
        take_up: bool = True,
        supersedes: bool = False,
    ) -> None:
        """Change a piece, in one step that can be undone. The design in hand follows its changes.

        With `take_up`, any other piece comes into hand too, unless a choice or a collection holds
        the hand. `supersedes` says that an own drawing was adjusted.
        """
        with self._lock:
            revision = self._timeline.revision(before, after, take_up)
            if revision.before != revision.after:
                self._recorder.adopt(after.design)
                self._recorder.adopt_added(before.design)
                revision = structs.replace(revision, supersedes=supersedes)
                self._record(self._timeline.in_short(revision))

    def pick(self, options: Sequence[Sequence[int]], index: int, on: Piece | None = None) -> None:
        """Say that `options[index]` is the best of these designs.

        If they are variants of the design in hand, it takes that one's place. `on` names the piece
        that was asked about, which is then changed as by `revise`.
        """
        with self._lock:
            index = checks.checked_index(index, max(len(options), 1), N_("A position"))
            genomes = tuple(map(self._timeline.checked, options))
            checks.check_question(genomes)
            design, held = self.design(genomes[index]), self._held
            before = on
            if not on and held and is_asked_about(self.kit.genome(held.design.keys), genomes):
                before = held
            if before:
                after = before.with_genes_of(design)
                self._recorder.adopt_added(before.design)
                revision = self._timeline.revision(before, after, take_up=on is not None)
            else:
                revision = events.Revised(stored.Piece.of(self._in_layout(design)))
            self._record(events.Picked(genomes, index, revision))

    def skip(self, options: Sequence[Sequence[int]]) -> None:
        """Pass over a question. It is not asked again in this round."""
        self._record(events.Picked(tuple(map(self._timeline.checked, options)), None))

    # Editing the design in hand. Each edit is one step, which is saved at once and can be undone.

    def figures(self) -> tuple[Figure, ...]:
        """Return the figures and suns of the design in hand, as they now stand."""
        return figures_of(self._to_edit)

    def edit(
        self,
        id: str,
        *,
        centre: Point | None = None,
        scale: float | None = None,
        turn: float | None = None,
        mirrored: bool | None = None,
        removed: bool | None = None,
        copies: bool = False,
    ) -> None:
        """Change that one figure, or with `copies` all that keep its symmetry.

        What is not given stays. `scale` and `turn` count from how it was composed or added.
        """
        self._change(
            lambda piece: editing.edit(
                piece,
                id,
                centre=centre,
                scale=scale,
                turn=turn,
                mirrored=mirrored,
                removed=removed,
                copies=copies,
            )
        )

    def duplicate(self, id: str, *, copies: bool = False) -> Figure:
        """Put another of a figure beside it, and return that."""
        return self._add(lambda piece: editing.duplicate(piece, id, copies=copies))

    def add_figure(
        self, motif: Motif | str, *, centre: Point | None = None, size: float = 0.2
    ) -> Figure:
        """Add an own drawing, or a library figure such as `bird-2`. It takes a clear place."""
        if isinstance(motif, str) and not is_built_in(motif):
            raise InputError(_("The library has no motif “{key}”.").format(key=motif[:40]))
        figure = built_in_motif(motif) if isinstance(motif, str) else motif
        return self._add(
            lambda piece: editing.add(piece, figure, Kind.FIGURE, centre=centre, size=size)
        )

    def add_text(
        self,
        text: str,
        *,
        font: str = "",
        form: str = "line",
        centre: Point | None = None,
        size: float | None = None,
    ) -> Figure:
        """Letter the design in hand: in a `line` or a `column`, round an `arc`, or as a `seal`."""
        wording = Wording(text, font, form)
        return self._add(partial(lettering.with_text, wording=wording, centre=centre, size=size))

    def add_logo(
        self, path: AnyPath, *, centre: Point | None = None, size: float | None = None
    ) -> Figure:
        """Put a file's drawing on the design in hand, once and exactly as it is drawn."""
        drawn = lettering.logo(Path(path))
        return self._add(partial(lettering.with_logo, drawn=drawn, centre=centre, size=size))

    def set_border(self, width: float) -> None:
        """Make the border `width` times as wide as it was composed."""
        self._change(lambda piece: editing.with_border(piece, width))

    def set_crop(self, slide: Point = (0, 0), zoom: float = 1) -> None:
        """Slide and zoom a close crop, from how it was composed."""
        self._change(lambda piece: editing.with_crop(piece, slide, zoom))

    # What is kept. It belongs to no branch, so going back never takes it away.

    @property
    def piece(self) -> Piece | None:
        """The design in hand: the one that was chosen or worked on, else the top-rated one."""
        return self._held or (self._in_layout(self.design(best)) if (best := self.best) else None)

    @property
    def holds_piece(self) -> bool:
        """Whether the person put `piece` in hand, so that no score can replace it."""
        return self._hand.piece is not None

    def versions(self, most: int | None = None) -> list[Piece]:
        """Return the other pieces that were in hand or were made by hand, the newest first."""
        return [each.live(self.motif) for each in islice(self._hand.versions(), most)]

    @property
    def chosen(self) -> Genome | None:
        """The genome of the design in hand, if the person has named it as final."""
        return self._timeline.chosen

    @property
    def best(self) -> Genome | None:
        """The genome of `piece`. With neither a rating nor a choice, that is the latest edit."""
        if held := self._hand.piece:
            return self.kit.genome(held.keys)
        return self.top_rated or next(reversed(self.edits), None)

    @property
    def top_rated(self) -> Genome | None:
        """The design whose latest rating is highest, on any branch."""
        return self._timeline.top_rated

    @property
    def starred(self) -> list[Piece]:
        """The favourites, each in the layout in which it was starred."""
        return [each.live(self.motif) for each in self._timeline.favourites.values()]

    @property
    def favourites(self) -> tuple[Genome, ...]:
        """The genomes of `starred`, once each."""
        kept = self._timeline.favourites.values()
        return tuple(dict.fromkeys(self.kit.genome(each.keys) for each in kept))

    def is_starred(self, piece: Piece) -> bool:
        return stored.Piece.of(piece).identity in self._timeline.favourites

    def is_in_hand(self, piece: Piece) -> bool:
        return stored.Piece.of(piece) == self._hand.piece

    def piece_of(self, design: AnyDesign) -> Piece:
        """Return the piece that a genome means: the one in hand, if it is that one's."""
        if isinstance(design, Piece):
            return design
        held, plain = self._held, self.design(design)
        return held if held and held.design.keys == plain.keys else self._in_layout(plain)

    def choose(self, genome: AnyDesign | None) -> None:
        """Name the final design. None takes the choice back."""
        with self._lock:
            if genome is None:
                self._record(self._hand.unchoosing(keep=self._timeline.collection is not None))
            else:
                self._record(events.Chosen(self._stored(self.piece_of(genome))))

    def take_in_hand(self, piece: Piece) -> None:
        """Put another piece in hand, such as an earlier version. A choice moves to it."""
        with self._lock:
            self._record(self._hand.taking(self._stored(piece)))

    def star(self, genome: AnyDesign, starred: bool = True) -> None:
        """Add a favourite, or take one away. By its genome, it goes in every layout."""
        with self._lock:
            pieces = [self._stored(self.piece_of(genome))]
            if not (starred or isinstance(genome, Piece)):
                pieces = [p for p in self._timeline.favourites.values() if p.keys == pieces[0].keys]
            self._record(*(events.Starred(each, starred) for each in pieces))

    @property
    def title(self) -> str:
        """The session's name, which is empty until the person gives one."""
        return self._timeline.title

    def set_title(self, text: str) -> None:
        title = typed_name(text, LONGEST_TITLE)
        if title != self.title:
            self._record(events.Titled(title))

    @property
    def collection(self) -> Collection | None:
        kept = self._timeline.collection
        return kept.live(lambda piece: piece.live(self.motif)) if kept else None

    def set_collection(self, collection: Collection) -> None:
        """Keep a collection. It is made of the design in hand, which no score can then replace."""
        with self._lock:
            if (kept := stored.Collection.of(collection)) != self._timeline.collection:
                pieces = (each.design for each in collection.pieces)
                self._recorder.adopt_added(*pieces)
                self._record(events.Collected(kept), *self._holding())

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
        """Reshape the rounds and the design in hand, as `round` or to proportions like `180x70`."""
        with self._lock:
            text = layout_named(layout).text
            restyled = events.Restyled(text, stored.Finish.of(self.finish))
            self._record(restyled, *self._hand.reshaping(text))

    def set_finish(self, finish: Finish) -> None:
        """Dye every cloth anew, the collection's too. The session keeps its own texture seed."""
        with self._lock:
            before, collection = self.finish, self.collection
            finish = replace(finish, texture_seed=before.texture_seed)
            changes: list[events.Event] = [events.Restyled(self.layout, stored.Finish.of(finish))]
            if collection and finish.palette != before.palette:
                redyed = collection.redyed(before.palette, finish.palette)
                changes.append(events.Collected(stored.Collection.of(redyed)))
            self._record(*changes)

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

    # Shared steps

    @property
    def _hand(self) -> Hand:
        return self._timeline.hand

    @property
    def _held(self) -> Piece | None:
        held = self._hand.piece
        return held.live(self.motif) if held else None

    def _stored(self, piece: Piece) -> stored.Piece:
        """Return a piece as the file has it, and keep the outlines that were added to it."""
        self._recorder.adopt_added(piece.design)
        return stored.Piece.of(piece)

    @property
    def _to_edit(self) -> Piece:
        if (piece := self.piece) is None:
            raise InputError(_("There is no design to edit yet. Rate or choose one first."))
        return piece

    def _change(self, change: Callable[[Piece], Piece]) -> tuple[Piece, Piece]:
        with self._lock:
            before = self._to_edit
            after = change(before)
            self.revise(before, after)
        return before, after

    def _add(self, change: Callable[[Piece], Piece]) -> Figure:
        before, after = self._change(change)
        return figure_named(after, editing.newest(before, after))

    def _in_layout(self, design: Design) -> Piece:
        return Piece(design, layout_named(self.layout))

    def _holding(self) -> list[events.Event]:
        """Return the event that puts the top-rated design in hand, if none is there."""
        piece = None if self.holds_piece else self.piece
        return [events.Chosen(stored.Piece.of(piece), final=False)] if piece else []

    def _rate(self, told: Sequence[Score]) -> None:
        if told:
            self._record_ratings(scores.rated(self.visit, told, self._stopwatch.read()))

    def _preferring(self, positions: Iterable[int], seconds: float) -> events.Rated:
        best = {checks.checked_position(position, self.current) for position in positions}
        return scores.preferring(self.visit, best, seconds)

    def _record_ratings(self, event: events.Rated) -> None:
        # A collection of format 2 may have no design in hand, and must not follow the scores.
        self._record(*(self._holding() if self._timeline.collection else ()), event)

    def _widen(self) -> None:
        if additions := self._search.additions(self.kit):
            self._recorder.apply(events.Widened(additions))

    def _record(self, *changes: events.Event) -> None:
        """Apply events, and save them together."""
        with self._lock:
            for event in changes:
                self._recorder.apply(event)
                if isinstance(event, events.Rated | events.Shown | events.WentTo):
                    self._stopwatch.restart()
                else:
                    self._stopwatch.note_activity()
                if isinstance(event, _OPINIONS):
                    self._widen()
            self._recorder.save()
