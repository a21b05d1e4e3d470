"""The window. It shows a `Session` and drives it, and holds no algorithm.

`state.desk` holds the open session and what the person has in hand. `commands` change it, and then
`window` has its `pages` and its `panel` read it again. `cloth` puts designs on the screen.
The layers are listed in pyproject.toml.
"""

import gc
from pathlib import Path


def run(path: Path | None) -> int:
    """Show the window, on the session at `path` or else on the last one, until it is closed."""
    # Importing leaves no garbage. `create_application` turns the collector on again.
    gc.disable()
    from app.gui.error_reporter import ErrorReporter
    from app.gui.launch import create_application, show_window
    from app.gui.opening import opening
    from app.gui.safeguards import SignalWatch

    first = opening(path)
    application = create_application()
    window = show_window(first)
    del first  # It would keep this session in memory after another was opened.
    ErrorReporter(window)
    SignalWatch(window)
    status = application.exec()
    window.close()
    return status
