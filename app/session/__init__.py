"""One person's search for a design. The window, the commands and the benchmark all drive it.

`events` names what can happen, `timeline` replays it, `journal` keeps it in a file, and
`session` is the interface to all three. Nothing here imports Qt.
"""

from app.session.journal import SUFFIX, NotSavedError, SessionFileError
from app.session.session import Session
from app.session.timeline import Visit

__all__ = ["SUFFIX", "NotSavedError", "Session", "SessionFileError", "Visit"]
