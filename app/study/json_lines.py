"""Finds the line of a value in JSON text, which msgspec's messages give only as a path."""

import json
import re
from collections.abc import Iterator, Sequence

_GAP = re.compile(r"[\s,:]*")


def line_of(text: str, path: Sequence[str | int]) -> int:
    """Return the line, from 1, of the value at `path`, or of the nearest one that encloses it."""
    start = _after_gap(text, 0)
    for step in path:
        start = dict(_members(text, start)).get(step, start)
    return text.count("\n", 0, start) + 1


def path_in(message: str) -> list[str | int]:
    """Return the keys and indices that a validation error of msgspec's points at."""
    cause, _at, place = message.partition(" - at `$")
    steps = [name or int(index) for name, index in re.findall(r"\.(\w+)|\[(\d+)\]", place)]
    return steps + re.findall(r"unknown field `(.*)`", cause)


def _members(text: str, start: int) -> Iterator[tuple[str | int, int]]:
    """Yield each key or index of the object or array at `start`, with where its value begins."""
    if text[start] not in "{[":
        return
    decoder, at, index = json.JSONDecoder(), _after_gap(text, start + 1), 0
    while text[at] not in "}]":
        key: str | int = index
        if text[start] == "{":
            key, at = decoder.raw_decode(text, at)
            at = _after_gap(text, at)
        yield key, at
        at, index = _after_gap(text, decoder.raw_decode(text, at)[1]), index + 1


def _after_gap(text: str, start: int) -> int:
    gap = _GAP.match(text, start)
    return gap.end() if gap else start
