"""Gathers the messages from the source, and compiles their translations. Needs Babel."""

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from app.locale import COMPILED, FOLDER, SOURCE

PACKAGES = "app", "patterns", "surrogate"


def current_catalogue() -> Catalog:
    """Return every message that the code has now, with its translation if it has one."""
    found = Catalog()
    for package in PACKAGES:
        for file, _line, message, _notes, context in extract_from_dir(FOLDER.parents[1] / package):
            found.add(message, locations=[(f"{package}/{file}", 0)], context=context)
    with SOURCE.open("rb") as file_in:
        catalogue = read_po(file_in)
    catalogue.update(found, no_fuzzy_matching=True, update_creation_date=False)
    return catalogue


def save(catalogue: Catalog) -> None:
    with SOURCE.open("wb") as source, COMPILED.open("wb") as compiled:
        write_po(source, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
        write_mo(compiled, catalogue)


def untranslated(catalogue: Catalog) -> list[str]:
    return [
        str(message.id) for message in catalogue if message.id and not any(message.string or "")
    ]
