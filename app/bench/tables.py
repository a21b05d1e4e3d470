"""The paper's table, with 95% confidence intervals, and CSV that is safe in a spreadsheet."""

import csv
import io
import math
import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence

import numpy as np
import scipy  # It loads `stats`, which takes most of a second, only when that is used.

from app.bench.sitting import Sitting
from patterns.system.names import JOINERS

COUNTS = {
    "generations": "Generations",
    "rated": "Designs rated",
    "evaluated": "Evaluated in all",
    "looked_at": "Looked at",
    "corrections": "Corrections",
    "ticks": "Ticks",
    "clicks": "Clicks",
    "marks": "Marks",
    "picks": "Picks",
}
_IF_ANY = "corrections", "ticks", "clicks", "marks", "picks"
Groups = dict[tuple[str, str, str], list[Sitting]]


def grouped(sittings: Iterable[Sitting]) -> Groups:
    """Group sittings by rater, kit, and method with its settings."""
    groups: Groups = {}
    for sitting in sittings:
        groups.setdefault((sitting.rater, sitting.kit, sitting.condition), []).append(sitting)
    return groups


def margin(values: Sequence[float]) -> float:
    """Half the width of the mean's 95% interval, by Student's t; NaN for a single value."""
    if len(values) < 2:
        return math.nan
    return float(scipy.stats.t.ppf(0.975, len(values) - 1) * scipy.stats.sem(values))


def markdown_table(sittings: Sequence[Sitting]) -> str:
    unused = [name for name in _IF_ANY if not any(getattr(each, name) for each in sittings)]
    counts = {name: title for name, title in COUNTS.items() if name not in unused}
    rows = [["Rater", "Kit", "Method", "Runs", *counts.values(), "Success", "Coverage"]]
    for names, group in grouped(sittings).items():
        means = [mean_cell([getattr(sitting, name) for sitting in group]) for name in counts]
        rows.append([*names, str(len(group)), *means, _success(group), _coverage(group)])
    covered = any(sitting.predictions_checked for sitting in sittings)
    return markdown([row if covered else row[:-1] for row in rows])


def markdown(cells: Sequence[Sequence[str]]) -> str:
    """Return a Markdown table whose heading is the first row, with every cell escaped."""
    rows = [[re.sub(r"([\\|<\[])", r"\\\1", printable(cell)) for cell in row] for row in cells]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    rows.insert(1, ["-" * width for width in widths])
    return "".join(f"| {' | '.join(map(str.ljust, row, widths))} |\n" for row in rows)


def printable(text: str) -> str:
    return "".join(each for each in text if each.isprintable() or each in JOINERS)


def mean_cell(values: Sequence[float]) -> str:
    mean = f"{np.mean(values):.1f}"
    return f"{mean} ± {margin(values):.1f}" if len(values) > 1 else mean


def _success(group: Sequence[Sitting]) -> str:
    outcome = scipy.stats.binomtest(sum(sitting.success for sitting in group), len(group))
    low, high = outcome.proportion_ci(method="wilson")
    return f"{outcome.statistic:.1%} ({100 * low:.0f}-{100 * high:.0f})"


def _coverage(group: Sequence[Sitting]) -> str:
    checked = sum(sitting.predictions_checked for sitting in group)
    met = sum(sitting.predictions_met for sitting in group)
    return f"{met / checked:.1%} of {checked}" if checked else "-"


def sitting_row(sitting: Sitting) -> dict[str, object]:
    curves = ("mean_fitness", "distinct", "distinct_count")
    return {name: value for name, value in vars(sitting).items() if name not in curves}


def spreadsheet(rows: Sequence[Mapping[str, object]]) -> bytes:
    """Return cSV with a byte-order mark, without which Excel misreads Chinese."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(rows[0])
    writer.writerows(map(_cell, row.values()) for row in rows)
    return text.getvalue().encode("utf-8-sig", errors="replace")


def _cell(value: object) -> object:
    if isinstance(value, float):
        return "" if math.isnan(value) else round(value, 6)
    if isinstance(value, str):
        # Excel in Chinese takes the full-width signs for the start of a formula too.
        start = unicodedata.normalize("NFKC", value).lstrip()[:1]
        if start in ("=", "+", "-", "@") or value[:1] in ("\t", "\r", "\n"):
            return f"'{value}"
    return value
