"""What a history has shown of a person's taste, for them to look at. It serves every method."""

from dataclasses import dataclass

import numpy as np
from threadpoolctl import threadpool_limits

from surrogate.history import History
from surrogate.neural.network import Floats
from surrogate.neural.solvers import unwatched
from surrogate.settings import PlusSettings
from surrogate.space import Space
from surrogate.taste import Taste, learn
from surrogate.taste.model import SELECTED
from surrogate.taste.wide import MIDDLE

DRAWS = 400

LITTLE = 0.25
"""A promise below this many sds of the person's own scores is not worth more rounds."""
FEWEST_RATINGS = 27
"""With fewer, the network cannot know how much it does not know."""


@dataclass(frozen=True)
class Insight:
    """Everything is in points of the score."""

    worths: tuple[tuple[float, ...], ...]
    """For each module, what each motif adds to a design, beside that module's average motif."""
    sds: tuple[tuple[float, ...], ...]
    """The uncertainty of each worth."""
    promise: float
    """By how much the best design within the locks should beat the best one rated so far."""
    settled: bool
    """Whether further rounds promise little."""


def insight(history: History) -> Insight:
    with threadpool_limits(1):
        return _insight(history)


def _insight(history: History) -> Insight:
    taste = learn(history, PlusSettings(), retrain=False, progress=unwatched)
    space = Space.of(history)
    inputs = taste.wide.lone_motifs()
    doubt = taste.doubt(inputs)
    same_module = np.equal.outer(space.modules, space.modules)
    beside_average = np.eye(len(inputs)) - same_module / same_module.sum(axis=1)
    worths = beside_average @ taste.outputs(inputs) @ MIDDLE
    variances = (beside_average @ doubt.covariance(doubt) @ beside_average).diagonal()

    def by_module(values: Floats) -> tuple[tuple[float, ...], ...]:
        return tuple(
            tuple(part.tolist()) for part in np.split(taste.unit * values, space.starts[1:])
        )

    promise = _promise(taste, history)
    settled = space.count == 1 or (promise < LITTLE and len(history.ratings) >= FEWEST_RATINGS)
    sds = SELECTED * np.sqrt(variances.clip(0))
    return Insight(by_module(worths), by_module(sds), taste.unit * promise, settled)


def _promise(taste: Taste, history: History) -> float:
    """What the best motif of every free module would add to the leading design, on average."""
    space, rng = Space.of(history), history.rng("promise")
    gains, errors = taste.plausible_gains(taste.leader(space), DRAWS, rng)
    by_module = np.split(gains + errors, space.starts[1:], axis=1)
    free = (motifs for module, motifs in enumerate(by_module) if module not in space.locks)
    return float(sum(motifs.max(axis=1).mean() for motifs in free))
