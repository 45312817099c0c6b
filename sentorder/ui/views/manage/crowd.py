"""Open links, for a room or a crowd."""

import io
from functools import partial

import segno
import streamlit as st

from sentorder.report.render.html import Html, tag
from sentorder.study import LARGEST_CAP, OpenLink, Study, kinds_for
from sentorder.ui.views.manage.links import app_address, links_are_off, reach_advice, role_choice
from sentorder.ui.widgets import markup
from sentorder.ui.widgets.pickers import door


def crowd_tab(study: Study) -> None:
    form, listing = st.columns([1, 2], gap="large")
    with form:
        _creation_form(study)
    with listing:
        _new_link()
        links = study.open_links()
        if not links:
            markup.panel("No open link yet", "Show its QR code to a room, or give it to Prolific.")
        _warn_of_panels(study)
        for link in reversed(links):
            _controls(study, link)


def _creation_form(study: Study) -> None:
    markup.heading("Make an open link", "Whoever opens it joins as a new person.", 3)
    off = links_are_off()
    with st.form("open-link", border=False):
        role = role_choice(disabled=off)
        cap = st.number_input("At most this many people", 1, LARGEST_CAP, 30, disabled=off)
        prolific = st.checkbox("For Prolific: know each worker by their ID", disabled=off)
        code = st.text_input("Completion code, shown at the end", max_chars=64, disabled=off)
        if st.form_submit_button("Create the link", type="primary", disabled=off):
            with markup.errors("No link was made: "):
                address = study.open_link(
                    role, cap, code=code, prolific=prolific, address=app_address()
                )
                st.session_state["new-open-link"] = (address, prolific)


def _new_link() -> None:
    if "new-open-link" not in st.session_state:
        return
    address, for_prolific = st.session_state["new-open-link"]
    use = "Give this to Prolific as the study's URL." if for_prolific else "Here is the link."
    markup.message(f"{use} Keep it now: after a reload it is not shown.{reach_advice()}", "success")
    st.code(address, language=None, wrap_lines=True)
    if for_prolific:
        return
    picture = io.BytesIO()
    segno.make_qr(address).save(picture, kind="png", scale=20)
    with st.container(horizontal=True, vertical_alignment="center"):
        st.html(_qr(address), width="content")
        if st.button("Show it to the room"):
            _large(address)
        st.download_button("Download the QR code", picture, "qr.png", on_click="ignore")


def _qr(address: str) -> Html:
    return tag("img.so-qr", src=segno.make_qr(address).png_data_uri(scale=8), alt="QR code")


@st.dialog("Scan this to take part", width="medium")
def _large(address: str) -> None:
    markup.show(_qr(address))


def _warn_of_panels(study: Study) -> None:
    standing = study.overview()
    for kind in kinds_for(standing.recruiting):
        work = standing.protocol.work(kind)
        if not work.pool and work.most_each is None:
            markup.message(
                f"Every {kind.role} is given all of the work. For a crowd, choose a pool and a "
                "limit per person under Protocol."
            )


def _controls(study: Study, link: OpenLink) -> None:
    notes = [" and ".join(f"{role}s" for role in sorted(link.roles))]
    notes += ["Prolific"] * link.for_prolific
    notes += [f"code {link.completion_code}"] * bool(link.completion_code)
    with st.container(border=True, horizontal=True, vertical_alignment="bottom"):
        title = tag("p", tag("b", f"Link {link.id} "), tag("small", ", ".join(notes)))
        markup.show(tag("div.so-card", title, markup.meter(link.joined, link.cap)))
        key = f"cap-{link.id}-{link.cap}"
        change = partial(study.change_open_link, link.id)
        st.number_input(
            "Cap",
            1,
            LARGEST_CAP,
            link.cap,
            key=key,
            on_change=lambda: change(cap=st.session_state[key]),
            width=140,
        )
        door(f"link-{link.id}", change, not link.closed)
