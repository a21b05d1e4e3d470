"""Reads numbers and lengths as people type them, for the window and the commands alike.

Either decimal mark will do, and so will the full-width characters of a Chinese input method.
Nothing is guessed: text that cannot be read whole, or can be read in two ways, is an InputError.
"""

import re
import unicodedata

from patterns.errors import InputError
from patterns.system.language import _

MM_PER_INCH = 25.4
MM_PER_UNIT = {
    **dict.fromkeys(("mm", "毫米"), 1),
    **dict.fromkeys(("cm", "厘米", "公分"), 10),
    **dict.fromkeys(("m", "米"), 1000),
    # Normalising turns the inch sign ″ into two primes.
    **dict.fromkeys(("in", "inch", "inches", "英寸", '"', "”", "′′"), MM_PER_INCH),
}
COUNT_UNITS = {"px": ("px", "像素"), "dpi": ("dpi", "ppi")}

_QUANTITY = re.compile(r"(?P<number>[-+]?(?:[0-9]+[.,]?[0-9]*|[.,][0-9]+))\s*(?P<unit>[^0-9]*)")
_THOUSANDS = re.compile(r"[-+]?[1-9][0-9]{0,2},[0-9]{3}")
_TIMES = re.compile(r"(?<!p)x|[×*乘]")


def typed_number(text: str) -> float:
    number, unit = _quantity(text)
    if number is None or unit:
        message = _("“{text}” is not a number. Write one such as 12 or 0.5.")
        raise InputError(message.format(text=text[:40]))
    return _decimal(number)


def typed_count(text: str, unit: str = "") -> int:
    """Read a whole number, perhaps followed by `unit`. Here 1,500 can mean only one thing."""
    number, typed_unit = _quantity(text)
    if number and _THOUSANDS.fullmatch(number):
        number = number.replace(",", "")
    if number and typed_unit in ("", *COUNT_UNITS.get(unit, ())) and _decimal(number).is_integer():
        return int(_decimal(number))
    message = _("“{text}” is not a whole number. Write one such as 300.")
    raise InputError(message.format(text=text[:40]))


def typed_length_mm(text: str, unit: str = "mm") -> float:
    """Read a length, and return it in mm. `unit` is that of a number which names none."""
    number, typed_unit = _quantity(text)
    if number is None or (typed_unit or unit) not in MM_PER_UNIT:
        message = _("“{text}” is not a length. Say how wide it is, as in 90 cm, 1.5 m or 18 in.")
        raise InputError(message.format(text=text[:40]))
    return round(_decimal(number) * MM_PER_UNIT[typed_unit or unit], 6)


def typed_sides_mm(text: str, unit: str = "mm") -> tuple[float, float | None]:
    """Read a width, and a height if one follows. In `180x70cm` the unit is that of both."""
    width, height = _sides(text)
    if height is None:
        return typed_length_mm(width, unit), None
    height_mm = typed_length_mm(height, _quantity(width)[1] or unit)
    return typed_length_mm(width, _quantity(height)[1] or unit), height_mm


def typed_counts(text: str, unit: str = "") -> tuple[int, int | None]:
    """Read a count across, and one down if that follows, as in `3x2`."""
    across, down = _sides(text)
    return typed_count(across, unit), None if down is None else typed_count(down, unit)


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).lower().replace("。", ".").strip()


def _sides(text: str) -> tuple[str, str | None]:
    sides = _TIMES.split(_plain(text))
    return (sides[0], sides[1]) if len(sides) == 2 and all(sides) else (text, None)


def _quantity(text: str) -> tuple[str | None, str]:
    found = _QUANTITY.fullmatch(_plain(text)) if len(text) < 100 else None
    return (found["number"], found["unit"]) if found else (None, "")


def _decimal(number: str) -> float:
    decimal = float(number.replace(",", "."))
    if _THOUSANDS.fullmatch(number):
        message = _("“{text}” could mean {large} or {small:g}. Write the one that you mean.")
        raise InputError(message.format(text=number, large=number.replace(",", ""), small=decimal))
    return decimal
