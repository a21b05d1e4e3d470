"""What is shown to the user as it is. Any other error is a bug, and is logged."""

from patterns import errors as of_patterns
from surrogate import errors as of_surrogate

BAD_INPUT = (of_patterns.InputError, of_surrogate.InputError)
"""The two packages share no code, so each has its own. `app` raises that of `patterns`."""

MISTAKES = (*BAD_INPUT, OSError)
