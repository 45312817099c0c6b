"""Opening and closing grading rounds."""

import streamlit as st

from sentorder.errors import InputError
from sentorder.report.render.html import tag
from sentorder.study import Overview, Round, Study
from sentorder.ui.widgets import markup
from sentorder.ui.widgets.pickers import door
from sentorder.wording import counted


def rounds_tab(study: Study) -> None:
    standing = study.overview()
    form, listing = st.columns([1, 2], gap="large")
    with form:
        _form(study, standing)
    with listing:
        if not (rounds := study.rounds()):
            markup.panel("No round yet", "A run of the methods opens the first.")
            return
        size = counted(standing.orderings, "distinct ordering")
        markup.heading(f"Judges are given {size}", "Those of the open rounds, mixed by topic.", 3)
        if late := standing.references_in_no_round:
            markup.message(f"Not in any round, and so not graded: {counted(late, 'reference')}.")
        for found in reversed(rounds):
            _card(study, found)


def _form(study: Study, standing: Overview) -> None:
    markup.heading(
        "Open a round", "It freezes the latest orderings, with any grades that they have.", 3
    )
    with st.form("round", border=False):
        systems = st.multiselect("Methods to grade", standing.systems)
        references = st.checkbox("With the references", value=True)
        close = st.checkbox("Close the other rounds")
        if st.form_submit_button("Open the round", type="primary", disabled=not standing.topics):
            with markup.errors("No round was opened: "):
                if standing.systems and not systems:
                    raise InputError("choose at least one method")
                study.open_round(systems, references=references, close_others=close)
                st.rerun()


def _card(study: Study, found: Round) -> None:
    def set_open(*, is_open: bool) -> None:
        (study.reopen_round if is_open else study.close_round)(found.id)

    about = f"{counted(len(found.orderings), 'ordering')}, frozen {found.opened:%Y-%m-%d %H:%M} UTC"
    title = tag("p", tag("b", f"Round {found.id} "), tag("small", about))
    with st.container(border=True, horizontal=True, vertical_alignment="center"):
        markup.show(tag("div.so-card", title, tag("p", ", ".join(found.makers))))
        door(f"round-{found.id}", set_open, not found.closed)
