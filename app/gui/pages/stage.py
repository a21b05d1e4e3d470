"""Shows the page that the desk is turned to. A page is loaded when it is first needed."""

from functools import cached_property
from typing import TYPE_CHECKING

from PyQt5.QtCore import QSize
from PyQt5.QtWidgets import QStackedWidget

from app.gui.commands.actions import Actions
from app.gui.pages.grid import RoundPage
from app.gui.state.desk import Desk, Page

if TYPE_CHECKING:
    from app.gui.pages.close_up import CloseUpPage
    from app.gui.pages.collection.page import CollectionPage
    from app.gui.pages.compare import ComparePage
    from app.gui.pages.edit.page import EditPage
    from app.gui.pages.method.page import MethodPage
    from app.gui.pages.taste import TastePage

    AnyPage = (
        RoundPage | CloseUpPage | EditPage | ComparePage | TastePage | MethodPage | CollectionPage
    )


class Stage(QStackedWidget):
    def __init__(self, desk: Desk, actions: Actions) -> None:
        super().__init__()
        self._desk, self._actions = desk, actions
        self.setProperty("look", "surround")
        desk.focus_asked.connect(self.take_focus)

    @cached_property
    def grid(self) -> RoundPage:
        return RoundPage(self._desk, self._actions)

    @cached_property
    def close_up(self) -> "CloseUpPage":
        from app.gui.pages.close_up import CloseUpPage

        return CloseUpPage(self._desk, self._actions)

    @cached_property
    def edit(self) -> "EditPage":
        from app.gui.pages.edit.page import EditPage

        return EditPage(self._desk, self._actions)

    @cached_property
    def compare(self) -> "ComparePage":
        from app.gui.pages.compare import ComparePage

        return ComparePage(self._desk, self._actions)

    @cached_property
    def taste(self) -> "TastePage":
        from app.gui.pages.taste import TastePage

        return TastePage(self._desk, self._actions)

    @cached_property
    def method(self) -> "MethodPage":
        from app.gui.pages.method.page import MethodPage

        return MethodPage(self._desk, self._actions)

    @cached_property
    def collection(self) -> "CollectionPage":
        from app.gui.pages.collection.page import CollectionPage

        return CollectionPage(self._desk, self._actions)

    def refresh(self) -> None:
        page = self._page()
        turned = page is not self.currentWidget()
        if self.indexOf(page) < 0:
            self.addWidget(page)
        page.refresh()
        if turned:
            self.setCurrentWidget(page)
            self.updateGeometry()
            self.take_focus()

    def minimumSizeHint(self) -> QSize:
        """Return the current page's minimum. A stack would count its hidden pages too."""
        return self.currentWidget().minimumSizeHint() if self.count() else QSize()

    def take_focus(self) -> None:
        self.currentWidget().setFocus()

    def _page(self) -> "AnyPage":
        match self._desk.page:
            case Page.GRID:
                return self.grid
            case Page.CLOSE_UP:
                return self.close_up
            case Page.EDIT:
                return self.edit
            case Page.COMPARE:
                return self.compare
            case Page.TASTE:
                return self.taste
            case Page.METHOD:
                return self.method
            case Page.COLLECTION:
                return self.collection
