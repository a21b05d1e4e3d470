"""The state of a session, as its events leave it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Self, assert_never

from msgspec import structs

from app.session import checks, events, exclusions, stored
from app.session.branch import Branch, folded
from app.session.hand import Hand
from app.session.stored_edits import Addition, Edits
from app.session.tree import Tree, Visit
from patterns.errors import InputError
from patterns.finish import Finish, Palette, dye_name
from patterns.genes import GENE_NAMED
from patterns.kit import Kit
from patterns.layouts import layout_named
from patterns.piece import Piece
from patterns.system.language import _
from surrogate.history import Genome, History, Rating, best_rated
from surrogate.settings import N_


class Timeline:
    """Replays events. It reads no artwork, so it keeps pieces as they are stored."""

    def __init__(self, start: events.Started) -> None:
        checks.checked_seed(start.seed)
        self.start = start
        self._begin(start.kit.live())

    def _begin(self, kit: Kit) -> None:
        start, self.kit = self.start, kit
        self.title = ""
        self.collection: stored.Collection | None = None
        self.own_palette: Palette | None = None
        self._restyle(start.layout, start.finish.live())
        self.hand = Hand()
        self.favourites: dict[bytes, stored.Piece] = {}
        self.additions: set[Addition] = set()
        """All that any piece has had added by hand. The file must hold their motifs."""
        self._last_revised: stored.Piece | None = None
        self._searched = dict(start.kit.choices)
        """The options that the search was given, at the start or by widening."""
        self._tree: Tree | None = None
        self._applied: list[events.Event] = [start]
        self._branch: tuple[int, Branch] | None = None
        self._history: tuple[Branch, History] | None = None
        self._top_rated: tuple[int, Genome | None] | None = None
        self.kit = self._kit_for(start.exclusions)

    @classmethod
    def started(cls, first: events.Event | None) -> Self:
        if not isinstance(first, events.Started):
            raise InputError("no start")
        return cls(first)

    @classmethod
    def replayed(cls, recorded: Iterator[events.Event]) -> Self:
        timeline = cls.started(next(recorded, None))
        for event in recorded:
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
        events_now, known = self.length, self._branch
        if known is None or known[0] != events_now:
            line = self._tree.line if self._tree else ()
            known = self._branch = events_now, folded(line, self.kit, self.start.exclusions)
        return known[1]

    @property
    def top_rated(self) -> Genome | None:
        events_now, known = self.length, self._top_rated
        if known is None or known[0] != events_now:
            known = self._top_rated = events_now, best_rated(self.tree.ratings_in_force)
        return known[1]

    @property
    def chosen(self) -> Genome | None:
        piece = self.hand.piece
        return self.kit.genome(piece.keys) if piece and self.hand.is_chosen else None

    @property
    def unused_options(self) -> frozenset[exclusions.NamedOption]:
        """Those that joined the kit for a step which this branch no longer has."""
        branch, searched = self.branch, self._searched
        lent = {
            (gene.name, key)
            for gene, keys in zip(self.kit.genes, self.kit.choices, strict=True)
            for key in keys
            if key not in (searched.get(gene.name) or keys[:1])
        }
        return frozenset((lent - branch.needed_options(self.kit)) | branch.superseded)

    @property
    def history(self) -> History:
        """What the method is told. It is kept, since the window reads it again and again."""
        branch, known = self.branch, self._history
        if known is None or known[0] is not branch:
            known = self._history = branch, self._history_of(branch)
        return known[1]

    def history_after(self, event: events.Rated) -> History:
        """Return the history as it would be after these ratings."""
        *earlier, here = self.branch.visits
        rated = replace(here, ratings=self._ratings_after(event, here))
        return self._history_of(replace(self.branch, visits=(*earlier, rated)))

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
            tuple(branch.picks),
            self.chosen,
        )

    def revision(self, before: Piece, after: Piece, take_up: bool) -> events.Revised:
        """Return the event that changes a piece, saying whether the result comes into hand."""
        old, is_free = stored.Piece.of(before), not (self.hand.is_chosen or self.collection)
        in_hand = (take_up and is_free) or old == self.hand.piece
        return events.Revised(stored.Piece.of(after), old, in_hand)

    def in_short(self, revision: events.Revised) -> events.Revised | events.Edited:
        """Return a revision as it is recorded: by its difference alone, where that says all."""
        before, after = self._edited(revision.in_hand), revision.after
        if before is None or before != revision.before or not after.is_edit_of(before):
            return revision
        new, gone = (after.edits or Edits()).since(before.edits or Edits())
        return events.Edited(new, gone, revision.in_hand)

    def _edited(self, in_hand: bool) -> stored.Piece | None:
        return self.hand.piece if in_hand else self._last_revised

    def until_choice(self) -> Self:
        """Return the timeline as it was when today's chosen design was first chosen."""
        earlier, chosen = type(self)(self.start), self.chosen and self.hand.piece
        for event in self._applied[1:]:
            earlier.apply(event)
            if chosen and earlier.chosen and chosen.looks_like(earlier.hand.piece):
                break
        return earlier

    def apply(self, event: events.Event) -> None:
        """Take in the next event. Raises InputError, and changes nothing, if it cannot happen."""
        match event:
            case events.Started():
                raise InputError("a second start")
            case events.Shown():
                self._show(event)
            case events.Rated() | events.Cleared():
                visit = self.tree.head.visit
                self._take(event, replace(visit, ratings=self._ratings_after(event, visit)))
            case events.Marked() | events.Locked():
                gene = checks.checked_gene(event.gene, self.kit.sizes)
                if event.option is not None:
                    checks.checked_option(event.option, self.kit.sizes[gene])
                self._take(event)
            case events.Excluded():
                self._grow(self._kit_for([event.exclusion]))
                self._take(event)
            case events.Widened():
                self._grow(self._kit_with(self.kit, event.options))
                for name, keys in event.options.items():
                    self._searched[name] = (*self._searched.get(name, ()), *keys)
            case events.Picked():
                checks.check_question([self.checked(genome) for genome in event.options])
                if event.index is not None:
                    checks.checked_index(event.index, len(event.options), N_("A position"))
                if event.revision:
                    self._check_kept(event.revision.after, event.revision.before)
                self._take(event)
            case events.Revised():
                self._check_kept(event.before)
                self._grow(self._kit_for(event.exclusions).including(event.after.keys))
                self._take(event)
                self._note_additions(event.after)
            case events.Edited():
                self._take(event.in_full(self._edited(event.in_hand)))
                self.additions.update(event.new.additions)
            case events.Undone():
                undone = self.tree.head
                self.tree.undo(event)
                if revision := events.revision_in(undone.step):
                    self.hand.undo(revision, undone.id)
            case events.Redone():
                self.tree.redo()
                if revision := events.revision_in(self.tree.head.step):
                    self.hand.redo(revision, self.tree.head.id)
            case events.WentTo():
                self.tree.go_to(event)
            case events.Starred():
                self._check_kept(event.piece)
                self.favourites[event.piece.identity] = event.piece
                if not event.starred:
                    del self.favourites[event.piece.identity]
            case events.Chosen():
                self._check_kept(event.piece)
                self.hand.choose(event, self.length)
            case events.Titled():
                self.title = event.title
            case events.Collected():
                event.collection.live(self._check_kept)
                self.collection = event.collection
            case events.Restyled():
                self._restyle(event.layout, event.finish.live())
            case _:
                assert_never(event)
        self._applied.append(event)

    def checked(self, genome: Sequence[object]) -> Genome:
        """Return a genome of today's kit. One from before it gained genes names the same design."""
        kit = self.kit
        if len(self.start.kit.choices) <= len(genome) < len(kit.sizes):
            return kit.genome(kit.keys(checks.checked_genome(genome, kit.sizes[: len(genome)])))
        return checks.checked_genome(genome, kit.sizes)

    def _check_kept(self, *pieces: stored.Piece | None) -> None:
        if any(piece and self.kit.including(piece.keys) != self.kit for piece in pieces):
            raise InputError(_("That design is not of this session. Bring it in first."))
        self._note_additions(*pieces)

    def _note_additions(self, *pieces: stored.Piece | None) -> None:
        self.additions.update(*(each.edits.additions for each in pieces if each and each.edits))

    def _kit_for(self, excluded: Sequence[stored.Exclusion]) -> Kit:
        kit = self.kit
        for exclusion in excluded:
            exclusions.check_known(exclusion.never)
            kit = self._kit_with(kit, exclusion.substitutes)
        return kit

    @staticmethod
    def _kit_with(kit: Kit, options: stored.Options) -> Kit:
        if not options.keys() <= GENE_NAMED.keys():
            raise InputError("options for unknown genes")
        return kit.extended(options)

    def _grow(self, kit: Kit) -> None:
        if len(kit.choices) > len(self.kit.choices):
            # Every round and rating so far is read again, in the longer genomes.
            applied = self._applied[1:]
            self._begin(kit)
            for event in applied:
                self.apply(event)
        self.kit = kit

    def _show(self, event: events.Shown) -> None:
        shown = replace(event.round.live(), genomes=tuple(map(self.checked, event.round.genomes)))
        checks.check_round(shown)
        if self._tree:
            self._tree.show(event, self.length, shown)
        else:
            self._tree = Tree(event, self.length, shown)

    def _take(self, step: events.Step, visit: Visit | None = None) -> None:
        self.tree.take(step, self.length, visit or self.tree.head.visit)
        if revision := events.revision_in(step):
            self.hand.revise(revision, self.length)
            self._last_revised = revision.after

    def _restyle(self, layout: str, finish: Finish) -> None:
        layout_named(layout)
        self.layout, self.finish = layout, finish
        if dye_name(finish.palette) is None:
            self.own_palette = finish.palette

    def _ratings_after(
        self, event: events.Rated | events.Cleared, visit: Visit
    ) -> tuple[Rating, ...]:
        if isinstance(event, events.Cleared):
            checks.checked_position(event.position, visit.round)
            return tuple(rating for rating in visit.ratings if rating.position != event.position)
        ratings = {_place(rating): rating for rating in visit.ratings}
        for given in event.ratings:
            rating = structs.replace(given, genome=self.checked(given.genome)).live()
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


def _place(rating: Rating) -> tuple[int, Genome]:
    """Return what a rating is of, within its round. Designs that were brought in come last."""
    return checks.MOST_SHOWN if rating.position is None else rating.position, rating.genome
