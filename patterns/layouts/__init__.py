"""Where each module goes on a cloth. A layout is data; `patterns.compose` follows it."""

from patterns.errors import InputError
from patterns.language import _
from patterns.layouts.plan import Layout
from patterns.layouts.repeat import HALF_DROP, REPEAT
from patterns.layouts.runner import RUNNER
from patterns.layouts.square import SQUARE

LAYOUTS = {"square": SQUARE, "repeat": REPEAT, "half-drop": HALF_DROP, "runner": RUNNER}


def layout_named(name: str) -> Layout:
    """Raises InputError if there is none."""
    if name not in LAYOUTS:
        message = _("There is no layout called “{name}”. Use one of: {names}.")
        raise InputError(message.format(name=name[:40], names=", ".join(LAYOUTS)))
    return LAYOUTS[name]
