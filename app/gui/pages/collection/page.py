"""The design in hand as a range of products. Every change goes into the session at once."""

from dataclasses import replace
from functools import partial
from typing import Any

from PyQt5.QtCore import Qt
from PyQt5.QtWidgets import QFormLayout, QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from app.gui.commands.actions import Actions
from app.gui.commands.exporting import announce_export
from app.gui.dialogs.collection.item import ItemDialog, Sequel
from app.gui.dialogs.collection.send import SendDialog
from app.gui.dialogs.collection.studio import StudioDialog
from app.gui.dialogs.messages import present
from app.gui.pages.collection.colourways import ColourwayBox
from app.gui.pages.collection.products import ProductWall
from app.gui.panel import guidance
from app.gui.panel.notice import NoticeBox
from app.gui.panel.tasks import TaskList
from app.gui.state.collecting import collection_of
from app.gui.state.desk import Desk
from app.gui.state.exports import export_job
from app.gui.state.look import Look
from app.gui.theme import text_width
from app.gui.widgets.controls import ActionButton, Button, Scroller, label, say
from app.gui.widgets.forms import NameField, choice, select
from app.session import Session
from app.studio import remembered_logo
from patterns.collection import LONGEST_NAME, MOST_ITEMS, BoardLanguage, Collection, Item
from patterns.export.delivery import Delivery
from patterns.export.lineup import Article, Lineup
from patterns.piece import Piece
from patterns.products import MOST_MM, OWN
from patterns.system.language import _, prose
from patterns.system.progress import Progress

SIDE_WIDTH = 338


