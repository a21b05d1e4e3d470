"""The queue of pictures that wait to be painted."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any, TypeVar

from PyQt5 import sip
from PyQt5.QtCore import QObject, Qt, pyqtSignal

Picture = TypeVar("Picture")


@dataclass
class _Wish:
    owner: int
    """The id of who asked. A reference could free the widget on the wrong thread."""
    work: Callable[[], Any]
    withdrawn: bool = False
    picture: Any = None
    error: Exception | None = None


class RenderQueue(QObject):
    """Paints off the interface thread. Each widget has one place in the queue: its latest wish."""

    _wished = pyqtSignal()
    _painted = pyqtSignal(object)

    def __init__(self) -> None:
        super().__init__()
        self._pool = ThreadPoolExecutor(max_workers=1, thread_name_prefix="laran-render_queue")
        self._urgent, self._others = deque[_Wish](), deque[_Wish]()
        self._holding_back = False
        self._wanted: dict[int, tuple[_Wish, QObject, Callable[[Any], None]]] = {}
        self._closed = False
        self._wished.connect(self._call_worker, Qt.ConnectionType.QueuedConnection)  # type: ignore[call-arg]
        self._painted.connect(self._deliver, Qt.ConnectionType.QueuedConnection)  # type: ignore[call-arg]

    @property
    def idle(self) -> bool:
        return not self._wanted

    def paint(
        self,
        owner: QObject,
        work: Callable[[], Picture],
        deliver: Callable[[Picture], None],
        *,
        urgent: bool = True,
    ) -> None:
        """Call `deliver(work())`, unless `owner` asks again or is deleted first."""
        if self._closed:
            return
        self.withdraw(owner)
        wish = _Wish(id(owner), work)
        self._wanted[id(owner)] = wish, owner, deliver
        if urgent:
            self._urgent.append(wish)
            self._call_worker()
        else:
            self._others.append(wish)
            # The same repaint of the window may yet ask for an urgent one.
            self._wished.emit()

    def hold_back(self, holding: bool) -> None:
        """Start only urgent work while `holding`, so that the next of it finds the worker free."""
        was_holding, self._holding_back = self._holding_back, holding
        if was_holding and not holding:
            for _ in range(len(self._others)):
                self._wished.emit()

    def withdraw(self, owner: QObject) -> None:
        if wanted := self._wanted.pop(id(owner), None):
            wanted[0].withdrawn = True

    def close(self) -> None:
        self._closed = True
        for _wish, owner, _deliver in list(self._wanted.values()):
            self.withdraw(owner)
        self._pool.shutdown(cancel_futures=True)

    def _call_worker(self) -> None:
        if not self._closed:
            self._pool.submit(self._paint_next)

    def _paint_next(self) -> None:
        waiting = self._urgent if self._urgent or self._holding_back else self._others
        if not waiting or (wish := waiting.popleft()).withdrawn:
            return
        try:
            wish.picture = wish.work()
        except Exception as error:
            wish.error = error
        self._painted.emit(wish)

    def _deliver(self, wish: _Wish) -> None:
        if wish.withdrawn:
            return
        _wish, owner, deliver = self._wanted.pop(wish.owner)
        if wish.error:
            raise wish.error
        if not sip.isdeleted(owner):
            deliver(wish.picture)
