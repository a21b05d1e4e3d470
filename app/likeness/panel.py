"""The tastes in `panel.csv`, which is model-labelled: no person took part.

Two separate panels, `a` and `b`, each imagined ten tastes and scored 243 pictures of cloths.
"""

import csv
from pathlib import Path

import numpy as np

from patterns.design import DIGITS
from patterns.genes import GENES
from surrogate.neural.network import Floats
from surrogate.space import Space

LABELS = Path(__file__).with_name("panel.csv")
ITERATIONS = 60


def fitted_tastes(space: Space) -> dict[str, Floats]:
    """By name: what each option of the whole library is worth to that taste."""
    scores: dict[str, dict[str, float]] = {}
    for row in csv.DictReader(LABELS.read_text().splitlines()):
        code = row["code"].replace("-", "").ljust(len(GENES), "0")
        scores.setdefault(row["taste"], {})[code] = float(row["score"])
    tastes = {}
    for name, given in scores.items():
        designs = space.array([DIGITS.index(digit) for digit in code] for code in given)
        inputs = space.one_hot(designs) @ space.centring
        tastes[name] = _worths(space, inputs, np.array([*given.values()]))
    return tastes


def _worths(space: Space, inputs: Floats, scores: Floats) -> Floats:
    """Ridge regression, with each gene's variance found by expectation maximisation."""
    scores = (scores - scores.mean()) / scores.std()
    variances, noise = np.full(len(space.sizes), 0.05), 0.2
    for _ in range(ITERATIONS):
        covariance = np.linalg.inv(inputs.T @ inputs / noise + np.diag(1 / variances[space.genes]))
        worths = covariance @ inputs.T @ scores / noise
        variances = np.bincount(space.genes, worths**2 + covariance.diagonal()) / space.sizes
        squares = np.sum((scores - inputs @ worths) ** 2) + np.sum(inputs @ covariance * inputs)
        noise = squares / len(scores)
    return np.asarray(worths / np.sqrt(np.sum(worths**2 / np.take(space.sizes, space.genes))))
