"""Plays real Sessions with simulated raters, until a very good design is on screen."""

import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import cycle, islice
from typing import cast

import numpy as np
from joblib import Parallel, delayed
from threadpoolctl import threadpool_limits

from app.bench.panel import PANEL_KINDS, PICK_COST, PanelRater
from app.bench.peer import GaussianProcessPeer
from app.bench.plugins import method_type, rater_type
from app.bench.raters import MarkingRater, Rater
from app.bench.sitting import MOST_RATINGS, Sitting
from app.likeness import whole_library
from app.likeness.measured import tastes
from app.likeness.prior import visibility
from app.session import Session
from patterns.genes import GENES
from patterns.kit import MOTIFS_PER_MODULE, Kit
from surrogate.history import Round
from surrogate.methods import METHODS, Method
from surrogate.neural.network import Floats
from surrogate.space import Space, as_genomes

GOAL = 0.9
"""The utility that satisfies a rater: 1 is their best design and 0 an average one."""
MOST_LOOKS = 3 * MOST_RATINGS
TOLERANCE = 10
"""A rater who only corrects lets a prediction pass when it is within this many points."""

CONTESTANTS: dict[str, type[Method]] = {**METHODS, GaussianProcessPeer.name: GaussianProcessPeer}
BY_HAND = "by-hand"
"""A baseline for the panels: no ratings, only a pick for each gene in turn."""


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
    picks: int = 0
    """The most questions that a panel's rater answers in a round."""
    keeping: str | None = None
    """Whose earlier session a panel's rater starts from: their "own", or a "stranger"'s."""

    def make_method(self) -> Method:
        contestant = method_type("random" if self.method == BY_HAND else self.method, CONTESTANTS)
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
        started = time.process_time()
        if trial.rater in PANEL_KINDS:
            session, success = _sit_on_panel(trial)
        else:
            kit = Kit.drawn(trial.seed, trial.motifs)
            session = Session.create(None, trial.make_method(), trial.seed, kit=kit)
            success = _sit(session, trial.make_rater(kit.sizes), trial.corrections)
        seconds = time.process_time() - started
    sitting = Sitting.of(session, trial.rater, str(trial.seed), success)
    rated = min(sitting.rated + PICK_COST * len(session.history.picks), MOST_RATINGS)
    sitting = replace(
        sitting, rated=rated, method=BY_HAND if trial.method == BY_HAND else sitting.method
    )
    if trial.corrections:
        # Only the misses were rated, which says nothing of how often an interval holds.
        sitting = replace(sitting, predictions_checked=0, predictions_met=0)
    return replace(sitting, seconds_per_round=seconds / max(sitting.generations - 1, 1))


def _sit(session: Session, rater: Rater, corrections: bool) -> bool:
    """Play a session, and return whether a good enough design was shown before the rater tired."""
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
            for gene, option, liked in rater.marks(shown, session.marks):
                session.mark(gene, option, liked)
        session.ask()


def _sit_on_panel(trial: Trial, stranger: bool = False) -> tuple[Session, bool]:
    """Play a session with a panel's rater, and return it and whether it succeeded.

    A method with `uses_likeness` starts as in the window. Any other is given the whole library.
    """
    method, earlier, seed = trial.make_method(), None, trial.seed
    if trial.keeping:
        earlier, _success = _sit_on_panel(replace(trial, keeping=None), trial.keeping != "own")
        # Another kit and other noise. The tastes come round again after so many seeds.
        seed += 10**4 * len(tastes().panels)
    rater = PanelRater(trial.rater, seed, stranger)
    session = Session.create(
        None,
        method,
        seed,
        kit=Kit.varied(seed, trial.motifs) if method.uses_likeness else whole_library(),
        taste_from=earlier,
        offer_own_drawings=False,
        without_panel=rater.panel,
    )
    if trial.method == BY_HAND:
        return session, _pick_by_hand(session, rater)
    while len(session.ratings) + PICK_COST * len(session.history.picks) < MOST_RATINGS:
        if rater.utilities(session, session.current.genomes).max() >= GOAL:
            return session, True
        session.tell(rater.scores(session))
        for _ in range(trial.picks * method.uses_likeness):
            if options := session.question():
                rater.pick(session, options)
        session.ask()
    return session, False


def _pick_by_hand(session: Session, rater: PanelRater) -> bool:
    """Return whether picks alone satisfy the rater: the style, then the most visible modules."""
    space, design = Space(session.kit.sizes), session.current.genomes[0]
    order = sorted(
        range(len(space.sizes)),
        key=lambda gene: -visibility(GENES[gene]) if GENES[gene].module else -np.inf,
    )
    for gene in islice(cycle(order), MOST_RATINGS // PICK_COST):
        design = rater.pick(session, as_genomes(space.swaps(np.array(design))[space.genes == gene]))
        if rater.utilities(session, [design])[0] >= GOAL:
            return True
    return False


def _disagreements(scores: Floats, shown: Round) -> Sequence[int]:
    if shown.predictions is None:
        return range(len(scores))
    wrong = np.flatnonzero(abs(scores - np.mean(shown.predictions, axis=1)) > TOLERANCE)
    # Copies of a design are labelled as such, so it is judged once.
    return [at for at in wrong.tolist() if shown.genomes.index(shown.genomes[at]) == at]
