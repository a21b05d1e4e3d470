"""Moving through the history: Undo and Redo, which name their step, and going to a round."""

from typing import assert_never

from app.gui.state.desk import Desk, Page
from app.gui.state.options import Option, never_title
from app.session import Session, events
from patterns.collection import Collection
from patterns.design import design_code
from patterns.genes import GENES
from patterns.piece import Piece
from patterns.system.language import _


def can_undo(desk: Desk) -> bool:
    return not desk.busy and bool(_undoable(desk))


def can_redo(desk: Desk) -> bool:
    return not desk.busy and bool(_redoable(desk))


def undo(desk: Desk) -> None:
    if desk.borrowed:
        desk.change(desk.borrowed.undo)
        return
    if desk.page is Page.COLLECTION:
        desk.change(desk.collecting.undo)
        return
    step = desk.session.undoable
    desk.undo()
    _select_rated(desk, step)


def redo(desk: Desk) -> None:
    if desk.borrowed:
        desk.change(desk.borrowed.redo)
        return
    if desk.page is Page.COLLECTION:
        desk.change(desk.collecting.redo)
        return
    step = desk.session.redoable
    desk.redo()
    _select_rated(desk, step)


def undo_label(desk: Desk) -> str:
    step = _undoable(desk)
    return _("Undo {step}").format(step=_name(step, desk.session)) if step else _("Undo")


def redo_label(desk: Desk) -> str:
    step = _redoable(desk)
    return _("Redo {step}").format(step=_name(step, desk.session)) if step else _("Redo")


def go_along(desk: Desk, step: int) -> None:
    """Go to the round that is above or below this one in the strip."""
    desk.change(lambda session: session.go_to(session.visit.id + step))


def _undoable(desk: Desk) -> events.Step | Collection | Piece | None:
    """Return what Undo would take back. On a collection's page, that is never part of a round."""
    if desk.borrowed:
        return next(reversed(desk.borrowed.earlier), None)
    if desk.page is Page.COLLECTION:
        return next(reversed(desk.collecting.earlier), None)
    return desk.session.undoable


def _redoable(desk: Desk) -> events.Step | Collection | Piece | None:
    if desk.borrowed:
        return next(reversed(desk.borrowed.undone), None)
    if desk.page is Page.COLLECTION:
        return next(reversed(desk.collecting.undone), None)
    return desk.session.redoable


def _select_rated(desk: Desk, step: events.Step | None) -> None:
    """Select the design of a score that was undone, so that the next number key corrects it."""
    if isinstance(step, events.Rated) and desk.page not in (Page.COMPARE, Page.EDIT):
        position = step.ratings[0].position
        if position is not None:
            desk.select(desk.subject_at(position))


def _name(step: events.Step | Collection | Piece, session: Session) -> str:
    match step:
        case Piece():
            return _("Edit by Hand")
        case Collection():
            return _("Change to the Collection")
        case events.Shown():
            return _("New Round")
        case events.Rated([rating]) if rating.position is not None:
            message = _("Score of {score:.0f} for Design {number}")
            return message.format(score=rating.score, number=rating.position + 1)
        case events.Rated():
            return _("Score")
        case events.Cleared(position):
            return _("Clearing Design {number}").format(number=position + 1)
        case events.Marked(gene, option, liked):
            message = {
                True: _("Liking {motif}"),
                False: _("Disliking {motif}"),
                None: _("Unmarking {motif}"),
            }[liked]
            return message.format(motif=Option.of(session, gene, option).title)
        case events.Locked(gene, locked):
            if locked is None:
                return _("Unlocking {module}").format(module=GENES[gene].title.local)
            return _("Locking {motif}").format(motif=Option.of(session, gene, locked).title)
        case events.Picked(_options, index):
            return _("Skipping a Question") if index is None else _("Pick")
        case events.Excluded(exclusion):
            message = _("Never {what}") if exclusion.excluded else _("Allowing {what} Again")
            return message.format(what=never_title(session, exclusion.never))
        case events.Revised(after, before) if after.is_edit_of(before):
            return _("Edit by Hand")
        case events.Revised(after):
            return _("Edit {code}").format(code=design_code(after.keys))
        case _:
            assert_never(step)
