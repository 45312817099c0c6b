"""What is said while the study's database fails."""

import time

import streamlit as st

from sentorder.errors import StorageError
from sentorder.server.log import report_outage
from sentorder.ui.widgets import markup

_SECONDS_BETWEEN_TRIES = 4


def wait_for_the_study(error: StorageError) -> None:
    report_outage(error)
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
