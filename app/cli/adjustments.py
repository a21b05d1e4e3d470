"""The options of `laran motif` that adjust a drawing. One that is not given changes nothing."""

import argparse
from collections.abc import Callable
from dataclasses import replace
from importlib import import_module
from math import isfinite
from typing import TYPE_CHECKING, Any

from patterns.errors import InputError
from patterns.importing.adjustments import (
    UNADJUSTED,
    Adjustments,
    Framing,
    Original,
    Pick,
    as_corners,
)
from patterns.importing.limits import NoDrawingError
from patterns.importing.reading import read_ink
from patterns.setting import LINE_WEIGHTS, SCALES

if TYPE_CHECKING:
    from patterns.importing.outline import Readings
    from patterns.motif import Motif


def readings_of(original: Original, framing: Framing) -> "Readings":
    def meanwhile(_share: float) -> None:
        """Import the tracer's libraries while the reader works on another core."""
        import_module("patterns.importing.tracing")

    return read_ink(original, meanwhile, framing)


def traced(
    original: Original, adjustments: Adjustments, name: str, earlier: Adjustments = UNADJUSTED
) -> "Motif":
    ink = readings_of(original, adjustments.framing)
    from patterns.importing.tracing import trace

    try:
        tracing = trace(ink, adjustments)
    except NoDrawingError as error:
        raise InputError(f"Nothing is left of “{name}”. Try another threshold.") from error
    # An earlier pick may have lost its piece to a new crop, which is no mistake.
    for (x, y), _keep in set(tracing.missed) - set(earlier.picks):
        raise InputError(
            f"“{name}” has no piece at {100 * x:g},{100 * y:g}. "
            "Give its place in per cent of the picture, from the left and from the top."
        )
    return tracing.motif


def add_adjustments(parser: argparse.ArgumentParser) -> None:
    tracing = parser.add_argument_group(
        "what is traced", "Places are in per cent of the picture, from its left and from its top."
    )
    tracing.add_argument(
        "--reading", type=int, metavar="N", help="another reading of the picture; default 1"
    )
    tracing.add_argument("--crop", type=_places(4), metavar="LEFT,TOP,RIGHT,BOTTOM")
    tracing.add_argument(
        "--corners",
        type=_places(8),
        metavar="X,Y,X,Y,X,Y,X,Y",
        help="the page's, clockwise from its top left",
    )
    tracing.add_argument(
        "--page", type=_proportion, metavar="WxH", help="the page's shape, such as 210x297"
    )
    for name, text in ("remove", "leave out the piece there"), ("keep", "keep the piece there"):
        tracing.add_argument(
            f"--{name}", type=_places(2), action="append", default=[], metavar="X,Y", help=text
        )
    tracing.add_argument(
        "--threshold",
        type=_per_cent(0.01, 0.99),
        help="from 1 (take in the faintest marks) to 99 (only the strongest); default 50",
    )
    switch = argparse.BooleanOptionalAction
    tracing.add_argument("--invert", action=switch, help="swap figure and ground")

    showing = parser.add_argument_group("how it is shown")
    showing.add_argument(
        "--fill", action=switch, help="closed outlines become wax, and their inner lines dye"
    )
    for name, (least, most) in ("line-weight", LINE_WEIGHTS), ("scale", SCALES):
        showing.add_argument(
            f"--{name}",
            type=_per_cent(least, most),
            metavar="PERCENT",
            help=f"from {100 * least:g} to {100 * most:g}; default 100",
        )
    showing.add_argument("--rotate", type=int, metavar="DEGREES", help="clockwise")
    showing.add_argument("--mirror", action=switch, help="from left to right")
    showing.add_argument("--beads", action=switch, help="a ring of beads round it, in the centre")


def adjusted(earlier: Adjustments, arguments: argparse.Namespace) -> Adjustments:
    def given(**values: object) -> dict[str, Any]:
        return {name: value for name, value in values.items() if value is not None}

    places = arguments.corners
    corners = places and as_corners(zip(places[::2], places[1::2], strict=True))
    framing = given(crop=arguments.crop, corners=corners, proportion=arguments.page)
    setting = given(scale=arguments.scale, line_weight=arguments.line_weight, beads=arguments.beads)
    picks = [Pick(at, keep=False) for at in arguments.remove]
    picks += [Pick(at, keep=True) for at in arguments.keep]
    if replace(earlier.framing, **framing) != earlier.framing:
        earlier = replace(earlier, reading=1)  # Another part of the picture has other readings.
    return replace(
        earlier,
        framing=replace(earlier.framing, **framing),
        setting=replace(earlier.setting, **setting),
        picks=(*earlier.picks, *picks),
        **given(
            reading=arguments.reading,
            threshold=arguments.threshold,
            invert=arguments.invert,
            fill=arguments.fill,
            mirror=arguments.mirror,
            rotation=arguments.rotate and arguments.rotate % 360,
        ),
    )


def _numbers(text: str, separator: str) -> list[float]:
    """Return the numbers between the separators, or an empty list unless all are numbers."""
    try:
        numbers = [float(word.strip().removesuffix("%")) for word in text.split(separator)]
    except ValueError:
        return []
    return numbers if all(map(isfinite, numbers)) else []


def _places(count: int) -> Callable[[str], tuple[float, ...]]:
    def parse(text: str) -> tuple[float, ...]:
        if len(numbers := _numbers(text.replace("，", ","), ",")) != count:
            raise argparse.ArgumentTypeError(f"“{text}” is not {count} numbers with commas between")
        return tuple(number / 100 for number in numbers)

    return parse


def _per_cent(least: float, most: float) -> Callable[[str], float]:
    def parse(text: str) -> float:
        numbers = _numbers(text, ",")
        if len(numbers) != 1 or not least <= numbers[0] / 100 <= most:
            raise argparse.ArgumentTypeError(
                f"it runs from {100 * least:g} to {100 * most:g}, not {text}"
            )
        return numbers[0] / 100

    return parse


def _proportion(text: str) -> float:
    sides = _numbers(text.lower().replace("×", "x"), "x")
    if len(sides) != 2 or min(sides) <= 0:
        raise argparse.ArgumentTypeError(f"“{text}” is not a width and a height, such as 210x297")
    return sides[0] / sides[1]
