"""The state of a session, as its events leave it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Self, assert_never

from msgspec import structs

from app.session import checks, events
from app.session.tree import Node, Tree, Visit
from app.session.widening import extended
from patterns.collection import Collection
from patterns.errors import InputError
from patterns.finish import DYES, Finish, Palette
from patterns.kit import Kit
from patterns.layouts import layout_named
from patterns.system.language import _
from surrogate.history import Genome, History, Pick, Rating
from surrogate.settings import N_


@dataclass(frozen=True)
class Branch:
    """What the steps up to the head add up to."""

    visits: tuple[Visit, ...] = ()
    marks: dict[tuple[int, int], bool] = field(default_factory=dict)
    locks: dict[int, int] = field(default_factory=dict)
    edits: tuple[Genome, ...] = ()
    picks: tuple[Pick, ...] = ()
    skipped: frozenset[int] = frozenset()
    """The genes whose questions were passed over in this round."""


class Timeline:
    def __init__(self, start: events.Started) -> None:
        checks.checked_seed(start.seed)
        self.start = start
        self._begin(start.kit.live())

    def _begin(self, kit: Kit) -> None:
        start, self.kit = self.start, kit
        self.title = ""
        self.collection: Collection | None = None
        self.own_palette: Palette | None = None
        self._restyle(start.layout, start.finish.live())
        self.chosen: Genome | None = None
        self.favourites: dict[Genome, None] = {}
        self._tree: Tree | None = None
        self._applied: list[events.Event] = [start]
        self._branch: tuple[int, Branch] = (self.length, Branch())
        self._history: tuple[Branch, History] | None = None

    @classmethod
    def started(cls, first: events.Event | None) -> Self:
        if not isinstance(first, events.Started):
            raise InputError("no start")
        return cls(first)

    @classmethod
    def replayed(cls, stored: Iterator[events.Event]) -> Self:
        timeline = cls.started(next(stored, None))
        for event in stored:
            timeline.apply(event)
        if timeline._tree is None:
            raise InputError("no rounds")
        return timeline

    @property
    def length(self) -> int:
        """How many events there have been, which is the id of the next."""
        return len(self._applied)

    @property
    def tree(self) -> Tree:
        if self._tree is None:
            raise InputError("no round was ever shown")
        return self._tree

    @property
    def branch(self) -> Branch:
        events_now, (folded_after, branch) = self.length, self._branch
        if folded_after != events_now and self._tree:
            branch = self._fold()
            self._branch = (events_now, branch)
        return branch

    @property
    def history(self) -> History:
        """The window reads it many times for each change."""
        branch, known = self.branch, self._history
        if known is None or known[0] is not branch:
            known = self._history = branch, self._history_of(branch)
        return known[1]

    def _history_of(self, branch: Branch) -> History:
        # In order of position, so that the order of the clicks never changes the next round.
        ratings = (r for visit in branch.visits for r in sorted(visit.ratings, key=_place))
        rounds = tuple(visit.round for visit in branch.visits)
        return History(
            self.start.seed,
            self.kit.sizes,
            rounds,
            tuple(ratings),
            branch.marks,
            branch.locks,
            branch.picks,
            self.chosen,
        )

    def until_choice(self) -> Self:
        earlier = type(self)(self.start)
        for event in self._applied[1:]:
            earlier.apply(event)
            if self.chosen and self.kit.padded(earlier.chosen or ()) == self.chosen:
                break
        return earlier

    def apply(self, event: events.Event) -> None:
        """Raises InputError, and changes nothing, if `event` cannot happen now."""
        match event:
            case events.Started():
                raise InputError("a second start")
            case events.Shown():
                self._show(event)
            case events.Rated() | events.Cleared():
                visit = self.tree.head.visit
                self._take(event, replace(visit, ratings=self._ratings_after(event, visit)))
            case events.Marked() | events.Locked():
                module = checks.checked_module(event.module, self.kit.sizes)
                if event.motif is not None:
                    checks.checked_motif(event.motif, self.kit.sizes[module])
                self._take(event)
            case events.Widened():
                if len(event.keys) != len(self.kit.choices):
                    raise InputError("options for genes that the kit lacks")
                self.kit = extended(self.kit, event.keys)
            case events.Picked():
                checks.check_question([self._checked(genome) for genome in event.options])
                if event.index is not None:
                    checks.checked_index(event.index, len(event.options), N_("A position"))
                self._take(event)
            case events.BroughtIn():
                if event.instead_of is not None:
                    self._checked(event.instead_of)
                self._grow(self.kit.including(checks.checked_keys(event.keys)))
                self._take(event)
            case events.Undone():
                self.tree.undo(event)
            case events.Redone():
                self.tree.redo()
            case events.WentTo():
                self.tree.go_to(event)
            case events.Starred():
                genome = self._checked(event.genome)
                self.favourites[genome] = None
                if not event.starred:
                    del self.favourites[genome]
            case events.Chosen():
                self.chosen = None if event.genome is None else self._checked(event.genome)
            case events.Titled():
                self.title = event.title
            case events.Collected():
                self._collect(event.collection.live())
            case events.Restyled():
                self._restyle(event.layout, event.finish.live())
            case _:
                assert_never(event)
        self._applied.append(event)

    def _checked(self, genome: Genome) -> Genome:
        return checks.checked_genome(self.kit.padded(genome), self.kit.sizes)

    def _grow(self, kit: Kit) -> None:
        if len(kit.choices) > len(self.kit.choices):
            # Every genome so far gains the genes of the style, by being read again.
            applied = self._applied[1:]
            self._begin(kit)
            for event in applied:
                self.apply(event)
        self.kit = kit

    def _show(self, event: events.Shown) -> None:
        shown = replace(event.round.live(), genomes=tuple(map(self._checked, event.round.genomes)))
        checks.check_round(shown)
        if self._tree:
            self._tree.show(event, self.length, shown)
        else:
            self._tree = Tree(event, self.length, shown)

    def _collect(self, collection: Collection) -> None:
        for keys in (item.design_keys for item in collection.items if item.design_keys is not None):
            if self.kit.including(checks.checked_keys(keys)) != self.kit:
                raise InputError(_("A collection can hold only designs of its own session."))
        self.collection = collection

    def _take(self, step: events.Step, visit: Visit | None = None) -> None:
        self.tree.take(step, self.length, visit or self.tree.head.visit)

    def _restyle(self, layout: str, finish: Finish) -> None:
        layout_named(layout)
        self.layout, self.finish = layout, finish
        if all(dye.palette != finish.palette for dye in DYES.values()):
            self.own_palette = finish.palette

    def _ratings_after(
        self, event: events.Rated | events.Cleared, visit: Visit
    ) -> tuple[Rating, ...]:
        if isinstance(event, events.Cleared):
            checks.checked_position(event.position, visit.round)
            return tuple(rating for rating in visit.ratings if rating.position != event.position)
        ratings = {_place(rating): rating for rating in visit.ratings}
        for stored in event.ratings:
            rating = structs.replace(stored, genome=self._checked(stored.genome)).live()
            self._check_rating(rating, visit)
            # A changed score is the newest rating, and took the time of both attempts.
            if earlier := ratings.pop(_place(rating), None):
                rating = replace(rating, seconds=rating.seconds + earlier.seconds)
            ratings[_place(rating)] = rating
        return tuple(ratings.values())

    def _check_rating(self, rating: Rating, visit: Visit) -> None:
        checks.checked_score(rating.score)
        expected = rating.genome
        if rating.position is not None:
            expected = visit.round.genomes[checks.checked_position(rating.position, visit.round)]
        if (rating.genome, rating.round) != (expected, visit.number - 1):
            raise InputError("a rating of a design that was not on screen")

    def _fold(self) -> Branch:
        line = self.tree.line
        marks: dict[tuple[int, int], bool] = {}
        locks: dict[int, int] = {}
        edits: dict[Genome, None] = {}
        picks: list[Pick] = []
        skipped: set[int] = set()
        rated = {rating.genome for last in line for rating in last.visit.ratings}

        def prefer(winner: Genome, others: Iterable[Genome], node: Node) -> None:
            losers = tuple(other for other in map(self.kit.padded, others) if other != winner)
            if losers:
                picks.append(Pick(winner, losers, node.visit.number - 1))
            # The result of refining is kept, and not every step on the way.
            for loser in set(losers) - rated:
                edits.pop(loser, None)
            edits[winner] = None

        # In the order of time, so that what was done last holds, in whichever round it was done.
        for node in sorted((n for last in line for n in last.in_this_round()), key=lambda n: n.id):
            match node.step:
                case events.Marked(module, motif, liked):
                    marks.pop((module, motif), None)
                    if liked is not None:
                        marks[module, motif] = liked
                case events.Locked(module, locked):
                    locks.pop(module, None)
                    if locked is not None:
                        locks[module] = locked
                case events.BroughtIn(keys, instead_of):
                    prefer(self.kit.genome(keys), [instead_of] if instead_of else [], node)
                case events.Picked(options, int(index)):
                    prefer(self.kit.padded(options[index]), options, node)
                case events.Picked(options, None) if node.visit.id == line[-1].visit.id:
                    columns = enumerate(zip(*options, strict=False))
                    skipped.update(gene for gene, column in columns if len(set(column)) > 1)
        visits = tuple(last.visit for last in line)
        return Branch(visits, marks, locks, tuple(edits), tuple(picks), frozenset(skipped))


def _place(rating: Rating) -> tuple[int, Genome]:
    """What a rating is of, within its round. Designs that were brought in come last."""
    return checks.MOST_SHOWN if rating.position is None else rating.position, rating.genome
