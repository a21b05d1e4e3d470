"""One row for each design that a session showed, for a researcher's own analysis."""

from collections.abc import Iterator
from dataclasses import replace
from statistics import fmean
from textwrap import wrap

from app.bench.sitting import branch_to
from app.session import Session, Visit
from patterns.modules import MODULES
from surrogate.history import Genome, Interval, Rating

Row = dict[str, object]


def design_rows(session: Session, source: str) -> Iterator[Row]:
    """Yield a row for each design of every round and branch, and for any brought in and rated."""
    visits, intervals = session.visits, _intervals(session)
    final = {visit.id for visit in branch_to(session.visit, visits)}
    # A review's error is found as the next round is made. That of the final branch prevails.
    following = {v.parent: v.round for v in sorted(visits, key=lambda visit: visit.id in final)}
    counted = len(session.until_choice().visits)
    for visit in visits:
        after, folds = following.get(visit.id), visit.round.fold_errors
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
                "after_choice": visit.id >= counted,
                "position": position,
                "copy_of": None if position is None else _first_copy(visit, position),
                # The spaces keep a spreadsheet from reading these two as numbers.
                "genome": " ".join(map(str, genome)),
                "code": " ".join(wrap(session.design(genome).code.replace("-", ""), 4)),
                "rating": rating.score if rating and rating.preferred is None else None,
                **_ends("interval", rated[rating] if rating and not session.why_stopped else None),
                **_ends("prediction", predicted),
                "seconds": rating and rating.seconds,
                "unsure": rating and rating.unsure,
                "confirmed": rating and rating.confirmed,
                "preferred": rating and rating.preferred,
                "round_mse": after and after.error,
                "retrained": after and after.retrained,
                "fold_mse": fmean(folds) if folds else None,
                "chosen": genome == session.chosen,
                **_motif_names(session, genome),
            }


def _designs(visit: Visit) -> Iterator[tuple[Genome, int | None, Rating | None]]:
    by_position = {rating.position: rating for rating in visit.ratings}
    for position, genome in enumerate(visit.round.genomes):
        yield genome, position, by_position.get(position)
    yield from ((r.genome, None, r) for r in visit.ratings if r.position is None)


def _first_copy(visit: Visit, position: int) -> int | None:
    first = visit.round.genomes.index(visit.round.genomes[position])
    return first if first < position else None


def _intervals(session: Session) -> dict[int, list[Interval]]:
    """Return each visit's rating intervals. A width depends on the branch that led to it."""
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
