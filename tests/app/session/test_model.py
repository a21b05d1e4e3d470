"""Random use of a Session on a real file, against a model that simply copies its whole state."""

import tempfile
from copy import deepcopy
from dataclasses import dataclass, field
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from app.session import Session
from surrogate.methods import METHODS
from tests.app.session.sitting import everything_in

modules, motifs, positions = st.integers(0, 11), st.integers(0, 3), st.integers(0, 8)


@dataclass
class State:
    visit: int
    rounds: list
    scores: dict = field(default_factory=dict)
    marks: dict = field(default_factory=dict)
    locks: dict = field(default_factory=dict)


class Sittings(RuleBasedStateMachine):
    @initialize(method=st.sampled_from(sorted(METHODS)), seed=st.integers(0, 99))
    def start(self, method, seed):
        self.folder = tempfile.TemporaryDirectory()
        path = Path(self.folder.name, "model.laran")
        soon = {"rated_rounds": 2} if hasattr(METHODS[method].settings_type, "rated_rounds") else {}
        self.session = Session.create(path, method, seed, settings=soon)
        self.states = [State(0, [self.session.current])]
        self.undone = []
        self.left_at = {0: list(self.states)}
        self.favourites = set()

    def teardown(self):
        if hasattr(self, "folder"):
            self.folder.cleanup()

    def step(self, state):
        self.states.append(state)
        self.left_at[state.visit] = list(self.states)
        self.undone = []

    def change(self, table, key, value):
        state = deepcopy(self.states[-1])
        entries = getattr(state, table)
        if entries.get(key) != value or (table == "scores" and value is not None):
            entries[key] = value
            setattr(state, table, {k: v for k, v in entries.items() if v is not None})
            self.step(state)

    def place(self, position):
        rounds = self.states[-1].rounds
        return len(rounds) - 1, position % len(rounds[-1].genomes)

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
        self.session.mark(module, motif, liked)
        self.change("marks", (module, motif), liked)

    @rule(module=modules, motif=motifs | st.none())
    def lock(self, module, motif):
        self.session.lock(module, motif)
        self.change("locks", module, motif)

    @rule(position=positions)
    def star(self, position):
        genome = self.session.current.genomes[self.place(position)[1]]
        self.session.star(genome, genome not in self.favourites)
        self.favourites ^= {genome}

    @rule(by_hand=st.booleans(), score=st.integers(0, 100))
    def ask(self, by_hand, score):
        self.rate(0, score)
        state = deepcopy(self.states[-1])
        state.visit = len(self.left_at)
        state.rounds.append(self.session.ask(by_hand))
        self.step(state)
        for module, motif in state.locks.items():
            assert {genome[module] for genome in state.rounds[-1].genomes} == {motif}

    @precondition(lambda self: len(self.states) > 1)
    @rule()
    def undo(self):
        self.session.undo()
        self.undone.append(self.states.pop())

    @precondition(lambda self: self.undone)
    @rule()
    def redo(self):
        self.session.redo()
        self.states.append(self.undone.pop())

    @precondition(lambda self: len(self.left_at) > 1)
    @rule(pick=st.integers(0, 99))
    def go_to_another_round(self, pick):
        here = self.states[-1].visit
        others = [visit for visit in self.left_at if visit != here]
        visit = others[pick % len(others)]
        self.session.go_to(visit)
        self.left_at[here] = self.states
        self.states, self.undone = list(self.left_at[visit]), []

    @rule()
    def reopen(self):
        before = everything_in(self.session)
        self.session.close()
        self.session = Session.open(self.session.path)
        assert everything_in(self.session) == before

    @invariant()
    def matches_the_model(self):
        session, state = self.session, self.states[-1]
        assert list(session.history.rounds) == state.rounds
        assert {(r.round, r.position): r.score for r in session.ratings} == state.scores
        assert len(session.ratings) == len(state.scores)
        assert (session.marks, session.locks) == (state.marks, state.locks)
        assert set(session.favourites) == self.favourites
        assert (session.visit.id, len(session.visits)) == (state.visit, len(self.left_at))
        assert (session.undoable is None) == (len(self.states) == 1)
        assert (session.redoable is None) == (not self.undone)


TestSittings = Sittings.TestCase
TestSittings.settings = settings(max_examples=25, stateful_step_count=40)
