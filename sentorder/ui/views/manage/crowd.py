"""Open links, for a room or a crowd."""

import io

import segno
import streamlit as st

from sentorder.report.render.html import Html, tag
from sentorder.study import OpenLink, Study, kinds_for
from sentorder.ui.views.manage.links import (
    app_address,
    copyable,
    links_are_off,
    reach_advice,
    role_field,
)
from sentorder.ui.widgets import markup
from sentorder.ui.widgets.actions import Values, form_named


def crowd_tab(study: Study) -> None:
    addresses: dict[int, str] = st.session_state.setdefault("open-links", {})
    form, listing = st.columns([1, 2], gap="large")
    with form:
        _creation_form(study, addresses)
    with listing:
        links = study.open_links()
        if not links:
            markup.panel("No open link yet", "Show its QR code to a room, or give it to Prolific.")
        _warn_of_panels(study)
        for link in reversed(links):
            _controls(study, link, addresses.get(link.id, ""))


def _creation_form(study: Study, addresses: dict[int, str]) -> None:
    markup.heading("Make an open link", "Whoever opens it joins as a new person.")
    off, address = links_are_off(), app_address(study)
    form = form_named("open-link", role=None, cap=30, prolific=False, code="")

    def create(given: Values) -> str:
        terms = {"code": given["code"], "prolific": given["prolific"], "address": address}
        made = study.open_link(given["role"] or "", given["cap"], **terms)
        addresses[number := study.open_links()[-1].id] = made
        return f"Made link {number}, with a cap of {given['cap']:,}."

    role_field(form, disabled=off)
    st.number_input("At most this many people", disabled=off, **form.field("cap"))
    st.checkbox(
        "For Prolific: know each worker by their ID", disabled=off, **form.field("prolific")
    )
    st.text_input("Completion code, shown at the end", disabled=off, **form.field("code"))
    form.button("Create the link", create, "No link was made", type="primary", disabled=off)
    form.outcome()


def _new_link(study: Study, link: OpenLink, address: str) -> None:
    use = "Give this to Prolific as the study's URL." if link.for_prolific else "Here is the link."
    markup.message(f"{use} Keep it now: after a reload it is not shown.{reach_advice(study)}")
    markup.show(copyable(address))
    if link.for_prolific:
        return
    picture = io.BytesIO()
    segno.make_qr(address).save(picture, kind="png", scale=20)
    with st.container(horizontal=True, vertical_alignment="center"):
        st.html(_qr(address), width="content")
        if st.button("Show it to the room", f"room-{link.id}"):
            _large(address)
        st.download_button(
            "Download the QR code", picture, "qr.png", key=f"qr-{link.id}", on_click="ignore"
        )


def _qr(address: str) -> Html:
    return tag("img.so-qr", src=segno.make_qr(address).png_data_uri(scale=8), alt="QR code")


@st.dialog("Scan this to take part", width="medium")
def _large(address: str) -> None:
    markup.show(_qr(address))


def _warn_of_panels(study: Study) -> None:
    standing = study.overview()
    for kind in {kind.role: kind for kind in kinds_for(standing.recruiting)}.values():
        work = standing.protocol.work(kind)
        if not work.pool and work.most_each is None:
            markup.message(
                f"Every {kind.role} is given all of the work. For a crowd, choose a pool and a "
                "limit per person under Protocol."
            )


def _controls(study: Study, link: OpenLink, address: str) -> None:
    notes = [" and ".join(f"{role}s" for role in sorted(link.roles))]
    notes += ["Prolific"] * link.for_prolific
    notes += [f"code {link.completion_code}"] * bool(link.completion_code)
    notes += [f"{link.joined:,} came; those who finish count"] * link.for_prolific
    state = "from a bundle; opens nothing" if link.dead else "closed" * link.closed
    flag = tag("span.so-flag.so-quiet", state) if state else ""
    title = tag("p", tag("b", f"Link {link.id} "), flag, tag("small", ", ".join(notes)))
    form = form_named(f"link-{link.id}", cap=link.cap)

    def set_cap(given: Values) -> str:
        study.change_open_link(link.id, cap=given["cap"])
        return f"Link {link.id} has a cap of {given['cap']:,}."

    def turn(_: Values) -> str:
        study.change_open_link(link.id, is_open=link.closed)
        return f"Link {link.id} is {'open again' if link.closed else 'closed to newcomers'}."

    with st.container(border=True):
        with st.container(horizontal=True, vertical_alignment="bottom"):
            markup.show(tag("div.so-card", title, markup.meter(link.taken, link.cap)))
            if not link.dead:
                st.number_input("Cap", width=140, **form.field("cap"))
                form.button("Set the cap", set_cap)
                form.button("Reopen" if link.closed else "Close", turn, clears="never")
        form.outcome()
        if address and not link.closed:
            _new_link(study, link, address)
