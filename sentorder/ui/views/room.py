"""Live rooms: the projector, which then speaks to `server/projector.py` alone, and their list."""

import shlex
from functools import partial

import streamlit as st

from sentorder.report.render.html import tag
from sentorder.server.address import is_local
from sentorder.server.hosting import is_open_demo, own_address
from sentorder.study import Study
from sentorder.ui.session import hosted_demo
from sentorder.ui.views.manage.links import app_address
from sentorder.ui.widgets import markup
from sentorder.ui.widgets.actions import Values, form_named
from sentorder.ui.widgets.components import component
from sentorder.wording import counted


def projector(study: Study) -> None:
    if not study.overview().topics:
        markup.panel("A room needs a topic", "Import some under Manage.")
        return
    # A demo with no sign-in is never advertised under a name that a tunnel may have given it.
    address = own_address() if is_open_demo() else app_address(study).rstrip("/")
    command = "sentorder demo" if hosted_demo() else f"sentorder serve {shlex.quote(study.name)}"
    remedy = f"{command} --host 0.0.0.0" if is_local(address) else ""
    data = {"study": study.uid, "address": address, "remedy": remedy}
    component("projector")(key="projector", data=data)


def room_cards(study: Study) -> None:
    def close(number: int, _: Values) -> str:
        study.rooms.close(number)
        return f"Room {number} is closed."

    for room in reversed(study.rooms.used()):
        form = form_named(f"room-{room.id}")
        state = tag("span.so-flag.so-quiet", "closed") if room.closed else ""
        opened = tag("small", f"opened {room.opened:%Y-%m-%d %H:%M} UTC")
        title = tag("p", tag("b", f"Room {room.id} "), state, opened)
        about = (
            f"{counted(room.steps, 'text')} shown; {counted(room.phones, 'phone')} answered. "
            "It counts in no figure, and is in the export."
        )
        with st.container(border=True):
            with st.container(horizontal=True, vertical_alignment="center"):
                markup.show(tag("div.so-card", title, tag("p", about)))
                if not room.closed:
                    form.button("Close the room", partial(close, room.id))
            form.outcome()
