"""Undo and Redo for a collection. It belongs to no round, so the session's own leave it alone."""

from app.gui.state.preferences import preferences
from app.session import Session
from patterns.collection import Collection, offered, opening_range

STUDIO_PREFERENCE = "collection/studio"


def collection_of(session: Session) -> Collection:
    """Return the session's collection, or else a new range under the studio's name."""
    studio = str(preferences().value(STUDIO_PREFERENCE, ""))
    saved = session.collection or opening_range(session.piece, studio)
    return offered(saved, session.finish.palette)


class Collecting:
    """The edits that were made since the session was opened."""

    def __init__(self) -> None:
        self.earlier: list[Collection] = []
        self.undone: list[Collection] = []

    def edit(self, session: Session, collection: Collection) -> None:
        if collection != (before := collection_of(session)):
            self.earlier.append(before)
            self.undone.clear()
        session.set_collection(collection)

    def undo(self, session: Session) -> None:
        self.undone.append(collection_of(session))
        session.set_collection(self.earlier.pop())

    def redo(self, session: Session) -> None:
        self.earlier.append(collection_of(session))
        session.set_collection(self.undone.pop())
