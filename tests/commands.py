"""Running the `sentorder` command inside a test."""

import sys
import time
from contextlib import suppress

import psutil
import pytest

from sentorder.cli import main


def run_command(monkeypatch, capsys, *arguments):
    """The exit code, the output and the errors."""
    monkeypatch.setattr(sys, "argv", ["sentorder", *map(str, arguments)])
    with pytest.raises(SystemExit) as ended:
        main()
    return ended.value.code, *capsys.readouterr()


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
