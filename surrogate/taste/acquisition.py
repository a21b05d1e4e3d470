"""Chooses a round from what the GA has bred: the designs likeliest to beat the best one seen."""

import numpy as np

from surrogate.ga import Population
from surrogate.history import Genome
from surrogate.taste.draws import Draws
from surrogate.taste.model import TasteModel
from surrogate.taste.spacing import Spacing
from surrogate.taste.wide import MIDDLE

TIE_BREAK = 1e-3
"""Where no design is expected to improve on the others, the fitter one is shown."""


def select_round(
    model: TasteModel,
    spacing: Spacing,
    bred: Population,
    kept: list[Genome],
    count: int,
    exploration: float,
) -> Population:
    """Return the best guess, the `kept` designs, and then greedy picks up to `count`.

    Each pick adds most to the best design seen or picked, on average over many possible tastes.
    So the picks ask different questions. `exploration` widens those tastes.
    """
    history, space, priors = spacing.history, spacing.space, model.fit.priors
    designs = np.vstack([space.array(kept), bred])
    designs = designs[np.sort(np.unique(spacing.identities(designs), return_index=True)[1])]
    rated = space.array(r.genome for r in history.ratings if space.allows(r.genome))[-270:]
    inputs = model.wide.encode(np.vstack([designs, rated]))
    merits = model.outputs(inputs) @ MIDDLE * (not spacing.is_spanning)
    errors = Draws(model, priors.draws, history.rng("select"), model.kinship)(inputs)
    if model.kinship:
        # Kindred tastes lean one way, and only their spread is widened.
        leaning = errors.mean(axis=1, keepdims=True)
        worths = merits[:, None] + leaning + exploration * (errors - leaning)
    else:
        worths = merits[:, None] + exploration * np.hstack([errors, -errors])
    worths, known = np.split(worths, [len(designs)])
    merits, usual = merits[: len(designs)], merits[len(designs) :].sum() / max(len(rated), 1)
    standing = TIE_BREAK * merits - spacing.unwanted(designs)
    if len(rated) and spacing.is_late:
        standing -= spacing.rules.penalty * (usual - merits).clip(0)

    picks: list[int] = []
    if not spacing.is_spanning:
        picks = [*dict.fromkeys([int((merits + standing).argmax()), *range(len(kept))])]
    best = np.vstack([known, worths[picks], worths.mean(axis=0)]).max(axis=0)
    crowding = spacing.crowding(designs)
    while len(picks) < min(count, len(designs)):
        gains = np.maximum(worths, best).mean(axis=1) + standing - crowding(picks)
        gains[picks] = -np.inf
        picks.append(int(gains.argmax()))
        best = np.maximum(best, worths[picks[-1]])
    return designs[history.rng("order").permutation(picks) if spacing.is_spanning else picks]
