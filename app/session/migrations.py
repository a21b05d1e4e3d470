"""Brings an older file's events up to today's format as they are read. Nothing else knows them.

A step works on plain JSON, so that it still holds when the structs change again.
"""

from collections.abc import Callable, Sequence
from typing import Any

import msgspec

from patterns.errors import InputError

FORMAT_VERSION = 2

Json = dict[str, Any]


def upgraded(bodies: Sequence[str], version: int) -> Sequence[str]:
    """One event for each that was given. Raises InputError if they are not of that format."""
    if version == FORMAT_VERSION:
        return bodies
    if version not in _FROM:
        raise InputError(f"format {version}")
    try:
        events = [msgspec.json.decode(body, type=Json) for body in bodies]
    except (msgspec.DecodeError, RecursionError) as error:
        raise InputError(str(error)) from error
    for older in range(version, FORMAT_VERSION):
        _FROM[older](events)
    return [msgspec.json.encode(event).decode() for event in events]


def _name_where_moves_lead(events: list[Json]) -> None:
    """Format 1 left the step that Undo or going back led to for the reader to work out."""
    head: int | None = None
    parents: dict[int | None, int | None] = {}
    visit_of: dict[int | None, int] = {}
    left_at: list[int | None] = []
    undone: list[int | None] = []
    for index, event in enumerate(events):
        match event:
            case {"type": "Shown"}:
                if head is not None:
                    left_at[visit_of[head]] = head
                parents[index], visit_of[index] = head, len(left_at)
                left_at.append(index)
                head, undone = index, []
            case _ if head is None:
                continue
            case {"type": "Rated" | "Cleared" | "Marked" | "Locked" | "BroughtIn"}:
                parents[index], visit_of[index] = head, visit_of[head]
                left_at[visit_of[head]] = index
                head, undone = index, []
            case {"type": "Undone"}:
                undone.append(head)
                head = event["step"] = parents[head]
            case {"type": "Redone"} if undone:
                head = undone.pop()
            case {"type": "WentTo", "visit": int(visit)} if 0 <= visit < len(left_at):
                left_at[visit_of[head]] = head
                head, undone = left_at[visit], []
                events[index] = {"type": "WentTo", "step": head}


def _from_format_1(events: list[Json]) -> None:
    _name_where_moves_lead(events)


_FROM: dict[int, Callable[[list[Json]], None]] = {1: _from_format_1}
