import threading
import time

import pytest

from app.gui.state.work import Job, stop_all_jobs
from patterns.design import Design


def endless(progress):
    while True:
        progress(0.5)
        time.sleep(0.001)


def test_work_runs_on_another_thread_and_reports_on_this_one(qtbot):
    threads = []
    job = Job(lambda progress: threading.current_thread())
    job.succeeded.connect(lambda worker: threads.extend([worker, threading.current_thread()]))
    with qtbot.waitSignal(job.ended):
        job.start()
    assert [thread is threading.main_thread() for thread in threads] == [False, True]


def test_a_users_mistake_is_reported_as_a_failure(qtbot):
    job = Job(lambda progress: Design.from_code("nine"))
    with qtbot.waitSignal(job.failed) as failure:
        job.start()
    assert "nine" in str(failure.args[0])


@pytest.mark.parametrize("bug", [ZeroDivisionError, ValueError])
def test_any_other_error_reaches_the_exception_hook(qtbot, bug):
    def work(_progress):
        raise bug

    job = Job(work)
    with qtbot.captureExceptions() as caught, qtbot.waitSignal(job.ended):
        job.start()
    assert [kind for kind, *_ in caught] == [bug]


def test_a_cancelled_job_neither_succeeds_nor_fails(qtbot):
    job = Job(endless)
    with qtbot.waitSignal(job.progressed):
        job.start()
    with (
        qtbot.assertNotEmitted(job.succeeded),
        qtbot.assertNotEmitted(job.failed),
        qtbot.waitSignal(job.ended),
    ):
        job.cancel()


def test_stopping_all_jobs_leaves_no_thread(qtbot):
    before = set(threading.enumerate())
    Job(endless).start()
    Job(endless).start()
    stop_all_jobs()
    assert set(threading.enumerate()) == before
