"""Which rating stands for each design of a round. In a review, identical designs share one."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from msgspec import structs

from app.session import checks, events, stored
from app.session.tree import Visit
from patterns.errors import InputError
from patterns.system.language import _
from surrogate.history import TOP_SCORE, Genome, Rating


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
    return _timed(ratings.values(), seconds)


def preferring(visit: Visit, best: Collection[int], seconds: float) -> events.Rated:
    """Return the event that ranks each design with no score: above the rest if `best`, else below.

    The two kinds share the scale between them, at the lowest score of the round or at its middle.
    """
    given = {at: each for at, each in by_position(visit).items() if each.preferred is None}
    if not (best or given):
        raise InputError(_("Name at least one design that is better than the others."))
    dividing = min((rating.score for rating in given.values()), default=TOP_SCORE / 2)
    winners = {holder(visit, at) for at in best}
    to_beat = max(
        (each.score for at, each in given.items() if holder(visit, at) not in winners),
        default=dividing,
    )
    ratings = []
    holders = dict.fromkeys(holder(visit, at) for at in range(len(visit.round.genomes)))
    for at in holders:
        if at not in given:
            low, high = (to_beat, TOP_SCORE) if at in winners else (0, dividing)
            rating = stored.Rating(visit.round.genomes[at], (low + high) / 2, visit.number - 1, at)
            ratings.append(structs.replace(rating, preferred=at in winners, bounds=(low, high)))
    return _timed(ratings, seconds)


def _timed(ratings: Collection[stored.Rating], seconds: float) -> events.Rated:
    each = round(seconds / max(len(ratings), 1), 3)
    return events.Rated(tuple(structs.replace(one, seconds=each) for one in ratings))
