"""What a history has shown of a person's taste, for them to look at. It serves every method."""

from dataclasses import dataclass

import numpy as np

from surrogate.history import History
from surrogate.neural.network import Floats, one_thread
from surrogate.settings import PlusSettings
from surrogate.space import Space
from surrogate.taste.acquisition import incumbent, sampled_gains
from surrogate.taste.learning import learn
from surrogate.taste.model import TasteModel
from surrogate.taste.priors import Priors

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
    with one_thread():
        model, space = learn(history, PlusSettings(), Priors()), Space.of(history)
        belief, promise = model.posterior(model.wide.lone_options), _promise(model, history)
        variances = (space.centring @ belief.covariance(belief) @ space.centring).diagonal()

    def in_points(values: Floats) -> tuple[tuple[float, ...], ...]:
        return tuple(tuple(part.tolist()) for part in space.by_gene(model.scores.unit * values))

    settled = space.count == 1 or (promise < LITTLE and len(history.ratings) >= FEWEST_RATINGS)
    worths = in_points(space.centring @ belief.means)
    sds = in_points(model.fit.priors.selection * np.sqrt(variances.clip(0)))
    return Insight(worths, sds, model.scores.unit * promise, settled)


def _promise(model: TasteModel, history: History) -> float:
    """What the best option of every free gene would add to the leading design, on average."""
    gains = sampled_gains(model, incumbent(model, history), np.ones(DRAWS), history.rng("promise"))
    free = (options for gene, options in enumerate(gains) if gene not in history.locks)
    return float(sum(options.max(axis=1).mean() for options in free))
