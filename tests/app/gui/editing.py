"""A person's hands on the Edit page. The events go to the native window, as a mouse's do."""

from itertools import product

from PyQt5.QtCore import QPoint, Qt
from PyQt5.QtTest import QTest

from app.gui.cloth.handles import as_point
from patterns.compose.edited.movable import point_on
from patterns.design import Design
from patterns.figures import figure_at, figure_named, figures_of

MEDALLION = "021000012010"


class Hands:
    def __init__(self, person):
        self.person, self.desk = person, person.desk

    @property
    def page(self):
        return self.person.window.stage.edit

    @property
    def piece(self):
        return self.desk.piece

    def open(self, code=MEDALLION, **style):
        self.desk.paste(Design.from_code(code).styled(**style))
        self.person.click_button("Edit this cloth")
        return self.wait()

    def wait(self):
        self.person.wait_until(lambda: self.page.up_to_date)
        return self

    def all(self, module):
        return [each for each in figures_of(self.piece) if each.module == module]

    def now(self, figure):
        return figure_named(self.piece, figure.id)

    def at(self, shares):
        return self.page.cloth.screen_point(point_on(self.piece.layout, shares)).toPoint()

    def spot_on(self, figure):
        self.wait()
        (x, y), steps = self.now(figure).centre, [0, 0.01, -0.01, 0.03, -0.03]
        places = ((x + across, y + down) for across, down in product(steps, steps))
        hits = ((place, figure_at(self.piece, place)) for place in places)
        return self.at(next(place for place, hit in hits if hit and hit.id == figure.id))

    def handle(self, point):
        return as_point(point).toPoint()

    def click(self, at):
        self.press(at)
        self.release(at)

    def press(self, at):
        self.move(at)
        QTest.mousePress(self._native, Qt.LeftButton, pos=self._in_window(at))

    def move(self, to):
        QTest.mouseMove(self._native, self._in_window(to))

    def release(self, at):
        QTest.mouseRelease(self._native, Qt.LeftButton, pos=self._in_window(at))

    def drag(self, start, across, down):
        end = start + QPoint(across, down)
        self.press(start)
        self.move((start + end) / 2)
        self.move(end)
        self.release(end)

    @property
    def _native(self):
        return self.person.window.windowHandle()

    def _in_window(self, at):
        return self.page.cloth.mapTo(self.person.window, at)
