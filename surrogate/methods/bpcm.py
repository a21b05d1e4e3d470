"""IGA-BPCM as published: an interactive GA whose fitness a BP network learns to stand in for."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import islice
from typing import ClassVar

import msgspec
import numpy as np

from surrogate.ga import Generation, Population
from surrogate.history import TOP_SCORE, History, Interval, Rating, Request, Round
from surrogate.methods.base import SurrogateMethod, around, as_intervals, design_ga
from surrogate.methods.baselines import Iif
from surrogate.neural.network import Floats, Network, Objective
from surrogate.neural.solvers import Descent
from surrogate.neural.tuning import train_folds
from surrogate.neural.validation import Folds
from surrogate.progress import Progress
from surrogate.settings import BpcmSettings, NnIifSettings
from surrogate.space import Space, as_genomes
from surrogate.words import N_

# Twice the ratings at which the paper's experiment ends. It bounds the time that a turn takes.
MOST_TRAINING_RATINGS = 450


class Memory(msgspec.Struct):
    """What one turn of the surrogate leaves to the next."""

    population: list[list[int]]
    """The last hidden generation."""
    trained_after: int
    """The network knows the ratings of this many rounds. Its weights follow from those and the
    seed, so they are not stored."""


class Bpcm(SurrogateMethod[BpcmSettings]):
    name = "bpcm"
    summary = N_("The published method: you rate five rounds, then a network evolves the designs.")
    settings_type: ClassVar[type[BpcmSettings]] = BpcmSettings

    def _misses(self, reviews: list[tuple[Interval, Rating]]) -> Floats:
        scores = np.array([rating.score for _prediction, rating in reviews])
        return np.asarray(
            [ends for ends, _rating in reviews] - _interval_fitness(scores, self.settings)
        )

    def _next(self, history: History, request: Request, retrain: bool) -> Round:
        settings, space, rng = self.settings, Space.of(history), history.rng("evolve")
        if request.by_hand or not self.takes_over(history):
            return Iif(settings).propose(history, request)
        memory = _recall(history)
        trained_after = len(history.rounds) if retrain or not memory else memory.trained_after
        ratings = self._training_ratings(history, trained_after)
        predict, fold_errors = _train(
            _Job(settings, history.seed, history.sizes, trained_after, ratings, request.progress)
        )

        ga = design_ga(settings, space)
        is_asked_for = request.around or request.different
        if memory and not is_asked_for:
            hidden = space.array(memory.population)
            hidden = ga.breed(Generation(hidden, predict(hidden)), rng, settings.population)
        else:
            hidden = space.array(Iif(settings).propose(history, request).genomes)
        if is_asked_for:
            # Evolving them would only lead away from what was asked for.
            shown, evaluated = hidden, len(hidden)
        else:
            generations = list(islice(ga.evolve(hidden, predict, rng), settings.generations))
            shown = np.array([generation.best for generation in generations])
            hidden, evaluated = generations[-1].population, len(generations) * len(hidden)
        if space.count <= len(shown):
            shown = space.everything()
        left = msgspec.to_builtins(Memory(hidden.tolist(), trained_after))
        predictions = as_intervals(predict(shown))
        return Round(
            as_genomes(shown), predictions, evaluated, memory=left, fold_errors=fold_errors
        )

    def _training_ratings(self, history: History, rounds: int) -> tuple[Rating, ...]:
        """The scores of the first `rounds` rounds, but for those of the unsure phase.

        A tick is no score: the network would only be learning its own guess.
        """
        known = [each for each in history.ratings if each.round < rounds and not each.confirmed]
        unsure = sorted({rating.round for rating in known})[: self.settings.skipped_rounds]
        sure = [rating for rating in known if rating.round not in unsure]
        ratings = tuple(sure if len(sure) >= 2 else known)[-MOST_TRAINING_RATINGS:]
        # Cross-validation needs two folds, which a lone rating has to fill by itself.
        return ratings * 2 if len(ratings) == 1 else ratings


class NnIif(Bpcm):
    """The paper's other baseline, in which a turn of the surrogate is a single generation."""

    name = "nn-iif"
    summary = N_("A baseline: after five rounds, you rate only the best design of each generation.")
    settings_type = NnIifSettings


@dataclass(frozen=True)
class _Job:
    """All that the trained network depends on."""

    settings: BpcmSettings
    seed: int
    sizes: tuple[int, ...]
    rounds: int
    ratings: tuple[Rating, ...]
    progress: Progress = field(compare=False)


@lru_cache(maxsize=4)
def _train(job: _Job) -> tuple[Callable[[Population], Floats], tuple[float, ...]]:
    """Train the k fold networks, and return their mean prediction and their errors."""
    settings, space = job.settings, Space(job.sizes)
    rng = np.random.default_rng([job.seed, job.rounds, *b"train"])

    def encode(designs: Population) -> Floats:
        if settings.inputs == "one-hot":
            return space.one_hot(designs)
        return np.asarray(designs / np.maximum(np.subtract(space.sizes, 1), 1))

    inputs = encode(space.array(rating.genome for rating in job.ratings))
    fitness = _interval_fitness(np.array([rating.score for rating in job.ratings]), settings)
    hidden = round(math.sqrt(inputs.shape[1] + 2)) + settings.extra_hidden
    network = Network((inputs.shape[1], hidden, 2), sigmoid_output=True)
    committee = train_folds(
        settings.training,
        Objective(network, inputs, fitness / TOP_SCORE),
        network.initial_weights(rng),
        Descent(settings.epochs, settings.learning_rate, settings.momentum),
        Folds.deal(len(inputs), settings.folds, rng),
        rng,
        job.progress,
    )
    return lambda designs: TOP_SCORE * committee.predict(encode(designs)), committee.fold_errors


def _interval_fitness(scores: Floats, settings: BpcmSettings) -> Floats:
    return around(scores, settings.steady_half_width).clip(0, TOP_SCORE)


def _recall(history: History) -> Memory | None:
    """The last turn's memory, unless there was no turn or its memory cannot be used."""
    try:
        memory = msgspec.convert(history.rounds[-1].memory, Memory)
    except msgspec.ValidationError:
        return None
    usable = (
        len(memory.population) > 0
        and all(map(Space.of(history).holds, memory.population))
        and history.ratings[0].round < memory.trained_after <= len(history.rounds)
    )
    return memory if usable else None
