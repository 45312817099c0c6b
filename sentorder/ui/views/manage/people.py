"""Inviting people, and revoking or replacing their links."""

import pandas as pd
import streamlit as st

from sentorder.report.render.html import Html, tag
from sentorder.report.render.tables import to_csv
from sentorder.study import Origin, Overview, Person, Study
from sentorder.ui.views.manage.links import app_address, links_are_off, reach_advice, role_choice
from sentorder.ui.widgets import markup

_ORIGIN_NOTES = {
    Origin.MODEL: "a language model",
    Origin.VISITOR: "the demo's visitor",
    Origin.FILE: "from a file",
}


def people_tab(study: Study) -> None:
    form, listing = st.columns([1, 2], gap="large")
    with form:
        _invitation_form(study)
    with listing:
        _new_links()
        _roster(study, study.overview())


def name_cell(person: Person, standing: Overview) -> Html:
    note = person.worker_id or _ORIGIN_NOTES.get(person.origin, "")
    states = [tag("span.so-flag.so-quiet", "link revoked")] if person in standing.revoked else []
    if person.exclusion:
        states.append(tag("span.so-flag.so-quiet", "excluded", title=person.exclusion))
    return tag("span", tag("bdi", person.name), tag("small", note), " ", *states)


def _invitation_form(study: Study) -> None:
    markup.heading("Invite people", "Each gets a personal link, and needs no account.", 3)
    off = links_are_off()
    with st.form("invite", border=False):
        names = st.text_area("Names, one a line", height=100, disabled=off)
        role = role_choice(disabled=off, suggested=st.query_params.get("role"))
        if st.form_submit_button("Create links", type="primary", disabled=off):
            with markup.errors("Nobody was invited: "):
                _kept().update(study.invite(names.splitlines(), role, address=app_address()))


def _roster(study: Study, standing: Overview) -> None:
    everyone = list(dict.fromkeys(p for loads in standing.progress.values() for p in loads))
    if not everyone:
        markup.panel("Nobody is invited yet", "Two annotators and three judges make a good start.")
        return
    markup.table(
        ["Name", *(kind.done_label for kind in standing.progress)],
        (
            [
                name_cell(person, standing),
                *(
                    markup.meter(loads[person].done, loads[person].total) if person in loads else ""
                    for loads in standing.progress.values()
                ),
            ]
            for person in everyone
        ),
    )
    if linked := [person.name for person in everyone if person.origin.signs_in]:
        with st.expander("Replace or revoke a link"):
            name = st.selectbox("Whose link? The old one stops working; answers stay.", linked)
            with st.container(horizontal=True):
                if st.button("Replace the link"):
                    _kept().update(study.invite_again([name], address=app_address()))
                    st.rerun()
                if st.button("Revoke the link"):
                    study.revoke(name)
                    _kept().pop(name, None)
                    st.rerun()


def _kept() -> dict[str, str]:
    """Only hashes are stored, so the links must outlast a rerun here."""
    links: dict[str, str] = st.session_state.setdefault("links", {})
    return links


def _new_links() -> None:
    if not (links := _kept()):
        return
    advice = "Send each person their own link. Copy them now: after a reload they are not shown."
    markup.message(advice + reach_advice(), "success")
    for name, link in links.items():
        label, field = st.columns([1, 4], vertical_alignment="center")
        label.text(name)
        field.code(link, language=None)
    if len(links) > 1:
        table = "\ufeff" + to_csv(pd.DataFrame(links.items(), columns=["name", "link"]))
        st.download_button("Download the links", table, "links.csv", on_click="ignore")
