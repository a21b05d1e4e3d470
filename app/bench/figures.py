"""The paper's two figures: mean fitness, and the proportion of distinct designs, by generation."""

import io
import math
from collections.abc import Sequence
from itertools import cycle
from textwrap import fill
from typing import Any

import numpy as np
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties, findfont, get_font
from matplotlib.ticker import MaxNLocator

from app.bench.sitting import Sitting
from app.bench.tables import grouped, printable
from surrogate.neural.network import Floats

CURVES = {
    "mean_fitness": "Mean fitness (0-100)",
    "distinct": "Proportion of distinct designs so far",
    "distinct_count": "Distinct designs shown so far",
}
MOST_GENERATIONS = 40
MOST_COLUMNS = 3


def curve_png(sittings: Sequence[Sitting], curve: str, caption: str) -> bytes:
    """Return a PNG with a panel for each kind of rater and kit, and a line for each method."""
    groups = {
        (_plain(f"{rater}, {kit}"), _plain(method)): group
        for (rater, kit, method), group in grouped(sittings).items()
    }
    raters = list(dict.fromkeys(rater for rater, _method in groups))
    methods = dict.fromkeys(method for _rater, method in groups)
    styles: dict[str, dict[str, Any]] = {
        method: {"marker": marker, "color": f"C{index}"}
        for index, (method, marker) in enumerate(zip(methods, cycle("os^vDx")))
    }
    columns = min(len(raters), MOST_COLUMNS)
    rows = math.ceil(len(raters) / columns)
    figure = Figure((2.5 + 4.5 * columns, 0.7 + 3.5 * rows), layout="constrained")
    panels = {rater: figure.add_subplot(rows, columns, at) for at, rater in enumerate(raters, 1)}
    lines = {}
    for (rater, method), group in groups.items():
        means = _mean_curve([getattr(sitting, curve) for sitting in group])
        generations = np.arange(1, len(means) + 1)
        [lines[method]] = panels[rater].plot(generations, means, ms=3.5, **styles[method])
    for rater, panel in panels.items():
        panel.set(title=rater, xlabel="Generation", ylabel=CURVES[curve])
        panel.xaxis.set_major_locator(MaxNLocator(integer=True))
        panel.grid(alpha=0.3)
    figure.legend(lines.values(), lines.keys(), loc="outside right center")
    title = f"{caption}. A sitting that has ended keeps its last value."
    figure.suptitle(title, size="medium", wrap=True)
    picture = io.BytesIO()
    figure.savefig(picture, format="png", dpi=120)
    return picture.getvalue()


def _plain(name: str) -> str:
    """Return a name wrapped, with its number for each character that would be drawn as a box."""
    drawable = get_font(findfont(FontProperties())).get_charmap()
    label = "".join(
        each if ord(each) in drawable else f"<U+{ord(each):04X}>" for each in printable(name)
    )
    # Matplotlib reads what lies between dollar signs as a formula.
    return fill(label, 30, max_lines=4).replace("$", r"\$")


def _mean_curve(curves: Sequence[Sequence[float]]) -> Floats:
    """Return the mean of the curves, each carried on at its last value.

    Leaving out the sittings that have ended would leave only the slow ones in the mean.
    """
    table = np.full((len(curves), min(max(map(len, curves)), MOST_GENERATIONS)), np.nan)
    for row, values in zip(table, curves, strict=True):
        for generation, value in enumerate(values[: len(row)]):
            if not math.isnan(value):
                row[generation:] = value
    return np.asarray(np.ma.masked_invalid(table).mean(axis=0).filled(np.nan))
