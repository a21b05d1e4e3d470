"""Reads and writes one participant's files, which alone say how far they have come."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from pathlib import Path
from typing import Annotated, NamedTuple

import msgspec

from app.bench.plugins import method_type
from app.bench.sitting import MOST_RATINGS, ratings_given
from app.session import SUFFIX, Session
from app.study.manifest import Manifest, mistake_at, write_json
from app.study.naming import sitting_title
from patterns.design import Design
from patterns.errors import InputError
from patterns.kit import Kit
from patterns.system.presence import exists

TOP_ANSWER = 7
Answer = Annotated[int, msgspec.Meta(ge=1, le=TOP_ANSWER)]


class Answers(msgspec.Struct, frozen=True):
    """The answers after a sitting, each from 1, not at all, to `TOP_ANSWER`, very much."""

    fatigue: Answer
    satisfaction: Answer
    understanding: Answer


class Record(msgspec.Struct, frozen=True):
    """A participant's answers and ranks, both in the order of the sittings."""

    answers: tuple[Answers, ...] = ()
    ranks: tuple[float, ...] = ()
    """Each sitting's place, from 1. Those that ended on one cloth share the mean of theirs."""


class Step(Enum):
    SITTING = auto()
    QUESTIONS = auto()
    RANKING = auto()
    DONE = auto()


class Place(NamedTuple):
    step: Step
    part: int
    """The number of the sitting in hand, from 1, or of the last."""


class Participant:
    """One person in a study, known by a number. Sittings are “parts”, to hide their methods."""

    def __init__(self, study: Path, number: int) -> None:
        self.manifest = Manifest.read(study)
        self.number = number
        self.order = self.manifest.order(number)
        self.parts = range(1, len(self.order) + 1)
        self.folder = study.resolve() / f"participant-{number:03}"
        self._record_path = self.folder / "answers.json"

    @property
    def record(self) -> Record:
        if not exists(self._record_path):
            return Record()
        try:
            record = msgspec.json.decode(self._record_path.read_bytes(), type=Record)
        except msgspec.DecodeError as error:
            raise self._misfit(str(error)) from error
        answered, ranked, parts = len(record.answers), len(record.ranks), len(self.parts)
        if answered > parts or (ranked and not ranked == answered == parts):
            raise self._misfit("it is about other sittings than the manifest's")
        return record

    @property
    def place(self) -> Place:
        record = self.record
        if (part := len(record.answers) + 1) not in self.parts:
            return Place(Step.DONE if record.ranks else Step.RANKING, self.parts[-1])
        ended = exists(self.path(part)) and has_ended(Session.open(self.path(part)))
        return Place(Step.QUESTIONS if ended else Step.SITTING, part)

    def path(self, part: int) -> Path:
        return self.folder / f"part-{part}{SUFFIX}"

    def title(self, part: int) -> str:
        return sitting_title(self.folder.parent.name, self.number, part)

    def seed(self, part: int) -> int:
        """Return a sitting's own seed. With one for all, the methods would open alike."""
        return int(self.manifest.rng(self.number, f"part {part}").integers(10**9))

    def check_can_sit(self) -> None:
        """Raise InputError now for a number or a method that would stop the person half way."""
        last = self.manifest.participants
        if not 1 <= self.number <= last:
            raise InputError(f"This study's participants are 1 to {last}, not {self.number}.")
        for index, condition in enumerate(self.manifest.conditions):
            with mistake_at(self.folder.parent, "conditions", index, "method"):
                kind = method_type(condition.method)
            with mistake_at(self.folder.parent, "conditions", index, "settings"):
                kind.settings_type.from_mapping(condition.settings)

    def sit(self, part: int) -> Session:
        """Begin or resume a sitting. Only the manifest says which code to load."""
        condition, path = self.order[part - 1], self.path(part)
        kind = method_type(condition.method)
        if exists(path) or part <= len(self.record.answers):
            begun_with = kind.settings_type.from_mapping(Session.open(path).settings)
            return Session.open(path, method=kind(begun_with))
        method = kind(kind.settings_type.from_mapping(condition.settings))
        self.folder.mkdir(exist_ok=True)
        session = Session.create(None, method, self.seed(part), kit=Kit(self.manifest.kit))
        session.set_title(self.title(part))
        session.save_as(path)
        return session

    def cloth(self, part: int) -> Design:
        """Return the cloth that a sitting ended with: the choice, or else the best rated."""
        session = Session.open(self.path(part))
        return session.design(session.best or session.current.genomes[0])

    def line_up(self) -> list[Design]:
        """Return the different cloths to rank, shuffled so as to hide their sittings."""
        cloths = list({cloth.code: cloth for cloth in map(self.cloth, self.parts)}.values())
        shuffled = self.manifest.rng(self.number, "ranking").permutation(len(cloths))
        return [cloths[index] for index in shuffled]

    def answer(self, part: int, answers: Mapping[str, int]) -> None:
        self._require(Place(Step.QUESTIONS, part))
        given = msgspec.convert(answers, Answers)
        write_json(self._record_path, Record((*self.record.answers, given)))

    def rank(self, best_first: Sequence[Design]) -> None:
        self._require(Place(Step.RANKING, self.parts[-1]))
        codes = [cloth.code for cloth in best_first]
        places = [codes.index(self.cloth(part).code) for part in self.parts]
        # Not SciPy's `rankdata`, whose import would stall the window for a second.
        ranks = tuple(sorted(places).index(at) + (places.count(at) + 1) / 2 for at in places)
        write_json(self._record_path, Record(self.record.answers, ranks))

    def _require(self, place: Place) -> None:
        if self.place != place:
            raise InputError(f"“{self.folder}” was changed by another window. Close this one.")

    def _misfit(self, cause: str) -> InputError:
        return InputError(f"“{self._record_path}” cannot be read: {cause}. Restore it from a copy.")


def has_ended(session: Session) -> bool:
    return session.chosen is not None or ratings_given(session) >= MOST_RATINGS
