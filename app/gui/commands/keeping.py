"""Choosing, starring, copying and pasting designs."""

from functools import partial

from PyQt5.QtCore import QMimeData, QSize
from PyQt5.QtWidgets import QApplication

from app.errors import BAD_INPUT
from app.gui.state.collecting import collection_of
from app.gui.state.desk import Desk, Page
from app.gui.state.look import Painted, paint_to_fit
from app.gui.state.work import Job
from app.session import Session
from patterns.design import IMPORTED, Design, design_code
from patterns.errors import InputError
from patterns.genes import GENES
from patterns.library import is_built_in
from patterns.system.language import _

COPIED_SIZE = QSize(1400, 1400)
KEYS_TYPE = "application/x-laran-keys"
"""Copied beside a code, in which every own drawing is the same “_”."""


def toggle_chosen(desk: Desk) -> None:
    piece = None if desk.is_chosen(desk.subject) else desk.piece
    desk.change(lambda session: session.choose(piece))


def toggle_star(desk: Desk) -> None:
    piece = desk.piece
    desk.change(lambda session: session.star(piece, not session.is_starred(piece)))


def make_collection(desk: Desk) -> None:
    """Open the collection. Keeping it at once ties it to the design that is in hand now."""
    if desk.page is Page.EDIT and not desk.session.is_in_hand(piece := desk.piece):
        desk.change(lambda session: session.take_in_hand(piece))
    desk.change(lambda session: session.set_collection(collection_of(session)))
    desk.turn_to(Page.COLLECTION)


def copy_code(desk: Desk) -> None:
    design, copied = desk.piece.design, QMimeData()
    code = design.code
    copied.setText(code)
    copied.setData(KEYS_TYPE, " ".join(design.keys).encode())
    QApplication.clipboard().setMimeData(copied)
    if IMPORTED in code:
        message = _("Copied {code}. “_” is your own motif: send the session file to share it.")
    else:
        message = _("Copied {code}.")
    desk.notify(message.format(code=code))


def copy_picture(desk: Desk) -> None:
    look = desk.look(desk.piece)
    job = Job(lambda _progress: paint_to_fit(look, COPIED_SIZE))
    job.succeeded.connect(partial(_put_on_clipboard, desk))
    desk.run(job, _("Copying the picture"))


def paste_code(desk: Desk) -> None:
    try:
        design = _pasted(desk.session)
    except BAD_INPUT as error:
        desk.failed.emit(error)
    else:
        desk.paste(design)


def _pasted(session: Session) -> Design:
    from app.own_motifs import own_motifs  # Not needed for the launch.

    clipboard = QApplication.clipboard()
    code = clipboard.text().strip()
    if not code:
        raise InputError(_("There is no code to paste. Copy a design's code first."))
    if IMPORTED in code:
        keys = clipboard.mimeData().data(KEYS_TYPE).data().decode().split()
        own = {each.motif.key: each.motif for each in own_motifs()}
        own |= {key: session.motif(key) for key in session.kit.all_keys}
        motif_keys = (key for gene, key in zip(GENES, keys, strict=False) if gene.module)
        if len(keys) == len(GENES) and all(key in own or is_built_in(key) for key in motif_keys):
            return Design.from_keys(keys, lambda key: own.get(key) or session.motif(key))
        # The bare code, back from a message or a note, will do if it fits one design here.
        shown = {genome for visit in session.visits for genome in visit.round.genomes}
        met = shown.union(session.edits, session.favourites)
        fitting = [genome for genome in met if design_code(session.kit.keys(genome)) == code]
        if len(fitting) == 1:
            return session.design(fitting[0])
    return Design.from_code(code)


def _put_on_clipboard(desk: Desk, painted: Painted) -> None:
    QApplication.clipboard().setImage(painted.image)
    desk.notify(_("Copied the picture."))
