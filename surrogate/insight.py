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


class Verdict(Enum):
    """How sure it is that the option with the highest worth is its gene's best."""

    SURE = auto()
    LIKELY = auto()
    UNSURE = auto()
    FIXED = auto()
    """There is no other."""


NEEDED = (
    (Verdict.SURE, 20, 0.95, 2.5),
    (Verdict.LIKELY, 6, 0.65, 1.5),
    # It is clearly liked, though options that were hardly shown may yet beat it.
    (Verdict.LIKELY, 6, 0.25, 3.0),
)
"""A verdict needs these odds that the scores follow any taste at all, this chance that the option
is the best, and this z-score for its being liked.

The network's prior expects a taste, and so finds one in noise. But however long noise goes on, its
chance of ever reaching odds of k is at most 1 / k (Ville's inequality).
"""
SIGNALS = np.array([0.5, 2, 8])
"""A taste's variance over that of the noise: from a vague person to a very steady one."""


@dataclass(frozen=True)
class Insight:
    """The learned worth of each option, and how sure that is, in points of the score."""

    worths: tuple[tuple[float, ...], ...]
    """For each gene, what each option adds to a design, beside that gene's average option."""
    sds: tuple[tuple[float, ...], ...]
    """The uncertainty of each worth."""
    verdicts: tuple[Verdict, ...]
    promise: float
    """By how much the best allowed design should beat the best one rated so far."""


def insight(history: History) -> Insight:
    priors = Priors()
    with one_thread():
        model, space = learn(history, PlusSettings(), priors), Space.of(history)
        belief = model.posterior(model.wide.lone_options)
        means = space.centring @ belief.means
        variances = (space.centring @ belief.covariance(belief) @ space.centring).diagonal().clip(0)
        rng = history.rng("insight")
        gains = sampled_gains(
            model, incumbent(model, history), np.full(DRAWS, priors.selection), rng
        )

    def in_points(values: Floats) -> tuple[tuple[float, ...], ...]:
        return tuple(tuple(part.tolist()) for part in space.by_gene(model.scores.unit * values))

    odds, verdicts = _odds_of_a_taste(model), []
    for gene, z_scores in enumerate(space.by_gene(_z_scores(model, means, variances))):
        top = int(space.by_gene(means)[gene].argmax())
        found = odds, np.mean(gains[gene].argmax(axis=1) == top), z_scores[top]
        met = [verdict for verdict, *needed in NEEDED if np.greater_equal(found, needed).all()]
        # What the person said outright needs no test.
        said = history.marks.get((gene, top)) or history.picked.get(gene) == top
        met.append(Verdict.LIKELY if said else Verdict.UNSURE)
        verdicts.append(met[0] if len(z_scores) > 1 else Verdict.FIXED)

    pairs = zip(gains, space.allowed, strict=True)
    free = (own[:, allowed] for own, allowed in pairs if len(allowed) > 1)
    promise = float(sum(options.max(axis=1).mean() for options in free))
    sds = in_points(priors.selection * np.sqrt(variances))
    return Insight(in_points(means), sds, tuple(verdicts), model.scores.unit * promise)


def _odds_of_a_taste(model: TasteModel) -> float:
    """The Bayes factor against noise: the mean of those of a usual taste and of one for one option.

    Nothing in it is fitted to the scores, whose level and spread are integrated out.
    """
    rows = model.fit.rows[np.flatnonzero(model.fit.rows.exact)]
    # An inherited taste that the scores have not overruled was the person's word.
    least = NEEDED[-1][1] * (model.fit.hyper.carried > 0)
    if len(rows) < 3 or not np.ptp(rows.targets):
        return least
    inputs, scores = rows.inputs - rows.inputs.mean(axis=0), rows.targets - rows.targets.mean()
    scores /= np.linalg.norm(scores)

    def log_factors(variances: Floats, squares: Floats) -> Floats:
        """Return log Bayes factors for tastes of these variances (..., axes) and squares."""
        left = 1 - np.sum(squares * variances / (1 + variances), axis=-1)
        return np.asarray(-(np.log1p(variances).sum(axis=-1) + (len(rows) - 1) * np.log(left)) / 2)

    variances, axes = np.linalg.eigh(inputs @ model.fit.options.sources.sum(axis=0) @ inputs.T)
    usual = log_factors(np.outer(SIGNALS, variances.clip(0)), (scores @ axes) ** 2)
    lengths = np.vecdot(inputs.T, inputs.T)[:, None]
    squares = (scores @ inputs)[:, None] ** 2 / np.maximum(lengths, 1e-9)
    single = log_factors(SIGNALS[-1] * model.wide.length**2 * lengths, squares)
    return max(
        float(np.mean([np.exp(each.clip(max=50)).mean() for each in (usual, single)])), least
    )


def _z_scores(model: TasteModel, means: Floats, variances: Floats) -> Floats:
    """Return each worth's z-score, from its posterior with the prior divided out."""
    fit = model.fit.assuming(carried=0.0)
    before = fit.scale * fit.kernel.diagonal(model.wide.jacobian(model.wide.lone_options))
    learned = (1 - variances / np.maximum(before, 1e-12)).clip(0.01)
    return np.asarray(means / np.sqrt(np.maximum(variances * learned, 1e-12)))
