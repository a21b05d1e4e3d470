"""Opening the Edit page, and changing the figure, the border or the crop that is selected there."""

from collections.abc import Callable
from functools import partial

from app.gui.state.desk import Desk, Page
from app.gui.state.drawn import parts_with_a_place
from app.gui.state.editing import Grasp, Scope, gene_of
from app.gui.state.options import Option
from patterns import editing
from patterns.calming import with_sparse_filler, without_least_figures
from patterns.edits import BORDERS, UNEDITED, ZOOMS, Kind
from patterns.errors import InputError
from patterns.figures import figures_of
from patterns.library import PLAIN
from patterns.modules import MODULE_NAMED
from patterns.motif import Motif
from patterns.piece import Piece
from patterns.system.language import _

SIZE_STEP = 1.2
TURN_STEP = 15
BORDER_STEP = 0.25
CROP_STEP = 1.15
GROUND = list(MODULE_NAMED).index("ground")


def edit(desk: Desk) -> None:
    """Edit the selected design, at the part that is pointed at, with any edits that it has."""
    subject, gene = desk.spot or (desk.subject, None)
    if subject.kept is None and (held := desk.session.piece_of(subject.genome)).edits:
        subject = desk.subject_for(held)
    desk.turn_to(Page.EDIT, subject, pin=gene)
    if gene is not None:
        figures = (each for each in figures_of(desk.piece) if each.kind is not Kind.PLANT)
        if figure := next((each for each in figures if gene_of(each) == gene), None):
            desk.select_figure(figure.id)


def edit_in_hand(desk: Desk) -> None:
    if piece := desk.session.piece:
        desk.turn_to(Page.EDIT, desk.subject_for(piece))


def ask_what_else(desk: Desk) -> None:
    """Ask about the design that is shown large, else the one in hand, else the best."""
    held = desk.session.piece if desk.session.holds_piece else None
    in_hand = desk.subject_for(held) if held else None
    desk.start_polish(desk.subject if desk.page.shows_one_cloth else in_hand)


def has_question(desk: Desk) -> bool:
    return not desk.busy and bool(desk.polish.question and desk.polish.question.options)


def is_editing(desk: Desk) -> bool:
    return desk.page is Page.EDIT and not desk.busy


def has_figure(desk: Desk) -> bool:
    return is_editing(desk) and desk.selection.figure is not None


def can_mirror(desk: Desk) -> bool:
    once = {each.id for each in desk.piece.edits.additions if each.kind.stands_once}
    return has_figure(desk) and desk.selection.figure not in once


def has_words(desk: Desk) -> bool:
    typed = {each.id for each in desk.piece.edits.additions if each.wording}
    return has_figure(desk) and desk.selection.figure in typed


def select_onward(desk: Desk, step: int) -> None:
    """Select the next figure, or the one before."""
    if ids := [each.id for each in figures_of(desk.piece)]:
        now = desk.selection.figure
        at = ids.index(now) + step if now in ids else min(step, 0)
        desk.select_figure(ids[at % len(ids)])


def toggle_alone(desk: Desk) -> None:
    desk.set_scope(Scope.COPIES if desk.selection.scope is Scope.ALONE else Scope.ALONE)


def resize(desk: Desk, steps: int) -> None:
    _change_figure(desk, lambda grasp: grasp.resized(SIZE_STEP**steps))


def turn(desk: Desk, steps: int) -> None:
    _change_figure(desk, lambda grasp: grasp.turned(TURN_STEP * steps))


def mirror(desk: Desk) -> None:
    _change_figure(desk, Grasp.mirrored)


def delete(desk: Desk) -> None:
    _change_figure(desk, Grasp.removed)
    desk.pin(None)


def duplicate(desk: Desk) -> None:
    _change_figure(desk, Grasp.duplicated, adds=True)


def add_figure(desk: Desk, motif: Motif) -> None:
    _change(desk, partial(editing.add, desk.piece, motif), adds=True)


def widen_border(desk: Desk, steps: int) -> None:
    width = min(max(desk.piece.edits.border + BORDER_STEP * steps, BORDERS[0]), BORDERS[1])
    _change(desk, partial(editing.with_border, desk.piece, width))


def has_filler(desk: Desk) -> bool:
    return desk.piece.design.keys[GROUND] != PLAIN.key


def make_less_busy(desk: Desk) -> None:
    """Thin the filler. The next time take it out, and after that the least of the figures."""
    piece = desk.piece
    if (thinned := with_sparse_filler(piece)) != piece:
        desk.alter(thinned)
        desk.notify(_("The background is thinned. Click Less busy again to take it out."))
    elif has_filler(desk) and GROUND in parts_with_a_place(piece):
        desk.revise(Option(GROUND, PLAIN.key).placed_in(piece.design))
        # The other grounds are shown, by which it can be filled again.
        desk.pin(GROUND)
    elif (cleared := without_least_figures(piece)) != piece:
        desk.alter(cleared)
    else:
        desk.notify(
            _("Only the main figures are left. Click one to make it smaller, or delete it.")
        )


def zoom_crop(desk: Desk, steps: int) -> None:
    crop = desk.piece.edits.crop
    zoom = min(max(crop.zoom * CROP_STEP**steps, ZOOMS[0]), ZOOMS[1])
    x, y = (each * zoom / crop.zoom for each in crop.slide)
    _change(desk, partial(editing.with_crop, desk.piece, (x, y), zoom))


def remove_edits(desk: Desk) -> None:
    desk.alter(desk.piece.with_edits(UNEDITED))
    desk.pin(None)


def _change_figure(desk: Desk, change: Callable[[Grasp], Piece], *, adds: bool = False) -> None:
    if grasp := desk.grasp:
        _change(desk, partial(change, grasp), adds=adds)


def _change(desk: Desk, change: Callable[[], Piece], *, adds: bool = False) -> None:
    """Keep what `change` returns, or say which limit it has met."""
    try:
        after = change()
    except InputError as error:
        desk.notify(str(error))
    else:
        desk.alter(after, select=editing.newest(desk.piece, after) if adds else None)
