"""Importing topics, and the list of those in the study."""

import streamlit as st

from sentorder.study import Study
from sentorder.ui.views.importing.listing import topics_grid
from sentorder.ui.views.importing.pending import Pending, pending_import, set_pending
from sentorder.ui.views.importing.preview import show_preview
from sentorder.ui.views.importing.sources import source_form
from sentorder.ui.waiting import awaited
from sentorder.ui.widgets import markup


def topics_tab(study: Study) -> None:
    with st.container():
        imported = _stored()
        pending = _read(study)
    if pending:
        show_preview(study, pending)
        return
    form, listing = st.columns([1, 2], gap="large")
    with form:
        source_form(study)
    with listing:
        if imported:
            markup.message(imported, "success")
        if (corpus := study.corpus()).topics:
            topics_grid(corpus)
        else:
            markup.panel("No topics yet", "Import your own files, or try a template first.")


def _stored() -> str:
    """What an import that was under way has come to."""
    imported = ""
    if job := st.session_state.get("storing"):
        # A cancelled one may just have been stored; the list of topics shows which.
        with markup.errors("" if job.cancelled else "Nothing was imported.\n"):
            imported = awaited(job)
            set_pending(None)
        del st.session_state["storing"]
    return imported


def _read(study: Study) -> Pending | None:
    if pending := pending_import():
        with markup.errors("Nothing was imported.\n"):
            pending.read(study)
            return pending
        set_pending(None)
    return None