class CollectionPage(QWidget):
    def __init__(self, desk: Desk, actions: Actions) -> None:
        super().__init__()
        self._desk = desk
        self.wall, self.colourways = ProductWall(desk.render_queue), ColourwayBox(desk.render_queue)
        self.title, self.client = NameField(LONGEST_NAME), NameField(LONGEST_NAME)
        self.language = choice(
            {
                BoardLanguage.BOTH: _("English and Chinese"),
                BoardLanguage.ENGLISH: _("In English"),
                BoardLanguage.CHINESE: _("In Chinese"),
            }
        )
        self.title.setPlaceholderText(_("Names the board and the files"))
        self.untick = Button(_("Untick All"))
        self.own_size = Button(_("Add Your Own Size…"))
        self.studio = Button(_("Studio, Notes and Inks…"))
        self.export = Button(_("Preview and Export…"), "main")
        self.unready = label(look="warning")
        self.tasks, self.notice = TaskList(desk), NoticeBox(actions)
        self.unsaved = NoticeBox(actions, "warning")
        self.undo = ActionButton(actions["undo"], _("Undo"))
        self._lay_out(ActionButton(actions["back"], _("Back"), icon_name="back"))

        self.title.settled.connect(lambda title: self._change(title=title))
        self.client.settled.connect(lambda client: self._change(client=client))
        self.language.activated.connect(
            lambda: self._change(language=BoardLanguage(self.language.currentData()))
        )
        self.wall.ticked.connect(self._tick)
        self.untick.clicked.connect(self._untick_all)
        self.wall.alter_asked.connect(self._alter)
        self.own_size.clicked.connect(lambda: self._alter(len(self._collection.items)))
        self.colourways.edited.connect(lambda colourways: self._change(colourways=colourways))
        self.colourways.shown_changed.connect(self.refresh)
        self.studio.clicked.connect(self._ask_for_studio)
        self.export.clicked.connect(self._ask_where)

    @property
    def _collection(self) -> Collection:
        return collection_of(self._desk.session)

    def refresh(self) -> None:
        lineup, session = self._lineup(), self._desk.session
        collection = lineup.collection
        look = Look.of(lineup.hero, session.finish)
        self.colourways.show_colourways(collection.colourways, look)
        self.wall.show_items(
            collection.items, lineup.articles, lineup.finish_in(self.colourways.shown)
        )
        self.title.show_name(collection.title)
        self.client.show_name(collection.client)
        select(self.language, collection.language)
        self.own_size.setEnabled(len(collection.items) < MOST_ITEMS)
        self.untick.setEnabled(bool(lineup.ticked))
        is_ready = bool(lineup.ticked and collection.ticked_colourways)
        self.export.setEnabled(is_ready)
        say(self.unready, "" if is_ready else _("Tick at least one product and one colourway."))
        self.unsaved.show_notice(guidance.unsaved(self._desk))
        self.tasks.refresh()
        self.notice.show_notice(self._desk.notice)

    def _lineup(self) -> Lineup:
        session = self._desk.session
        return Lineup.of(self._collection, session.piece or self._desk.piece, session.finish)

    def _lay_out(self, back: Button) -> None:
        header = QHBoxLayout()
        header.setSpacing(10)
        header.addWidget(back)
        header.addWidget(label(_("Tick the products and colourways to make."), "muted"), stretch=1)
        header.addWidget(self.undo)
        header.addWidget(self.untick)
        wall, side = Scroller(), Scroller()
        wall.column.addWidget(self.wall)
        products = QVBoxLayout()
        products.addWidget(wall, stretch=1)
        products.addWidget(self.own_size, alignment=Qt.AlignmentFlag.AlignLeft)
        board = QFormLayout()
        board.addRow(label(_("The client's board"), bold=True))
        board.addRow(_("Title"), self.title)
        board.addRow(_("Client"), self.client)
        board.addRow(_("Language"), self.language)
        board.addRow("", self.studio)
        side.setFixedWidth(text_width(SIDE_WIDTH))
        side.column.addWidget(self.colourways)
        side.column.addSpacing(12)
        side.column.addLayout(board)
        side.column.addStretch()
        foot = self.unsaved, self.notice, self.tasks, self.unready, self.export
        grid = QGridLayout(self)
        grid.setContentsMargins(10, 8, 10, 10)
        grid.setHorizontalSpacing(12)
        grid.addLayout(header, 0, 0)
        grid.addLayout(products, 1, 0, 1 + len(foot), 1)
        grid.addWidget(side, 0, 1, 2, 1)
        for row, part in enumerate(foot, 2):
            part.setFixedWidth(text_width(SIDE_WIDTH))
            grid.addWidget(part, row, 1)
        grid.setRowStretch(1, 1)
        grid.setColumnStretch(0, 1)

    def _change(self, **changes: Any) -> None:
        desk = self._desk
        desk.change(
            lambda session: desk.collecting.edit(session, replace(self._collection, **changes))
        )

    def _put(self, index: int, *put: Item) -> None:
        items = self._collection.items
        self._change(items=(*items[:index], *put, *items[index + 1 :]))

    def _tick(self, index: int, ticked: bool) -> None:
        self._put(index, replace(self._collection.items[index], ticked=ticked))

    def _untick_all(self) -> None:
        self._change(items=tuple(replace(item, ticked=False) for item in self._collection.items))

    def _alter(self, index: int) -> None:
        desk, lineup = self._desk, self._lineup()
        before = (*lineup.collection.items, Item(OWN.name))[index]
        finish = lineup.finish_in(self.colourways.shown)
        dialog = ItemDialog(before, lineup, desk.session.starred, finish, desk.render_queue, self)

        def apply() -> None:
            step = partial(self._apply, index, dialog.item, dialog.sequel, dialog.is_on_back)
            if before.piece and before.piece == dialog.item.piece:
                desk.unless_dropping(self._piece_on(before), self._piece_on(dialog.item), step)
            else:
                step()

        dialog.accepted.connect(apply)
        present(dialog)

    def _apply(self, index: int, item: Item, sequel: Sequel, on_back: bool) -> None:
        match sequel:
            case Sequel.NOTHING:
                self._put(index, item)
            case Sequel.REMOVE:
                self._put(index)
            case Sequel.DUPLICATE:
                self._put(index, item, replace(item, name=""))
                self._alter(index + 1)
            case Sequel.YARDAGE:
                self._put(index, item, _yardage_of(item.faces[on_back], self._lineup().hero))
            case Sequel.EDIT:
                self._put(index, item)
                self._edit(index, item.faces[on_back], on_back)

    def _piece_on(self, face: Item) -> Piece:
        """Return the cloth of one face of a product, in the product's own layout."""
        article = Article.faces_fitting(face, self._lineup().hero)[0]
        return Piece(article.design, article.layout)

    def _edit(self, index: int, face: Item, on_back: bool) -> None:
        desk, lineup, start = self._desk, self._lineup(), self._piece_on(face)
        source = face.piece or lineup.hero

        def keep(session: Session, edited: Piece) -> None:
            # Undone to where it began, it follows the design in hand again.
            own = replace(face, piece=replace(source, design=edited.design), composition=None)
            kept, collection = face if edited == start else own, collection_of(session)
            items = list(collection.items)
            item = items[index]
            items[index] = replace(item, back=kept) if on_back else kept
            desk.collecting.edit(session, replace(collection, items=tuple(items)))

        title = face.name or face.product.title.local
        desk.edit_piece(start, keep, title, lineup.finish_in(self.colourways.shown))

    def _settle(self) -> None:
        for field in (self.title, self.client, self.colourways.name):
            field.settle()

    def _ask_for_studio(self) -> None:
        self._settle()
        desk, dialog = self._desk, StudioDialog(self._collection, self)
        dialog.accepted.connect(
            lambda: desk.change(lambda session: desk.collecting.edit(session, dialog.collection))
        )
        present(dialog)

    def _ask_where(self) -> None:
        self._settle()
        dialog = SendDialog(replace(self._lineup(), logo=remembered_logo()), self)
        dialog.titled.connect(lambda title: self._change(title=title))
        dialog.accepted.connect(lambda: _send(self._desk, dialog.delivery))
        present(dialog)


def _yardage_of(face: Item, hero: Piece) -> Item:
    """Return yardage of a face's repeat, at the scale that it has there."""
    cut = Article.of(face, hero).layout.cut
    side = min(cut.repeat_mm, MOST_MM) if cut and cut.tile.wraps_y else None
    yardage = Item("yardage", size_mm=(side, side) if side else None)
    return yardage.printed_as(replace(face, repeat_mm=None))


def _send(desk: Desk, delivery: Delivery) -> None:
    def work(progress: Progress) -> list[str]:
        delivery.write(progress)
        return [*delivery.leftover_notes(), *delivery.warnings()]

    def account() -> None:
        if delivery.complete != delivery.paths:
            desk.notify(prose(_("The export stopped."), delivery.account()), lasting=True)

    job = export_job(work, delivery.paths)
    job.succeeded.connect(partial(announce_export, desk, delivery.paths))
    job.ended.connect(account)
    desk.run(job, _("Exporting the collection"))
