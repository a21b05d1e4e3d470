"""Tells a session's method what it needs to know, and asks it for the next round."""

import threading
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from app.session import exclusions, inheritance, stored, widening
from app.session.mending import Mending
from app.session.timeline import Timeline
from patterns.kit import Kit
from patterns.layouts import Layout, layout_named
from patterns.library import usual_keys
from patterns.motif import Motif
from patterns.tags import is_funerary
from surrogate.history import GRID_SIZE, History, Request, Round
from surrogate.likeness import Likeness
from surrogate.methods import Method

WAIT_SECONDS = 0.1


class Proposal(NamedTuple):
    """A round that is made but not yet shown."""

    round: Round
    history: History
    """What it was made from."""
    additions: stored.Options
    """What the kit must gain to show it."""
    drawings: tuple[Motif, ...]
    """The own drawings among those."""


class Situation(NamedTuple):
    """All that a round is made from. A worker holds one while the session goes on."""

    history: History
    kit: Kit
    nevers: tuple[exclusions.Never, ...]
    unused: frozenset[exclusions.NamedOption]
    """Options of the kit that the search leaves alone, such as those of an undone edit."""
    layout: Layout


@dataclass
class Search:
    method: Method
    taste: stored.Taste
    """What is inherited from an earlier session."""
    motif: Callable[[str], Motif]
    offers_own_drawings: bool = True
    without_panel: int | None = None
    _turn: threading.RLock = field(default_factory=threading.RLock, init=False)
    _last: tuple[object, Round] | None = field(default=None, init=False)
    _known: Situation | None = field(default=None, init=False)

    def additions(self, kit: Kit) -> stored.Options:
        """Return the built-in motifs that `kit` is still to gain."""
        return widening.rest_of_library(kit) if self._widens(kit) else {}

    def _widens(self, kit: Kit) -> bool:
        return kit.widens and self.method.uses_likeness

    def situation(self, timeline: Timeline) -> Situation:
        """Return what the next round would be made from. It is kept until the next change."""
        history, kit, known = timeline.history, timeline.kit, self._known
        if known is None or known.history is not history:
            unused = timeline.unused_options
            if self._widens(kit):
                modules = (gene for gene in kit.genes if gene.module)
                unused -= {(gene.name, key) for gene in modules for key in usual_keys(gene)}
            if kit.widens:
                unused |= _unasked_funerary(timeline)
            nevers, layout = tuple(timeline.branch.exclusions), layout_named(timeline.layout)
            known = self._known = Situation(history, kit, nevers, unused, layout)
        return known

    def exclusion(self, timeline: Timeline, never: exclusions.Never) -> stored.Exclusion:
        """Return `never` with its substitutes. Raises InputError if a gene would have no option."""
        exclusions.check_known(never)
        _history, kit, nevers, unused, _layout = self.situation(timeline)
        substitutes = exclusions.substitutes(never, kit)
        unused -= {(name, key) for name, keys in substitutes.items() for key in keys}
        kit = kit.extended(self.additions(kit)).extended(substitutes)
        exclusions.check_leaves_options((*nevers, never), kit, unused)
        return stored.Exclusion(*never, substitutes=substitutes)

    def informed(self, situation: Situation, drawings: Mapping[str, Motif] = {}) -> History:
        """Return the history, with what is known of the kit's options before any rating."""
        history, kit, nevers, unused, layout = situation

        def looks() -> Likeness | None:
            from app.likeness.prior import likeness

            return likeness(
                kit, layout, lambda key: drawings.get(key) or self.motif(key), self.without_panel
            )

        return replace(
            history,
            sizes=kit.sizes,
            inherited=inheritance.inherited(self.taste, kit),
            likeness=looks,
            excluded=exclusions.excluded_options(kit, nevers, unused),
            inherited_traits=self.taste,
            mending=Mending(kit, layout, nevers) if nevers else None,
        )

    def propose(self, situation: Situation, request: Request) -> Proposal:
        kit = wide = situation.kit
        drawings: Mapping[str, Motif] = {}
        if self._widens(kit) and not self.additions(kit) and self.offers_own_drawings:
            wide, drawings = widening.with_own_drawings(kit)
        history = self.informed(situation._replace(kit=wide), drawings)
        shown = self._answer(history, situation.layout, request)
        additions: stored.Options = {}
        if wide != kit:
            shown, additions = widening.narrowed(shown, wide, kit)
        added = tuple(drawings[key] for keys in additions.values() for key in keys)
        return Proposal(shown, self.informed(situation), additions, added)

    def _answer(self, history: History, layout: Layout, request: Request) -> Round:
        """Return the method's round. It is a pure function, so its last answer is used again.

        This waits, cancellably, for a proposal on another thread, which may be the same one.
        """
        # No method goes by how long the latest ratings took, which a prefetch cannot know.
        latest = tuple(replace(each, seconds=0) for each in history.ratings[-GRID_SIZE:])
        untimed = replace(history, ratings=history.ratings[:-GRID_SIZE] + latest)
        question = untimed, layout, request.by_hand, request.around, request.different
        while not self._turn.acquire(timeout=WAIT_SECONDS):
            request.progress(0)
        try:
            if self._last is None or self._last[0] != question:
                self._last = question, self.method.propose(history, request)
            return self._last[1]
        finally:
            self._turn.release()


def _unasked_funerary(timeline: Timeline) -> set[exclusions.NamedOption]:
    """Return the kit's funerary motifs, but for any that the person has put on a cloth or liked."""
    kit, branch = timeline.kit, timeline.branch
    unliked = {
        (gene.name, key)
        for index, (gene, keys) in enumerate(zip(kit.genes, kit.choices, strict=True))
        for option, key in enumerate(keys)
        if is_funerary(key) and not branch.marks.get((index, option))
    }
    return unliked - branch.needed_options(kit)
