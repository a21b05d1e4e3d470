"""A trained network, and what its Jacobian says that it does not know."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.random import Generator

from surrogate.ga import Population
from surrogate.neural.network import Floats
from surrogate.neural.tuning import Committee
from surrogate.space import Space
from surrogate.taste.lesson import LEVEL, SHAKY, Lesson
from surrogate.taste.wide import HALF_WIDTH, MIDDLE, Slopes, Variances, WideNetwork

SELECTED = 1.17
"""Designs and motifs are shown for looking good, so they err more than held-out ones do."""
LEAST_SD = 0.6
"""In points: nobody sets a score more exactly."""


@dataclass(frozen=True)
class Doubt:
    """The uncertainty of the network's outputs for some designs, in its own units."""

    slopes: Slopes
    overlap: Floats
    """The Gram matrix of these designs and the training rows."""
    solved: Floats
    """`overlap` times the inverse of the Gauss-Newton matrix."""
    variances: Variances
    scale: float

    def __getitem__(self, rows: slice | Population) -> "Doubt":
        parts = self.slopes[rows], self.overlap[rows], self.solved[rows]
        return Doubt(*parts, self.variances, self.scale)

    def variance(self) -> Floats:
        before = self.variances.gram_diagonal(self.slopes)
        return np.asarray(self.scale * (before - np.vecdot(self.solved, self.overlap)))

    def covariance(self, other: "Doubt") -> Floats:
        before = self.variances.gram(self.slopes, other.slopes)
        return self.scale * (before - self.solved @ other.overlap.T)


@dataclass(frozen=True)
class Taste:
    """The network's outputs are in `unit`s of points, and up to the person's own level."""

    lesson: Lesson
    weights: Floats
    pulls: Floats
    """As `Lesson.train` gives them."""
    mean_score: float
    unit: float
    half_width: float
    """That of a steady rating's interval, in the network's units."""
    stand_in: Committee | None = None
    """Networks that give the outputs in place of the trained weights."""

    @property
    def level(self) -> float:
        """The score of a design whose outputs are 0."""
        return float(self.mean_score + self.unit * LEVEL * self.pulls.sum())

    @property
    def wide(self) -> WideNetwork:
        return self.lesson.material.wide

    @property
    def noise(self) -> float:
        """The variance of a steady rating."""
        return self.lesson.scale * (self.lesson.steady_noise + self.lesson.rounding)

    @cached_property
    def _slopes(self) -> Slopes:
        return self.wide.slopes(self.weights, self.lesson.material.inputs)

    @cached_property
    def _inverse(self) -> Floats:
        gram = self.lesson.variances.gram(self._slopes, self._slopes)
        return np.linalg.inv(self.lesson.gauss_newton(gram))

    def fitness(self, designs: Population) -> Floats:
        """The network's two outputs: (designs, 2)."""
        return self.outputs(self.wide.encode(designs))

    def merit(self, designs: Population) -> Floats:
        """The middle of each design's interval."""
        return np.asarray(self.fitness(designs) @ MIDDLE)

    def outputs(self, inputs: Floats) -> Floats:
        if self.stand_in:
            untrained = self.wide.network.predict(self.lesson.material.initial, inputs)
            return untrained + self.stand_in.predict(inputs)
        return self.wide.network.predict(self.weights, inputs)

    def leader(self, space: Space) -> Population:
        """The fittest of the designs that were learned from, made to obey the locks."""
        designs = self.lesson.material.rows.designs
        known = space.locked(designs if len(designs) else np.zeros((1, len(space.sizes)), np.intp))
        return np.asarray(known[self.merit(known).argmax()])

    def doubt(self, inputs: Floats) -> Doubt:
        slopes, variances = self.wide.slopes(self.weights, inputs), self.lesson.variances
        overlap = self.lesson.as_scored(variances.gram(self._slopes, slopes)).T.astype(float)
        solved = overlap @ self._inverse
        return Doubt(slopes, overlap, solved, variances, self.lesson.scale)

    def plausible_gains(
        self, design: Population, count: int, rng: Generator
    ) -> tuple[Floats, Floats]:
        """What swapping each motif into `design` would gain: the network's guess (motifs,), and
        `count` draws of how wrong that may be (count, motifs)."""
        inputs = self.wide.encode(self.wide.space.swaps(design))
        doubt, middles = self.doubt(inputs), self.outputs(inputs) @ MIDDLE
        # `design` itself is among the swaps once for each module, so this matrix is singular.
        variances, axes = np.linalg.eigh(doubt.covariance(doubt))
        root = axes * np.sqrt(variances.clip(0)) @ axes.T
        errors = rng.standard_normal((count, len(inputs))) @ root
        return middles - middles[design[0]], errors - errors[:, design[:1]]

    def plausible_best(self, space: Space, boldness: Floats, rng: Generator) -> Population:
        """Designs that would be the best if the network erred in some plausible way.

        There is one for each `boldness`, which multiplies the error.
        """
        gains, errors = self.plausible_gains(self.leader(space), len(boldness), rng)
        by_module = np.split(gains + boldness[:, None] * errors, space.starts[1:], axis=1)
        return space.locked(np.transpose([motifs.argmax(axis=1) for motifs in by_module]))

    def scores_today(self) -> Floats:
        """Each training row's score, less what its neighbours and an outgrown taste did to it."""
        middles = self.outputs(self.lesson.material.inputs) @ MIDDLE[:, None]
        distortion = (self.lesson.as_scored(middles) - middles)[:, 0]
        outgrown = (self.lesson.outgrown * self.lesson.gram) @ self.pulls
        return np.asarray(self.lesson.material.rows.scores - self.unit * (distortion + outgrown))

    def forecast(self, designs: Population, phase: float) -> tuple[Floats, Floats]:
        """The mean and sd, in points, of the scores that these designs will get side by side."""
        lesson, outputs = self.lesson, self.fitness(designs)
        on_screen = np.eye(len(designs)) - lesson.assumed.relative / len(designs)
        middles = on_screen @ outputs @ MIDDLE

        doubt = self.doubt(self.wide.encode(designs))
        gram = lesson.variances.gram(doubt.slopes, doubt.slopes)
        overlap = on_screen @ doubt.overlap + LEVEL
        before = (on_screen @ gram @ on_screen).diagonal() + LEVEL
        unknown = before - np.vecdot(overlap @ self._inverse, overlap)
        widths = phase * np.maximum(outputs @ HALF_WIDTH / self.half_width, 0.5)
        noise = lesson.steady_noise * widths**2 * (SHAKY if lesson.assumed.shaky_from else 1)
        variances = lesson.scale * (unknown + lesson.mood + noise + lesson.rounding)
        sds = SELECTED * lesson.assumed.stretch * np.sqrt(variances)
        return self.level + self.unit * middles, np.maximum(self.unit * sds, LEAST_SD)
