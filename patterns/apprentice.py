"""A second process that composes for a moment, since Python's threads share one core.

It changes when a result is ready, and never what it is: whatever an apprentice fails to do is done
by whoever needs it. Nothing slow is imported here, so that one can be the first thing started.
"""

import gc
import io
import pickle
import sys
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import wraps
from importlib import import_module
from subprocess import Popen
from typing import IO, Any, Self, TypeVar, cast

from patterns.system.processes import spawn_module

Function = TypeVar("Function", bound=Callable[..., Any])

_GONE = EOFError, OSError, pickle.UnpicklingError
_promised: dict[tuple[str, tuple[Hashable, ...]], Future[Any]] = {}
_at_work: list[tuple[Popen[bytes], ThreadPoolExecutor]] = []


def delegable(function: Function) -> Function:
    """A pure function, whose result is waited for if an apprentice has taken the call on."""

    @wraps(function)
    def call(*arguments: Hashable) -> Any:
        if promise := _promised.pop((function.__name__, arguments), None):
            with suppress(*_GONE):
                return promise.result()
        return function(*arguments)

    return cast(Function, call)


class _Channel:
    """Objects over two pipes. What one message shares with an earlier one stays shared."""

    def __init__(self, incoming: IO[bytes], outgoing: IO[bytes]) -> None:
        self.receive = pickle.Unpickler(incoming).load
        self._incoming, self._outgoing, self._message = incoming, outgoing, io.BytesIO()
        self._pickler = pickle.Pickler(self._message, pickle.HIGHEST_PROTOCOL)
        # A pipe holds little, and the sender has better things to do than wait for room in it.
        self._writer = ThreadPoolExecutor(1)

    def send(self, value: object) -> None:
        self._message.seek(0)
        self._message.truncate()
        self._pickler.dump(value)
        self._writer.submit(self._outgoing.write, self._message.getvalue())
        self._writer.submit(self._outgoing.flush)

    def close(self) -> None:
        self._writer.submit(self._outgoing.close)
        self._writer.shutdown()
        self._incoming.close()


class Apprentice:
    """Give it its work in a `with` block. It carries on after that, and ends when all is done."""

    def __init__(self) -> None:
        dismiss()
        self._process = spawn_module(__name__)
        assert self._process.stdout and self._process.stdin
        self._channel = _Channel(self._process.stdout, self._process.stdin)
        self._reader = ThreadPoolExecutor(1)
        _at_work.append((self._process, self._reader))

    def __enter__(self) -> Self:
        return self

    def take_on(self, function: Callable[..., object], *arguments: Hashable) -> None:
        """`function` is `delegable`. The calls are made in the order in which they are given."""
        self._channel.send((function, arguments))
        _promised[function.__name__, arguments] = self._reader.submit(self._channel.receive)

    def __exit__(self, *_error: object) -> None:
        self._reader.submit(self._process.kill)  # Its orderly end would only keep a core busy.
        self._reader.submit(self._channel.close)
        self._reader.submit(self._process.wait)
        self._reader.shutdown(wait=False)


def dismiss() -> None:
    """End any apprentice now, and its threads."""
    _promised.clear()
    while _at_work:
        process, reader = _at_work.pop()
        process.kill()
        reader.shutdown()


def _serve() -> None:
    gc.disable()
    import_module("numpy.random")
    for module in "crackle", "cloth", "compositions":
        import_module(f"patterns.compose.{module}")
    channel = _Channel(sys.stdin.buffer, sys.stdout.buffer)
    while True:  # Until it is killed, or its pipe ends with the window.
        function, arguments = channel.receive()
        channel.send(function(*arguments))


if __name__ == "__main__":
    _serve()
