"""The default method: the paper's GA and two-output network, spending far fewer ratings."""

from dataclasses import dataclass, field, replace
from functools import reduce
from itertools import islice
from operator import add

import msgspec
import numpy as np

from surrogate.ga import Population
from surrogate.history import TOP_SCORE, Genome, History, Interval, Rating, Request, Round
from surrogate.methods.base import SurrogateMethod, around, as_intervals, design_ga
from surrogate.neural.network import Floats
from surrogate.progress import part
from surrogate.settings import PlusSettings
from surrogate.space import Space, as_genomes, unseen_first
from surrogate.taste.acquisition import select_round
from surrogate.taste.breeding import Breeding
from surrogate.taste.learning import learn
from surrogate.taste.model import TasteModel
from surrogate.taste.observations import phases, vagueness
from surrogate.taste.priors import Priors
from surrogate.taste.spacing import Spacing, shown_again
from surrogate.words import N_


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

    def _misses(self, reviews: list[tuple[Interval, Rating]]) -> Floats:
        """Only a prediction's middle can err, since it is wide on purpose where little is known.

        A click has no score to miss. It misses by as much as it was predicted below a design that
        was passed over, and that one by as much as it was predicted above a click.
        """
        middles = np.array([np.mean(prediction) for prediction, _rating in reviews])
        said = np.array([rating.bounds or (rating.score,) * 2 for _prediction, rating in reviews])
        if not any(rating.is_score for _prediction, rating in reviews):
            won = np.array([bool(rating.preferred) for _prediction, rating in reviews])
            said[won] = middles[~won].max(initial=0), TOP_SCORE
            said[~won] = 0, middles[won].min(initial=TOP_SCORE)
        return np.asarray(middles - middles.clip(*said.T))

    def _next(self, history: History, request: Request, retrain: bool) -> Round:
        said = history.ratings or history.marks or history.picks or history.chosen
        is_opening = not (said or history.inherited or request.around)
        is_guessing = not (said or is_opening or request.around or request.different)
        if is_opening and not (history.looks.has_styles or request.different):
            return Round(self._evenly(history))
        # Only a review has an error to go by, so a round rated in full always retrains.
        retrain = retrain or not history.rounds or history.rounds[-1].predictions is None
        model = learn(history, self.settings, self.priors, retrain, part(request.progress, 0, 0.9))

        reviewing = self.takes_over(history) and not request.by_hand
        spacing = Spacing(history, request, self.priors.spacing, is_opening)
        breeding = self.breeding(history, model, spacing)
        broods = breeding.generations(
            self._founders(history, model, spacing), self.settings.hidden_population
        )
        bred = reduce(add, islice(broods, self.settings.generations))
        request.progress(0.95)
        of_each = self.priors.finalists // len(breeding.temperatures)
        finalists = bred.designs[np.unique(breeding.fittest(bred, of_each))]
        shown = select_round(
            model,
            spacing,
            np.vstack([finalists, bred.designs[: self.settings.hidden_population]]),
            shown_again(history) if reviewing and not (request.around or request.different) else [],
            self.settings.population,
            0 if is_guessing else self.priors.spread * self.settings.exploration,
        )
        memory = msgspec.to_builtins(model.fit.hyper)
        made = Round(
            as_genomes(shown), None, len(bred.designs), memory=memory, fold_errors=model.fold_errors
        )
        if not reviewing:
            return made
        middles, sds = model.forecast(shown, phases(history, self.priors)[-1])
        predictions = np.array(as_intervals(around(middles, self.settings.z * sds)))
        # Cutting intervals off at the top of the scale can change which has the highest middle.
        order = list(dict.fromkeys([int(predictions.sum(axis=1).argmax()), *range(len(shown))]))
        shown, predictions = shown[order], predictions[order]
        return replace(made, genomes=as_genomes(shown), predictions=as_intervals(predictions))

    def _evenly(self, history: History) -> tuple[Genome, ...]:
        """Return a round in which options come evenly, for when nothing tells designs apart."""
        space, rng, count = Space.of(history), history.rng("open"), self.settings.population
        designs = np.vstack([space.balanced(count, rng), space.plenty(history.seen, rng)])
        return tuple(unseen_first(designs, history.seen)[:count])

    def breeding(self, history: History, model: TasteModel, spacing: Spacing) -> Breeding:
        """Return the GA for the next round."""
        niches = self.priors.niches[history.looks.has_styles]
        temperatures = np.linspace(*self.priors.temperatures, niches - 1)
        rng = history.rng("evolve")
        temperatures = np.append(0, rng.permutation(temperatures) * self.settings.exploration / 2)
        ga = design_ga(self.settings, spacing.space)
        return Breeding(model, ga, spacing, temperatures, float(not spacing.is_spanning), rng)

    def _founders(self, history: History, model: TasteModel, spacing: Spacing) -> Population:
        """Return the first hidden generation: the best designs seen, and others at random."""
        space, rng = spacing.space, history.rng("founders")
        size = self.settings.hidden_population
        spare = Space.of(history).plenty(history.seen, rng)
        if spacing.request.around:
            return np.vstack([space.near(spacing.request.around, size, rng), spare])
        seen = space.repaired(space.array(sorted(history.seen)), rng)
        best = seen[np.argsort(-model.merit(seen), kind="stable")[: size // 8]]
        others = space.sample(size - len(best), rng)
        # Few random designs have no dial turned, but many people want one that has none.
        others[::4] = space.repaired(history.looks.traditional(others[::4]), rng)
        return np.vstack([best, others, spare])
