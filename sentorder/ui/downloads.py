"""A download that takes time: a job makes the file, and the browser then fetches it by a link."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import streamlit as st

from sentorder.errors import SentorderError
from sentorder.formats.io.files import write_whole
from sentorder.jobs import Progress, Worker
from sentorder.report.render.html import tag
from sentorder.server.downloads import new_download
from sentorder.study import Study
from sentorder.ui.session import owners_state
from sentorder.ui.waiting import awaited
from sentorder.ui.widgets import markup

_KEY = "download"
_FETCH = "<script>document.querySelector('a.so-download').click()</script>"


def start_download(
    study: Study, worker: Worker, name: str, make: Callable[..., bytes], *arguments: object
) -> None:
    """`make(study, *arguments, progress)` gives the file. It replaces one that is under way."""
    if earlier := owners_state().get(_KEY):
        earlier[0].cancel()
    path, address = new_download(name)
    owners_state()[_KEY] = study.job(worker, _write, path, make, arguments), name, address


def _write(
    study: Study, path: Path, make: Callable[..., bytes], arguments: tuple[Any], progress: Progress
) -> None:
    write_whole(path, make(study, *arguments, progress))


def show_download() -> None:
    """Last on each of the owner's pages, so that they can go on meanwhile."""
    if not (download := owners_state().get(_KEY)):
        return
    job, name, address = download
    with st.container(key="tray"):
        try:
            awaited(job)
        except SentorderError as error:
            markup.message(f"{name} was not made. {error}", "info" if job.cancelled else "error")
        else:
            link = tag("a.so-download", name, href=address, download=name)
            st.html(tag("p", "Ready: ", link) + _FETCH, unsafe_allow_javascript=True)
    if owners_state().get(_KEY) is download:
        owners_state().pop(_KEY, None)
