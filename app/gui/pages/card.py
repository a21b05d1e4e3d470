"""One design: its cloth and, beside it, its score and its tools."""

from functools import partial

from PyQt5.QtCore import QEvent, QRectF, Qt
from PyQt5.QtGui import (
    QColor,
    QContextMenuEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
)
from PyQt5.QtWidgets import QGroupBox, QHBoxLayout, QMenu, QToolButton, QVBoxLayout

from app.gui import theme
from app.gui.cloth.pointer import Pointer
from app.gui.cloth.view import ClothView
from app.gui.commands import rating
from app.gui.commands.actions import Actions
from app.gui.pages import score_bar
from app.gui.state.desk import Desk, Spot, Subject
from app.gui.widgets.controls import label, say, tool_button, with_key
from app.gui.widgets.keys import digit_of
from patterns.design import design_code
from patterns.system.language import _

PADDING = 4
TOOLS_WIDTH = 26
BADGE_PADDING = 20
BESIDE_CLOTH = 2 * PADDING + score_bar.WIDTH + TOOLS_WIDTH
"""How much wider a card is than its cloth."""

_TOOLS = "confirm", "star", "choose", "unsure", "enlarge"
_CONTEXT_MENU = (
    ("enlarge", "edit", "more"),
    ("star", "choose", "unsure", "clear"),
    ("copy_code", "copy_picture", "export"),
)


