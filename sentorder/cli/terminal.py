"""Progress and warnings, which go to standard error and never through markup."""

import sys
import time
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from rich import progress as bars
from rich.console import Console

from sentorder.jobs import Progress

_SECONDS_BETWEEN_LINES = 10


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
