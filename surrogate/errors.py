"""The error for a user's mistake, as against a bug."""


class InputError(ValueError):
    """An error in what a user gave. The message is one line, with the cause and the remedy."""
