"""Waiting for processes to end."""

import time
from contextlib import suppress

import psutil


def outliving(processes, seconds=30):
    """Those that have not ended in that time, and are then killed."""

    def lives(process):
        with suppress(psutil.NoSuchProcess):
            return process.is_running() and process.status() != psutil.STATUS_ZOMBIE

    deadline = time.monotonic() + seconds
    while (left := list(filter(lives, processes))) and time.monotonic() < deadline:
        time.sleep(0.1)
    for process in left:
        process.kill()
    return left
