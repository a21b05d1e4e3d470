from PyQt5.QtCore import QPoint, QPointF, Qt
from PyQt5.QtGui import QWheelEvent
from PyQt5.QtTest import QTest
from PyQt5.QtWidgets import QApplication


def test_space_enlarges_a_design_and_brings_the_grid_back(person):
    person.press("Right", "Space")
    cloth = person.window.stage.close_up.cloth
    person.wait_for_cloths(cloth)
    assert cloth.look.design == person.session.design(person.session.current.genomes[1])
    assert cloth.painted.image.width() > 550
    person.press("8", "Right", "3", "Space")
    assert person.scores == {1: 80, 3: 30}
    assert person.cards[4].hasFocus()


def test_zoom_keeps_the_point_under_the_pointer_and_paints_it_afresh(person):
    QTest.mouseDClick(person.cards[0].cloth, Qt.LeftButton)
    cloth = person.window.stage.close_up.cloth
    person.wait_for_cloths(cloth)
    at, whole = QPointF(200, 250), cloth.cloth_rect()
    wheel = QWheelEvent(
        at, at, QPoint(), QPoint(0, 480), Qt.NoButton, Qt.NoModifier, Qt.NoScrollPhase, False
    )
    QApplication.sendEvent(cloth, wheel)
    assert cloth.zoom == 4
    assert ((at - cloth.cloth_rect().topLeft()) / 4 - (at - whole.topLeft())).manhattanLength() < 1
    stretched = cloth.grab().toImage()
    person.wait_for_cloths(cloth)
    assert cloth.grab().toImage() != stretched

    left = cloth.cloth_rect().left()
    QTest.mousePress(cloth, Qt.LeftButton, pos=QPoint(300, 300))
    person.move(cloth, QPoint(260, 300), Qt.LeftButton)
    QTest.mouseRelease(cloth, Qt.LeftButton, pos=QPoint(260, 300))
    assert cloth.cloth_rect().left() == left - 40
    person.press("-", "Ctrl+0")
    assert cloth.cloth_rect() == whole
    person.press("Esc")
    assert person.cards[0].hasFocus()
