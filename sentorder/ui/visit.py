"""Who is looking at the page, and whether they may."""

from dataclasses import dataclass

import streamlit as st

from sentorder.demo import Demo
from sentorder.study.database import Study
from sentorder.study.people import sign_in
from sentorder.study.permissions import Person, Role
from sentorder.ui import markup
from sentorder.ui.hosting import cookie_name, hosted

SIGNED_OUT = (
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


def admit(role: Role) -> tuple[Study, Person]:
    """The study and the person, or else a refusal that ends the page."""
    visit = current_visit()
    if visit.person is None or role not in visit.person.roles:
        audience = "owner" if role is Role.OWNER else f"{role}s"
        detail = SIGNED_OUT if visit.person is None else "Your link does not open this page."
        markup.panel(f"This page is for the study's {audience}", detail)
        st.stop()
    return visit.study, visit.person
