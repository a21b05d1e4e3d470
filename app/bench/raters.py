"""Simulated raters, for a kit of any sizes.

A utility is 1 for the best design and 0 on average. A rating is 35 + 60 × utility, plus noise.
The noise, and any drift of taste, follow the number of designs looked at.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations

import numpy as np

from patterns.errors import InputError
from surrogate.ga import Population
from surrogate.neural.network import Floats

KINDS = ("additive", "interacting", "target", "drifting", "stars", "relative", "noisy")
"""The raters on which the methods are compared."""

AWKWARD_KINDS = ("spoiled", "narrow", "picky", "erratic")
"""One hated option ruins any design; all scores lie within 15 points; three genes decide
nearly everything; one score in ten is given at random."""

DRIFT_AT = 60
PAIRS, PAIR_SHARE = 12, 0.35
SPOILED_UTILITY = -0.45

MARKS_PER_ROUND = 3
# Both in standard deviations of all the options' worths.
MARK_NOISE, MARK_THRESHOLD = 0.5, 1.0


@dataclass(frozen=True)
class Taste:
    worths: Sequence[Floats]
    """For each gene, what each option adds. Their mean is 0."""
    pairs: Mapping[tuple[int, int], Floats] = field(default_factory=dict)
    """For two genes, the earlier first, what each two of their options add together."""
    hated: tuple[int, int] | None = None
    """A (gene, option) that spoils every design. It is not its gene's best."""

    def __call__(self, genomes: Population) -> Floats:
        """Return the utility of each design, given as a row of options."""
        total = np.sum(
            [worth[column] for worth, column in zip(self.worths, genomes.T, strict=True)], 0
        )
        for (first, second), table in self.pairs.items():
            total += table[genomes[:, first], genomes[:, second]]
        # A kit of one design has nothing better to offer.
        utility: Floats = total / self.top if self.top > 0 else np.ones(len(genomes))
        if self.hated:
            gene, option = self.hated
            return np.where(genomes[:, gene] == option, SPOILED_UTILITY, utility)
        return utility

    @cached_property
    def top(self) -> float:
        """The highest total, exactly: genes are maximised out, the least connected first."""
        count = len(self.worths)
        tables: dict[tuple[int, ...], Floats] = {(g,): w for g, w in enumerate(self.worths)}
        tables |= self.pairs.items()
        terms = [
            np.expand_dims(table, tuple(g for g in range(count) if g not in genes))
            for genes, table in tables.items()
        ]

        def joint_size(gene: int) -> int:
            shapes = [term.shape for term in terms if term.shape[gene] > 1]
            return int(np.prod(np.broadcast_shapes(*shapes)))

        left = {gene for gene, worth in enumerate(self.worths) if len(worth) > 1}
        while left:
            gene = min(left, key=joint_size)
            left.remove(gene)
            joint = sum((term for term in terms if term.shape[gene] > 1), np.zeros(()))
            terms = [term for term in terms if term.shape[gene] == 1]
            terms.append(joint.max(axis=gene, keepdims=True))
        return float(sum(term.item() for term in terms))


