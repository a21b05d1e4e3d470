"""Keeps Python's garbage collections short, since every thread waits while one runs.

The caches hold some 300,000 objects, which take 0.15 s to walk. They are in no cycles, so they go
without a collection. Nor may anything large be that is often dropped, such as a job or a dialog.
"""

import gc

from PyQt5.QtCore import Qt
from PyQt5.QtGui import QGuiApplication

NEW_OBJECTS = 2000
"""Fewer than a cloth has. A full cache drops as many as it gains, which Python counts as none."""
YOUNG_COLLECTIONS = 2
MIDDLE_COLLECTIONS = 10
NEVER = 2**31 - 1


def collect_in_short_steps(application: QGuiApplication) -> None:
    """Collect young objects a few at a time, and old ones when the person turns elsewhere."""
    gc.freeze()  # What was imported is never garbage.
    gc.set_threshold(NEW_OBJECTS, YOUNG_COLLECTIONS, NEVER)
    gc.enable()
    application.applicationStateChanged.connect(collect_if_away)


def collect_if_away(state: Qt.ApplicationState) -> None:
    if state != Qt.ApplicationState.ApplicationActive and gc.get_count()[2] > MIDDLE_COLLECTIONS:
        gc.collect()
