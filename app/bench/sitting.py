"""What one session cost its person, in the paper's terms."""

from dataclasses import dataclass
from math import nan
from statistics import fmean
from typing import Self

from app.session import Session, Visit
from surrogate.history import Genome

MOST_RATINGS = 225
"""Where the paper's experiment ends. A sitting that fails counts as this many."""


@dataclass(frozen=True)
class Sitting:
    """The counts take in every branch, since all of it was work. The curves follow the last."""

    rater: str
    """A kind of simulated rater, or `people`."""
    method: str
    source: str
    """The seed of a simulated sitting, or the file of a real one."""
    success: bool
    generations: int
    """A turn of the surrogate counts as one, as in the paper."""
    rated: int
    evaluated: int
    """By the person or by the surrogate."""
    looked_at: int
    marks: int
    mean_fitness: tuple[float, ...]
    """For each generation: of ratings, and of predictions where there is no rating."""
    distinct: tuple[int, ...]
    """For each generation: the different designs shown so far."""
    predictions_checked: int
    predictions_met: int
    """Scores that fell inside the interval predicted for them. A confirmation is not counted."""
    seconds_per_round: float = nan
    """The processor time that the method took; measured in simulated sittings only."""

    @classmethod
    def of(cls, session: Session, rater: str, source: str, success: bool) -> Self:
        visits = session.visits
        branch = branch_to(session.visit, visits)
        met = [inside for visit in visits for inside in _inside_predictions(visit)]
        return cls(
            rater=rater,
            method=session.method_name,
            source=source,
            success=success,
            generations=len(visits),
            rated=sum(len(visit.ratings) for visit in visits) if success else MOST_RATINGS,
            evaluated=sum(max(v.round.evaluated, len(v.round.genomes)) for v in visits),
            looked_at=sum(len(visit.round.genomes) for visit in visits),
            marks=len(session.marks),
            mean_fitness=tuple(map(_mean_fitness, branch)),
            distinct=_distinct_so_far(branch),
            predictions_checked=len(met),
            predictions_met=sum(met),
        )


def branch_to(last: Visit, visits: tuple[Visit, ...]) -> list[Visit]:
    """The rounds that led to `last`, oldest first."""
    branch = [last]
    while (parent := branch[-1].parent) is not None:
        branch.append(visits[parent])
    return branch[::-1]


def _mean_fitness(visit: Visit) -> float:
    fitness = dict(enumerate(map(fmean, visit.round.predictions or ())))
    fitness |= {r.position: r.score for r in visit.ratings if r.position is not None}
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
        if predicted and rating.position is not None and not rating.confirmed
    ]
