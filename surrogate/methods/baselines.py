"""The methods without a surrogate, against which the others are measured."""

import numpy as np

from surrogate.ga import Generation, Population
from surrogate.history import Genome, History, Interval, Request, Round
from surrogate.methods.base import BaseMethod, design_ga
from surrogate.settings import GeneticSettings, Settings
from surrogate.space import Space, as_genomes, unseen_first
from surrogate.words import N_


class Random(BaseMethod[Settings]):
    name = "random"
    summary = N_("A baseline: every round is drawn at random, whatever you rate.")
    settings_type = Settings

    def propose(self, history: History, request: Request) -> Round:
        if request.around:
            return Round(self._like(history, request.around))
        if request.different:
            return Round(self._unlike(history))
        designs = Space.of(history).plenty(history.seen, history.rng("random"))
        return Round(tuple(unseen_first(designs, history.seen)[: self.settings.population]))


class Iif(BaseMethod[GeneticSettings]):
    """IGA-IIF: an interactive GA on interval fitness."""

    name = "iif"
    summary = N_("A baseline: a plain interactive GA, in which you rate every design.")
    settings_type = GeneticSettings

    def propose(self, history: History, request: Request) -> Round:
        space = Space.of(history)
        if request.around:
            return Round(self._like(history, request.around))
        if request.different:
            return Round(self._unlike(history))
        if space.count <= self.settings.population:
            return Round(as_genomes(space.everything()))
        return Round(as_genomes(self._offspring(history)))

    def _offspring(self, history: History) -> Population:
        """Breed from the last round's scores, and its predictions where there is no score.

        Earlier rounds stand in if that leaves fewer than two parents.
        """
        space, rng = Space.of(history), history.rng("breed")
        rated = list(zip(history.ratings, self.intervals(history), strict=True))
        parents: list[tuple[Genome, Interval]] = []
        for index, shown in reversed(list(enumerate(history.rounds))):
            own = [(r, ends) for r, ends in rated if r.round == index and not r.confirmed]
            corrected = {rating.position for rating, _ends in own}
            # In a review, one score stands for every copy of a design, and each is a parent.
            scored = {rating.genome: ends for rating, ends in own}
            parents += [(rating.genome, ends) for rating, ends in own] + [
                (shown.genomes[position], scored.get(shown.genomes[position], predicted))
                for position, predicted in enumerate(shown.predictions or ())
                if position not in corrected
            ]
            if len(parents) >= 2:
                genomes, fitness = zip(*parents, strict=True)
                generation = Generation(space.array(genomes), np.array(fitness))
                ga = design_ga(self.settings, space)
                return ga.breed(generation, rng, self.settings.population)
        return space.sample(self.settings.population, rng)
