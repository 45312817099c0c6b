"""What is said while the study's database fails. Its address and the cause go to the log only."""

import sys
import time
from contextlib import suppress

import streamlit as st

from sentorder.errors import StorageError
from sentorder.ui.widgets import markup

_SECONDS_BETWEEN_REPORTS, _SECONDS_BETWEEN_TRIES = 60, 4
_reported: dict[str, float] = {}


def report(error: StorageError) -> None:
    if time.monotonic() >= _reported.get(cause := str(error), 0):
        _reported[cause] = time.monotonic() + _SECONDS_BETWEEN_REPORTS
        with suppress(OSError):  # the log may be on the disk that is full
            print(f"warning: {cause}", file=sys.stderr, flush=True)


def wait_for_the_study(error: StorageError) -> None:
    report(error)
    st.space("large")
    markup.panel(
        "The study cannot be reached just now",
        "This page tries again by itself. An answer not yet saved is kept in this browser.",
    )
    _try_again(time.monotonic() + _SECONDS_BETWEEN_TRIES / 2)


@st.fragment(run_every=_SECONDS_BETWEEN_TRIES)
def _try_again(not_before: float) -> None:
    if time.monotonic() > not_before:
        st.rerun()
