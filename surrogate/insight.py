"""What a history has shown of a person's taste, for them to look at. It serves every method."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto

import numpy as np

from surrogate.history import History, Worth
from surrogate.likeness import Name
from surrogate.neural.network import Floats, one_thread
from surrogate.settings import PlusSettings
from surrogate.space import Space
from surrogate.taste.draws import Draws
from surrogate.taste.learning import learn
from surrogate.taste.model import TasteModel
from surrogate.taste.priors import Priors
from surrogate.taste.wide import MIDDLE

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
    further: Mapping[Name, Worth]
    """The worth of each trait that is no option, such as two options in combination."""


def insight(history: History) -> Insight:
    priors, space, looks = Priors(), Space.of(history), history.looks
    options = slice(len(space.genes))
    with one_thread():
        model = learn(history, PlusSettings(), priors)
        belief = model.posterior(model.wide.lone_traits)
        means = looks.centring @ belief.means
        variances = np.vecdot(looks.centring @ belief.covariance(belief), looks.centring).clip(0)
        draws = Draws(model, DRAWS, history.rng("insight"))
        drawn = means[options] + priors.selection * draws(model.wide.lone_options).T
        promise = _promise(history, model, draws)
    worths = model.scores.unit * means
    sds = model.scores.unit * priors.selection * np.sqrt(variances)
    met = np.isin(np.arange(len(space.genes)), looks.shown(space.array(history.seen)))

    odds, verdicts = _odds_of_a_taste(model), []
    z_scores = _z_scores(model, means[options], variances[options])
    by_gene = map(space.by_gene, (means[options], drawn, z_scores, met.astype(float)))
    for gene, (own, its_draws, its_z_scores, its_met) in enumerate(zip(*by_gene, strict=True)):
        top = int(own.argmax())
        found = odds, np.mean(its_draws.argmax(axis=1) == top), its_z_scores[top]
        earned = [verdict for verdict, *needed in NEEDED if np.greater_equal(found, needed).all()]
        # Of an option that no cloth has shown, there is only a guess.
        earned *= bool(its_met[top] or history.inherited)
        # What the person said outright needs no test.
        said = history.marks.get((gene, top)) or history.picked.get(gene) == top
        earned.append(Verdict.LIKELY if said else Verdict.UNSURE)
        verdicts.append(earned[0] if len(own) > 1 else Verdict.FIXED)

    def split(values: Floats) -> tuple[tuple[float, ...], ...]:
        return tuple(tuple(own.tolist()) for own in space.by_gene(values[options]))

    further = zip(worths[options.stop :].tolist(), sds[options.stop :].tolist(), strict=True)
    return Insight(
        split(worths),
        split(sds),
        tuple(verdicts),
        model.scores.unit * promise,
        dict(zip(looks.further, further, strict=True)),
    )


def _promise(history: History, model: TasteModel, draws: Draws) -> float:
    """Return what the best swap of each gene should add to the fittest rated design, in all."""
    space = Space.of(history)
    rated = [rating.genome for rating in history.ratings] or [(0,) * len(space.sizes)]
    designs = space.repaired(space.array(rated), history.rng("incumbent"))
    best = designs[model.merit(designs).argmax()]
    inputs = model.wide.encode(space.swaps(best))
    worths = model.outputs(inputs) @ MIDDLE + model.fit.priors.selection * draws(inputs).T
    gains = zip(space.by_gene(worths - worths[:, best[:1]]), space.allowed, strict=True)
    return float(sum(own[:, free].max(axis=1).mean() for own, free in gains if len(free) > 1))


def _odds_of_a_taste(model: TasteModel) -> float:
    """The Bayes factor against noise: the mean of those of a usual taste and of one for one option.

    Nothing in it is fitted to the scores, whose level and spread are integrated out.
    """
    rows = model.fit.rows[np.flatnonzero(model.fit.rows.exact | model.fit.rows.ranked)]
    # An inherited taste that the scores have not overruled was the person's word.
    least = NEEDED[-1][1] * (model.fit.hyper.carried > 0)
    # Clicks are compared within their round, where one stands about two sds above the rest.
    together = np.equal.outer(*[np.where(rows.ranked, rows.rounds, -1)] * 2)
    centring = np.eye(len(rows)) - together / together.sum(axis=1)
    said = np.where(rows.ranked, 2 * np.isinf(rows.bounds[:, 1]), rows.targets)
    inputs, scores, free = centring @ rows.inputs, centring @ said, centring.trace()
    if free < 1.5 or np.linalg.norm(scores) < 1e-9:
        return least
    scores /= np.linalg.norm(scores)

    def log_factors(variances: Floats, squares: Floats) -> Floats:
        """Return log Bayes factors for tastes of these variances (..., axes) and squares."""
        left = 1 - np.sum(squares * variances / (1 + variances), axis=-1)
        return np.asarray(-(np.log1p(variances).sum(axis=-1) + free * np.log(left)) / 2)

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
