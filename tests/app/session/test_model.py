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

from app.session import Session
from app.session.migrations import FORMAT_VERSION
from patterns.collection import Collection, Colourway, Item
from patterns.finish import DYES
from patterns.kit import Kit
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
        else:
            self.session.pick(options, index)
        self.change("picks", next(self.clock), options[index])

    @rule(by_half=st.booleans())
    def answer_polish(self, by_half):
        if options := self.session.question(thorough=True):
            self.session.pick(options, index := by_half * len(options) // 2)
            self.change("picks", next(self.clock), options[index])

    @rule(title=st.text("ab春", max_size=3))
    def rename(self, title):
        self.session.set_title(title)
        self.title = title

    @rule(position=positions, dye=st.sampled_from(sorted(DYES)), name=st.text(max_size=5))
    def collect(self, position, dye, name):
        """Its design stays in it, even once the round that showed that has been undone."""
        design = self.session.design(self.session.current.genomes[self.place(position)[1]])
        items = Item("scarf", piece=Piece(design)), Item("fan", False, (90, 90))
        self.collection = Collection(name, "", items, (Colourway(DYES[dye].palette, name),))
        self.session.set_collection(self.collection)

    @rule(by_hand=st.booleans(), score=st.integers(0, 100))
    def ask(self, by_hand, score):
        self.rate(0, score)
        self.show(shown := self.session.ask(by_hand))
        for module, motif in self.table("locks").items():
            assert {genome[module] for genome in shown.genomes} == {motif}

    @precondition(lambda self: self.here or self.steps)
    @rule()
    def undo(self):
        self.session.undo()
        self.undone.append((self.here, self.steps, self.changed))
        stop = self.stops[self.here]
        if last := {step for step in self.steps if step[0] == self.steps[-1][0]}:
            self.move(self.here, self.steps[: -len(last)], self.changed ^ last)
        else:
            stop.is_undone = True
            self.move(stop.parent, stop.follows, stop.own)

    @precondition(lambda self: self.undone)
    @rule()
    def redo(self):
        self.session.redo()
        self.move(*self.undone.pop())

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


@pytest.mark.parametrize(("machine", "examples"), [(NewSittings, 20), (OldSittings, 6)])
def test_a_session_matches_its_model(machine, examples):
    run_state_machine_as_test(
        machine, settings=settings(max_examples=examples, stateful_step_count=40)
    )


@pytest.mark.parametrize("seed", range(30))
def test_much_going_back_and_undoing_matches_the_model(seed):
    """The machines above seldom return to one round often enough for its branches to meet."""
    random, model = Random(seed), Sittings()
    session = Session.create(None, "random", seed)
    model.begin(session, session.current)
    for _ in range(120):
        few = random.randrange(3)
        match random.choice("rrrclmnuuuuyygggg"):
            case "r":
                model.rate(few, random.randrange(101))
            case "c":
                model.clear(few)
            case "l":
                model.lock(0, few or None)
            case "m":
                model.mark(1, 0, [True, False, None][few])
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
