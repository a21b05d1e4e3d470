"""The state of a session, as its events leave it.

Steps form a tree, and the head is the step that the person is at. Undo and going back only move
the head, so nothing is erased, and a step taken from there starts a branch.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Self, assert_never

from app.session import checks, events
from patterns.errors import InputError
from patterns.language import _
from patterns.layouts import layout_named
from surrogate.history import Genome, History, Rating, Round
from surrogate.settings import N_


@dataclass(frozen=True)
class Visit:
    """One round of one branch, as the person left it."""

    id: int
    parent: int | None
    number: int
    """Its place on its branch, from 1."""
    round: Round
    ratings: tuple[Rating, ...] = ()


@dataclass(frozen=True, eq=False)
class Node:
    step: events.Step
    parent: "Node | None" = field(repr=False)
    visit: Visit
    """The round that was on screen, with its ratings after this step."""


@dataclass(frozen=True)
class Branch:
    """What the steps up to the head add up to."""

    visits: tuple[Visit, ...]
    marks: dict[tuple[int, int], bool]
    locks: dict[int, int]
    edits: tuple[Genome, ...]


class Timeline:
    def __init__(self, start: events.Started) -> None:
        checks.checked_seed(start.seed)
        layout_named(start.layout)
        self.start = start
        self.kit = start.kit
        self.layout = start.layout
        self.finish = start.finish
        self.chosen: Genome | None = None
        self.favourites: dict[Genome, None] = {}
        self.head: Node | None = None
        self.undone: list[Node] = []
        self._left_at: dict[int, Node] = {}
        self._branch: tuple[Node | None, Branch] = (None, Branch((), {}, {}, ()))

    @classmethod
    def replayed(cls, stored: Iterator[events.Event]) -> Self:
        start = next(stored, None)
        if not isinstance(start, events.Started):
            raise InputError("no start")
        timeline = cls(start)
        for event in stored:
            timeline.apply(event)
        if timeline.head is None:
            raise InputError("no rounds")
        return timeline

    @property
    def here(self) -> Node:
        if self.head is None:
            raise InputError("no round was ever shown")
        return self.head

    @property
    def visits(self) -> tuple[Visit, ...]:
        here = self.here
        latest = self._left_at | {here.visit.id: here}
        return tuple(node.visit for node in latest.values())

    @property
    def branch(self) -> Branch:
        # Each attribute is read once, since a worker may move the head meanwhile.
        head, (folded_at, branch) = self.head, self._branch
        if folded_at is not head:
            branch = self._fold(head)
            self._branch = (head, branch)
        return branch

    @property
    def history(self) -> History:
        branch = self.branch
        # In order of position, so that the order of the clicks never changes the next round.
        ratings = (r for visit in branch.visits for r in sorted(visit.ratings, key=_place))
        rounds = tuple(visit.round for visit in branch.visits)
        return History(
            self.start.seed, self.kit.sizes, rounds, tuple(ratings), branch.marks, branch.locks
        )

    def apply(self, event: events.Event) -> None:
        """Raises InputError, and changes nothing, if `event` cannot happen now."""
        match event:
            case events.Started():
                raise InputError("a second start")
            case events.Shown():
                self._show(event)
            case events.Rated() | events.Cleared():
                self._take(event, replace(self.here.visit, ratings=self._ratings_after(event)))
            case events.Marked() | events.Locked():
                module = checks.checked_module(event.module, self.kit.sizes)
                if event.motif is not None:
                    checks.checked_motif(event.motif, self.kit.sizes[module])
                self._take(event, self.here.visit)
            case events.BroughtIn():
                kit = self.kit.including(event.keys)
                self._take(event, self.here.visit)
                self.kit = kit
            case events.Undone() | events.Redone() | events.WentTo():
                self._move(event)
            case events.Starred():
                self.favourites[checks.checked_genome(event.genome, self.kit.sizes)] = None
                if not event.starred:
                    del self.favourites[event.genome]
            case events.Chosen():
                if event.genome is not None:
                    checks.checked_genome(event.genome, self.kit.sizes)
                self.chosen = event.genome
            case events.Restyled():
                layout_named(event.layout)
                self.layout, self.finish = event.layout, event.finish
            case _:
                assert_never(event)

    def _show(self, event: events.Shown) -> None:
        checks.check_round(event.round, self.kit.sizes)
        parent, number = None, 1
        if self.head:
            parent, number = self.head.visit.id, self.head.visit.number + 1
            self._left_at[parent] = self.head
        self._take(event, Visit(len(self._left_at), parent, number, event.round))

    def _take(self, step: events.Step, visit: Visit) -> None:
        self.head = self._left_at[visit.id] = Node(step, self.head, visit)
        self.undone = []

    def _ratings_after(self, event: events.Rated | events.Cleared) -> tuple[Rating, ...]:
        visit = self.here.visit
        if isinstance(event, events.Cleared):
            checks.checked_position(event.position, visit.round)
            return tuple(rating for rating in visit.ratings if rating.position != event.position)
        ratings = {_place(rating): rating for rating in visit.ratings}
        for rating in event.ratings:
            self._check_rating(rating, visit)
            # A changed score is the newest rating, and took the time of both attempts.
            earlier = ratings.pop(_place(rating), None)
            seconds = rating.seconds + (earlier.seconds if earlier else 0)
            ratings[_place(rating)] = replace(rating, seconds=seconds)
        return tuple(ratings.values())

    def _check_rating(self, rating: Rating, visit: Visit) -> None:
        checks.checked_score(rating.score)
        if rating.position is None:
            expected = checks.checked_genome(rating.genome, self.kit.sizes)
        else:
            expected = visit.round.genomes[checks.checked_position(rating.position, visit.round)]
        if (rating.genome, rating.round) != (expected, visit.number - 1):
            raise InputError("a rating of a design that was not on screen")

    def _move(self, event: events.Undone | events.Redone | events.WentTo) -> None:
        here = self.here
        if isinstance(event, events.Undone):
            if here.parent is None:
                raise InputError(_("There is nothing to undo."))
            self.undone.append(here)
            self.head = here.parent
        elif isinstance(event, events.Redone):
            if not self.undone:
                raise InputError(_("There is nothing to redo."))
            self.head = self.undone.pop()
        else:
            checks.checked_index(event.visit, len(self._left_at), N_("A visit"))
            self._left_at[here.visit.id] = here
            self.head, self.undone = self._left_at[event.visit], []

    def _fold(self, head: Node | None) -> Branch:
        nodes, node = [], head
        while node:
            nodes.append(node)
            node = node.parent
        visits: dict[int, Visit] = {}
        marks: dict[tuple[int, int], bool | None] = {}
        locks: dict[int, int | None] = {}
        edits: dict[Genome, None] = {}
        for node in reversed(nodes):
            visits[node.visit.id] = node.visit
            match node.step:
                case events.Marked(module, motif, liked):
                    marks[module, motif] = liked
                case events.Locked(module, locked):
                    locks[module] = locked
                case events.BroughtIn(keys):
                    edits[self.kit.genome(keys)] = None
        return Branch(
            tuple(visits.values()),
            {target: liked for target, liked in marks.items() if liked is not None},
            {module: motif for module, motif in locks.items() if motif is not None},
            tuple(edits),
        )


def _place(rating: Rating) -> tuple[int, Genome]:
    """What a rating is of, within its round. Designs that were brought in come last."""
    return checks.MOST_SHOWN if rating.position is None else rating.position, rating.genome
