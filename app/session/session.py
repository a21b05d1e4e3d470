"""The Session: how one is started or opened, and how its method makes each round."""

import secrets
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any, Self

from app.errors import BAD_INPUT
from app.session import checks, events, inheritance, stored
from app.session.file import SessionFile
from app.session.journal import Journal, damaged, read_image
from app.session.judging import Judging
from app.session.motifs import Motifs
from app.session.recording import AnyPath
from app.session.search import Proposal, Search
from app.session.stopped import Stopped
from app.session.timeline import Timeline
from patterns.errors import InputError
from patterns.finish import Finish
from patterns.kit import Kit
from patterns.layouts import Layout, layout_named
from patterns.motif import Motif
from patterns.system.language import _
from surrogate.history import (
    Genome,
    History,
    Progress,
    Request,
    Round,
)
from surrogate.methods import DEFAULT_METHOD, Method, make_method
from surrogate.settings import Settings


class Session(Judging):
    """Make one with `create` or `open`.

    A bad argument raises InputError and changes nothing. A change that cannot be written raises
    NotSavedError and holds in memory. `propose`, `prefetch` and `question` may run on a worker.
    """

    def __init__(self, file: SessionFile, timeline: Timeline, method: Method) -> None:
        super().__init__(file, timeline)
        self._search = Search(method, timeline.start.taste, self.motif)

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

    # Searching

    @property
    def history(self) -> History:
        return self._search.informed(self._timeline.history, self.kit, {})

    @property
    def surrogate_ready(self) -> bool:
        """Whether the next round is the surrogate's, unless it is asked for by hand."""
        return self.method.takes_over(self.history)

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

    def _widen(self) -> None:
        if any(additions := self._search.additions(self.kit)):
            self._apply(events.Widened(additions))

    def _apply(self, event: events.Event) -> None:
        super()._apply(event)
        if isinstance(event, events.Rated | events.Marked | events.Picked | events.BroughtIn):
            self._widen()
