"""IGA-BPCM as published: an interactive GA whose fitness a BP network learns to stand in for."""

import math
from collections.abc import Callable
from dataclasses import replace
from itertools import islice

import msgspec
import numpy as np

from surrogate.ga import Generation, Population
from surrogate.history import TOP_SCORE, Genome, History, Interval, Progress, Request, Round
from surrogate.methods.base import BaseMethod, as_intervals, design_ga
from surrogate.methods.space import Space, as_genomes
from surrogate.network import Floats, Network, Objective
from surrogate.settings import N_, BpcmSettings
from surrogate.training import Descent, cross_validate, deal_folds

# Twice the ratings at which the paper's experiment ends. It bounds the time that a turn takes.
MOST_TRAINING_ROWS = 450


class Memory(msgspec.Struct):
    """What one turn of the surrogate leaves to the next."""

    population: list[list[int]]
    """The last hidden generation."""
    trained_after: int
    """The network knows the ratings of this many rounds. Its weights follow from those and the
    seed, so they are worked out again and not stored."""


class Bpcm(BaseMethod[BpcmSettings]):
    name = "bpcm"
    summary = N_("The published method: you rate five rounds, then a network evolves the designs.")
    settings_type = BpcmSettings

    def takes_over(self, history: History) -> bool:
        return history.rated_rounds >= self.settings.rated_rounds

    def propose(self, history: History, request: Request) -> Round:
        error = self.review_error(history)
        retrained = error is not None and error >= self.settings.threshold
        if request.by_hand or not self.takes_over(history):
            proposed = Round(as_genomes(self._offspring(history)))
        else:
            proposed = self._turn(history, retrained, request.progress)
        return replace(proposed, error=error, retrained=retrained)

    def _offspring(self, history: History) -> Population:
        """Breed from the last round's ratings, and its predictions where there is no rating.

        Earlier rounds stand in if that leaves fewer than two parents.
        """
        space, rng = Space(history.sizes), history.rng("breed")
        rated = list(zip(history.ratings, self.intervals(history), strict=True))
        parents: list[tuple[Genome, Interval]] = []
        for index, shown in reversed(list(enumerate(history.rounds))):
            own = [(rating, interval) for rating, interval in rated if rating.round == index]
            corrected = {rating.position for rating, _interval in own}
            parents += [(rating.genome, interval) for rating, interval in own] + [
                (shown.genomes[position], interval)
                for position, interval in enumerate(shown.predictions or ())
                if position not in corrected
            ]
            if len(parents) >= 2:
                genomes, fitness = zip(*parents, strict=True)
                generation = Generation(space.array(genomes), np.array(fitness))
                ga = design_ga(self.settings, history.sizes)
                return ga.breed(generation, rng, self.settings.population)
        return space.sample(self.settings.population, rng)

    def _turn(self, history: History, retrain: bool, progress: Progress) -> Round:
        """Evolve hidden generations under the network, and show the best design of each."""
        ga, rng = design_ga(self.settings, history.sizes), history.rng("evolve")
        memory = _recall(history)
        trained_after = len(history.rounds) if retrain or not memory else memory.trained_after
        predict = self._train(history, trained_after, progress)
        if memory:
            hidden = np.array(memory.population)
            first = ga.breed(Generation(hidden, predict(hidden)), rng, self.settings.population)
        else:
            first = self._offspring(history)
        generations = list(islice(ga.evolve(first, predict, rng), self.settings.generations))
        elites = np.array([generation.best for generation in generations])
        left = Memory(generations[-1].population.tolist(), trained_after)
        return Round(
            as_genomes(elites),
            as_intervals(predict(elites)),
            evaluated=len(generations) * self.settings.population,
            memory=msgspec.to_builtins(left),
        )

    def _train(
        self, history: History, rounds: int, progress: Progress
    ) -> Callable[[Population], Floats]:
        """The mean of the k fold networks, trained on the ratings of the first `rounds` rounds."""
        settings, space = self.settings, Space(history.sizes)
        rows = self._training_rows(history, rounds)
        rng = replace(history, rounds=history.rounds[:rounds]).rng("train")

        def encode(designs: Population) -> Floats:
            if settings.inputs == "one-hot":
                return space.one_hot(designs)
            return np.asarray(designs / np.maximum(np.subtract(space.sizes, 1), 1))

        inputs = encode(space.array(history.ratings[row].genome for row in rows))
        targets = np.array(self.intervals(history))[rows] / TOP_SCORE
        hidden = round(math.sqrt(inputs.shape[1] + 2)) + settings.extra_hidden
        network = Network((inputs.shape[1], hidden, 2), sigmoid_output=True)
        weights = cross_validate(
            Objective(network, inputs, targets),
            network.initial_weights(rng),
            Descent(settings.epochs, settings.learning_rate, settings.momentum),
            deal_folds(len(rows), settings.folds, rng),
            progress,
        ).weights
        return lambda designs: TOP_SCORE * network.predict(weights, encode(designs)).mean(axis=0)

    def _training_rows(self, history: History, rounds: int) -> list[int]:
        """Which ratings the network learns from: all but those of the first, unsure rounds."""
        known = [row for row, rating in enumerate(history.ratings) if rating.round < rounds]
        unsure = sorted({rating.round for rating in history.ratings})[
            : self.settings.skipped_rounds
        ]
        sure = [row for row in known if history.ratings[row].round not in unsure]
        rows = (sure if len(sure) >= 2 else known)[-MOST_TRAINING_ROWS:]
        # Cross-validation needs two folds, which a lone rating has to fill by itself.
        return rows * 2 if len(rows) == 1 else rows


def _recall(history: History) -> Memory | None:
    """The last turn's memory, unless there was no turn or its memory cannot be used."""
    try:
        memory = msgspec.convert(history.rounds[-1].memory, Memory)
    except msgspec.ValidationError:
        return None
    space = Space(history.sizes)
    usable = (
        len(memory.population) > 0
        and all(map(space.holds, memory.population))
        and min(rating.round for rating in history.ratings) < memory.trained_after
    )
    return memory if usable else None
