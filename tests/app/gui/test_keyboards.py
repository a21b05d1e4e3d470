import sys

import pytest
from PyQt5.QtCore import QEvent, Qt
from PyQt5.QtGui import QKeyEvent
from PyQt5.QtWidgets import QApplication

from tests.platforms import ON_WINDOWS

pytestmark = pytest.mark.skipif(sys.platform == "darwin", reason="A Mac has other key codes.")


def strike(text, x11_code):
    key_code = x11_code - 8 if ON_WINDOWS else x11_code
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


def test_a_russian_letter_does_nothing_where_its_command_does_not_apply(person):
    strike("с", 54)  # There is no guess to confirm.
    assert person.dialog is None
    person.press("Ctrl+L")
    strike("а", 41)  # No design is in view to choose.
    assert person.session.chosen is None
