"""The tastes in `panel.csv`, which is model-labelled: no person took part.

Each panel imagined ten tastes and scored 243 pictures of cloths; docs/method.md says how.
"""

import csv
from itertools import groupby
from operator import itemgetter
from pathlib import Path

import numpy as np

from patterns.design import Design
from patterns.kit import Kit
from surrogate.neural.network import Floats
from surrogate.space import Space

LABELS = Path(__file__).with_name("panel.csv")
ITERATIONS = 60


def fitted_tastes(kit: Kit) -> dict[str, Floats]:
    """Return, by its name, what each of the kit's options is worth to each taste.

    An option that the panels never saw, or never saw an alternative to, is worth exactly 0.
    """
    _head, *rows = csv.reader(LABELS.read_text().splitlines())
    genomes = {code: kit.genome(Design.from_code(code).keys) for _panel, code, *_scores in rows}
    whole = Space(kit.sizes)
    shown = whole.one_hot(whole.array(genomes.values())).sum(axis=0)
    seen = shown > 0
    space = Space(tuple(int(np.count_nonzero(own)) for own in whole.by_gene(shown)))
    tastes: dict[str, Floats] = {}
    for panel, its_rows in groupby(rows, itemgetter(0)):
        _panels, codes, *columns = zip(*its_rows, strict=True)
        inputs = whole.one_hot(whole.array(map(genomes.__getitem__, codes)))[:, seen]
        inputs = inputs @ space.centring
        for index, scores in enumerate(columns):
            tastes[f"{panel}{index}"] = worths = np.zeros(len(seen))
            worths[seen] = _worths(space, inputs, np.array(scores, float))
    return tastes


def _worths(space: Space, inputs: Floats, scores: Floats) -> Floats:
    """Fit the options' worths by ridge regression, with each gene's variance found by EM."""
    scores = (scores - scores.mean()) / scores.std()
    variances, noise, gram = np.full(len(space.sizes), 0.05), 0.2, inputs.T @ inputs
    for _ in range(ITERATIONS):
        covariance = np.linalg.inv(gram / noise + np.diag(1 / variances[space.genes]))
        worths = covariance @ inputs.T @ scores / noise
        variances = np.bincount(space.genes, worths**2 + covariance.diagonal()) / space.sizes
        squares = np.sum((scores - inputs @ worths) ** 2) + np.sum(covariance * gram)
        noise = squares / len(scores)
    return np.asarray(worths / np.sqrt(np.sum(worths**2 / np.take(space.sizes, space.genes))))
