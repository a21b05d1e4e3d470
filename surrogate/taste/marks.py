"""Marks as evidence: each moves its motif's initial weights, as far as the ratings let it."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from surrogate.network import Floats, sigmoid
from surrogate.taste.lesson import USUAL_SCALE, Lesson

# For one input of the network. A motif that nobody marked has an sd of about 0.7.
WORTH, WORTH_VARIANCE = 1.05, 0.15
WRONG = 0.07
"""The chance, before any rating, that a mark says the opposite of what the person feels."""
UNMARKED_SHARE, MANY_MARKS = 0.35, 12
"""People mark what strikes them, so the motifs that they pass over matter less."""
ROUNDS_OF_WEIGHING = 2


def with_marks(lesson: Lesson, marks: Mapping[tuple[int, int], bool]) -> Lesson:
    """`lesson` knows no marks yet."""
    wide, unmarked = lesson.material.wide, lesson.material
    motifs = [wide.space.starts[module] + motif for module, motif in marks]
    said = np.where(list(marks.values()), WORTH, -WORTH)
    share = UNMARKED_SHARE ** min(len(marks) / MANY_MARKS, 1)

    def believing(trust: Floats) -> tuple[Lesson, Floats, Floats]:
        worths, variances = np.zeros((2, sum(wide.space.sizes)))
        worths[motifs] = said * (2 * trust - 1)
        doubts = 4 * trust * (1 - trust) * WORTH**2
        variances[motifs] = (WORTH_VARIANCE + doubts) / USUAL_SCALE
        initial = unmarked.initial + wide.shift(worths)
        material = replace(unmarked, initial=initial, marked=variances, unmarked_share=share)
        return replace(lesson, material=material), worths[motifs], doubts

    marked, worths, doubts = believing(np.full(len(marks), 1 - WRONG))
    shown = lesson.as_scored(unmarked.inputs[:, motifs])
    for _ in range(ROUNDS_OF_WEIGHING):
        # The log odds, by the ratings alone, that a motif is worth `said` and not its opposite.
        precisions = (marked.inverse @ shown * shown).sum(axis=0) / marked.scale
        pulls = shown.T @ marked.inverse @ marked.surprise / marked.scale
        without_doubt = 1 - precisions * doubts * marked.scale / USUAL_SCALE
        odds = 2 * said * (pulls + precisions * worths) / without_doubt.clip(0.05)
        marked, worths, doubts = believing(sigmoid(odds + np.log((1 - WRONG) / WRONG)))
    return marked
