"""The language that Laran is speaking: English, until `speak` names a catalogue."""

from dataclasses import dataclass
from gettext import GNUTranslations, NullTranslations
from pathlib import Path

_catalogue: Path | None = None
_translations = NullTranslations()


def speak(catalogue: Path | None) -> None:
    """Translate with this compiled catalogue from now on, on every thread. None is English."""
    global _catalogue, _translations
    if catalogue is None:
        _translations = NullTranslations()
    else:
        with catalogue.open("rb") as file:
            _translations = GNUTranslations(file)
    _catalogue = catalogue


def spoken_catalogue() -> Path | None:
    return _catalogue


def _(message: str) -> str:
    return _translations.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _translations.ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    return _translations.pgettext(context, message)


def prose(*sentences: str) -> str:
    """Return translated sentences as one paragraph. A Chinese full stop brings its own space."""
    return "".join(each if each.endswith("。") else f"{each} " for each in sentences).rstrip()


@dataclass(frozen=True)
class Bilingual:
    """Text that travels with a motif, in both of Laran's languages."""

    en: str
    zh: str

    @property
    def local(self) -> str:
        """In the language that Laran is speaking."""
        return self.zh if pgettext("language", "en") == "zh" else self.en
