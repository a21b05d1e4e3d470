"""A method driven by hand, as a session would drive it."""

import json
from dataclasses import replace

import numpy as np

from surrogate.history import History, Rating, Request
from surrogate.methods import make_method

SIZES = (4,) * 12


def likes_zeros(genome):
    return 20 + 75 * float(np.mean(np.equal(genome, 0)))


class Person:
    """Scores a design by adding up its motifs' worths, with noise."""

    def __init__(self, seed, noise=5):
        self.rng, self.noise = np.random.default_rng(seed), noise
        worths = self.rng.normal(size=(12, 4))
        self.worths = worths - worths.mean(axis=1, keepdims=True)

    def utility(self, genome):
        return self.worths[range(12), genome].sum() / self.worths.max(axis=1).sum()

    def __call__(self, genome):
        return np.clip(30 + 55 * self.utility(genome) + self.noise * self.rng.normal(), 0, 100)


def as_stored(proposed):
    """A session keeps a round's memory as JSON."""
    return replace(proposed, memory=json.loads(json.dumps(proposed.memory)))


class Sitting:
    def __init__(self, name, seed=1, sizes=SIZES, **settings):
        self.method = make_method(name, settings)
        self.history = History(seed, sizes)
        self.ask()

    @property
    def current(self):
        return self.history.rounds[-1]

    def change(self, **changes):
        self.history = replace(self.history, **changes)

    def ask(self, **request):
        proposed = as_stored(self.method.propose(self.history, Request(**request)))
        self.change(rounds=(*self.history.rounds, proposed))
        return proposed

    def rate(self, genome, score, position=None, **flags):
        rating = Rating(genome, float(score), len(self.history.rounds) - 1, position, **flags)
        self.change(ratings=(*self.history.ratings, rating))

    def tell(self, scores, **flags):
        for position, score in scores.items():
            self.rate(self.current.genomes[position], score, position, **flags)

    def click(self, best):
        for position, genome in enumerate(self.current.genomes):
            won = position in best
            bounds = (50, 100) if won else (0, 50)
            self.rate(genome, np.mean(bounds), position, preferred=won, bounds=bounds)

    def play(self, rounds, taste=likes_zeros):
        for _ in range(rounds):
            self.tell(dict(enumerate(map(taste, self.current.genomes))))
            self.ask()
        return self
