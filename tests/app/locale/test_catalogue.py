import re
from gettext import GNUTranslations
from string import Formatter

import pytest

from app.locale import COMPILED
from app.locale.catalogue import current_catalogue, untranslated
from patterns.system.language import prose


@pytest.fixture(scope="module")
def catalogue():
    return current_catalogue()


def pairs(catalogue):
    """Each message in English and in Chinese, whose one form stands for the English plural."""
    for message in catalogue:
        if message.pluralizable:
            yield message.id[1], message.string[0]
        elif message.id:
            yield message.id, message.string


def fields(text):
    return {tuple(field) for _text, *field in Formatter().parse(text) if field[0] is not None}


def test_every_message_is_translated(catalogue):
    assert len(catalogue) > 400
    assert untranslated(catalogue) == [], "run python -m app.locale"


def test_a_translation_has_the_same_fields_and_mnemonic(catalogue):
    for english, chinese in pairs(catalogue):
        assert fields(chinese) == fields(english), english
        assert re.findall(r"&\w", chinese) == re.findall(r"&\w", english.upper()), english


def test_the_compiled_catalogue_is_current(catalogue):
    with COMPILED.open("rb") as file:
        compiled = GNUTranslations(file)
    for message in catalogue:
        if message.pluralizable:
            assert compiled.ngettext(*message.id, 2) == message.string[0]
        elif message.context:
            assert compiled.pgettext(message.context, message.id) == message.string
        elif message.id:
            assert compiled.gettext(message.id) == message.string


def test_sentences_are_spaced_as_their_language_spaces_them():
    assert prose("One.", "Two.") == "One. Two."
    assert prose("一。", "二。") == "一。二。"
