"""Importing topics, and the list of those in the study."""

from collections.abc import Callable

import streamlit as st

from sentorder.study import Study
from sentorder.ui.views.importing.listing import topics_grid
from sentorder.ui.views.importing.pending import Importing, Pending, importing
from sentorder.ui.views.importing.preview import show_preview
from sentorder.ui.views.importing.sources import source_form
from sentorder.ui.waiting import awaited
from sentorder.ui.widgets import markup
from sentorder.ui.widgets.actions import Values, form_named
from sentorder.wording import listed


def topics_tab(study: Study) -> None:
    state = importing()
    with st.container():
        imported = _stored(state)
        pending = _read(study, state)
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
        _removal_form(study, [topic.id for topic in corpus.topics])


def _removal_form(study: Study, live: list[str]) -> None:
    form, withdrawn = form_named("remove-topics", topics=[]), study.withdrawn_topics()

    def button(label: str, change: Callable[[list[str]], None], done: str) -> None:
        def act(given: Values) -> str:
            change(given["topics"])
            return f"{done} {listed(given['topics'])}."

        form.button(label, act)

    if live or withdrawn:
        with st.expander("Delete, withdraw or restore topics"):
            st.caption(
                "A topic that has been shown or run cannot be deleted. If it is withdrawn, nobody "
                "is given it and no figure counts it; its answers stay, and the report says so."
            )
            st.multiselect(
                "Which topics", sorted(live + withdrawn), **form.field("topics", "default")
            )
            with st.container(horizontal=True):
                button("Delete", study.delete_topics, "Deleted")
                button("Withdraw", study.withdraw_topics, "Withdrew")
                if withdrawn:
                    button("Restore", study.restore_topics, "Restored")
    form.outcome()
    if withdrawn:
        markup.small_print([f"Withdrawn: {listed(withdrawn, 20)}."])


def _stored(state: Importing) -> str:
    """What an import that was under way has come to."""
    imported = ""
    if job := state.storing:
        # A cancelled one may just have been stored; the list of topics shows which.
        with markup.errors("" if job.cancelled else "Nothing was imported.\n"):
            imported, state.pending = awaited(job), None
        state.storing = None
    return imported


def _read(study: Study, state: Importing) -> Pending | None:
    if pending := state.pending:
        with markup.errors("Nothing was imported.\n"):
            pending.read(study)
            return pending
        state.pending = None
    return None
