"""Choosing, starring, copying and pasting designs."""

from functools import partial

from PyQt5.QtCore import QMimeData, QSize
from PyQt5.QtWidgets import QApplication

from app.errors import BAD_INPUT
from app.gui.state.desk import Desk
from app.gui.state.look import Painted, paint_to_fit
from app.gui.state.work import Job
from app.session import Session
from patterns.design import IMPORTED, Design, design_code
from patterns.errors import InputError
from patterns.library import is_built_in
from patterns.modules import MODULES
from patterns.system.language import _

COPIED_SIZE = QSize(1400, 1400)
KEYS_TYPE = "application/x-laran-keys"
"""Copied beside a code, in which every own drawing is the same “_”."""


def toggle_chosen(desk: Desk) -> None:
    genome = desk.subject.genome
    desk.change(lambda session: session.choose(None if session.chosen == genome else genome))


def toggle_star(desk: Desk) -> None:
    genome = desk.subject.genome
    desk.change(lambda session: session.star(genome, genome not in session.favourites))


def copy_code(desk: Desk) -> None:
    design, copied = desk.session.design(desk.subject.genome), QMimeData()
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
    look = desk.look(desk.subject.genome)
    job = Job(lambda _progress: paint_to_fit(look, COPIED_SIZE))
    job.succeeded.connect(partial(_put_on_clipboard, desk))
    desk.run(job, _("Copying the picture"))


def paste_code(desk: Desk) -> None:
    try:
        design = _pasted(desk.session)
    except BAD_INPUT as error:
        desk.failed.emit(error)
    else:
        desk.bring_in(design)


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
        if keys and all(key in own or is_built_in(key) for key in keys[: len(MODULES)]):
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
