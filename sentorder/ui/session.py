"""Who is looking at the page, and whether they may."""

from dataclasses import dataclass

import streamlit as st

from sentorder.demo import Demo
from sentorder.server.hosting import cookie_name, hosted
from sentorder.store.db.database import Study
from sentorder.store.people.accounts import sign_in
from sentorder.store.people.roles import Person, Role
from sentorder.ui.widgets import markup

_REVOKED = (
    "Your link has been revoked or replaced. Ask the study's owner for a new one; an answer "
    "that was not yet saved is sent when you open it in this browser."
)
_NO_LINK = (
    "To take part, open the personal link that the study's owner sent you. "
    "The owner's own link is printed by “sentorder serve”."
)


@dataclass(frozen=True)
class Visit:
    study: Study
    person: Person | None
    demo: Demo | None


def current_visit() -> Visit:
    """Looked up on every run, since a link can be revoked while its tab is open."""
    opened = hosted()
    if isinstance(opened, Demo):
        return Visit(*opened.current, opened)
    token = st.context.cookies.get(cookie_name(opened))
    return Visit(opened, sign_in(opened, token) if token else None, None)


def hosted_study() -> Study:
    return opened.current.study if isinstance(opened := hosted(), Demo) else opened


def signed_out(visit: Visit) -> str:
    return _REVOKED if cookie_name(visit.study) in st.context.cookies else _NO_LINK


def admit(role: Role) -> tuple[Study, Person]:
    """The study and the person, or else a refusal that ends the page."""
    visit = current_visit()
    if visit.person is None or role not in visit.person.roles:
        audience = "owner" if role is Role.OWNER else f"{role}s"
        detail = "Your link does not open this page." if visit.person else signed_out(visit)
        markup.panel(f"This page is for the study's {audience}", detail)
        st.stop()
    return visit.study, visit.person
