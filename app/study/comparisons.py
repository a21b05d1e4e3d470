"""Compares methods by paired tests, since every participant tried every method."""

from collections.abc import Mapping, Sequence
from itertools import combinations
from math import nan
from typing import NamedTuple

import numpy as np
from scipy import stats

from app.bench.tables import margin

Measure = Mapping[str, Sequence[float]]
"""For each method, one value for each participant, in the same order."""


class Pair(NamedTuple):
    first: str
    second: str
    difference: float
    """The mean of the first less the second."""
    margin: float
    """Half the width of its 95% interval, by Student's t."""
    p: float
    """The exact p of Wilcoxon's two-sided signed-rank test."""
    adjusted_p: float
    """That p adjusted by Holm's method, over this measure's pairs."""


def friedman(measure: Measure) -> tuple[float, float]:
    """Return Friedman's χ², and its p by the χ² approximation.

    Both are NaN if there are under three methods or two people, or nobody's values differ.
    """
    table = np.array(list(measure.values()), float)
    if len(table) < 3 or table.shape[1] < 2 or not np.ptp(table, axis=0).any():
        return nan, nan
    result = stats.friedmanchisquare(*table)
    return float(result.statistic), float(result.pvalue)


def pairs(measure: Measure) -> list[Pair]:
    gaps = {(a, b): np.subtract(measure[a], measure[b]) for a, b in combinations(measure, 2)}
    ps = [wilcoxon(gap.tolist()) for gap in gaps.values()]
    return [
        Pair(*names, float(gap.mean()), margin(gap.tolist()), p, adjusted)
        for (names, gap), p, adjusted in zip(gaps.items(), ps, holm(ps), strict=True)
    ]


def wilcoxon(gaps: Sequence[float]) -> float:
    """Return the exact two-sided p of the signed-rank test. Zeros are left out, and ties share.

    SciPy approximates it for more than 13 people if any tie, as answers from 1 to 7 always do.
    """
    differing = np.array([gap for gap in gaps if gap])
    ranks = (2 * stats.rankdata(np.abs(differing))).astype(int)  # Doubled, so that ties are whole.
    smaller_sum = min(ranks[differing > 0].sum(), ranks[differing < 0].sum())
    # The chance of each sum up to that one, if every rank is as likely to count as not.
    chances = np.zeros(smaller_sum + 1)
    chances[0] = 1
    for rank in ranks:
        chances[rank:] += chances[:-rank]
        chances /= 2
    return min(2 * float(chances.sum()), 1.0)


def holm(ps: Sequence[float]) -> list[float]:
    """Return the p-values after Holm's step-down adjustment, which SciPy lacks."""
    order = np.argsort(ps)
    adjusted = np.empty(len(ps))
    adjusted[order] = np.maximum.accumulate(np.take(ps, order) * np.arange(len(ps), 0, -1))
    return [min(p, 1.0) for p in adjusted.tolist()]
