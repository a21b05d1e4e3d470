"""Fits a worth for every trait to each brief in `panels/`, which are model-labelled.

No person took part; docs/method.md says how they were made. Each brief is fitted by itself, so a
simulated rater owes nothing to the prior that the other panels give.
"""

import csv

import numpy as np

from app.likeness import whole_library
from app.likeness.appearance import appearance
from app.likeness.measured import Tastes, as_odds
from app.likeness.traits import Traits
from patterns.design import Design
from surrogate.ga import Population
from surrogate.neural.network import Floats
from tools.likeness.measure import SQUARE
from tools.likeness.sheets import PANELS

ITERATIONS = 15
USUAL_VARIANCE, FIRMNESS = 0.01, 1.0
"""Of a trait's worth. Each group's variance is drawn towards it as if by so many traits."""


def labels() -> dict[int, tuple[Population, Floats]]:
    """Return, by its number, each panel's genomes and its scores: (briefs, cloths)."""
    kit, panels = whole_library(), {}
    for path in sorted(PANELS.glob("*.csv")):
        _head, *rows = csv.reader(path.read_text("utf-8").splitlines())
        genomes = np.array([kit.genome(Design.from_code(row[0]).keys) for row in rows])
        panels[int(path.stem)] = genomes, np.array([row[1:] for row in rows], float).T
    return panels


def fitted_tastes() -> Tastes:
    traits = Traits(appearance(whole_library(), SQUARE))
    fits = []
    for panel, (genomes, briefs) in labels().items():
        inputs = traits.traits(genomes) @ traits.centring
        middle = inputs.mean(axis=0)
        for odds in as_odds(briefs):
            worths = _worths(traits, inputs - middle, (odds - odds.mean()) / odds.std())
            fits.append((panel, worths, odds.mean() - odds.std() * middle @ worths, odds.std()))
    panels, worths, levels, spreads = map(np.array, zip(*fits, strict=True))
    return Tastes(panels, np.array(traits.names), worths.astype(np.float32), levels, spreads)


def _worths(traits: Traits, inputs: Floats, scores: Floats) -> Floats:
    """Fit by ridge regression, with each group's variance found by MacKay's updates."""
    groups, noise = traits.groups, 0.2
    variances = np.full(groups[-1] + 1, USUAL_VARIANCE)
    for _ in range(ITERATIONS):
        spread = inputs * variances[groups]
        precision = np.linalg.inv(spread @ inputs.T + noise * np.eye(len(scores)))
        duals = precision @ scores
        worths, determined = duals @ spread, np.sum(precision @ inputs * spread, axis=0)
        squares = np.bincount(groups, worths**2) + FIRMNESS * USUAL_VARIANCE
        variances = squares / (np.bincount(groups, determined) + FIRMNESS)
        noise = noise**2 * (duals @ duals) / (len(scores) - determined.sum())
    return np.asarray(worths)
