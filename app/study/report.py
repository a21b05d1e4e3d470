"""A study's results: the paper's table, the paired comparisons, and one row for each sitting."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import isnan
from pathlib import Path
from textwrap import wrap
from typing import NamedTuple, cast

import msgspec

from app.bench.designs import Row
from app.bench.results import SITTINGS, prepare_folder, write_files
from app.bench.sitting import MOST_RATINGS, Sitting
from app.bench.tables import markdown, markdown_table, mean_cell, sitting_row
from app.session import SUFFIX, Session
from app.study.comparisons import Measure, friedman, pairs
from app.study.manifest import Manifest
from app.study.participant import TOP_ANSWER, Answers, Participant, Step
from patterns.errors import InputError
from patterns.system.presence import exists

ASKED = {
    "fatigue": "Fatigue",
    "satisfaction": "Satisfaction",
    "understanding": "Felt understood",
    "rank": "Blind rank",
}
COMPARED = {"rated": "Designs rated", "generations": "Generations", **ASKED}
_NOT_MEASURED = (
    "rater",
    "marks",
    "picks",
    "predictions_checked",
    "predictions_met",
    "seconds_per_round",
)


class Outcome(NamedTuple):
    """The results of one sitting that has ended."""

    condition: int
    """The index of its condition in the manifest."""
    sitting: Sitting
    row: Row


def write_report(study: Path, folder: Path, force: bool) -> str:
    """Write a study's results into `folder`, and return the table. It loads no method's code."""
    manifest = Manifest.read(study)
    gathered, unread = _gathered(study)
    numbers = sorted({*range(1, manifest.participants + 1), *gathered})
    people = [Participant(study, number) for number in numbers]
    outcomes = [outcome for person in people for outcome in _outcomes(person)]
    # Stable, so that every method lists the participants in the same order.
    whole = sorted((o for o in outcomes if o.row["finished"]), key=lambda each: each.condition)
    if not whole:
        raise InputError(f"Nobody has finished “{study}” yet. Run a participant to the end first.")
    sittings = [outcome.sitting for outcome in whole]
    _check_alike(whole, len(manifest.conditions))
    prepare_folder(folder, force)
    caption = f"{len(whole) // len(manifest.conditions)} of {len(people)} participants finished"
    measures = {name: _measure(whole, name) for name in COMPARED}
    sections = [
        f"{caption}. Means with 95% confidence intervals.{_remarks(people, unread)}\n",
        f"A sitting with no choice within {MOST_RATINGS} ratings counts as {MOST_RATINGS}.\n",
        markdown_table(sittings),
        f"Answers are from 1, not at all, to {TOP_ANSWER}, very much. Rank 1 is the favourite.\n",
        _answers_table(measures),
        "Paired comparisons. Friedman's p is approximate, and Wilcoxon's exact."
        " Holm's adjustment is over the pairs of one measure.\n",
        _comparisons_table(measures),
    ]
    table = "\n".join(sections)
    write_files(folder, table, {SITTINGS: [each.row for each in outcomes]}, sittings, caption)
    return table


def _outcomes(person: Participant) -> Iterator[Outcome]:
    record, (step, in_hand) = person.record, person.place
    for part in person.parts[: in_hand - (step is Step.SITTING)]:
        path = person.path(part)
        with Session.open(path) as session:
            source = f"{path.parent.name}/{path.name}"
            sitting = Sitting.of(session, "people", source, session.chosen is not None)
        # Only wrong predictions are scored, which says nothing of how often they hold.
        sitting = replace(sitting, predictions_checked=0, predictions_met=0)
        measured = {k: v for k, v in sitting_row(sitting).items() if k not in _NOT_MEASURED}
        answers = dict.fromkeys(Answers.__struct_fields__)
        if part <= len(record.answers):
            answers = msgspec.structs.asdict(record.answers[part - 1])
        row = {
            "participant": person.number,
            "part": part,
            "finished": step is Step.DONE,
            **measured,
            **answers,
            "rank": record.ranks[part - 1] if record.ranks else None,
            "code": " ".join(wrap(person.cloth(part).code.replace("-", ""), 4)),
        }
        yield Outcome(person.manifest.conditions.index(person.order[part - 1]), sitting, row)


def _check_alike(outcomes: Sequence[Outcome], conditions: int) -> None:
    """Raise InputError unless every participant met the same conditions, as pairing needs."""
    met = {(each.condition, each.sitting.condition) for each in outcomes}
    named = {name for _place, name in met}
    if not len(met) == len(named) == conditions or len({o.sitting.kit for o in outcomes}) > 1:
        raise InputError(
            "The sittings do not fit the manifest: it was changed during the study, or two of its"
            " conditions come to the same. “laran report” on the sessions keeps unlike ones apart."
        )


def _gathered(study: Path) -> tuple[list[int], list[str]]:
    """Return the numbers of the participants' folders, and other folders that hold sittings."""
    numbers, others = [], []
    for folder in sorted({path.parent for path in study.rglob(f"part-*{SUFFIX}")}):
        name = folder.relative_to(study).as_posix()
        if found := re.fullmatch(r"participant-(?!000)([0-9]{3})", name):
            numbers.append(int(found[1]))
        else:
            others.append(name)
    return numbers, others


def _remarks(people: Sequence[Participant], unread: Sequence[str]) -> str:
    """Return sentences on whoever is left out of the tables, or is in them unplanned."""
    remarks = {
        "Begun but not finished, and so not in the tables": [
            str(each.number) for each in people if exists(each.folder) and not each.record.ranks
        ],
        "Numbered above the manifest's participants, and counted like the others": [
            str(each.number) for each in people if each.number > each.manifest.participants
        ],
        "Not read, since the folder is not named like participant-001": [
            f"`{name}`" for name in unread
        ],
    }
    return "".join(f" {words}: {', '.join(who)}." for words, who in remarks.items() if who)


def _measure(outcomes: Sequence[Outcome], name: str) -> Measure:
    values: dict[str, list[float]] = {}
    for outcome in outcomes:
        values.setdefault(outcome.sitting.condition, []).append(cast(float, outcome.row[name]))
    return values


def _answers_table(measures: dict[str, Measure]) -> str:
    rows = [
        [method, *(mean_cell(measures[name][method]) for name in ASKED)]
        for method in measures["rank"]
    ]
    return markdown([["Method", *ASKED.values()], *rows])


def _comparisons_table(measures: dict[str, Measure]) -> str:
    rows = [["Measure", "Friedman", "Pair", "Difference", "95% interval", "Wilcoxon p", "Holm p"]]
    for name, measure in measures.items():
        statistic, p = friedman(measure)
        lead = [COMPARED[name], "-" if isnan(p) else f"χ² = {statistic:.2f}, p ≈ {p:.3g}"]
        for pair in pairs(measure):
            low, high = pair.difference - pair.margin, pair.difference + pair.margin
            interval = "-" if isnan(pair.margin) else f"{low:.1f} to {high:.1f}"
            tests = f"{pair.p:.3g}", f"{pair.adjusted_p:.3g}"
            names = f"{pair.first} − {pair.second}"
            rows.append([*lead, names, f"{pair.difference:.1f}", interval, *tests])
            lead = ["", ""]
    return markdown(rows)
