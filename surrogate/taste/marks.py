"""Marks as evidence: each moves its motif's initial weights, as far as the ratings let it.

A mark gives the rough size of its motif's worth, and may have the sign wrong. Weight decay can only
express one mean and one variance, so those are found by expectation propagation.
"""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from surrogate.neural.network import Floats, sigmoid
from surrogate.taste.lesson import USUAL_SCALE, Lesson

# For one input of the network. A motif that nobody marked has an sd of about 0.7.
FIRST_WORTH, LATE_WORTH, FADING_MARKS = 1.9, 0.75, 3.5
"""People point first at what strikes them most, so the worth falls from mark to mark."""
WORTH_SPREAD = 0.23
"""The sd of a marked motif's worth, as a share of it."""
WIDEST = 3.0
WRONG, WRONG_WEIGHT = 0.03, 3
"""The chance, before any rating, that a mark says the opposite of what the person feels.
It counts as this many marks beside the person's own record."""
UNMARKED_SHARE, MANY_MARKS = 0.25, 8
"""The motifs that a person passes over, while marking others, matter less."""
PASSES = 3


def with_marks(lesson: Lesson, marks: Mapping[tuple[int, int], bool]) -> Lesson:
    """`lesson` knows no marks yet. They are in the order in which they were made."""
    unmarked, wide = lesson.material, lesson.material.wide
    motifs = [wide.space.starts[module] + motif for module, motif in marks]
    sizes = LATE_WORTH + (FIRST_WORTH - LATE_WORTH) * np.exp(-np.arange(len(marks)) / FADING_MARKS)
    said = np.where(list(marks.values()), sizes, -sizes)
    share = UNMARKED_SHARE ** min(len(marks) / MANY_MARKS, 1)
    shown = lesson.as_scored(unmarked.inputs[:, motifs])

    def believing(means: Floats, variances: Floats, scale: float) -> Lesson:
        worths, marked = np.zeros((2, sum(wide.space.sizes)))
        worths[motifs], marked[motifs] = means, variances / scale
        initial = unmarked.initial + wide.shift(worths)
        material = replace(unmarked, initial=initial, marked=marked, unmarked_share=share)
        return replace(lesson, material=material)

    means: Floats = said
    variances = _variance_if_right(said)
    lesson, wrong = believing(means, variances, USUAL_SCALE), WRONG
    for _ in range(PASSES):
        # What the ratings say of each marked motif, were it not for its own mark.
        precisions = (lesson.inverse @ shown * shown).sum(axis=0) / lesson.scale
        pulls = shown.T @ lesson.inverse @ lesson.surprise / lesson.scale
        own_share = (precisions * lesson.scale * lesson.material.marked[motifs]).clip(max=0.99)
        told = np.array([precisions, pulls + precisions * means]) / (1 - own_share)
        means, variances, trust = _belief(said, wrong, *told)
        wrong = float(WRONG * WRONG_WEIGHT + np.sum(1 - trust)) / (WRONG_WEIGHT + len(marks))
        lesson = believing(means, variances, lesson.scale)
    return lesson


def _variance_if_right(said: Floats) -> Floats:
    return (WORTH_SPREAD * said) ** 2


def _belief(said: Floats, wrong: float, precisions: Floats, pulls: Floats) -> tuple[Floats, ...]:
    """The normal prior that, with ratings of this precision and precision × mean, gives the same
    mean and variance as the mark would; and the chance that the mark is right."""
    if_right = _variance_if_right(said)
    reach = 1 / (1 + precisions * if_right)
    trust = sigmoid(2 * said * pulls * reach + np.log((1 - wrong) / wrong))
    mean = reach * (if_right * pulls + (2 * trust - 1) * said)
    variance = reach * if_right + 4 * trust * (1 - trust) * (reach * said) ** 2
    prior_variance = 1 / np.maximum(1 / variance - precisions, 1 / WIDEST)
    return mean + prior_variance * (mean * precisions - pulls), prior_variance, trust
