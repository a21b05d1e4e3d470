from threading import Thread

from patterns import priority
from patterns.priority import give_way, right_of_way


def test_a_worker_waits_until_the_outermost_step_ends(monkeypatch):
    monkeypatch.setattr(priority, "LONGEST_SECONDS", 60)
    worker = Thread(target=give_way)
    with right_of_way():
        with right_of_way():
            give_way()  # The main thread never waits for itself.
            worker.start()
        worker.join(0.02)
        assert worker.is_alive()
    worker.join(30)
    assert not worker.is_alive()


def test_a_step_that_waits_for_a_worker_does_not_hang():
    worker = Thread(target=lambda: [give_way() for _ in range(1000)])
    with right_of_way():
        worker.start()
        worker.join(30)
        assert not worker.is_alive()
