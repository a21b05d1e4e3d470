"""Cleans the names that people type, in any script, for labels and for file names."""

import re
import unicodedata
from collections.abc import Callable

JOINERS = "\u200c\u200d"
"""Invisible, but part of the spelling in Persian, Sinhala and other scripts."""
_SPLIT_BY_NFKC = re.compile("([\u0e33\u0eb3\u0edc\u0edd])")
"""Ordinary Thai and Lao letters, which NFKC would respell as two."""


def printable(text: str) -> str:
    """Return `text` with a space for each control character, which XML and labels cannot hold."""
    return "".join(each if _is_printable(each) else " " for each in text)


def typed_name(text: str, longest: int) -> str:
    """Return `text` on one line, without control characters, in at most `longest` characters."""
    line = "".join(filter(_is_printable, " ".join(text.split())))
    return _shortened(line, longest, len).strip(" " + JOINERS)


def file_name_part(name: str, most_bytes: int) -> str:
    """Return the words of `name`, joined by hyphens: its letters, their marks, and its digits."""
    kept = " "
    for each in _normalised(name):
        in_word = each.isalnum() or each == "_" or (_is_mark(each) and kept[-1] != " ")
        kept += each if in_word else " "
    words = "-".join(kept.split())
    return _shortened(words, most_bytes, lambda text: len(text.encode())).strip("-")


def _is_printable(character: str) -> bool:
    return character.isprintable() or character in JOINERS


def _is_mark(character: str) -> bool:
    """Return whether it belongs to the letter before it, as a vowel sign or an accent does."""
    return unicodedata.category(character).startswith("M") or character in JOINERS


def _normalised(text: str) -> str:
    """Return `text` with the ordinary forms of full-width and other variant characters."""
    return "".join(
        piece if _SPLIT_BY_NFKC.match(piece) else unicodedata.normalize("NFKC", piece)
        for piece in _SPLIT_BY_NFKC.split(text)
    )


def _shortened(text: str, most: int, length: Callable[[str], int]) -> str:
    """Return the longest start of `text` that fits, and parts no letter from its marks."""
    end = min(len(text), most)
    while end and (length(text[:end]) > most or (end < len(text) and _is_mark(text[end]))):
        end -= 1
    return text[:end]
