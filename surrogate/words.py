"""The texts that a window may show are in English here, and translated there."""


def N_(text: str) -> str:
    """Mark a text for the catalogue, without translating it yet."""
    return text
