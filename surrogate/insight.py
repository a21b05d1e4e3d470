"""What a history has shown of a person's taste, for them to look at. It serves every method."""

from dataclasses import dataclass
from enum import Enum, auto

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


class Verdict(Enum):
    """On whether the option with the highest worth is its gene's best."""

    SURE = auto()
    LIKELY = auto()
    UNSURE = auto()
    FIXED = auto()
    """There is no other."""


NEEDED = {Verdict.SURE: (0.9, 3.5), Verdict.LIKELY: (0.6, 2.9)}
"""The chance that the option is the best, and the z-score of the evidence that it is liked at all.

The prior expects a taste, and so finds one in noise. The z-score owes nothing to that, and is high
because a hundred options have a try at it in every round.
"""


@dataclass(frozen=True)
class Insight:
    """Everything is in points of the score."""

    worths: tuple[tuple[float, ...], ...]
    """For each gene, what each option adds to a design, beside that gene's average option."""
    sds: tuple[tuple[float, ...], ...]
    """The uncertainty of each worth."""
    verdicts: tuple[Verdict, ...]
    promise: float
    """By how much the best design within the locks should beat the best one rated so far."""
    settled: bool
    """Whether further rounds promise little."""


def insight(history: History) -> Insight:
    with one_thread():
        model, space = learn(history, PlusSettings(), Priors()), Space.of(history)
        belief = model.posterior(model.wide.lone_options)
        means = space.centring @ belief.means
        variances = (space.centring @ belief.covariance(belief) @ space.centring).diagonal().clip(0)
        rng = history.rng("insight")
        gains = sampled_gains(model, incumbent(model, history), np.ones(DRAWS), rng)

    def in_points(values: Floats) -> tuple[tuple[float, ...], ...]:
        return tuple(tuple(part.tolist()) for part in space.by_gene(model.scores.unit * values))

    verdicts = []
    for gene, z_scores in enumerate(space.by_gene(_z_scores(model, means, variances))):
        top = int(space.by_gene(means)[gene].argmax())
        chance = np.mean(gains[gene].argmax(axis=1) == top)
        met = [each for each, (p, z) in NEEDED.items() if chance >= p and z_scores[top] >= z]
        # What the person said outright needs no test.
        said = history.marks.get((gene, top)) or history.picked.get(gene) == top
        met.append(Verdict.LIKELY if said else Verdict.UNSURE)
        verdicts.append(met[0] if len(z_scores) > 1 else Verdict.FIXED)

    free = (options for gene, options in enumerate(gains) if gene not in history.locks)
    promise = float(sum(options.max(axis=1).mean() for options in free))
    settled = space.count == 1 or (promise < LITTLE and len(history.ratings) >= FEWEST_RATINGS)
    sds = in_points(model.fit.priors.selection * np.sqrt(variances))
    return Insight(in_points(means), sds, tuple(verdicts), model.scores.unit * promise, settled)


def _z_scores(model: TasteModel, means: Floats, variances: Floats) -> Floats:
    """Each worth's posterior with its prior divided out, as a mean over an sd."""
    fit = model.fit.assuming(carried=0.0)
    before = fit.scale * fit.kernel.diagonal(model.wide.jacobian(model.wide.lone_options))
    learned = (1 - variances / np.maximum(before, 1e-12)).clip(0.01)
    return np.asarray(means / np.sqrt(np.maximum(variances * learned, 1e-12)))
