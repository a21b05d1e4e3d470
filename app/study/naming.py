"""The title of a sitting's session, which says whose it is wherever a copy of it ends up."""

import re

from patterns.system.names import typed_name

_SITTING = re.compile(r"participant-\d{3} part-\d of ")


def sitting_title(study: str, participant: int, part: int) -> str:
    return f"participant-{participant:03} part-{part} of {typed_name(study, 50)}"


def is_sitting_title(title: str) -> bool:
    return _SITTING.match(title) is not None
