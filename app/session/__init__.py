"""One person's search for a design. The window, the commands and the benchmark all drive it.

`session` is the interface, built on `judging`, `keeping` and `recording`, and `search` speaks to
its method. `events` names what can happen, with the values in `stored`. `timeline` replays events,
and keeps the steps in a `tree`. `journal` turns them into bytes and back, through `migrations`, and
`file` keeps those safe. Nothing here imports Qt.
"""

from app.session.file import NotSavedError, rescue_copies
from app.session.journal import SUFFIX, SessionFileError
from app.session.search import Proposal
from app.session.session import Session
from app.session.tree import Visit

__all__ = [
    "SUFFIX",
    "NotSavedError",
    "Proposal",
    "Session",
    "SessionFileError",
    "Visit",
    "rescue_copies",
]
