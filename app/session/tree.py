"""Keeps the steps that a person took as a tree, with a head: the step that they are at.

Undo and going back only move the head, so nothing is erased. A step in a round that already has
later rounds is a correction. Going to another round adds it to every branch through that round;
Next keeps it for the new branch alone, unless that Next is undone. Undo takes back a correction,
but never a step that a later round was made from, nor anything from a round that is itself undone.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from app.session import events
from patterns.errors import InputError
from patterns.system.language import _
from surrogate.history import Rating, Round


@dataclass(frozen=True)
class Visit:
    """Holds one round of one branch, as the person left it."""

    id: int
    parent: int | None
    number: int
    """Counts its place on its branch, from 1."""
    round: Round
    ratings: tuple[Rating, ...] = ()


@dataclass(frozen=True, eq=False)
class Node:
    """Holds one step. A correction is copied onto each branch that has the round otherwise."""

    id: int
    """Names its event. Copies share it."""
    step: events.Step
    parent: "Node | None" = field(repr=False)
    visit: Visit
    """Holds the round that was on screen, with its ratings after this step."""

    def in_this_round(self) -> Iterator["Node"]:
        """Yield this step and those before it, back to the one that showed the round."""
        node: Node | None = self
        while node and node.visit.id == self.visit.id:
            yield node
            node = node.parent

    def after(self, last: "Node") -> "Node":
        """Return this step as if it had been taken after `last`, in the same round."""
        if self.parent is last:
            return self
        ratings = last.visit.ratings
        match self.step:
            case events.Cleared(position):
                ratings = tuple(rating for rating in ratings if rating.position != position)
            case events.Rated(told) if told:
                given = self.visit.ratings[-len(told) :]  # A visit keeps the newest last.
                places = {(rating.position, rating.genome) for rating in given}
                ratings = (*(r for r in ratings if (r.position, r.genome) not in places), *given)
        return replace(self, parent=last, visit=replace(last.visit, ratings=ratings))


@dataclass
class _Link:
    """Joins a round to the one before it."""

    shown: int
    """Names the event that showed the later round."""
    found: set[int]
    """Names the earlier round's steps as the person found them, before their last changes."""
    made_from: Node
    """Holds the earlier round as it was when the later one was shown."""
    corrected: Node
    """Holds `made_from` with the corrections since."""


