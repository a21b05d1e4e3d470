"""One row for each design that a session showed, for a researcher's own analysis."""

from collections.abc import Iterator
from dataclasses import replace
from textwrap import wrap

from app.bench.sitting import branch_to
from app.session import Session, Visit
from patterns.modules import MODULES
from surrogate.history import Genome, Interval, Rating

Row = dict[str, object]


def design_rows(session: Session, source: str) -> Iterator[Row]:
    """Every round of every branch, then within a round any design brought in and rated."""
    visits, intervals = session.visits, _intervals(session)
    final = {visit.id for visit in branch_to(session.visit, visits)}
    for visit in visits:
        rated = dict(zip(visit.ratings, intervals[visit.id], strict=True))
        for genome, position, rating in _designs(visit):
            predictions = visit.round.predictions
            predicted = predictions[position] if predictions and position is not None else None
            yield {
                "session": source,
                "method": session.method_name,
                "round": visit.number,
                "visit": visit.id,
                "on_final_branch": visit.id in final,
                "position": position,
                # The spaces keep a spreadsheet from reading these two as numbers.
                "genome": " ".join(map(str, genome)),
                "code": " ".join(wrap(session.design(genome).code, 4)),
                "rating": rating and rating.score,
                **_ends("interval", rated[rating] if rating else None),
                **_ends("prediction", predicted),
                "seconds": rating and rating.seconds,
                "unsure": rating and rating.unsure,
                "confirmed": rating and rating.confirmed,
                "chosen": genome == session.chosen,
                **_motif_names(session, genome),
            }


def _designs(visit: Visit) -> Iterator[tuple[Genome, int | None, Rating | None]]:
    by_position = {rating.position: rating for rating in visit.ratings}
    for position, genome in enumerate(visit.round.genomes):
        yield genome, position, by_position.get(position)
    yield from ((r.genome, None, r) for r in visit.ratings if r.position is None)


def _intervals(session: Session) -> dict[int, list[Interval]]:
    """For each visit, one for each rating. A width depends on the branch that led to it."""
    visits = session.visits
    found: dict[int, list[Interval]] = {}
    for last in (session.visit, *reversed(visits)):
        if last.id not in found:
            branch = branch_to(last, visits)
            history = replace(
                session.history,
                rounds=tuple(visit.round for visit in branch),
                ratings=tuple(rating for visit in branch for rating in visit.ratings),
            )
            intervals = iter(session.method.intervals(history))
            found = {v.id: [next(intervals) for _ in v.ratings] for v in branch} | found
    return found


def _ends(name: str, interval: Interval | None) -> Row:
    low, high = interval or (None, None)
    return {f"{name}_low": low, f"{name}_high": high}


def _motif_names(session: Session, genome: Genome) -> Row:
    names = (motif.name for motif in session.design(genome).motifs)
    return {
        module.name: name.en if name.en == name.zh else f"{name.en} {name.zh}"
        for module, name in zip(MODULES, names, strict=True)
    }
