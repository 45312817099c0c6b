"""Work that a page hands to another process, and waits for with a progress bar."""

from collections.abc import Callable
from concurrent.futures import wait
from typing import Any

import streamlit as st

from sentorder.errors import SentorderError
from sentorder.jobs import Job, Worker
from sentorder.server.hosting import FOR_FIGURES
from sentorder.study import Study
from sentorder.ui.widgets import markup

FOR_FILES = Worker()  # so that a long import or export does not hold up the pages
_UNNOTICED_SECONDS = 0.4
_MOST_KEPT = 40
_jobs: dict[tuple[str, object, str], Job] = {}


def awaited(job: Job, meanwhile: Callable[[], None] = lambda: None) -> Any:
    """Its result, or its error. Not for a fragment, whose clicks wait until its run has ended."""
    place = st.empty()
    if not wait([job.outcome], _UNNOTICED_SECONDS).done:
        meanwhile()
        with place.container(
            key=f"waiting-{id(job)}", horizontal=True, vertical_alignment="center"
        ):
            bar = st.empty()
            st.button("Cancel", key=f"cancel-{id(job)}", on_click=job.cancel)
        while not wait([job.outcome], 0.1).done:
            done, total, stage = job.progress
            bar.progress(done / (total or 1), f"{stage or 'Starting'}…")
        place.empty()
    return job.outcome.result()


def instant(study: Study) -> str:
    """The study's stamp when this page was opened or refreshed."""
    if not st.session_state.get("instant"):
        refresh(study.stamp())
    return str(st.session_state["instant"])


def refresh(stamp: str = "") -> None:
    st.session_state["instant"] = stamp


def worked_out(
    study: Study,
    work: Callable[..., Any],
    *arguments: object,
    keep: bool = False,
    meanwhile: Callable[[], None] = lambda: None,
) -> Any:
    """`work(study, *arguments, progress)`, for a page, which ends here if that fails.

    A rerun joins the job that is under way. With `keep`, so does anyone after it has ended.
    """
    key = (instant(study), work, repr(arguments))
    job = _jobs.pop(key, None)
    if not job or (job.outcome.done() and not (keep or job.cancelled)):
        job = study.job(FOR_FIGURES, work, *arguments)
    _jobs[key] = job
    for old in list(_jobs)[:-_MOST_KEPT]:
        _jobs.pop(old, None)
    try:
        return awaited(job, meanwhile)
    except SentorderError as error:
        _jobs.pop(key, None)
        markup.message(error, "info" if job.cancelled else "error")
        st.button("Try again")
        st.stop()


def forget(stamp: str) -> None:
    for key in [key for key in list(_jobs) if key[0] == stamp]:
        _jobs.pop(key, None)
