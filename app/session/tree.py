"""The steps that a person took, as a tree, and the head: the step that they are at.

Undo and going back only move the head, so nothing is erased. What is changed in an earlier round
counts in the rounds after it. If the person carries on from there instead, it belongs to the new
branch, and the older one keeps that round as it was.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field

from app.session import events
from patterns.errors import InputError
from patterns.system.language import _
from surrogate.history import Rating, Round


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
    id: int
    """That of its event."""
    step: events.Step
    parent: "Node | None" = field(repr=False)
    visit: Visit
    """The round that was on screen, with its ratings after this step."""

    def in_this_round(self) -> Iterator["Node"]:
        """This step and those before it, back to the one that showed the round."""
        node: Node | None = self
        while node and node.visit.id == self.visit.id:
            yield node
            node = node.parent


class Tree:
    def __init__(self, first: events.Shown, id: int, shown: Round) -> None:
        self.head = Node(id, first, None, Visit(0, None, 1, shown))
        self.undone: list[Node] = []
        self._nodes = {id: self.head}
        self._arrived_at = self.head
        self._left_at = [self.head]
        """For each visit, the step that going there leads to."""
        self._born_from: dict[int, Node] = {}
        """For each visit but the first, its parent's last step when it was shown."""
        self._follows: dict[int, Node] = {}
        """The same, after corrections."""
        self._in_force = {0: self.head}
        """For each visit that is not undone, its newest state, which looking back leaves alone."""

    @property
    def line(self) -> list[Node]:
        """The last step of each round up to the head, oldest first."""
        nodes = [self.head]
        while before := self._follows.get(nodes[-1].visit.id):
            nodes.append(before)
        return nodes[::-1]

    @property
    def visits(self) -> tuple[Visit, ...]:
        """Every round of every branch. Those that lead to the head are as `line` has them."""
        here = self.head.visit
        return tuple(here if node.visit.id == here.id else node.visit for node in self._left_at)

    @property
    def ratings_in_force(self) -> list[Rating]:
        """Those of every branch, by round, wherever the head is."""
        nodes = (self._in_force[visit] for visit in sorted(self._in_force))
        return [rating for node in nodes for rating in node.visit.ratings]

    def undoing(self) -> events.Undone:
        if (before := self.head.parent) is None:
            raise InputError(_("There is nothing to undo."))
        if before.visit.id != self.head.visit.id:
            before = self._follows[self.head.visit.id]
        return events.Undone(before.id)

    def going_to(self, visit_id: int) -> events.WentTo:
        return events.WentTo(self._left_at[visit_id].id)

    def show(self, step: events.Shown, id: int, shown: Round) -> None:
        here = self.head.visit
        visit = Visit(len(self._left_at), here.id, here.number + 1, shown)
        self._left_at[here.id] = self._born_from[visit.id] = self._follows[visit.id] = self.head
        self._left_at.append(self.head)
        self.take(step, id, visit)
        self._arrived_at = self.head

    def take(self, step: events.Step, id: int, visit: Visit) -> None:
        self.head = self._nodes[id] = Node(id, step, self.head, visit)
        self._left_at[visit.id] = self._in_force[visit.id] = self.head
        self.undone = []

    def undo(self, event: events.Undone) -> None:
        here, before = self.head, self._node(event.step)
        if here.parent is None or before.visit.id != here.parent.visit.id:
            raise InputError("an undo that leads elsewhere")
        self.undone.append(here)
        del self._in_force[here.visit.id]
        self._in_force[before.visit.id] = before
        self._move(before)

    def redo(self) -> None:
        if not self.undone:
            raise InputError(_("There is nothing to redo."))
        node = self.undone.pop()
        self._in_force[node.visit.id] = node
        self._move(node)

    def go_to(self, event: events.WentTo) -> None:
        node = self._node(event.step)
        self._left_at[self.head.visit.id] = self.head
        self._pass_on_corrections()
        self.undone = []
        self._move(node)

    def _node(self, id: int) -> Node:
        if id not in self._nodes:
            raise InputError("a move to a step that was never taken")
        return self._nodes[id]

    def _move(self, node: Node) -> None:
        left, self.head = self.head, node
        if left.visit.id == node.visit.id:
            return
        self._arrived_at = node
        for last in self.line:
            if last is not node:
                self._left_at[last.visit.id] = last
            # Going to a round that was undone brings it back.
            newest = self._in_force.get(last.visit.id, last)
            self._in_force[last.visit.id] = last if last.id > newest.id else newest

    def _pass_on_corrections(self) -> None:
        """The rounds that followed this one as the person found it now follow it as it is."""
        if self.head is self._arrived_at:
            return
        here = self.head.visit.id
        children = [child for child, node in self._follows.items() if node.visit.id == here]
        followers = [child for child in children if self._follows[child] is self._arrived_at]
        for child in followers or children:
            original = self._born_from[child]
            # Undoing is no correction: it takes nothing from the rounds that came of those steps.
            only_undone = self.head in original.in_this_round()
            self._follows[child] = original if only_undone else self.head
