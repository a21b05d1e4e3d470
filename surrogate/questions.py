"""Which detail is most worth asking about, with its options side by side. It serves every method.

A question is worth what its answer would add to the best design: its expected value of
information.
"""

from collections.abc import Collection

import numpy as np

from surrogate.history import GRID_SIZE, Genome, History, best_rated
from surrogate.neural.network import Floats, one_thread
from surrogate.settings import PlusSettings
from surrogate.space import Space, as_genomes
from surrogate.taste.learning import learn
from surrogate.taste.priors import Priors

DRAWS = 300


def question(
    history: History,
    design: Genome | None = None,
    skip: Collection[int] = (),
    thorough: bool = False,
    priors: Priors = Priors(),  # noqa: B008 - it is frozen
) -> tuple[Genome, ...]:
    """Return `design`, or the best so far, with each option of one gene: nine at most.

    No gene is asked about twice, nor one that is locked or in `skip`. Empty if nothing is worth
    asking or, if `thorough`, only once no gene is left.
    """
    space, closed = Space.of(history), {*skip, *history.picked}
    genes = [gene for gene, count in enumerate(space.options) if count > 1 and gene not in closed]
    if not genes:
        return ()
    design = design or polished(history)
    swaps = space.swaps(np.array(design))
    with one_thread():
        model = learn(history, PlusSettings(), priors)
        belief = model.posterior(model.wide.encode(swaps))
        covariance = space.centring @ belief.covariance(belief) @ space.centring
    draws = history.rng("question").standard_normal((DRAWS, max(space.sizes)))

    # A comparison has the noise of two options.
    noise = priors.comparison_width**2 * model.noise / 2
    present = (swaps == design).all(axis=1)
    offered = present | space.is_allowed
    values = {}
    for gene in genes:
        own = offered & (space.genes == gene)
        values[gene] = _value(belief.means[own], covariance[np.ix_(own, own)], noise, draws)
    gene = max(genes, key=values.__getitem__)
    least, early = priors.worth_asking
    cost = (least + early / max(len(history.ratings), 1)) * model.noise**0.5
    if values[gene] < cost and not thorough:
        return ()
    own = offered & (space.genes == gene)
    hopes = np.where(present, np.inf, belief.means + 2 * np.sqrt(covariance.diagonal().clip(0)))
    return as_genomes(swaps[own][np.sort(np.argsort(-hopes[own])[:GRID_SIZE])])


def polished(history: History) -> Genome:
    """Return the design to polish: this round's last pick, the choice, or the best so far.

    The best so far has the picks and locks put in place.
    """
    last = len(history.rounds) - 1
    if history.picks and history.picks[-1].round == last:
        return history.picks[-1].winner
    if history.chosen:
        return history.chosen
    best = best_rated(history.ratings) or history.rounds[last].genomes[0]
    standing = (pick for pick in history.picked.items() if pick not in history.excluded)
    settled = {**dict(standing), **history.locks}
    return tuple(settled.get(gene, option) for gene, option in enumerate(best))


def _value(means: Floats, covariance: Floats, noise: float, draws: Floats) -> float:
    """How far the highest mean should rise, once each option is measured with that noise."""
    variances, axes = np.linalg.eigh(covariance)
    learned = variances.clip(0) / np.sqrt(variances.clip(0) + noise)
    after = means + draws[:, : len(means)] * learned @ axes.T
    return float((after.max(axis=1) - after[:, means.argmax()]).mean())
