"""The one design in hand, and its earlier versions. They belong to no branch."""

from collections.abc import Iterator, Sequence

from app.session import events
from app.session.stored import Genome, Piece


def is_asked_about(genome: Genome, options: Sequence[Genome]) -> bool:
    """Return whether a question is about this design: it is an option, or all vary its one gene."""
    varied = sum(len(set(column)) > 1 for column in zip(genome, *options, strict=True))
    return genome in options or varied == 1


def _goes_on_editing(revision: events.Revised) -> bool:
    """Return whether it is one more in a run of edits by hand, which makes only one version."""
    before, after = revision.before, revision.after
    return bool(before and before.edits and after.edits and after.is_edit_of(before))


class Hand:
    """Holds the design in hand: it decides the events that change it, and applies them."""

    def __init__(self) -> None:
        self.piece: Piece | None = None
        self.is_chosen = False
        """Whether the person flagged it. Otherwise they have only worked on it."""
        self._versions: dict[int, tuple[Piece | None, ...]] = {}
        """By the id of the event that made them, or that put them aside."""
        self._held_before: dict[int, Piece | None] = {}

    def versions(self) -> Iterator[Piece]:
        """Yield the other pieces that were in hand or made by hand, once each, newest first."""
        seen = set()
        for made in reversed(self._versions.values()):
            for piece in filter(None, made):
                if (identity := piece.identity) not in seen and not piece.looks_like(self.piece):
                    seen.add(identity)
                    yield piece

    def taking(self, piece: Piece) -> events.Chosen:
        """Return the event that puts `piece` in hand. A choice moves to it."""
        return events.Chosen(piece, self.is_chosen)

    def unchoosing(self, *, keep: bool) -> events.Chosen:
        """Return the event that takes the choice back, and empties the hand unless `keep`."""
        return events.Chosen(self.piece if keep else None, final=False)

    def reshaping(self, layout: str) -> list[events.Chosen]:
        """Return the event, if one is needed, that gives the design in hand this layout."""
        if self.piece is None or self.piece.layout == layout:
            return []
        return [self.taking(self.piece.in_layout(layout))]

    def choose(self, event: events.Chosen, id: int) -> None:
        if self.piece and not self.piece.looks_like(event.piece):
            self._versions[id] = (self.piece,)
        self.piece, self.is_chosen = event.piece, event.piece is not None and event.final

    def revise(self, revision: events.Revised, id: int) -> None:
        self._versions[id] = revision.after, revision.before
        if revision.in_hand:
            self._versions[id] += (self.piece,)
            self._held_before[id] = self.piece
            self.piece = revision.after
        self._pass_over(revision, revision.before)

    def undo(self, revision: events.Revised, id: int) -> None:
        """Take a revision back. The hand stays, if the person has chosen another design since."""
        self._versions.pop(id, None)
        if _goes_on_editing(revision):
            self._versions[id] = (revision.before,)
            self._pass_over(revision, revision.after)
        if revision.in_hand and self.piece and self.piece.looks_like(revision.after):
            before = self._held_before[id]
            relaid = self.piece.layout != revision.after.layout
            self.piece = before.in_layout(self.piece.layout) if before and relaid else before
            if self.piece is None and self.is_chosen:
                self.piece = revision.before

    def redo(self, revision: events.Revised, id: int) -> None:
        self._versions[id] = revision.after, revision.before
        before = self._held_before.get(id) or revision.before
        if revision.in_hand and (self.piece is None or self.piece.looks_like(before)):
            relaid = self.piece and before and self.piece.layout != before.layout
            layout = self.piece.layout if self.piece and relaid else revision.after.layout
            self._versions[id] += (self.piece,)
            self.piece = revision.after.in_layout(layout)
        self._pass_over(revision, revision.before)

    def _pass_over(self, revision: events.Revised, piece: Piece | None) -> None:
        """Take a piece out of the versions, if it is only a stage in a run of edits."""
        if _goes_on_editing(revision):
            self._versions = {
                id: kept
                for id, made in self._versions.items()
                if (kept := tuple(each for each in made if each != piece))
            }
