"""Opening and closing grading rounds."""

import streamlit as st

from sentorder.errors import InputError
from sentorder.report.render.html import tag
from sentorder.study import Overview, Round, Study
from sentorder.ui.widgets import markup
from sentorder.ui.widgets.actions import Form, Values, form_named
from sentorder.wording import counted


def rounds_tab(study: Study) -> None:
    standing = study.overview()
    form, listing = st.columns([1, 2], gap="large")
    with form:
        detail = "It freezes the latest orderings, with any grades that they have."
        markup.heading("Open a round", detail, 3)
        round_form(study, standing, form_named("round", systems=[], references=True, close=False))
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


def round_form(study: Study, standing: Overview, form: Form) -> None:
    def open_round(given: Values) -> str:
        if standing.systems and not given["systems"]:
            raise InputError("choose at least one method")
        terms = {"references": given["references"], "close_others": given["close"]}
        others = " The other rounds are closed." * given["close"]
        return f"Opened: {study.open_round(given['systems'], **terms)}.{others}"

    systems = st.multiselect(
        "Methods to grade", standing.systems, **form.field("systems", "default")
    )
    references = st.checkbox("With the references", **form.field("references"))
    st.checkbox("Close the other rounds", **form.field("close"))
    if systems:
        more = counted(study.added_load(systems, references=references), "text")
        st.caption(f"That adds {more} to the {standing.orderings:,} that the judges have now.")
    failure = "No round was opened"
    form.button("Open the round", open_round, failure, type="primary", disabled=not standing.topics)
    form.outcome()


def _card(study: Study, found: Round) -> None:
    def turn(_: Values) -> str:
        (study.reopen_round if found.closed else study.close_round)(found.id)
        return f"Round {found.id} is {'open again' if found.closed else 'closed'}."

    form = form_named(f"round-{found.id}")
    state = tag("span.so-flag.so-quiet", "closed") if found.closed else ""
    about = f"{counted(len(found.orderings), 'ordering')}, frozen {found.opened:%Y-%m-%d %H:%M} UTC"
    title = tag("p", tag("b", f"Round {found.id} "), state, tag("small", about))
    with st.container(border=True):
        with st.container(horizontal=True, vertical_alignment="center"):
            markup.show(tag("div.so-card", title, tag("p", ", ".join(found.makers))))
            form.button("Reopen" if found.closed else "Close", turn)
        form.outcome()
