"""Between a session and its method: what the method is told, and the round that it answers."""

import threading
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from app.session import bars, inheritance, stored, widening
from patterns.kit import Kit
from patterns.motif import Motif
from surrogate.history import (
    History,
    Likeness,
    Request,
    Round,
)
from surrogate.methods import Method

WAIT_SECONDS = 0.1


class Proposal(NamedTuple):
    """A round that is made but not yet shown."""

    round: Round
    history: History
    """What it was made from."""
    additions: widening.Additions
    """What the kit must gain to show it."""
    drawings: tuple[Motif, ...]
    """The own drawings among those."""


@dataclass
class Search:
    method: Method
    taste: stored.Taste
    """What is inherited from an earlier session."""
    motif: Callable[[str], Motif]
    offers_own_drawings: bool = True
    panels: str | None = None
    _turn: threading.RLock = field(default_factory=threading.RLock, init=False)
    _last: tuple[object, Round] | None = field(default=None, init=False)

    def additions(self, kit: Kit) -> widening.Additions:
        """The built-in motifs that `kit` is still to gain."""
        return widening.rest_of_library(kit) if self._widens(kit) else ()

    def _widens(self, kit: Kit) -> bool:
        return kit.widens and self.method.uses_likeness

    def informed(self, history: History, kit: Kit, drawings: Mapping[str, Motif]) -> History:
        """`history` over the options of `kit`, with what is known of them before any rating."""

        def looks() -> Likeness | None:
            from app.likeness import likeness

            return likeness(kit, lambda key: drawings.get(key) or self.motif(key), self.panels)

        taste = inheritance.inherited(self.taste, kit)
        barred = bars.barred(history.picks, kit)
        return replace(history, sizes=kit.sizes, inherited=taste, likeness=looks, excluded=barred)

    def propose(self, history: History, kit: Kit, request: Request) -> Proposal:
        wide = kit
        drawings: Mapping[str, Motif] = {}
        has_widened = self._widens(kit) and not any(self.additions(kit))
        if has_widened and self.offers_own_drawings:
            wide, drawings = widening.with_own_drawings(kit)
        shown = self._answer(self.informed(history, wide, drawings), request)
        if wide == kit:
            return Proposal(shown, history, (), ())
        shown, additions = widening.narrowed(shown, wide, kit)
        added = tuple(drawings[key] for keys in additions for key in keys)
        return Proposal(shown, history, additions, added)

    def _answer(self, history: History, request: Request) -> Round:
        """A method is a pure function, so the round that was prefetched is not made again.

        This waits, cancellably, for a proposal on another thread, which may be the same one.
        """
        question = history, request.by_hand, request.around
        while not self._turn.acquire(timeout=WAIT_SECONDS):
            request.progress(0)
        try:
            if self._last is None or self._last[0] != question:
                self._last = question, self.method.propose(history, request)
            return self._last[1]
        finally:
            self._turn.release()
