"""IGA-BPCM as published: an interactive GA whose fitness a BP network learns to stand in for."""

import math
from collections.abc import Callable
from dataclasses import replace
from itertools import islice
from typing import ClassVar

import msgspec
import numpy as np

from surrogate.ga import Generation, Population
from surrogate.history import TOP_SCORE, History, Interval, Progress, Request, Round
from surrogate.methods.base import SurrogateMethod, around, as_intervals, design_ga
from surrogate.methods.baselines import Iif
from surrogate.network import Floats, Network, Objective
from surrogate.settings import N_, BpcmSettings, NnIifSettings
from surrogate.space import Space, as_genomes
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


class Bpcm(SurrogateMethod[BpcmSettings]):
    name = "bpcm"
    summary = N_("The published method: you rate five rounds, then a network evolves the designs.")
    settings_type: ClassVar[type[BpcmSettings]] = BpcmSettings

    def _miss(self, prediction: Interval, score: float) -> Floats:
        ends = around(np.array(score), self.settings.steady_half_width).clip(0, TOP_SCORE)
        return np.asarray(prediction - ends)

    def _next(self, history: History, request: Request, retrain: bool) -> Round:
        if request.by_hand or not self.takes_over(history):
            return Iif(self.settings).propose(history, request)
        settings, space, rng = self.settings, Space.of(history), history.rng("evolve")
        memory = _recall(history)
        trained_after = len(history.rounds) if retrain or not memory else memory.trained_after
        predict = self._train(history, trained_after, request.progress)
        ga = design_ga(settings, space)

        if memory and not request.around:
            hidden = space.array(memory.population)
            first = ga.breed(Generation(hidden, predict(hidden)), rng, settings.population)
        else:
            first = space.array(Iif(settings).propose(history, request).genomes)
        if request.around:
            # Evolving them would only lead away from the design that was asked for.
            shown, last, evaluated = (
                first[predict(first).sum(axis=1).argsort()[::-1]],
                first,
                len(first),
            )
        else:
            generations = list(islice(ga.evolve(first, predict, rng), settings.generations))
            shown = np.array([generation.best for generation in generations])
            last, evaluated = generations[-1].population, len(generations) * len(first)
        if space.count <= len(shown):
            shown = space.everything()
        left = msgspec.to_builtins(Memory(last.tolist(), trained_after))
        return Round(as_genomes(shown), as_intervals(predict(shown)), evaluated, memory=left)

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


class NnIif(Bpcm):
    """The paper's other baseline, in which a turn of the surrogate is a single generation."""

    name = "nn-iif"
    summary = N_("A baseline: after five rounds, you rate only the best design of each generation.")
    settings_type = NnIifSettings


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
