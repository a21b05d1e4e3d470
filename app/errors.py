"""What is shown to the user as it is. Any other error is a bug, and is logged."""

from patterns import errors as of_patterns
from patterns.system.language import _
from surrogate import errors as of_surrogate

BAD_INPUT = (of_patterns.InputError, of_surrogate.InputError)
"""The two packages share no code, so each has its own. `app` raises that of `patterns`."""

MISTAKES = (*BAD_INPUT, OSError)


def explained(error: Exception) -> str:
    """Return an error's message, with a remedy where it is the system's and names none."""
    if isinstance(error, OSError) and error.filename:
        message = _("{path}: {cause}. Check the path and its permissions.")
        return message.format(path=error.filename, cause=error.strerror)
    return str(error)
