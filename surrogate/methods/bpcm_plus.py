"""The default method: the paper's GA and two-output network, spending far fewer ratings."""

from dataclasses import replace
from itertools import islice

import msgspec
import numpy as np

from surrogate.ga import Population
from surrogate.history import Genome, History, Interval, Request, Round
from surrogate.methods.base import SurrogateMethod, around, as_intervals, design_ga
from surrogate.methods.screening import pick
from surrogate.neural.network import Floats
from surrogate.neural.solvers import part
from surrogate.settings import N_, PlusSettings
from surrogate.space import Space, as_genomes, distinct, unseen_first
from surrogate.taste import Taste, learn
from surrogate.taste.model import LEAST_SD
from surrogate.taste.observations import next_phase, rated

CONTENDERS = 48
BOLDNESS = (0.5, 2.0)
"""The range of the factor on the network's doubt, in drawing the founders of the GA."""
ELITES = 2
NEIGHBOURS = 500
"""The designs that are screened for a round around one design."""
MOST_SURPRISE = 3.0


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
        if not history.ratings and not history.marks:
            return Round(self._opening(history, request))
        space = Space.of(history)
        # Only a review has an error to go by, so a round rated in full always retrains.
        retrain = retrain or not history.rounds or history.rounds[-1].predictions is None
        taste = learn(history, self.settings, retrain, part(request.progress, 0, 0.9))
        if request.around:
            pool = space.near(request.around, NEIGHBOURS, history.rng("like"))
        else:
            pool = self._evolve(history, taste)
        request.progress(0.95)

        reviewing = self.takes_over(history) and not request.by_hand
        kept = _best_so_far(history, taste) if reviewing and not request.around else []
        shown = self._screen(history, taste, pool, kept)
        memory = msgspec.to_builtins(taste.lesson.assumed)
        if not reviewing:
            return Round(as_genomes(shown), evaluated=len(pool), memory=memory)
        middles, sds = taste.forecast(shown, next_phase(history))
        half_widths = self.settings.z * sds * _unexplained_surprise(history, taste)
        predictions = np.array(as_intervals(around(middles, half_widths)))
        # Cutting intervals off at the top of the scale can change which has the highest middle.
        order = list(dict.fromkeys([int(predictions.sum(axis=1).argmax()), *range(len(shown))]))
        shown, predictions = shown[order], predictions[order]
        return Round(as_genomes(shown), as_intervals(predictions), len(pool), memory=memory)

    def _opening(self, history: History, request: Request) -> tuple[Genome, ...]:
        """With nothing to learn from, show every motif as often as any other."""
        if request.around:
            return self._like(history, request.around)
        space, rng, count = Space.of(history), history.rng("open"), self.settings.population
        designs = np.vstack([space.balanced(count, rng), space.plenty(history.seen, rng)])
        return tuple(unseen_first(designs, history.seen)[:count])

    def _evolve(self, history: History, taste: Taste) -> Population:
        """Every design of the hidden generations, which are bred on the network's intervals."""
        settings, space, rng = self.settings, Space.of(history), history.rng("evolve")
        boldness = np.append(0, rng.uniform(*BOLDNESS, size=settings.hidden_population - 2))
        founders = np.vstack([taste.leader(space), taste.plausible_best(space, boldness, rng)])
        ga = replace(design_ga(settings, space), elites=ELITES)
        generations = islice(ga.evolve(founders, taste.fitness, rng), settings.generations)
        evolved = np.vstack([generation.population for generation in generations])
        # Mutation may have missed the last step up, so try every one from the fittest design.
        best = evolved[taste.merit(evolved).argmax()]
        for _ in space.sizes:
            mutants = space.locked(space.swaps(best))
            fittest = mutants[taste.merit(mutants).argmax()]
            if (fittest == best).all():
                break
            best = fittest
        return np.vstack([evolved, mutants])

    def _screen(
        self, history: History, taste: Taste, pool: Population, kept: list[Genome]
    ) -> Population:
        """The best guess, then the `kept` design, then the most useful of the pool."""
        settings, space, rng = self.settings, Space.of(history), history.rng("screen")
        fresh, wanted = distinct(pool, but=history.seen), settings.population - len(kept)
        if len(fresh) < wanted:
            spare = space.plenty(history.seen, rng)
            spare = spare[np.argsort(-taste.merit(spare))]
            more = unseen_first(np.vstack([space.array(fresh), spare]), history.seen)
            fresh = [genome for genome in more if genome not in kept][:wanted]
        candidates = space.array([*kept, *fresh])
        contenders = taste.plausible_best(space, np.ones(CONTENDERS), rng)
        count = min(settings.population, len(candidates))
        return candidates[
            pick(taste, candidates, contenders, len(kept), count, settings.exploration)
        ]


def _unexplained_surprise(history: History, taste: Taste) -> float:
    """If two or more of the last predictions missed, the factor that would have made them hold.

    Misses may be the first sign of a change in the person, too slight as yet to learn from.
    """
    last, assumed = len(history.rounds) - 1, taste.lesson.assumed
    if {last - 1, last} & {*assumed.moves, assumed.shaky_from}:
        return 1.0
    misses = [
        abs(2 * rating.score - low - high) / max(high - low, LEAST_SD)
        for (low, high), rating in history.reviews(last)
        if not low <= rating.score <= high
    ]
    return float(np.clip(max(misses), 1, MOST_SURPRISE)) if len(misses) > 1 else 1.0


def _best_so_far(history: History, taste: Taste) -> list[Genome]:
    """The design whose latest rating is highest, unless none of those rated obeys the locks."""
    space, assumed = Space.of(history), taste.lesson.assumed
    if assumed.relative or assumed.moves:
        # Scores from different rounds cannot be compared as they were given.
        rows = taste.lesson.material.rows
        genomes, scores = as_genomes(rows.designs[rows.given]), taste.scores_today()[rows.given]
        latest = dict(zip(genomes, scores.tolist(), strict=True))
    else:
        latest = {rating.genome: rating.score for rating in history.ratings}
    allowed = [genome for genome in latest if space.obeys_locks(genome)]
    # People who give round numbers tie often; the network then decides.
    merits = dict(zip(allowed, taste.merit(space.array(allowed)), strict=True))
    return sorted(allowed, key=lambda genome: (latest[genome], merits[genome]))[-1:]
