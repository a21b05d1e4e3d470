"""Which rating stands for each design of a round. In a review, identical designs share one."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import structs

from app.session import checks, events, stored
from app.session.tree import Visit
from surrogate.history import Genome, Rating


class Score(NamedTuple):
    """What a person gives a design, at a position of the round or outside it."""

    genome: Genome
    position: int | None
    score: float
    unsure: bool = False
    confirmed: bool = False


def by_position(visit: Visit) -> dict[int, Rating]:
    own = {rating.position: rating for rating in visit.ratings if rating.position is not None}
    if visit.round.predictions is None:
        return own
    by_design = {rating.genome: rating for rating in own.values()}
    shown = enumerate(visit.round.genomes)
    return {at: by_design[genome] for at, genome in shown if genome in by_design} | own


def holder(visit: Visit, position: int) -> int:
    """Return the position that holds a design's rating: in a review, the first of its twins."""
    shown, rating = visit.round, by_position(visit).get(position)
    if rating and rating.position is not None:
        return rating.position
    return shown.genomes.index(shown.genomes[position]) if shown.predictions else position


def rated(visit: Visit, told: Sequence[Score], seconds: float) -> events.Rated:
    """Return the event for scores that took `seconds` in all. Raises InputError for a bad one."""
    ratings = {}
    for genome, position, score, unsure, confirmed in told:
        at = None if position is None else holder(visit, position)
        checked = checks.checked_score(score)
        rating = stored.Rating(genome, checked, visit.number - 1, at, unsure, confirmed)
        ratings[genome if visit.round.predictions else at] = rating
    each = round(seconds / len(ratings), 3)
    return events.Rated(tuple(structs.replace(one, seconds=each) for one in ratings.values()))
