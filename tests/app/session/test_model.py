"""Random use of a Session on a real file, against a model that keeps plain lists of steps."""

import shutil
import tempfile
from dataclasses import dataclass
from filecmp import cmp
from itertools import count, pairwise, product
from pathlib import Path
from random import Random

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from app.session import Never, Session
from app.session.exclusions import ANIMALS
from app.session.migrations import FORMAT_VERSION
from patterns import editing
from patterns.collection import Collection, Colourway, Item
from patterns.errors import InputError
from patterns.finish import DYES
from patterns.kit import Kit
from patterns.library import built_in_motif
from patterns.piece import Piece
from surrogate.methods import METHODS
from tests.app.session.sitting import everything_in
from tests.app.session.test_formats import FORMATS, version_of

modules, motifs, positions = st.integers(0, 11), st.integers(0, 3), st.integers(0, 8)


@dataclass
class Stop:
    """A visit. Steps are tuples of (time, table, key, value). Those of one time go together."""

    round: object
    parent: int | None = None
    made_from: tuple = ()
    made_at: int = -1
    corrections: frozenset = frozenset()
    own: frozenset = frozenset()
    """What was done or undone in the round before, and kept for this branch by Next."""
    left: tuple = ()
    is_undone: bool = False

    @property
    def follows(self):
        return (*self.made_from, *sorted(self.corrections))


