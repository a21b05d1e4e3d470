"""The Help menu: the list of keys, and what Laran is."""

from contextlib import suppress
from pathlib import Path

from PyQt5.QtCore import Qt
from PyQt5.QtGui import QKeySequence
from PyQt5.QtWidgets import (
    QApplication,
    QDialog,
    QDialogButtonBox,
    QMessageBox,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
)

from app.folders import log_file
from app.gui.commands.command import Host
from app.gui.dialogs.messages import present
from app.gui.state.desk import Desk
from app.gui.theme import scaled_font
from app.gui.widgets.controls import plain_text
from app.version import VERSION, environment
from patterns.system.language import _

REPORTED_LOG = 6000
"""So many characters, from the end of the log."""


def show_keys(window: Host) -> None:
    """List the keys. They are read from the menus, so that the list cannot go out of date."""
    groups = {
        _("Rating"): [
            (_("Score 0 to 90, and move on"), "0 – 9"),
            (_("Select another design, or pan when zoomed in"), "← ↑ → ↓"),
            (_("Move between the designs and the side panel"), "Tab"),
        ]
    }
    for menu in window.menuBar().actions():
        groups[plain_text(menu)] = [
            (plain_text(action), action.shortcut().toString(QKeySequence.SequenceFormat.NativeText))
            for action in menu.menu().actions()
            if not action.shortcut().isEmpty()
        ]
    tree = QTreeWidget()
    tree.setAccessibleName(_("Keys"))
    tree.setHeaderLabels([_("Command"), _("Key")])
    tree.setRootIsDecorated(False)
    for title, rows in groups.items():
        group = QTreeWidgetItem(tree, [title])
        group.setFont(0, scaled_font(1, bold=True))
        group.addChildren([QTreeWidgetItem(row) for row in rows])
    tree.expandAll()
    tree.setColumnWidth(0, tree.sizeHintForColumn(0) + 24)
    dialog = QDialog(window)
    dialog.setWindowTitle(_("Keys"))
    dialog.resize(560, min(640, window.height() - 40))
    buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
    buttons.rejected.connect(dialog.reject)
    column = QVBoxLayout(dialog)
    column.addWidget(tree)
    column.addWidget(buttons)
    present(dialog)


def copy_report(desk: Desk) -> None:
    """Put on the clipboard what a report of a fault needs, without the person's own folder."""
    session, log = desk.session, ""
    with suppress(OSError):
        log = log_file().read_text("utf-8", "replace")[-REPORTED_LOG:]
    facts = f"{session.method_name}, seed {session.seed}, round {session.round_number}"
    design = f"{desk.piece.design.code}, {desk.piece.layout.text}"
    report = "\n".join([environment(), facts, design, log]).replace(str(Path.home()), "~")
    QApplication.clipboard().setText(report.strip())
    desk.notify(_("Copied. Paste it into your report, and say what you were doing."))


def show_about(window: Host) -> None:
    box = QMessageBox(window)
    box.setWindowTitle(_("About Laran"))
    box.setIconPixmap(window.windowIcon().pixmap(64))
    box.setTextFormat(Qt.TextFormat.PlainText)
    what = _("Laran (蜡染, “wax dyeing”) finds the batik-style design that you want.")
    box.setText(f"{what}\n" + _("Version {number}").format(number=VERSION))
    box.setInformativeText(
        _(
            "The designs that you export are yours to use and sell. The motifs draw on the batik of"
            " Guizhou; their names and meanings come from secondary sources.\n\n"
            "Laran is free software under the GNU GPL, version 3."
        )
    )
    present(box)
