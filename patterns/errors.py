"""Tells a user's mistake from a bug."""


class InputError(ValueError):
    """What a user gave cannot be used. The message is one line, with the cause and the remedy."""
