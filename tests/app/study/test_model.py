"""Participants take random steps in turn, in and out of order, against a model of plain lists."""

import tempfile
from dataclasses import dataclass, field
from pathlib import Path

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from app.cli import main
from app.session import Session
from app.study.participant import Participant, Step
from app.study.report import write_report
from patterns.errors import InputError
from tests.app.spreadsheets import rows_of

PARTS = 2
numbers, parts = st.integers(1, 2), st.integers(1, PARTS)


@dataclass
class Progress:
    scores: list = field(default_factory=lambda: [[] for _ in range(PARTS)])
    codes: list = field(default_factory=list)
    fatigues: list = field(default_factory=list)
    best_first: list = field(default_factory=list)

    @property
    def place(self):
        if len(self.fatigues) == PARTS:
            return Step.DONE if self.best_first else Step.RANKING, PARTS
        ended = len(self.codes) > len(self.fatigues)
        return Step.QUESTIONS if ended else Step.SITTING, len(self.fatigues) + 1

    @property
    def ranks(self):
        if len(self.best_first) == 1:
            return [1.5, 1.5]
        return [self.best_first.index(code) + 1 for code in self.codes]


class Study(RuleBasedStateMachine):
    """Every step starts from the files alone, as it would after a crash."""

    finished = 0

    @initialize(seed=st.integers(0, 99), styles=st.sampled_from([[], ["--styles"]]))
    def start(self, seed, styles):
        self.folder = tempfile.TemporaryDirectory()
        self.study = Path(self.folder.name, "study")
        options = f"--participants 2 --methods iif random --seed {seed}".split()
        assert main(["study", "new", str(self.study), *options, *styles]) == 0
        self.model = {1: Progress(), 2: Progress()}

    @rule(number=numbers, scores=st.lists(st.integers(0, 100), max_size=9), ends=st.booleans())
    def sit(self, number, scores, ends):
        step, part = (model := self.model[number]).place
        if step is not Step.SITTING:
            return
        session = Participant(self.study, number).sit(part)
        session.tell(dict(enumerate(scores)))
        model.scores[part - 1] += scores
        if ends:
            session.choose(genome := session.current.genomes[len(scores) % 9])
            model.codes.append(session.design(genome).code)
        elif scores:
            session.ask()

    @rule(number=numbers, part=parts, fatigue=st.integers(1, 7))
    def answer(self, number, part, fatigue):
        person, model = Participant(self.study, number), self.model[number]
        answers = {"fatigue": fatigue, "satisfaction": 1, "understanding": 7}
        if model.place == (Step.QUESTIONS, part):
            person.answer(part, answers)
            model.fatigues.append(fatigue)
        else:
            with pytest.raises(InputError):
                person.answer(part, answers)

    @rule(number=numbers, direction=st.sampled_from([1, -1]))
    def rank(self, number, direction):
        person, model = Participant(self.study, number), self.model[number]
        if model.place[0] is Step.RANKING:
            person.rank(cloths := person.line_up()[::direction])
            model.best_first = [cloth.code for cloth in cloths]
        else:
            with pytest.raises(InputError):
                person.rank([])

    @rule(number=numbers, score=st.integers(1, 7))
    def do_what_is_next(self, number, score):
        match self.model[number].place:
            case Step.SITTING, _:
                self.sit(number, [score] * score, ends=True)
            case Step.QUESTIONS, part:
                self.answer(number, part, score)
            case _:
                self.rank(number, -1)

    @invariant()
    def the_files_match_the_model(self):
        for number, model in self.model.items():
            person = Participant(self.study, number)
            assert person.place == model.place
            assert [each.fatigue for each in person.record.answers] == model.fatigues
            for path, scores in zip(map(person.path, person.parts), model.scores, strict=True):
                ratings = Session.open(path).ratings if path.exists() else []
                assert [rating.score for rating in ratings] == scores

    def teardown(self):
        done = {n: each for n, each in getattr(self, "model", {}).items() if each.best_first}
        if done:
            type(self).finished += 1
            write_report(self.study, out := self.study.with_name("out"), force=False)
            rows = rows_of((out / "sittings.csv").read_bytes())
            for number, model in done.items():
                own = [row for row in rows if row["participant"] == str(number)]
                assert [float(row["rank"]) for row in own] == model.ranks
                assert [int(row["fatigue"]) for row in own] == model.fatigues
        if hasattr(self, "folder"):
            self.folder.cleanup()


def test_a_study_matches_its_model():
    run_state_machine_as_test(Study, settings=settings(max_examples=8, stateful_step_count=30))
    assert Study.finished
