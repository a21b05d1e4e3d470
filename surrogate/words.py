"""Marks the English texts that the window translates."""


def N_(text: str) -> str:
    """Mark a text for the catalogue, without translating it yet."""
    return text
