"""The Help menu: the list of keys, and what Laran is."""

from PyQt5.QtCore import Qt
from PyQt5.QtGui import QKeySequence
from PyQt5.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QMessageBox,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
)

from app.gui.commands.command import Host
from app.gui.dialogs.messages import present
from app.gui.theme import scaled_font
from app.gui.widgets.controls import plain_text
from patterns.system.language import _


def show_keys(window: Host) -> None:
    """Read from the menus, so that the list cannot go out of date."""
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


def show_about(window: Host) -> None:
    box = QMessageBox(window)
    box.setWindowTitle(_("About Laran"))
    box.setIconPixmap(window.windowIcon().pixmap(64))
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(_("Laran (蜡染, “wax dyeing”) finds the batik-style design that you want."))
    box.setInformativeText(
        _(
            "The designs that you export are yours to use and sell. The motifs draw on the batik of"
            " Guizhou; their names and meanings come from secondary sources.\n\n"
            "Laran is free software under the GNU GPL, version 3."
        )
    )
    present(box)
