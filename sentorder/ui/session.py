"""Who is looking at the page, and whether they may."""

from collections.abc import MutableMapping
from typing import Any

import streamlit as st

from sentorder.demo import Demo
from sentorder.server.hosting import REVOKED, hosted, hosted_study, token_in
from sentorder.study import Participant, Role, Study
from sentorder.ui.widgets import markup

_NO_LINK = (
    "To take part, open the personal link that the study's owner sent you. "
    "The owner's own link is printed by “sentorder serve”."
)
_NOT_PRESENTING = (
    "To take part, scan the code on the screen. "
    "The presenter's own link is printed by “sentorder demo”."
)
_owners_state: dict[str, Any] = {}


def hosted_demo() -> Demo | None:
    return opened if isinstance(opened := hosted(), Demo) else None


def owners_state() -> MutableMapping[Any, Any]:
    """It outlasts a reload, as a server has one owner. The demo's visitors each have their own."""
    return st.session_state if hosted_demo() else _owners_state


def signed_in() -> Participant | None:
    """Looked up on every run, since a link can be revoked while its tab is open."""
    token = token_in(st.context.cookies)
    return hosted_study().sign_in(token) if token else None


def why_signed_out() -> str:
    if hosted_demo():
        return _NOT_PRESENTING
    return REVOKED if token_in(st.context.cookies) else _NO_LINK


def admit(role: Role) -> Participant:
    """Or else a refusal that ends the page."""
    participant = signed_in()
    if participant is None or role not in participant.person.roles:
        detail = "Your link does not open this page." if participant else why_signed_out()
        markup.panel(f"This page is for the study's {role.audience}", detail)
        st.stop()
    return participant


def admit_owner() -> Study:
    return Study.of(admit(Role.OWNER))
