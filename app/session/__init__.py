"""One person's search for a design. The window, the commands and the benchmark all drive it.

`session` is the interface. It turns each call into `events`, whose values are in `stored`, for its
`recorder`. That applies them to the `timeline`, which keeps the steps in a `tree`, adds them up to
a `branch` and holds the `hand`. `journal` turns events into bytes and back, through `migrations`,
and `file` keeps those safe. `search` speaks to the method. Nothing here imports Qt.
"""

from app.session.exclusions import ANIMALS, FIGURES, Never
from app.session.file import NotSavedError, rescue_copies
from app.session.journal import SUFFIX, SessionFileError
from app.session.search import Proposal
from app.session.session import Session
from app.session.tree import Visit

__all__ = [
    "ANIMALS",
    "FIGURES",
    "SUFFIX",
    "Never",
    "NotSavedError",
    "Proposal",
    "Session",
    "SessionFileError",
    "Visit",
    "rescue_copies",
]
