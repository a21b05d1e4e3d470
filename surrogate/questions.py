"""Which detail is most worth asking about, with its options side by side. It serves every method.

A question is worth what its answer would add to the best design: its expected value of
information.
"""

from collections.abc import Collection

import numpy as np
from numpy.typing import NDArray

from surrogate.ga import Population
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

    No gene is asked about twice, nor one that is locked, in `skip` or not to be seen. Empty if
    nothing is worth asking or, if `thorough`, only once no gene is left.
    """
    space, closed = Space.of(history), {*skip, *history.picked}
    if all(count == 1 or gene in closed for gene, count in enumerate(space.options)):
        return ()
    design = design or polished(history)
    swaps = space.swaps(np.array(design))
    present = (swaps == design).all(axis=1)
    offered = _offered(history, swaps, present)
    counts = np.bincount(space.genes, offered)
    genes = [
        gene
        for gene in range(len(counts))
        if counts[gene] > 1 and space.options[gene] > 1 and gene not in closed
    ]
    if not genes:
        return ()
    with one_thread():
        model = learn(history, PlusSettings(), priors)
        belief = model.posterior(model.wide.encode(swaps))
        covariance = belief.covariance(belief)
    draws = history.rng("question").standard_normal((DRAWS, max(space.sizes)))

    # A comparison has the noise of two options.
    noise = priors.comparison_width**2 * model.noise / 2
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
    doubts = covariance.diagonal() - 2 * covariance[present][0] + covariance.diagonal()[present][0]
    hopes = np.where(present, np.inf, belief.means + 2 * np.sqrt(doubts.clip(0)))
    return as_genomes(swaps[own][np.sort(np.argsort(-hopes[own], kind="stable")[:GRID_SIZE])])


def _offered(history: History, swaps: Population, present: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """Return a mask of the swaps that are allowed, and that look like no other of their gene."""
    space, looks = Space.of(history), history.looks
    is_sound = (space.mended(swaps) == swaps).all(axis=1)
    # If the design itself shows what is excluded, its swaps are no worse for showing it too.
    offered = present | (space.is_allowed & (is_sound | ~is_sound[present].any()))
    shown, traits = looks.shown(swaps), np.arange(len(swaps))
    # Of twins, the design itself stands, or else the one whose option is drawn as it is.
    is_as_named = shown[traits, space.genes] == traits
    first: dict[tuple[int, bytes], int] = {}
    for row in np.lexsort([~is_as_named, ~present]).tolist():
        if offered[row]:
            first.setdefault((space.genes[row], shown[row].tobytes()), row)
    return np.isin(traits, [*first.values()])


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
    centring = np.eye(len(means)) - 1 / len(means)
    variances, axes = np.linalg.eigh(centring @ covariance @ centring)
    learned = variances.clip(0) / np.sqrt(variances.clip(0) + noise)
    after = means + draws[:, : len(means)] * learned @ axes.T
    return float((after.max(axis=1) - after[:, means.argmax()]).mean())
