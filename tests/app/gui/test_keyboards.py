import sys

import pytest
from PyQt5.QtCore import QEvent, Qt
from PyQt5.QtGui import QKeyEvent
from PyQt5.QtWidgets import QApplication

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="These are X11's key codes.")


def strike(text, key_code):
    event = QKeyEvent(QEvent.KeyPress, ord(text.upper()), Qt.NoModifier, key_code, 0, 0, text)
    QApplication.sendEvent(QApplication.focusWidget(), event)


def test_on_azerty_the_top_row_scores_without_shift(person):
    for text, key_code in ("è", 16), ("-", 15), ("à", 19):
        strike(text, key_code)
    assert person.scores == {0: 70, 1: 60, 2: 0}


def test_a_russian_letter_does_what_the_latin_one_in_its_place_does(person):
    strike("ы", 39)
    strike("ъ", 35)
    assert person.session.favourites == person.session.current.genomes[:1]
    assert person.desk.pinned == 0
