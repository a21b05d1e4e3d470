"""The queue of pictures that wait to be painted."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

from PyQt5 import sip
from PyQt5.QtCore import QObject, Qt, pyqtSignal

Picture = TypeVar("Picture")


class Easel(QObject):
    """Paints off the interface thread. Each widget has one place in the queue: its latest wish."""

    _painted = pyqtSignal(Future)

    def __init__(self) -> None:
        super().__init__()
        self._pool = ThreadPoolExecutor(max_workers=1, thread_name_prefix="laran-easel")
        self._wanted: dict[Future[Any], tuple[QObject, Callable[[Any], None]]] = {}
        self._closed = False
        self._painted.connect(self._deliver, Qt.ConnectionType.QueuedConnection)  # type: ignore[call-arg]

    @property
    def idle(self) -> bool:
        return not self._wanted

    def paint(
        self, owner: QObject, work: Callable[[], Picture], deliver: Callable[[Picture], None]
    ) -> None:
        """Call `deliver(work())`, unless `owner` asks again or is deleted first."""
        if self._closed:
            return
        self.withdraw(owner)
        future = self._pool.submit(work)
        self._wanted[future] = owner, deliver
        future.add_done_callback(self._painted.emit)

    def withdraw(self, owner: QObject) -> None:
        for future, (asker, _deliver) in list(self._wanted.items()):
            if asker is owner or sip.isdeleted(asker):
                del self._wanted[future]
                future.cancel()

    def close(self) -> None:
        self._closed = True
        self._wanted.clear()
        self._pool.shutdown(cancel_futures=True)

    def _deliver(self, future: Future[Any]) -> None:
        if future in self._wanted:
            owner, deliver = self._wanted.pop(future)
            if not sip.isdeleted(owner):
                deliver(future.result())
