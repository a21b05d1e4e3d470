"""Finds the rescue copies of a participant's sittings, and puts them back into the study."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from app.errors import MISTAKES
from app.session import Session, SessionFileError, rescue_copies
from app.session.file import keep_rescue_copy
from app.session.losses import count_ratings, losses
from app.study.participant import Participant
from patterns.system.presence import exists


class Rescued(NamedTuple):
    path: Path
    part: int
    title: str
    scores: int
    scores_in_study: int


def rescued_sittings(participant: Participant) -> list[Rescued]:
    """Return the copies that hold more of an unanswered sitting than its file, fullest first."""
    return sorted(_rescued(participant), key=lambda each: (each.part, -each.scores))


def restore(participant: Participant, rescued: Rescued) -> None:
    """Move a copy into the study. If the file there holds other work, keep a copy of that."""
    path, copy = participant.path(rescued.part), Session.open(rescued.path)
    present = _opened(path)
    if exists(path) and (present is None or losses(present, copy)):
        keep_rescue_copy(path)
    participant.folder.mkdir(exist_ok=True)
    copy.save_as(path, overwrite=True)


def restore_damaged(participant: Participant) -> None:
    """Put its own copy in place of each damaged sitting, since there is nothing to choose."""
    for rescued in rescued_sittings(participant):
        # Another study may have the same seed.
        if rescued.title != participant.title(rescued.part):
            continue
        try:
            Session.open(participant.path(rescued.part))
        except SessionFileError:
            restore(participant, rescued)
        except FileNotFoundError:
            continue


def _rescued(participant: Participant) -> Iterator[Rescued]:
    unanswered = participant.parts[len(participant.record.answers) :]
    parts = {participant.seed(part): part for part in unanswered}
    for path in rescue_copies():
        copy = _opened(path)
        if copy is None or (part := parts.get(copy.seed)) is None:
            continue
        present = _opened(participant.path(part))
        if present is None or losses(copy, present):
            scores_in_study = count_ratings(present) if present else 0
            yield Rescued(path, part, copy.title or path.stem, count_ratings(copy), scores_in_study)


def _opened(path: Path) -> Session | None:
    with suppress(*MISTAKES):
        return Session.open(path)
    return None