class Sittings(RuleBasedStateMachine):
    def begin(self, session, first_round):
        self.session, self.stops, self.clock = session, [Stop(first_round)], count()
        self.here, self.steps = 0, ()
        self.changed = frozenset()  # The steps done or undone here, and not yet passed on.
        self.undone = []
        self.favourites, self.collection, self.title = set(), None, ""
        self.hand, self.is_chosen = None, False  # The keys of the design in hand.
        self.handovers = {}  # By a step's time: what was in hand, what it changed, and to what.

    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.path = Path(self.folder.name, "model.laran")

    def teardown(self):
        self.folder.cleanup()

    def line(self, here=None, steps=None):
        here, steps = (self.here, self.steps) if here is None else (here, steps)
        stop = self.stops[here]
        return [*([] if here == 0 else self.line(stop.parent, stop.follows)), (stop, steps)]

    def table(self, name):
        steps = sorted(step for _stop, steps in self.line() for step in steps)
        entries = {key: value for _time, table, key, value in steps if table == name}
        return {key: value for key, value in entries.items() if value is not None}

    def change(self, table, key, value):
        if self.table(table).get(key) != value or (table == "scores" and value is not None):
            self.steps += ((next(self.clock), table, key, value),)
            self.changed, self.undone = self.changed | {self.steps[-1]}, []
            if not self.later():
                self.stops[self.here].left = self.steps

    def later(self):
        return [stop for stop in self.stops if stop.parent == self.here]

    def move(self, here, steps, changed=frozenset()):
        self.here, self.steps, self.changed = here, steps, changed
        for stop, seen in self.line()[:-1]:
            stop.left = seen
        for stop, _seen in self.line():
            stop.is_undone = False

    def show(self, shown):
        self.stops.append(Stop(shown, self.here, self.steps, next(self.clock), own=self.changed))
        self.undone = []
        self.move(len(self.stops) - 1, ())

    def place(self, position):
        shown = self.stops[self.here].round
        position %= len(shown.genomes)
        # In a review, identical designs share the first one's rating.
        first = shown.genomes.index(shown.genomes[position])
        return len(self.line()) - 1, first if shown.predictions else position

    @rule(position=positions, score=st.floats(0, 100))
    def rate(self, position, score):
        if self.collection:
            self.hold_the_best()
        self.session.tell({self.place(position)[1]: score})
        self.change("scores", self.place(position), score)

    @rule(position=positions)
    def clear(self, position):
        self.session.clear(self.place(position)[1])
        self.change("scores", self.place(position), None)

    @rule(module=modules, motif=motifs, liked=st.sampled_from([True, False, None]))
    def mark(self, module, motif, liked):
        motif %= self.session.kit.sizes[module]
        self.session.mark(module, motif, liked)
        self.change("marks", (module, motif), liked)

    @rule(module=modules, motif=motifs | st.none())
    def lock(self, module, motif):
        motif = motif and motif % self.session.kit.sizes[module]
        self.session.lock(module, motif)
        self.change("locks", module, motif)

    @rule(position=positions)
    def star(self, position):
        genome = self.session.current.genomes[self.place(position)[1]]
        self.session.star(genome, genome not in self.favourites)
        self.favourites ^= {genome}

    @rule(position=positions, module=modules, index=motifs, in_refine=st.booleans())
    def pick(self, position, module, index, in_refine):
        genome = self.session.current.genomes[self.place(position)[1]]
        size = min(self.session.kit.sizes[module], 4)
        options = [(*genome[:module], motif, *genome[module + 1 :]) for motif in range(size)]
        index %= size
        if in_refine:
            self.session.bring_in(self.session.design(options[index]), options[index - 1])
            self.made(options[index], self.hand == self.keys(options[index - 1]))
        else:
            self.answer(options, index)

    def keys(self, genome):
        return self.session.kit.keys(genome)

    def shown(self, position):
        return self.session.current.genomes[self.place(position)[1]]

    def answer(self, options, index):
        self.session.pick(options, index)
        asked = [self.keys(each) for each in options]
        columns = zip(self.hand, *asked, strict=True) if self.hand else ()
        varied = sum(len(set(column)) > 1 for column in columns)
        self.made(options[index], self.hand in asked or varied == 1)

    def made(self, genome, comes_into_hand, before=None):
        self.change("picks", next(self.clock), genome)
        if comes_into_hand:
            self.handovers[self.steps[-1][0]] = self.hand, before or self.hand, self.keys(genome)
            self.hand = self.keys(genome)

    @rule(position=positions | st.none())
    def choose(self, position):
        genome = None if position is None else self.shown(position)
        self.session.choose(genome)
        self.is_chosen = genome is not None
        self.hand = self.keys(genome) if genome else self.hand if self.collection else None

    @rule(position=positions | st.none(), module=modules, by_pick=st.booleans())
    def revise(self, position, module, by_pick):
        """Without a position, it is the design in hand that is changed."""
        session = self.session
        held = position is None and self.hand
        old = session.kit.genome(held) if held else self.shown(position or 0)
        new = (*old[:module], (old[module] + 1) % session.kit.sizes[module], *old[module + 1 :])
        if new == old:
            return
        before = session.piece_of(old)
        if by_pick:
            session.pick([old, new], 1, on=before)
        else:
            session.revise(before, Piece(session.design(new), before.layout))
        is_free = not (self.is_chosen or self.collection)
        self.made(new, is_free or self.hand == self.keys(old), self.keys(old))

    @rule(index=positions)
    def take_an_earlier_version(self, index):
        if versions := self.session.versions():
            piece = versions[index % len(versions)]
            self.session.take_in_hand(piece)
            assert not self.hand or self.hand in [v.design.keys for v in self.session.versions()]
            self.hand = piece.design.keys

    @rule(module=modules | st.none(), motif=motifs, excluded=st.booleans())
    def never(self, module, motif, excluded):
        kit, never = self.session.kit, ANIMALS
        if module is not None:
            never = Never(kit.genes[module].name, kit.choices[module][motif % kit.sizes[module]])
        try:
            self.session.exclude(never, excluded)
        except InputError as error:
            assert excluded and "no option" in str(error)
        else:
            self.change("nevers", never, excluded or None)

    @rule(by_half=st.booleans())
    def answer_polish(self, by_half):
        if options := self.session.question(thorough=True):
            self.answer(options, by_half * len(options) // 2)

    @rule(title=st.text("ab春", max_size=3))
    def rename(self, title):
        self.session.set_title(title)
        self.title = title

    @rule(position=positions, dye=st.sampled_from(sorted(DYES)), name=st.text(max_size=5))
    def collect(self, position, dye, name):
        """Its design stays in it, even once the round that showed that has been undone."""
        design = self.session.design(self.session.current.genomes[self.place(position)[1]])
        items = Item("scarf", piece=Piece(design)), Item("fan", False, (90, 90))
        collection = Collection(name, "", items, (Colourway(DYES[dye].palette, name),))
        if collection != self.collection:
            self.hold_the_best()
        self.collection = collection
        self.session.set_collection(collection)

    def hold_the_best(self):
        if not self.hand and self.session.best:
            self.hand = self.keys(self.session.best)

    @rule(by_hand=st.booleans(), score=st.integers(0, 100))
    def ask(self, by_hand, score):
        self.rate(0, score)
        self.show(shown := self.session.ask(by_hand))
        for module, motif in self.table("locks").items():
            assert {genome[module] for genome in shown.genomes} == {motif}
        kit, nevers = self.session.kit, self.table("nevers")
        for at, (gene, keys) in enumerate(zip(kit.genes, kit.choices, strict=True)):
            barred = {key for key in keys if any(never.covers(gene, key) for never in nevers)}
            if at not in self.table("locks") and barred != set(keys):
                assert not barred & {self.keys(genome)[at] for genome in shown.genomes}

    @precondition(lambda self: self.here or self.steps)
    @rule()
    def undo(self):
        self.session.undo()
        self.undone.append((self.here, self.steps, self.changed))
        stop = self.stops[self.here]
        if last := {step for step in self.steps if step[0] == self.steps[-1][0]}:
            held, before, after = self.handovers.get(self.steps[-1][0], (None, None, ()))
            if self.hand == after:
                self.hand = held or (before if self.is_chosen or self.collection else None)
            self.move(self.here, self.steps[: -len(last)], self.changed ^ last)
        else:
            stop.is_undone = True
            self.move(stop.parent, stop.follows, stop.own)

    @precondition(lambda self: self.undone)
    @rule()
    def redo(self):
        self.session.redo()
        here = self.here
        self.move(*self.undone.pop())
        if here == self.here and self.steps[-1][0] in self.handovers:
            held, before, after = self.handovers[self.steps[-1][0]]
            if self.hand in (None, held or before):
                self.hand = after

    @precondition(lambda self: len(self.stops) > 1)
    @rule(pick=st.integers(0, 99))
    def go_to_another_round(self, pick):
        others = [visit for visit in range(len(self.stops)) if visit != self.here]
        visit, steps = others[pick % len(others)], self.steps
        self.session.go_to(visit)
        self.stops[self.here].left, self.undone = steps, []
        for stop, step in product(self.later(), self.changed):
            if step in steps and step[0] > stop.made_at:
                stop.corrections |= {step}
            elif step not in steps and not stop.is_undone:
                stop.corrections -= {step}
        self.move(visit, self.stops[visit].left)

    @rule()
    def reopen(self):
        before = everything_in(self.session)
        self.session.close()
        self.session = Session.open(self.session.path)
        assert everything_in(self.session) == before

    @invariant()
    def matches_the_model(self):
        session, scores = self.session, self.table("scores")
        assert list(session.history.rounds) == [stop.round for stop, _steps in self.line()]
        assert {(r.round, r.position): r.score for r in session.ratings} == scores
        assert len(session.ratings) == len(scores)
        assert (session.marks, session.locks) == (self.table("marks"), self.table("locks"))
        assert (set(session.favourites), session.collection) == (self.favourites, self.collection)
        assert [pick.winner for pick in session.history.picks] == list(self.table("picks").values())
        assert set(session.exclusions) == set(self.table("nevers"))
        assert (session.piece.design.keys if session.holds_piece else None) == self.hand
        assert (session.chosen and self.keys(session.chosen)) == (
            (self.is_chosen and self.hand) or None
        )
        assert self.hand not in [each.design.keys for each in session.versions()]
        assert session.title == self.title
        assert (session.visit.id, len(session.visits)) == (self.here, len(self.stops))
        assert (session.undoable is None) == (not self.here and not self.steps)
        assert (session.redoable is None) == (not self.undone)

    @invariant()
    def the_line_in_the_strip_is_what_is_learned_from(self):
        visits, visit = self.session.visits, self.session.visit
        shown = set(visit.ratings)
        while visit.parent is not None:
            visit = visits[visit.parent]
            shown |= set(visit.ratings)
        assert shown == set(self.session.history.ratings)


class NewSittings(Sittings):
    @initialize(
        method=st.sampled_from(sorted(METHODS)), seed=st.integers(0, 99), varied=st.booleans()
    )
    def start(self, method, seed, varied):
        soon = {"rated_rounds": 2} if hasattr(METHODS[method].settings_type, "rated_rounds") else {}
        kit = Kit.varied(seed) if varied else None
        session = Session.create(self.path, method, seed, settings=soon, kit=kit)
        self.begin(session, session.current)


class Edits(RuleBasedStateMachine):
    """Edits by hand to a chosen design. The model is the list of pieces, made by pure functions."""

    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.session = Session.create(Path(self.folder.name, "edits.laran"), "random", 3)
        self.session.choose(self.session.current.genomes[0])
        self.pieces, self.undone = [self.session.piece], []

    def teardown(self):
        self.folder.cleanup()

    def made(self, piece):
        if piece != self.pieces[-1]:
            self.pieces, self.undone = [*self.pieces, piece], []

    def figure(self, index):
        figures = self.session.figures()
        return figures[index % len(figures)].id

    @precondition(lambda self: self.session.figures())
    @rule(
        index=st.integers(0, 30),
        change=st.fixed_dictionaries(
            {},
            optional={
                "centre": st.tuples(st.floats(0, 1), st.floats(0, 1)),
                "scale": st.floats(0.5, 1.5),
                "turn": st.integers(-400, 400),
                "removed": st.booleans(),
                "copies": st.booleans(),
            },
        ),
    )
    def edit(self, index, change):
        self.made(editing.edit(self.pieces[-1], id := self.figure(index), **change))
        self.session.edit(id, **change)

    @precondition(lambda self: self.session.figures())
    @rule(index=st.integers(0, 30), copies=st.booleans())
    def duplicate(self, index, copies):
        self.made(editing.duplicate(self.pieces[-1], id := self.figure(index), copies=copies))
        self.session.duplicate(id, copies=copies)

    @rule(motif=st.sampled_from(["bird-7", "flower-2"]), x=st.floats(0, 1))
    def add(self, motif, x):
        self.made(editing.add(self.pieces[-1], built_in_motif(motif), centre=(x, 0.5)))
        self.session.add_figure(motif, centre=(x, 0.5))

    @rule(width=st.sampled_from([0.6, 1]))
    def border(self, width):
        self.made(editing.with_border(self.pieces[-1], width))
        self.session.set_border(width)

    @rule(position=positions)
    def refine(self, position):
        design = self.session.design(self.session.current.genomes[position])
        self.made(self.pieces[-1].with_genes_of(design))
        self.session.bring_in(design, instead_of=self.session.best)

    @precondition(lambda self: self.pieces[1:])
    @rule()
    def undo(self):
        self.session.undo()
        self.undone.append(self.pieces.pop())

    @precondition(lambda self: self.undone)
    @rule()
    def redo(self):
        self.session.redo()
        self.pieces.append(self.undone.pop())

    @rule()
    def reopen(self):
        self.session.close()
        self.session = Session.open(self.session.path)

    @invariant()
    def matches_the_model(self):
        assert self.session.piece == self.pieces[-1]
        assert (self.session.redoable is None) == (not self.undone)
        assert set(self.session.versions()) <= set(self.pieces[:-1])


class OldSittings(Sittings):
    """They carry on from a file of format 1, in which each round was rated at one stroke."""

    @initialize(name=st.sampled_from(["bpcm-repeat", "iif-half-drop", "nn-iif-square"]))
    def start(self, name):
        session = Session.open(shutil.copy(FORMATS / f"1-{name}.laran", self.path))
        self.begin(session, session.visits[0].round)
        for rated, following in pairwise(session.visits):
            time = next(self.clock)
            self.steps = tuple(
                (time, "scores", (r.round, r.position), r.score) for r in rated.ratings
            )
            self.show(following.round)

    @invariant()
    def the_file_is_upgraded_or_untouched(self):
        is_untouched = any(cmp(self.path, old, shallow=False) for old in FORMATS.glob("1-*"))
        assert is_untouched or version_of(self.path) == FORMAT_VERSION


@pytest.mark.parametrize(("machine", "examples"), [(NewSittings, 20), (OldSittings, 6), (Edits, 8)])
def test_a_session_matches_its_model(machine, examples):
    run_state_machine_as_test(
        machine, settings=settings(max_examples=examples, stateful_step_count=40)
    )


@pytest.mark.parametrize("moves", ["rrrclmnuuuuyygggg", "rnxxfvvvvtkuuuuyyyg"])
@pytest.mark.parametrize("seed", range(30))
def test_much_going_back_and_undoing_matches_the_model(seed, moves):
    """The machines above seldom return to one round often enough for its branches to meet."""
    random, model = Random(seed), Sittings()
    session = Session.create(None, "random", seed)
    model.begin(session, session.current)
    for _ in range(120):
        few = random.randrange(3)
        match random.choice(moves):
            case "r":
                model.rate(few, random.randrange(101))
            case "c":
                model.clear(few)
            case "l":
                model.lock(0, few or None)
            case "m":
                model.mark(1, 0, [True, False, None][few])
            case "x":
                model.never([None, 0, 4][few], random.randrange(4), random.random() < 0.7)
            case "f":
                model.choose(few or None)
            case "v":
                model.revise(few or None, random.randrange(3), random.random() < 0.5)
            case "t":
                model.take_an_earlier_version(few)
            case "k" if seed % 2:
                model.collect(few, "indigo", "")
            case "n" if len(model.stops) < 6:
                model.show(session.ask())
            case "u" if session.undoable:
                model.undo()
            case "y" if session.redoable:
                model.redo()
            case "g" if len(model.stops) > 1:
                model.go_to_another_round(random.randrange(60))
        model.matches_the_model()
        model.the_line_in_the_strip_is_what_is_learned_from()
    model.teardown()