class Tree:
    """Takes steps and moves, and gives each branch its rounds."""

    def __init__(self, first: events.Shown, id: int, shown: Round) -> None:
        self.head = Node(id, first, None, Visit(0, None, 1, shown))
        self.undone: list[Node] = []
        self._nodes = {id: self.head}
        """Maps each id to the step as it was taken, never to a copy."""
        self._links: dict[int, _Link] = {}
        """Maps each visit but the first to its link with its parent."""
        self._left_at = [self.head]
        """Gives, for each visit, the step that going there leads to."""
        self._found = {0: {id}}
        """Maps each visit to the steps that it had when the person came, to tell what changed."""
        self._in_force = {0: self.head}
        """Maps each visit that is not undone to its newest state, which looking leaves alone."""

    @property
    def line(self) -> list[Node]:
        """Return the last step of each round up to the head, oldest first."""
        nodes = [self.head]
        while link := self._links.get(nodes[-1].visit.id):
            nodes.append(link.corrected)
        return nodes[::-1]

    @property
    def visits(self) -> tuple[Visit, ...]:
        """Return every round of every branch. Those before the head are as `line` has them."""
        here = self.head.visit
        return tuple(here if node.visit.id == here.id else node.visit for node in self._left_at)

    @property
    def ratings_in_force(self) -> list[Rating]:
        """Return the ratings of every branch, by round, wherever the head is."""
        nodes = (self._in_force[visit] for visit in sorted(self._in_force))
        return [rating for node in nodes for rating in node.visit.ratings]

    def undoing(self) -> events.Undone:
        """Return the event that undoes the head's step."""
        return events.Undone(self._without_copies(self._before_head()).id)

    def going_to(self, visit_id: int) -> events.WentTo:
        """Return the event that moves the head to a round."""
        return events.WentTo(self._without_copies(self._left_at[visit_id]).id)

    def show(self, step: events.Shown, id: int, shown: Round) -> None:
        """Add a round after the head, and move there."""
        here = self.head.visit
        visit = Visit(len(self._left_at), here.id, here.number + 1, shown)
        self._links[visit.id] = _Link(id, self._found[here.id], self.head, self.head)
        self._left_at[here.id] = self.head
        self._left_at.append(self.head)
        self.take(step, id, visit)
        self._found[visit.id] = {id}

    def take(self, step: events.Step, id: int, visit: Visit) -> None:
        """Add a step after the head, which leaves its round as `visit`."""
        self.head = self._nodes[id] = self._in_force[visit.id] = Node(id, step, self.head, visit)
        # Otherwise a correction that was undone, and never passed on, could come back.
        if not self._links_from(visit.id):
            self._left_at[visit.id] = self.head
        self.undone = []

    def undo(self, event: events.Undone) -> None:
        """Move the head one step back."""
        here, before = self.head, self._before_head()
        if event != self.undoing():
            # An earlier Laran stored this, and had shown the round without its corrections.
            here, before = self._without_copies(here), self._node(event.step)
            if here.parent is None or before.visit.id != here.parent.visit.id:
                raise InputError("an undo that leads elsewhere")
            unseen = _step_ids(self.head) - _step_ids(here)
            self._found[here.visit.id] = self._found[here.visit.id] - unseen
        if before.visit.id != here.visit.id:
            link = self._links[here.visit.id]
            corrections = {id for id in _step_ids(before) if id > link.shown}
            self._found[before.visit.id] = link.found | corrections
        self.undone.append(here)
        del self._in_force[here.visit.id]
        self._in_force[before.visit.id] = before
        self._move(before)

    def redo(self) -> None:
        """Move the head to the step that was undone last."""
        if not self.undone:
            raise InputError(_("There is nothing to redo."))
        node = self.undone.pop()
        self._in_force[node.visit.id] = node
        self._move(node)

    def go_to(self, event: events.WentTo) -> None:
        """Pass on this round's corrections, and move the head to another round."""
        node = self._node(event.step)
        if event == self.going_to(node.visit.id):
            node = self._left_at[node.visit.id]
        self._left_at[self.head.visit.id] = self.head
        self._pass_on_corrections()
        self._found[node.visit.id] = _step_ids(node)
        self.undone = []
        self._move(node)

    def _node(self, id: int) -> Node:
        if id not in self._nodes:
            raise InputError("a move to a step that was never taken")
        return self._nodes[id]

    def _without_copies(self, last: Node) -> Node:
        """Return the last step up to `last` that is no copy, by which a stored move names it."""
        return next(node for node in last.in_this_round() if self._nodes[node.id] is node)

    def _before_head(self) -> Node:
        if (before := self.head.parent) is None:
            raise InputError(_("There is nothing to undo."))
        here = self.head.visit.id
        return before if before.visit.id == here else self._links[here].corrected

    def _links_from(self, visit_id: int) -> dict[int, _Link]:
        links = self._links.items()
        return {later: link for later, link in links if link.made_from.visit.id == visit_id}

    def _move(self, node: Node) -> None:
        left, self.head = self.head, node
        if left.visit.id == node.visit.id:
            return
        for last in self.line:
            if last is not node:
                self._left_at[last.visit.id] = last
            # Going to a round that was undone brings it back.
            states = self._in_force.get(last.visit.id, last), last
            self._in_force[last.visit.id] = max(states, key=lambda n: (n.id, len(n.visit.ratings)))

    def _pass_on_corrections(self) -> None:
        """Give each round after this one the steps taken here, and take back those undone."""
        here = self.head.visit.id
        found, now = self._found[here], _step_ids(self.head)
        for later, link in self._links_from(here).items():
            steps = _step_ids(link.corrected) | (now - found)
            if later in self._in_force:
                steps -= found - now
            link.corrected = link.made_from
            for id in sorted(id for id in steps if id > link.shown):
                link.corrected = self._nodes[id].after(link.corrected)


def _step_ids(last: Node) -> set[int]:
    return {node.id for node in last.in_this_round()}
