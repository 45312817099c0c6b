"""The owner follows the work: by person and by topic, with times, agreement and flags."""

import streamlit as st

from sentorder.ui.session import admit_owner
from sentorder.ui.views import progress
from sentorder.ui.waiting import worked_out
from sentorder.ui.widgets import markup

study = admit_owner()
counts = progress.Counts(study, progress.chosen_question(study))
headline = st.empty()
for warning in counts.standing.unread_languages:
    markup.message(warning, "error")
title, tab = markup.open_tab(["People", "Topics", "Who did what", "Comments and skips"], "followed")
with tab:
    if title == "People":
        progress.controls(study, counts.standing)
    body = st.empty()


def show(details: progress.Details | None = None) -> None:
    """The counts are there at once. Times, agreement and flags take every answer, and so a job."""
    with headline:
        progress.headline(counts, details)
    with body.container():
        if title == "People":
            progress.people(counts, details)
        elif title == "Topics":
            progress.topics(study, counts, details)
        elif title == "Who did what":
            progress.grid(study, counts)
        elif details:
            progress.remarks(details)


show(worked_out(study, progress.details_of, counts.question, meanwhile=show))
