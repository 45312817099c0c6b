"""Telling the server's log of a failing database, as its address is for the owner alone."""

import sys
import time
from contextlib import suppress

from sentorder.errors import StudyError

_SECONDS_BETWEEN_REPORTS = 60
_reported: dict[str, float] = {}


def report_outage(error: StudyError) -> None:
    if time.monotonic() >= _reported.get(cause := str(error), 0):
        _reported[cause] = time.monotonic() + _SECONDS_BETWEEN_REPORTS
        with suppress(OSError):  # the log may be on the disk that is full
            print(f"warning: {cause}", file=sys.stderr, flush=True)
