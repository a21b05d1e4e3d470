"""Which of many candidates to show: designs that are both promising and informative."""

import numpy as np

from surrogate.ga import Population
from surrogate.taste import Taste
from surrogate.taste.wide import MIDDLE

INFORMATION = 0.4
"""The bonus for a design that tells 2.7 times as much, in sds of random designs' fitness."""


def pick(
    taste: Taste,
    candidates: Population,
    contenders: Population,
    kept: int,
    count: int,
    exploration: float,
) -> list[int]:
    """The indices of `count` candidates: the fittest, then the first `kept`, then the picks.

    `contenders` are designs that may well be the best. Each pick is the candidate with the highest
    hopeful fitness, plus what its rating would say about which contender wins. It is then
    taken as rated, so that the next pick asks another question.
    """
    inputs = taste.wide.encode(candidates)
    middles, doubt = taste.outputs(inputs) @ MIDDLE, taste.doubt(inputs)
    rivals = taste.doubt(taste.wide.encode(contenders))

    # Only differences between designs matter, so all doubt is taken relative to the best guess.
    best = int(middles.argmax())
    with_best = doubt.covariance(doubt[best : best + 1])[:, 0]
    variances = (doubt.variance() - 2 * with_best + with_best[best]).clip(0)
    with_rivals = doubt.covariance(rivals)
    with_rivals -= with_rivals[best].copy()
    with_rivals -= with_rivals.mean(axis=1, keepdims=True)

    picks = list(dict.fromkeys([best, *range(kept)]))
    explained = np.zeros((count, len(candidates)))
    for turn in range(count):
        if turn == len(picks):
            hopes = middles + exploration * np.sqrt(variances)
            news = np.vecdot(with_rivals, with_rivals) / (variances + taste.noise)
            gains = hopes + INFORMATION * np.sqrt(taste.lesson.scale) * np.log(news + 1e-30)
            gains[picks] = -np.inf
            picks.append(int(gains.argmax()))
        last = picks[turn]
        together = doubt.covariance(doubt[last : last + 1])[:, 0]
        together += with_best[best] - with_best - with_best[last] - explained[:, last] @ explained
        sd = np.sqrt(variances[last] + taste.noise)
        explained[turn] = together / sd
        variances = (variances - explained[turn] ** 2).clip(0)
        with_rivals -= np.outer(explained[turn], with_rivals[last] / sd)
    return picks
