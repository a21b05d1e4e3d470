"""New, Open, Recent and Import."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from PyQt5.QtCore import QMimeData
from PyQt5.QtWidgets import QApplication, QFileDialog

from app.errors import MISTAKES
from app.folders import sessions_folder
from app.gui.commands.command import Host
from app.gui.commands.keeping import paste_code
from app.gui.commands.saving import file_dialog, leave_safely
from app.gui.dialogs.importing.sources import pasted_drawings
from app.gui.dialogs.messages import present, show_error
from app.gui.state.desk import Desk
from app.gui.state.options import Option
from app.session import SUFFIX, Session
from patterns.finish import Finish
from patterns.genes import GENES
from patterns.library import is_built_in
from patterns.modules import MODULES
from patterns.system.language import _


def set_up_session(window: Host, taste_from: Path | None = None) -> None:
    from app.gui.dialogs.new_session.dialog import NewSessionDialog  # Not needed for the launch.

    dialog, earlier = NewSessionDialog(window, taste_from), window.desk.session
    # Carrying on from the open session, the person has chosen its shape and dye already.
    finish = earlier.finish if taste_from and taste_from == earlier.path else None
    if finish:
        dialog.show_look(earlier.layout, finish)
    dialog.accepted.connect(lambda: start_session(window, finish, **dialog.choices()))
    present(dialog)


def start_session(window: Host, finish: Finish | None = None, **choices: Any) -> None:
    leave_safely(window, partial(window.desk.start_session, finish, **choices))


def set_up_with_taste(window: Host) -> None:
    set_up_session(window, window.desk.session.path)


def import_own_drawings(window: Host, paths: Sequence[Path | bytes] = ()) -> None:
    from app.gui.dialogs.importing.dialog import import_drawings
    from app.own_motifs import OwnMotif

    desk, session = window.desk, window.desk.session

    def take_in_hand(own: OwnMotif) -> None:
        desk.library_changed.emit()
        desk.revise(dialog.design_with(own))
        desk.notify(
            _("Added to your motifs. You can pick it on the Edit page, or in a new session.")
        )

    piece = desk.piece
    dialog = import_drawings(window, paths, None, piece.design, session.finish, piece.layout.text)
    dialog.added.connect(take_in_hand)


def paste(window: Host) -> None:
    """Import the picture or the files on the clipboard, or else show the design of its code."""
    has_code = re.fullmatch(r"[\w-]{12,}", QApplication.clipboard().text().strip(), re.ASCII)
    if not has_code and (drawings := pasted_drawings()):
        import_own_drawings(window, drawings)
    else:
        paste_code(window.desk)


def is_own_drawing(desk: Desk) -> bool:
    """Return whether the motif that is pointed at is an own drawing."""
    spot = desk.spot
    if spot is None or GENES[spot.gene].module is None:
        return False
    return not is_built_in(desk.session.design(spot.subject.genome).keys[spot.gene])


def adjust_own_drawing(window: Host) -> None:
    from app.gui.dialogs.importing.dialog import adjust_drawing
    from app.own_motifs import OwnMotif

    desk, session = window.desk, window.desk.session
    if (spot := desk.spot) is None:
        return
    piece = desk.piece_of(spot.subject)
    design = piece.design

    def swap_in(own: OwnMotif) -> None:
        desk.library_changed.emit()
        adjusted = Option(spot.gene, own.motif.key, own.motif).placed_in(design)
        desk.select(spot.subject)
        desk.revise(adjusted, supersedes=True)

    earlier = OwnMotif(MODULES[spot.gene], design.motifs[spot.gene])
    try:
        adjust_drawing(window, earlier, design, session.finish, piece.layout.text).added.connect(
            swap_in
        )
    except MISTAKES as error:
        show_error(window, error)


def dropped_session(dropped: QMimeData) -> Path | None:
    paths = (Path(url.toLocalFile()) for url in dropped.urls())
    return next((path for path in paths if path.suffix.lower() == SUFFIX), None)


def open_session(window: Host, path: Path) -> None:
    leave_safely(window, partial(window.desk.open_session, path))


def choose_and_open(window: Host) -> None:
    path = window.desk.session.path
    dialog = file_dialog(window, _("Open Session"), path.parent if path else sessions_folder())
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.fileSelected.connect(lambda name: open_session(window, Path(name)))
    present(dialog)


def show_gallery(window: Host) -> None:
    from app.gui.dialogs.gallery import Gallery  # Not needed for the launch.

    gallery = Gallery(window.desk, window)
    gallery.opening.connect(partial(open_session, window))
    gallery.inheriting.connect(partial(set_up_session, window))
    present(gallery)


def switch_to(window: Host, make: Callable[[], Session]) -> None:
    """Leave the open session for another, unless that fails or something would be lost."""

    def switch() -> None:
        window.desk.stop_asking()
        try:
            window.desk.switch_to(make())
        except MISTAKES as error:
            show_error(window, error)

    leave_safely(window, switch)
