"""The default method: the paper's GA and two-output network, spending far fewer ratings."""

from dataclasses import replace
from itertools import islice

import msgspec
import numpy as np

from surrogate.ga import Population
from surrogate.history import Genome, History, Interval, Request, Round
from surrogate.methods.base import SurrogateMethod, around, as_intervals, design_ga
from surrogate.methods.batch import pick
from surrogate.network import Floats
from surrogate.settings import N_, PlusSettings
from surrogate.space import Space, as_genomes, distinct, unseen_first
from surrogate.taste import Taste, learn
from surrogate.taste.observations import next_phase, rated
from surrogate.training import part

CONTENDERS = 48
BOLDNESS = (0.5, 2.0)
"""The range of the factor on the network's doubt, in drawing founders for the GA."""


class BpcmPlus(SurrogateMethod[PlusSettings]):
    name = "bpcm-plus"
    summary = N_("Learns from every rating, and shows the designs that it needs to ask about.")
    settings_type = PlusSettings

    def intervals(self, history: History) -> tuple[Interval, ...]:
        steady = self.settings.steady_half_width
        rows = rated(history, steady)
        return as_intervals(around(rows.scores, steady * rows.widths))

    def _miss(self, prediction: Interval, score: float) -> Floats:
        # A prediction is wide on purpose where the network knows little: only its middle can err.
        return np.asarray(np.mean(prediction) - score)

    def _next(self, history: History, request: Request, retrain: bool) -> Round:
        settings, space, rng = self.settings, Space.of(history), history.rng("show")
        if not history.ratings and not history.marks:
            if request.around:
                return Round(self._like(history, request.around))
            designs = [space.balanced(settings.population, rng), space.plenty(history.seen, rng)]
            return Round(
                tuple(unseen_first(np.vstack(designs), history.seen)[: settings.population])
            )

        # Only a review has an error to go by, so a round rated in full always retrains.
        retrain = retrain or not history.rounds or history.rounds[-1].predictions is None
        taste = learn(history, settings, retrain, part(request.progress, 0, 0.9))
        contenders, founders = self._founders(history, taste)
        if request.around:
            pool = space.near(request.around, settings.hidden_population * 4, rng)
        else:
            pool = self._evolve(history, taste, founders)
        request.progress(0.95)

        reviewing = self.takes_over(history) and not request.by_hand
        kept = _best_so_far(taste, space) if reviewing and not request.around else []
        shown = self._choose(history, taste, pool, contenders, kept)
        predictions = None
        if reviewing:
            middles, sds = taste.forecast(shown, next_phase(history))
            predictions = as_intervals(around(middles, settings.z * sds))
        memory = msgspec.to_builtins(taste.lesson.assumed)
        return Round(as_genomes(shown), predictions, evaluated=len(pool), memory=memory)

    def _founders(self, history: History, taste: Taste) -> tuple[Population, Population]:
        """Designs that would be the best if the network erred in some plausible way.

        The first are drawn at the network's own doubt; the second, more and less boldly, found
        the hidden population.
        """
        space, rng, size = Space.of(history), history.rng("found"), self.settings.hidden_population
        leader = taste.leader(space)
        gains, errors = taste.plausible_gains(leader, CONTENDERS + size, rng)
        errors[CONTENDERS:] *= rng.uniform(*BOLDNESS, size=(size, 1))
        errors[-1] = 0
        by_module = np.split(gains + errors, space.starts[1:], axis=1)
        designs = space.locked(np.transpose([motifs.argmax(axis=1) for motifs in by_module]))
        designs[-2] = leader
        return designs[:CONTENDERS], designs[CONTENDERS:]

    def _evolve(self, history: History, taste: Taste, founders: Population) -> Population:
        """Every design of the hidden generations, bred on the network's intervals."""
        ga = replace(design_ga(self.settings, Space.of(history)), elites=2)
        generations = ga.evolve(founders, taste.fitness, history.rng("evolve"))
        return np.vstack([one.population for one in islice(generations, self.settings.generations)])

    def _choose(
        self,
        history: History,
        taste: Taste,
        pool: Population,
        contenders: Population,
        kept: list[Genome],
    ) -> Population:
        """The best guess first, then the `kept` design, then the most useful of the pool."""
        space, count = Space.of(history), self.settings.population
        fresh = distinct(pool, but=history.seen.union(kept))
        if len(fresh) < count:
            spare = space.plenty(history.seen, history.rng("spare"))
            spare = spare[np.argsort(-taste.fitness(spare).sum(axis=1))]
            more = [
                g for g in unseen_first(np.vstack([pool, spare]), history.seen) if g not in kept
            ]
            fresh = more[: count - len(kept)]
        candidates = space.array([*kept, *fresh])
        best = int(taste.fitness(candidates).sum(axis=1).argmax())
        fixed = list(dict.fromkeys([best, *range(len(kept))]))
        count = min(count, len(candidates))
        return candidates[
            pick(taste, candidates, contenders, fixed, count, self.settings.exploration)
        ]


def _best_so_far(taste: Taste, space: Space) -> list[Genome]:
    """The design whose latest rating is highest, unless none of those rated obeys the locks."""
    rows = taste.lesson.material.rows
    usable = rows.given & (rows.designs == space.locked(rows.designs)).all(axis=1)
    designs = rows.designs[usable]
    # People who give round numbers tie often; the network then decides.
    merits = zip(taste.scores_today()[usable], taste.fitness(designs).sum(axis=1), strict=True)
    latest = dict(zip(as_genomes(designs), merits, strict=True))
    return [max(latest, key=latest.__getitem__)] if latest else []
