import os
import sys
import time
from pathlib import Path

import psutil
import pytest

from sentorder.errors import InputError, SentorderError
from sentorder.jobs import Job, Worker
from tests.processes import outliving


def double(number, progress):
    print("this is no message")
    progress(1, 2, "doubling")
    if number < 0:
        raise InputError("give a positive number")
    return 2 * number, os.getpid()


def hold(path, progress):
    try:
        path.touch()
        progress(0, 1, "holding")
        time.sleep(600)
    finally:
        path.unlink()


def hold_in_a_finaliser(path, progress):
    class Slow:
        def __del__(self):
            progress(0, 1, "holding")
            time.sleep(600)

    try:
        path.touch()
        Slow()
        while True:
            time.sleep(0.01)
    finally:
        path.unlink()


@pytest.fixture(autouse=True)
def importable(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[1]))


def test_a_job_runs_elsewhere_and_gives_its_progress_and_its_result_or_refusal():
    good, bad = Job(double, 21), Job(double, -1)
    doubled, process = good.outcome.result()
    assert (doubled, good.progress) == (42, (1, 2, "doubling"))
    assert process != os.getpid()
    with pytest.raises(InputError, match="positive"):
        bad.outcome.result()


@pytest.mark.parametrize("work", [hold, hold_in_a_finaliser])
def test_a_cancelled_job_cleans_up(tmp_path, work):
    job = Job(work, tmp_path / "scratch")
    while job.progress[2] != "holding":
        time.sleep(0.05)
    assert (tmp_path / "scratch").exists()
    job.cancel()
    with pytest.raises(SentorderError, match="cancelled"):
        job.outcome.result()
    assert not (tmp_path / "scratch").exists()


def test_a_worker_is_used_again_and_goes_on_after_a_job_is_cancelled(tmp_path):
    worker = Worker()
    first, second = (Job(double, number, worker=worker).outcome.result() for number in (1, 2))
    assert first[1] == second[1]
    held, queued = Job(hold, tmp_path / "scratch", worker=worker), Job(double, 3, worker=worker)
    last = Job(double, 4, worker=worker)
    while held.progress[2] != "holding":
        time.sleep(0.05)
    for job in (queued, held):
        job.cancel()
        with pytest.raises(SentorderError, match="cancelled"):
            job.outcome.result()
    assert last.outcome.result()[0] == 8
    worker.queue(None)


def test_a_job_cleans_up_and_ends_when_its_parent_is_killed(tmp_path):
    program = (
        "import pathlib, tests.test_jobs as t; "
        f"t.Job(t.hold, pathlib.Path({str(tmp_path)!r}, 'scratch')).outcome.result()"
    )
    parent = psutil.Popen([sys.executable, "-c", program])
    while not (tmp_path / "scratch").exists():
        time.sleep(0.05)
    (child,) = parent.children()
    parent.kill()
    parent.wait()
    assert outliving([child]) == []
    assert not (tmp_path / "scratch").exists()
