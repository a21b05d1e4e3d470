"""Simulated raters sit through real Sessions, until a very good design is on screen."""

import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import cast

import numpy as np
from joblib import Parallel, delayed
from threadpoolctl import threadpool_limits

from app.bench.peer import GaussianProcessPeer
from app.bench.plugins import method_type, rater_type
from app.bench.raters import MarkingRater, Rater
from app.bench.sitting import MOST_RATINGS, Sitting
from app.session import Session
from patterns.kit import MOTIFS_PER_MODULE, Kit
from surrogate.history import Round
from surrogate.methods import METHODS, Method
from surrogate.neural.network import Floats

GOAL = 0.9
"""The utility that satisfies a rater: 1 is their best design and 0 an average one."""
MOST_LOOKS = 3 * MOST_RATINGS
TOLERANCE = 10
"""A rater who only corrects lets a prediction pass when it is within this many points."""

CONTESTANTS: dict[str, type[Method]] = {**METHODS, GaussianProcessPeer.name: GaussianProcessPeer}


@dataclass(frozen=True)
class Trial:
    method: str
    rater: str
    """Each is one of Laran's, or `module:Class`, which every process loads for itself."""
    seed: int
    settings: Mapping[str, object] = field(default_factory=dict)
    motifs: int = MOTIFS_PER_MODULE
    corrections: bool = False
    """After takeover, rate only the designs whose prediction is wrong."""
    wrong_marks: float | None = None
    """None for a rater who marks nothing; else the share of marks that are turned round."""

    def make_method(self) -> Method:
        contestant = method_type(self.method, CONTESTANTS)
        return contestant(contestant.settings_type.from_mapping(self.settings))

    def make_rater(self, sizes: Sequence[int]) -> Rater:
        if ":" in self.rater:
            return cast(Rater, rater_type(self.rater)(self.seed, sizes))
        if self.wrong_marks is not None:
            return MarkingRater(self.rater, self.seed, sizes, self.wrong_marks)
        return Rater(self.rater, self.seed, sizes)


def play_all(trials: Sequence[Trial], jobs: int = -1) -> Iterator[Sitting]:
    work = (delayed(_play_in_worker)(trial, sys.path) for trial in trials)
    yield from Parallel(jobs, return_as="generator")(work)


def _play_in_worker(trial: Trial, module_path: list[str]) -> Sitting:
    # Workers are reused, and may have started before the folder of a `module:Class` was known.
    sys.path += [folder for folder in module_path if folder not in sys.path]
    return play(trial)


def play(trial: Trial) -> Sitting:
    # Small matrices are several times faster on one thread.
    with threadpool_limits(1):
        kit = Kit.drawn(trial.seed, trial.motifs)
        session = Session.create(None, trial.make_method(), trial.seed, kit=kit)
        rater = trial.make_rater(kit.sizes)
        started = time.process_time()
        success = _sit(session, rater, trial.corrections)
        seconds = time.process_time() - started
    sitting = Sitting.of(session, trial.rater, str(trial.seed), success)
    if trial.corrections:
        # Only the misses were rated, which says nothing of how often an interval holds.
        sitting = replace(sitting, predictions_checked=0, predictions_met=0)
    return replace(sitting, seconds_per_round=seconds / max(sitting.generations - 1, 1))


def _sit(session: Session, rater: Rater, corrections: bool) -> bool:
    """Whether the rater was satisfied before tiring. They know a good design on sight."""
    given = looks = 0
    while True:
        shown = np.array(session.current.genomes)
        scores, utility = rater.look(shown)
        looks += len(shown)
        if np.max(utility) >= GOAL:
            return True
        told = _disagreements(scores, session.current) if corrections else range(len(scores))
        session.tell({position: scores[position] for position in told})
        given += len(session.visit.ratings)
        if given > MOST_RATINGS or looks >= MOST_LOOKS:
            return False
        if isinstance(rater, MarkingRater):
            for module, motif, liked in rater.marks(shown, session.marks):
                session.mark(module, motif, liked)
        session.ask()


def _disagreements(scores: Floats, shown: Round) -> Sequence[int]:
    if shown.predictions is None:
        return range(len(scores))
    wrong = np.flatnonzero(abs(scores - np.mean(shown.predictions, axis=1)) > TOLERANCE)
    # Copies of a design are labelled as such, so it is judged once.
    return [at for at in wrong.tolist() if shown.genomes.index(shown.genomes[at]) == at]
