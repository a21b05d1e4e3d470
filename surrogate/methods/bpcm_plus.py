"""The default method: the paper's GA and two-output network, spending far fewer ratings."""

from dataclasses import dataclass, field, replace
from itertools import islice

import msgspec
import numpy as np
from numpy.random import Generator

from surrogate.ga import Population
from surrogate.history import Genome, History, Interval, Request, Round
from surrogate.methods.base import SurrogateMethod, around, as_intervals, design_ga
from surrogate.neural.network import Floats
from surrogate.progress import part
from surrogate.settings import PlusSettings
from surrogate.space import Space, as_genomes, distinct, unseen_first
from surrogate.taste.acquisition import incumbent, prominent_mutants, select_batch, thompson_samples
from surrogate.taste.learning import learn
from surrogate.taste.model import TasteModel
from surrogate.taste.observations import phases, vagueness
from surrogate.taste.priors import Priors
from surrogate.taste.spacing import Spacing, shown_again
from surrogate.words import N_

CONTENDERS = 64
ELITES = 2
NEIGHBOURS = 500
"""The designs that are screened for a round around one design."""


@dataclass(frozen=True)
class BpcmPlus(SurrogateMethod[PlusSettings]):
    name = "bpcm-plus"
    summary = N_("Learns from every rating, and shows the designs that it needs to ask about.")
    settings_type = PlusSettings
    uses_likeness = True

    priors: Priors = field(default_factory=Priors)

    def intervals(self, history: History) -> tuple[Interval, ...]:
        widths = phases(history, self.priors)[:-1] * vagueness(history, self.priors)
        scores = np.array([rating.score for rating in history.ratings])
        ends = around(scores, self.settings.steady_half_width * widths)
        ticked = [not rating.is_score for rating in history.ratings]
        ends[ticked] = np.reshape(
            [history.said(r) for r in history.ratings if not r.is_score], (-1, 2)
        )
        return as_intervals(ends)

    def _miss(self, prediction: Interval, score: float) -> Floats:
        # A prediction is wide on purpose where the network knows little: only its middle can err.
        return np.asarray(np.mean(prediction) - score)

    def _next(self, history: History, request: Request, retrain: bool) -> Round:
        said = history.ratings or history.marks or history.picks or history.chosen
        if not (said or history.inherited):
            return Round(self._opening(history, request))
        space = Space.of(history)
        # Only a review has an error to go by, so a round rated in full always retrains.
        retrain = retrain or not history.rounds or history.rounds[-1].predictions is None
        model = learn(history, self.settings, self.priors, retrain, part(request.progress, 0, 0.9))
        if request.around:
            near = space.keeping(history.picked, request.around)
            pool = near.near(request.around, NEIGHBOURS, history.rng("like"))
        else:
            pool = self._evolve(history, model)
        request.progress(0.95)

        reviewing = self.takes_over(history) and not request.by_hand
        kept = shown_again(history) if reviewing and not request.around else []
        guessing = not (said or request.around)
        shown = self._screen(history, request, model, pool, kept, guessing)
        if guessing:
            shown = self._led_by(history, model, shown[: self.priors.guesses])
        memory = msgspec.to_builtins(model.fit.hyper)
        made = Round(
            as_genomes(shown), None, len(pool), memory=memory, fold_errors=model.fold_errors
        )
        if not reviewing:
            return made
        middles, sds = model.forecast(shown, phases(history, self.priors)[-1])
        predictions = np.array(as_intervals(around(middles, self.settings.z * sds)))
        # Cutting intervals off at the top of the scale can change which has the highest middle.
        order = list(dict.fromkeys([int(predictions.sum(axis=1).argmax()), *range(len(shown))]))
        shown, predictions = shown[order], predictions[order]
        return replace(made, genomes=as_genomes(shown), predictions=as_intervals(predictions))

    def _opening(self, history: History, request: Request) -> tuple[Genome, ...]:
        """Return a round in which options come evenly, for when there is nothing to learn from."""
        if request.around:
            return self._like(history, request.around)
        space, rng, count = Space.of(history), history.rng("open"), self.settings.population
        designs = np.vstack([space.balanced(count, rng), space.plenty(history.seen, rng)])
        return tuple(unseen_first(designs, history.seen)[:count])

    def _led_by(self, history: History, model: TasteModel, guesses: Population) -> Population:
        """Return a first round: an inherited taste's `guesses`, then designs least like them."""
        space = Space.of(history)
        opening = space.array(self._opening(history, Request()))
        weights = space.one_hot(guesses).any(axis=0) * model.fit.options.sources.sum(0).diagonal()
        unlike = opening[np.argsort(space.one_hot(opening) @ weights, kind="stable")]
        return space.array(distinct(np.vstack([guesses, unlike]))[: self.settings.population])

    def hidden_generations(
        self, history: History, model: TasteModel, rng: Generator
    ) -> list[Population]:
        """Return Thompson samples, then each generation bred from them on the network's fitness."""
        settings, space = self.settings, Space.of(history)
        leader, count = incumbent(model, history), settings.hidden_population - 2
        temperatures = np.append(0, rng.uniform(*self.priors.temperatures, size=count))
        founders = np.vstack([leader, thompson_samples(model, space, leader, temperatures, rng)])
        ga = replace(design_ga(settings, space), elites=ELITES)
        generations = islice(ga.evolve(founders, model.fitness, rng), settings.generations)
        return [generation.population for generation in generations]

    def _evolve(self, history: History, model: TasteModel) -> Population:
        """Return the pool to choose a round from: the hidden generations, and mutants of them."""
        space, rng = Space.of(history), history.rng("evolve")
        generations = self.hidden_generations(history, model, rng)
        founders, evolved = generations[0], np.vstack(generations)
        # Mutation may have missed the last step up, so try every one from the fittest design.
        best = evolved[model.merit(evolved).argmax()]
        for _ in space.sizes:
            mutants = space.swaps(best)[space.is_allowed]
            fittest = mutants[model.merit(mutants).argmax()]
            if (fittest == best).all():
                break
            best = fittest
        return np.vstack([evolved, mutants, prominent_mutants(model, space, founders, rng)])

    def _screen(
        self,
        history: History,
        request: Request,
        model: TasteModel,
        pool: Population,
        kept: list[Genome],
        guessing: bool,
    ) -> Population:
        """Choose a round: the best guess, the `kept` design, then the most useful of the pool."""
        settings, space, rng = self.settings, Space.of(history), history.rng("screen")
        fresh, wanted = distinct(pool, but=history.seen), settings.population - len(kept)
        if len(fresh) < wanted:
            spare = space.plenty(history.seen, rng)
            spare = spare[np.argsort(-model.merit(spare))]
            more = unseen_first(np.vstack([space.array(fresh), spare]), history.seen)
            fresh = [genome for genome in more if genome not in kept][:wanted]
        candidates = space.array([*kept, *fresh])
        contenders = thompson_samples(
            model, space, incumbent(model, history), np.ones(CONTENDERS), rng
        )
        likeness = None if request.around else history.likeness()
        settled = [gene for (gene, _option), liked in history.effective_marks.items() if liked]
        spacing = Spacing(space, candidates, likeness, self.priors.spacing, history.rounds, settled)
        exploration = 0 if guessing else settings.exploration
        count = min(settings.population, len(candidates))
        return candidates[select_batch(model, spacing, contenders, len(kept), count, exploration)]
