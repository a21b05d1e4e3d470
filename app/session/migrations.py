"""Brings an older file's events up to today's format as they are read. Nothing else knows them.

A step works on plain JSON, so that it still holds when the structs change again.
"""

from collections.abc import Callable, Sequence
from typing import Any

import msgspec

from app.session.exclusions import ANIMALS, FIGURES
from patterns.errors import InputError
from patterns.genes import GENES
from patterns.modules import MODULES

FORMAT_VERSION = 3

Json = dict[str, Any]


def upgraded(bodies: Sequence[str], version: int) -> Sequence[str]:
    """Return each event in today's format. Raises InputError if they are not of that version."""
    if version == FORMAT_VERSION:
        return bodies
    if version not in _FROM:
        raise InputError(f"format {version}")
    try:
        events = [msgspec.json.decode(body, type=Json) for body in bodies]
        for older in range(version, FORMAT_VERSION):
            _FROM[older](events)
    except (msgspec.DecodeError, RecursionError, LookupError, TypeError, AttributeError) as error:
        raise InputError(f"{type(error).__name__} {error}") from error
    return [msgspec.json.encode(event).decode() for event in events]


def _name_where_moves_lead(events: list[Json]) -> None:
    """Write into each Undo and each going back the step that it led to, which format 1 left out."""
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


_STYLE_2 = {"composition": "medallion", "tone": "dark", "density": "balanced"}
_GENES_2 = (*(module.name for module in MODULES), *_STYLE_2)


def _keep_pieces_by_name(events: list[Json]) -> None:
    """Turn format 2's genomes and lists of keys into pieces, and its options into named ones.

    All that it kept was shown and exported in the session's last layout, and products were framed.
    """
    layout = next((each["layout"] for each in reversed(events) if "layout" in each), "")
    kit: dict[str, list[str]] = {name: [] for name in _GENES_2}

    def grow(options: Json) -> Json:
        for name, keys in options.items():
            kit[name] += [key for key in keys if key not in kit[name]]
        return options

    def named(values: Sequence[Any]) -> Json:
        if len(values) not in (len(MODULES), len(_GENES_2)):
            raise InputError(f"{len(values)} genes")
        return dict(zip(_GENES_2, values, strict=False))

    def piece(keys: Sequence[str] | None) -> Json | None:
        if keys is None:
            return None
        design = {name: key for name, key in named(keys).items() if key != _STYLE_2.get(name)}
        return {"design": design, "layout": layout}

    def piece_at(genome: Sequence[int] | None) -> Json | None:
        if genome is None:
            return None
        if min(genome, default=-1) < 0:
            raise InputError("a genome outside the kit")
        return piece([kit[name][option] for name, option in named(genome).items()])

    for event in events:
        match event.get("type"):
            case "Started":
                event["kit"]["choices"] = grow(named(event["kit"]["choices"]))
                grow({name: [key] for name, key in _STYLE_2.items() if not kit[name]})
            case "Widened":
                event["options"] = grow(named(event.pop("keys")))
            case "Marked" | "Locked":
                event.update(gene=event.pop("module"), option=event.pop("motif"))
            case "Starred" | "Chosen":
                event["piece"] = piece_at(event.pop("genome"))
            case "Picked" if event["index"] is not None:
                event["revision"] = {"after": piece_at(event["options"][event["index"]])}
            case "BroughtIn":
                keys, before = event.pop("keys"), piece_at(event.pop("instead_of", None))
                grow({name: [key] for name, key in named(keys).items()})
                event.update(type="Revised", after=piece(keys), before=before)
                if before:
                    event["exclusions"] = _implied_exclusions(before["design"], named(keys))
            case "Collected":
                for item in event["collection"]["items"]:
                    item.update(piece=piece(item.pop("design")), framed=True)


def _implied_exclusions(before: Json, after: Json) -> list[Json]:
    """Return the Nevers that format 2 read into taking out a last animal, or putting one back."""
    found = []
    for never in ANIMALS, FIGURES:
        had, has = (
            {
                gene: keys[gene.name]
                for gene in GENES
                if gene.module
                if never.covers(gene, keys[gene.name])
            }.items()
            for keys in (before, after)
        )
        if (had and not has) or has - had:
            found.append({**never._asdict(), "excluded": not has})
    return found


_FROM: dict[int, Callable[[list[Json]], None]] = {
    1: _name_where_moves_lead,
    2: _keep_pieces_by_name,
}
