"""What surrounds every page: the style, the bar at the top, and the demo's controls."""

from collections.abc import Mapping
from typing import Literal

import streamlit as st
from streamlit.navigation.page import StreamlitPage

from sentorder.demo import Demo
from sentorder.errors import StorageError
from sentorder.report.render.html import tag
from sentorder.server.hosting import hosted_study
from sentorder.server.static import ASSETS_ADDRESS
from sentorder.study import TASK_KINDS, Role, kinds_for
from sentorder.ui import outage, waiting
from sentorder.ui.downloads import show_download
from sentorder.ui.session import hosted_demo, signed_in
from sentorder.ui.widgets import actions, markup

# Who each page is for; None is everyone. Each page checks this again for itself.
PAGES: dict[str, Role | None] = {
    "Home": None,
    "Manage": Role.OWNER,
    "Progress": Role.OWNER,
    **{kind.page: kind.role for kind in TASK_KINDS.values()},
    "Results": Role.OWNER,
    "Compare": Role.OWNER,
    "Explain": Role.OWNER,
    "Try it": Role.OWNER,
    "Room": Role.OWNER,
}
_FIRST_PAGE = {role: next((kind.page for kind in kinds_for([role])), "Home") for role in Role}
_ROLES = """document.querySelector(".stMain").setAttribute("role", "main");
document.querySelector(".st-key-bar").setAttribute("role", "navigation");"""


def script_of(title: str) -> str:
    return f"pages/{title.lower().replace(' ', '_')}.py"


def run_page() -> None:
    st.set_page_config(page_icon=markup.asset("icon.svg"), layout="wide")
    st.html(f"<style>{markup.asset('app.css')}</style>")
    pages = {
        title: st.Page(script_of(title), title=title, default=title == "Home") for title in PAGES
    }
    page = st.navigation(list(pages.values()), position="hidden")
    st.set_page_config(page_title=f"{page.title} · sentorder")
    if st.session_state.get("page") != page.title:
        st.session_state["page"] = page.title
        waiting.refresh()
    actions.await_action()
    with markup.errors():
        try:
            _top_bar(pages, page.title)
            page.run()
            if st.session_state["is-owner"]:
                show_download()
        except StorageError as error:
            if st.session_state.get("is-owner"):
                raise  # the owner is told the cause
            outage.wait_for_the_study(error)


def _top_bar(pages: Mapping[str, StreamlitPage], current: str) -> None:
    participant = signed_in()
    demo = hosted_demo() if participant else None  # an audience gets none of its controls
    roles = participant.person.roles if participant else frozenset()
    st.session_state["is-owner"] = Role.OWNER in roles
    # In the demo the page decides the role, so a reload or a direct link keeps it.
    playing = PAGES[current] or Role.OWNER
    in_use = participant.kinds if participant else []
    idle = {kind.page for kind in TASK_KINDS.values() if kind not in in_use} - {current}
    with st.container(key="bar", horizontal=True, vertical_alignment="center", gap="small"):
        brand = tag("span.so-brand", tag("span.so-logo", *[tag("i")] * 3), "sentorder")
        guards = _owners_guards() if Role.OWNER in roles else ""
        st.html(brand + _landmarks(current) + guards, width="content", unsafe_allow_javascript=True)
        for title, role in PAGES.items():
            if title not in idle and (role is None or role in ({playing} if demo else roles)):
                with st.container(key="here" if title == current else None, width="content"):
                    st.page_link(pages[title])
        st.space("stretch")
        if demo:
            _demo_controls(demo, playing, pages)
        elif participant:
            st.html(tag("span.so-who", participant.person.name), width="content")
    if Role.OWNER in roles and (notice := hosted_study().recall("notice")):
        markup.show(tag("p.so-notice", notice, " Nothing that you do here is kept." * bool(demo)))


def _landmarks(title: str) -> str:
    """What a screen reader jumps to. Streamlit marks none, and only Home shows a title."""
    heading = "" if title == "Home" else tag("h1.so-unseen", title)
    return f"{heading}<script>{_ROLES}</script>"


def _owners_guards() -> str:
    script = tag("script", type="module", src=f"{ASSETS_ADDRESS}/owner/owner.js")
    return script + tag("span.so-unsaved", hidden="hidden") * actions.has_unsaved_text()


def _demo_controls(demo: Demo, playing: Role, pages: Mapping[str, StreamlitPage]) -> None:
    with st.container(key="roles", horizontal=True, width="content", gap=None):
        for role, title in _FIRST_PAGE.items():
            kind: Literal["primary", "tertiary"] = "primary" if role is playing else "tertiary"
            if st.button(role.capitalize(), key=f"role-{role}", type=kind):
                st.switch_page(pages[title])
    if st.button("Reset demo", key="reset", type="tertiary"):
        demo.reset()
        st.session_state.clear()
        st.rerun()
