"""Choosing, starring, copying and pasting designs."""

from functools import partial
from typing import TYPE_CHECKING

from PyQt5.QtCore import QSize
from PyQt5.QtWidgets import QApplication

from app.gui.cloth.look import Painted, paint_to_fit
from app.gui.commands.steering import bring_in
from app.gui.state.desk import Desk
from app.gui.state.work import Job
from patterns.design import IMPORTED, Design
from patterns.language import _

if TYPE_CHECKING:
    from app.gui.window import MainWindow

COPIED_SIZE = QSize(1400, 1400)


def toggle_chosen(window: "MainWindow") -> None:
    genome = window.desk.subject.genome
    window.desk.change(lambda session: session.choose(None if session.chosen == genome else genome))


def toggle_star(window: "MainWindow") -> None:
    genome = window.desk.subject.genome
    window.desk.change(lambda session: session.star(genome, genome not in session.favourites))


def copy_code(window: "MainWindow") -> None:
    desk = window.desk
    code = desk.session.design(desk.subject.genome).code
    QApplication.clipboard().setText(code)
    if IMPORTED in code:
        message = _("Copied {code}. “_” is your own motif: send the session file to share it.")
    else:
        message = _("Copied {code}.")
    desk.notify(message.format(code=code))


def copy_picture(window: "MainWindow") -> None:
    desk = window.desk
    look = desk.look(desk.subject.genome)
    job = Job(lambda _progress: paint_to_fit(look, COPIED_SIZE))
    job.succeeded.connect(partial(_put_on_clipboard, desk))
    desk.run(job, _("Copying the picture"))


def paste_code(window: "MainWindow") -> None:
    try:
        design = Design.from_code(QApplication.clipboard().text())
    except ValueError as error:
        window.desk.failed.emit(error)
    else:
        bring_in(window.desk, design)


def _put_on_clipboard(desk: Desk, painted: Painted) -> None:
    QApplication.clipboard().setImage(painted.image)
    desk.notify(_("Copied the picture."))
