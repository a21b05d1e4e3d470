"""Pointing at a motif, and liking, disliking, locking or replacing it."""

from dataclasses import replace
from typing import TYPE_CHECKING

from app.gui.state.desk import Desk, Page
from patterns.design import Design
from patterns.modules import MODULES
from patterns.motif import Motif

if TYPE_CHECKING:
    from app.gui.window import MainWindow


def point_onward(window: "MainWindow", step: int) -> None:
    desk = window.desk
    first = 0 if step > 0 else -1
    desk.pin((first if desk.pinned is None else desk.pinned + step) % len(MODULES))


def is_marked(desk: Desk, *, liked: bool) -> bool:
    spot = desk.spot
    return spot is not None and desk.session.marks.get((spot.module, spot.motif)) == liked


def is_locked(desk: Desk) -> bool:
    spot = desk.spot
    return spot is not None and desk.session.locks.get(spot.module) == spot.motif


def toggle_mark(window: "MainWindow", *, liked: bool) -> None:
    desk = window.desk
    if spot := desk.spot:
        mark = None if is_marked(desk, liked=liked) else liked
        desk.change(lambda session: session.mark(spot.module, spot.motif, mark))


def toggle_lock(window: "MainWindow") -> None:
    desk = window.desk
    if spot := desk.spot:
        motif = None if is_locked(desk) else spot.motif
        desk.change(lambda session: session.lock(spot.module, motif))


def refine(window: "MainWindow") -> None:
    desk = window.desk
    subject, module = desk.spot or (desk.subject, 0)
    desk.turn_to(Page.CLOSE_UP, subject, pin=module)


def more_like_this(window: "MainWindow") -> None:
    window.desk.ask(around=window.desk.subject.genome)


def with_motif(design: Design, module: int, motif: Motif) -> Design:
    return replace(design, motifs=(*design.motifs[:module], motif, *design.motifs[module + 1 :]))


def bring_in(desk: Desk, design: Design, pin: int | None = None) -> None:
    """Show a refined or pasted design, adding it to the session unless this round has it."""
    session = desk.session
    if not any(session.kit.keys(genome) == design.keys for genome in session.current.genomes):
        desk.change(lambda session: session.bring_in(design))
    # The change may have been refused.
    if session.kit.including(design.keys) == session.kit:
        genome = session.kit.genome(design.keys)
        desk.origins.setdefault(genome, desk.subject)
        desk.turn_to(Page.CLOSE_UP, desk.subject_of(genome), pin)
