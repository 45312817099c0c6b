"""Fragments that go on working after the server is restarted."""

from collections.abc import Callable
from functools import wraps
from typing import ParamSpec

import streamlit as st

Arguments = ParamSpec("Arguments")


@st.fragment(run_every="1d")
def _timer() -> None:
    """A page that has a timer reruns whole when it reconnects.

    Any other would send its clicks to a fragment that the new server has never heard of.
    """


def fragment(draw: Callable[Arguments, None]) -> Callable[Arguments, None]:
    alone = st.fragment(draw)

    @wraps(draw)
    def with_timer(*args: Arguments.args, **kwargs: Arguments.kwargs) -> None:
        alone(*args, **kwargs)
        _timer()

    return with_timer
