"""What personal and open links have in common on the page."""

from urllib.parse import urljoin, urlsplit

import streamlit as st

from sentorder.server.address import public_address
from sentorder.study import INVITABLE
from sentorder.ui.session import hosted_demo
from sentorder.ui.widgets import markup


def app_address() -> str:
    public = public_address()
    return public.url if public else urljoin(st.context.url or "", ".")


def reach_advice() -> str:
    if urlsplit(app_address()).hostname not in ("127.0.0.1", "localhost", "::1"):
        return ""
    return (
        " This address works on this computer only; for others, serve with --host 0.0.0.0 and "
        "open the link that it prints. To try a link yourself, use a private window."
    )


def links_are_off() -> bool:
    """True in the demo, with a word on why."""
    if in_demo := hosted_demo() is not None:
        markup.message("The demo has no links. Use the switch at the top to take another role.")
    return in_demo


def role_choice(*, disabled: bool, suggested: str | None = None) -> str:
    role = st.radio(
        "Role",
        list(INVITABLE),
        list(INVITABLE).index(suggested) if suggested in INVITABLE else None,
        format_func=str.capitalize,
        horizontal=True,
        disabled=disabled,
    )
    return role or ""