def draw_tastes(kind: str, seed: int, sizes: Sequence[int]) -> tuple[Taste, Taste]:
    """Draw one person's taste, before and after any drift."""
    rng = np.random.default_rng([seed, 1])
    genes = len(sizes)
    importance = rng.permutation((0.5 if kind == "picky" else 0.85) ** np.arange(genes))

    def draw_worths() -> list[Floats]:
        drawn = [
            rng.normal(size=size) * scale for size, scale in zip(sizes, importance, strict=True)
        ]
        return [worth - worth.mean() for worth in drawn]

    worths = draw_worths()
    taste = Taste(worths)
    if kind == "target":
        wanted = zip(sizes, rng.integers(sizes), strict=True)
        taste = Taste([np.eye(size)[option] - 1 / size for size, option in wanted])
    elif kind == "interacting":
        taste = Taste(worths, _draw_pairs(worths, rng))
    elif kind == "spoiled" and max(sizes) > 1:
        gene = int(rng.choice(np.flatnonzero(np.greater(sizes, 1))))
        taste = Taste(worths, hated=(gene, int(worths[gene].argmin())))
    elif kind == "drifting":
        moved, fresh = rng.permutation(genes)[: genes // 2], draw_worths()
        return taste, Taste([fresh[g] if g in moved else worths[g] for g in range(genes)])
    return taste, taste


def _draw_pairs(
    worths: Sequence[Floats], rng: np.random.Generator
) -> dict[tuple[int, int], Floats]:
    """Draw interaction tables that carry `PAIR_SHARE` of the variance, and favour no option."""
    every = list(combinations([g for g, worth in enumerate(worths) if len(worth) > 1], 2))
    pairs = {}
    for index in rng.permutation(len(every))[:PAIRS]:
        first, second = every[index]
        table = rng.normal(size=(len(worths[first]), len(worths[second])))
        table -= table.mean(axis=0)
        pairs[first, second] = table - table.mean(axis=1, keepdims=True)
    wanted = PAIR_SHARE / (1 - PAIR_SHARE) * sum(worth.var() for worth in worths)
    drawn = sum(table.var() for table in pairs.values())
    return {pair: table * np.sqrt(wanted / drawn) for pair, table in pairs.items()}


def noise_sd(looks: Population) -> Floats:
    """Return the rating noise at each look: high for two rounds, low until 90, then rising."""
    return np.where(looks < 18, 10.0, np.clip(5 + 5 * (looks - 90) / 90, 5, 15))


class Rater:
    def __init__(self, kind: str, seed: int, sizes: Sequence[int]) -> None:
        if kind not in (known := (*KINDS, *AWKWARD_KINDS)):
            raise InputError(f"There is no rater “{kind}”. Choose from: {', '.join(known)}.")
        self.kind = kind
        self.looks = 0
        self.before, self.after = draw_tastes(kind, seed, sizes)
        self._rng = np.random.default_rng([seed, 2])

    def look(self, genomes: Population) -> tuple[Floats, Floats]:
        """Return the scores in mind, and the utilities that count towards success."""
        clock = self.looks + np.arange(len(genomes))
        self.looks += len(genomes)
        utility = np.where(clock < DRIFT_AT, self.before(genomes), self.after(genomes))
        scores = 35 + 60 * utility
        if self.kind == "relative":
            scores += 50 - scores.mean()
        noise = noise_sd(clock) * (2 if self.kind == "noisy" else 1)
        scores = np.clip(scores + noise * self._rng.normal(size=len(genomes)), 0, 100)
        if self.kind == "stars":
            scores = 25 * np.round(scores / 25)
        elif self.kind == "narrow":
            scores = np.round(60 + 0.15 * scores)
        elif self.kind == "erratic":
            slips = self._rng.random(len(scores)) < 0.1
            scores = np.where(slips, self._rng.uniform(0, 100, len(scores)), scores)
        elif self.kind == "drifting":
            # A fast method must still meet the drift.
            utility = np.where(clock < DRIFT_AT, -np.inf, utility)
        return scores, utility


class MarkingRater(Rater):
    """A rater who also marks the options on screen that stand out most, as seen with noise."""

    def __init__(
        self, kind: str, seed: int, sizes: Sequence[int], wrong_share: float = 0.0
    ) -> None:
        super().__init__(kind, seed, sizes)
        self._wrong_share = wrong_share
        # A stream of its own, so that the scores are those of the rater who does not mark.
        self._eye = np.random.default_rng([seed, 4])
        self._misjudged = [MARK_NOISE * self._eye.normal(size=size) for size in sizes]

    def marks(
        self, genomes: Population, marked: Collection[tuple[int, int]]
    ) -> list[tuple[int, int, bool]]:
        """Return new marks, as (gene, option, liked), for the designs just looked at."""
        worths = (self.before if self.looks <= DRIFT_AT else self.after).worths
        spread = np.concatenate(worths).std()
        on_screen = {pair for genome in genomes.tolist() for pair in enumerate(genome)}
        seen = {
            (gene, option): worths[gene][option] + spread * self._misjudged[gene][option]
            for gene, option in sorted(on_screen.difference(marked))
            if len(worths[gene]) > 1
        }
        strongest = sorted(seen, key=lambda pair: -abs(seen[pair]))[:MARKS_PER_ROUND]
        return [
            (*pair, bool(seen[pair] > 0) != (self._eye.random() < self._wrong_share))
            for pair in strongest
            if abs(seen[pair]) > MARK_THRESHOLD * spread
        ]
