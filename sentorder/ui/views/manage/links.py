"""What personal and open links have in common on the page."""

from urllib.parse import urljoin

import streamlit as st

from sentorder.report.render.html import Html, tag
from sentorder.server.address import address_for_others, is_local, public_address
from sentorder.study import INVITABLE, Study
from sentorder.ui.session import hosted_demo
from sentorder.ui.widgets import markup
from sentorder.ui.widgets.actions import Form


def app_address(study: Study) -> str:
    if public := public_address():
        return public.url
    return address_for_others(urljoin(st.context.url or "", "."), study.recall("address"))


def reach_advice(study: Study) -> str:
    return (
        " This address works on this computer only; for others, serve with --host 0.0.0.0. "
        "To try a link yourself, use a private window."
    ) * is_local(app_address(study))


def copyable(link: str, name: str = "") -> Html:
    button = tag("button.so-copy", "Copy", type="button")
    return tag("div.so-link", tag("bdi", name) if name else "", tag("code", link), button)


def links_are_off() -> bool:
    """True in the demo, with a word on why."""
    if in_demo := hosted_demo() is not None:
        markup.message("The demo has no links. Use the switch at the top to take another role.")
    return in_demo


def role_field(form: Form, *, disabled: bool) -> None:
    roles, start = list(INVITABLE), form.starts["role"]
    st.radio(
        "Role",
        roles,
        roles.index(start) if start else None,
        str.capitalize,
        horizontal=True,
        disabled=disabled,
        **form.field("role", ""),
    )