class Card(QGroupBox):
    """Shows one design in a frame of its own. As a group box, it is a group to screen readers."""

    def __init__(self, desk: Desk, actions: Actions, cloth: ClothView) -> None:
        super().__init__()
        self._desk, self._actions = desk, actions
        self.subject = desk.subject
        self.cloth = cloth
        self.pointer = Pointer(cloth)
        if "like" in actions:
            self.pointer.hovered.connect(self._hover)
            self.pointer.clicked.connect(self._pin)
        self.bar = score_bar.ScoreBar()
        self.bar.setAccessibleName(_("Score, 0 to 100"))
        self.bar.scored.connect(self._give)
        self.tools = {name: self._tool(name) for name in _TOOLS if name in actions}
        self._number = label(look="muted", scale=0.85)
        self._number.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._number.setFixedSize(TOOLS_WIDTH, score_bar.READOUT_HEIGHT)
        self.copy_of = label(look="badge")
        self.copy_of.setWordWrap(False)
        self.copy_of.setParent(cloth)
        self.copy_of.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._selected = self._flagged = False
        self.setStyleSheet("Card { border: none; margin: 0; padding: 0; }")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.addActions(actions.on_cards)
        self._lay_out()

    def show_subject(self, subject: Subject) -> None:
        desk = self._desk
        self.subject = subject
        given = desk.scorecard.rating(subject)
        score = given.score if given and given.preferred is None else None
        self.bar.show_values(score, desk.scorecard.prediction(subject), desk.unsure(subject))
        self.bar.show_preference(given.preferred if given else None)
        self.bar.show_saving(given is not None and desk.is_on_its_way(given))
        self.bar.show_interval(desk.scorecard.interval(subject))
        self._show_copy()
        self._number.setText("" if subject.position is None else f"#{subject.position + 1}")
        frame = (
            subject == desk.subject,
            desk.flagging_missing and subject.position in desk.scorecard.missing,
        )
        if frame != (self._selected, self._flagged):
            self._selected, self._flagged = frame
            self.update()
        if desk.hovered and desk.hovered.subject == subject:
            self.pointer.outline(desk.hovered.gene, named=True)
        else:
            pinned = desk.pinned if self._selected else None
            self.pointer.outline(pinned, named=False)
        checked = {
            "confirm": rating.is_confirmed(desk, subject),
            "star": desk.session.is_starred(desk.piece_of(subject)),
            "choose": desk.is_chosen(subject),
            "unsure": desk.unsure(subject),
        }
        for name, button in self.tools.items():
            button.setChecked(checked.get(name, False))
        self._show_tools()
        self._describe()

    def event(self, event: QEvent) -> bool:
        # On AZERTY, the key for 6 would otherwise be taken for Zoom Out.
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            event.setAccepted(digit_of(event) is not None)
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (digit := digit_of(event)) is None:
            super().keyPressEvent(event)
        # A key that is held down must not rate the whole round.
        elif not event.isAutoRepeat():
            rating.give_and_move_on(self._desk, 10 * digit)

    def mousePressEvent(self, _event: QMouseEvent) -> None:
        self._desk.select(self.subject)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self.cloth.geometry().contains(
            event.pos()
        ):
            self._use("enlarge")

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self._desk.select(self.subject)
        menu = QMenu(self)
        menu.aboutToHide.connect(menu.deleteLater)
        for group in _CONTEXT_MENU:
            menu.addSeparator()
            menu.addActions([self._actions[name] for name in group if name in self._actions])
        menu.popup(event.globalPos())

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self._show_tools()
        self._fit_badge()

    def enterEvent(self, _event: QEvent) -> None:
        self._show_tools()

    def leaveEvent(self, _event: QEvent) -> None:
        self._show_tools()

    def paintEvent(self, _event: QPaintEvent) -> None:
        if self.hasFocus():
            pen = QPen(QColor(theme.INK), 2)
        elif self._flagged:
            pen = QPen(QColor(theme.MUTED), 1.5, Qt.PenStyle.DashLine)
        else:
            pen = QPen(Qt.PenStyle.NoPen)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(pen)
            painter.setBrush(QColor(theme.PAPER if self._selected else theme.PANEL))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 5, 5)

    def _tool(self, name: str) -> QToolButton:
        button = tool_button(name, with_key(self._actions[name]))
        # Each has a key, so Tab need not stop at dozens of them.
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        button.setCheckable(name != "enlarge")
        button.clicked.connect(partial(self._use, name))
        return button

    def _lay_out(self) -> None:
        tools = QVBoxLayout()
        tools.setSpacing(1)
        tools.addWidget(self._number)
        for button in self.tools.values():
            tools.addWidget(button)
        tools.addStretch()
        row = QHBoxLayout(self)
        row.setContentsMargins(PADDING, PADDING, PADDING, PADDING)
        row.setSpacing(0)
        row.addWidget(self.cloth, stretch=1)
        row.addWidget(self.bar)
        row.addLayout(tools)

    def _show_tools(self) -> None:
        """Show the checked tools, and the rest only on a selected or hovered card."""
        in_hand = self.underMouse() or self._selected
        room = self.height() - 2 * PADDING - score_bar.READOUT_HEIGHT
        for name, button in self.tools.items():
            offered = (
                self.bar.prediction is not None if name == "confirm" else in_hand or name == "star"
            )
            if offered or name != "confirm":
                room -= TOOLS_WIDTH
            # Beside a long, low cloth, the last tools are left to the keys and the menus.
            _keep_place(button, room >= 0 and name != "confirm")
            button.setVisible(room >= 0 and (offered or button.isChecked()))

    def _show_copy(self) -> None:
        position = self.subject.position
        first = position if position is None else self._desk.scorecard.original(position)
        words = "" if first == position else _("Same as #{number}").format(number=(first or 0) + 1)
        # Not in a round by hand, nor in a study, where the earlier score would sway this one.
        if not words and self.bar.prediction and "like" in self._actions:
            earlier = self._desk.scorecard.rating(self.subject._replace(position=None))
            if earlier and earlier.preferred is None and self.bar.score is None:
                words = _("You gave it {score:.0f}").format(score=earlier.score)
        say(self.copy_of, words)
        self._fit_badge()

    def _fit_badge(self) -> None:
        """Keep the badge within the cloth, which would cut off its number."""
        if words := self.copy_of.text():
            room = self.cloth.width() - BADGE_PADDING
            self.copy_of.setFont(theme.shrunk_to_fit(theme.scaled_font(0.9), words, room))
            self.copy_of.adjustSize()

    def _describe(self) -> None:
        genome, position, _kept = self.subject
        code = design_code(self._desk.session.kit.keys(genome))
        name = _("Design {number}").format(number=code if position is None else position + 1)
        if self.bar.score is not None:
            state = _("Rated {score:.0f}").format(score=self.bar.score)
            if self.bar.interval:
                low, high = self.bar.interval
                state += _(", which stands for {low:.0f} to {high:.0f}").format(low=low, high=high)
        elif self.bar.preferred is not None:
            state = _("Among the best") if self.bar.preferred else _("Counted as worse")
        elif self.bar.prediction:
            low, high = self.bar.prediction
            state = _("Not rated. Laran guesses {low:.0f} to {high:.0f}").format(low=low, high=high)
        else:
            state = _("Not rated")
        self.setAccessibleName(name)
        self.setAccessibleDescription(f"{state}\n{self.copy_of.text()}".strip())
        self.bar.setToolTip(state)
        self.bar.setAccessibleDescription(state)

    def _hover(self, module: int | None) -> None:
        self._desk.hover(None if module is None else Spot(self.subject, module))

    def _pin(self, module: int | None) -> None:
        self._desk.pin(None if module == self._desk.pinned else module)

    def _give(self, score: float) -> None:
        self._desk.select(self.subject)
        rating.give(self._desk, self.subject, score)

    def _use(self, name: str) -> None:
        self.setFocus()
        self._desk.select(self.subject)
        self._actions[name].trigger()
        # A tool ticks itself when it is clicked, even if its command could not run.
        self.show_subject(self.subject)


def _keep_place(button: QToolButton, kept: bool) -> None:
    policy = button.sizePolicy()
    policy.setRetainSizeWhenHidden(kept)
    button.setSizePolicy(policy)
