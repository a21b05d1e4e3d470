"""Which designs are worth showing: Thompson sampling, and the selection of a batch."""

import numpy as np
from numpy.random import Generator

from surrogate.ga import Population
from surrogate.history import History
from surrogate.neural.network import Floats
from surrogate.space import Space
from surrogate.taste.model import TasteModel
from surrogate.taste.spacing import Spacing
from surrogate.taste.wide import SINGLE


def incumbent(model: TasteModel, history: History) -> Population:
    """Return the fittest of the rated designs, once they obey the locks and exclusions."""
    space = Space.of(history)
    rated = [rating.genome for rating in history.ratings] or [(0,) * len(space.sizes)]
    designs = space.repaired(space.array(rated), history.rng("incumbent"))
    return np.asarray(designs[model.merit(designs).argmax()])


def sampled_gains(
    model: TasteModel, design: Population, temperatures: Floats, rng: Generator
) -> list[Floats]:
    """Draw from the posterior what swapping each option into `design` would gain.

    Each temperature multiplies the error of one draw. For each gene: (draws, options).
    """
    space = model.wide.space
    swaps = model.posterior(model.wide.encode(space.swaps(design)))
    # `design` itself is among the swaps once for each gene, so this matrix is singular.
    variances, axes = np.linalg.eigh(swaps.covariance(swaps))
    root = axes * np.sqrt(variances.clip(0)) @ axes.T
    errors = rng.standard_normal((len(temperatures), len(root))) @ root
    draws = swaps.means + temperatures[:, None] * errors
    return space.by_gene(draws - draws[:, design[:1]])


def thompson_samples(
    model: TasteModel, space: Space, around: Population, temperatures: Floats, rng: Generator
) -> Population:
    """Return, for each temperature, the allowed design that is the best under one draw."""
    return space.best_allowed(np.hstack(sampled_gains(model, around, temperatures, rng)))


def select_batch(
    model: TasteModel,
    spacing: Spacing,
    contenders: Population,
    kept: int,
    count: int,
    exploration: float,
) -> list[int]:
    """The indices of `count` candidates: the fittest, then the first `kept`, then greedy picks.

    `contenders` are designs that may well be the best. A pick maximises

        mean + exploration × (sd + information × log Σ cov(it, contender)² / (variance + noise))

    which is an upper confidence bound, plus what its rating would say about which contender wins.
    The posterior is then conditioned on that rating, so that the next pick asks another question.
    """
    candidates = spacing.candidates
    belief = model.posterior(model.wide.encode(candidates))
    rivals = model.posterior(model.wide.encode(contenders))
    information = exploration * model.fit.priors.information * np.sqrt(model.fit.scale)

    # Only differences between designs matter, so all is taken relative to the best guess.
    best = int(belief.means.argmax())
    with_best = belief.covariance(belief[best : best + 1])[:, 0]
    variances = (belief.variances() - 2 * with_best + with_best[best]).clip(0)
    with_rivals = belief.covariance(rivals).astype(SINGLE)
    with_rivals -= with_rivals[best].copy()
    with_rivals -= with_rivals.mean(axis=1, keepdims=True)

    picks = list(dict.fromkeys([best, *range(kept)]))
    explained = np.zeros((count, len(candidates)))
    for turn in range(count):
        if turn == len(picks):
            told = np.vecdot(with_rivals, with_rivals) / (variances + model.noise)
            gains = belief.means + exploration * np.sqrt(variances)
            gains += information * np.log(told + 1e-30)
            gains -= spacing.penalties(picks)
            gains[picks] = -np.inf
            picks.append(int(gains.argmax()))
        last = picks[turn]
        together = belief.covariance(belief[last : last + 1])[:, 0]
        together += with_best[best] - with_best - with_best[last] - explained[:, last] @ explained
        sd = np.sqrt(variances[last] + model.noise)
        explained[turn] = together / sd
        variances = (variances - explained[turn] ** 2).clip(0)
        with_rivals -= np.outer((explained[turn] / sd).astype(SINGLE), with_rivals[last])
    return picks


def prominent_mutants(
    model: TasteModel, space: Space, designs: Population, rng: Generator
) -> Population:
    """Return each design with one gene changed, most often a gene that is expected to matter."""
    shares = space.is_allowed / np.take(space.options, space.genes)
    variances = model.fit.options.sources.sum(axis=0).diagonal() * shares
    options = rng.choice(len(variances), len(designs), p=variances / variances.sum())
    mutants, genes = designs.copy(), space.genes[options]
    mutants[np.arange(len(designs)), genes] = options - space.starts[genes]
    return mutants
