"""Inviting people, and how far each has come."""

from urllib.parse import urljoin, urlsplit

import streamlit as st

from sentorder.errors import SentorderError
from sentorder.study import people
from sentorder.study.database import Study
from sentorder.study.overview import Overview
from sentorder.study.permissions import INVITABLE, Origin, Person
from sentorder.ui import markup
from sentorder.ui.markup import tag
from sentorder.ui.visit import current_visit

_ORIGIN_NOTES = {Origin.MODEL: "a language model", Origin.VISITOR: "the demo's visitor"}


def invitation_form(study: Study, owner: Person) -> None:
    markup.heading("Invite people", "Each gets a personal link, and needs no account.", 3)
    in_demo = current_visit().demo is not None
    with st.form("invite", border=False):
        names = st.text_area("Names, one a line", height=100, disabled=in_demo)
        role = st.radio(
            "Role",
            list(INVITABLE),
            index=None,
            format_func=str.capitalize,
            horizontal=True,
            disabled=in_demo,
        )
        if st.form_submit_button("Create links", type="primary", disabled=in_demo):
            try:
                _keep(
                    people.invite(study, owner, names.splitlines(), INVITABLE.get(role or "", ()))
                )
            except SentorderError as error:
                markup.message(f"Nobody was invited: {error}", "error")
    if in_demo:
        markup.message("The demo has no links. Use the switch at the top to take another role.")


def roster(study: Study, owner: Person, standing: Overview) -> None:
    everyone = list({**standing.annotators, **standing.judges})
    links_slot = st.container()
    if not everyone:
        markup.panel("Nobody is invited yet", "Two annotators and three judges make a good start.")
        return
    markup.table(
        ["Name", "Topics ordered", "Orderings graded"],
        (
            [
                tag("span", person.name, tag("small", _ORIGIN_NOTES.get(person.origin, ""))),
                *(
                    markup.meter(loads[person].done, loads[person].total) if person in loads else ""
                    for loads in (standing.annotators, standing.judges)
                ),
            ]
            for person in everyone
        ),
    )
    if invited := [person.name for person in everyone if person.origin is Origin.INVITED]:
        with st.expander("Someone has lost their link"):
            name = st.selectbox(
                "Whose link? The old one stops working; their answers stay.", invited
            )
            if st.button("Replace the link"):
                _keep(people.reissue(study, owner, [name]))
    with links_slot:
        _new_links()


def _keep(tokens: dict[str, str]) -> None:
    """Only hashes are stored, so the links must outlast a rerun here."""
    st.session_state["tokens"] = st.session_state.get("tokens", {}) | tokens


def _new_links() -> None:
    if not (tokens := st.session_state.get("tokens")):
        return
    address = urljoin(st.context.url or "", ".")
    advice = "Send each person their own link. Copy them now: after a reload they are not shown."
    if urlsplit(address).hostname in ("127.0.0.1", "localhost", "::1"):
        advice += (
            " They work on this computer only; for others, serve with --host 0.0.0.0 and open "
            "the link that it prints. To try one yourself, use a private window."
        )
    markup.message(advice, "success")
    for name, token in tokens.items():
        label, link = st.columns([1, 4], vertical_alignment="center")
        label.text(name)
        link.code(people.join_link(address, token), language=None)
