"""Pointing at a motif, and liking, disliking, locking or replacing it."""

from dataclasses import replace

from app.gui.state.desk import Desk, Page
from patterns.design import Design
from patterns.modules import MODULES
from patterns.motif import Motif


def point_onward(desk: Desk, step: int) -> None:
    first = 0 if step > 0 else -1
    desk.pin((first if desk.pinned is None else desk.pinned + step) % len(MODULES))


def is_marked(desk: Desk, *, liked: bool) -> bool:
    spot = desk.spot
    return spot is not None and desk.session.marks.get((spot.module, spot.motif)) == liked


def is_locked(desk: Desk) -> bool:
    spot = desk.spot
    return spot is not None and desk.session.locks.get(spot.module) == spot.motif


def toggle_mark(desk: Desk, *, liked: bool) -> None:
    if spot := desk.spot:
        mark = None if is_marked(desk, liked=liked) else liked
        desk.change(lambda session: session.mark(spot.module, spot.motif, mark))


def toggle_lock(desk: Desk) -> None:
    if spot := desk.spot:
        motif = None if is_locked(desk) else spot.motif
        desk.change(lambda session: session.lock(spot.module, motif))


def refine(desk: Desk) -> None:
    subject, module = desk.spot or (desk.subject, 0)
    desk.turn_to(Page.CLOSE_UP, subject, pin=module)


def more_like_this(desk: Desk) -> None:
    desk.ask(around=desk.subject.genome)


def with_motif(design: Design, module: int, motif: Motif) -> Design:
    return replace(design, motifs=(*design.motifs[:module], motif, *design.motifs[module + 1 :]))
