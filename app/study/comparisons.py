"""Paired comparisons: every participant tried every method, so each is their own control."""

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
    """Of Wilcoxon's two-sided signed-rank test."""
    adjusted_p: float
    """By Holm's method, over this measure's pairs."""


def friedman(measure: Measure) -> tuple[float, float]:
    """χ² and p; NaN if there are under three methods or two people, or nobody's values differ."""
    table = np.array(list(measure.values()), float)
    if len(table) < 3 or table.shape[1] < 2 or not np.ptp(table, axis=0).any():
        return nan, nan
    result = stats.friedmanchisquare(*table)
    return float(result.statistic), float(result.pvalue)


def pairs(measure: Measure) -> list[Pair]:
    gaps = {(a, b): np.subtract(measure[a], measure[b]) for a, b in combinations(measure, 2)}
    ps = [
        float(stats.wilcoxon(gap).pvalue) if np.count_nonzero(gap) > 1 else 1.0
        for gap in gaps.values()
    ]
    return [
        Pair(*names, float(gap.mean()), margin(gap.tolist()), p, adjusted)
        for (names, gap), p, adjusted in zip(gaps.items(), ps, holm(ps), strict=True)
    ]


def holm(ps: Sequence[float]) -> list[float]:
    """Holm's step-down adjustment, which SciPy lacks."""
    order = np.argsort(ps)
    adjusted = np.empty(len(ps))
    adjusted[order] = np.maximum.accumulate(np.take(ps, order) * np.arange(len(ps), 0, -1))
    return [min(p, 1.0) for p in adjusted.tolist()]
