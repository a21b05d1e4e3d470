"""The method of a session that names one which this Laran cannot run."""

from dataclasses import dataclass

from patterns.errors import InputError
from patterns.system.language import _
from surrogate.history import History, Request, Round
from surrogate.methods.base import BaseMethod
from surrogate.settings import Settings


@dataclass(frozen=True)
class Stopped(BaseMethod[Settings]):
    cause: str

    @property
    def explanation(self) -> str:
        message = _(
            "This session can be looked at and exported, but this Laran cannot make its next"
            " round. {cause}"
        )
        return message.format(cause=self.cause[:300])

    def propose(self, history: History, request: Request) -> Round:
        raise InputError(self.explanation)
