import threading
from contextlib import contextmanager

import pytest
from PyQt5.QtCore import QEvent, QObject, QPoint, QPointF, Qt
from PyQt5.QtGui import QWheelEvent
from PyQt5.QtTest import QTest
from PyQt5.QtWidgets import QApplication

from patterns.finish import Finish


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


@contextmanager
def painter_held(person):
    """Keep the one painting thread busy, as a slow machine would."""
    held, released = threading.Event(), threading.Event()
    person.desk.render_queue.paint(person.window, lambda: (held.set(), released.wait()), len)
    person.wait_until(held.is_set)
    try:
        yield
    finally:
        released.set()


def design_on_screen(cloth):
    """None while it shows plain dye."""
    cloth.repaint()
    return cloth.painted and cloth.painted.look.design


@pytest.mark.parametrize("key", [Qt.Key_8, Qt.Key_Right])
def test_the_last_cloth_is_gone_once_the_keys_score_the_next(person, key):
    person.press("Space")
    page = person.window.stage.close_up
    person.wait_for_cloths(page.cloth)
    first = person.design
    with painter_held(person):
        QTest.keyClick(page.card, key)
        assert person.design != first
        assert design_on_screen(page.cloth) in (None, person.design)
    person.wait_for_cloths(page.cloth)
    assert design_on_screen(page.cloth) == person.design


def test_the_cloth_stays_while_a_motif_is_tried_and_picked(person):
    page = person.edit(0)
    person.wait_for_cloths(page.cloth)
    first = person.design
    swatch = next(each for each in page.inspector.part.swatches.options if not each.isChecked())
    with painter_held(person):
        QApplication.sendEvent(swatch, QEvent(QEvent.Enter))
        assert person.desk.tried and design_on_screen(page.cloth) is not None
        QTest.mouseClick(swatch, Qt.LeftButton)
        assert person.design != first
        assert design_on_screen(page.cloth) is not None
    person.wait_for_cloths(page.cloth)
    assert design_on_screen(page.cloth) == person.design


def test_a_new_picture_repaints_the_pixels_around_the_cloth(person):
    """Or a fractionally scaled screen may keep a line of the dye that stood in for it."""
    person.wait_for_cloths()
    QApplication.processEvents()
    card, repainted = person.cards[2], []

    class Watcher(QObject):
        def eventFilter(self, _card, event):
            if event.type() == QEvent.Paint and card.cloth.up_to_date:
                repainted.append(event.rect())
            return False

    card.installEventFilter(Watcher(card))
    card.cloth.show_look(card.cloth.look._replace(finish=Finish(texture_seed=1)))
    person.wait_until(lambda: repainted)
    assert repainted[0].contains(card.cloth.geometry().adjusted(-1, -1, 1, 1))
