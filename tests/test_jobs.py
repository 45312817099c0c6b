import os
import time
from pathlib import Path

import pytest

from sentorder.errors import InputError, SentorderError
from sentorder.jobs import Job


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


def test_a_cancelled_job_cleans_up(tmp_path):
    job = Job(hold, tmp_path / "scratch")
    while job.progress[2] != "holding":
        time.sleep(0.05)
    assert (tmp_path / "scratch").exists()
    job.cancel()
    with pytest.raises(SentorderError, match="cancelled"):
        job.outcome.result()
    assert not (tmp_path / "scratch").exists()
