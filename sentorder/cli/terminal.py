"""A command's output; and progress and warnings, on standard error and never through markup."""

import io
import os
import sys
import time
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from rich import progress as bars
from rich.console import Console

from sentorder.errors import SentorderError
from sentorder.jobs import Progress

_SECONDS_BETWEEN_LINES = 10


class _Output(io.FileIO):
    def write(self, data: Any) -> int:
        try:
            return super().write(data)
        except OSError as error:
            os.dup2(os.open(os.devnull, os.O_WRONLY), self.fileno())  # or exit would try again
            if isinstance(error, BrokenPipeError):  # a reader such as `head` has had enough
                sys.exit(1)
            raise SentorderError(f"the output could not be written: {error.strerror}") from None


def checked_output(descriptor: int) -> io.TextIOWrapper:
    """Python's own drops the rest of a short write if unbuffered, and else fails only at exit."""
    buffer = io.BufferedWriter(_Output(descriptor, "w", closefd=False))
    return io.TextIOWrapper(buffer, line_buffering=True)


def tell(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def tell_notes(notes: Iterable[object]) -> None:
    for note in notes:
        tell(f"note: {note}")


@contextmanager
def warnings_as_notes() -> Iterator[None]:
    with warnings.catch_warnings(record=True) as caught:
        yield
    tell_notes(str(warning.message) for warning in caught)


@contextmanager
def showing_progress() -> Iterator[Progress]:
    """A bar on a terminal; in a log, a line now and then."""
    if not sys.stderr.isatty():
        due = time.monotonic() + 2

        def log(done: int, total: int, stage: str) -> None:
            nonlocal due
            if time.monotonic() >= due:
                tell(f"{done} of {total}, {stage}")
                due = time.monotonic() + _SECONDS_BETWEEN_LINES

        yield log
        return
    columns = (
        bars.TextColumn("{task.description}", markup=False),
        bars.BarColumn(),
        bars.MofNCompleteColumn(),
        bars.TimeElapsedColumn(),
    )
    with bars.Progress(*columns, console=Console(stderr=True), transient=True) as display:
        task = display.add_task("starting", total=None)
        yield lambda done, total, stage: display.update(
            task, completed=done, total=total, description=stage
        )
