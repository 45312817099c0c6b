"""Importing topics, and the list of those in the study."""

import streamlit as st

from sentorder.study import Study
from sentorder.ui.views.importing.listing import topics_grid
from sentorder.ui.views.importing.pending import pending_import
from sentorder.ui.views.importing.preview import show_preview
from sentorder.ui.views.importing.sources import source_form
from sentorder.ui.widgets import markup


def topics_tab(study: Study) -> None:
    if pending := pending_import():
        show_preview(study, pending)
        return
    form, listing = st.columns([1, 2], gap="large")
    with form:
        source_form(study)
    with listing:
        if imported := st.session_state.pop("imported", ""):
            markup.message(imported, "success")
        if (corpus := study.corpus()).topics:
            topics_grid(corpus)
        else:
            markup.panel("No topics yet", "Import your own files, or try a template first.")
