"""What one session cost its person, by the paper's rules, for simulated raters and people alike."""

from dataclasses import asdict, dataclass
from itertools import accumulate
from math import nan
from operator import truediv
from statistics import fmean
from typing import Self
from zlib import crc32

from app.session import Session, Visit
from patterns.genes import GENES
from patterns.kit import Kit
from surrogate.history import Genome, Rating

MOST_RATINGS = 225
"""Where the paper's experiment ends. A sitting that fails counts as this many."""


@dataclass(frozen=True)
class Sitting:
    """The costs and curves of one session.

    The counts take in every branch, since all of it was work. The curves follow the last.
    Nothing counts after the choice, or after the round in which `MOST_RATINGS` was passed.
    """

    rater: str
    """A kind of simulated rater, or `people`."""
    method: str
    settings: str
    """Those that are not the method's defaults."""
    kit: str
    source: str
    """The seed of a simulated sitting, or the file of a real one."""
    success: bool
    generations: int
    """A turn of the surrogate counts as one, as in the paper."""
    rated: int
    """The paper's cost: scores, corrections and clicks, or `MOST_RATINGS` for a failure."""
    scores: int
    corrections: int
    """Scores given in place of a prediction."""
    ticks: int
    clicks: int
    """Designs that were named as a round's best, with no score. The rest cost nothing."""
    evaluated: int
    """By the person or by the surrogate."""
    looked_at: int
    marks: int
    picks: int
    rating_seconds: float
    mean_mse: float
    """Over the reviews that had a correction, on 0-1."""
    retrainings: int
    mean_fitness: tuple[float, ...]
    """For each generation: of ratings, and of predictions where there is no score or tick."""
    distinct: tuple[float, ...]
    """For each generation: the different designs, as a proportion of those shown so far."""
    distinct_count: tuple[int, ...]
    predictions_checked: int
    predictions_met: int
    """Corrections that fell inside the interval predicted for them."""
    seconds_per_round: float = nan
    """The processor time that the method took; measured in simulated sittings only."""

    @classmethod
    def of(cls, session: Session, rater: str, source: str, satisfied: bool) -> Self:
        session = session.until_choice()
        success = satisfied and ratings_given(session) <= MOST_RATINGS
        visits = _within_the_limit(session.visits)
        branch = [v for v in branch_to(session.visit, session.visits) if v.id < len(visits)]
        ratings = [rating for visit in visits for rating in visit.ratings]
        ticks = sum(rating.confirmed for rating in ratings)
        clicks = sum(rating.preferred is True for rating in ratings)
        scored = sum(rating.is_score for rating in ratings)
        met = [inside for visit in visits for inside in _inside_predictions(visit)]
        errors = [visit.round.error for visit in visits if visit.round.error is not None]
        distinct = _distinct_so_far(branch)
        shown = accumulate(len(visit.round.genomes) for visit in branch)
        return cls(
            rater=rater,
            method=session.method_name,
            settings=_changed_settings(session),
            kit=_kit_name(session),
            source=source,
            success=success,
            generations=len(visits),
            rated=scored + clicks if success else MOST_RATINGS,
            scores=scored - len(met),
            corrections=len(met),
            ticks=ticks,
            clicks=clicks,
            evaluated=sum(max(v.round.evaluated, len(v.round.genomes)) for v in visits),
            looked_at=sum(len(visit.round.genomes) for visit in visits),
            marks=len(session.marks),
            picks=len(session.history.picks),
            rating_seconds=sum(rating.seconds for rating in ratings),
            mean_mse=fmean(errors) if errors else nan,
            retrainings=sum(visit.round.retrained for visit in visits),
            mean_fitness=tuple(map(_mean_fitness, branch)),
            distinct=tuple(map(truediv, distinct, shown)),
            distinct_count=distinct,
            predictions_checked=len(met),
            predictions_met=sum(met),
        )

    @property
    def condition(self) -> str:
        return f"{self.method} ({self.settings})" if self.settings else self.method


def ratings_given(session: Session) -> int:
    """Count the ratings towards `MOST_RATINGS`. A tick is left out, as the paper has none."""
    return sum(map(_given_in, session.visits))


def branch_to(last: Visit, visits: tuple[Visit, ...]) -> list[Visit]:
    """Return the rounds that led to `last`, oldest first."""
    branch = [last]
    while (parent := branch[-1].parent) is not None:
        branch.append(visits[parent])
    return branch[::-1]


def rating_at(visit: Visit, position: int) -> Rating | None:
    """Return the design's own rating or, in a review, that of another copy of it."""
    copies = [r for r in visit.ratings if r.genome == visit.round.genomes[position]]
    own = [rating for rating in copies if rating.position == position]
    return next(iter(own + copies if visit.round.predictions else own), None)


def _given_in(visit: Visit) -> int:
    return sum(rating.is_score or rating.preferred is True for rating in visit.ratings)


def _within_the_limit(visits: tuple[Visit, ...]) -> tuple[Visit, ...]:
    given = 0
    for visit in visits:
        given += _given_in(visit)
        if given > MOST_RATINGS:
            return visits[: visit.id + 1]
    return visits


def _changed_settings(session: Session) -> str:
    defaults = asdict(type(session.method.settings)())
    changed = (item for item in session.settings.items() if item not in defaults.items())
    return " ".join(f"{name}={value}" for name, value in sorted(changed))


def _kit_name(session: Session) -> str:
    """Return the kit's name in a table: its size, plus a hash unless the seed drew it."""
    kit = session.starting_kit
    sizes = [size for gene, size in zip(GENES, kit.sizes, strict=False) if gene.module]
    name = f"{len(sizes)}×{min(sizes)}" + (f"-{max(sizes)}" if min(sizes) < max(sizes) else "")
    usual = Kit.drawn(session.seed, sizes[0])
    if len(kit.sizes) > len(sizes):
        name += " varied" if kit.widens else " with styles"
        # A stored session has only the genes that there were when it began.
        usual = Kit(Kit.varied(session.seed, sizes[0]).choices[: len(kit.sizes)], widens=True)
    if kit != usual:
        name += f" #{crc32(repr(kit.choices).encode()):08x}"
    return f"{name}, earlier taste" if session.history.inherited else name


def _mean_fitness(visit: Visit) -> float:
    fitness = dict(enumerate(map(fmean, visit.round.predictions or ())))
    for position in range(len(visit.round.genomes)):
        if (rating := rating_at(visit, position)) and rating.preferred is None:
            fitness[position] = rating.score
    return fmean(fitness.values()) if fitness else nan


def _distinct_so_far(branch: list[Visit]) -> tuple[int, ...]:
    seen: set[Genome] = set()
    counts = []
    for visit in branch:
        seen.update(visit.round.genomes)
        counts.append(len(seen))
    return tuple(counts)


def _inside_predictions(visit: Visit) -> list[bool]:
    predicted = visit.round.predictions
    return [
        predicted[rating.position][0] <= rating.score <= predicted[rating.position][1]
        for rating in visit.ratings
        if predicted and rating.position is not None and rating.is_score
    ]
